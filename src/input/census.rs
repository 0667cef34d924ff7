//! What a row holds, and its tiles, at the speed that a huge map needs.

use super::glyph::Glyph;
use super::narrow::{narrow, narrowed, widened};
use crate::solver::pipes::{Tile, TileBits};

/// A line that starts with so many characters and no tile is no row.
const ENOUGH: usize = 64;
/// Set beside the bits of the eight kinds of tile.
const BLANK: u16 = 1 << 8;
const FOREIGN: u16 = 1 << 9;

/// By narrow byte.
struct Tables {
    flags: [u16; 256],
    tiles: [TileBits; 256],
}

static TABLES: Tables = {
    let (mut tables, mut byte) = (Tables { flags: [0; 256], tiles: [TileBits::of(Tile::Ground); 256] }, 0);
    while byte < 256 {
        match Glyph::of(widened(byte as u8)) {
            Some(Glyph::Tile(tile)) => {
                (tables.flags[byte], tables.tiles[byte]) = (1 << tile as u8, TileBits::of(tile));
            }
            Some(Glyph::Blank) => tables.flags[byte] = BLANK,
            Some(Glyph::Inside) => {}
            None => tables.flags[byte] = FOREIGN,
        }
        byte += 1;
    }
    tables
};

/// Fills `tiles` from every `step`th character of a clean row.
pub fn translate(row: &str, step: usize, tiles: &mut [TileBits]) {
    let row = narrowed(row);
    let count = row.len().div_ceil(step).min(tiles.len());
    for (x, tile) in tiles[..count].iter_mut().enumerate() {
        *tile = TABLES.tiles[usize::from(row[x * step])];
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

    /// Most rows are tiles and nothing else, and need no counting.
    fn of_narrow(row: &[u8]) -> Self {
        let flags_of = |byte: u8| TABLES.flags[usize::from(byte)];
        let flags = row.iter().fold(0, |flags, &byte| flags | flags_of(byte));
        let mut census = Self { kinds: flags as u8, unspaced: row.len() / 2, ..Self::default() };
        if flags & FOREIGN != 0 {
            census.foreign = row.iter().filter(|&&byte| flags_of(byte) == FOREIGN).count();
        }
        if flags & BLANK != 0 {
            let [even, odd] = blanks_by_parity(row);
            (census.blanks, census.unspaced) = (even + odd, census.unspaced - odd);
        }
        census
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

/// At even offsets and at odd ones. A comparison of bytes runs many at a time, which a table does not.
fn blanks_by_parity(row: &[u8]) -> [usize; 2] {
    const LANES: usize = 16;
    let is_blank = |byte: u8| (byte == b' ') | (b'\t'..=b'\r').contains(&byte);
    let mut counts = [0; 2];
    for stretch in row.chunks(LANES * usize::from(u8::MAX)) {
        let ((blocks, rest), mut by_lane) = (stretch.as_chunks::<LANES>(), [0; LANES]);
        let mut add = |block: &[u8]| {
            by_lane.iter_mut().zip(block).for_each(|(count, &byte)| *count += u8::from(is_blank(byte)));
        };
        for block in blocks {
            add(block);
        }
        add(rest);
        by_lane.into_iter().enumerate().for_each(|(lane, count)| counts[lane % 2] += usize::from(count));
    }
    counts
}
