//! The picture of a pipe map.

mod cells;
mod drawing;
mod look;
mod overlay;
mod overview;
mod picture;
mod ray;
mod scan;
mod sprite;
mod wrong;

pub use cells::{Effect, Film, MapCells, Playback};
pub use drawing::Drawing;
pub use look::{Layer, Layers};

pub use picture::PipePicture;
pub use scan::RowScan;
pub use sprite::Sprites;
pub use wrong::WrongTiles;
