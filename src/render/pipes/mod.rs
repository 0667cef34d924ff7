//! The picture of a pipe map.

mod cells;
mod drawing;
mod lesson;
mod overlay;
mod picture;
mod ray;
mod scan;
mod sprite;

pub use cells::{Effect, Film, MapCells, Playback};
pub use drawing::{Drawing, WrongTiles};
pub use lesson::Lesson;
pub use picture::{PipePicture, Pointer};
pub use ray::READABLE_ZOOM;
pub use scan::{RowScan, ScanSpan};
pub use sprite::{Layer, Layers, Sprites};
