//! The window: the only user of egui and rfd.
//!
//! A folder may use those below it, and a test refuses any other import.
//!
//! ```text
//! window              the frame: bars, menus, keys, prompts, and the App that holds both pages
//! pipes, power        a page each: its open input, its layout and its tools
//! page                what both pages share: the Tool trait, the list of tools, the canvas, the Check box, hints
//! export              the options of an export, its preview, and the tasks that save it
//! widgets, platform   controls and the theme; what differs between desktops
//! command             the one table of menus, keys and tooltips
//! session             what keeps the user's work: files, drafts, settings, tasks, watching. No toolkit
//! ```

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
