//! A map as the rectangle of tiles in which the loop closes, whatever repeats around its rows.
//!
//! No wrapping is known by name. Rows are [`Run`]s of one length with the same text between each
//! and the next, be that a line end, `\n`, `", "` or `"); rows.push("`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::FoundMap;
use super::layout::Layout;
use super::problem::Position;
use super::runs::{Run, Spacing};
use super::text::{Bookmark, Line};
use crate::solver::pipes::{MAX_TILES, PipeMap, Tile};
use crate::solver::{Direction, Grid, Point, Progress, Size};

/// In bytes, from one row to the next.
const LONGEST_GAP: usize = 400;
/// Code may end in as many characters that are also tiles, as `{|` does.
const MOST_GLUED: usize = 2;
const LEAST_UNPROVEN: Size = Size::new(5, 3);
/// In tiles.
const VAST: usize = 1_000_000;

pub struct Rectangle {
    pub found: FoundMap,
    pub is_proven: bool,
    /// Whether nothing but line ends and blanks is in it.
    pub is_bare: bool,
    pub lines: RangeInclusive<usize>,
}

/// One for each `S` that stands in something like a map.
pub fn find(text: &Arc<String>, progress: &Progress) -> Vec<Rectangle> {
    let close = Search::new(text, Spacing::Close, &progress.stage(0.0, 0.5)).rectangles();
    if close.iter().any(|rectangle| rectangle.is_proven) {
        return close;
    }
    let listed = Search::new(text, Spacing::Listed, &progress.stage(0.5, 1.0)).rectangles();
    if close.is_empty() || listed.iter().any(|rectangle| rectangle.is_proven) { listed } else { close }
}

/// Whether its loop closes through an `S`. A vast map is no chance, and is not solved twice to show that.
pub fn is_proven(map: &PipeMap, progress: &Progress) -> bool {
    map.starts().next().is_some() && (map.size().area() > VAST || map.solve_choosing(None, progress).is_ok())
}

/// Whether it is too large to be a few words that happen to be made of tiles.
pub fn is_roomy(size: Size) -> bool {
    size.width >= LEAST_UNPROVEN.width && size.height >= LEAST_UNPROVEN.height
}

struct Search<'a> {
    text: &'a Arc<String>,
    spacing: Spacing,
    runs: Vec<Run>,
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

/// Runs that may be a map's rows.
struct Stack {
    /// By index, in order.
    rows: Vec<usize>,
    map: PipeMap,
    /// Tiles before the map's in the first row, and in each other one.
    leads: [usize; 2],
    closes: bool,
    has_code: bool,
}

impl<'a> Search<'a> {
    fn new(text: &'a Arc<String>, spacing: Spacing, progress: &'a Progress) -> Self {
        Self { text, spacing, runs: spacing.runs(text, &progress.stage(0.0, 0.5)), progress }
    }

    fn rectangles(&self) -> Vec<Rectangle> {
        let (mut cursor, mut room) = (Cursor::new(self.text), MAX_TILES);
        let starts = (0..self.runs.len()).filter(|&index| self.runs[index].has_start);
        let stacks = starts.filter_map(|start| self.best_around(start)).map_while(|stack| {
            room = room.checked_sub(stack.map.size().area())?;
            Some(stack)
        });
        stacks.filter_map(|stack| self.located(stack, &mut cursor)).collect()
    }

    /// The row with `S` may itself be a first or last row with code glued to it, so its neighbours
    /// are tried as the pattern too.
    fn best_around(&self, start: usize) -> Option<Stack> {
        self.progress.report(start, self.runs.len());
        let ways = [Way::Up, Way::Down];
        let neighbours = ways.into_iter().filter_map(|way| self.next(start, way, self.runs[start].length));
        let patterns = [start]
            .into_iter()
            .chain(neighbours.filter(|&next| self.runs[next].length != self.runs[start].length));
        let stacks = patterns.flat_map(|pattern| {
            let width = self.runs[pattern].length;
            let mut gaps: Vec<Gap> = ways
                .into_iter()
                .filter_map(|way| Some(self.gap(pattern, self.next(pattern, way, width)?)))
                .collect();
            gaps.dedup();
            gaps.into_iter().filter_map(move |gap| self.stack(start, pattern, &gap))
        });
        stacks
            .filter(|stack| stack.closes || is_roomy(stack.map.size()))
            .max_by_key(|stack| (stack.closes, stack.rows.len()))
    }

    /// `None` unless it has the `S` at `start`, and no other.
    fn stack(&self, start: usize, pattern: usize, gap: &Gap) -> Option<Stack> {
        let full = self.runs[pattern].length;
        let mut rows = vec![pattern];
        for way in [Way::Up, Way::Down] {
            rows.reverse();
            let mut here = pattern;
            while let Some(next) = self.next(here, way, full).filter(|&next| self.gap(here, next) == *gap) {
                let is_full = self.runs[next].length == full;
                if !is_full && !self.touches_code(next, way)
                    || way == Way::Down && self.runs[next].length < full
                {
                    break;
                }
                if self.runs[next].has_start && next != start {
                    return None;
                }
                rows.push(next);
                if !is_full {
                    // Code is glued only to the ends of a map. With more rows beyond, these are out of line.
                    if self.next(next, way, full).is_some_and(|beyond| self.gap(next, beyond) == *gap) {
                        return None;
                    }
                    break;
                }
                here = next;
            }
        }
        // A first row that is shorter than the others shows that they have a margin.
        let first = self.runs[rows[0]].length;
        let (width, leads) = (first.min(full), [first.saturating_sub(full), full.saturating_sub(first)]);
        let has_margin = |&row: &usize| {
            self.text[self.runs[row].bytes.clone()].bytes().take(leads[1]).all(|byte| byte == b'|')
        };
        if rows.len() < 2
            || !rows.contains(&start)
            || !rows[1..].iter().all(has_margin)
            || rows.len() * width > MAX_TILES
        {
            return None;
        }
        if self.may_hide_row(&rows, width) {
            return None;
        }
        let mut tiles = Grid::filled(Size::new(width, rows.len()), Tile::Ground.into());
        for (y, &row) in rows.iter().enumerate() {
            let marks = self.spacing.marks(&self.text[self.runs[row].bytes.clone()]).skip(leads[y.min(1)]);
            for (cell, tile) in tiles.row_mut(y).iter_mut().zip(marks.filter_map(|mark| mark.tile)) {
                *cell = tile.into();
            }
        }
        let map = PipeMap::from_tiles(tiles);
        let closes = is_proven(&map, &self.progress.stage(0.0, 0.0));
        Some(Stack { rows, map, leads, closes, has_code: !gap.code.is_empty() })
    }

    /// Whether what stands between the rows could be a row itself, with a flaw that broke its run.
    /// Left out, it would shorten the loop and still let it close.
    fn may_hide_row(&self, rows: &[usize], width: usize) -> bool {
        let gap = self.between(rows[0], rows[1]);
        let tiles = || self.spacing.marks(gap).filter_map(|mark| mark.tile);
        // Among so few rows, it may repeat by chance.
        let is_unproven = rows.len() <= 3
            && (tiles().any(|tile| tile != Tile::Ground) && gap.matches(['"', '\'']).count() > 2
                || whole_lines(gap).any(|line| !line.is_blank()));
        gap.chars().count() >= width
            && (is_unproven || tiles().filter(|tile| tile.opens(Direction::North)).count() >= 2)
    }

    /// The nearest run that way which is about `width` long. Shorter ones are pieces of code.
    fn next(&self, from: usize, way: Way, width: usize) -> Option<usize> {
        let step = |index: &usize| {
            index
                .checked_add_signed(if way == Way::Up { -1 } else { 1 })
                .filter(|&next| next < self.runs.len())
        };
        let is_long = |&index: &usize| self.runs[index].length + MOST_GLUED.min(width / 4) >= width;
        let near = std::iter::successors(step(&from), step)
            .take_while(|&index| self.between(from, index).len() <= LONGEST_GAP);
        near.into_iter().find(is_long).filter(|&index| self.runs[index].length <= width + MOST_GLUED)
    }

    fn between(&self, one: usize, other: usize) -> &str {
        &self.text[self.runs[one.min(other)].bytes.end..self.runs[one.max(other)].bytes.start]
    }

    fn gap(&self, one: usize, other: usize) -> Gap {
        let text = self.between(one, other);
        let characters = self.spacing.marks(text).map(|mark| mark.character);
        Gap {
            code: characters
                .filter(|character| !character.is_whitespace() && !character.is_ascii_digit())
                .collect(),
            has_blank_line: whole_lines(text).any(|line| line.is_blank()),
        }
    }

    /// Whether code stands right before a first row, or right after a last one.
    fn touches_code(&self, row: usize, way: Way) -> bool {
        let bytes = &self.runs[row].bytes;
        let beside = if way == Way::Up {
            self.text[..bytes.start].chars().next_back()
        } else {
            self.text[bytes.end..].chars().next()
        };
        beside.is_some_and(|character| !character.is_whitespace())
    }

    /// `None` if it overlaps the last one.
    fn located(&self, stack: Stack, cursor: &mut Cursor<'_>) -> Option<Rectangle> {
        let (size, runs) = (stack.map.size(), || stack.rows.iter().map(|&row| &self.runs[row]));
        let first = cursor.position_of(runs().next()?.bytes.start)?;
        let (mut layout, mut last) = (Layout::new(self.text, cursor.line.bookmark(), 1, 1), first);
        for (y, run) in runs().enumerate() {
            let marks = self.spacing.marks(&self.text[run.bytes.clone()]).skip(stack.leads[y.min(1)]);
            // The others follow from the first, unless there is decoration among them.
            for (x, mark) in marks
                .take(if run.bytes.len() != run.length && size.area() <= VAST { size.width } else { 1 })
                .enumerate()
            {
                last = cursor.position_of(run.bytes.start + mark.offset)?;
                layout.place(Point::new(x, y), last);
            }
        }
        let is_plain = |run: &Run| self.text[run.bytes.clone()].chars().count() == run.length;
        let is_bare = !stack.has_code && runs().all(is_plain);
        Some(Rectangle {
            found: FoundMap { map: stack.map, layout },
            is_proven: stack.closes,
            is_bare,
            lines: first.line..=last.line,
        })
    }
}

/// Of a text that starts and ends within a line.
fn whole_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    Bookmark::TOP.lines(text).skip(1).filter(|line| line.offset + line.text.len() < text.len())
}

/// From offsets to positions, forward only, so that one long line is counted once.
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
            (self.offset, self.column) = (self.line.offset, 1);
        }
        self.column += self.text.get(self.offset..offset)?.chars().count();
        self.offset = offset;
        Some(Position { line: self.line.number, column: self.column })
    }
}
