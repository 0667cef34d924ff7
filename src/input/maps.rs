//! Blocks of rows to maps.

use std::sync::Arc;

use super::Problem;
use super::block::{self, Block};
use super::candidate::{Candidate, Ground, OddRows, Setting};
use super::glyph::Glyph;
use super::layout::Layout;
use super::notice::Oddities;
use super::problem::Position;
use super::text::Bookmark;
use crate::solver::pipes::{MAX_TILES, MapError, PipeMap, Tile};
use crate::solver::{Grid, Point, Progress, Size};
use crate::wording::sentence;

#[derive(Clone, Debug)]
pub struct FoundMap {
    pub map: PipeMap,
    pub layout: Layout,
}

impl FoundMap {
    /// A map that stands in no file.
    pub fn unwritten(map: PipeMap) -> Self {
        Self { map, layout: Layout::new(&Arc::default(), Bookmark::TOP, 1, 1) }
    }
}

/// A file in exactly the puzzle's format takes this short way, at the solver's own speed.
pub fn read_clean(text: &Arc<String>) -> Option<FoundMap> {
    let map = text.parse::<PipeMap>().ok().filter(|map| map.starts().next().is_some())?;
    Some(FoundMap { map, layout: Layout::new(text, Bookmark::TOP, 1, 1) })
}

/// The maps that a text's lines make.
pub fn read(text: &Arc<String>, progress: &Progress) -> Result<Vec<Candidate>, Problem> {
    let frames: Vec<Frame> =
        block::find(text, &progress.stage(0.0, 0.5))?.into_iter().map(Frame::new).collect();
    check_limit(&frames.iter().map(|frame| frame.size).collect::<Vec<_>>())?;
    Ok(frames.iter().map(|frame| frame.read(text, &progress.stage(0.5, 1.0))).collect())
}

pub fn check_limit(sizes: &[Size]) -> Result<(), Problem> {
    if sizes.iter().map(|size| size.area()).fold(0, usize::saturating_add) <= MAX_TILES {
        return Ok(());
    }
    Err(match *sizes {
        [size] => Problem::new(
            sentence(&MapError::TooLarge { size }),
            "The longest row sets the width. Check for lines that ran together.",
        ),
        _ => Problem::new(
            format!("Together these maps are over the limit of {} million tiles.", MAX_TILES / 1_000_000),
            "Put each map in a file of its own.",
        ),
    })
}

/// A block, with what its blanks mean decided.
struct Frame {
    block: Block,
    size: Size,
    /// Blanks before every row's first tile, or `None` if all leading blanks are indentation.
    margin: Option<usize>,
    /// 2 where a blank stands between all tiles.
    column_step: usize,
    ground: Ground,
}

impl Frame {
    fn new(block: Block) -> Self {
        // A loop has tiles side by side, so only spacing can leave every other character blank.
        let is_spaced = block.census.unspaced == 0 && block.lengths.greatest > 2;
        let column_step = if is_spaced { 2 } else { 1 };

        let has_blank_ground = if is_spaced {
            // Spacing alone is just under half of each row.
            2 * block.census.blanks + block.height > block.characters
        } else {
            block.census.blanks > 0
        };
        let is_unevenly_indented = block.lengths.is_even()
            && !has_blank_ground
            && (block.census.has(Tile::Ground) || block.indents_after_first.is_even());
        let margin = (!is_unevenly_indented).then_some(block.indents.least);
        let characters = margin.map_or(block.lengths.greatest, |margin| block.reach - margin);
        let ground = if !block.census.has(Tile::Ground) {
            Ground::Blanks
        } else if has_blank_ground && 4 * block.census.blanks >= block.characters {
            Ground::Both
        } else {
            Ground::Dots
        };
        Self {
            size: Size::new(characters.div_ceil(column_step), block.height),
            block,
            margin,
            column_step,
            ground,
        }
    }

    fn read(&self, text: &Arc<String>, progress: &Progress) -> Candidate {
        let Self { block, size, margin, column_step, ground } = self;
        let mut cells = Grid::filled(*size, Tile::Ground.into());
        let mut layout = Layout::new(text, block.top, block.line_step, *column_step);
        // Where blanks are ground, editors trim them, and short rows are no surprise.
        let expects_short_rows = !block.census.has(Tile::Ground)
            && (!block.indents.is_even() || *column_step == 1 && block.census.blanks > 0);
        let (mut oddities, mut line_above) = (Oddities::default(), block.top.number);

        for (y, row) in block.rows(text).enumerate() {
            progress.report(row.line.offset, text.len());
            let line = row.line.number;
            let first = Point::new(margin.map_or(0, |margin| (row.indent - margin) / column_step), y);
            layout.place_row(first, Position { line, column: row.line.column_of(row.body) });
            let characters = row.body.chars().step_by(*column_step);
            for (cell, character) in cells.row_mut(y)[first.x..].iter_mut().zip(characters) {
                *cell = Glyph::of(character).map_or(Tile::Ground, Glyph::tile).into();
            }
            if row.has_markup() {
                oddities.markup.add(line);
            }
            if line - std::mem::replace(&mut line_above, line) > block.line_step {
                oddities.gaps.add(line);
            }
            if first.x + row.length.div_ceil(*column_step) < size.width && !expects_short_rows {
                oddities.padded.add(line);
            }
        }
        let lengths = block.rows(text).map(|row| row.length.div_ceil(*column_step));
        Candidate {
            found: FoundMap { map: PipeMap::from_tiles(cells), layout },
            bytes: block.top.offset..block.end,
            lines: block.top.number..=block.last_line,
            setting: Setting::OwnLines,
            ground: *ground,
            odd_rows: if *ground == Ground::Dots && !block.lengths.is_even() {
                OddRows::among(lengths)
            } else {
                None
            },
            oddities,
        }
    }
}
