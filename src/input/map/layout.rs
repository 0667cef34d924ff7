//! Where the tiles of a map stand in its file.

use std::sync::Arc;

use crate::solver::Point;
use crate::text::{Bookmark, Excerpt, Line, Position};

/// Where each tile of a map stands in its file.
#[derive(Clone, Debug)]
pub struct Layout {
    text: Arc<String>,
    top: Bookmark,
    line_step: usize,
    column_step: usize,
    known_tiles: Vec<KnownTile>,
}

/// From this tile to the next known one, tiles and rows follow evenly.
#[derive(Clone, Copy, Debug)]
struct KnownTile {
    tile: Point,
    line: usize,
    /// The column of the row's first tile. It is below 1 if the wrapping leaves no room for leading ground.
    column: isize,
}

impl Layout {
    pub(in crate::input) fn new(
        text: &Arc<String>,
        top: Bookmark,
        line_step: usize,
        column_step: usize,
    ) -> Self {
        let known_tiles = vec![KnownTile { tile: Point::new(0, 0), line: top.number, column: 1 }];
        Self { text: Arc::clone(text), top, line_step, column_step, known_tiles }
    }

    /// Records that `tile` stands at `position`. Tiles must come in reading order.
    pub(in crate::input) fn place(&mut self, tile: Point, position: Position) {
        if self.position(tile) != position {
            let column = position.column.cast_signed() - (tile.x * self.column_step).cast_signed();
            self.known_tiles.push(KnownTile { tile, line: position.line, column });
        }
    }

    /// Like [`Self::place`], and the tiles to its left follow from it too.
    pub(in crate::input) fn place_row(&mut self, tile: Point, position: Position) {
        let count_before = self.known_tiles.len();
        self.place(tile, position);
        if let Some(added) = self.known_tiles.get_mut(count_before) {
            added.tile.x = 0;
        }
    }

    pub fn position(&self, tile: Point) -> Position {
        let passed =
            self.known_tiles.partition_point(|known| (known.tile.y, known.tile.x) <= (tile.y, tile.x));
        let known = self.known_tiles[passed - 1];
        Position {
            line: known.line + (tile.y - known.tile.y) * self.line_step,
            column: (tile.x * self.column_step).saturating_add_signed(known.column).max(1),
        }
    }

    pub(in crate::input) fn excerpt(&self, tile: Point) -> Excerpt {
        let Position { line: number, column } = self.position(tile);
        let line = self.top.lines(&self.text).nth(number - self.top.number);
        Excerpt::new(line.unwrap_or(Line { number, offset: 0, text: "" }), column)
    }
}
