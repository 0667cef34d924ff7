//! One square, cell by cell, with its sum.

use kurbo::Rect;

use super::heatmap::NUMBERS_ZOOM;
use super::{HeatCells, Heatmap, Shading, Total};
use crate::render::sketch::Sketch;
use crate::render::view::{Block, View};
use crate::solver::power::Square;
use crate::wording::signed;

/// A smaller square than this does not fill the frame, which would make its cells absurdly large.
const SMALLEST_FILLING: usize = 3;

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

    /// Draws the cells from the top left of `frame`, with their numbers if those can be read.
    pub fn draw(&self, sketch: &mut Sketch, frame: Rect) {
        let block = Block::from(self.square);
        let scale = frame.size().min_side().floor() / block.size.width.max(SMALLEST_FILLING) as f64;
        let view = View::of_block(block, scale, sketch.unit);
        let corner = frame.origin().round();
        sketch.image(corner, self.cells.paint(&view));
        sketch.frame(
            (view.rect() + corner.to_vec2()).inset(-sketch.pixels(1.0)),
            1.0,
            self.cells.palette.rule,
        );
        if view.zoom() >= NUMBERS_ZOOM {
            let in_frame = View { origin: view.origin + corner.to_vec2(), ..view };
            self.cells.draw_numbers(sketch, &in_frame, block);
        }
    }
}
