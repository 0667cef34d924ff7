//! The form of a file that holds a map and nothing else.

use serde::{Deserialize, Serialize};

use crate::solver::Size;
use crate::solver::pipes::{PipeMap, Tile};

const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// How a file that holds a map and nothing else is written, so that it can be written back alike.
/// The default is the form in which the puzzle gives its input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlainForm {
    head: String,
    line_end: String,
    /// All after the last tile.
    tail: String,
}

impl Default for PlainForm {
    fn default() -> Self {
        Self { head: String::new(), line_end: "\n".to_owned(), tail: "\n".to_owned() }
    }
}

impl PlainForm {
    /// `None` unless the bytes are one rectangle of tiles, with every row ended alike.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let head = if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
        let text = std::str::from_utf8(&bytes[head.len()..]).ok()?;
        let body = text.trim_end_matches(['\r', '\n']);
        let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
        let width = body.find(line_end).unwrap_or(body.len());
        let is_tile = |byte: u8| Tile::ALL.iter().fold(false, |is, tile| is | (tile.symbol() as u8 == byte));
        let is_row = |row: &str| row.len() == width && row.bytes().fold(true, |is, byte| is & is_tile(byte));
        body.split(line_end).all(is_row).then(|| Self {
            head: head.to_owned(),
            line_end: line_end.to_owned(),
            tail: text[body.len()..].to_owned(),
        })
    }

    pub fn text_of(&self, map: &PipeMap) -> String {
        let Size { width, height } = map.size();
        let mut text = String::with_capacity((width + 2) * height);
        for y in 0..height {
            text += if y == 0 { &self.head } else { &self.line_end };
            text.extend(map.tiles().row(y).iter().map(|bits| bits.tile().symbol()));
        }
        text + &self.tail
    }
}
