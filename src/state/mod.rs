//! What is open, chosen and under way, with no toolkit.
//!
//! ```text
//! Action ─▶ Session ─┬─ Desk, one for each puzzle ─┬─ Document   the source and the user's choices
//!              │     │                             ├─ Analysis   derived from the document
//!              ▼     └─ settings, messages,        ├─ View       camera, pin, layers
//!            Shown      exports, watches           └─ Toolbox    the open tool
//! ```
//!
//! [`Session::apply`] makes every change. [`Shown`] is all that can be read of a desk, and it has
//! passed through the one rule for what is hidden.

pub mod action;
mod analysis;
mod autosave;
pub mod command;
mod desk;
mod desk_action;
pub mod disclosure;
mod disk_file;
mod document;
mod draft;
pub mod editing;
pub mod export;
pub mod export_options;
mod loading;
pub mod messages;
pub mod pending_discard;
mod pin;
pub mod play;
mod puzzle;
mod revision;
pub mod samples;
mod session;
pub mod settings;
pub mod shown;
mod store;
mod stored;
pub mod task;
pub mod tools;
pub mod view;
mod watch;

pub use analysis::{Standing, name_of};
pub use document::MAX_EDITABLE_DIGITS;
pub use loading::Input;
pub use puzzle::{Puzzle, Step, Tab};
pub use session::Session;
pub use shown::Shown;
pub use store::Store;
#[cfg(feature = "internals")]
pub use {analysis::MapAnalysis, document::Choice};
