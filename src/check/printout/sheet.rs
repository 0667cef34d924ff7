//! Text as rows of symbols.

use std::collections::HashMap;
use std::fmt;

use crate::input::ansi::{self, Style};
use crate::input::text::Bookmark;
use crate::solver::Progress;
use crate::wording::escaped;

/// Stands for every number of two digits or more, such as a distance.
const WORD: char = '…';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    pub character: char,
    pub style: Style,
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.character {
            ' ' => write!(f, "a blank{}", self.style),
            WORD => write!(f, "a longer number{}", self.style),
            character => write!(f, "“{}”{}", escaped(character.encode_utf8(&mut [0; 4])), self.style),
        }
    }
}

/// A symbol's place among a sheet's. The plain blank, which is also what lies beyond the text, is 0.
pub type SymbolId = u16;

/// How a line is cut into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    Characters,
    /// Without a number at the start, whose width may differ from line to line.
    AfterNumber,
    /// At blanks and commas, for cells of uneven width.
    Words,
}

pub struct Sheet {
    pub split: Split,
    pub symbols: Vec<Symbol>,
    cells: Vec<SymbolId>,
    /// Where each line starts among the cells, and then where the last one ends.
    starts: Vec<u32>,
}

impl Sheet {
    pub fn new(text: &str, split: Split, progress: &Progress) -> Self {
        let blank = Symbol { character: ' ', style: Style::default() };
        let mut sheet = Self { split, symbols: vec![blank], cells: Vec::new(), starts: vec![0] };
        let mut ids = HashMap::from([(blank, 0)]);
        // Hashing every cell would take most of the time, and a picture has few symbols.
        let mut recent = [(blank, 0); 64];
        let (mut style, mut row) = (Style::default(), Vec::new());
        for line in Bookmark::TOP.lines(text) {
            progress.report(line.offset, text.len());
            row.clear();
            ansi::read(line.text, &mut style, |character, style| match character {
                // What only modifies an emoji takes no cell.
                '\u{FE0E}' | '\u{FE0F}' | '\u{200D}' | '\u{FEFF}' => {}
                _ if character.is_whitespace() => {
                    row.push(Symbol { character: ' ', style: style.on_blank() });
                }
                _ => row.push(Symbol { character, style }),
            });
            split.apply(&mut row);
            for &symbol in &row {
                let slot = &mut recent[symbol.character as usize % 64];
                if slot.0 != symbol {
                    let next = SymbolId::try_from(sheet.symbols.len()).ok();
                    let id = match next {
                        Some(next) => *ids.entry(symbol).or_insert(next),
                        None => ids.get(&symbol).copied().unwrap_or(0),
                    };
                    if Some(id) == next {
                        sheet.symbols.push(symbol);
                    }
                    *slot = (symbol, id);
                }
                sheet.cells.push(slot.1);
            }
            sheet.starts.push(sheet.cells.len() as u32);
        }
        sheet
    }

    pub fn line_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Empty beyond the text.
    #[inline]
    pub fn line(&self, index: isize) -> &[SymbolId] {
        match self.starts.get(index as usize..).and_then(<[u32]>::first_chunk) {
            Some(&[start, end]) => &self.cells[start as usize..end as usize],
            None => &[],
        }
    }
}

impl Split {
    /// Whether this cut could show `lines` rows of `width` cells that plain characters do not.
    pub fn suits(self, text: &str, lines: usize, width: usize) -> bool {
        let count = |suits: &dyn Fn(&str) -> bool| {
            Bookmark::TOP.lines(text).filter(|line| suits(line.text)).take(lines).count() == lines
        };
        match self {
            Self::Characters => true,
            Self::AfterNumber => count(&|line| {
                line.len() > width && line.bytes().take(16).any(|byte| byte.is_ascii_digit() && byte != b'7')
            }),
            Self::Words => count(&|line| {
                line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).take(width).count() == width
            }),
        }
    }

    fn apply(self, row: &mut Vec<Symbol>) {
        let is_digit = |symbol: &Symbol| symbol.character.is_ascii_digit();
        match self {
            Self::Characters => {}
            Self::AfterNumber => {
                let first = row.iter().take(16).position(is_digit).unwrap_or(0);
                row.drain(..first + row[first..].iter().take_while(|symbol| is_digit(symbol)).count());
            }
            Self::Words => {
                let words = row
                    .split(|symbol| " ,;[](){}'\"".contains(symbol.character))
                    .filter(|word| !word.is_empty());
                let symbol_of = |word: &[Symbol]| match word {
                    [only] => *only,
                    // Codes such as -1, True and 1.0 are told apart by how they start.
                    [first, ..] if !word.iter().all(is_digit) => *first,
                    _ => Symbol { character: WORD, ..word[0] },
                };
                *row = words.map(symbol_of).collect();
            }
        }
    }
}
