//! The picture of a power grid.

mod colour_bar;
mod heatmap;
mod overlay;
mod scale;
mod survey;

pub use colour_bar::COLOUR_BAR_ROOM;
pub use heatmap::{EXTENT, Heatmap, Highlight};
pub use scale::{ColourMap, ColourScale, ValueRange};
pub use survey::{Shading, Survey};
