//! How the user's input is written. A program is made for that file, so every map is written alike.

use std::collections::HashMap;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::input::{self, Content, FoundMap, PlainForm};
use crate::solver::pipes::{PipeMap, Tile};
use crate::solver::{Point, Progress};
use crate::text::{self, Bookmark};

/// A shrunk map has fewer pipes than this. A real input has thousands, and the puzzle's larger examples 140.
const MAX_SMALL_PIPES: usize = 100;

/// The user's file, with a place for any map.
#[derive(Clone, Debug)]
pub struct InputForm {
    template: Template,
    /// The file's own map is always given as the file's own bytes.
    own: Option<Arc<(PipeMap, Vec<u8>)>>,
}

/// A change to the way in which a map is written, which a program may be sensitive to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rewrite {
    ToCrLf,
    ToLf,
    AddFinalLineEnd,
    DropFinalLineEnd,
    /// The map alone, in the puzzle's own characters, with the file's line ends.
    ToPlain,
}

impl Rewrite {
    pub const ALL: [Self; 5] =
        [Self::ToCrLf, Self::ToLf, Self::AddFinalLineEnd, Self::DropFinalLineEnd, Self::ToPlain];
}

impl InputForm {
    pub fn of(bytes: &[u8]) -> Self {
        let text = text::decode(bytes);
        let plain = Template::plain_like(&text);
        let Some(found) = only_map(bytes.to_vec()) else { return Self { template: plain, own: None } };
        let is_faithful = |template: &Template| {
            let written = template.fill(&found.map);
            written == bytes || only_map(written).is_some_and(|read| read.map == found.map)
        };
        let template = Template::around(&found, &text, bytes).filter(is_faithful).unwrap_or(plain);
        Self { template, own: Some(Arc::new((found.map, bytes.to_vec()))) }
    }

    pub fn bytes_of(&self, map: &PipeMap) -> Vec<u8> {
        match self.own.as_deref() {
            Some((own, bytes)) if own == map => bytes.clone(),
            _ => self.template.fill(map),
        }
    }

    /// The file's own `map` as any other would be written, if the file differs from that. Its rows may be
    /// numbered, or of several lengths.
    pub fn inexact_copy(&self, map: &PipeMap) -> Option<Vec<u8>> {
        let (own, bytes) = self.own.as_deref()?;
        let written = self.template.fill(own);
        (own == map && written != *bytes).then_some(written)
    }

    /// `None` if the rewrite would change nothing.
    pub fn rewritten(&self, map: &PipeMap, rewrite: Rewrite) -> Option<Vec<u8>> {
        let template = self.template.rewritten(rewrite);
        (template != self.template).then(|| template.fill(map))
    }

    /// Whether a test could have saved these bytes: a closed loop among few pipes, and no other text
    /// than the input has. Its ground does not count, since a failure may need a large map.
    pub fn could_be_small_map(&self, bytes: &[u8]) -> bool {
        let Some(FoundMap { map, .. }) = only_map(bytes.to_vec()) else { return false };
        let pipes = map.tiles().cells().iter().filter(|bits| bits.tile() != Tile::Ground).count();
        pipes <= MAX_SMALL_PIPES
            && map.starts().count() == 1
            && map.solve().is_ok()
            && (self.template.fill(&map) == bytes || PlainForm::of(bytes).is_some())
    }
}

fn only_map(bytes: Vec<u8>) -> Option<FoundMap> {
    match input::read(bytes, &Progress::default()).ok()?.content {
        Content::Maps(mut maps) if maps.len() == 1 => maps.pop(),
        _ => None,
    }
}

/// What stands around and between the tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Template {
    /// This is the encoding that the file's byte order mark names, if it has one.
    marked_as: Option<&'static Encoding>,
    head: String,
    between_tiles: String,
    between_rows: String,
    tail: String,
    /// These tiles are written with another character than the puzzle's.
    glyphs: HashMap<char, char>,
}

impl Template {
    /// The puzzle's own form, with the line ends that `text` has.
    fn plain_like(text: &str) -> Self {
        let line_end = line_end_of(text);
        Self {
            marked_as: None,
            head: String::new(),
            between_tiles: String::new(),
            between_rows: line_end.to_owned(),
            tail: if text.ends_with(line_end) { line_end.to_owned() } else { String::new() },
            glyphs: HashMap::new(),
        }
    }

    /// Takes the gaps from the first row of a map. `None` if a tile that it needs is not in the text.
    fn around(FoundMap { map, layout, .. }: &FoundMap, text: &str, bytes: &[u8]) -> Option<Self> {
        let place_of = |tile: Point| {
            let position = layout.position(tile);
            let line = Bookmark::TOP.lines(text).nth(position.line - 1)?;
            let (offset, glyph) = line.text.char_indices().nth(position.column - 1)?;
            Some((line.offset + offset, glyph))
        };
        let start = |x: usize, y: usize| Some(place_of(Point::new(x, y))?.0);
        let end = |x: usize, y: usize| place_of(Point::new(x, y)).map(|(at, glyph)| at + glyph.len_utf8());
        let glyph_of = |tile: Tile| {
            let (_, glyph) = place_of(map.size().points().find(|&at| map.tile(at) == Some(tile))?)?;
            (glyph != tile.symbol()).then_some((tile.symbol(), glyph))
        };
        let right = map.size().width - 1;
        let bottom = map.size().height - 1;
        Some(Self {
            marked_as: Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
            head: text[..start(0, 0)?].to_owned(),
            between_tiles: text.get(end(0, 0)?..start(1, 0)?)?.to_owned(),
            between_rows: text.get(end(right, 0)?..start(0, 1)?)?.to_owned(),
            tail: text[end(right, bottom)?..].to_owned(),
            glyphs: Tile::ALL.into_iter().filter_map(glyph_of).collect(),
        })
    }

    fn fill(&self, map: &PipeMap) -> Vec<u8> {
        let mut text = String::from(if self.marked_as.is_some() { "\u{FEFF}" } else { "" });
        for y in 0..map.size().height {
            text += if y == 0 { &self.head } else { &self.between_rows };
            for (x, bits) in map.tiles().row(y).iter().enumerate() {
                if x > 0 {
                    text += &self.between_tiles;
                }
                let symbol = bits.tile().symbol();
                text.push(*self.glyphs.get(&symbol).unwrap_or(&symbol));
            }
        }
        text += &self.tail;
        // `encoding_rs` reads UTF-16, and does not write it.
        if self.marked_as == Some(UTF_16LE) {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.marked_as == Some(UTF_16BE) {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            text.into_bytes()
        }
    }

    fn rewritten(&self, rewrite: Rewrite) -> Self {
        let line_end = line_end_of(&self.between_rows);
        let with_line_ends = |new: &str| Self {
            head: self.head.replace(line_end, new),
            between_rows: self.between_rows.replace(line_end, new),
            tail: self.tail.replace(line_end, new),
            ..self.clone()
        };
        let with_tail = |tail: &str| Self { tail: tail.to_owned(), ..self.clone() };
        match rewrite {
            Rewrite::ToCrLf => with_line_ends("\r\n"),
            Rewrite::ToLf => with_line_ends("\n"),
            Rewrite::AddFinalLineEnd if self.tail.ends_with(line_end) => self.clone(),
            Rewrite::AddFinalLineEnd => with_tail(&(self.tail.clone() + line_end)),
            Rewrite::DropFinalLineEnd => with_tail(self.tail.trim_end_matches(line_end)),
            Rewrite::ToPlain => Self::plain_like(&format!("{line_end}.{}", self.tail)),
        }
    }
}

fn line_end_of(text: &str) -> &'static str {
    ["\r\n", "\r"].into_iter().find(|line_end| text.contains(line_end)).unwrap_or("\n")
}
