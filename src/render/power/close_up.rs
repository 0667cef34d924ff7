//! One square cell by cell, and the column in which a figure has it and a chart beside its heatmap.

use kurbo::{Insets, Rect};

use super::{Chart, HeatCells, Heatmap, Shading, Total};
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::{Block, Pixel, View};
use crate::solver::power::{Square, SquareSize};
use crate::wording::signed;

/// A smaller square than this does not fill the frame, which would make its cells absurdly large.
const MIN_FILLING_SIZE: usize = 5;
/// The points per cell from which the cells have their numbers.
const MIN_NUMBERED_CELL: f64 = 14.0;
/// All lengths here are in points.
const TEXT: f64 = 13.0;
const QUESTION_TEXT: f64 = 18.0;
const QUESTION_LINE: f64 = 25.0;
const TITLE_HEIGHT: f64 = 26.0;
const SUM_HEIGHT: f64 = 48.0;
const TALLEST_CHART: f64 = 360.0;
/// The share of the column that the square's cells may take.
const CLOSE_UP_SHARE: f64 = 0.5;

const QUESTIONS: [[&str; 2]; 2] = [
    ["Where is the 3×3 square", "with the greatest total?"],
    ["Where is the best square", "if it can have any size?"],
];

pub struct CloseUp {
    pub square: Square,
    pub choice: SquareChoice,
    cells: HeatCells,
}

/// Why a square is the one that is shown.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum SquareChoice {
    Pinned,
    Best,
    #[strum(to_string = "An ordinary")]
    Ordinary,
}

impl Heatmap {
    /// The pinned square, or else the best of the size on show. While that is hidden, an ordinary one stands in.
    pub fn close_up(&self) -> CloseUp {
        let survey = &self.cells.survey;
        let (square, choice) = match self.pinned {
            Some(square) => (square, SquareChoice::Pinned),
            None if self.cells.is_veiled => (survey.ordinary_square(), SquareChoice::Ordinary),
            None => (survey.best.square(), SquareChoice::Best),
        };
        CloseUp { square, choice, cells: HeatCells { shading: Shading::Powers, ..self.cells.clone() } }
    }
}

impl CloseUp {
    pub fn title(&self) -> String {
        format!("{} square: {}", self.choice, self.square)
    }

    pub fn sum(&self) -> String {
        match self.cells.total(self.square) {
            Total::Exactly(total) if self.square.size() == SquareSize::CELL => {
                format!("Its one cell has power {}.", signed(total))
            }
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
        sketch.image(corner, view.scale, self.cells.paint(&View::of_block(block, 1.0, 1.0)));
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

        let close_up = self.close_up();
        let room = under_title(sketch, frame, close_up.title());
        let cells = Rect { y1: room.y0 + room.width().min(CLOSE_UP_SHARE * frame.height()), ..room };
        close_up.draw(sketch, cells);
        let faint = Lettering::regular(TEXT, palette.faint_text);
        sketch.text(Pixel::new(cells.x0, cells.y1 + 16.0 * unit), Anchor::Left, close_up.sum(), faint);

        let mut rest = Rect { y0: cells.y1 + SUM_HEIGHT * unit, ..frame };
        if !self.by_size.is_stand_in {
            let room = under_title(sketch, rest, "Best total by size".to_owned());
            let chart = Rect { y1: room.y1.min(room.y0 + TALLEST_CHART * unit), ..room };
            return self.by_size.draw(sketch, chart, palette);
        }
        // The chart would give a hidden answer away, so the figure asks for it instead.
        for part in self.hidden_parts() {
            rest = under_title(sketch, rest, part.to_string());
            for line in QUESTIONS[part as usize] {
                let lettering = Lettering::regular(QUESTION_TEXT, palette.text);
                sketch.text(Pixel::new(rest.x0, rest.y0 + 8.0 * unit), Anchor::Left, line, lettering);
                rest.y0 += QUESTION_LINE * unit;
            }
            rest.y0 += QUESTION_LINE * unit / 2.0;
        }
    }
}
