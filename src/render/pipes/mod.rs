//! The picture of a pipe map.

mod cells;
mod drawing;
mod fine_grid;
mod layers;
mod lesson;
mod look;
mod overlay;
mod overview;
mod picture;
mod pyramid;
mod ray;
mod scan;
mod sprite;
mod stencil;
mod wrong_tiles;

pub use cells::{Effect, Film, MapCells, Playback};
pub use drawing::Drawing;
pub use layers::{Layer, Layers};
pub use lesson::Lesson;
pub use picture::{PipePicture, Pointer};
pub use ray::READABLE_ZOOM;
pub use scan::{RowScan, ScanSpan};
pub use sprite::Sprites;
pub use wrong_tiles::WrongTiles;
