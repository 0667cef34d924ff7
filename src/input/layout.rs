//! Where each tile of a map stands in its file.

use std::sync::Arc;

use super::Excerpt;
use super::lines::{Bookmark, Line};
use super::problem::Position;
use crate::solver::Point;

/// Where a row's first tile stands. The rows below follow evenly, up to the next anchor.
#[derive(Clone, Copy, Debug)]
struct Anchor {
    y: usize,
    line: usize,
    /// Below 1 if the row's wrapping leaves no room for its leading ground.
    column: isize,
}

#[derive(Clone, Debug)]
pub struct Layout {
    text: Arc<String>,
    top: Bookmark,
    line_step: usize,
    column_step: usize,
    anchors: Vec<Anchor>,
}

impl Layout {
    pub(super) fn new(text: &Arc<String>, top: Bookmark, line_step: usize, column_step: usize) -> Self {
        let anchors = vec![Anchor { y: 0, line: top.number, column: 1 }];
        Self { text: Arc::clone(text), top, line_step, column_step, anchors }
    }

    /// Records that `tile` stands at `position`. Rows must come in order.
    pub(super) fn place(&mut self, tile: Point, position: Position) {
        if self.position(tile) != position {
            let column = position.column.cast_signed() - (tile.x * self.column_step).cast_signed();
            self.anchors.push(Anchor { y: tile.y, line: position.line, column });
        }
    }

    pub fn position(&self, tile: Point) -> Position {
        let anchor = self.anchors[self.anchors.partition_point(|anchor| anchor.y <= tile.y) - 1];
        Position {
            line: anchor.line + (tile.y - anchor.y) * self.line_step,
            column: (tile.x * self.column_step).saturating_add_signed(anchor.column).max(1),
        }
    }

    pub(super) fn excerpt(&self, tile: Point) -> Excerpt {
        let Position { line: number, column } = self.position(tile);
        let line = self.top.lines(&self.text).nth(number - self.top.number);
        Excerpt::new(line.unwrap_or(Line { number, offset: 0, text: "" }), column)
    }
}
