//! Squares that are known to fit the grid.

use std::fmt;
use std::str::FromStr;

use super::SIDE;
use crate::solver::{Part, Point, Size};

/// The side of a square, from 1 to 300.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SquareSize(usize);

/// A number or text that is not a [`SquareSize`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square's size is a whole number from 1 to {SIDE}")]
#[non_exhaustive]
pub struct SizeError;

impl SquareSize {
    pub(crate) const CELL: Self = Self(1);
    pub(crate) const PART_ONE: Self = Self(3);

    /// The size with this side.
    ///
    /// # Errors
    ///
    /// If `side` is not from 1 to 300.
    pub fn new(side: usize) -> Result<Self, SizeError> {
        if (1..=SIDE).contains(&side) { Ok(Self(side)) } else { Err(SizeError) }
    }

    /// The side, in cells.
    #[inline]
    pub const fn get(self) -> usize {
        self.0
    }

    pub(crate) fn clamped(side: usize) -> Self {
        Self(side.clamp(1, SIDE))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=SIDE).map(Self)
    }

    /// The cells that can be the top-left corner of a square of this size.
    pub(crate) const fn corners(self) -> Size {
        Size::square(SIDE + 1 - self.0)
    }
}

impl FromStr for SquareSize {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        Self::new(text.trim().parse().map_err(|_| SizeError)?)
    }
}

impl fmt::Display for SquareSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A square of cells within the grid. It displays as part 2 is submitted: `X,Y,size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    pub(super) corner: Point,
    pub(super) size: SquareSize,
}

impl Square {
    /// The square with this top-left cell, or `None` if it does not fit the grid.
    pub fn new(corner: Point, size: SquareSize) -> Option<Self> {
        size.corners().contains(corner).then_some(Self { corner, size })
    }

    /// The top-left cell. It displays as part 1 is submitted: `X,Y`.
    pub const fn corner(self) -> Point {
        self.corner
    }

    /// The side.
    pub const fn size(self) -> SquareSize {
        self.size
    }

    /// The square with this top-left cell, moved as far as it takes to fit the grid.
    pub(crate) fn nearest(corner: Point, size: SquareSize) -> Self {
        let last = SIDE - size.0;
        Self { corner: Point::new(corner.x.min(last), corner.y.min(last)), size }
    }

    pub(crate) fn submission(self, part: Part) -> SquareAnswer {
        match part {
            Part::One => SquareAnswer::Corner(self.corner),
            Part::Two => SquareAnswer::Square(self),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.corner, self.size)
    }
}

/// A square as the answer to one part. It displays as it is submitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareAnswer {
    Corner(Point),
    Square(Square),
}

impl fmt::Display for SquareAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Corner(corner) => corner.fmt(f),
            Self::Square(square) => square.fmt(f),
        }
    }
}
