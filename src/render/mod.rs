//! Pictures of both puzzles, with no toolkit.
//!
//! A [`Picture`] has two layers. Its cells are painted straight into a [`Bitmap`] of the pixels
//! in view, so their cost never depends on the size of the map. What lies over and around them is
//! a [`Sketch`](sketch::Sketch), a list of shapes. The window and the exports show the same two layers.

pub mod axes;
pub mod camera;
pub mod export;
pub mod palette;
mod picture;
pub mod pipes;
pub mod power;
mod raster;
pub mod sketch;
pub mod swatch;
pub mod typeface;
pub mod view;

pub use picture::{Caption, Key, Picture};
pub use raster::Bitmap;
