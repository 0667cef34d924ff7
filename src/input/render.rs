//! Someone's own picture of a map, with `I` on the tiles that their program counts.

use std::sync::Arc;

use super::maps::{self, Oddities};
use super::row::Glyph;
use super::{Problem, decode, impostor};
use crate::solver::pipes::{PipeMap, Solution, Tile};
use crate::solver::{Grid, Point, Progress};

/// What renders put on the loop when they do not draw its pipes.
const FILLERS: [char; 4] = ['#', '*', '█', '▒'];
const ADVICE: &str =
    "Print the open map with one character for each tile, and I on the tiles that you count.";

/// The tiles of the solved map that the picture counts.
pub fn counted_tiles(
    bytes: Vec<u8>,
    solution: &Solution,
    progress: &Progress,
) -> Result<Grid<bool>, Problem> {
    let text = decode::decode(bytes, &mut Vec::new())?;
    impostor::reject_text(&text)?;
    let text = Arc::new(without_colours(&text));
    let frames = maps::frames(&text, progress)?;
    let frame = frames.last().ok_or_else(|| Problem::new("There is no picture of a map in this.", ADVICE))?;
    let (glyphs, layout) = frame.read(&text, |glyph| glyph, &mut Oddities::default(), progress);

    let margin = trimmed_margin(&glyphs, solution, progress).ok_or_else(|| {
        Problem::new(
            format!("The picture has {} tiles, and the open map has {}.", glyphs.size(), solution.size()),
            ADVICE,
        )
    })?;
    let mut counted = Grid::filled(solution.size(), false);
    for point in glyphs.size().points() {
        let on_map = Point::new(point.x + margin.x, point.y + margin.y);
        let (drawn, real) = (glyphs[point].tile(), solution.tiles()[on_map]);
        if real.is_on_loop() && ![real.tile(), Tile::Start, Tile::Ground].contains(&drawn) {
            let excerpt = layout.excerpt(point);
            let cause = format!(
                "This shows another map: the open one has “{}” at {}.",
                real.tile(),
                excerpt.position
            );
            return Err(Problem::new(cause, ADVICE).showing([excerpt]));
        }
        counted[on_map] = glyphs[point] == Glyph::Inside;
    }
    Ok(counted)
}

/// The text without a terminal's colour codes, and with filler blocks as pipes of unknown shape.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\x1B[");
    let first = pieces.next();
    let after_codes =
        pieces.map(|piece| piece.split_once(char::is_alphabetic).map_or("", |(_, after)| after));
    let plain: String = first.into_iter().chain(after_codes).collect();
    plain.replace(FILLERS, "S")
}

/// Where the picture's first tile lies on the map. A picture that leaves the outside blank reads
/// smaller than the map, and is lined up by its loop.
fn trimmed_margin(glyphs: &Grid<Glyph>, solution: &Solution, progress: &Progress) -> Option<Point> {
    if glyphs.size() == solution.size() {
        return Some(Point::new(0, 0));
    }
    let tiles = Grid::from_fn(glyphs.size(), |point| glyphs[point].tile().into());
    let drawn = PipeMap::from_tiles(tiles).solve_choosing(None, progress).ok()?;
    let first_on_loop =
        |solution: &Solution| solution.size().points().find(|&point| solution.tiles()[point].is_on_loop());
    let (here, there) = (first_on_loop(&drawn)?, first_on_loop(solution)?);
    let margin = Point::new(there.x.checked_sub(here.x)?, there.y.checked_sub(here.y)?);
    let last = Point::new(margin.x + glyphs.size().width - 1, margin.y + glyphs.size().height - 1);
    (solution.size().contains(last) && drawn.loop_length() == solution.loop_length()).then_some(margin)
}
