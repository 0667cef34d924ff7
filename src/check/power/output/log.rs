//! A shape whose lines are squares on the way to the answer.
//!
//! Every reading of the shape is held against the grid, line by line. A true line adds evidence, the more
//! the less often chance gives it. The reading with most is kept, if chance cannot explain that much.

use super::facts::{Entry, Facts, Rank};
use super::lines::{Ending, Group, Row};
use super::reading::{Reading, SizeFrom};
use super::shape::UNKNOWN;
use crate::check::power::question::{Slip, Spot};
use crate::solver::Part;
use crate::solver::power::Square;

/// Evidence is counted in bits, roughly: the best of a size comes by chance once in thousands of lines.
const BEST: i32 = 12;
const RECORD: i32 = 6;
const TRUE_TOTAL: i32 = 4;
/// This much evidence proves a log, and a reading that has lost as much is given up.
const PROOF: i32 = 20;
/// An endless log must not overflow the count.
const MAX_EVIDENCE: i32 = 1_000_000;
/// Programs print their first values and part 1 in the same form as their log, and that proves no mistake.
const LINES_OF_GRACE: usize = 2;
/// A log shows its ways in this many lines, and is not called wrong before.
const LINES_OF_A_START: usize = 5;
/// A known mistake has to give this many lines, from the first wrong one on.
pub const LINES_TO_EXPLAIN: usize = 3;

/// What a program may do to every square of its log.
const SLIPS: [Slip; 8] = [
    Slip::Shift { across: -1, down: -1 },
    Slip::Shift { across: 1, down: 1 },
    Slip::Shift { across: -1, down: 0 },
    Slip::Shift { across: 0, down: -1 },
    Slip::Swap,
    Slip::SizeShort,
    Slip::LastCell { less: 0 },
    Slip::Centre { rounds_up: true },
];

#[derive(Clone, Copy)]
pub struct Logged {
    pub line: usize,
    pub entry: Entry,
}

#[derive(Clone)]
pub struct Log {
    pub reading: Reading,
    /// Readings that the first lines bore out just as well. One takes over if it fits where this one fails.
    spares: Vec<Reading>,
    /// It is undone before a line is judged.
    pub slip: Option<Slip>,
    evidence: i32,
    /// The most evidence that it has had.
    peak: i32,
    true_totals: usize,
    /// How many lines have said something new.
    pub count: usize,
    pub last: Option<Logged>,
    /// The size on the last line, even if that only repeated the record.
    pub last_size: i64,
    /// The true square with the highest total.
    record: Option<Entry>,
    /// The sizes that it has left at their best square, one bit each. `None` if it does not go by size.
    finished_sizes: Option<u64>,
    has_each_size: bool,
    /// Whether the last change of size was downward.
    pub sizes_fall: bool,
    only_rises: bool,
    /// A log with no other size than 3 is part 1's.
    pub part: Part,
    answers: [Option<Logged>; 2],
    /// The first line that claims to be at least as good as the answer, and is not it.
    pub rival: Option<Logged>,
    /// The first lines that the grid contradicts.
    faults: Vec<Logged>,
}

impl Log {
    /// The log that the group's recent rows are, if they are one.
    pub fn learn(group: &Group, facts: &Facts) -> Option<Self> {
        let readings = Reading::all(&group.shape);
        let proven = |slip: Option<Slip>| {
            let mut logs: Vec<Self> =
                readings.iter().filter_map(|&reading| Self::if_proven(reading, slip, group, facts)).collect();
            logs.sort_by_key(|log| (log.weight(), log.reading.likelihood(&group.shape)));
            let mut best = logs.pop()?;
            let is_as_good =
                |log: &&Self| log.peak >= best.peak && matches!(log.reading.size, SizeFrom::Field(_));
            best.spares = logs.iter().rev().filter(is_as_good).map(|log| log.reading).collect();
            Some(best)
        };
        match proven(None) {
            Some(plain) if plain.is_true() => Some(plain),
            plain => SLIPS.map(Some).into_iter().filter_map(proven).chain(plain).max_by_key(Self::weight),
        }
    }

    fn if_proven(reading: Reading, slip: Option<Slip>, group: &Group, facts: &Facts) -> Option<Self> {
        // The size above a square may be that of the square before.
        if slip == Some(Slip::SizeShort) && reading.size == SizeFrom::Above {
            return None;
        }
        let mut log = Self {
            reading,
            spares: Vec::new(),
            slip,
            evidence: 0,
            peak: 0,
            true_totals: 0,
            count: 0,
            last: None,
            last_size: 0,
            record: None,
            finished_sizes: Some(0),
            has_each_size: true,
            sizes_fall: false,
            only_rises: true,
            part: Part::One,
            answers: [None; 2],
            rival: None,
            faults: Vec::new(),
        };
        for row in &group.recent {
            log.take(row, facts);
            if log.peak < PROOF && log.evidence <= -PROOF {
                return None;
            }
        }
        (log.weight() >= PROOF && (slip.is_none() || log.is_true()) && log.count > LINES_OF_GRACE)
            .then_some(log)
    }

    /// A size that is not printed, and a slip, are each one more way to fit by chance.
    fn weight(&self) -> i32 {
        let weight = if self.reading.size == SizeFrom::Grid { self.peak * 3 / 4 } else { self.peak };
        if self.slip.is_some() { weight - BEST } else { weight }
    }

    /// The line with the answer to `part`, unless another line claims to beat it.
    pub fn answer(&self, part: Part) -> Option<Logged> {
        if part == self.part && self.rival.is_some() { None } else { self.answers[part as usize] }
    }

    /// The true square with the highest total, unless the squares are all out of place.
    pub fn best_so_far(&self) -> Option<Square> {
        if self.slip.is_some() { None } else { self.record?.square() }
    }

    pub fn beaten_answer(&self) -> Option<Logged> {
        self.rival.and(self.answers[self.part as usize])
    }

    /// Whether it finishes each size before the next.
    pub fn goes_by_size(&self) -> bool {
        self.finished_sizes.is_some_and(|sizes| sizes.count_ones() as usize > LINES_OF_GRACE)
    }

    pub fn is_true(&self) -> bool {
        self.faults.is_empty()
    }

    /// The first lines that the grid contradicts, once there are enough lines to be sure.
    pub fn faults(&self, facts: &Facts) -> Vec<Logged> {
        if self.count < LINES_OF_A_START {
            return Vec::new();
        }
        let mut ended = self.clone();
        if self.has_each_size {
            ended.finish_size(facts);
        }
        ended.faults
    }

    pub fn take(&mut self, row: &Row, facts: &Facts) {
        if row.ending != Ending::Whole && self.may_go_on(row, facts) {
            return;
        }
        let Some(mut entry) = self.entry(self.reading, row, facts) else { return };
        let mut is_false = self.is_false(entry, facts);
        if is_false && self.faults.is_empty() {
            let fitting = |&spare: &Reading| {
                Some((spare, self.entry(spare, row, facts).filter(|&entry| !self.is_false(entry, facts))?))
            };
            if let Some(fit) = self.spares.iter().find_map(fitting) {
                (self.reading, entry) = fit;
                is_false = false;
            }
        }
        if !self.only_repeats(entry, facts) {
            self.judge(Logged { line: row.line, entry }, is_false, facts);
        }
        self.last_size = entry.spot.size;
    }

    fn entry(&self, reading: Reading, row: &Row, facts: &Facts) -> Option<Entry> {
        let entry = reading.entry(row, self.last_size, facts)?;
        Some(self.slip.map_or(entry, |slip| Entry { spot: slip.undo(entry.spot), ..entry }))
    }

    /// Whether a row with no line end is cut short, or would be true with more digits after its last number.
    fn may_go_on(&self, row: &Row, facts: &Facts) -> bool {
        let Some(last) = row.values.iter().rposition(|&value| value != UNKNOWN) else { return false };
        let start = row.values[last];
        let longer = (0..10).map(|digit| (10, digit)).chain((0..100).map(|digits| (100, digits)));
        let mut longer = longer.filter_map(|(scale, digits): (i64, i64)| {
            let mut row = *row;
            row.values[last] = start.checked_mul(scale)?.checked_add(start.signum() * digits)?;
            self.entry(self.reading, &row, facts)
        });
        let as_it_stands = self.entry(self.reading, row, facts);
        let is_whole_answer = as_it_stands
            .is_some_and(|entry| facts.is_answer(entry, Part::Two) && !self.is_false(entry, facts));
        let could_be_true = |entry: Entry| {
            let is_judged = facts.rank(entry) != Rank::Unjudged || facts.has_own_total(entry);
            let is_true =
                !self.is_false(entry, facts) && (is_judged || entry.spot.size == self.last_size + 1);
            Some(entry) != as_it_stands && (is_true || self.only_repeats(entry, facts))
        };
        !is_whole_answer && (row.ending == Ending::Cut || longer.any(could_be_true))
    }

    fn is_false(&self, entry: Entry, facts: &Facts) -> bool {
        match (entry.total, facts.total(entry)) {
            (Some(given), Some(total)) if given == total => false,
            // The total beside the best square of the next size may be that of the record before it.
            (Some(given), Some(_)) => {
                facts.rank(entry) == Rank::Beaten
                    || entry.spot.size != self.last_size + 1
                    || self.record.and_then(|best| facts.total(best)) != Some(given)
            }
            _ => facts.rank(entry) == Rank::Beaten,
        }
    }

    /// Whether it only says that an earlier square still stands. Its size may be the one that was just tried.
    fn only_repeats(&self, entry: Entry, facts: &Facts) -> bool {
        let Spot { x, y, size } = entry.spot;
        [self.last.map(|last| last.entry), self.record].into_iter().flatten().any(|earlier| {
            let is_progress =
                || facts.has_own_total(entry) || entry.total.is_none() && facts.rank(entry) == Rank::Best;
            (x, y, entry.total) == (earlier.spot.x, earlier.spot.y, earlier.total)
                && (size == earlier.spot.size
                    || self.finished_sizes.is_some() && size >= self.last_size && !is_progress())
        })
    }

    fn judge(&mut self, logged: Logged, is_false: bool, facts: &Facts) {
        let entry = logged.entry;
        let size = entry.spot.size;
        let rank = facts.rank(entry);
        let total = facts.total(entry);
        if self.last.is_some_and(|last| last.entry.spot.size != size) {
            self.finish_size(facts);
            self.sizes_fall = size < self.last_size;
        }
        self.has_each_size &= self.count == 0 || size.abs_diff(self.last_size) == 1;
        if size != 3 && size > 0 {
            self.part = Part::Two;
        }
        if self.is_rival(entry, is_false, facts) {
            self.rival.get_or_insert(logged);
            self.note_fault(logged);
        } else if is_false
            && !facts.is_answer(Entry { spot: Spot { size: 3, ..entry.spot }, total }, Part::One)
        {
            self.note_fault(logged);
        }
        if rank >= Rank::Best && !is_false {
            for part in Part::BOTH.into_iter().filter(|&part| facts.is_answer(entry, part)) {
                self.answers[part as usize].get_or_insert(logged);
            }
        }
        if total.is_some() && !is_false {
            let to_beat = self.record.and_then(|record| facts.total(record));
            self.only_rises &= total >= to_beat;
            if total > to_beat {
                self.record = Some(entry);
            }
        }
        self.weigh(entry, rank, is_false, facts);
        self.last = Some(logged);
        self.count += 1;
    }

    fn weigh(&mut self, entry: Entry, rank: Rank, is_false: bool, facts: &Facts) {
        let Spot { x, y, size } = entry.spot;
        // A program that never takes 5 from each cell has the true total in disguise.
        let disguised = facts.total(entry).map(|total| total + 5 * size * size);
        let has_total = facts.has_own_total(entry) || entry.total.is_some() && entry.total == disguised;
        self.true_totals += usize::from(has_total);
        // A good square beside a false total counts only if it is new, and the totals were true before.
        let has_moved = self.last.is_none_or(|last| (last.entry.spot.x, last.entry.spot.y) != (x, y));
        let is_credible = !is_false || has_total || has_moved && self.true_totals > LINES_OF_GRACE;
        let of_place = match rank {
            _ if !is_credible => -RECORD,
            // A tenth of all cells have the highest power.
            Rank::Best if size == 1 => 2,
            Rank::Best => BEST,
            Rank::Record if size > 1 => RECORD,
            _ if is_false => -RECORD,
            _ => 0,
        };
        let of_total = match self.reading.size {
            _ if !has_total => -i32::from(is_false),
            // Among all sizes, one often has the total.
            SizeFrom::Grid if rank < Rank::Record => 0,
            _ => TRUE_TOTAL - i32::from(size == 1),
        };
        self.evidence = self.evidence.saturating_add(of_place + of_total).min(MAX_EVIDENCE);
        self.peak = self.peak.max(self.evidence);
    }

    /// Whether a program that prints this would give it in place of the answer.
    fn is_rival(&self, entry: Entry, is_false: bool, facts: &Facts) -> bool {
        if !self.can_be_wrong() || facts.is_answer(entry, self.part) {
            return false;
        }
        let size = entry.spot.size;
        let best = facts.best_total(self.part);
        if entry
            .total
            .is_some_and(|given| given > best || given == best && (is_false || entry.square().is_none()))
        {
            return true;
        }
        // A search for part 1, or the start of another, may follow.
        if self.answers[self.part as usize].is_none() || self.part == Part::Two && size <= 3 {
            return false;
        }
        let is_back = size != self.last_size && self.finished_sizes.unwrap_or(0) & bit(size) != 0;
        let is_next_record = entry.total.is_none()
            && self.count >= LINES_OF_A_START
            && self.only_rises
            && !self.has_each_size
            && facts.rank(entry) != Rank::Best;
        is_back || is_next_record
    }

    /// A log that has left each size at its best square has to go on so, and must not pass the answer.
    fn finish_size(&mut self, facts: &Facts) {
        let (Some(last), Some(finished)) = (self.last, self.finished_sizes) else { return };
        let size = last.entry.spot.size;
        let rank = facts.rank(last.entry);
        let has_missed_answer = self.answers[Part::Two as usize].is_none()
            && facts.answers.part2.squares().iter().all(|&answer| Spot::from(answer).size == size);
        if rank == Rank::Unjudged || size == 1 {
            return;
        }
        if rank == Rank::Best && !has_missed_answer {
            self.finished_sizes = Some(finished | bit(size));
        } else if self.goes_by_size() {
            self.note_fault(last);
        } else {
            self.finished_sizes = None;
        }
    }

    /// A position with no size and no total says too little to be wrong.
    fn can_be_wrong(&self) -> bool {
        let has_own_size = matches!(self.reading.size, SizeFrom::Field(_) | SizeFrom::Three);
        self.count >= LINES_OF_GRACE && (has_own_size || self.reading.total.is_some())
    }

    fn note_fault(&mut self, logged: Logged) {
        let is_new = self.faults.last().is_none_or(|last| last.line < logged.line);
        if is_new && self.can_be_wrong() && self.faults.len() < LINES_TO_EXPLAIN {
            self.faults.push(logged);
        }
    }
}

/// Sizes that are too large to be judged have no bit.
fn bit(size: i64) -> u64 {
    u32::try_from(size).ok().and_then(|size| 1_u64.checked_shl(size)).unwrap_or(0)
}
