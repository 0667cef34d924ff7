//! A flood as a program would run it: on a grid where each tile is 3×3 cells.
//!
//! ```text
//! · █ ·
//! · █ █      an L of the loop. Water gets to any other cell from the corner of the tile that is next to it
//! · · ·
//! ```

use kurbo::{Rect, Vec2};

use super::{Effect, Layer, PipePicture, Playback};
use crate::render::palette::Colour;
use crate::render::sketch::Sketch;
use crate::render::view::{self, View, offset};
use crate::solver::pipes::timeline::corners_of;
use crate::solver::pipes::{Class, Solution, Tile};
use crate::solver::{Direction, Point, Size};

const CELLS: Size = Size::square(3);
const MIDDLE: Point = Point::new(1, 1);

impl PipePicture {
    pub(super) fn draw_fine_grid(&self, sketch: &mut Sketch, view: &View, solution: &Solution) {
        let Effect::Playing(playback) = &self.cells.effect else { return };
        let palette = self.cells.palette;
        let fine = View { scale: view.scale / 3.0, ..*view };
        let hairline = sketch.pixels(1.0);
        for tile in view.visible_cells(solution.size()) {
            sketch.fill(view.cell_rect(tile), 0.0, palette.rule);
            for cell in CELLS.points() {
                let rect = fine.cell_rect(Point::new(3 * tile.x + cell.x, 3 * tile.y + cell.y));
                let inside = Rect { x0: rect.x0 + hairline, y0: rect.y0 + hairline, ..rect };
                sketch.fill(inside, 0.0, self.colour_of_cell(solution, playback, tile, cell));
            }
            let edges = view.cell_rect(tile);
            if solution.class(tile) != Some(Class::Outside) {
                sketch.reserve(edges);
            }
            for edge in [Rect { x1: edges.x0 + hairline, ..edges }, Rect { y1: edges.y0 + hairline, ..edges }]
            {
                sketch.fill(edge, 0.0, palette.faint_text);
            }
        }
        let is_bend = |tile: &Point| {
            solution.tiles()[*tile].is_on_loop() && solution.tiles()[*tile].tile() == Tile::NorthEast
        };
        // The lowest one has open water beside it, where its label covers nothing.
        let Some(bend) = solution.size().points().filter(is_bend).last() else { return };
        let rect = view.cell_rect(bend);
        sketch.edged_frame(rect, 2.0, palette.text);
        self.tag(sketch, view, rect, "One L, as 3×3 cells", palette.text);
    }

    fn colour_of_cell(&self, solution: &Solution, playback: &Playback, tile: Point, cell: Point) -> Colour {
        let palette = self.cells.palette;
        let bits = solution.tiles()[tile];
        let from_middle = offset(cell) - offset(MIDDLE);
        let is_arm = |way: Direction| bits.opens(way) && view::heading(way) == from_middle;
        if bits.is_on_loop() && (cell == MIDDLE || Direction::ALL.into_iter().any(is_arm)) {
            return palette.loop_pipe;
        }
        let is_wet = corners_of(tile).into_iter().any(|corner| {
            let apart: Vec2 = offset(cell) - 2.0 * (offset(corner) - offset(tile));
            apart.x.abs().max(apart.y.abs()) <= 1.0
                && playback.timeline.reached(corner, playback.step).is_some()
        });
        let is_known = playback.is_over() && self.cells.layers.shows(Layer::Enclosed);
        match (is_wet, is_known) {
            (true, _) => palette.water,
            (false, true) if cell == MIDDLE && bits.is_enclosed() => palette.enclosed,
            (false, true) => palette.inner_side,
            (false, false) => palette.paper,
        }
    }
}
