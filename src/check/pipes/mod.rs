//! What goes wrong in Pipe Maze.

mod by_area;
mod by_filling;
mod by_scanning;
mod by_walking;
mod catalogue;
mod count;
mod differences;
mod half_integer;
pub mod sample;
mod selection;
pub mod shrink;
mod test_map;
mod trap;

pub use catalogue::{MISTAKES, explain, explain_runs, explain_tiles, named};
pub use count::{PipeMaze, Topic};
pub use differences::{DifferenceCounts, Differences, Stop, Trait};
pub use half_integer::HalfInteger;
pub use selection::count_of;
pub use test_map::{MapRecipe, StartKind, TestMap};
pub use trap::Trap;
