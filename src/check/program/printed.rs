//! The numbers in a program's output, each with an address that holds from run to run.
//!
//! An address is the wording around a number, with all numbers left out, and which of the numbers so
//! worded it is, counted from either end. Debug print of any length therefore does not move it.

use std::cell::LazyCell;
use std::collections::HashMap;

use super::response::Transcript;
use crate::check::pipes::HalfInteger;
use crate::input::ansi;
use crate::input::numbers::{Number, is_answer_word, is_any, is_example_word, numbers, spelled_part, words};
use crate::solver::Part;

/// Of the numbers that are worded alike, only so many from each end have an address.
const REACH: usize = 4;
/// In bytes, of the wording before a number.
const CONTEXT: usize = 48;
const AXES: [&str; 6] = ["x", "y", "row", "col", "column", "pos"];

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Address {
    pub place: Ordinal,
    pub wording: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Ordinal {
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
    /// Whether it is written as one of a pair, or with the name of an axis.
    pub is_like_coordinate: bool,
    /// Among all the numbers of the output.
    pub order: usize,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub part: Part,
    /// Whether the part's name leads straight to the number, as in `Part 2: 471`. In `Part 2 has 140
    /// rows` it does not.
    pub is_direct: bool,
}

impl Label {
    /// The label that holds after `text`.
    fn after(text: &str, earlier: Option<Self>) -> Option<Self> {
        let (label, rest) = match spelled_part(text) {
            Some((part, rest)) => (Self { part, is_direct: true }, rest),
            None => (earlier?, text),
        };
        let leads_on = words(rest).all(|word| is_answer_word(word) || is_any(word, &["is", "was", "the"]));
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
        let printed = transcript.errors.lines().chain(transcript.output.lines());
        let lines: Vec<String> = printed.flat_map(|line| line.split('\r')).map(ansi::stripped).collect();
        let mut printed = Self { lines: Vec::new(), by_wording: HashMap::new(), count: 0 };
        let mut heading = None;
        for (line, text) in lines.iter().enumerate() {
            if !text.trim().is_empty() && !is_row_of_map(text) {
                heading = printed.add_line(line, text, heading);
            }
        }
        Self { lines, ..printed }
    }

    /// Returns the label that this line hands on to the next, if it is only a heading.
    fn add_line(&mut self, line: usize, text: &str, mut label: Option<Label>) -> Option<Label> {
        let (found, count_before) = (numbers(text), self.count);
        let is_example = LazyCell::new(|| words(text).any(is_example_word));
        let unless_example = |label: Label| if *is_example { label.indirect() } else { label };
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
            if let Some(part) = number.named_part() {
                label = Some(Label { part, is_direct: true });
            } else if !number.is_timing()
                && !number.is_date
                && let Some(halves) = number.halves()
            {
                let entry = PrintedNumber {
                    value: HalfInteger::half_of(halves),
                    grouped: grouped(&found[index..]),
                    label: label.map(unless_example),
                    is_like_coordinate: is_like_coordinate(&found, index),
                    order: self.count,
                    line,
                };
                self.by_wording.entry(wording(&before, number)).or_default().push(entry);
                self.count += 1;
                label = label.map(Label::indirect);
            }
            before.push('#');
        }
        let rest = found.last().map_or(text, |last| last.after);
        if self.count == count_before { Label::after(rest, label).map(unless_example) } else { None }
    }

    /// Whether so many numbers are worded like this one that it is in a log.
    pub fn is_in_log(&self, address: &Address) -> bool {
        self.by_wording.get(&address.wording).is_some_and(|entries| entries.len() > 2 * REACH)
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

    pub fn entries(&self) -> impl Iterator<Item = PrintedNumber> {
        self.by_wording.values().flatten().copied()
    }

    pub fn line_of(&self, entry: PrintedNumber) -> &str {
        self.lines[entry.line].trim()
    }
}

/// The end of what stands before a number, and whether anything follows it.
fn wording(before: &str, number: &Number<'_>) -> String {
    let tail = &before[before.ceil_char_boundary(before.len().saturating_sub(CONTEXT))..];
    format!("{tail}{}", if number.after.trim().is_empty() { "#" } else { "#…" })
}

fn is_like_coordinate(found: &[Number<'_>], index: usize) -> bool {
    let is_value =
        |number: &Number<'_>| !number.is_timing() && !number.is_date && number.named_part().is_none();
    let are_paired = |pair: &[Number<'_>]| pair[1].before.trim() == "," && pair.iter().all(is_value);
    let around = &found[index.saturating_sub(1)..found.len().min(index + 2)];
    around.windows(2).any(are_paired) || is_any(found[index].label(), &AXES)
}

/// Its `7`s are pipes.
fn is_row_of_map(line: &str) -> bool {
    let is_pipe = |letter: char| "|LJF".contains(letter);
    line.contains(is_pipe) && line.chars().all(|letter| is_pipe(letter) || "7-.SIO*# ".contains(letter))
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
