//! What a wrong program makes of a map.

use super::differences::Differences;
use super::half_integer::HalfInteger;
use super::selection::count_of;
use crate::check::mistake::{Mistake, PuzzleKind, Variant, WrongSolver};
use crate::solver::pipes::pockets::select;
use crate::solver::pipes::{Class, Solution};
use crate::solver::{Grid, Part, Point};

#[derive(Clone, Debug)]
pub enum PipeMaze {}

impl PuzzleKind for PipeMaze {
    type Input = Solution;
    type Output = Count;
    type Topic = Topic;
}

/// What a mistake gets wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// It misreads `S`, so the picture goes there.
    Start,
    /// It gives the length of the loop, which right programs often print in passing.
    LoopLength,
    Other,
}

pub type PipeVariant = Variant<PipeMaze>;

pub enum Count {
    Tiles(Grid<bool>),
    /// The enclosed tiles, but with these the other way round.
    Flipped(Vec<Point>),
    /// Worked out with no regard to single tiles.
    Number(HalfInteger),
    /// A count that also takes in a number of places that are not tiles of the map.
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
                let mut counted = select(solution, |_, tile| tile.is_enclosed());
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
