//! Which number of a log's lines is which, learnt from the lines.
//!
//! The grid is known, so every way to pick X, Y, a size and a total is tried on a sample of each kind of
//! line. The way that finds most true statements about the grid is the format. A log that is wrong from
//! its first line is known by its form: a pair of coordinates beside a number that keeps rising.

use std::collections::{BTreeMap, HashMap};

use super::{LogEntry, goes_by_position};
use crate::check::answer::{Meaning, is_aside, meaning_of};
use crate::check::power::question::{Question, Slip, Spot};
use crate::check::power::search::{LARGEST_CONTENDER, LAST};
use crate::input::ansi;
use crate::input::numbers::{Number, numbers};
use crate::input::text::Bookmark;
use crate::solver::{Part, Progress};

/// Each kind is sampled on so many of its first lines, and ever more thinly after those.
const FIRST_LINES: usize = 24;
/// Only the commonest kinds of line are looked into.
const MAX_KINDS: usize = 6;
/// The evidence of a line that is a true statement about the grid, which chance seldom gives.
const TRUE: usize = 4;
/// A line with more numbers, or more bytes, is a table or a picture.
const MAX_NUMBERS: usize = 8;
const MAX_LINE_BYTES: usize = 1000;
/// Further kinds are passed over, so that prose costs no memory.
const MAX_KNOWN_KINDS: usize = 4096;
/// A square may be spread over this many lines, as when its size heads it.
const MAX_LINES: usize = 4;
/// What stands for a number that is not whole. No square or total is anywhere near it.
const FRACTION: i64 = i32::MIN as i64;
/// What a program may do to every square that it prints.
const SLIPS: [Slip; 6] = [
    Slip::Shift { across: -1, down: -1 },
    Slip::Shift { across: 1, down: 1 },
    Slip::Shift { across: -1, down: 0 },
    Slip::Shift { across: 0, down: -1 },
    Slip::Swap,
    Slip::SizeShort,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SizeFrom {
    Slot(Slot),
    /// The lines have no size, and each is the best square of some size.
    Grid,
    /// The lines have no size, since they are part 1's.
    Three,
}

#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// The kind of line on which a square is complete.
    pub kind: usize,
    x: Slot,
    y: Slot,
    size: SizeFrom,
    total: Option<Slot>,
    /// The slip without which the lines would be true.
    pub slip: Option<Slip>,
}

/// The numbers that were at hand on one line.
type Snapshot = Vec<(Slot, i64)>;

#[derive(Default)]
struct KindSample {
    lines: usize,
    snapshots: Vec<Snapshot>,
}

struct WeighedFormat {
    format: Format,
    evidence: usize,
    /// The lines of the sample that say something new.
    entries: usize,
    has_form_of_log: bool,
    likelihood: usize,
}

/// The formats of the lines that give squares, the main one first. There are none if the text is no log.
pub fn learn(text: &str, question: &Question, chosen: Option<Part>, progress: &Progress) -> Vec<Format> {
    let mut samples: BTreeMap<usize, KindSample> = BTreeMap::new();
    let rows = LogRows::read(text, progress, |rows| {
        let sample = samples.entry(rows.kind()).or_default();
        sample.lines += 1;
        if sample.lines <= FIRST_LINES || sample.lines.is_power_of_two() {
            sample
                .snapshots
                .push(rows.slots_at_hand().filter_map(|slot| Some((slot, rows.value(slot)?))).collect());
        }
    });
    let mut samples: Vec<KindSample> = samples.into_values().filter(|sample| sample.lines >= 2).collect();
    samples.sort_by_key(|sample| std::cmp::Reverse(sample.lines));
    samples.truncate(MAX_KINDS);

    let best_of_each_kind = |part: Part| -> Vec<WeighedFormat> {
        let mut best: Vec<WeighedFormat> =
            samples.iter().filter_map(|sample| sample.best(&rows, question, part)).collect();
        best.sort_by_key(|candidate| std::cmp::Reverse((candidate.is_proven(), candidate.evidence)));
        best
    };
    let mut found = if chosen == Some(Part::One) { Vec::new() } else { best_of_each_kind(Part::Two) };
    if chosen != Some(Part::Two) && !found.iter().any(WeighedFormat::is_proven) {
        let of_part_one = best_of_each_kind(Part::One);
        if of_part_one.iter().any(WeighedFormat::is_proven) {
            found = of_part_one;
        }
    }
    // Some programs print both the best of each size, and each new record.
    let is_wanted = |(index, candidate): &(usize, WeighedFormat)| {
        *index == 0 || candidate.is_beyond_doubt() && candidate.format.x.kind == candidate.format.kind
    };
    found.into_iter().enumerate().filter(is_wanted).map(|(_, candidate)| candidate.format).collect()
}

impl Format {
    pub fn part(self) -> Part {
        if self.size == SizeFrom::Three { Part::One } else { Part::Two }
    }

    pub fn has_y_first(self) -> bool {
        self.x.kind == self.y.kind && self.y.index < self.x.index
    }

    /// `last_size` is that of the entry before. A line with no size most likely has the next.
    pub fn entry(
        self,
        value: impl Fn(Slot) -> Option<i64>,
        last_size: i64,
        question: &Question,
    ) -> Option<LogEntry> {
        let total = match self.total {
            Some(slot) => Some(value(slot)?),
            None => None,
        };
        let (x, y) = (value(self.x)?, value(self.y)?);
        let of_size = |size| LogEntry { spot: Spot { x, y, size }, total };
        Some(match self.size {
            SizeFrom::Slot(slot) => of_size(value(slot)?),
            SizeFrom::Three => of_size(3),
            SizeFrom::Grid => {
                let mut sizes =
                    [last_size + 1, last_size].into_iter().chain(2..=LARGEST_CONTENDER).map(of_size);
                sizes.find(|entry| entry.is_best_of_size(question)).unwrap_or(of_size(last_size + 1))
            }
        })
    }

    fn slots(self) -> impl Iterator<Item = (Meaning, Slot)> {
        let size = if let SizeFrom::Slot(slot) = self.size { Some(slot) } else { None };
        let all = [
            (Meaning::X, Some(self.x)),
            (Meaning::Y, Some(self.y)),
            (Meaning::Size, size),
            (Meaning::Total, self.total),
        ];
        all.into_iter().filter_map(|(meaning, slot)| Some((meaning, slot?)))
    }

    /// Whether it agrees with the words of the lines, whose `slots` it chooses from.
    fn is_possible(self, slots: &[Slot], rows: &LogRows) -> bool {
        let is_used = |slot| self.slots().any(|(_, used)| used == slot);
        let is_left_out = |&slot: &Slot| {
            let label = rows.label(slot);
            // A third number that is written as Y is belongs to the square, even if it is wrong.
            let is_third = slot.index == self.y.index + 1 && label.separator == rows.label(self.y).separator;
            let is_size = label.meaning == Some(Meaning::Size) || slot.kind == self.y.kind && is_third;
            !is_used(slot)
                && (is_size && !matches!(self.size, SizeFrom::Slot(_))
                    || slot.kind == self.kind
                        && label.meaning == Some(Meaning::Total)
                        && self.total.is_none())
        };
        self.slots().all(|(meaning, slot)| {
            rows.label(slot).meaning.is_none_or(|labelled| labelled == meaning)
                && self.slots().filter(|&(_, other)| other == slot).count() == 1
        }) && self.slots().any(|(_, slot)| slot.kind == self.kind)
            && !slots.iter().any(is_left_out)
    }

    fn has_pair(self) -> bool {
        self.x.kind == self.y.kind && self.x.index + 1 == self.y.index
    }

    /// How much it is like what people print. This decides between formats with the same evidence.
    fn likelihood(self, rows: &LogRows) -> usize {
        let signs =
            [self.has_pair(), self.has_pair() && rows.label(self.y).separator == ",", self.total.is_some()];
        let labelled = self.slots().filter(|&(meaning, slot)| rows.label(slot).meaning == Some(meaning));
        let on_own_line = self.slots().filter(|(_, slot)| slot.kind == self.kind);
        2 * (signs.into_iter().filter(|&sign| sign).count() + labelled.count()) + on_own_line.count()
    }
}

impl KindSample {
    fn best(&self, rows: &LogRows, question: &Question, part: Part) -> Option<WeighedFormat> {
        let formats = self.formats(rows, part);
        let best_with = |slips: &[Option<Slip>]| {
            let slipped =
                formats.iter().flat_map(|&format| slips.iter().map(move |&slip| Format { slip, ..format }));
            let candidates = slipped.map(|format| self.weigh(format, rows, question));
            candidates
                .filter(|candidate| {
                    candidate.is_proven() || candidate.has_form_of_log && candidate.format.slip.is_none()
                })
                .max_by_key(WeighedFormat::rank)
        };
        let plain = best_with(&[None]);
        if plain.as_ref().is_some_and(WeighedFormat::is_beyond_doubt) {
            return plain;
        }
        [best_with(&SLIPS.map(Some)), plain].into_iter().flatten().max_by_key(WeighedFormat::rank)
    }

    /// Every way to pick from the numbers at hand that their words and their ranges allow.
    fn formats(&self, rows: &LogRows, part: Part) -> Vec<Format> {
        let slots: Vec<Slot> = self.snapshots[1].iter().map(|&(slot, _)| slot).collect();
        let is_in_range = |slot: &Slot| {
            let values = self.snapshots.iter().filter_map(|snapshot| value_in(snapshot, *slot));
            2 * values.filter(|value| (0..=LAST + 1).contains(value)).count() >= self.snapshots.len()
        };
        let places: Vec<Slot> = slots.iter().copied().filter(is_in_range).collect();
        let sizes: Vec<SizeFrom> = match part {
            Part::One => vec![SizeFrom::Three],
            Part::Two => places.iter().copied().map(SizeFrom::Slot).chain([SizeFrom::Grid]).collect(),
        };
        let mut formats = Vec::new();
        for (&x, &y) in places.iter().flat_map(|x| places.iter().map(move |y| (x, y))) {
            for &size in &sizes {
                let totals = slots.iter().copied().map(Some).chain([None]);
                formats.extend(totals.map(|total| Format {
                    kind: slots[0].kind,
                    x,
                    y,
                    size,
                    total,
                    slip: None,
                }));
            }
        }
        formats.retain(|format| format.is_possible(&slots, rows));
        formats
    }

    fn weigh(&self, format: Format, rows: &LogRows, question: &Question) -> WeighedFormat {
        let mut entries: Vec<LogEntry> = Vec::new();
        for snapshot in &self.snapshots {
            let last = entries.last().copied();
            let entry = format.entry(
                |slot| value_in(snapshot, slot),
                last.map_or(0, |last| last.spot.size),
                question,
            );
            let entry = entry.map(|entry| LogEntry {
                spot: format.slip.map_or(entry.spot, |slip| slip.undo(entry.spot)),
                ..entry
            });
            entries.extend(entry.filter(|entry| {
                !entry.is_blank() && !last.is_some_and(|last| entry.repeats(last, question))
            }));
        }
        let rises = |value: &dyn Fn(&LogEntry) -> Option<i64>| {
            entries.len() >= 3
                && entries.iter().map(value).is_sorted_by(|one, next| one.is_some() && one < next)
        };
        // With no totals, a record is known only by being better than the one before.
        let are_records = entries.len() >= 5 && rises(&|entry| entry.true_total(question));
        let evidence: usize = entries.iter().map(|entry| evidence_of(*entry, are_records, question)).sum();
        let has_sizes = matches!(format.size, SizeFrom::Slot(_))
            && entries.iter().all(|entry| (1..=LAST).contains(&entry.spot.size));
        let counts_sizes = has_sizes && rises(&|entry| Some(entry.spot.size));
        let has_true_total =
            entries.iter().any(|entry| entry.spot.size > 1 && has_own_total(*entry, question));
        // A size that is not there, a slip and a total that is never true are each one more way to fit by chance.
        let doubts =
            [format.size == SizeFrom::Grid, format.slip.is_some(), format.total.is_some() && !has_true_total];
        WeighedFormat {
            format,
            evidence: doubts
                .into_iter()
                .filter(|&is_so| is_so)
                .fold(evidence, |evidence, _| evidence * 3 / 4),
            entries: entries.len(),
            has_form_of_log: format.has_pair()
                && (counts_sizes || has_sizes && rises(&|entry| entry.total))
                && !goes_by_position(&entries),
            likelihood: format.likelihood(rows) + usize::from(counts_sizes),
        }
    }
}

impl WeighedFormat {
    fn is_proven(&self) -> bool {
        self.entries >= 2 && self.evidence >= self.entries + 3
    }

    fn is_beyond_doubt(&self) -> bool {
        self.is_proven() && self.format.slip.is_none() && self.evidence >= 3 * self.entries
    }

    fn rank(&self) -> impl Ord + use<> {
        // A little evidence comes by chance, and must not outweigh the form.
        let evidence = if self.is_proven() { self.evidence } else { self.evidence / (2 * TRUE) };
        (self.is_proven(), evidence, self.likelihood)
    }
}

fn evidence_of(entry: LogEntry, are_records: bool, question: &Question) -> usize {
    let is_best = LogEntry { total: None, ..entry }.is_best_of_size(question);
    let is_total = has_own_total(entry, question);
    match (is_best, is_total) {
        // A tenth of all cells have any one power.
        _ if entry.spot.size == 1 => usize::from(is_best) + usize::from(is_total),
        (true, true) => TRUE + 2,
        (true, false) | (false, true) => TRUE,
        (false, false) if are_records && entry.total.is_none() => TRUE / 2,
        (false, false) => 0,
    }
}

/// A program that never takes 5 from each cell has the true total in disguise.
fn has_own_total(entry: LogEntry, question: &Question) -> bool {
    let both = entry.total.zip(entry.true_total(question));
    both.is_some_and(|(given, total)| given == total || given == total + 5 * entry.spot.size.pow(2))
}

fn value_in(snapshot: &Snapshot, slot: Slot) -> Option<i64> {
    snapshot.iter().find(|(other, _)| *other == slot).map(|&(_, value)| value)
}

/// The place of one number in the lines of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub kind: usize,
    pub index: usize,
}

/// What the first line of a kind says about one of its numbers.
pub struct SlotLabel {
    pub meaning: Option<Meaning>,
    /// What stands between it and the number before.
    pub separator: String,
}

struct Kind {
    labels: Vec<SlotLabel>,
    latest: Vec<i64>,
}

/// The lines of a log as rows of numbers. Lines with the same words before their numbers are of one kind.
/// It stands on one line at a time, and has the latest numbers of each kind.
#[derive(Default)]
pub struct LogRows {
    /// Lines are counted from 1.
    pub line: usize,
    /// Whether the text ends in a digit of this line, as a log does that is still being written.
    pub may_be_cut: bool,
    ids: HashMap<String, usize>,
    kinds: Vec<Kind>,
    /// The kinds of the last few lines, with this line's first.
    recent: Vec<usize>,
}

impl LogRows {
    /// Calls `visit` on each line that has numbers.
    pub fn read(text: &str, progress: &Progress, mut visit: impl FnMut(&Self)) -> Self {
        let mut rows = Self::default();
        for line in Bookmark::TOP.lines(text).filter(|line| line.text.len() <= MAX_LINE_BYTES) {
            progress.report(line.offset, text.len());
            if rows.take_in(&ansi::stripped(line.text)) {
                rows.line = line.number;
                rows.may_be_cut = line.offset + line.text.len() == text.len()
                    && line.text.ends_with(|last: char| last.is_ascii_digit());
                visit(&rows);
            }
        }
        rows
    }

    pub fn kind(&self) -> usize {
        self.recent[0]
    }

    pub fn value(&self, slot: Slot) -> Option<i64> {
        self.kinds.get(slot.kind).map(|kind| kind.latest[slot.index])
    }

    pub fn label(&self, slot: Slot) -> &SlotLabel {
        &self.kinds[slot.kind].labels[slot.index]
    }

    /// The slots of this line, and then of the lines just before it.
    pub fn slots_at_hand(&self) -> impl Iterator<Item = Slot> {
        let slots_of =
            |&kind: &usize| (0..self.kinds[kind].labels.len()).map(move |index| Slot { kind, index });
        self.recent.iter().flat_map(slots_of).take(MAX_NUMBERS)
    }

    /// Returns whether the line is a row.
    fn take_in(&mut self, line: &str) -> bool {
        let mut key = String::new();
        let mut kept = Vec::new();
        let mut follows_aside = false;
        for number in numbers(line) {
            // A word after a timing may be its unit, which changes from line to line.
            let label = if follows_aside { "" } else { number.label() };
            follows_aside = is_aside(&number);
            if !follows_aside {
                key.extend([label, " "]);
                kept.push(number);
            }
        }
        if !(1..=MAX_NUMBERS).contains(&kept.len()) {
            return false;
        }
        let Some(id) = self.id_of(key, &kept) else { return false };
        for (value, number) in self.kinds[id].latest.iter_mut().zip(&kept) {
            *value = number.whole().filter(|&whole| i32::try_from(whole).is_ok()).unwrap_or(FRACTION);
        }
        self.recent.retain(|&kind| kind != id);
        self.recent.insert(0, id);
        self.recent.truncate(MAX_LINES);
        true
    }

    fn id_of(&mut self, key: String, found: &[Number<'_>]) -> Option<usize> {
        if self.kinds.len() == MAX_KNOWN_KINDS {
            return self.ids.get(&key).copied();
        }
        let label =
            |number| SlotLabel { meaning: meaning_of(number), separator: number.before.trim().to_owned() };
        Some(*self.ids.entry(key).or_insert_with(|| {
            self.kinds.push(Kind { labels: found.iter().map(label).collect(), latest: vec![0; found.len()] });
            self.kinds.len() - 1
        }))
    }
}
