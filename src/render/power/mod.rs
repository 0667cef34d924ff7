//! The picture of a power grid.

mod atlas;
mod by_size;
mod chart;
mod heatmap;
mod key;
mod overlay;
mod rectangles;
mod scale;
mod solved;
mod survey;
mod sweep;

pub use atlas::{Atlas, Winner};
pub use by_size::SizeChart;
pub use chart::Chart;
pub use heatmap::{GRID, Heatmap, Highlight, extent_at};
pub use rectangles::Rectangles;
pub use scale::{ColourMap, ColourScale, Ranges, ValueRange};
pub use solved::SolvedGrid;
pub use survey::{Shading, Survey, Total};
pub use sweep::{MAX_FRAMES, Sweep};
