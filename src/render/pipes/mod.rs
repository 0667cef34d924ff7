//! The picture of a pipe map.

mod cells;
mod drawing;
mod lesson;
mod look;
mod magnifier;
mod overlay;
mod overview;
mod picture;
mod ray;
mod scan;
mod sprite;
mod wrong;

pub use cells::{Effect, Film, MapCells, Playback};
pub use drawing::Drawing;
pub use lesson::Lesson;
pub use look::{Layer, Layers};
pub use magnifier::READABLE_ZOOM;
pub use picture::{PipePicture, Pointer};
pub use scan::{RowScan, ScanSpan};
pub use sprite::Sprites;
pub use wrong::WrongTiles;
