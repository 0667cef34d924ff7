//! What lies over a heatmap: the cells' numbers, and the squares worth pointing out.

use kurbo::Rect;

use super::heatmap::NUMBERS_ZOOM;
use super::{Chart, GRID, HeatCells, Heatmap, Highlight, Shading};
use crate::render::palette::{Colour, Palette};
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::{Block, Pixel, View};
use crate::solver::Point;
use crate::solver::power::{MAX_POWER, MIN_POWER, Square};
use crate::wording::{counted, signed};

/// More outlines of ties than this would bury the colours, so they wait until the view is nearer.
const MAX_TIES: usize = 40;
/// Labels keep off a square up to this size. A larger one would leave them no place, so they keep off its edges.
const MAX_SIZE_KEPT_CLEAR: usize = 50;
/// Thousands of cells have a number at once, so none allocates its own.
const POWERS: [&str; 10] = ["−5", "−4", "−3", "−2", "−1", "0", "1", "2", "3", "4"];
/// It is in points.
const DOT_RADIUS: f64 = 4.0;

impl Heatmap {
    pub(in crate::render) fn draw_overlay(&self, sketch: &mut Sketch, view: &View) {
        if self.has_numbers
            && let Some(block) = view.visible_block(GRID)
        {
            self.cells.draw_numbers(sketch, view, block);
        } else if self.cells.shading == Shading::Totals {
            self.cells.draw_margin(sketch, view);
        }
        match &self.chart {
            Some(Chart::Serials(atlas)) => {
                return atlas.draw_over(sketch, view, self.hovered.map(|place| place.cell));
            }
            Some(Chart::Rectangles(shown)) => {
                shown.draw_over(sketch, view, GRID, self.cells.palette);
                return shown.draw_labels(sketch, view, view.room_for_labels(GRID));
            }
            None => {}
        }
        // The answers are drawn last and labelled first, so that nothing lies over them or takes their place.
        let marks = self.marks();
        for highlight in self.highlights.iter().rev() {
            outline_ties(sketch, view, highlight);
        }
        for LabelledSquare { square, colour, .. } in marks.iter().rev() {
            outline(sketch, view, *square, *colour);
        }
        if self.cells.has_margin() {
            self.cells.explain_margin(sketch, view);
        }
        if let Some(cell) = self.explained {
            self.point_out_cell(sketch, view, cell);
        }
        for LabelledSquare { square, label, colour } in marks {
            label_corner(sketch, view, square, &label, colour);
        }
        // The square under the pointer is no evidence, so that nothing moves out of its way.
        if let Some(square) = self.hovered.map(|place| place.square(self.cells.survey.size))
            && Some(square) != self.pinned
        {
            sketch.edged_frame(view.square_rect(square), 1.0, Colour::WHITE);
            draw_dot(sketch, view.square_rect(square).origin(), Colour::WHITE);
            label_corner(sketch, view, square, &self.total_label(square), Colour::INK);
        }
    }

    /// The label says "Square", since it names the corner, and the pointer or the ring stands on another cell.
    fn total_label(&self, square: Square) -> String {
        format!("Square {}: total {}", square.corner(), self.cells.total(square))
    }

    fn point_out_cell(&self, sketch: &mut Sketch, view: &View, cell: Point) {
        ring_cell(sketch, view, cell, Colour::WHITE);
        // From afar, the label stands clear of a small pinned square around the ring too.
        let clearance = if self.has_numbers { 3.0 } else { 12.0 };
        let ring = view.cell_rect(cell).inset(clearance * view.unit);
        let power = signed(self.cells.survey.solved.powers()[cell]);
        sketch.reserve(ring);
        sketch.tag_beside(
            ring,
            view.room_for_labels(GRID),
            &format!("{}: power {power}", self.numbering.cell(cell)),
            Colour::WHITE,
        );
    }

    /// The squares that get a label, with the most important first.
    fn marks(&self) -> Vec<LabelledSquare> {
        let highlights = self.highlights.iter().map(|highlight| {
            let ties = match highlight.best.squares().len() - 1 {
                0 => String::new(),
                others => format!("  +{}", counted(others, "tie")),
            };
            let label = format!("{}: {}{ties}", highlight.name(), highlight.submission());
            LabelledSquare { square: highlight.best.square(), label, colour: highlight.colour() }
        });
        let mut marks: Vec<LabelledSquare> = highlights.collect();
        if let Some(square) = self.guess {
            let label = self.guess_name.to_owned();
            marks.push(LabelledSquare { square, label, colour: self.guess_colour(square) });
        }
        if let Some(square) = self.outlined_pin() {
            marks.push(LabelledSquare { square, label: self.total_label(square), colour: Palette::PINNED });
        }
        marks
    }
}

impl HeatCells {
    /// Writes the powers of a block on their cells, and rules lines between them.
    pub(super) fn draw_numbers(&self, sketch: &mut Sketch, view: &View, block: Block) {
        let whole = view.block_rect(block.corner, block.size);
        let hairline = sketch.pixels(1.0);
        let rule = Colour::INK.with_alpha(90);
        let scale = self.scale();
        let size = (3.0 + 0.38 * view.zoom()).min(22.0).floor();
        let labels: Vec<(&str, Lettering)> = (MIN_POWER..=MAX_POWER)
            .zip(POWERS)
            .map(|(value, text)| (text, Lettering::regular(size, scale.colour(value).legible_ink())))
            .collect();
        for cell in block.cells() {
            let rect = view.cell_rect(cell);
            if cell.y == block.corner.y && cell.x > block.corner.x {
                sketch.fill(Rect { x0: rect.x0, x1: rect.x0 + hairline, ..whole }, 0.0, rule);
            } else if cell.x == block.corner.x && cell.y > block.corner.y {
                sketch.fill(Rect { y0: rect.y0, y1: rect.y0 + hairline, ..whole }, 0.0, rule);
            }
            let (text, lettering) = labels[(self.survey.solved.powers()[cell] - MIN_POWER) as usize];
            sketch.text(rect.center(), Anchor::Centre, text, lettering);
        }
    }
}

struct LabelledSquare {
    square: Square,
    label: String,
    colour: Colour,
}

/// Outlines a square, and puts a dot on the corner that names it.
pub(super) fn outline(sketch: &mut Sketch, view: &View, square: Square, colour: Colour) {
    let rect = view.square_rect(square);
    // Among large cells, a thin line would be lost.
    let width = if view.zoom() >= 1.5 * NUMBERS_ZOOM { 4.0 } else { 2.0 };
    let edge = sketch.pixels(width / 2.0);
    sketch.frame(rect, 2.0 * width, colour.legible_ink());
    sketch.frame(rect.inset(edge), width, colour);
    draw_dot(sketch, rect.inset(edge + sketch.pixels(width) / 2.0).origin(), colour);
    if square.size().get() <= MAX_SIZE_KEPT_CLEAR {
        sketch.reserve(rect.inset(2.0 * edge));
    } else {
        for side in [
            Rect { x1: rect.x0, ..rect },
            Rect { y1: rect.y0, ..rect },
            Rect { x0: rect.x1, ..rect },
            Rect { y0: rect.y1, ..rect },
        ] {
            sketch.reserve(side.inset(2.0 * edge));
        }
    }
}

pub(super) fn ring_cell(sketch: &mut Sketch, view: &View, cell: Point, colour: Colour) {
    sketch.ring(view.cell_rect(cell).center(), (0.6 * view.scale).max(3.0 * view.unit), colour);
}

fn draw_dot(sketch: &mut Sketch, centre: Pixel, colour: Colour) {
    sketch.disc(centre, (DOT_RADIUS + 1.0) * sketch.unit, colour.legible_ink());
    sketch.disc(centre, DOT_RADIUS * sketch.unit, colour);
}

/// Labels a square at its top-left corner, or as near to that as is in view.
pub(super) fn label_corner(sketch: &mut Sketch, view: &View, square: Square, label: &str, colour: Colour) {
    let rect = view.square_rect(square);
    let room = view.visible_rect(GRID).inset(-2.0 * view.unit);
    if rect.overlaps(room.inset(2.0 * view.unit)) {
        let corner = Pixel::new(rect.x0.max(room.x0).min(room.x1), rect.y0.max(room.y0).min(room.y1));
        let dot =
            Rect::from_center_size(corner, (2.0 * DOT_RADIUS * view.unit, 2.0 * DOT_RADIUS * view.unit));
        sketch.tag(dot, room, label, colour);
    }
}

fn outline_ties(sketch: &mut Sketch, view: &View, highlight: &Highlight) {
    let is_in_view = |square: &&Square| view.square_rect(**square).overlaps(view.rect());
    let ties: Vec<&Square> =
        highlight.best.squares()[1..].iter().filter(is_in_view).take(MAX_TIES + 1).collect();
    if ties.len() <= MAX_TIES {
        for &square in ties {
            let rect = view.square_rect(square);
            sketch.edged_frame(rect, 1.0, highlight.colour());
            sketch.reserve(rect);
            // Ties often overlap, and their corners tell them apart.
            if view.zoom() >= NUMBERS_ZOOM {
                draw_dot(sketch, rect.origin(), highlight.colour());
            }
        }
    }
}
