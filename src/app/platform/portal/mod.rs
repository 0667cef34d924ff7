//! What the desktop's portal does for gridlens on Linux.

pub mod dialog;
pub mod theme;
