//! From text to rows of numbers, grouped by shape, in constant memory.
//!
//! Reading a line's words is slow. So a line is only split into its runs of digits and the *skeleton* around
//! them, and the words are read once for each skeleton.

use std::collections::{HashMap, VecDeque};

use super::facts::Facts;
use super::log::Log;
use super::shape::{Clauses, Field, MAX_NUMBERS, Meaning, Shape, Source, UNKNOWN};
use crate::text::Bookmark;

/// Of a longer line, only the end is read.
const MAX_LINE_BYTES: usize = 1000;
/// Prose has a new shape on each line, and must not fill the memory.
const MAX_GROUPS: usize = 256;
const MAX_LAYOUTS: usize = 1024;
/// A group keeps this many rows, which are enough to tell a log by.
const RECENT_ROWS: usize = 48;
/// Past this many rows, a group that is no log is looked at only once in as many again.
const ROWS_OF_A_START: usize = 100 * RECENT_ROWS;
/// The first group has the squares that are printed a number to a line, such as `x: 90` over `y: 269`.
const SPREAD: usize = 0;

/// The numbers of one line, by the fields of its shape.
#[derive(Clone, Copy)]
pub struct Row {
    /// Lines are counted from 1.
    pub line: usize,
    pub values: [i64; MAX_NUMBERS],
    /// The first number of the latest short line of another shape, which may be the size that is being tried.
    pub above: i64,
    pub ending: Ending,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Whole,
    /// The output stops before the line's end.
    Open,
    /// The output stops after a separator, or where an earlier line like this one went on.
    Cut,
}

/// The lines of one shape.
#[derive(Clone)]
pub struct Group {
    pub shape: Shape,
    pub count: usize,
    pub first: Option<Row>,
    pub recent: VecDeque<Row>,
    /// It is set once the rows have proved to be a log, and then gets every row.
    pub log: Option<Log>,
}

impl Group {
    fn new(shape: Shape) -> Self {
        Self { shape, count: 0, first: None, recent: VecDeque::new(), log: None }
    }

    fn take(&mut self, row: Row, facts: &Facts) {
        if self.recent.len() == RECENT_ROWS {
            self.recent.pop_front();
        }
        self.recent.push_back(row);
        self.first.get_or_insert(row);
        self.count += 1;
        let interval = if self.count < ROWS_OF_A_START { RECENT_ROWS } else { ROWS_OF_A_START };
        if let Some(log) = &mut self.log {
            log.take(&row, facts);
        } else if self.shape.fields.len() > 1 && self.count.is_multiple_of(interval) {
            self.log = Log::learn(self, facts);
        }
    }
}

/// How the lines with one skeleton become rows.
#[derive(Clone)]
struct Layout {
    skeleton: Vec<u8>,
    /// `Part 1` and `Part 2` have one skeleton, so this run of digits must have this value too.
    part_run: Option<(usize, i64)>,
    /// Each clause's group, and where its numbers stand.
    clauses: Vec<(usize, Vec<Source>)>,
}

#[derive(Clone)]
pub struct Lines {
    pub groups: Vec<Group>,
    /// How many lines are not blank, and the first of those.
    pub filled: usize,
    pub first_line: String,
    /// The last line that has a row.
    pub last_row_line: usize,
    count: usize,
    /// The text after the last line end.
    rest: String,
    layouts: Vec<Layout>,
    layout_by_key: HashMap<u64, usize>,
    /// The last line's key and layout, which the next line most often has too.
    last_layout: Option<(u64, usize)>,
    runs: Vec<i64>,
    /// The latest short row's group and first number.
    above: (usize, i64),
    /// The square that is being printed a number to a line.
    spread: Option<Row>,
    /// How often the shape of its latest line has come.
    spread_count: usize,
}

impl Lines {
    pub fn new() -> Self {
        let field = |meaning| Field { meaning: Some(meaning), before: "=".to_owned(), ..Field::default() };
        let fields = [Meaning::X, Meaning::Y, Meaning::Size, Meaning::Total].map(field).into();
        Self {
            groups: vec![Group::new(Shape { fields, ..Shape::default() })],
            filled: 0,
            first_line: String::new(),
            last_row_line: 0,
            count: 0,
            rest: String::new(),
            layouts: Vec::new(),
            layout_by_key: HashMap::new(),
            last_layout: None,
            runs: Vec::new(),
            above: (SPREAD, UNKNOWN),
            spread: None,
            spread_count: 0,
        }
    }

    pub fn push(&mut self, piece: &str, facts: &Facts) {
        let text = std::mem::take(&mut self.rest) + piece;
        // A carriage return at the very end may be half of a line end.
        let whole = text.trim_end_matches('\r').rfind(['\n', '\r']).map_or(0, |end| end + 1);
        for line in Bookmark::TOP.lines(&text[..whole]) {
            self.take(line.text, Ending::Whole, facts);
        }
        end_of(&text[whole..]).clone_into(&mut self.rest);
    }

    /// Takes in what is left after the last line end.
    pub fn finish(&mut self, facts: &Facts) {
        let rest = std::mem::take(&mut self.rest);
        let start = skeleton(rest.trim_end_matches(['.', '-', ' ']));
        let went_on =
            |layout: &Layout| layout.skeleton.starts_with(&start) && layout.skeleton != skeleton(&rest);
        let ending = if rest.ends_with('\r') {
            Ending::Whole
        } else if rest.ends_with([' ', '\t', ',', ':', '=', '(', '[']) || self.layouts.iter().any(went_on) {
            Ending::Cut
        } else {
            Ending::Open
        };
        self.take(rest.trim_end_matches('\r'), ending, facts);
        if let Some(spread) =
            self.spread.as_mut().filter(|spread| spread.values[Meaning::Size as usize] == UNKNOWN)
        {
            spread.ending = Ending::Cut;
        }
        self.end_spread(facts);
    }

    fn take(&mut self, line: &str, ending: Ending, facts: &Facts) {
        self.count += 1;
        let line = end_of(line);
        let key = split(line, &mut self.runs);
        if self.runs.is_empty() && line.trim().is_empty() {
            return;
        }
        self.filled += 1;
        if self.filled == 1 {
            line.trim().clone_into(&mut self.first_line);
        }
        if self.runs.is_empty() {
            return;
        }
        let mut layout = self.layout(key, line);
        if let Some((run, value)) = self.layouts[layout].part_run
            && self.runs[run] != value
        {
            layout = self.layout(mixed(key, self.runs[run] as u64), line);
        }
        for clause in 0..self.layouts[layout].clauses.len() {
            let (group, sources) = &self.layouts[layout].clauses[clause];
            let above = if self.above.0 == *group { UNKNOWN } else { self.above.1 };
            let mut row = Row { line: self.count, values: [UNKNOWN; MAX_NUMBERS], above, ending };
            for (value, source) in row.values.iter_mut().zip(sources) {
                *value = source.value(&self.runs);
            }
            self.take_row(*group, row, facts);
        }
    }

    fn take_row(&mut self, group: usize, row: Row, facts: &Facts) {
        self.groups[group].take(row, facts);
        self.last_row_line = row.line;
        let fields = &self.groups[group].shape.fields;
        // Two numbers that are not joined are a counter such as `5 of 300`.
        if fields.len() == 1 || fields.len() == 2 && !fields[1].is_joined() {
            self.above = (group, row.values[0]);
        }
        let [Field { meaning: Some(meaning), .. }] = fields[..] else { return self.end_spread(facts) };
        // The lines of a square come equally often, which tells them from a counter just before.
        let count = self.groups[group].count;
        let is_apart = meaning == Meaning::X
            && self.spread.as_ref().is_some_and(|spread| spread.values[1] == UNKNOWN)
            && count != self.spread_count;
        if is_apart || self.spread.as_ref().is_some_and(|spread| spread.values[meaning as usize] != UNKNOWN) {
            self.end_spread(facts);
        }
        self.spread_count = count;
        let spread = self.spread.get_or_insert(Row { values: [UNKNOWN; MAX_NUMBERS], above: UNKNOWN, ..row });
        spread.values[meaning as usize] = row.values[0];
        spread.line = row.line;
        spread.ending = if row.ending == Ending::Whole { Ending::Whole } else { Ending::Cut };
    }

    fn end_spread(&mut self, facts: &Facts) {
        if self.spread.is_some()
            && let Some(row) = self.spread.take()
            && !row.values[..2].contains(&UNKNOWN)
        {
            self.groups[SPREAD].take(row, facts);
        }
    }

    fn layout(&mut self, key: u64, line: &str) -> usize {
        let known = match self.last_layout {
            Some((last_key, layout)) if last_key == key => return layout,
            _ => self.layout_by_key.get(&key).copied(),
        };
        let layout = known.unwrap_or_else(|| self.add_layout(key, line));
        self.last_layout = Some((key, layout));
        layout
    }

    #[cold]
    fn add_layout(&mut self, key: u64, line: &str) -> usize {
        if self.groups.len() >= MAX_GROUPS {
            self.forget_prose();
        }
        if self.layouts.len() >= MAX_LAYOUTS {
            self.forget_layouts();
        }
        let Clauses { all, part_run } = Clauses::of(line);
        let clauses = all.into_iter().map(|(shape, sources)| (self.group_of(shape), sources)).collect();
        let part_run = part_run.map(|run| (run, self.runs[run]));
        self.layouts.push(Layout { skeleton: skeleton(line), part_run, clauses });
        self.layout_by_key.insert(key, self.layouts.len() - 1);
        self.layouts.len() - 1
    }

    fn group_of(&mut self, shape: Shape) -> usize {
        self.groups.iter().position(|group| group.shape == shape).unwrap_or_else(|| {
            self.groups.push(Group::new(shape));
            self.groups.len() - 1
        })
    }

    /// Keeps half of the groups: logs, labelled lines and long groups first, and then the latest.
    fn forget_prose(&mut self) {
        self.groups[SPREAD + 1..].sort_by_key(|group| {
            let last_line = group.recent.back().map(|row| row.line);
            std::cmp::Reverse((group.log.is_some(), group.shape.is_labelled, group.count, last_line))
        });
        self.groups.truncate(MAX_GROUPS / 2);
        self.above.0 = SPREAD;
        self.forget_layouts();
    }

    fn forget_layouts(&mut self) {
        self.layouts.clear();
        self.layout_by_key.clear();
        self.last_layout = None;
    }
}

fn end_of(line: &str) -> &str {
    &line[line.ceil_char_boundary(line.len().saturating_sub(MAX_LINE_BYTES))..]
}

/// Puts the values of the line's runs of digits in `runs`, and returns a hash of the rest.
fn split(line: &str, runs: &mut Vec<i64>) -> u64 {
    runs.clear();
    let mut key = 0;
    let mut bytes = line.as_bytes();
    while let [first, rest @ ..] = bytes {
        if !first.is_ascii_digit() {
            key = mixed(key, (*first).into());
            bytes = rest;
            continue;
        }
        let length = bytes.len();
        let mut value: i64 = 0;
        while let [digit @ b'0'..=b'9', rest @ ..] = bytes {
            value = value.wrapping_mul(10).wrapping_add((digit - b'0').into());
            bytes = rest;
        }
        runs.push(if length - bytes.len() > i64::MAX.ilog10() as usize { UNKNOWN } else { value });
        key = mixed(key, b'0'.into());
    }
    key
}

/// One step of the FNV-1a hash.
fn mixed(key: u64, value: u64) -> u64 {
    (key ^ value).wrapping_mul(0x100_0000_01b3)
}

/// The line with a 0 for each run of digits.
fn skeleton(line: &str) -> Vec<u8> {
    let mut bytes: Vec<u8> =
        line.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }).collect();
    bytes.dedup_by(|next, last| *next == b'0' && *last == b'0');
    bytes
}
