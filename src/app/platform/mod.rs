//! What differs from one desktop to the next.

pub mod clipboard;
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

/// Closes the console if Windows opened it for gridlens alone. Returns whether a terminal is left.
///
/// A program whose subcommands print gets a console. From Windows 11 24H2 on, the manifest prevents that.
#[cfg(windows)]
#[allow(unsafe_code, reason = "neither call has a safe binding, and without them a console stays open")]
pub fn close_own_console() -> bool {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut processes = [0; 2];
    // SAFETY: the length is that of the buffer.
    let sharers = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) };
    if sharers == 1 {
        // SAFETY: it takes no arguments, and the standard streams are never used as files.
        unsafe { FreeConsole() };
    }
    sharers > 1
}
