//! Going through a log's entries, to the answer or the first wrong one.
//!
//! A log gives the best square of each size, or each square that is the best so far, or just any squares.
//! Its first entries show which.

use super::format::Format;
use super::{LogEntry, goes_by_position};
use crate::check::power::catalogue::{causes_of_slip, explain};
use crate::check::power::question::{ChronalCharge, ClaimedSquare, Guess, Question};
use crate::check::verdict::{Judgement, Verdict};
use crate::solver::power::{Square, SquareSize};
use crate::solver::{Part, Progress};
use crate::wording::{counted, signed};

/// So many entries show what a log claims of its squares.
const FIRST_ENTRIES: usize = 400;
/// A known mistake has to give so many entries, from the first wrong one on.
const ENTRIES_TO_EXPLAIN: usize = 3;

#[derive(Clone, Copy)]
pub struct Logged {
    pub line: usize,
    pub entry: LogEntry,
}

/// The way in which a log is written, which says what it claims of its squares.
#[derive(Clone, Copy)]
struct LogStyle {
    /// Whether it finishes each size before the next.
    goes_by_size: bool,
    /// Whether it has several lines for a size, on the way to the best.
    has_steps: bool,
    /// Whether its squares are records. Otherwise it claims only their totals.
    has_records: bool,
}

impl LogStyle {
    fn of(entries: &[LogEntry], question: &Question) -> Self {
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

pub struct Audit<'a> {
    question: &'a Question,
    part: Part,
    right: Vec<Square>,
    /// The first entries wait here until they have shown the style.
    waiting: Vec<Logged>,
    style: Option<LogStyle>,
    count: usize,
    last: Option<Logged>,
    /// The true entry with the highest total.
    record: Option<LogEntry>,
    /// Whether each entry so far has had the size next to the last one's.
    has_each_size: bool,
    /// The first wrong entry, and a few after it.
    wrong: Vec<Logged>,
    answer: Option<Logged>,
    /// The highest total that any other square is given. A record with no total claims to beat all before it.
    highest_rival: Option<i64>,
}

impl<'a> Audit<'a> {
    pub fn new(question: &'a Question, part: Part) -> Self {
        Self {
            question,
            part,
            right: question.grid.answers().of(part).squares().to_vec(),
            waiting: Vec::new(),
            style: None,
            count: 0,
            last: None,
            record: None,
            has_each_size: true,
            wrong: Vec::new(),
            answer: None,
            highest_rival: None,
        }
    }

    pub fn last_size(&self) -> i64 {
        self.waiting.last().or(self.last.as_ref()).map_or(0, |last| last.entry.spot.size)
    }

    pub fn take(&mut self, logged: Logged) {
        let earlier = self.waiting.iter().rev().chain(&self.last).map(|earlier| earlier.entry);
        if logged.entry.is_blank()
            || earlier.chain(self.record).any(|earlier| logged.entry.repeats(earlier, self.question))
        {
            return;
        }
        match self.style {
            Some(style) => self.judge(logged, style),
            None => self.waiting.push(logged),
        }
        if self.waiting.len() == FIRST_ENTRIES {
            self.settle_style();
        }
    }

    fn settle_style(&mut self) -> LogStyle {
        let entries: Vec<LogEntry> = self.waiting.iter().map(|logged| logged.entry).collect();
        let style = *self.style.get_or_insert_with(|| LogStyle::of(&entries, self.question));
        for logged in std::mem::take(&mut self.waiting) {
            self.judge(logged, style);
        }
        style
    }

    fn judge(&mut self, logged: Logged, style: LogStyle) {
        let (entry, question) = (logged.entry, self.question);
        let last = self.last.replace(logged);
        let is_new_size = last.is_none_or(|last| last.entry.spot.size != entry.spot.size);
        if let Some(last) = last {
            self.has_each_size &= last.entry.spot.size.abs_diff(entry.spot.size) == 1;
            if is_new_size {
                self.close_size(last, style);
            }
        }
        let to_beat = match last {
            _ if !style.goes_by_size => self.record,
            Some(last) if !is_new_size => Some(last.entry),
            _ => None,
        };
        let total = entry.true_total(question);
        let is_record = total >= to_beat.and_then(|other| other.true_total(question));
        let is_right =
            entry.is_true(question) && (is_record || !style.has_records || entry.is_best_of_size(question));
        if !is_right || (1..ENTRIES_TO_EXPLAIN).contains(&self.wrong.len()) {
            self.note_wrong(logged);
        }
        if entry.square().is_some_and(|square| self.right.contains(&square)) {
            self.answer.get_or_insert(logged);
        } else if let Some(claimed) = entry.total {
            self.highest_rival = self.highest_rival.max(Some(claimed));
        } else if self.answer.is_some() && !self.has_each_size && !entry.is_best_of_size(question) {
            self.highest_rival = Some(i64::MAX);
            self.note_wrong(logged);
        }
        if entry.is_true(question) && total > self.record.and_then(|record| record.true_total(question)) {
            self.record = Some(entry);
        }
        self.count += 1;
    }

    /// The last entry of a size that is done has to be its best.
    fn close_size(&mut self, last: Logged, style: LogStyle) {
        if style.goes_by_size && style.has_records && !last.entry.is_best_of_size(self.question) {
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

    pub fn finish(mut self, format: Format, progress: &Progress) -> Option<Verdict<ChronalCharge>> {
        let style = self.settle_style();
        let last = self.last?;
        if !style.has_steps {
            self.close_size(last, style);
        }
        let own_total = |answer: &Logged| answer.entry.total.or(answer.entry.true_total(self.question));
        let mut verdict = match (self.answer, self.wrong.first()) {
            (Some(answer), _) if self.highest_rival <= own_total(&answer) => self.can_stop(answer),
            (_, Some(&first)) => self.goes_wrong(first, style, format, progress),
            _ => self.right_so_far(last, style),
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

    fn right_so_far(&self, last: Logged, style: LogStyle) -> Verdict<ChronalCharge> {
        let mut verdict = Verdict::new(Judgement::RightSoFar, self.part);
        verdict.square = self.record.and_then(LogEntry::square);
        let has_passed_it = self.right.iter().all(|right| (right.size().get() as i64) < last.entry.spot.size);
        let is_rising = self.record.is_some_and(|record| record.spot.size <= last.entry.spot.size);
        let remark = if self.part == Part::One {
            "The best square has not come yet."
        } else if style.goes_by_size && has_passed_it && is_rising {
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
        style: LogStyle,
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
                let fault = if style.goes_by_size {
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
            let LogEntry { spot, total } = logged.entry;
            let size = SquareSize::new(spot.size.try_into().ok()?).ok()?;
            Some((
                self.question.of_size(size),
                ClaimedSquare { guess: Guess::naming(spot, Part::Two), total },
            ))
        };
        if let Some(slip) = format.slip {
            verdict.causes = causes_of_slip(slip, self.question);
        }
        if verdict.causes.is_empty() && !style.has_steps {
            verdict.causes = explain(&self.wrong.iter().map_while(claim_of).collect::<Vec<_>>(), progress);
        }
        verdict
    }
}
