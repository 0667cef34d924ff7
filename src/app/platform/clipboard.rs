//! The clipboard, where the toolkit would keep a failure to itself.

use egui::{Event, InputState, Key};
use image::ImageEncoder;

use super::Display;
use crate::render::Bitmap;

/// X11 hands over no more in one piece, and the library does not send pieces.
const X11_MAX_BYTES: usize = (16 << 20) - 1024;

/// The error is a sentence.
pub fn copy_picture(bitmap: &Bitmap, display: Display) -> Result<(), String> {
    let (size, bytes) = (bitmap.size(), bytemuck::cast_slice(bitmap.cells()));
    match display {
        #[cfg(target_os = "linux")]
        Display::Wayland => {
            use wl_clipboard_rs::copy::{MimeType, Options, Source};

            let copied = Options::new()
                .copy(Source::Bytes(png(bitmap).into()), MimeType::Specific("image/png".to_owned()));
            copied.map_err(|_| {
                "This Wayland desktop does not let gridlens put a picture on the clipboard.".to_owned()
            })
        }
        Display::X11 if bytes.len() > X11_MAX_BYTES && png(bitmap).len() > X11_MAX_BYTES => {
            Err("It is over 16 MiB, which is too large for the X11 clipboard.".to_owned())
        }
        _ => arboard::Clipboard::new()
            .and_then(|mut clipboard| {
                clipboard.set_image(arboard::ImageData {
                    width: size.width,
                    height: size.height,
                    bytes: bytes.into(),
                })
            })
            .map_err(|error| format!("The clipboard refused it: {error}")),
    }
}

pub fn can_take_text(text: &str, display: Display) -> bool {
    text.len() <= X11_MAX_BYTES || display != Display::X11
}

/// As the clipboard library encodes it.
fn png(bitmap: &Bitmap) -> Vec<u8> {
    let (size, mut png) = (bitmap.size(), Vec::new());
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
    const LONGEST_PRESS: f64 = 1.5;

    pub fn came_up_empty(&mut self, input: &InputState) -> bool {
        let is_empty = |event: &&Event| match event {
            Event::Paste(_) | Event::Key { key: Key::V, pressed: true, .. } => {
                self.last_answered = Some(input.time);
                false
            }
            Event::Key { key: Key::V, .. } => {
                self.last_answered.take().is_none_or(|time| input.time - time > Self::LONGEST_PRESS)
            }
            _ => false,
        };
        input.events.iter().filter(is_empty).count() > 0
    }
}
