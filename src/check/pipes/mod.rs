//! What goes wrong in Pipe Maze.

mod amount;
mod by_area;
mod by_filling;
mod by_scanning;
mod by_walking;
mod catalogue;
mod counting;
mod differences;
mod likeness;
mod mistake;
pub mod row_scan;
pub mod sample;
pub mod shrink;
mod test_map;
mod traits;
mod trap;

pub use amount::Amount;
pub use catalogue::{MISTAKES, explain, explain_runs, explain_tiles, named};
pub use differences::{Differences, Stop, Tally};
pub use likeness::Likeness;
pub use mistake::{Attempt, Fit, Mistake};
pub use test_map::{Plan, TestMap};
pub use traits::Trait;
pub use trap::Trap;
