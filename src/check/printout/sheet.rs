//! Text as rows of symbols.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::hash::Hash;

use arrayvec::ArrayString;

use super::split::Split;
use crate::input::map::glyph::Glyph;
use crate::solver::Progress;
use crate::solver::pipes::Tile;
use crate::text::Bookmark;
use crate::text::ansi::{self, Style};
use crate::wording::escaped;

/// Stands for all the numbers that a table has once or twice each, such as distances.
const ANY_NUMBER: char = '…';
/// With more kinds of number or of colour than this, the rare ones are taken as one.
const MANY: usize = 16;
/// The ids beyond this are kept for the symbols that stand for others.
const MAX_OWN_IDS: usize = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    pub character: char,
    /// The rest of a word, as far as it fits.
    pub rest: ArrayString<7>,
    pub style: Style,
}

impl Symbol {
    pub(super) fn new(character: char, style: Style) -> Self {
        Self { character, rest: ArrayString::new(), style }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.character, self.rest)
    }

    /// What it would be in a map.
    pub fn glyph(&self) -> Option<Glyph> {
        if self.rest.is_empty() { Glyph::of(self.character) } else { None }
    }

    pub fn is_pipe(&self) -> bool {
        self.glyph().is_some_and(|glyph| glyph.tile() != Tile::Ground)
    }

    pub(super) fn is_number(&self) -> bool {
        self.character.is_ascii_digit() || self.character == ANY_NUMBER
    }

    fn is_long_number(&self) -> bool {
        self.character.is_ascii_digit() && !self.rest.is_empty()
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.character {
            ' ' => write!(f, "a blank{}", self.style),
            ANY_NUMBER => write!(f, "a longer number{}", self.style),
            _ => write!(f, "“{}”{}", escaped(&self.text()), self.style),
        }
    }
}

/// A symbol's place among a sheet's.
pub type SymbolId = u16;
/// The plain blank is also what lies beyond the text.
pub const BLANK: SymbolId = 0;

pub struct Sheet {
    pub split: Split,
    pub symbols: Vec<Symbol>,
    cells: Vec<SymbolId>,
    /// Where each line starts among the cells, and then where the last one ends.
    starts: Vec<u32>,
}

impl Sheet {
    pub fn new(text: &str, split: Split, progress: &Progress) -> Self {
        let blank = Symbol::new(' ', Style::default());
        let mut sheet = Self { split, symbols: vec![blank], cells: Vec::new(), starts: vec![0] };
        let mut ids = HashMap::from([(blank, 0)]);
        // Hashing every cell would take most of the time, and a picture has few symbols.
        let mut recent = [(blank, 0); 64];
        let mut style = Style::default();
        let mut row = Vec::new();
        for line in Bookmark::TOP.lines(text) {
            progress.report(line.offset, text.len());
            row.clear();
            ansi::read(line.text, &mut style, |character, style| match character {
                // What only modifies an emoji takes no cell.
                '\u{FE0E}' | '\u{FE0F}' | '\u{200D}' | '\u{FEFF}' => {}
                _ if character.is_whitespace() && !split.cuts_at(character) => {
                    row.push(Symbol::new(' ', style.on_blank()));
                }
                _ => row.push(Symbol::new(character, style)),
            });
            split.apply(&mut row);
            for &symbol in &row {
                let slot = &mut recent[symbol.character as usize % 64];
                if slot.0 != symbol {
                    let is_left_over = sheet.symbols.len() >= MAX_OWN_IDS && !ids.contains_key(&symbol);
                    let kept = if is_left_over { sheet.stand_in(symbol) } else { symbol };
                    *slot = (symbol, sheet.id_of(kept, &mut ids));
                }
                sheet.cells.push(slot.1);
            }
            sheet.starts.push(sheet.cells.len() as u32);
        }
        sheet.merge_rare_symbols(&mut ids);
        sheet
    }

    fn id_of(&mut self, symbol: Symbol, ids: &mut HashMap<Symbol, SymbolId>) -> SymbolId {
        let Ok(next) = SymbolId::try_from(self.symbols.len()) else {
            return ids.get(&symbol).copied().unwrap_or(0);
        };
        *ids.entry(symbol).or_insert_with(|| {
            self.symbols.push(symbol);
            next
        })
    }

    /// What a symbol is taken for when there is no room left to tell it from others.
    fn stand_in(&self, symbol: Symbol) -> Symbol {
        let character = if symbol.is_long_number() { ANY_NUMBER } else { symbol.character };
        Symbol::new(character, self.symbols[MAX_OWN_IDS - 1].style)
    }

    /// A loop that is drawn in distances, or in a gradient, is one mark and not thousands. A number or a colour
    /// that stands out by being common keeps its own.
    fn merge_rare_symbols(&mut self, ids: &mut HashMap<Symbol, SymbolId>) {
        if self.symbols.len() <= MANY {
            return;
        }
        let mut uses = vec![0; self.symbols.len()];
        for &id in &self.cells {
            uses[usize::from(id)] += 1;
        }
        let used = || self.symbols.iter().zip(uses.iter().copied());
        let rare_styles = rare(used().map(|(symbol, count)| (symbol.style, count)));
        let numbers = used().filter(|(symbol, _)| symbol.is_long_number());
        let rare_numbers = rare(numbers.map(|(symbol, count)| (symbol.text(), count)));
        let any_style =
            self.symbols.iter().map(|symbol| symbol.style).find(|style| rare_styles.contains(style));
        let mut merged = Vec::new();
        for mut symbol in self.symbols.clone() {
            if rare_numbers.contains(&symbol.text()) {
                symbol = Symbol::new(ANY_NUMBER, symbol.style);
            }
            if let Some(style) = any_style
                && symbol.style != Style::default()
                && rare_styles.contains(&symbol.style)
            {
                symbol.style = style;
            }
            merged.push(self.id_of(symbol, ids));
        }
        for id in &mut self.cells {
            *id = merged[usize::from(*id)];
        }
    }

    pub fn line_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// A line beyond the text is empty.
    #[inline]
    pub fn line(&self, index: isize) -> &[SymbolId] {
        match self.starts.get(index as usize..).and_then(<[u32]>::first_chunk) {
            Some(&[start, end]) => &self.cells[start as usize..end as usize],
            None => &[],
        }
    }
}

/// Where there are many kinds, those that are used no more than twice as often as is usual.
fn rare<Kind: Eq + Hash>(uses: impl Iterator<Item = (Kind, usize)>) -> HashSet<Kind> {
    let mut totals: HashMap<Kind, usize> = HashMap::new();
    for (kind, count) in uses {
        *totals.entry(kind).or_default() += count;
    }
    let mut counts: Vec<usize> = totals.values().copied().collect();
    counts.sort_unstable();
    let limit = if counts.len() > MANY { 2 * counts[counts.len() / 2] } else { 0 };
    totals.into_iter().filter(|&(_, count)| count <= limit).map(|(kind, _)| kind).collect()
}
