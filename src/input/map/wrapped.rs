//! An input whose lines were broken at the wrong places, as mail and some editors do.
//!
//! A real input is square, so its tiles can be laid out afresh. If a long loop then closes, the cause is proven.

use super::glyph::Glyph;
use super::row::Row;
use crate::solver::pipes::PipeMap;
use crate::solver::{Grid, Size};
use crate::text::{Problem, filled_lines};
use crate::wording::{counted, grouped};

/// This is fifty real inputs. A longer text is not worth a second reading.
const MAX_BYTES: usize = 1_000_000;
/// A smaller square could close a loop by chance.
const MIN_SIDE: usize = 10;

#[derive(Clone, Copy, Debug)]
pub struct WrappedRows {
    /// The side of the map that the text holds.
    side: usize,
    /// The first line that is not one row.
    odd_line: TileLine,
}

#[derive(Clone, Copy, Debug)]
struct TileLine {
    number: usize,
    tile_count: usize,
}

impl WrappedRows {
    pub fn find(text: &str) -> Option<Self> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let mut tiles = Vec::new();
        let mut lines = Vec::new();
        // A line may end in a mark which says that it goes on.
        for row in filled_lines(text).map(Row::new).filter(|row| row.census.foreign <= 1) {
            let count_before = tiles.len();
            let glyphs = row.body.chars().filter_map(Glyph::of);
            tiles.extend(glyphs.filter(|&glyph| glyph != Glyph::Blank).map(Glyph::tile));
            if tiles.len() > count_before {
                lines.push(TileLine { number: row.line.number, tile_count: tiles.len() - count_before });
            }
        }

        let size = Size::square(tiles.len().isqrt());
        // A few odd rows are better named by their lines.
        let odd_lines = || lines.iter().filter(|line| line.tile_count != size.width);
        if size.area() != tiles.len() || size.width < MIN_SIDE || 2 * odd_lines().count() < lines.len() {
            return None;
        }
        let map = PipeMap::from_tiles(Grid::from_fn(size, |at| tiles[size.index_of(at)].into()));
        let is_proven = map.solve().is_ok_and(|solution| 4 * solution.loop_length() >= size.area());
        is_proven.then_some(Self { side: size.width, odd_line: *odd_lines().next()? })
    }

    /// Like [`Self::find`] for a text that is a rectangle of this size. It spares a sound map the reading.
    pub fn find_in_rectangle(text: &str, size: Size) -> Option<Self> {
        let could_be_square = size.width != size.height && size.area().isqrt().pow(2) == size.area();
        if could_be_square { Self::find(text) } else { None }
    }

    pub fn problem(self) -> Problem {
        let TileLine { number, tile_count } = self.odd_line;
        let fate = if tile_count < self.side { "wrapped" } else { "run together" };
        Problem::new(
            format!(
                "The map's rows are {fate}. It has {0} rows of {0} tiles, but line {number} has {1}.",
                grouped(self.side),
                counted(tile_count, "tile")
            ),
            "Download the input again and save it directly, so that each row has a line of its own.",
        )
    }
}
