//! One square cell by cell, and the column in which a figure has it and a chart beside its heatmap.

use kurbo::{Insets, Rect};

use super::{Chart, HeatCells, Heatmap, Shading, Total};
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::{Block, Pixel, View};
use crate::solver::power::Square;
use crate::wording::signed;

/// A smaller square than this does not fill the frame, which would make its cells absurdly large.
const MIN_FILLING_SIZE: usize = 5;
/// The points per cell from which the cells have their numbers.
const MIN_NUMBERED_CELL: f64 = 14.0;
/// All lengths here are in points.
const TEXT: f64 = 13.0;
const TITLE_HEIGHT: f64 = 26.0;
const SUM_HEIGHT: f64 = 48.0;
const TALLEST_CHART: f64 = 360.0;
/// The share of the column that the square's cells may take.
const CLOSE_UP_SHARE: f64 = 0.5;

pub struct CloseUp {
    pub square: Square,
    pub is_pinned: bool,
    cells: HeatCells,
}

impl Heatmap {
    /// The pinned square, or else the best of the size on show unless that is hidden.
    pub fn close_up(&self) -> Option<CloseUp> {
        let square = match self.pinned {
            Some(square) => square,
            None if self.cells.is_veiled => return None,
            None => self.cells.survey.best.square(),
        };
        let cells = HeatCells { shading: Shading::Powers, ..self.cells.clone() };
        Some(CloseUp { square, is_pinned: self.pinned.is_some(), cells })
    }
}

impl CloseUp {
    pub fn title(&self) -> String {
        format!("{} square: {}", if self.is_pinned { "Pinned" } else { "Best" }, self.square)
    }

    pub fn sum(&self) -> String {
        match self.cells.total(self.square) {
            Total::Exactly(total) => format!("Its cells add up to {}.", signed(total)),
            Total::AtLeast(total) => format!("Its cells add up to {} or more.", signed(total)),
        }
    }

    /// Draws the cells in a square at the left of `frame`, with their numbers if those can be read.
    pub fn draw(&self, sketch: &mut Sketch, frame: Rect) {
        let block = Block::from(self.square);
        let side = frame.size().min_side().floor();
        let view = View::of_block(block, side / block.size.width.max(MIN_FILLING_SIZE) as f64, sketch.unit);
        let room = Rect::from_origin_size(frame.origin().round(), (side, side));
        let corner = (room.center() - view.rect().center().to_vec2()).round();
        sketch.fill(room, 0.0, self.cells.palette.margin);
        sketch.image(corner, self.cells.paint(&view));
        let edge = (view.rect() + corner.to_vec2()).inset(-sketch.pixels(1.0));
        sketch.frame(edge, 1.0, self.cells.palette.rule);
        if view.zoom() >= MIN_NUMBERED_CELL {
            let in_frame = View { origin: view.origin + corner.to_vec2(), ..view };
            self.cells.draw_numbers(sketch, &in_frame, block);
        }
    }
}

impl Heatmap {
    /// Draws a tool's chart, or else the square cell by cell and the best total by size.
    pub(in crate::render) fn draw_column(&self, sketch: &mut Sketch, frame: Rect) {
        let palette = self.cells.palette;
        let unit = sketch.unit;
        match &self.chart {
            Some(Chart::Serials(atlas)) => return atlas.draw(sketch, frame, palette),
            Some(Chart::Rectangles(rectangles)) => return rectangles.draw(sketch, frame, palette),
            None => {}
        }
        let under_title = |sketch: &mut Sketch, frame: Rect, title: String| {
            let at = Pixel::new(frame.x0, frame.y0 + 10.0 * unit);
            sketch.text(at, Anchor::Left, title, Lettering::bold(TEXT, palette.text));
            frame - Insets::new(0.0, TITLE_HEIGHT * unit, 0.0, 0.0)
        };
        let mut rest = frame;
        if let Some(close_up) = self.close_up() {
            let room = under_title(sketch, rest, close_up.title());
            let cells = Rect { y1: room.y0 + room.width().min(CLOSE_UP_SHARE * frame.height()), ..room };
            close_up.draw(sketch, cells);
            let at = Pixel::new(cells.x0, cells.y1 + 16.0 * unit);
            sketch.text(at, Anchor::Left, close_up.sum(), Lettering::regular(TEXT, palette.faint_text));
            rest.y0 = cells.y1 + SUM_HEIGHT * unit;
        }
        // The chart of another serial, which stands in for a hidden one, has no place in a figure.
        if self.by_size.solved.serial == *self.cells.survey.serial() {
            let room = under_title(sketch, rest, "Best total by size".to_owned());
            let chart = Rect { y1: room.y1.min(room.y0 + TALLEST_CHART * unit), ..room };
            self.by_size.draw(sketch, chart, palette);
        }
    }
}
