//! Known ways to get Chronal Charge wrong, each run for real on the grid at hand.
//!
//! To add one, add a row to [`MISTAKES`] and the function that lists what it submits.

use super::guess::Guess;
use crate::solver::power::{Best, PowerGrid, SIDE, Square, SquareSize};
use crate::solver::{Part, Size};

#[derive(Debug)]
pub struct Mistake {
    /// As the command line and JSON spell it. Released names never change.
    pub name: &'static str,
    /// In plain words, for a heading.
    pub title: &'static str,
    pub habit: &'static str,
    pub fix: &'static str,
    /// Everything that a program with this mistake might submit, whichever tied square it keeps.
    guesses: fn(&Question<'_>) -> Vec<Guess>,
}

static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "zero-based",
        title: "Counted from 0",
        habit: "That position is counted from 0.",
        fix: "X and Y both start at 1.",
        guesses: zero_based,
    },
    Mistake {
        name: "swapped-xy",
        title: "X and Y are swapped",
        habit: "That is Y,X.",
        fix: "Give the column first, then the row.",
        guesses: swapped_xy,
    },
    Mistake {
        name: "wrong-corner",
        title: "Not the top-left cell",
        habit: "That is the best square's bottom-right cell or its centre.",
        fix: "Give its top-left cell.",
        guesses: wrong_corner,
    },
    Mistake {
        name: "total-not-position",
        title: "The total, not the position",
        habit: "That is the best square's total power.",
        fix: "Give its position instead.",
        guesses: total_not_position,
    },
    Mistake {
        name: "edge-skipped",
        title: "An edge is skipped",
        habit: "That is the best square that keeps off the last row and column.",
        fix: "A square of size k can start as late as 301 − k, so let both loops run that far.",
        guesses: edge_skipped,
    },
    Mistake {
        name: "stopped-early",
        title: "The search stops too early",
        habit: "That is the best square before the best total first drops.",
        fix: "The total rises again after a dip, so try every size.",
        guesses: stopped_early,
    },
];

/// Every mistake that gives exactly the wrong answer `guess`, where `best` is the right one.
pub fn explain(grid: &PowerGrid, part: Part, best: &Best, guess: Guess) -> Vec<&'static Mistake> {
    let question = Question { grid, part, best };
    MISTAKES.iter().filter(|mistake| (mistake.guesses)(&question).contains(&guess)).collect()
}

/// The last size before the best total first drops, given the best total of each size.
pub fn last_size_before_dip(best_totals: &[i32]) -> SquareSize {
    SquareSize::clamped(1 + best_totals.windows(2).take_while(|pair| pair[1] >= pair[0]).count())
}

struct Question<'a> {
    grid: &'a PowerGrid,
    part: Part,
    best: &'a Best,
}

impl Question<'_> {
    /// The best squares, under the positions that `report` gives for each.
    fn misreported<const N: usize>(&self, report: fn(usize, usize, usize) -> [[usize; 2]; N]) -> Vec<Guess> {
        let reports = self.best.squares().iter().flat_map(|square| {
            let (corner, side) = (square.corner(), square.size().get());
            let size = (self.part == Part::Two).then_some(side);
            report(corner.column(), corner.row(), side).map(|[x, y]| Guess::Position { x, y, size })
        });
        reports.collect()
    }

    fn best_among(&self, squares: impl Iterator<Item = Square>) -> Vec<Guess> {
        best_of(self.grid, squares).into_iter().map(|square| Guess::naming(square, self.part)).collect()
    }
}

fn zero_based(question: &Question<'_>) -> Vec<Guess> {
    question.misreported(|x, y, _| [[x - 1, y - 1], [x - 1, y], [x, y - 1]])
}

fn swapped_xy(question: &Question<'_>) -> Vec<Guess> {
    question.misreported(|x, y, _| [[y, x]])
}

fn wrong_corner(question: &Question<'_>) -> Vec<Guess> {
    // An even square's centre may be rounded either way.
    question
        .misreported(|x, y, side| [side - 1, side / 2, (side - 1) / 2].map(|shift| [x + shift, y + shift]))
}

fn total_not_position(question: &Question<'_>) -> Vec<Guess> {
    usize::try_from(question.best.total()).map(Guess::Number).into_iter().collect()
}

fn edge_skipped(question: &Question<'_>) -> Vec<Guess> {
    let sizes = SquareSize::all().filter(|&size| question.part == Part::Two || size == SquareSize::PART_ONE);
    question.best_among(sizes.flat_map(|size| {
        Size::square(SIDE - size.get()).points().filter_map(move |corner| Square::new(corner, size))
    }))
}

fn stopped_early(question: &Question<'_>) -> Vec<Guess> {
    if question.part == Part::One {
        return Vec::new();
    }
    let tried = SquareSize::all().take(last_size_before_dip(&question.grid.best_totals()).get());
    question.best_among(tried.flat_map(|size| question.grid.best(size).squares().to_vec()))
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
