//! The lines of a log as rows of numbers. Lines with the same words before their numbers are of one kind.

use std::collections::HashMap;

use crate::check::answer::{Meaning, is_aside, meaning_of};
use crate::input::ansi;
use crate::input::numbers::{Number, numbers};
use crate::input::text::Bookmark;
use crate::solver::Progress;

/// A line with more numbers, or more bytes, is a table or a picture.
const MAX_NUMBERS: usize = 8;
const MAX_LINE_BYTES: usize = 1000;
/// Further kinds are passed over, so that prose costs no memory.
const MAX_KINDS: usize = 4096;
/// A square may be spread over this many lines, as when its size heads it.
const MAX_LINES: usize = 4;
/// What stands for a number that is not whole. No square or total is anywhere near it.
const FRACTION: i64 = i32::MIN as i64;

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
        if self.kinds.len() == MAX_KINDS {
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
