//! The log of a search that is still running: can it stop, is it right so far, or where does it go wrong?
//!
//! `format` learns which numbers of a line are X, Y, the size and the total. `audit` goes through the entries
//! that are read so, to a verdict.
//!
//! The text is read twice, and only a few entries are held at a time.

mod audit;
mod format;

use std::collections::HashMap;

use self::audit::{Audit, Logged};
use self::format::LogRows;
use super::question::{ChronalCharge, Guess, Question, Spot};
use super::search::LAST;
use crate::check::verdict::Verdict;
use crate::input::text::filled_lines;
use crate::solver::power::{Serial, Square};
use crate::solver::{Part, Progress};

/// Whether a text starts like a log, whichever serial it is for: most of its lines have numbers, and several
/// have the same words and more than one.
pub fn looks_like_log(start: &str) -> bool {
    let (mut counts, mut numbered) = (HashMap::<usize, usize>::new(), 0);
    LogRows::read(start, &Progress::default(), |rows| {
        let own = rows.slots_at_hand().filter(|slot| slot.kind == rows.kind());
        // A 7 is a pipe too.
        let numbers =
            own.filter(|&slot| !matches!(rows.value(slot).map(i64::abs), Some(7 | 77 | 777))).count();
        numbered += usize::from(numbers > 0);
        *counts.entry(rows.kind()).or_default() += usize::from(numbers > 1);
    });
    counts.values().any(|&count| count >= 3) && 2 * numbered > filled_lines(start).count()
}

/// `None` if the text is not a log of squares.
pub fn judge(
    text: &str,
    serial: &Serial,
    chosen: Option<Part>,
    progress: &Progress,
) -> Option<Verdict<ChronalCharge>> {
    let question = &Question::new(serial, Part::Two);
    let formats = format::learn(text, question, chosen, &progress.step(0, 2));
    let main = *formats.first()?;
    let mut audit = Audit::new(question, main.part());
    LogRows::read(text, &progress.step(1, 2), |rows| {
        let last_size = audit.last_size();
        let format = formats.iter().find(|format| format.kind == rows.kind());
        if let Some(entry) =
            format.and_then(|format| format.entry(|slot| rows.value(slot), last_size, question))
            && !(rows.may_be_cut && entry.is_cut_short(question))
        {
            audit.take(Logged { line: rows.line, entry });
        }
    });
    audit.finish(main, &progress.unseen())
}

/// One square of a log, to be held against the grid.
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
