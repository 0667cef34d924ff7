//! Small helpers for text that people read.

use std::any::Any;
use std::fmt::Write;
use std::path::Path;

use crate::solver::Point;

/// Where the count of columns and rows starts. It is for positions, and never changes an answer.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum::EnumIter,
    strum::Display,
)]
#[serde(rename_all = "kebab-case")]
pub enum Numbering {
    #[default]
    #[strum(to_string = "From 1, as editors do")]
    FromOne,
    #[strum(to_string = "From 0, as programs do")]
    FromZero,
}

impl Numbering {
    pub fn first(self) -> usize {
        usize::from(self == Self::FromOne)
    }

    /// `column 77, row 41`: the one way in which a tile's position is written.
    pub fn position(self, point: Point) -> String {
        format!("column {}, row {}", point.x + self.first(), point.y + self.first())
    }

    /// `X 33, Y 45`: the same for a cell of the power grid, in that puzzle's words.
    pub fn cell(self, point: Point) -> String {
        format!("X {}, Y {}", point.x + self.first(), point.y + self.first())
    }

    pub fn point(self, column: usize, row: usize) -> Option<Point> {
        Some(Point::new(column.checked_sub(self.first())?, row.checked_sub(self.first())?))
    }
}

/// The number with a true minus sign.
pub fn signed(number: impl Into<i64>) -> String {
    number.into().to_string().replace('-', "−")
}

/// `12,345`.
pub fn grouped(number: usize) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// `1 tile`, `1,200 tiles`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// The first `most` of `items`, and then the word `rest` if there are more.
pub fn first_few(items: impl Iterator<Item = String>, most: usize, rest: &str) -> Vec<String> {
    let mut few: Vec<String> = items.take(most + 1).collect();
    if few.len() > most {
        rest.clone_into(&mut few[most]);
    }
    few
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [] => "nothing".to_owned(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

/// An error's lower-case message as a sentence.
pub fn sentence(message: &impl ToString) -> String {
    capitalised(&message.to_string()) + "."
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn uncapitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// The text with every control or invisible character spelled out, so that it is safe to print.
///
/// Joiners and marks of direction stay beside a letter or a symbol beyond ASCII, since Persian, Hebrew and
/// emoji are spelled with them.
pub fn escaped(text: &str) -> String {
    let is_spelled_with_marks = |character: char| !character.is_ascii() && !is_unprintable(character);
    let mut safe = String::with_capacity(text.len());
    for (index, character) in text.char_indices() {
        let beside = || [text[..index].chars().next_back(), text[index..].chars().nth(1)];
        let is_spelling = matches!(character, '\u{200C}'..='\u{200F}')
            && beside().into_iter().flatten().any(is_spelled_with_marks);
        if is_unprintable(character) && !is_spelling {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// The path [`escaped`], with bytes that are not UTF-8 spelled out too.
pub fn escaped_path(path: impl AsRef<Path>) -> String {
    let mut safe = String::new();
    for chunk in path.as_ref().as_os_str().as_encoded_bytes().utf8_chunks() {
        safe += &escaped(chunk.valid());
        for byte in chunk.invalid() {
            let _ = write!(safe, "\\x{byte:02x}");
        }
    }
    safe
}

/// The last part of a path, [`escaped`].
pub fn file_name(path: &Path) -> String {
    escaped_path(path.file_name().unwrap_or(path.as_os_str()))
}

/// What the system says went wrong, without its error number or the full stop that Windows adds.
pub fn io_reason(error: &std::io::Error) -> String {
    let message = error.to_string();
    uncapitalised(message.split(" (os error").next().unwrap_or_default().trim_end_matches('.'))
}

/// What a panic said.
pub fn panic_message(payload: &dyn Any) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no reason was given")
}

#[cfg(test)]
mod tests {
    use super::{counted, escaped, io_reason};

    #[test]
    fn the_reason_of_any_system_fits_into_a_sentence() {
        for message in ["Access is denied. (os error 5)", "Access is denied (os error 13)"] {
            assert_eq!(io_reason(&std::io::Error::other(message)), "access is denied");
        }
    }

    #[test]
    fn counts_are_grouped_and_agree_with_their_noun() {
        assert_eq!(
            [0, 1, 999, 1_234_567].map(|count| counted(count, "tile")),
            ["0 tiles", "1 tile", "999 tiles", "1,234,567 tiles"]
        );
    }

    #[test]
    fn only_unprintable_characters_are_escaped() {
        assert_eq!(escaped("é\"\x1b[0m\t\u{202E}─"), "é\"\\u{1b}[0m\\t\\u{202e}─");
    }

    #[test]
    fn a_joiner_stays_where_a_word_or_an_emoji_is_spelled_with_it() {
        for text in
            ["لوله\u{200C}ها", "PDF\u{200C}ها", "👩\u{200D}💻", "🏳\u{FE0F}\u{200D}🌈", "יום 10\u{200F}א"]
        {
            assert_eq!(escaped(text), text);
        }
        assert_eq!(escaped("in\u{200D}put"), "in\\u{200d}put");
    }
}
