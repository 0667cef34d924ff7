//! A Chronal Charge answer, right or wrong.

use crate::solver::power::{Square, SquareSize};
use crate::solver::{Part, Point};

/// An answer as someone submits it, whether or not it names a square of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Number(usize),
    Position { x: usize, y: usize, size: Option<usize> },
}

impl Guess {
    pub fn naming(square: Square, part: Part) -> Self {
        let size = (part == Part::Two).then_some(square.size().get());
        Self::Position { x: square.corner().column(), y: square.corner().row(), size }
    }

    /// The square that this names as an answer to `part`, if it names one.
    pub fn square(self, part: Part) -> Option<Square> {
        let (x, y, size) = match (self, part) {
            (Self::Position { x, y, size: None }, Part::One) => (x, y, SquareSize::PART_ONE),
            (Self::Position { x, y, size: Some(size) }, Part::Two) => (x, y, SquareSize::new(size).ok()?),
            _ => return None,
        };
        Square::new(Point::from_column_and_row(x, y)?, size)
    }
}
