//! What the characters of a row stand for.

use crate::solver::pipes::{Tile, TileBits};

/// The page of Unicode with the box-drawing characters.
const BOXES: u32 = 0x2500;
/// A line that starts with so many characters and no tile is no row.
const ENOUGH: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Tile(Tile),
    /// Ground that a render marks as inside.
    Inside,
    /// Ground, indentation or spacing, as the whole block decides.
    Blank,
}

impl Glyph {
    pub const fn of(character: char) -> Option<Self> {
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

/// A glyph as bits, which a loop can gather with no branch to mispredict.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Code {
    /// The bit of its kind of tile, if it is one.
    kind: u8,
    is_blank: bool,
    is_foreign: bool,
    tile: TileBits,
}

impl Code {
    const ASCII: [Self; 256] = Self::page(0);
    const BOXES: [Self; 256] = Self::page(BOXES);

    const fn new(character: char) -> Self {
        let glyph = Glyph::of(character);
        let (kind, tile) =
            if let Some(Glyph::Tile(tile)) = glyph { (1 << tile as u8, tile) } else { (0, Tile::Ground) };
        Self {
            kind,
            is_blank: matches!(glyph, Some(Glyph::Blank)),
            is_foreign: glyph.is_none(),
            tile: TileBits::of(tile),
        }
    }

    const fn page(first: u32) -> [Self; 256] {
        let (mut page, mut next) = ([Self::new('.'); 256], 0);
        while next < 256 {
            page[next as usize] =
                Self::new(char::from_u32(first + next).expect("no surrogate is on the page"));
            next += 1;
        }
        page
    }

    /// Straight from the bytes, for all that a map is usually drawn with.
    #[inline(always)]
    fn all(row: &str) -> impl Iterator<Item = Self> {
        let mut next = 0;
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let (code, length) = match row.as_bytes()[next..] {
                    [0xE2, high @ (0x94 | 0x95), low, ..] => {
                        (Self::BOXES[usize::from(high & 1) << 6 | usize::from(low & 63)], 3)
                    }
                    [byte @ ..0x80, ..] => (Self::ASCII[usize::from(byte)], 1),
                    _ => row[next..]
                        .chars()
                        .next()
                        .map(|character| (Self::new(character), character.len_utf8()))?,
                };
                next += length;
                Some(code)
            },
        )
    }
}

/// How many bytes at the start are tiles as the puzzle writes them.
pub fn leading_tiles(text: &str) -> usize {
    let is_tile = |byte: &u8| Tile::ALL.iter().fold(false, |is, tile| is | (tile.symbol() as u8 == *byte));
    let blocks = text.as_bytes().as_chunks::<32>().0.iter();
    let whole =
        32 * blocks.take_while(|block| block.iter().fold(true, |all, byte| all & is_tile(byte))).count();
    whole + text.as_bytes()[whole..].iter().take_while(|byte| is_tile(byte)).count()
}

/// Fills `tiles` from every `step`th character of a clean row.
pub fn translate(row: &str, step: usize, tiles: &mut [TileBits]) {
    fn fill(tiles: &mut [TileBits], codes: impl Iterator<Item = Code>) {
        tiles.iter_mut().zip(codes).for_each(|(tile, code)| *tile = code.tile);
    }
    match (row.is_ascii(), step) {
        (true, 1) => fill(tiles, row.bytes().map(|byte| Code::ASCII[usize::from(byte)])),
        (true, _) => fill(tiles, row.as_bytes().chunks(step).map(|bytes| Code::ASCII[usize::from(bytes[0])])),
        (false, 1) => fill(tiles, Code::all(row)),
        (false, _) => fill(tiles, Code::all(row).step_by(step)),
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
        if row.len() > 2 * ENOUGH {
            let head = Self::of_codes(Code::all(row).take(ENOUGH));
            if head.kinds == 0 && 2 * head.foreign > ENOUGH {
                return head;
            }
        }
        if !row.is_ascii() {
            return Self::of_codes(Code::all(row));
        }
        let codes = || row.bytes().map(|byte| Code::ASCII[usize::from(byte)]);
        // Most rows are tiles and nothing else, and need no counting.
        match codes().fold((0, false), |(kinds, is_odd), code| {
            (kinds | code.kind, is_odd | code.is_blank | code.is_foreign)
        }) {
            (kinds, false) => Self { kinds, unspaced: row.len() / 2, ..Self::default() },
            (kinds, true) => Self { kinds, ..Self::of_ascii(row.as_bytes()) },
        }
    }

    /// Without the kinds. A plain comparison of bytes runs many at a time, which a table does not.
    fn of_ascii(row: &[u8]) -> Self {
        let is_blank = |byte: u8| (byte == b' ') | (b'\t'..=b'\r').contains(&byte);
        let is_foreign = |&byte: &u8| Code::ASCII[usize::from(byte)].is_foreign;
        let has_foreign = row.iter().fold(false, |any, byte| any | is_foreign(byte));
        Self {
            kinds: 0,
            blanks: row.iter().map(|&byte| u32::from(is_blank(byte))).sum::<u32>() as usize,
            foreign: if has_foreign { row.iter().map(|byte| usize::from(is_foreign(byte))).sum() } else { 0 },
            unspaced: row.as_chunks().0.iter().map(|&[_, odd]| u32::from(!is_blank(odd))).sum::<u32>()
                as usize,
        }
    }

    fn of_codes(codes: impl Iterator<Item = Code>) -> Self {
        let mut census = Self::default();
        for (index, code) in codes.enumerate() {
            census.kinds |= code.kind;
            census.blanks += usize::from(code.is_blank);
            census.foreign += usize::from(code.is_foreign);
            census.unspaced += index & usize::from(!code.is_blank);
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
