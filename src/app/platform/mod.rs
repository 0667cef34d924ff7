//! What differs from one desktop to the next.

pub mod clipboard;
#[cfg(windows)]
pub mod console;
pub mod dialogs;
#[cfg(target_os = "linux")]
pub mod portal;
pub mod scrolling;
pub mod window_size;
#[cfg(target_os = "linux")]
mod zenity;

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

/// What shows the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Display {
    X11,
    Wayland,
    #[default]
    Other,
}

impl Display {
    pub fn of(window: &Window) -> Self {
        match window.window_handle().map(|handle| handle.as_raw()) {
            Ok(RawWindowHandle::Xlib(_) | RawWindowHandle::Xcb(_)) => Self::X11,
            Ok(RawWindowHandle::Wayland(_)) => Self::Wayland,
            _ => Self::Other,
        }
    }
}
