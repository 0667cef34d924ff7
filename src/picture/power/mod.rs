//! The picture of a power grid.

mod chart;
mod heatmap;
mod key;
mod overlay;
mod scale;
mod survey;
mod sweep;

pub use chart::SizeChart;
pub use heatmap::{GRID, Heatmap, Highlight, extent_at};
pub use scale::{ColourMap, ColourScale, Ranges, ValueRange};
pub use survey::{Shading, Survey, Total};
pub use sweep::{MAX_FRAMES, Sweep};
