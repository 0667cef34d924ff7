//! A map as the rectangle of tiles in which the loop closes, whatever repeats around its rows.
//!
//! No wrapping is known by name. Rows are [`Run`]s with the same text between each and the next, be
//! that a line end, `\n`, `", "` or `"); rows.push("`.

use std::sync::Arc;

use super::FoundMap;
use super::candidate::{Candidate, Ground, OddRows, Setting, closes};
use super::layout::Layout;
use super::notice::Oddities;
use super::problem::Position;
use super::runs::{Run, Spacing};
use super::text::{Bookmark, Line, QUOTES};
use crate::solver::pipes::{MAX_TILES, PipeMap, Tile};
use crate::solver::{Direction, Grid, Point, Progress, Size};

/// From one row to the next there are at most so many bytes, and so many runs, such as `--` in the code.
const LONGEST_GAP: usize = 400;
const MOST_IN_GAP: usize = 5;
/// Code may end in as many characters that are also tiles, as `{|` does.
const MOST_GLUED: usize = 2;
/// In a larger map, positions take no account of decoration within a row.
const MOST_PLACED: usize = 1_000_000;

/// One for each `S` that stands in rows of tiles. They may overlap.
pub fn find(text: &Arc<String>, progress: &Progress) -> Vec<Candidate> {
    let search = |spacing: Spacing| RowSearch { text, spacing, runs: spacing.runs(text, progress), progress };
    [Spacing::Close, Spacing::Listed].into_iter().flat_map(|spacing| search(spacing).candidates()).collect()
}

struct RowSearch<'a> {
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
    width: usize,
    /// The tiles before the map's own, in the first row and in each other one.
    first_lead: usize,
    other_lead: usize,
    is_ragged: bool,
}

impl Stack {
    fn lead(&self, y: usize) -> usize {
        if y == 0 { self.first_lead } else { self.other_lead }
    }
}

impl RowSearch<'_> {
    fn candidates(&self) -> Vec<Candidate> {
        let starts = (0..self.runs.len()).filter(|&index| self.runs[index].has_start);
        let mut stacks: Vec<_> = starts.filter_map(|start| self.best_around(start)).collect();
        stacks.sort_by_key(|(stack, _)| stack.rows[0]);
        let mut cursor = Cursor::new(self.text);
        stacks.into_iter().filter_map(|(stack, map)| self.located(&stack, map, &mut cursor)).collect()
    }

    /// The reading in which the loop closes, or else the one with the most rows.
    fn best_around(&self, start: usize) -> Option<(Stack, PipeMap)> {
        self.progress.report(start, self.runs.len());
        let length = self.runs[start].length;
        let is_as_long =
            |&next: &usize| self.runs[next].length.abs_diff(length) <= MOST_GLUED.min(length / 4);
        let mut gaps = Vec::new();
        for way in [Way::Up, Way::Down] {
            let likely = [self.nearby(start, way).next(), self.nearby(start, way).find(is_as_long)];
            for gap in likely.into_iter().flatten().map(|next| self.gap(start, next)) {
                if !gaps.contains(&gap) {
                    gaps.push(gap);
                }
            }
        }
        let mut stacks = Vec::new();
        for rows in gaps.iter().filter_map(|gap| self.rows_around(start, gap)) {
            let place = rows.partition_point(|&row| row < start);
            // The row with S may itself be a first or last row, with code glued to it.
            let mut lengths: Vec<usize> =
                rows[place.saturating_sub(1)..].iter().take(3).map(|&row| self.runs[row].length).collect();
            lengths.dedup();
            stacks.extend(lengths.into_iter().filter_map(|length| self.even_stack(&rows, place, length)));
            stacks.extend(self.ragged_stack(rows));
        }
        let read: Vec<_> =
            stacks.into_iter().filter_map(|stack| self.map_of(&stack).map(|map| (stack, map))).collect();
        read.into_iter()
            .max_by_key(|(stack, map)| (closes(map, self.progress), stack.rows.len(), !stack.is_ragged))
    }

    /// The runs of any length that `gap` joins to `start`. `None` if another `S` is in the same rectangle.
    fn rows_around(&self, start: usize, gap: &Gap) -> Option<Vec<usize>> {
        let mut rows = vec![start];
        for way in [Way::Up, Way::Down] {
            rows.reverse();
            let mut here = start;
            while let Some(next) = self.next_row(here, way, gap) {
                if self.runs[next].has_start && self.runs[next].length == self.runs[start].length {
                    return None;
                } else if self.runs[next].has_start {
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

    /// The rows of one `length` that reach to `rows[place]`, and a first or last row with code glued to it.
    fn even_stack(&self, rows: &[usize], place: usize, length: usize) -> Option<Stack> {
        let belongs = |&index: &usize| {
            let own = self.runs[rows[index]].length;
            let may_be_glued = index == 0
                && self.has_other_code(rows, Way::Up)
                && (own < length || !self.opens_string(rows[0]))
                || index + 1 == rows.len() && own > length && self.has_other_code(rows, Way::Down);
            own == length || may_be_glued && own.abs_diff(length) <= MOST_GLUED
        };
        let first = (0..=place).rev().take_while(belongs).last()?;
        let last = (place..rows.len()).take_while(belongs).last()?;
        // A first row that is shorter than the others shows that they have a margin.
        let first_length = self.runs[rows[first]].length;
        let (first_lead, other_lead) =
            (first_length.saturating_sub(length), length.saturating_sub(first_length));
        let has_margin = |&row: &usize| self.text_of(row).bytes().take(other_lead).all(|byte| byte == b'|');
        let rows = rows[first..=last].to_vec();
        let width = first_length.min(length);
        rows[1..].iter().all(has_margin).then_some(Stack {
            rows,
            width,
            first_lead,
            other_lead,
            is_ragged: false,
        })
    }

    /// Rows of several lengths, where the code around them leaves no doubt about where each begins.
    fn ragged_stack(&self, rows: Vec<usize>) -> Option<Stack> {
        let gap = self.between(rows[0], *rows.get(1)?);
        let lengths = || rows.iter().map(|&row| self.runs[row].length);
        let width = lengths().max()?;
        // An odd first row may be the end of a longer one, unless it opens a string or starts as the next does.
        let is_first_whole = self.runs[rows[0]].length == self.runs[rows[1]].length
            || self.opens_string(rows[0])
            || self.starts_like_next(rows[0], gap);
        let is_lined_up = is_first_whole && rows.windows(2).all(|pair| self.between(pair[0], pair[1]) == gap);
        // In a printout, these marks stand in place of tiles.
        let has_marks = rows.iter().any(|&row| self.text_of(row).contains(['*', '_']));
        let is_ragged =
            lengths().any(|length| length < width) && rows.len() * width <= 3 * lengths().sum::<usize>();
        (is_ragged && is_lined_up && !has_marks).then_some(Stack {
            rows,
            width,
            first_lead: 0,
            other_lead: 0,
            is_ragged,
        })
    }

    fn opens_string(&self, row: usize) -> bool {
        self.text[..self.runs[row].bytes.start].ends_with(QUOTES)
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
    fn map_of(&self, stack: &Stack) -> Option<PipeMap> {
        let size = Size::new(stack.width, stack.rows.len());
        let gap = self.between(stack.rows[0], *stack.rows.get(1)?);
        let are_words = stack.rows.iter().all(|&row| self.text_of(row).chars().all(char::is_alphabetic));
        // Between just two rows nothing can be seen to repeat. `\r\n` and `<br>` have two letters.
        let letters = self.spacing.marks(gap).filter(|mark| mark.character.is_alphabetic());
        let are_apart = size.height == 2 && letters.count() > 2 && !self.starts_like_next(stack.rows[0], gap);
        if are_words || are_apart || size.area() > MAX_TILES || self.may_hide_row(stack, gap) {
            return None;
        }
        let mut tiles = Grid::filled(size, Tile::Ground.into());
        for (y, &row) in stack.rows.iter().enumerate() {
            let marks = self.spacing.marks(self.text_of(row)).skip(stack.lead(y));
            for (cell, tile) in tiles.row_mut(y).iter_mut().zip(marks.filter_map(|mark| mark.tile)) {
                *cell = tile.into();
            }
        }
        Some(PipeMap::from_tiles(tiles))
    }

    /// Whether what stands between the rows could be a row itself, with a flaw that broke its run.
    /// Left out, it would shorten the loop and still let it close.
    fn may_hide_row(&self, stack: &Stack, gap: &str) -> bool {
        let tiles = || self.spacing.marks(gap).filter_map(|mark| mark.tile);
        // Among so few rows, it may repeat by chance.
        let is_unproven = stack.rows.len() <= 3
            && (tiles().any(|tile| tile != Tile::Ground) && gap.matches(['"', '\'']).count() > 2
                || whole_lines(gap).any(|line| !line.is_blank()));
        (stack.is_ragged || gap.chars().count() >= stack.width)
            && (is_unproven || tiles().filter(|tile| tile.opens(Direction::North)).count() >= 2)
    }

    /// The runs that could be the next row that way, the nearest first.
    fn nearby(&self, from: usize, way: Way) -> impl Iterator<Item = usize> {
        let step = move |index: &usize| {
            let next = index.checked_add_signed(if way == Way::Up { -1 } else { 1 })?;
            (next < self.runs.len() && self.between(from, next).len() <= LONGEST_GAP).then_some(next)
        };
        std::iter::successors(step(&from), step).take(MOST_IN_GAP + 1)
    }

    fn text_of(&self, run: usize) -> &str {
        &self.text[self.runs[run].bytes.clone()]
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

    /// Whether code touches the start of the first row, or the end of the last, that does not touch the others.
    fn has_other_code(&self, rows: &[usize], way: Way) -> bool {
        let (&[first, second, ..], &[.., last]) = (rows, rows) else { return false };
        let gap = self.between(first, second);
        let (beside, is_like_others) = if way == Way::Up {
            (self.text[..self.runs[first].bytes.start].chars().next_back(), self.starts_like_next(first, gap))
        } else {
            let next = self.text[self.runs[last].bytes.end..].chars().next();
            (next, next == gap.chars().next() || next.is_some_and(|next| QUOTES.contains(&next)))
        };
        !is_like_others && beside.is_some_and(|character| !character.is_whitespace())
    }

    /// `from` is moved to its first tile, so stacks must come in order.
    fn located(&self, stack: &Stack, map: PipeMap, from: &mut Cursor<'_>) -> Option<Candidate> {
        let runs = || stack.rows.iter().map(|&row| &self.runs[row]);
        let bytes = runs().next()?.bytes.start..runs().next_back()?.bytes.end;
        let first = from.position_of(bytes.start)?;
        let (mut cursor, mut last) = (from.clone(), first);
        let (mut layout, mut oddities) =
            (Layout::new(self.text, from.line.bookmark(), 1, 1), Oddities::default());
        for (y, run) in runs().enumerate() {
            // The others follow from the first, unless there is decoration among them.
            let placed = if run.bytes.len() != run.length && map.size().area() <= MOST_PLACED {
                stack.width
            } else {
                1
            };
            let marks = self.spacing.marks(&self.text[run.bytes.clone()]).skip(stack.lead(y));
            for (x, mark) in marks.take(placed).enumerate() {
                last = cursor.position_of(run.bytes.start + mark.offset)?;
                layout.place(Point::new(x, y), last);
            }
            if stack.is_ragged && run.length < stack.width {
                oddities.padded.add(last.line);
            }
        }
        let is_plain = |run: &Run| self.text[run.bytes.clone()].chars().count() == run.length;
        let is_block = self.between(stack.rows[0], stack.rows[1]).trim().is_empty() && runs().all(is_plain);
        Some(Candidate {
            found: FoundMap { map, layout },
            bytes,
            lines: first.line..=last.line,
            setting: if is_block { Setting::Block } else { Setting::Code },
            ground: Ground::Dots,
            odd_rows: if stack.is_ragged { OddRows::among(runs().map(|run| run.length)) } else { None },
            oddities,
        })
    }
}

/// Of a text that starts and ends within a line.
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
            (self.offset, self.column) = (self.line.offset, 1);
        }
        self.column += self.text.get(self.offset..offset)?.chars().count();
        self.offset = offset;
        Some(Position { line: self.line.number, column: self.column })
    }
}
