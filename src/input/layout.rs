//! Where each tile of a map stands in its file.

use std::sync::Arc;

use super::Excerpt;
use super::problem::Position;
use super::text::{Bookmark, Line};
use crate::solver::Point;

/// From this tile to the next anchor, tiles and rows follow evenly.
#[derive(Clone, Copy, Debug)]
struct KnownTile {
    tile: Point,
    line: usize,
    /// The column of the row's first tile. It is below 1 if the wrapping leaves no room for leading ground.
    column: isize,
}

#[derive(Clone, Debug)]
pub struct Layout {
    text: Arc<String>,
    top: Bookmark,
    line_step: usize,
    column_step: usize,
    anchors: Vec<KnownTile>,
}

impl Layout {
    pub(super) fn new(text: &Arc<String>, top: Bookmark, line_step: usize, column_step: usize) -> Self {
        let anchors = vec![KnownTile { tile: Point::new(0, 0), line: top.number, column: 1 }];
        Self { text: Arc::clone(text), top, line_step, column_step, anchors }
    }

    /// Records that `tile` stands at `position`. Tiles must come in reading order.
    pub(super) fn place(&mut self, tile: Point, position: Position) {
        if self.position(tile) != position {
            let column = position.column.cast_signed() - (tile.x * self.column_step).cast_signed();
            self.anchors.push(KnownTile { tile, line: position.line, column });
        }
    }

    /// Like [`Self::place`], and the tiles to its left follow from it too.
    pub(super) fn place_row(&mut self, tile: Point, position: Position) {
        let anchors = self.anchors.len();
        self.place(tile, position);
        if let Some(added) = self.anchors.get_mut(anchors) {
            added.tile.x = 0;
        }
    }

    pub fn position(&self, tile: Point) -> Position {
        let passed =
            self.anchors.partition_point(|anchor| (anchor.tile.y, anchor.tile.x) <= (tile.y, tile.x));
        let anchor = self.anchors[passed - 1];
        Position {
            line: anchor.line + (tile.y - anchor.tile.y) * self.line_step,
            column: (tile.x * self.column_step).saturating_add_signed(anchor.column).max(1),
        }
    }

    pub(super) fn excerpt(&self, tile: Point) -> Excerpt {
        let Position { line: number, column } = self.position(tile);
        let line = self.top.lines(&self.text).nth(number - self.top.number);
        Excerpt::new(line.unwrap_or(Line { number, offset: 0, text: "" }), column)
    }
}
