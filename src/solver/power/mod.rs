//! Chronal Charge (2018, day 11): the squares of a 300×300 grid with the largest total power.
//!
//! Part 1 asks for the best 3×3 square, and part 2 for the best square of any size. Every result
//! is exact, and comes with its ties.
//!
//! ```
//! use gridlens::solver::power::{PowerGrid, Serial};
//!
//! let answers = PowerGrid::new(&Serial::from(18)).answers();
//!
//! assert_eq!(answers.part1.square().corner().to_string(), "33,45");
//! assert_eq!(answers.part2.square().to_string(), "90,269,16");
//! assert_eq!((answers.part1.total(), answers.part2.total()), (29, 113));
//! ```

mod bounds;
mod cells;
pub(crate) mod lookups;
mod scan;
mod search;
mod serial;
mod sieve;
mod square;
mod summed_area;

pub use cells::cell_power;
pub(crate) use cells::{Arithmetic, MAX_POWER, MIN_POWER};
pub(crate) use search::last_size_before_dip;
pub use search::{Answers, Best, PowerGrid};
pub use serial::{Serial, SerialError};
pub(crate) use square::SquareAnswer;
pub use square::{SizeError, Square, SquareSize};

/// Cells along each side of the grid.
pub const SIDE: usize = 300;

/// The largest serial that the puzzle gives anyone.
pub(crate) const MAX_REAL_SERIAL: u32 = 9999;

/// How many different grids there are. A serial has the grid of its last three digits.
pub(crate) const CLASSES: usize = 1000;
