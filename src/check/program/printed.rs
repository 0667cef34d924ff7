//! The numbers in a program's output, each with an address that holds from run to run.
//!
//! An address is the wording around a number, with all numbers left out, and which of the numbers so
//! worded it is, counted from either end. Debug print of any length therefore does not move it.

use std::collections::HashMap;

use super::response::Transcript;
use crate::check::pipes::HalfInteger;
use crate::input::ansi;
use crate::input::numbers::{Number, numbers, spelled_part};
use crate::solver::Part;

/// Of the numbers that are worded alike, only so many from each end have an address.
const REACH: usize = 4;
/// In bytes, of the wording before a number.
const CONTEXT: usize = 48;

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
    pub label: Option<Part>,
    /// Among all the numbers of the output.
    pub order: usize,
    line: usize,
}

pub struct PrintedNumbers {
    lines: Vec<String>,
    by_wording: HashMap<String, Vec<PrintedNumber>>,
}

impl PrintedNumbers {
    pub fn new(transcript: &Transcript) -> Self {
        let printed = transcript.errors.lines().chain(transcript.output.lines());
        let lines: Vec<String> = printed.flat_map(|line| line.split('\r')).map(ansi::stripped).collect();
        let (mut by_wording, mut order, mut heading) =
            (HashMap::<String, Vec<PrintedNumber>>::new(), 0, None);
        for (line, text) in
            lines.iter().enumerate().filter(|(_, text)| !text.trim().is_empty() && !is_row_of_map(text))
        {
            let (found, mut before, mut label) = (numbers(text), String::new(), heading.take());
            let mut has_value = false;
            for (index, number) in found.iter().enumerate() {
                // A unit of time changes with the time.
                let is_after_time = index > 0 && found[index - 1].is_timing();
                let words = if is_after_time {
                    number.before.trim_start().trim_start_matches(char::is_alphabetic)
                } else {
                    number.before
                };
                before.extend(words.chars().filter(|letter| !letter.is_whitespace()));
                label = spelled_part(number.before).map(|(part, _)| part).or(label);
                if let Some(part) = number.named_part() {
                    label = Some(part);
                } else if let Some(halves) = number.halves().filter(|_| !number.is_timing()) {
                    let entry = PrintedNumber {
                        value: HalfInteger::half_of(halves),
                        grouped: grouped(&found[index..]),
                        label,
                        order,
                        line,
                    };
                    by_wording.entry(wording(&before, number)).or_default().push(entry);
                    (order, has_value) = (order + 1, true);
                }
                before.push('#');
            }
            heading = spelled_part(text).map(|(part, _)| part).or(label).filter(|_| !has_value);
        }
        Self { lines, by_wording }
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
