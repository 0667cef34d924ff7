//! What goes wrong in Pipe Maze.

mod by_area;
mod by_filling;
mod by_scanning;
mod by_walking;
mod catalogue;
mod count;
mod differences;
pub mod sample;
pub mod shrink;
mod test_map;
mod trap;

pub use catalogue::{MISTAKES, explain, explain_runs, explain_tiles, named};
pub use count::{HalfInteger, PipeMaze, count_of};
pub use differences::{DifferenceCounts, Differences, Stop, Trait};
pub use test_map::{MapRecipe, StartKind, TestMap};
pub use trap::Trap;
