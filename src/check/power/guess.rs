//! A Chronal Charge answer, right or wrong.

use std::fmt;

use crate::solver::power::{Square, SquareSize};
use crate::solver::{Part, Point};

/// An answer as someone submits it, whether or not it names a square of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Number(i64),
    Position { x: i64, y: i64, size: Option<i64> },
}

/// An answer, and the total that the program gives with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClaimedSquare {
    pub guess: Guess,
    pub total: Option<i64>,
}

/// A square as a program names it, which need not lie on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: i64,
    pub y: i64,
    pub size: i64,
}

impl From<Square> for Spot {
    fn from(square: Square) -> Self {
        Self {
            x: square.corner().column() as i64,
            y: square.corner().row() as i64,
            size: square.size().get() as i64,
        }
    }
}

impl Guess {
    pub fn naming(spot: impl Into<Spot>, part: Part) -> Self {
        let Spot { x, y, size } = spot.into();
        Self::Position { x, y, size: (part == Part::Two).then_some(size) }
    }

    /// What this names as an answer to `part`, if it has that part's form and is anywhere near the grid.
    pub(super) fn spot(self, part: Part) -> Option<Spot> {
        let spot = match (self, part) {
            (Self::Position { x, y, size: None }, Part::One) => Spot { x, y, size: 3 },
            (Self::Position { x, y, size: Some(size) }, Part::Two) => Spot { x, y, size },
            _ => return None,
        };
        Some(spot)
            .filter(|spot| [spot.x, spot.y, spot.size].iter().all(|number| number.unsigned_abs() < 1_000_000))
    }

    /// The square that this names as an answer to `part`, if it names one.
    pub fn square(self, part: Part) -> Option<Square> {
        let Spot { x, y, size } = self.spot(part)?;
        Square::new(
            Point::from_column_and_row(x.try_into().ok()?, y.try_into().ok()?)?,
            SquareSize::new(size.try_into().ok()?).ok()?,
        )
    }
}

/// A guess displays as it is submitted.
impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Position { x, y, size: None } => write!(f, "{x},{y}"),
            Self::Position { x, y, size: Some(size) } => write!(f, "{x},{y},{size}"),
        }
    }
}
