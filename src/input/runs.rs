//! Runs of tiles in any text, and what stands between them.

use std::ops::Range;

use super::ansi;
use super::glyph::Glyph;
use crate::solver::Progress;
use crate::solver::pipes::Tile;

/// A text with more runs than this is no source file with a map in it.
const MAX_RUNS: usize = 4_000_000;
/// A tag that decorates a tile has at most so many bytes.
const LONGEST_DECORATION: usize = 120;
/// What stands between the items of a list.
const SEPARATORS: &[u8] = b"'\",; \t";
const INLINE_TAGS: [&str; 9] = ["em", "b", "i", "u", "strong", "span", "font", "mark", "td"];

/// How the tiles of a row are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    Close,
    /// They are the items of a list: `'S', '-', '7'`.
    Listed,
}

/// Tiles with nothing but decoration between them.
#[derive(Clone, Debug)]
pub struct TileRun {
    pub bytes: Range<usize>,
    pub length: usize,
    pub has_start: bool,
}

/// One character that is no decoration.
#[derive(Clone, Copy)]
pub struct PlainCharacter {
    pub offset: usize,
    pub character: char,
    pub tile: Option<Tile>,
}

impl Spacing {
    /// The runs of at least two tiles that are whole tokens. There are none if there are too many, or
    /// if none can have an `S`.
    pub fn runs(self, text: &str, progress: &Progress) -> Vec<TileRun> {
        let (mut runs, mut run) = (Vec::new(), None::<TileRun>);
        if !self.may_join_start(text.as_bytes()) {
            return runs;
        }
        let is_row =
            |run: &TileRun| run.length > 1 && !text[run.bytes.end..].starts_with(char::is_alphanumeric);
        // Where the last letter or digit ended that was no tile.
        let mut word_end = None;
        for (count, PlainCharacter { offset, character, tile }) in self.marks(text).enumerate() {
            if count.is_multiple_of(Progress::INTERVAL) {
                progress.report(offset, text.len());
            }
            let end = offset + character.len_utf8();
            if let Some(tile) = tile {
                let run = run.get_or_insert(TileRun { bytes: offset..offset, length: 0, has_start: false });
                run.bytes.end = end;
                run.length += 1;
                run.has_start |= tile == Tile::Start;
                continue;
            }
            runs.extend(run.take().filter(|run| is_row(run) && word_end != Some(run.bytes.start)));
            if runs.len() > MAX_RUNS {
                return Vec::new();
            }
            // The `n` of `\n` ends no word.
            if character.is_alphanumeric() && !text[..offset].ends_with(['\\', '`', '%']) {
                word_end = Some(end);
            }
        }
        runs.extend(run.filter(|run| is_row(run) && word_end != Some(run.bytes.start)));
        runs
    }

    /// Whether some `S` is written so. Most texts are then spared one of the two searches.
    fn may_join_start(self, text: &[u8]) -> bool {
        let is_apart = |offset: usize| {
            text.get(offset).is_none_or(|byte| SEPARATORS.contains(byte) || b"\r\n\\[](){}".contains(byte))
        };
        let is_item = |start: usize| is_apart(start.wrapping_sub(1)) && is_apart(start + 1);
        memchr::memchr_iter(b'S', text).any(|start| is_item(start) == (self == Self::Listed))
    }

    /// Among code, a small letter is never a tile, and a blank is never ground.
    pub fn marks(self, text: &str) -> impl Iterator<Item = PlainCharacter> {
        let mut next = 0;
        std::iter::from_fn(move || {
            while let Some(length) = self.decoration(&text[next..]) {
                next += length;
            }
            let (offset, character) = (next, text[next..].chars().next()?);
            next += character.len_utf8();
            let glyph = Glyph::of(character)
                .filter(|&glyph| glyph != Glyph::Blank && !character.is_ascii_lowercase());
            Some(PlainCharacter { offset, character, tile: glyph.map(Glyph::tile) })
        })
    }

    /// The length of the colour code, emphasis or separator with which `text` starts.
    #[inline]
    fn decoration(self, text: &str) -> Option<usize> {
        let near = &text.as_bytes()[..text.len().min(LONGEST_DECORATION)];
        match near {
            [b'*' | b'_', ..] | [b'\\', b'|' | b'-' | b'.', ..] => Some(1),
            [first, ..] if self == Self::Listed && SEPARATORS.contains(first) => Some(1),
            [b'\\', b'"', ..] if self == Self::Listed => Some(2),
            [b'<', rest @ ..] => {
                let name =
                    rest.strip_prefix(b"/").unwrap_or(rest).split(|byte| b" >".contains(byte)).next()?;
                INLINE_TAGS.iter().find(|tag| tag.as_bytes() == name)?;
                Some(memchr::memchr(b'>', near)? + 1)
            }
            _ => ansi::code_length(text),
        }
    }
}
