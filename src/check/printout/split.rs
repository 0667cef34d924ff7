//! The ways of cutting a line into cells.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::sheet::Symbol;
use crate::input::map::glyph::Glyph;
use crate::solver::Size;
use crate::text::ansi::{self, Style};
use crate::text::filled_lines;

/// These part the words of a line, and are never in one.
const PUNCTUATION: &str = " ,;[](){}'\"";
/// A row's number starts within this many characters.
const MAX_NUMBER_INDENT: usize = 16;
/// A table's separator is looked for on this many of the long lines.
const SAMPLED_LINES: usize = 5;
/// Each separator costs a search, and a real table has one or two.
const MAX_SEPARATORS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    Characters,
    /// A number at the start is left out, since its width may differ from line to line.
    AfterNumber,
    /// The line is cut at blanks and commas, for cells of uneven width.
    Words,
    /// The line is cut at each separator, so a cell may be empty.
    Table {
        separator: char,
        /// Whether a cell can hold the separator itself, as in `3|||4`. Otherwise that is two empty cells.
        is_also_tile: bool,
    },
}

impl Split {
    /// The cuts that could show a block of `cells` in this text, the plainest first.
    pub fn all_for(text: &str, cells: Size) -> impl Iterator<Item = Self> {
        let tables = separators(text, cells.width).into_iter().flat_map(|separator| {
            let table = |is_also_tile| Self::Table { separator, is_also_tile };
            let may_be_tile = Glyph::of(separator).is_some_and(|glyph| glyph != Glyph::Blank);
            may_be_tile.then(|| table(true)).into_iter().chain([table(false)])
        });
        let splits = [Self::Characters, Self::AfterNumber, Self::Words].into_iter().chain(tables);
        splits.filter(move |split| split.suits(text, cells))
    }

    pub fn makes_words(self) -> bool {
        matches!(self, Self::Words | Self::Table { .. })
    }

    pub fn cuts_at(self, character: char) -> bool {
        matches!(self, Self::Table { separator, .. } if separator == character)
    }

    /// Turns a symbol for each character into one for each cell.
    pub fn apply(self, row: &mut Vec<Symbol>) {
        let is_digit = |symbol: &Symbol| symbol.character.is_ascii_digit();
        match self {
            Self::Characters => {}
            Self::AfterNumber => {
                let first = row.iter().take(MAX_NUMBER_INDENT).position(is_digit).unwrap_or(0);
                row.drain(..first + row[first..].iter().take_while(|symbol| is_digit(symbol)).count());
            }
            Self::Words => *row = words(row).collect(),
            Self::Table { separator, is_also_tile } => *row = table_cells(row, separator, is_also_tile),
        }
    }

    /// Whether enough lines could show a row in this cut that plain characters do not.
    fn suits(self, text: &str, cells: Size) -> bool {
        let has_row = |line: &str| match self {
            Self::Characters => true,
            Self::AfterNumber => {
                let is_digit = |byte: u8| byte.is_ascii_digit() && byte != b'7';
                line.len() > cells.width && line.bytes().take(MAX_NUMBER_INDENT).any(is_digit)
            }
            Self::Words => line
                .split([' ', '\t', ',', ';'])
                .filter(|word| !word.is_empty())
                .nth(cells.width - 1)
                .is_some(),
            Self::Table { separator, .. } => line.split(separator).nth(cells.width - 1).is_some(),
        };
        self == Self::Characters
            || filled_lines(text).filter(|line| has_row(line.text)).nth(cells.height - 1).is_some()
    }
}

/// The signs of which a line has enough to part `width` cells, the commonest first.
fn separators(text: &str, width: usize) -> Vec<char> {
    let long_lines = || filled_lines(text).filter(|line| line.text.len() >= width);
    // An odd step does not land on the rules alone, where those stand between all rows.
    let step = (long_lines().count() / SAMPLED_LINES) | 1;
    let mut totals = BTreeMap::<char, usize>::new();
    for line in long_lines().skip(step / 2).step_by(step) {
        let shown = ansi::stripped(line.text);
        let mut counts = BTreeMap::<char, usize>::new();
        // A separator stands after a cell, whereas a run of one sign is a rule or a fill.
        for (before, sign) in shown.chars().zip(shown.chars().skip(1)) {
            if sign != ' ' && !sign.is_alphanumeric() && before != sign {
                *counts.entry(sign).or_default() += 1;
            }
        }
        for (sign, count) in counts.into_iter().filter(|&(_, count)| 2 * count >= width) {
            *totals.entry(sign).or_default() += count;
        }
    }
    let mut separators: Vec<char> = totals.keys().copied().collect();
    separators.sort_by_key(|sign| Reverse(totals[sign]));
    separators.truncate(MAX_SEPARATORS);
    separators
}

fn table_cells(row: &[Symbol], separator: char, is_also_tile: bool) -> Vec<Symbol> {
    let mut cells = Vec::new();
    let mut is_after_empty = false;
    for cell in row.split(|symbol| symbol.character == separator) {
        // The first cell may have the row's number before it.
        let word = words(cell).last();
        if is_also_tile && is_after_empty && word.is_none() {
            cells.pop();
            cells.push(Symbol::new(separator, Style::default()));
            is_after_empty = false;
        } else {
            is_after_empty = word.is_none();
            cells.push(word.unwrap_or_else(|| blank_like(cell)));
        }
    }
    cells
}

/// A blank in the colour of the cell's own blanks.
fn blank_like(cell: &[Symbol]) -> Symbol {
    let blank = cell.iter().find(|symbol| symbol.character == ' ');
    blank.copied().unwrap_or_else(|| Symbol::new(' ', Style::default()))
}

fn words(row: &[Symbol]) -> impl Iterator<Item = Symbol> {
    let words = row.split(|symbol| PUNCTUATION.contains(symbol.character));
    words.filter_map(<[Symbol]>::split_first).map(|(&first, rest)| {
        let mut word = first;
        for next in rest {
            if word.rest.try_push(next.character).is_err() {
                break;
            }
        }
        word
    })
}
