//! The picture of a power grid.

mod atlas;
mod by_size;
mod cells;
mod close_up;
mod example;
mod heatmap;
mod margin;
mod overlay;
mod rectangles;
mod scale;
mod small_grid;
mod survey;

pub use atlas::{Atlas, Winner};
pub use by_size::SizeChart;
pub use cells::{GRID, HeatCells, Place, Shading};
pub use close_up::SquareChoice;
pub use example::GridExample;
pub use heatmap::{Chart, Heatmap, Highlight};
pub use rectangles::Rectangles;
pub use scale::{ColourMap, ColourScale, Spread, margins_with_bar};
pub use small_grid::{GridTopic, SmallGrid};
pub use survey::{SolvedGrid, Survey, Total};
