//! Windows gives a console to a program whose subcommands must print to one.
//!
//! From Windows 11 24H2 on, the manifest keeps Explorer from opening it. Before that, it has to be closed.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes the console if it was opened for gridlens alone. Returns whether a terminal is left.
#[allow(unsafe_code, reason = "neither call has a safe binding, and without them a console stays open")]
pub fn close_if_own() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the length is that of the buffer.
    let sharers = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) };
    if sharers == 1 {
        // SAFETY: it takes no arguments, and the standard streams are never used as files.
        unsafe { FreeConsole() };
    }
    sharers > 1
}
