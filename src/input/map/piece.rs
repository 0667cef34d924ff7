//! Rectangles that are only a piece of a larger grid.
//!
//! A printout has marks among its tiles, and a mark can pass for the text between two rows:
//!
//! ```text
//! FJL7|F-7|
//! |S7|#|LJ|      cut at “#”, this row is “|S7|” above “|LJ|”, in which a loop closes
//! L7|F-JF7|
//! ```
//!
//! The lines around it tell, since they go on in the same way.

use std::ops::RangeInclusive;

use super::candidate::Candidate;
use super::glyph::Glyph;
use super::row::Row;
use crate::input::wrong_file::SEVERAL_KINDS;
use crate::solver::pipes::Tile;
use crate::text::filled_lines;

/// A rectangle is a piece if its grid has this many other pipes for each of its tiles. A map may well have a
/// flawed row beside it, or a picture of itself.
const MIN_PIPES_PER_TILE: usize = 4;

/// Lines that follow each other as the rows of a picture do.
struct TextGrid {
    lines: RangeInclusive<usize>,
    /// The pipes on those of its lines that belong to no map.
    other_pipes: usize,
}

/// Drops those that are cut out of a much larger grid. The candidates must be in order, and apart.
pub fn drop_pieces(candidates: &mut Vec<Candidate>, text: &str) {
    let pipes_needed = |candidate: &Candidate| MIN_PIPES_PER_TILE * candidate.found.map.size().area();
    let covered: usize = candidates.iter().map(|candidate| candidate.bytes.len()).sum();
    let Some(least) = candidates.iter().map(pipes_needed).min() else { return };
    // A file that is little else than its maps is spared the reading.
    if text.len() - covered < least {
        return;
    }
    let grids = grids(candidates, text, least);
    let pipes_around = |line: usize| {
        let grid = grids.get(grids.partition_point(|grid| *grid.lines.end() < line));
        grid.map_or(0, |grid| if grid.lines.contains(&line) { grid.other_pipes } else { 0 })
    };
    candidates.retain(|candidate| {
        let around = pipes_around(*candidate.lines.start()).max(pipes_around(*candidate.lines.end()));
        around < pipes_needed(candidate)
    });
}

/// The grids with at least `least_pipes` other pipes, in order.
fn grids(candidates: &[Candidate], text: &str, least_pipes: usize) -> Vec<TextGrid> {
    let mut spans = candidates.iter().map(|candidate| &candidate.lines).peekable();
    let mut grids: Vec<TextGrid> = Vec::new();
    let mut above: Option<Row<'_>> = None;
    let mut first_length = 0;
    for row in filled_lines(text).map(Row::new) {
        let number = row.line.number;
        while spans.next_if(|span| *span.end() < number).is_some() {}
        let is_of_a_map = spans.peek().is_some_and(|span| span.contains(&number)) || row.body.contains('S');
        // A rule of dashes has too few kinds to be a row.
        let is_other_row = !is_of_a_map && row.census.pipe_kinds() >= SEVERAL_KINDS;
        let other_pipes =
            if is_other_row { row.body.chars().filter(|&tile| is_pipe(tile)).count() } else { 0 };

        let goes_on = above.is_some_and(|above| follows(&row, &above) || row.length == first_length);
        if goes_on && let Some(grid) = grids.last_mut() {
            grid.lines = *grid.lines.start()..=number;
            grid.other_pipes += other_pipes;
        } else {
            grids.pop_if(|grid| grid.other_pipes < least_pipes);
            grids.push(TextGrid { lines: number..=number, other_pipes });
            first_length = row.length;
        }
        above = Some(row);
    }
    grids
}

fn follows(row: &Row<'_>, above: &Row<'_>) -> bool {
    let is_tiles = |row: &Row<'_>| row.is_clean() || row.is_mostly_tiles();
    row.length == above.length || row.line.number == above.line.number + 1 && is_tiles(row) && is_tiles(above)
}

/// Small letters are left out, since any text has those.
fn is_pipe(character: char) -> bool {
    !character.is_ascii_lowercase() && Glyph::of(character).is_some_and(|glyph| glyph.tile() != Tile::Ground)
}
