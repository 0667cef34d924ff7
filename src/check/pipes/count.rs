//! What a wrong program makes of a map, and the ways of picking out tiles that the mistakes are built from.

use std::collections::VecDeque;
use std::fmt;

use super::differences::Differences;
use crate::check::mistake::{Mistake, PuzzleKind, Variant, WrongSolver};
use crate::solver::pipes::pockets::select;
use crate::solver::pipes::{Class, Solution, Tile, TileBits};
use crate::solver::{Grid, Part, Point, Size};

#[derive(Clone, Debug)]
pub enum PipeMaze {}

impl PuzzleKind for PipeMaze {
    type Input = Solution;
    type Output = Count;
}

pub type PipeVariant = Variant<PipeMaze>;

pub enum Count {
    Tiles(Grid<bool>),
    /// The enclosed tiles, but with these the other way round.
    Flipped(Vec<Point>),
    /// Worked out with no regard to single tiles.
    Number(HalfInteger),
    /// A count that also takes in so many places that are not tiles of the map.
    Padded(Box<Count>, usize),
}

impl Count {
    fn value(&self, solution: &Solution, beyond: usize) -> HalfInteger {
        match self {
            Self::Tiles(counted) => (count_of(counted) + beyond).into(),
            Self::Flipped(tiles) => {
                let missed =
                    tiles.iter().filter(|&&tile| solution.class(tile) == Some(Class::Enclosed)).count();
                (solution.enclosed_count() + tiles.len() + beyond - 2 * missed).into()
            }
            Self::Number(value) => *value,
            Self::Padded(count, more) => count.value(solution, beyond + more),
        }
    }

    pub(super) fn into_tiles(self, solution: &Solution) -> Option<Grid<bool>> {
        match self {
            Self::Tiles(counted) => Some(counted),
            Self::Flipped(tiles) => {
                let mut counted = select(solution, |_, tile| tile.class() == Class::Enclosed);
                for tile in tiles {
                    counted[tile] ^= true;
                }
                Some(counted)
            }
            Self::Number(_) => None,
            Self::Padded(count, _) => count.into_tiles(solution),
        }
    }
}

impl Mistake<PipeMaze> {
    /// The two parts ask for different things, so each mistake belongs to one.
    pub fn part(&self) -> Part {
        self.parts[0]
    }

    /// Whether the evidence for it is at `S`. The names of those mistakes say so.
    pub fn is_about_start(&self) -> bool {
        self.name.starts_with("start-")
    }
}

impl WrongSolver<PipeMaze> {
    /// The answer that it submits.
    pub fn answer(&self, solution: &Solution) -> HalfInteger {
        self.run(solution).value(solution, 0)
    }

    pub fn is_wrong_on(&self, solution: &Solution) -> bool {
        self.answer(solution) != solution.answer(self.mistake.part()).into()
    }

    /// The tiles that it misses or counts wrongly, if it counts tiles at all.
    pub fn differences(&self, solution: &Solution) -> Option<Differences> {
        Some(Differences::new(solution, self.run(solution).into_tiles(solution)?))
    }
}

pub fn count_of(selected: &Grid<bool>) -> usize {
    selected.cells().iter().filter(|&&is_selected| is_selected).count()
}

/// The tiles off the loop that are not among `reached`.
pub fn left_over(solution: &Solution, reached: &Grid<bool>) -> Grid<bool> {
    select(solution, |at, tile| !tile.is_on_loop() && !reached[at])
}

pub fn ground_among(solution: &Solution, tiles: &Grid<bool>) -> Grid<bool> {
    select(solution, |at, tile| tiles[at] && tile.tile() == Tile::Ground)
}

/// A number that a program gives for a count. It may be negative, and it may end in a half,
/// since both methods divide by two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HalfInteger {
    /// Wide enough for what an unsigned count becomes when it goes below 0.
    halves: i128,
}

impl HalfInteger {
    pub const ZERO: Self = Self { halves: 0 };

    pub fn whole(number: i64) -> Self {
        Self { halves: 2 * i128::from(number) }
    }

    pub fn half_of(halves: impl Into<i128>) -> Self {
        Self { halves: halves.into() }
    }
}

impl std::ops::Sub for HalfInteger {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { halves: self.halves.saturating_sub(other.halves) }
    }
}

impl From<usize> for HalfInteger {
    fn from(count: usize) -> Self {
        Self::whole(count.try_into().unwrap_or(i64::MAX))
    }
}

impl From<HalfInteger> for f64 {
    fn from(number: HalfInteger) -> Self {
        number.halves as f64 / 2.0
    }
}

impl fmt::Display for HalfInteger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.halves < 0 { "-" } else { "" }, self.halves.unsigned_abs());
        write!(f, "{sign}{}{}", size / 2, if size % 2 == 1 { ".5" } else { "" })
    }
}
