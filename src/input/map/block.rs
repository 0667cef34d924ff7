//! Maps that stand on lines of their own.
//!
//! A block keeps its place in the text and not its rows, so that a hundred million rows cost no memory.

use std::sync::Arc;

use super::candidate::{Candidate, Ground, OddRows, Oddities, Setting, check_limit};
use super::glyph::{Census, Glyph};
use super::layout::Layout;
use super::row::Row;
use crate::input::FoundMap;
use crate::solver::pipes::{PipeMap, Tile};
use crate::solver::{Grid, Point, Progress, Size};
use crate::text::{Bookmark, Position, Problem, filled_lines};
use crate::wording::grouped;

/// Each map costs some hundred bytes however small it is, so their number needs a limit too.
const MAX_BLOCKS: usize = 1_000_000;

pub fn find(text: &Arc<String>, progress: &Progress) -> Result<Vec<Candidate>, Problem> {
    // This is 1, or more if the whole file is double-spaced.
    let numbers = || filled_lines(text).map(|line| line.number);
    let line_step = numbers().zip(numbers().skip(1)).map(|(above, below)| below - above).min();
    let mut blocks = blocks(text, line_step.unwrap_or(1), &progress.stage(0.0, 0.5))?;
    // Among other lines, a single row is more likely a word, such as "Foo".
    blocks.retain(|block| block.height > 1 || line_step.is_none());
    // One tile a row is a letter in quotes, as in a search for "S".
    if blocks.iter().any(|block| block.has_start() && block.census.length > block.height) {
        blocks.retain(|block| block.census.length > block.height);
    }
    let sized: Vec<SizedBlock> = blocks.into_iter().map(|block| SizedBlock::new(block, text)).collect();
    check_limit(&sized.iter().map(|block| block.size).collect::<Vec<_>>())?;
    Ok(sized
        .iter()
        .map(|block| block.read(text, line_step.unwrap_or(1), &progress.stage(0.5, 1.0)))
        .collect())
}

fn blocks(text: &str, line_step: usize, progress: &Progress) -> Result<Vec<RowBlock>, Problem> {
    let mut blocks: Vec<RowBlock> = Vec::new();
    let mut above: Option<Row<'_>> = None;
    for row in filled_lines(text).map(Row::new) {
        progress.report(row.line.offset, text.len());
        let neighbour = above.filter(|above| row.line.number - above.line.number <= line_step);
        if let Some(damaged) = neighbour.and_then(|above| above.damaged_of_two(row)) {
            return Err(damaged.damage());
        }
        match (blocks.last_mut(), neighbour) {
            _ if !row.is_clean() => {}
            (Some(block), Some(above)) if above.is_clean() && block.runs_into(&row) => {
                block.absorb(&RowBlock::new(&row, false));
            }
            _ => {
                finish_last(&mut blocks)?;
                blocks.push(RowBlock::new(&row, above.is_some_and(|above| above.is_clean())));
            }
        }
        above = Some(row);
    }
    finish_last(&mut blocks)?;
    blocks.retain(RowBlock::may_be_map);
    Ok(blocks)
}

/// Joins the last block to the one above if it is more of the same map, or else drops that one if it is no map.
fn finish_last(blocks: &mut Vec<RowBlock>) -> Result<(), Problem> {
    if let [.., above, last] = &mut blocks[..] {
        let is_second_map = above.has_start() && last.has_start();
        if last.follows_rows && above.last_length == last.first_length && !is_second_map {
            above.absorb(last);
            blocks.pop();
        } else if !above.may_be_map() {
            blocks.remove(blocks.len() - 2);
        }
    }
    if blocks.len() > MAX_BLOCKS {
        let cause = format!("The file is over the limit of {} maps.", grouped(MAX_BLOCKS));
        return Err(Problem::new(cause, "Split it into smaller files."));
    }
    Ok(())
}

/// Clean rows with nothing but blank lines between them.
struct RowBlock {
    top: Bookmark,
    /// The number of its last line, and the offset at which that ends.
    bottom: Bookmark,
    height: usize,
    census: Census,
    first_length: usize,
    last_length: usize,
    /// Whether there is no other text between it and the block above.
    follows_rows: bool,
}

impl RowBlock {
    fn new(&Row { line, census, length, .. }: &Row<'_>, follows_rows: bool) -> Self {
        let bottom = Bookmark { number: line.number, offset: line.offset + line.text.len() };
        Self {
            top: line.bookmark(),
            bottom,
            height: 1,
            census,
            first_length: length,
            last_length: length,
            follows_rows,
        }
    }

    fn absorb(&mut self, below: &Self) {
        self.bottom = below.bottom;
        self.height += below.height;
        self.census = self.census.plus(below.census);
        self.last_length = below.last_length;
    }

    fn has_start(&self) -> bool {
        self.census.has(Tile::Start)
    }

    fn may_be_map(&self) -> bool {
        self.census.pipe_kinds() > 0 && !self.census.is_doubtful()
    }

    /// A rule or a number is a row only if it is as long as its neighbour.
    fn runs_into(&self, row: &Row<'_>) -> bool {
        self.last_length == row.length || !(self.census.is_doubtful() || row.census.is_doubtful())
    }

    /// They are known to be clean, and have no census.
    fn rows<'a>(&self, text: &'a str) -> impl Iterator<Item = Row<'a>> + Clone + use<'a> {
        self.top.lines(text).filter(|line| !line.is_blank()).take(self.height).map(Row::unexamined)
    }
}

/// A block, with what its blanks mean decided.
struct SizedBlock {
    block: RowBlock,
    size: Size,
    /// The blanks before every row's first tile, or `None` if all leading blanks are indentation.
    margin: Option<usize>,
    /// This is 2 where a blank stands between all tiles.
    column_step: usize,
    ground: Ground,
    /// Where blanks are ground, editors trim them, and short rows are no surprise.
    expects_short_rows: bool,
}

impl SizedBlock {
    fn new(block: RowBlock, text: &str) -> Self {
        let census = block.census;
        let rows = block.rows(text);
        let lengths = rows.clone().map(|row| row.length);
        let indents = rows.clone().map(|row| row.indent);
        // A loop has tiles side by side, so only spacing can leave every other character blank.
        let is_spaced = census.unspaced == 0 && lengths.clone().any(|length| length > 2);
        let spacing = if is_spaced { (census.length - block.height) / 2 } else { 0 };
        let has_dots = census.has(Tile::Ground);
        let blanks = census.blanks - spacing;

        let is_only_indented =
            blanks == 0 && are_equal(lengths) && (has_dots || are_equal(indents.clone().skip(1)));
        let margin = if is_only_indented { None } else { indents.clone().min() };
        let reach = rows.map(|row| row.length + margin.map_or(0, |margin| row.indent - margin)).max();
        let column_step = if is_spaced { 2 } else { 1 };
        Self {
            size: Size::new(reach.unwrap_or(0).div_ceil(column_step), block.height),
            margin,
            column_step,
            ground: match (has_dots, 4 * blanks >= census.length) {
                (false, _) => Ground::Blanks,
                (true, false) => Ground::Dots,
                (true, true) => Ground::Both,
            },
            expects_short_rows: !has_dots && (blanks > 0 || !are_equal(indents)),
            block,
        }
    }

    fn read(&self, text: &Arc<String>, line_step: usize, progress: &Progress) -> Candidate {
        let &Self { ref block, size, margin, column_step, ground, .. } = self;
        let mut cells = Grid::filled(size, Tile::Ground.into());
        let mut layout = Layout::new(text, block.top, line_step, column_step);
        let mut oddities = Oddities::default();
        let mut line_above = block.top.number;
        for (y, row) in block.rows(text).enumerate() {
            progress.report(row.line.offset, text.len());
            let line = row.line.number;
            let first = Point::new(margin.map_or(0, |margin| (row.indent - margin) / column_step), y);
            layout.place_row(first, Position { line, column: row.line.column_of(row.body) });
            let characters = row.body.chars().step_by(column_step);
            for (cell, character) in cells.row_mut(y)[first.x..].iter_mut().zip(characters) {
                *cell = Glyph::of(character).map_or(Tile::Ground, Glyph::tile).into();
            }
            if row.line.text.contains('<') {
                oddities.markup.push(line);
            }
            if line - line_above > line_step {
                oddities.gaps.push(line);
            }
            if first.x + row.length.div_ceil(column_step) < size.width && !self.expects_short_rows {
                oddities.padded.push(line);
            }
            line_above = line;
        }
        let lengths = block.rows(text).map(|row| row.length.div_ceil(column_step));
        Candidate {
            found: FoundMap::new(PipeMap::from_tiles(cells), layout, ground),
            bytes: block.top.offset..block.bottom.offset,
            lines: block.top.number..=block.bottom.number,
            setting: Setting::OwnLines,
            odd_rows: if ground == Ground::Dots { OddRows::among(lengths) } else { None },
            oddities,
            is_proven: false,
        }
    }
}

fn are_equal(mut numbers: impl Iterator<Item = usize>) -> bool {
    numbers.next().is_none_or(|first| numbers.all(|number| number == first))
}
