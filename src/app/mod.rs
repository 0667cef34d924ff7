//! The window: the only user of egui and rfd.
//!
//! ```text
//! App ─┬─ PipesPage   the user's map, any small map in its place, and their tools
//!      ├─ PowerPage   the serial, the size, and their tools
//!      └─ Shared      settings, messages, tasks, and the input on its way in
//! ```
//!
//! This file has what the app does with no toolkit. `window` draws it, and `dispatch` carries out
//! keys and menus.

pub mod command;
pub mod export;
pub mod page;
pub mod pipes;
pub mod platform;
pub mod power;
pub mod session;
pub mod widgets;
pub mod window;

pub use window::launch::run;
