//! The log of a search that is still running: can it stop, is it right so far, or where does it go wrong?
//!
//! ```text
//! rows     lines to rows of numbers
//! format   which of those numbers are X, Y, the size and the total
//! ```
//!
//! A log gives the best square of each size, or each square that is the best so far, or just any squares.
//! Its first entries show which. The text is read twice, and only a few entries are held at a time.

mod format;
mod rows;

use self::format::Format;
use self::rows::Rows;
use super::catalogue::{causes_of_slip, explain};
use super::guess::{Claim, Guess, Spot};
use super::question::{ChronalCharge, Question};
use crate::check::verdict::{Judgement, Verdict};
use crate::solver::power::{Serial, Square, SquareSize};
use crate::solver::{Part, Progress};
use crate::wording::{counted, signed};

/// So many entries show what a log claims of its squares.
const FIRST_ENTRIES: usize = 400;
/// A known mistake has to give so many entries, from the first wrong one on.
const ENTRIES_TO_EXPLAIN: usize = 3;
/// A paste is told from an input by this much of it.
const GLANCE_BYTES: usize = 100_000;

/// A square as a log gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    spot: Spot,
    total: Option<i64>,
}

impl Entry {
    fn square(self) -> Option<Square> {
        Guess::naming(self.spot, Part::Two).square(Part::Two)
    }

    fn true_total(self, question: &Question) -> Option<i64> {
        Some(question.grid.total(self.square()?).into())
    }

    /// Whether it is a square of the grid, with its true total if it has one.
    fn is_true(self, question: &Question) -> bool {
        self.true_total(question).is_some_and(|total| self.total.is_none_or(|given| given == total))
    }

    fn is_best_of_size(self, question: &Question) -> bool {
        self.is_true(question) && self.true_total(question) == best_total(self.spot.size, question)
    }

    /// Whether it only shows the variables as they were set at the start.
    fn is_blank(self) -> bool {
        self.spot.size == 0 || self.spot.x.max(self.spot.y) <= 0 && self.total.is_none_or(|total| total <= 0)
    }

    /// Whether it says that an earlier record still stands. Its size may be the one that was just tried.
    fn repeats(self, record: Self, question: &Question) -> bool {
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
fn goes_by_position(entries: &[Entry]) -> bool {
    entries.is_sorted_by_key(|entry| (entry.spot.x, entry.spot.y))
        || entries.is_sorted_by_key(|entry| (entry.spot.y, entry.spot.x))
}

/// Whether a text has the look of a log, whichever serial it is for.
pub fn looks_like_log(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(GLANCE_BYTES)];
    let any_grid = Question::new(&0.into(), Part::Two);
    !format::learn(start, &any_grid, Some(Part::Two), &Progress::default()).is_empty()
}

/// `None` if the text is not a log of squares.
pub fn judge(
    text: &str,
    serial: &Serial,
    chosen: Option<Part>,
    progress: &Progress,
) -> Option<Verdict<ChronalCharge>> {
    let question = &Question::new(serial, Part::Two);
    let formats = format::learn(text, question, chosen, &progress.stage(0.0, 0.45));
    let main = *formats.first()?;
    let mut audit = Audit::new(question, main.part());
    Rows::read(text, &progress.stage(0.45, 0.9), |rows| {
        let last_size = audit.last_size();
        let format = formats.iter().find(|format| format.kind == rows.kind());
        if let Some(entry) =
            format.and_then(|format| format.entry(|slot| rows.value(slot), last_size, question))
            && !(rows.may_be_cut && is_cut_short(entry, question))
        {
            audit.take(Logged { line: rows.line, entry });
        }
    });
    audit.finish(main, &progress.stage(0.9, 1.0))
}

/// Whether more digits after one of its numbers would make it the best of its size.
fn is_cut_short(entry: Entry, question: &Question) -> bool {
    let longer = |number: i64| {
        (0..10).map(move |end| 10 * number + end).chain((0..100).map(move |end| 100 * number + end))
    };
    let Entry { spot, total } = entry;
    let spots = (longer(spot.y).map(|y| Spot { y, ..spot }))
        .chain(longer(spot.size).map(|size| Spot { size, ..spot }));
    let mut whole = spots
        .map(|spot| Entry { spot, total })
        .filter(|whole| whole.spot.size > 1 && whole.is_best_of_size(question));
    whole.next().is_some()
        || total.is_some_and(|total| {
            longer(total.abs()).any(|whole| {
                Some(whole * total.signum()) == entry.true_total(question) && whole != total.abs()
            })
        })
}

#[derive(Clone, Copy)]
struct Logged {
    line: usize,
    entry: Entry,
}

/// What a log claims of its squares.
#[derive(Clone, Copy)]
struct Promise {
    /// Whether it finishes each size before the next.
    goes_by_size: bool,
    /// Whether it has several lines for a size, on the way to the best.
    has_steps: bool,
    /// Whether its squares are records. Otherwise it claims only their totals.
    has_records: bool,
}

impl Promise {
    fn of(entries: &[Entry], question: &Question) -> Self {
        let sizes = || entries.iter().map(|entry| entry.spot.size);
        let has_steps = entries
            .iter()
            .enumerate()
            .any(|(index, entry)| sizes().take(index).any(|size| size == entry.spot.size));
        let is_record = |index: usize| {
            let earlier =
                entries[..index].iter().filter(|earlier| earlier.spot.size == entries[index].spot.size);
            earlier.map(|earlier| earlier.true_total(question)).max().flatten()
                <= entries[index].true_total(question)
        };
        let records = (0..entries.len()).filter(|&index| is_record(index)).count();
        Self {
            goes_by_size: (sizes().is_sorted() || sizes().rev().is_sorted())
                && (!goes_by_position(entries)
                    || entries.iter().all(|entry| entry.is_best_of_size(question))),
            has_steps,
            has_records: 2 * records > entries.len() || entries.iter().all(|entry| entry.total.is_none()),
        }
    }
}

/// Goes through a log's entries in order.
struct Audit<'a> {
    question: &'a Question,
    part: Part,
    right: Vec<Square>,
    /// The first entries wait here until they have shown the promise.
    waiting: Vec<Logged>,
    promise: Option<Promise>,
    count: usize,
    last: Option<Logged>,
    /// The true entry with the highest total.
    record: Option<Entry>,
    /// Whether each entry so far has had the size next to the last one's.
    has_each_size: bool,
    /// The first wrong entry, and a few after it.
    wrong: Vec<Logged>,
    answer: Option<Logged>,
    /// The highest total that a wrong entry claims. One with no total claims to beat all before it.
    highest_false: Option<i64>,
}

impl<'a> Audit<'a> {
    fn new(question: &'a Question, part: Part) -> Self {
        Self {
            question,
            part,
            right: question.grid.answers().of(part).squares().to_vec(),
            waiting: Vec::new(),
            promise: None,
            count: 0,
            last: None,
            record: None,
            has_each_size: true,
            wrong: Vec::new(),
            answer: None,
            highest_false: None,
        }
    }

    fn last_size(&self) -> i64 {
        self.waiting.last().or(self.last.as_ref()).map_or(0, |last| last.entry.spot.size)
    }

    fn take(&mut self, logged: Logged) {
        let earlier = self.waiting.iter().rev().chain(&self.last).map(|earlier| earlier.entry);
        if logged.entry.is_blank()
            || earlier.chain(self.record).any(|earlier| logged.entry.repeats(earlier, self.question))
        {
            return;
        }
        match self.promise {
            Some(promise) => self.judge(logged, promise),
            None => self.waiting.push(logged),
        }
        if self.waiting.len() == FIRST_ENTRIES {
            self.settle_promise();
        }
    }

    fn settle_promise(&mut self) -> Promise {
        let entries: Vec<Entry> = self.waiting.iter().map(|logged| logged.entry).collect();
        let promise = *self.promise.get_or_insert_with(|| Promise::of(&entries, self.question));
        for logged in std::mem::take(&mut self.waiting) {
            self.judge(logged, promise);
        }
        promise
    }

    fn judge(&mut self, logged: Logged, promise: Promise) {
        let (entry, question) = (logged.entry, self.question);
        let last = self.last.replace(logged);
        let is_new_size = last.is_none_or(|last| last.entry.spot.size != entry.spot.size);
        if let Some(last) = last {
            self.has_each_size &= last.entry.spot.size.abs_diff(entry.spot.size) == 1;
            if is_new_size {
                self.close_size(last, promise);
            }
        }
        let to_beat = match last {
            _ if !promise.goes_by_size => self.record,
            Some(last) if !is_new_size => Some(last.entry),
            _ => None,
        };
        let total = entry.true_total(question);
        let is_record = total >= to_beat.and_then(|other| other.true_total(question));
        let is_right =
            entry.is_true(question) && (is_record || !promise.has_records || entry.is_best_of_size(question));
        if !is_right || (1..ENTRIES_TO_EXPLAIN).contains(&self.wrong.len()) {
            self.note_wrong(logged);
        }
        if entry.square().is_some_and(|square| self.right.contains(&square)) {
            self.answer.get_or_insert(logged);
        } else if let Some(claimed) = entry.total {
            self.highest_false = self.highest_false.max(Some(claimed));
        } else if self.answer.is_some() && !self.has_each_size && !entry.is_best_of_size(question) {
            self.highest_false = Some(i64::MAX);
            self.note_wrong(logged);
        }
        if entry.is_true(question) && total > self.record.and_then(|record| record.true_total(question)) {
            self.record = Some(entry);
        }
        self.count += 1;
    }

    /// The last entry of a size that is done has to be its best.
    fn close_size(&mut self, last: Logged, promise: Promise) {
        if promise.goes_by_size && promise.has_records && !last.entry.is_best_of_size(self.question) {
            self.note_wrong(last);
        }
    }

    fn note_wrong(&mut self, logged: Logged) {
        if self.wrong.len() < ENTRIES_TO_EXPLAIN
            && self.wrong.last().is_none_or(|last| last.line < logged.line)
        {
            self.wrong.push(logged);
        }
    }

    fn finish(mut self, format: Format, progress: &Progress) -> Option<Verdict<ChronalCharge>> {
        let (promise, last) = (self.settle_promise(), self.last?);
        if !promise.has_steps {
            self.close_size(last, promise);
        }
        let own_total = |answer: &Logged| answer.entry.total.or(answer.entry.true_total(self.question));
        let mut verdict = match (self.answer, self.wrong.first()) {
            (Some(answer), _) if self.highest_false <= own_total(&answer) => self.can_stop(answer),
            (_, Some(&first)) => self.goes_wrong(first, promise, format, progress),
            _ => self.right_so_far(last, promise),
        };
        let order = if format.has_y_first() { ", with Y before X" } else { "" };
        verdict.reading = Some(format!("It was read as a log of {}{order}.", counted(self.count, "square")));
        Some(verdict)
    }

    fn can_stop(&self, answer: Logged) -> Verdict<ChronalCharge> {
        let mut verdict = Verdict::new(Judgement::CanStop { line: answer.line }, self.part);
        verdict.square = answer.entry.square();
        verdict.form_to_submit = verdict.square.map(|square| square.submission(self.part));
        verdict
    }

    fn right_so_far(&self, last: Logged, promise: Promise) -> Verdict<ChronalCharge> {
        let mut verdict = Verdict::new(Judgement::RightSoFar, self.part);
        verdict.square = self.record.and_then(Entry::square);
        let has_passed_it = self.right.iter().all(|right| (right.size().get() as i64) < last.entry.spot.size);
        let is_rising = self.record.is_some_and(|record| record.spot.size <= last.entry.spot.size);
        let remark = if self.part == Part::One {
            "The best square has not come yet."
        } else if promise.goes_by_size && has_passed_it && is_rising {
            "But it has no line for the best size. Try every size from 1 up, and print the best square of each."
        } else {
            "The best square has not come yet. No grid has a best size over 27, so with the size as the outer loop, the first 27 rounds are enough."
        };
        verdict.remarks.push(remark.to_owned());
        verdict
    }

    fn goes_wrong(
        &self,
        first: Logged,
        promise: Promise,
        format: Format,
        progress: &Progress,
    ) -> Verdict<ChronalCharge> {
        let mut verdict = Verdict::new(Judgement::WrongAt { line: first.line }, self.part);
        let (entry, named) = (first.entry, Guess::naming(first.entry.spot, self.part));
        verdict.square = entry.square();
        verdict.remarks.push(match (entry.true_total(self.question), entry.total) {
            (None, _) => format!("{named} is not a square on the grid."),
            (Some(total), Some(given)) if given != total => {
                format!(
                    "It gives {named} the total {}, and the true one is {}.",
                    signed(given),
                    signed(total)
                )
            }
            (Some(total), given) => {
                let size = entry.spot.size;
                let fault = if promise.goes_by_size {
                    format!("another {size}×{size} square has more")
                } else {
                    "an earlier line's square has more".to_owned()
                };
                let blame =
                    if given.is_some() { " So the sums are right, and the search is not." } else { "" };
                format!("{named} has the total {}, and {fault}.{blame}", signed(total))
            }
        });
        let claim_of = |logged: &Logged| {
            let Entry { spot, total } = logged.entry;
            let size = SquareSize::new(spot.size.try_into().ok()?).ok()?;
            Some((self.question.of_size(size), Claim { guess: Guess::naming(spot, Part::Two), total }))
        };
        if let Some(slip) = format.slip {
            verdict.causes = causes_of_slip(slip, self.question);
        } else if !promise.has_steps {
            verdict.causes = explain(&self.wrong.iter().map_while(claim_of).collect::<Vec<_>>(), progress);
        }
        verdict
    }
}
