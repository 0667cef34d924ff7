//! One line as a row of a map: what wraps it, and what its characters stand for.

use super::lines::Line;
use super::{Excerpt, Problem};
use crate::solver::pipes::Tile;
use crate::wording::escaped;

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Tile(Tile),
    /// Ground that a render marks as inside.
    Inside,
    /// Ground, indentation or spacing, as the whole block decides.
    Blank,
}

impl Glyph {
    #[inline]
    pub fn of(character: char) -> Option<Self> {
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
            _ => return character.is_whitespace().then_some(Self::Blank),
        }))
    }

    pub fn tile(self) -> Tile {
        if let Self::Tile(tile) = self { tile } else { Tile::Ground }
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

/// A line without its wrapping. It is a row of a map if it [`is_clean`](Self::is_clean).
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub line: Line<'a>,
    /// With no blank at either end.
    pub body: &'a str,
    /// Blanks between the wrapping and the body.
    pub indent: usize,
    /// Characters in the body.
    pub length: usize,
    pub census: Census,
}

impl<'a> Row<'a> {
    pub fn new(line: Line<'a>) -> Self {
        let inner = without_quotes(without_markup(line.text.trim_start_matches('\u{FEFF}')));
        let body = inner.trim();
        let indent = inner.chars().take_while(|character| character.is_whitespace()).count();
        let mut census = Census::default();
        let mut length = 0;
        for glyph in body.chars().map(Glyph::of) {
            match glyph {
                Some(Glyph::Tile(tile)) => census.kinds |= 1 << tile as u8,
                Some(Glyph::Inside) => {}
                Some(Glyph::Blank) => census.blanks += 1,
                None => census.foreign += 1,
            }
            census.unspaced += usize::from(length % 2 == 1 && glyph != Some(Glyph::Blank));
            length += 1;
        }
        Self { line, body, indent, length, census }
    }

    pub fn is_clean(&self) -> bool {
        self.length > 0 && self.census.foreign == 0
    }

    pub fn has_markup(&self) -> bool {
        self.line.text.contains('<')
    }

    /// Whether this is a row like its clean `neighbour` but for some foreign characters, and not
    /// a title or an answer. Taking a row for a title is the safe error: no loop can pass it.
    pub fn is_damaged_beside(&self, neighbour: &Self) -> bool {
        if self.is_clean() || neighbour.census.is_doubtful() {
            return false;
        }
        let Census { foreign, blanks, .. } = self.census;
        let is_prose = blanks > 0 && neighbour.census.blanks == 0;
        let is_as_long = self.length.abs_diff(neighbour.length) <= foreign;
        let leading_tiles = self.body.chars().take_while(|&character| Glyph::of(character).is_some()).count();
        let has_trailing_remark = neighbour.length >= 4
            && leading_tiles >= neighbour.length
            && self.body.contains(['|', 'J', 'F', 'S']);
        let has_one_flaw =
            foreign == 1 && !is_prose && self.length == neighbour.length && self.body.starts_with('.');
        has_trailing_remark
            || has_one_flaw
            || self.is_mostly_tiles() && !is_prose && (is_as_long || 10 * foreign < self.length)
    }

    pub fn is_mostly_tiles(&self) -> bool {
        let is_number =
            self.body.chars().all(|character| character.is_ascii_digit() || ",.-".contains(character));
        let is_word = self.length >= 4 && self.body.trim_end_matches(':').chars().all(char::is_alphanumeric);
        self.census.has_pipes()
            && 2 * self.census.foreign + self.census.blanks <= self.length
            && !is_number
            && !is_word
    }

    /// The error for this row's first foreign character.
    pub fn damage(&self) -> Problem {
        let rest = self.body.trim_start_matches(|character| Glyph::of(character).is_some());
        let character = escaped(&rest.chars().take(1).collect::<String>());
        let excerpt = Excerpt::new(self.line, self.line.column_of(rest));
        Problem::new(
            format!("The character “{character}” at {} is not a tile.", excerpt.position),
            "Replace it with one of | - L J 7 F . S, or download the input again.",
        )
        .showing([excerpt])
    }
}

/// Drops a Markdown quote sign, and the HTML tags at either end.
fn without_markup(line: &str) -> &str {
    let mut rest = line.trim_start().strip_prefix("> ").unwrap_or(line);
    if rest.trim_start().starts_with('<') {
        rest = rest.find("<pre").map_or(rest, |start| &rest[start..]);
    }
    while let Some((_, after)) = rest.trim_start().strip_prefix('<').and_then(|tag| tag.split_once('>')) {
        rest = after;
    }
    match rest.split_once('<') {
        Some((before, tag)) if tag.starts_with('/') || tag.starts_with("br") => before,
        _ => rest,
    }
}

/// Drops the quotes of a string literal, and the code around them.
fn without_quotes(line: &str) -> &str {
    let is_punctuation = |code: &str| {
        code.chars().all(|character| {
            character.is_whitespace() || "[](){},;+\\#".contains(character) || QUOTES.contains(&character)
        })
    };
    let opens = |code: &str| is_punctuation(code) || code.contains('=');
    if line.is_ascii() && memchr::memchr3(b'"', b'\'', b'`', line.as_bytes()).is_none() {
        return line;
    }
    let inner = match line.split_once(QUOTES) {
        Some((code, rest)) if opens(code) => rest.trim_start_matches(QUOTES),
        _ => line,
    };
    match inner.split_once(QUOTES) {
        Some((body, code)) if is_punctuation(code) => body.strip_suffix("\\n").unwrap_or(body),
        _ => inner,
    }
}
