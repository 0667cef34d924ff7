//! What goes wrong in Pipe Maze.

mod catalogue;
mod counting;
mod differences;
mod mistake;
mod trap;

pub use catalogue::{MISTAKES, explain, named};
pub use differences::{Differences, Stop, Tally};
pub use mistake::{Attempt, Mistake};
pub use trap::Trap;
