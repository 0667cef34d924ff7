//! A map as the rectangle of tiles in which the loop closes, whatever repeats around its rows.
//!
//! No wrapping is known by name. Rows are [`TileRun`]s with the same text between each and the next, be
//! that a line end, `\n`, `", "` or `"); rows.push("`.

use std::ops::Range;
use std::sync::Arc;

use super::candidate::{Candidate, Ground, OddRows, Oddities, Setting, closes};
use super::glyph::Glyph;
use super::layout::Layout;
use crate::input::FoundMap;
use crate::solver::pipes::{MAX_TILES, PipeMap, Tile};
use crate::solver::{Direction, Grid, Point, Progress, Size};
use crate::text::{Bookmark, Line, Position, QUOTES, ansi};

/// Little code stands between two rows of a map: few bytes, and few runs that look like tiles, such as `--`.
const MAX_GAP_BYTES: usize = 400;
const MAX_RUNS_IN_GAP: usize = 5;
/// Code may end in as many characters that are also tiles, as `{|` does.
const MAX_GLUED: usize = 2;
/// In a larger map, positions take no account of decoration within a row.
const MAX_PLACED: usize = 1_000_000;
/// A text with more runs than this is no source file with a map in it.
const MAX_RUNS: usize = 4_000_000;
/// A tag that decorates a tile is short, so a longer one is something else.
const MAX_DECORATION_BYTES: usize = 120;
/// What stands between the items of a list.
const SEPARATORS: &[u8] = b"'\",; \t";
const INLINE_TAGS: [&str; 9] = ["em", "b", "i", "u", "strong", "span", "font", "mark", "td"];

/// A candidate for each `S` that stands in rows of tiles. They may overlap.
pub fn find(text: &Arc<String>, progress: &Progress) -> Vec<Candidate> {
    let search = |spacing: Spacing| RowSearch { text, spacing, runs: spacing.runs(text, progress), progress };
    [Spacing::Close, Spacing::Listed].into_iter().flat_map(|spacing| search(spacing).candidates()).collect()
}

struct RowSearch<'a> {
    text: &'a Arc<String>,
    spacing: Spacing,
    runs: Vec<TileRun>,
    progress: &'a Progress,
}

/// What stands between two rows, without what may differ: blanks, and the digits of a row's number.
#[derive(PartialEq, Eq)]
struct Gap {
    code: String,
    has_blank_line: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Up,
    Down,
}

/// A run that may be a map's row.
#[derive(Clone)]
struct Span {
    run: usize,
    /// Which of its tiles are the map's. The others are a margin, or code that is glued to it.
    tiles: Range<usize>,
}

impl RowSearch<'_> {
    fn candidates(&self) -> Vec<Candidate> {
        let starts = (0..self.runs.len()).filter(|&index| self.runs[index].has_start);
        let mut stacks: Vec<_> = starts.filter_map(|start| self.best_around(start)).collect();
        stacks.sort_by_key(|(stack, _)| stack[0].run);
        let mut cursor = Cursor::new(self.text);
        stacks.into_iter().filter_map(|(stack, map)| self.located(&stack, map, &mut cursor)).collect()
    }

    /// The reading in which the loop closes, or else the one with the most rows.
    fn best_around(&self, start: usize) -> Option<(Vec<Span>, PipeMap)> {
        self.progress.report(start, self.runs.len());
        let length = self.runs[start].length;
        let is_as_long = |&next: &usize| self.runs[next].length.abs_diff(length) <= MAX_GLUED.min(length / 4);
        let mut gaps = Vec::new();
        for way in [Way::Up, Way::Down] {
            let likely = [self.nearby(start, way).next(), self.nearby(start, way).find(is_as_long)];
            for gap in likely.into_iter().flatten().map(|next| self.gap(start, next)) {
                if !gaps.contains(&gap) {
                    gaps.push(gap);
                }
            }
        }
        let stacks = gaps.iter().filter_map(|gap| Some(self.stack(&self.rows_around(start, gap)?, start)));
        let read: Vec<_> = stacks.filter_map(|stack| self.map_of(&stack).map(|map| (stack, map))).collect();
        read.into_iter().max_by_key(|(stack, map)| (closes(map, self.progress), stack.len()))
    }

    /// The runs of any length that `gap` joins to `start`. `None` if another `S` is in the same rectangle.
    fn rows_around(&self, start: usize, gap: &Gap) -> Option<Vec<usize>> {
        let mut rows = vec![start];
        for way in [Way::Up, Way::Down] {
            rows.reverse();
            let mut here = start;
            while let Some(next) = self.next_row(here, way, gap) {
                if self.runs[next].has_start {
                    let other_length = self.runs[next].length;
                    if other_length == self.runs[start].length {
                        return None;
                    }
                    // Rows of that length are the other map's.
                    while rows.pop_if(|row| self.runs[*row].length == other_length).is_some() {}
                    break;
                }
                rows.push(next);
                here = next;
            }
        }
        Some(rows)
    }

    /// One as long as this comes before a nearer one, which may be code, such as the number of line 77.
    fn next_row(&self, here: usize, way: Way, gap: &Gap) -> Option<usize> {
        let mut joined = self.nearby(here, way).filter(|&next| self.gap(here, next) == *gap);
        let is_as_long = |&next: &usize| self.runs[next].length == self.runs[here].length;
        let nearest = joined.next()?;
        Some([nearest].into_iter().chain(joined).find(is_as_long).unwrap_or(nearest))
    }

    /// Lines up `rows`, and leaves out those that are not known to be whole.
    fn stack(&self, rows: &[usize], start: usize) -> Vec<Span> {
        let mut spans: Vec<Span> =
            rows.iter().map(|&run| Span { run, tiles: 0..self.runs[run].length }).collect();
        let &[first, second, ..] = rows else { return spans };
        let gap = self.between(first, second);
        let before = &self.text[..self.runs[first].bytes.start];
        let surplus = spans[0].tiles.end.abs_diff(spans[1].tiles.end);
        if surplus > 0 && !self.starts_like_next(first, gap) {
            let lead = |run: usize| self.text_of(run).chars().take(surplus);
            let is_margin = spans[0].tiles.end < spans[1].tiles.end
                && rows[2..].iter().all(|&run| lead(run).eq(lead(second)));
            let is_glued = surplus <= MAX_GLUED && before.ends_with(|last: char| !last.is_whitespace());
            if is_margin && !before.trim_end_matches([' ', '\t']).ends_with('\n') {
                for span in &mut spans[1..] {
                    span.tiles.start = surplus;
                }
            } else if is_glued && spans[0].tiles.end > spans[1].tiles.end && !before.ends_with(QUOTES) {
                spans[0].tiles.start = surplus;
            } else {
                // It is not clear where this row begins, and no loop can pass it once it is left out.
                spans.remove(0);
            }
        }
        if let [.., above, last] = &mut spans[..]
            && self.text[self.runs[last.run].bytes.end..].starts_with(['}', ']', ')', '>'])
            && last.tiles.len() <= above.tiles.len() + MAX_GLUED
        {
            last.tiles.end = last.tiles.end.min(last.tiles.start + above.tiles.len());
        }

        // Where the text between rows varies, it is not clear where a short one begins. In a printout,
        // `*` and `_` stand in place of tiles. A very long row is a rule.
        let is_unclear = |&run: &usize| {
            self.text_of(run).contains(['*', '_']) || self.runs[run].length > 3 * self.runs[start].length
        };
        // Of two rows that take the same room, one has fewer tiles only if a mark stands in place of some.
        let hides_tile = |one: &TileRun, other: &TileRun| {
            self.spacing == Spacing::Listed
                && one.bytes.len() == other.bytes.len()
                && one.length != other.length
        };
        let differ = |pair: &[usize]| {
            self.between(pair[0], pair[1]) != gap || hides_tile(&self.runs[pair[0]], &self.runs[pair[1]])
        };
        if rows.windows(2).any(differ) || rows.iter().any(is_unclear) {
            let mut even = spans.chunk_by(|above, below| above.tiles.len() == below.tiles.len());
            let with_start = even.find(|spans| spans.iter().any(|span| span.run == start));
            return with_start.unwrap_or_default().to_vec();
        }
        spans
    }

    /// Whether the same code leads up to `row` as `gap` puts before the next row.
    fn starts_like_next(&self, row: usize, gap: &str) -> bool {
        let lead = match gap.rsplit_once(['\r', '\n']) {
            Some((_, on_its_line)) => on_its_line.trim_start(),
            None => &gap[gap.floor_char_boundary(gap.len().saturating_sub(1))..],
        };
        !lead.trim().is_empty() && self.text[..self.runs[row].bytes.start].ends_with(lead)
    }

    /// `None` if the runs may be lined up by chance.
    fn map_of(&self, stack: &[Span]) -> Option<PipeMap> {
        let lengths = || stack.iter().map(|span| span.tiles.len());
        let size = Size::new(lengths().max()?, stack.len());
        let gap = self.between(stack[0].run, stack.get(1)?.run);
        let are_words = stack.iter().all(|span| self.text_of(span.run).chars().all(char::is_alphabetic));
        // Between just two rows nothing can be seen to repeat. `\r\n` and `<br>` have two letters.
        let letters = self.spacing.characters(gap).filter(|plain| plain.character.is_alphabetic());
        let are_apart = size.height == 2 && letters.count() > 2 && !self.starts_like_next(stack[0].run, gap);
        let is_vast = size.area() > MAX_TILES.min(3 * lengths().sum::<usize>());
        if are_words || are_apart || is_vast || self.may_hide_row(stack, gap) {
            return None;
        }
        let mut tiles = Grid::filled(size, Tile::Ground.into());
        for (y, span) in stack.iter().enumerate() {
            let characters =
                self.spacing.characters(self.text_of(span.run)).take(span.tiles.end).skip(span.tiles.start);
            for (cell, tile) in tiles.row_mut(y).iter_mut().zip(characters.filter_map(|plain| plain.tile)) {
                *cell = tile.into();
            }
        }
        Some(PipeMap::from_tiles(tiles))
    }

    /// Whether what stands between the rows could be a row itself, with a flaw that broke its run.
    /// Left out, it would shorten the loop and still let it close.
    fn may_hide_row(&self, stack: &[Span], gap: &str) -> bool {
        let tiles = || self.spacing.characters(gap).filter_map(|plain| plain.tile);
        // Among so few rows, it may repeat by chance.
        let is_unproven = stack.len() <= 3
            && (tiles().any(|tile| tile != Tile::Ground) && gap.matches(['"', '\'']).count() > 2
                || whole_lines(gap).any(|line| !line.is_blank()));
        stack.iter().any(|span| gap.chars().count() >= span.tiles.len())
            && (is_unproven || tiles().filter(|tile| tile.opens(Direction::North)).count() >= 2)
    }

    /// The runs that could be the next row that way, the nearest first.
    fn nearby(&self, from: usize, way: Way) -> impl Iterator<Item = usize> {
        let step = move |index: &usize| {
            let next = index.checked_add_signed(if way == Way::Up { -1 } else { 1 })?;
            (next < self.runs.len() && self.between(from, next).len() <= MAX_GAP_BYTES).then_some(next)
        };
        std::iter::successors(step(&from), step).take(MAX_RUNS_IN_GAP + 1)
    }

    fn text_of(&self, run: usize) -> &str {
        &self.text[self.runs[run].bytes.clone()]
    }

    fn between(&self, one: usize, other: usize) -> &str {
        &self.text[self.runs[one.min(other)].bytes.end..self.runs[one.max(other)].bytes.start]
    }

    fn gap(&self, one: usize, other: usize) -> Gap {
        let text = self.between(one, other);
        let characters = self.spacing.characters(text).map(|plain| plain.character);
        Gap {
            code: characters
                .filter(|character| !character.is_whitespace() && !character.is_ascii_digit())
                .collect(),
            has_blank_line: whole_lines(text).any(|line| line.is_blank()),
        }
    }

    /// `from` is moved to its first tile, so stacks must come in order.
    fn located(&self, stack: &[Span], map: PipeMap, from: &mut Cursor<'_>) -> Option<Candidate> {
        let runs = || stack.iter().map(|span| &self.runs[span.run]);
        let bytes = runs().next()?.bytes.start..runs().next_back()?.bytes.end;
        let first = from.position_of(bytes.start)?;
        let mut cursor = from.clone();
        let mut last = first;
        let mut layout = Layout::new(self.text, from.line.bookmark(), 1, 1);
        let mut oddities = Oddities::default();
        for (y, run) in runs().enumerate() {
            // The others follow from the first, unless there is decoration among them.
            let is_uneven = run.bytes.len() != run.length && map.size().area() <= MAX_PLACED;
            let placed = if is_uneven { run.length } else { 1 };
            let characters =
                self.spacing.characters(&self.text[run.bytes.clone()]).skip(stack[y].tiles.start);
            for (x, plain) in characters.take(placed).enumerate() {
                last = cursor.position_of(run.bytes.start + plain.offset)?;
                layout.place(Point::new(x, y), last);
            }
            if stack[y].tiles.len() < map.size().width {
                oddities.padded.push(last.line);
            }
        }
        let is_plain = |run: &TileRun| self.text[run.bytes.clone()].chars().count() == run.length;
        let is_block = self.between(stack[0].run, stack[1].run).trim().is_empty() && runs().all(is_plain);
        Some(Candidate {
            found: FoundMap::new(map, layout, Ground::Dots),
            bytes,
            lines: first.line..=last.line,
            setting: if is_block { Setting::Block } else { Setting::Code },
            odd_rows: OddRows::among(stack.iter().map(|span| span.tiles.len())),
            oddities,
            is_proven: false,
        })
    }
}

/// The whole lines of a text that starts and ends within a line.
fn whole_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    Bookmark::TOP.lines(text).skip(1).filter(|line| line.offset + line.text.len() < text.len())
}

/// From offsets to positions, forward only, so that one long line is counted once.
#[derive(Clone)]
struct Cursor<'a> {
    text: &'a str,
    line: Line<'a>,
    offset: usize,
    column: usize,
}

impl<'a> Cursor<'a> {
    fn new(text: &'a str) -> Self {
        let line = Bookmark::TOP.lines(text).next().unwrap_or(Line { number: 1, offset: 0, text: "" });
        Self { text, line, offset: 0, column: 1 }
    }

    fn position_of(&mut self, offset: usize) -> Option<Position> {
        let holds = |line: &Line<'_>| offset < line.offset + line.text.len();
        if !holds(&self.line) {
            self.line = self.line.bookmark().lines(self.text).find(holds)?;
            self.offset = self.line.offset;
            self.column = 1;
        }
        self.column += self.text.get(self.offset..offset)?.chars().count();
        self.offset = offset;
        Some(Position { line: self.line.number, column: self.column })
    }
}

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
        let mut runs = Vec::new();
        let mut run = None::<TileRun>;
        if !self.may_join_start(text.as_bytes()) {
            return runs;
        }
        let is_row =
            |run: &TileRun| run.length > 1 && !text[run.bytes.end..].starts_with(char::is_alphanumeric);
        // Where the last letter or digit ended that was no tile.
        let mut word_end = None;
        for (count, PlainCharacter { offset, character, tile }) in self.characters(text).enumerate() {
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
    pub fn characters(self, text: &str) -> impl Iterator<Item = PlainCharacter> {
        let mut next = 0;
        std::iter::from_fn(move || {
            while let Some(length) = self.decoration(&text[next..]) {
                next += length;
            }
            let offset = next;
            let character = text[next..].chars().next()?;
            next += character.len_utf8();
            let glyph = Glyph::of(character)
                .filter(|&glyph| glyph != Glyph::Blank && !character.is_ascii_lowercase());
            Some(PlainCharacter { offset, character, tile: glyph.map(Glyph::tile) })
        })
    }

    /// The length of the colour code, emphasis or separator with which `text` starts.
    #[inline]
    fn decoration(self, text: &str) -> Option<usize> {
        let near = &text.as_bytes()[..text.len().min(MAX_DECORATION_BYTES)];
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
