//! The clipboard, where the toolkit would keep a failure to itself.

use egui::{Event, InputState, Key};
use image::ImageEncoder;

use super::Display;
use crate::render::Bitmap;

/// X11 hands over no more in one piece, and the library does not send pieces.
const X11_MAX_BYTES: usize = (16 << 20) - 1024;

/// Puts a picture on the clipboard, or says in a sentence why it cannot.
pub fn copy_picture(bitmap: &Bitmap, display: Display) -> Result<(), String> {
    let size = bitmap.size();
    let bytes = bytemuck::cast_slice(bitmap.cells());
    if bytes.len() > X11_MAX_BYTES && goes_through_x11(display) && png(bitmap).len() > X11_MAX_BYTES {
        return Err("It is over 16 MiB, which is too large for the X11 clipboard.".to_owned());
    }
    let image = arboard::ImageData { width: size.width, height: size.height, bytes: bytes.into() };
    arboard::Clipboard::new().and_then(|mut clipboard| clipboard.set_image(image)).map_err(|error| {
        if display == Display::Wayland {
            "This Wayland desktop takes a picture only through XWayland, which is not running.".to_owned()
        } else {
            format!("The clipboard refused it: {error}")
        }
    })
}

/// GNOME has no protocol by which the library could hand over a picture, so it goes through Xwayland.
fn goes_through_x11(display: Display) -> bool {
    #[cfg(target_os = "linux")]
    if display == Display::Wayland {
        return wl_clipboard_rs::utils::is_primary_selection_supported().is_err();
    }
    display == Display::X11
}

pub fn can_take_text(text: &str, display: Display) -> bool {
    text.len() <= X11_MAX_BYTES || display != Display::X11
}

/// The picture as the clipboard library encodes it.
fn png(bitmap: &Bitmap) -> Vec<u8> {
    let size = bitmap.size();
    let mut png = Vec::new();
    let encoder = image::codecs::png::PngEncoder::new(&mut png);
    // Writing to memory cannot fail.
    drop(encoder.write_image(
        bytemuck::cast_slice(bitmap.cells()),
        size.width as u32,
        size.height as u32,
        image::ExtendedColorType::Rgba8,
    ));
    png
}

/// Notices a paste that brought nothing. The toolkit then reports only that V was released.
#[derive(Default)]
pub struct PasteWatch {
    /// When text last came, or V went down, in seconds.
    last_answered: Option<f64>,
}

impl PasteWatch {
    /// A key that is held for longer repeats. A paste from the menu has no release to wait for.
    const MAX_PRESS_SECONDS: f64 = 1.5;

    pub fn came_up_empty(&mut self, input: &InputState) -> bool {
        let mut is_empty = false;
        for event in &input.events {
            match event {
                Event::Paste(_) | Event::Key { key: Key::V, pressed: true, .. } => {
                    self.last_answered = Some(input.time);
                }
                Event::Key { key: Key::V, .. } => {
                    is_empty |= self
                        .last_answered
                        .take()
                        .is_none_or(|time| input.time - time > Self::MAX_PRESS_SECONDS);
                }
                _ => {}
            }
        }
        is_empty
    }
}
