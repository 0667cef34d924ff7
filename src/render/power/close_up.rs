//! One square, cell by cell, with its sum.

use kurbo::Rect;

use super::{HeatCells, Heatmap, Shading, Total};
use crate::render::sketch::Sketch;
use crate::render::view::{Block, View};
use crate::solver::power::Square;
use crate::wording::signed;

/// A smaller square than this does not fill the frame, which would make its cells absurdly large.
const SMALLEST_FILLING: usize = 5;
/// The points per cell from which the cells have their numbers.
const LEAST_NUMBERED_CELL: f64 = 14.0;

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
        let (block, side) = (Block::from(self.square), frame.size().min_side().floor());
        let view = View::of_block(block, side / block.size.width.max(SMALLEST_FILLING) as f64, sketch.unit);
        let room = Rect::from_origin_size(frame.origin().round(), (side, side));
        let corner = (room.center() - view.rect().center().to_vec2()).round();
        sketch.fill(room, 0.0, self.cells.palette.margin);
        sketch.image(corner, self.cells.paint(&view));
        let edge = (view.rect() + corner.to_vec2()).inset(-sketch.pixels(1.0));
        sketch.frame(edge, 1.0, self.cells.palette.rule);
        if view.zoom() >= LEAST_NUMBERED_CELL {
            let in_frame = View { origin: view.origin + corner.to_vec2(), ..view };
            self.cells.draw_numbers(sketch, &in_frame, block);
        }
    }
}
