//! The solvers for both puzzles: pure computation, with no I/O and no toolkit.
//!
//! - [`pipes`] solves Pipe Maze (2023, day 10).
//! - [`power`] solves Chronal Charge (2018, day 11).
//!
//! Both name their cells by the same [`Point`].

mod grid;
pub(crate) mod part;
pub mod pipes;
pub mod power;
pub(crate) mod progress;

pub(crate) use grid::Grid;
pub use grid::{Direction, Point, Size};
pub(crate) use part::Part;
pub(crate) use progress::{Cancelled, Progress};
