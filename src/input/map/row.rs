//! One line as a row of a map: what wraps it, and whether it is one.

use super::glyph::{Census, Glyph};
use crate::text::{Excerpt, Line, Problem, QUOTES, UNDECODED};
use crate::wording::escaped;

/// A line without its wrapping. It is a row of a map if it [`is_clean`](Self::is_clean).
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub line: Line<'a>,
    /// The body has no blank at either end.
    pub body: &'a str,
    /// The blanks between the wrapping and the body.
    pub indent: usize,
    /// The characters in the body.
    pub length: usize,
    pub census: Census,
}

impl<'a> Row<'a> {
    pub fn new(line: Line<'a>) -> Self {
        let row = Self::unexamined(line);
        Self { census: Census::of(row.body), ..row }
    }

    /// A row with an empty census, which is quicker to make.
    pub fn unexamined(line: Line<'a>) -> Self {
        let inner = without_markup(line.text.trim_start_matches('\u{FEFF}'));
        // A search for one character is far faster than one for any of several.
        let inner =
            if QUOTES.iter().any(|&quote| inner.contains(quote)) { without_quotes(inner) } else { inner };
        let body = inner.trim();
        let indent = inner.chars().take_while(|character| character.is_whitespace()).count();
        Self { line, body, indent, length: body.chars().count(), census: Census::default() }
    }

    pub fn is_clean(&self) -> bool {
        self.length > 0 && self.census.foreign == 0
    }

    /// The one of two neighbours that is a row like the other but for some foreign characters.
    pub fn damaged_of_two(self, below: Self) -> Option<Self> {
        let (suspect, neighbour) = if self.is_clean() { (below, self) } else { (self, below) };
        (neighbour.is_clean() && suspect.is_damaged_beside(&neighbour)).then_some(suspect)
    }

    /// It could also be a title or an answer. Taking a row for one is the safe error: no loop can pass it.
    fn is_damaged_beside(&self, neighbour: &Self) -> bool {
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
            || self.is_undecoded() && self.length == neighbour.length
            || has_one_flaw
            || self.is_mostly_tiles() && !is_prose && (is_as_long || 10 * foreign < self.length)
    }

    pub fn is_mostly_tiles(&self) -> bool {
        let is_number =
            self.body.chars().all(|character| character.is_ascii_digit() || ",.-".contains(character));
        let is_word = self.length >= 4 && self.body.trim_end_matches(':').chars().all(char::is_alphanumeric)
            || self.length == 3 && self.body.chars().all(char::is_alphabetic);
        self.census.pipe_kinds() > 0
            && 2 * self.census.foreign + self.census.blanks <= self.length
            && !is_number
            && !is_word
    }

    /// Whether it could be a row or a serial, but for bytes that are not UTF-8.
    pub fn is_undecoded(&self) -> bool {
        let is_plain = |character: char| Glyph::of(character).is_some() || character.is_ascii_digit();
        self.body.contains(UNDECODED)
            && self.body.chars().all(|character| character == UNDECODED || is_plain(character))
    }

    /// The error for this row's first foreign character.
    pub fn damage(&self) -> Problem {
        let rest = self.body.trim_start_matches(|character| Glyph::of(character).is_some());
        let character = escaped(&rest.chars().take(1).collect::<String>());
        let excerpt = Excerpt::new(self.line, self.line.column_of(rest));
        if self.is_undecoded() {
            let cause = format!("Line {} has bytes that are not UTF-8.", self.line.number);
            return Problem::new(cause, "Open the file in an editor, and save it as UTF-8.")
                .showing([excerpt]);
        }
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
    match memchr::memchr(b'<', rest.as_bytes()).map(|start| rest.split_at(start)) {
        Some((before, tag)) if tag.starts_with("</") || tag.starts_with("<br") => before,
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
    let inner = match line.split_once(QUOTES) {
        Some((code, rest)) if opens(code) => rest.trim_start_matches(QUOTES),
        _ => line,
    };
    match inner.split_once(QUOTES) {
        Some((body, code)) if is_punctuation(code) => body.strip_suffix("\\n").unwrap_or(body),
        _ => inner,
    }
}
