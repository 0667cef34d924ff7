//! The app alone, with no window, and with its tasks run in the order that a test chooses.

mod at_random;
mod doubts;
mod drafts;
mod editing;
mod exporting;
mod hiding;
mod methods;
mod opening_size;
mod pictures;
mod reloading;
mod rig;
mod saving;
mod settings;
mod tasks;
mod tools;

pub use rig::{Rig, answer, counts, player_of};
