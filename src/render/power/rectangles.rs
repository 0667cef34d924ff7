//! The four rectangles of a summed-area table, on the heatmap and as a diagram.

use kurbo::{Insets, Rect};

use crate::check::power::lookups::{Lookup, lookups};
use crate::render::palette::Palette;
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::{Pixel, View};
use crate::solver::power::Square;
use crate::solver::{Point, Size};
use crate::wording::signed;

#[derive(Clone, Copy, PartialEq)]
pub struct Rectangles {
    pub square: Square,
    /// For each lookup, or `None` where the square's total may not be told.
    pub entries: Option<[i32; 4]>,
    /// How many lookups have been taken.
    pub step: usize,
}

impl Rectangles {
    pub const STEPS: usize = 4;

    /// The sum of the first lookups.
    pub fn sum(&self, taken: usize) -> Option<i32> {
        let terms = lookups(self.square).into_iter().zip(self.entries?).take(taken);
        Some(terms.map(|(lookup, entry)| lookup.sign * entry).sum())
    }

    /// `D − B = −12`, as far as it has come.
    pub fn equation(&self) -> String {
        let formula = ["The square", "D", "D − B", "D − B − C", "D − B − C + A"][self.step];
        match self.sum(self.step).filter(|_| self.step > 0) {
            Some(sum) => format!("{formula} = {}", signed(sum)),
            None => formula.to_owned(),
        }
    }

    /// How often the sum so far holds the cells of each quarter, in reading order.
    fn multiplicities(&self) -> [i32; 4] {
        [[0, 0, 0, 0], [1, 1, 1, 1], [0, 0, 1, 1], [-1, 0, 0, 1], [0, 0, 0, 1]][self.step]
    }

    /// The cells that the sum holds are left bright, and the others are dimmed.
    pub(super) fn draw_over(&self, sketch: &mut Sketch, view: &View, cells: Size, palette: &Palette) {
        let shown = view.visible_rect(cells);
        let rect_of = |lookup: Lookup| view.block_rect(Point::new(0, 0), lookup.reach);
        let all = lookups(self.square);
        let (whole, corner) = (rect_of(all[0]), rect_of(all[3]));
        let beyond = [Rect { x0: whole.x1, y1: whole.y1, ..shown }, Rect { y0: whole.y1, ..shown }];
        let parts = quarters(whole, Pixel::new(corner.x1, corner.y1));
        let times = self.multiplicities();
        for (rect, times) in parts.into_iter().zip(times).chain(beyond.map(|rect| (rect, 0))) {
            let veil =
                if times < 0 { palette.fault.with_alpha(170) } else { palette.backdrop.with_alpha(185) };
            if times != 1 && rect.width() > 0.0 && rect.height() > 0.0 && rect.overlaps(shown) {
                sketch.fill(rect.intersect(shown), 0.0, veil);
            }
        }
        let within =
            |rect: Rect| Some(rect.intersect(shown.inset(8.0 * view.unit))).filter(|rect| rect.area() > 0.0);
        if let Some(square) = within(parts[3]) {
            sketch.edged_frame(square, 2.0, Palette::BEST_OF_SIZE);
            sketch.reserve(square);
        }
        for (index, lookup) in all.into_iter().enumerate().take(self.step).rev() {
            let Some(rect) = within(rect_of(lookup)) else { continue };
            let ink = if lookup.sign > 0 { Palette::PART_ONE } else { Palette::WRONG_GUESS };
            if index + 1 == self.step {
                sketch.edged_frame(rect, 2.0, ink);
            }
            let cell = view.cell_rect(Point::new(lookup.reach.width - 1, lookup.reach.height - 1));
            let entry = self.entries.map(|entries| format!(" = {}", signed(entries[index])));
            sketch.edged_frame(cell, 2.0, ink);
            sketch.reserve(cell);
            sketch.tag(cell, shown, &format!("{}{}", lookup.name, entry.unwrap_or_default()), ink);
        }
    }

    /// Not to scale, so that all four parts can be seen wherever the square lies.
    pub fn draw(&self, sketch: &mut Sketch, frame: Rect, palette: &Palette) {
        let unit = sketch.unit;
        let room = frame - Insets::new(2.0 * unit, 30.0 * unit, 2.0 * unit, 16.0 * unit);
        let side = 0.62 * room.height();
        let whole = Rect { x1: room.x1.min(room.x0 + 5.0 * side), ..room }.round();
        let parts = quarters(whole, Pixel::new(whole.x1 - side, whole.y1 - side).round());
        let title = Pixel::new(frame.x0, frame.y0 + 12.0 * unit);
        sketch.text(title, Anchor::Left, self.equation(), Lettering::bold(16.0, palette.text));
        for ((part, times), name) in parts.into_iter().zip(self.multiplicities()).zip(['A', 'B', 'C', 'D']) {
            let (tint, count) = match times {
                1 => (palette.paper.toward(palette.loop_pipe, 0.35), "in the sum"),
                0 => (palette.paper, "not in it"),
                _ => (palette.paper.toward(palette.fault, 0.4), "taken off once too often"),
            };
            sketch.fill(part, 0.0, tint);
            sketch.frame(part.inset(-sketch.pixels(1.0)), 1.0, palette.faint_text);
            let ink = if times == 0 { palette.faint_text } else { palette.text };
            sketch.text(
                part.center() - (0.0, 4.0 * unit),
                Anchor::Centre,
                count,
                Lettering::regular(12.0, ink),
            );
            let corner = Pixel::new(part.x1 - 11.0 * unit, part.y1 - 11.0 * unit);
            sketch.text(corner, Anchor::Centre, name, Lettering::bold(13.0, palette.text));
        }
        sketch.frame(parts[3].inset(-sketch.pixels(2.0)), 2.0, palette.text);
    }
}

/// In reading order.
fn quarters(whole: Rect, middle: Pixel) -> [Rect; 4] {
    let (left, right) = (Rect { x1: middle.x, ..whole }, Rect { x0: middle.x, ..whole });
    let (upper, lower) = (|half| Rect { y1: middle.y, ..half }, |half| Rect { y0: middle.y, ..half });
    [upper(left), upper(right), lower(left), lower(right)]
}
