//! What the characters of a row stand for.

use crate::solver::pipes::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Tile(Tile),
    /// Ground that a printout marks as inside.
    Inside,
    /// Ground, indentation or spacing, as the whole block decides.
    Blank,
}

/// A map's tiles come in no order, so a lookup is several times as fast as a branch for each.
static ASCII: [Option<Glyph>; 128] = {
    let mut glyphs = [None; 128];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        glyphs[byte as usize] = Glyph::by_shape(byte as char);
        byte += 1;
    }
    glyphs
};

impl Glyph {
    #[inline]
    pub fn of(character: char) -> Option<Self> {
        ASCII.get(character as usize).copied().unwrap_or_else(|| Self::by_shape(character))
    }

    const fn by_shape(character: char) -> Option<Self> {
        Some(Self::Tile(match character {
            '|' | '│' | '┃' | '║' => Tile::Vertical,
            '-' | '─' | '━' | '═' => Tile::Horizontal,
            'L' | 'l' | '└' | '┗' | '╚' | '╰' => Tile::NorthEast,
            'J' | 'j' | '┘' | '┛' | '╝' | '╯' => Tile::NorthWest,
            '7' | '┐' | '┓' | '╗' | '╮' => Tile::SouthWest,
            'F' | 'f' | '┌' | '┏' | '╔' | '╭' => Tile::SouthEast,
            'S' | 's' => Tile::Start,
            '.' | '·' | 'O' | 'o' => Tile::Ground,
            'I' | 'i' => return Some(Self::Inside),
            _ if character.is_whitespace() => return Some(Self::Blank),
            _ => return None,
        }))
    }

    pub const fn tile(self) -> Tile {
        if let Self::Tile(tile) = self { tile } else { Tile::Ground }
    }
}

/// What some characters include. The default is that of none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    /// A bit for each kind of tile.
    kinds: u8,
    pub length: usize,
    pub blanks: usize,
    pub foreign: usize,
    /// The characters at odd offsets that are not blank.
    pub unspaced: usize,
}

impl Census {
    pub fn of(row: &str) -> Self {
        let mut census = Self { length: row.chars().count(), ..Self::default() };
        for (offset, character) in row.chars().enumerate() {
            match Glyph::of(character) {
                Some(Glyph::Tile(tile)) => census.kinds |= 1 << tile as u8,
                Some(Glyph::Inside) => {}
                Some(Glyph::Blank) => {
                    census.blanks += 1;
                    continue;
                }
                None => census.foreign += 1,
            }
            census.unspaced += offset % 2;
        }
        census
    }

    pub fn has(self, tile: Tile) -> bool {
        self.kinds & 1 << tile as u8 != 0
    }

    /// How many kinds of pipe there are, with `S` as one.
    pub fn pipe_kinds(self) -> u32 {
        (self.kinds & !(1 << Tile::Ground as u8)).count_ones()
    }

    /// Only dashes or only sevens: more likely a rule or a number than tiles, and never part of a loop.
    pub fn is_doubtful(self) -> bool {
        [Tile::Horizontal, Tile::SouthWest].iter().any(|&tile| self.kinds == 1 << tile as u8)
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            kinds: self.kinds | other.kinds,
            length: self.length + other.length,
            blanks: self.blanks + other.blanks,
            foreign: self.foreign + other.foreign,
            unspaced: self.unspaced + other.unspaced,
        }
    }
}
