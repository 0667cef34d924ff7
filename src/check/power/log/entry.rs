//! One square of a log, held against the grid.

use crate::check::power::field::LAST;
use crate::check::power::guess::{Guess, Spot};
use crate::check::power::question::Question;
use crate::solver::Part;
use crate::solver::power::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogEntry {
    pub spot: Spot,
    pub total: Option<i64>,
}

impl LogEntry {
    pub fn square(self) -> Option<Square> {
        Guess::naming(self.spot, Part::Two).square(Part::Two)
    }

    pub fn true_total(self, question: &Question) -> Option<i64> {
        Some(question.grid.total(self.square()?).into())
    }

    /// Whether it is a square of the grid, with its true total if it has one.
    pub fn is_true(self, question: &Question) -> bool {
        self.true_total(question).is_some_and(|total| self.total.is_none_or(|given| given == total))
    }

    pub fn is_best_of_size(self, question: &Question) -> bool {
        self.is_true(question) && self.true_total(question) == best_total(self.spot.size, question)
    }

    /// Whether it only shows the variables as they were set at the start.
    pub fn is_blank(self) -> bool {
        self.spot.size == 0 || self.spot.x.max(self.spot.y) <= 0 && self.total.is_none_or(|total| total <= 0)
    }

    /// Whether it is wrong, and would be right with more digits after one of its numbers.
    pub fn is_cut_short(self, question: &Question) -> bool {
        let is_start_of =
            |whole: i64, start: i64| whole != start && whole.to_string().starts_with(&start.to_string());
        if let Some((total, given)) = self.true_total(question).zip(self.total)
            && is_start_of(total, given)
        {
            return true;
        }
        let ys = (1..=LAST).filter(|&y| is_start_of(y, self.spot.y)).map(|y| Spot { y, ..self.spot });
        let sizes = (1..=LAST)
            .filter(|&size| is_start_of(size, self.spot.size))
            .map(|size| Spot { size, ..self.spot });
        // Too many cells are the best of size 1 for that to mean anything.
        let mut longer = ys.chain(sizes).filter(|spot| spot.size > 1);
        !self.is_best_of_size(question) && longer.any(|spot| Self { spot, ..self }.is_best_of_size(question))
    }

    /// Whether it says that an earlier record still stands. Its size may be the one that was just tried.
    pub fn repeats(self, record: Self, question: &Question) -> bool {
        let is_same =
            self.spot.x == record.spot.x && self.spot.y == record.spot.y && self.total == record.total;
        let is_unbeaten = || best_total(self.spot.size, question) <= record.true_total(question);
        is_same && (self.spot.size == record.spot.size || is_unbeaten() && !self.is_best_of_size(question))
    }
}

fn best_total(size: i64, question: &Question) -> Option<i64> {
    question.best_totals().get(usize::try_from(size - 1).ok()?).map(|&total| total.into())
}

/// Whether the squares come in reading order, by rows or by columns.
pub fn goes_by_position(entries: &[LogEntry]) -> bool {
    entries.is_sorted_by_key(|entry| (entry.spot.x, entry.spot.y))
        || entries.is_sorted_by_key(|entry| (entry.spot.y, entry.spot.x))
}
