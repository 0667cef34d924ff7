//! What goes wrong in Pipe Maze.

mod by_area;
mod by_filling;
mod by_scanning;
mod by_walking;
mod catalogue;
mod count;
mod counting;
mod differences;
mod half_integer;
pub mod row_scan;
pub mod sample;
pub mod shrink;
mod start_kind;
mod test_map;
mod traits;
mod trap;

pub use catalogue::{MISTAKES, explain, explain_runs, explain_tiles, named};
pub use count::PipeMaze;
pub use counting::{count_of, pockets};
pub use differences::{DifferenceCounts, Differences, Stop};
pub use half_integer::HalfInteger;
pub use start_kind::StartKind;
pub use test_map::{MapRecipe, TestMap};
pub use traits::Trait;
pub use trap::Trap;
