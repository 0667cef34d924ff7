//! What a row holds, and its tiles, at the speed that a huge map needs.

use super::byte_set::ByteSet;
use super::glyph::Glyph;
use super::narrow::{narrow, narrowed, widened};
use crate::solver::pipes::{Tile, TileBits};

/// A line that starts with so many characters and no tile is no row.
const ENOUGH: usize = 64;

/// What each narrow byte stands for.
struct Meanings {
    /// By kind of tile.
    kinds: [ByteSet; Tile::ALL.len()],
    blank: ByteSet,
    foreign: ByteSet,
    tiles: [TileBits; 256],
}

static MEANINGS: Meanings = {
    let (mut kinds, mut blank, mut foreign) = ([ByteSet::EMPTY; _], ByteSet::EMPTY, ByteSet::EMPTY);
    let (mut tiles, mut index) = ([TileBits::of(Tile::Ground); 256], 0);
    while index < tiles.len() {
        let byte = index as u8;
        match Glyph::of(widened(byte)) {
            Some(Glyph::Tile(tile)) => {
                kinds[tile as usize] = kinds[tile as usize].and(&[byte]);
                tiles[index] = TileBits::of(tile);
            }
            Some(Glyph::Blank) => blank = blank.and(&[byte]),
            Some(Glyph::Inside) => {}
            None => foreign = foreign.and(&[byte]),
        }
        index += 1;
    }
    Meanings { kinds, blank, foreign, tiles }
};

/// Fills `tiles` from a clean row of narrow bytes.
pub fn translate<'a>(row: impl IntoIterator<Item = &'a u8>, tiles: &mut [TileBits]) {
    for (tile, &byte) in tiles.iter_mut().zip(row) {
        *tile = MEANINGS.tiles[usize::from(byte)];
    }
}

/// What some characters include. The default is that of none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    /// A bit for each kind of tile.
    kinds: u8,
    pub blanks: usize,
    pub foreign: usize,
    /// Characters at odd offsets that are not blank.
    pub unspaced: usize,
}

impl Census {
    pub fn of(row: &str) -> Self {
        if row.len() > 4 * ENOUGH {
            let mut characters = row.chars().map(narrow);
            let head = Self::of_narrow(&[(); ENOUGH].map(|()| characters.next().unwrap_or_default()));
            if head.kinds == 0 && 2 * head.foreign > ENOUGH {
                return head;
            }
        }
        Self::of_narrow(&narrowed(row))
    }

    fn of_narrow(row: &[u8]) -> Self {
        let blanks = MEANINGS.blank.count(row);
        Self {
            kinds: MEANINGS.kinds.iter().rfold(0, |kinds, kind| kinds << 1 | u8::from(kind.is_in(row))),
            blanks: blanks.all,
            foreign: MEANINGS.foreign.count(row).all,
            unspaced: row.len() / 2 - blanks.at_odd_offsets,
        }
    }

    pub fn has(self, tile: Tile) -> bool {
        self.kinds & 1 << tile as u8 != 0
    }

    pub fn has_pipes(self) -> bool {
        self.kinds & !(1 << Tile::Ground as u8) != 0
    }

    /// Only dashes or only sevens: more likely a rule or a number than tiles, and never part of a loop.
    pub fn is_doubtful(self) -> bool {
        [Tile::Horizontal, Tile::SouthWest].iter().any(|&tile| self.kinds == 1 << tile as u8)
    }

    pub fn absorb(&mut self, other: Self) {
        self.kinds |= other.kinds;
        self.blanks += other.blanks;
        self.foreign += other.foreign;
        self.unspaced += other.unspaced;
    }
}
