//! Known ways to get Chronal Charge wrong, each run for real on the grid at hand.
//!
//! To add one, add a [`Mistake`], its advice, and a function that returns what it submits.

use strum::IntoEnumIterator;

use super::{Best, PowerGrid, SIDE, Square, SquareSize};
use crate::solver::{Part, Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    ZeroBased,
    SwappedXy,
    WrongCorner,
    TotalNotPosition,
    EdgeSkipped,
    StoppedEarly,
}

/// An answer as someone submits it, whether or not it names a square of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Number(usize),
    Position { x: usize, y: usize, size: Option<usize> },
}

impl Guess {
    pub fn naming(square: Square, part: Part) -> Self {
        let size = (part == Part::Two).then_some(square.size.get());
        Self::Position { x: square.corner.column(), y: square.corner.row(), size }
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

impl Mistake {
    pub fn habit(self) -> &'static str {
        match self {
            Self::ZeroBased => "That position is counted from 0.",
            Self::SwappedXy => "That is Y,X.",
            Self::WrongCorner => "That is the best square's bottom-right cell or its centre.",
            Self::TotalNotPosition => "That is the best square's total power.",
            Self::EdgeSkipped => "That is the best square that keeps off the last row and column.",
            Self::StoppedEarly => "That is the best square before the best total first drops.",
        }
    }

    pub fn fix(self) -> &'static str {
        match self {
            Self::ZeroBased => "X and Y both start at 1.",
            Self::SwappedXy => "Give the column first, then the row.",
            Self::WrongCorner => "Give its top-left cell.",
            Self::TotalNotPosition => "Give its position instead.",
            Self::EdgeSkipped => {
                "A square of size k can start as late as 301 − k, so let both loops run that far."
            }
            Self::StoppedEarly => "The total rises again after a dip, so try every size.",
        }
    }

    /// Everything that a program with this mistake might submit, whichever tied square it keeps.
    fn guesses(self, grid: &PowerGrid, part: Part, best: &Best) -> Vec<Guess> {
        let misreport = |report: fn(Square) -> Vec<[usize; 2]>| {
            let reports = best.squares().iter().flat_map(|&square| {
                let size = (part == Part::Two).then_some(square.size.get());
                report(square).into_iter().map(move |[x, y]| Guess::Position { x, y, size })
            });
            reports.collect()
        };
        let name =
            |squares: Vec<Square>| squares.into_iter().map(|square| Guess::naming(square, part)).collect();
        match self {
            Self::ZeroBased => misreport(zero_based),
            Self::SwappedXy => misreport(swapped_xy),
            Self::WrongCorner => misreport(wrong_corner),
            Self::TotalNotPosition => usize::try_from(best.total()).map(Guess::Number).into_iter().collect(),
            Self::EdgeSkipped => name(edge_skipped(grid, part)),
            Self::StoppedEarly if part == Part::Two => name(stopped_early(grid)),
            Self::StoppedEarly => Vec::new(),
        }
    }
}

/// Every mistake that gives exactly the wrong answer `guess`, where `best` is the right one.
pub fn explain(grid: &PowerGrid, part: Part, best: &Best, guess: Guess) -> Vec<Mistake> {
    Mistake::iter().filter(|mistake| mistake.guesses(grid, part, best).contains(&guess)).collect()
}

/// The last size before the best total first drops, given the best total of each size.
pub fn last_size_before_dip(best_totals: &[i32]) -> SquareSize {
    SquareSize::clamped(1 + best_totals.windows(2).take_while(|pair| pair[1] >= pair[0]).count())
}

fn zero_based(Square { corner, .. }: Square) -> Vec<[usize; 2]> {
    vec![[corner.x, corner.y], [corner.x, corner.row()], [corner.column(), corner.y]]
}

fn swapped_xy(Square { corner, .. }: Square) -> Vec<[usize; 2]> {
    vec![[corner.row(), corner.column()]]
}

fn wrong_corner(Square { corner, size }: Square) -> Vec<[usize; 2]> {
    let side = size.get();
    // An even square's centre may be rounded either way.
    [side - 1, side / 2, (side - 1) / 2].map(|shift| [corner.column() + shift, corner.row() + shift]).to_vec()
}

fn edge_skipped(grid: &PowerGrid, part: Part) -> Vec<Square> {
    let sizes = SquareSize::all().filter(|&size| part == Part::Two || size == SquareSize::PART_ONE);
    let inner = |size: SquareSize| {
        Size::square(SIDE - size.get()).points().map(move |corner| Square { corner, size })
    };
    best_of(grid, sizes.flat_map(inner))
}

fn stopped_early(grid: &PowerGrid) -> Vec<Square> {
    let tried = SquareSize::all().take(last_size_before_dip(&grid.best_totals()).get());
    best_of(grid, tried.flat_map(|size| grid.best(size).squares().to_vec()))
}

fn best_of(grid: &PowerGrid, squares: impl Iterator<Item = Square>) -> Vec<Square> {
    let mut record = i32::MIN;
    let mut best = Vec::new();
    squares.for_each(|square| {
        let total = grid.total(square);
        if total > record {
            record = total;
            best.clear();
        }
        if total == record {
            best.push(square);
        }
    });
    best
}
