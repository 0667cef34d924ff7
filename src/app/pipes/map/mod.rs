//! The open map and its editor.

pub mod describe;
pub mod editor;
pub mod maps;
pub mod open_map;
mod pen;
mod reloading;
mod reshape;
pub mod small_map;
