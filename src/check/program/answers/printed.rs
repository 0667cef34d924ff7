//! The numbers in a program's output, each with an address that holds from run to run.
//!
//! An address is the wording around a number, with all numbers left out, and which of the numbers so
//! worded it is, counted from either end. Debug print of any length therefore does not move it.

use std::collections::{HashMap, HashSet};

use crate::check::pipes::HalfInteger;
use crate::check::program::response::Transcript;
use crate::solver::Part;
use crate::solver::pipes::Solution;
use crate::text::ansi;
use crate::text::numbers::{Number, is_answer_word, is_any, is_example_word, numbers, spelled_part, words};

/// Of the numbers that are worded alike, only the first and the last few have an address. The rest are a log.
const REACH: usize = 4;
/// A number's wording is the text just before it, up to this many bytes.
const CONTEXT: usize = 48;
/// The bytes that are kept from each end of a long output. At most as many are kept from between them.
const KEPT: usize = 1 << 20;
const MAX_OFFERED: usize = 12;
const EXPECTING_WORDS: [&str; 5] = ["expected", "expect", "expecting", "should", "want"];
const AXES: [&str; 6] = ["x", "y", "row", "col", "column", "pos"];

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Address {
    place: Ordinal,
    pub wording: String,
}

impl Address {
    /// Whether the number has its line to itself, with no word on it.
    pub fn is_bare(&self) -> bool {
        self.wording == "#"
    }

    pub fn is_last_of_its_kind(&self) -> bool {
        self.place == Ordinal::FromEnd(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Ordinal {
    FromEnd(usize),
    FromStart(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrintedNumber {
    pub value: HalfInteger,
    /// Its value, if a comma after it parts thousands.
    pub grouped: Option<HalfInteger>,
    /// The part that its line, or else a heading just above, names.
    pub label: Option<Label>,
    pub lead: Lead,
    /// Whether its line says that it is about an example or a test.
    pub is_example: bool,
    /// Whether it is written as one of a pair, or with the name of an axis.
    pub is_like_coordinate: bool,
    /// This is its place among all the numbers of the output.
    pub order: usize,
    pub line: usize,
}

impl PrintedNumber {
    /// Its value as an answer. A comma parts thousands if that makes it the right one.
    pub fn reading(self, solution: &Solution, part: Part) -> HalfInteger {
        self.grouped.filter(|&grouped| grouped == solution.answer(part).into()).unwrap_or(self.value)
    }

    pub fn is_right(self, solution: &Solution, part: Part) -> bool {
        self.reading(solution, part) == solution.answer(part).into()
    }
}

/// What the words since the last number say of this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// As in `Result: 471`.
    Answer,
    /// As in `should be 471`.
    Expectation,
    /// As in `13750 / 2 = 6875`.
    Calculation,
    Other,
}

impl Lead {
    fn of(number: &Number<'_>) -> Self {
        if words(number.before).any(|word| is_any(word, &EXPECTING_WORDS)) {
            Self::Expectation
        } else if words(number.before).filter(|word| !is_filler(word)).last().is_some_and(is_answer_word) {
            Self::Answer
        } else if number.before.trim() == "="
            || ["->", "=>", "→"].iter().any(|arrow| number.before.contains(arrow))
        {
            Self::Calculation
        } else {
            Self::Other
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub part: Part,
    /// Whether the part's name leads straight to the number, as in `Part 2: 471`. In `Part 2 has 140
    /// rows` it does not.
    pub is_direct: bool,
    /// Whether the name stands on a line above.
    pub is_heading: bool,
}

impl Label {
    fn new(part: Part) -> Self {
        Self { part, is_direct: true, is_heading: false }
    }

    /// The label that holds after `text`.
    fn after(text: &str, earlier: Option<Self>) -> Option<Self> {
        let (label, rest) = match spelled_part(text) {
            Some((part, rest)) => (Self::new(part), rest),
            None => (earlier?, text),
        };
        let leads_on = words(rest).all(|word| is_answer_word(word) || is_filler(word));
        Some(Self { is_direct: label.is_direct && leads_on, ..label })
    }

    fn indirect(self) -> Self {
        Self { is_direct: false, ..self }
    }
}

pub struct PrintedNumbers {
    lines: Vec<String>,
    by_wording: HashMap<String, Vec<PrintedNumber>>,
    count: usize,
}

impl PrintedNumbers {
    pub fn new(transcript: &Transcript) -> Self {
        let mut printed = Self { lines: Vec::new(), by_wording: HashMap::new(), count: 0 };
        // A crash has the last word. Otherwise, standard error is for what comes before the answers.
        let mut streams = [&transcript.errors, &transcript.output];
        if !transcript.ending.is_empty() {
            streams.reverse();
        }
        for stream in streams {
            let mut heading = None;
            for text in stream.lines().flat_map(|line| line.split('\r')).map(ansi::stripped) {
                if !text.trim().is_empty() && !is_row_of_map(&text) {
                    heading = printed.add_line(printed.lines.len(), &text, heading);
                    printed.lines.push(text);
                }
            }
        }
        printed
    }

    /// Returns the label that this line hands on to the next, if it is only a heading.
    fn add_line(&mut self, line: usize, text: &str, mut label: Option<Label>) -> Option<Label> {
        let found = numbers(text);
        let count_before = self.count;
        // A word such as `example` is about the numbers after it, and at the end of a line about the last.
        let mut is_example = false;
        let mut before = String::new();
        for (index, number) in found.iter().enumerate() {
            // A unit of time changes with the time.
            let is_after_timing = index > 0 && found[index - 1].is_timing();
            let lead = if is_after_timing {
                number.before.trim_start().trim_start_matches(char::is_alphabetic)
            } else {
                number.before
            };
            before.extend(lead.chars().filter(|letter| !letter.is_whitespace()));
            label = Label::after(lead, label);
            is_example |= has_example_word(lead) || number.is_last && has_example_word(number.after);
            if let Some(part) = number.named_part() {
                label = Some(Label::new(part));
            } else if is_place_in_source(&found, index) {
                // A file that is called `part2.py` labels nothing.
                label = None;
            } else if !number.is_timing()
                && !number.is_date
                && let Some(halves) = number.halves()
            {
                let entry = PrintedNumber {
                    value: HalfInteger::half_of(halves),
                    grouped: grouped(&found[index..]),
                    label: if is_example { label.map(Label::indirect) } else { label },
                    lead: Lead::of(number),
                    is_example,
                    is_like_coordinate: is_like_coordinate(&found, index),
                    order: self.count,
                    line,
                };
                self.by_wording.entry(wording(&before, number)).or_default().push(entry);
                self.count += 1;
                label = label.map(Label::indirect);
            }
            // The lines of the two parts stay apart, though a run may print only one.
            before += if number.named_part().is_some() { number.digits } else { "#" };
        }
        let rest = found.last().map_or(text, |last| last.after);
        if self.count > count_before {
            return None;
        }
        let heading = Label { is_heading: true, ..Label::after(rest, label)? };
        Some(if has_example_word(text) { heading.indirect() } else { heading })
    }

    /// How many numbers are worded like this one.
    pub fn count_alike(&self, address: &Address) -> usize {
        self.by_wording.get(&address.wording).map_or(0, Vec::len)
    }

    pub fn is_in_log(&self, address: &Address) -> bool {
        self.count_alike(address) > 2 * REACH
    }

    /// Whether no other number is printed after this one.
    pub fn is_last(&self, entry: PrintedNumber) -> bool {
        entry.order + 1 == self.count
    }

    pub fn get(&self, address: &Address) -> Option<PrintedNumber> {
        let entries = self.by_wording.get(&address.wording)?;
        match address.place {
            Ordinal::FromEnd(back) => entries.iter().rev().nth(back).copied(),
            Ordinal::FromStart(on) => entries.get(on).copied(),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = Address> {
        self.by_wording.iter().flat_map(|(wording, entries)| {
            let places = (0..entries.len().min(REACH))
                .flat_map(|index| [Ordinal::FromEnd(index), Ordinal::FromStart(index)]);
            places.map(|place| Address { place, wording: wording.clone() })
        })
    }

    /// All of them, in the order in which they were printed.
    pub fn values(&self) -> Vec<HalfInteger> {
        let mut entries: Vec<&PrintedNumber> = self.by_wording.values().flatten().collect();
        entries.sort_unstable_by_key(|entry| entry.order);
        entries.into_iter().map(|entry| entry.value).collect()
    }

    /// The last few, each once, for the user to choose an answer from.
    pub fn last_values(&self) -> Vec<HalfInteger> {
        let mut distinct = Vec::new();
        for value in self.values().split_off(self.count.saturating_sub(MAX_OFFERED)) {
            distinct.retain(|&earlier| earlier != value);
            distinct.push(value);
        }
        distinct
    }

    pub fn line_of(&self, entry: PrintedNumber) -> &str {
        self.lines[entry.line].trim()
    }
}

/// Both ends of a long output. Of the lines between, which may hold part 1, it keeps the first of each wording.
pub fn abridged(text: &str) -> String {
    if text.len() <= 3 * KEPT {
        return text.to_owned();
    }
    let (head, rest) = text.split_at(text.floor_char_boundary(KEPT));
    let (middle, tail) = rest.split_at(rest.floor_char_boundary(rest.len() - KEPT));
    let mut kept = head.to_owned();
    let mut wordings = HashSet::new();
    for line in middle.split_inclusive('\n') {
        let wording: Vec<u8> = line.bytes().filter(u8::is_ascii_lowercase).take(CONTEXT).collect();
        let is_last = !line.ends_with('\n');
        if (wordings.insert((wording, line.trim().parse::<f64>().is_ok())) || is_last)
            && kept.len() + line.len() <= 2 * KEPT
        {
            kept += line;
        }
    }
    kept + tail
}

fn has_example_word(text: &str) -> bool {
    words(text).any(is_example_word)
}

fn is_filler(word: &str) -> bool {
    is_any(word, &["is", "was", "the"])
}

/// The end of what stands before a number, and whether anything follows it.
fn wording(before: &str, number: &Number<'_>) -> String {
    let tail = &before[before.ceil_char_boundary(before.len().saturating_sub(CONTEXT))..];
    format!("{tail}{}", if number.after.trim().is_empty() { "#" } else { "#…" })
}

/// Whether a number is the line or the column in `main.rs:12:5`.
fn is_place_in_source(found: &[Number<'_>], index: usize) -> bool {
    let is_column = index > 0 && found[index].before == ":" && found[index - 1].is_line_of_source();
    found[index].is_line_of_source() || is_column
}

fn is_like_coordinate(found: &[Number<'_>], index: usize) -> bool {
    let is_value =
        |number: &Number<'_>| !number.is_timing() && !number.is_date && number.named_part().is_none();
    let are_paired = |pair: &[Number<'_>]| pair[1].before.trim() == "," && pair.iter().all(is_value);
    let around = &found[index.saturating_sub(1)..found.len().min(index + 2)];
    around.windows(2).any(are_paired) || is_any(found[index].label(), &AXES)
}

/// A row of a picture has pipes and no words. Its `7`s are pipes too.
fn is_row_of_map(line: &str) -> bool {
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() && !"LJF7SIOXox".contains(letter);
    line.contains(['|', 'L', 'J', 'F']) && !line.contains(is_in_word)
}

fn grouped(from_here: &[Number<'_>]) -> Option<HalfInteger> {
    let [first, rest @ ..] = from_here else { return None };
    let (thousands, units) = match rest.first() {
        Some(next) if next.digits.len() == 3 && next.before.chars().count() == 1 => {
            (first.digits, next.digits)
        }
        _ => (first.digits, Some(first.fraction).filter(|digits| digits.len() == 3)?),
    };
    format!("{thousands}{units}").parse().ok().map(HalfInteger::whole)
}
