//! What stands beside a heatmap: its colour bar, and where its cells lie on the grid.

use kurbo::Rect;

use super::{GRID, Heatmap, Total, ValueRange};
use crate::render::axes::{LABEL_SIZE, round_step};
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::{Block, Pixel, View};
use crate::solver::Size;

const BANDS: usize = 128;
/// These three lengths are in points.
const LOCATOR_SIDE: f64 = 76.0;
const LOCATOR_TITLE_HEIGHT: f64 = 22.0;
const SHORTEST_BAR: f64 = 60.0;

impl Heatmap {
    /// The points that the key needs to the right of the cells.
    pub(in crate::render) fn key_room(&self) -> f64 {
        if self.extent() == GRID { 90.0 } else { 104.0 }
    }

    pub(in crate::render) fn draw_key(&self, sketch: &mut Sketch, view: &View) {
        let (unit, shown) = (view.unit, view.visible_rect(self.extent()));
        let locator_room = if self.extent() == GRID { 0.0 } else { (LOCATOR_SIDE + 36.0) * unit };
        let lack = (SHORTEST_BAR * unit + locator_room - shown.height()).max(0.0);
        let column = Rect::new(shown.x1 + 16.0 * unit, shown.y0, shown.x1 + 30.0 * unit, shown.y1)
            .inflate(0.0, lack / 2.0);
        self.draw_colour_bar(sketch, Rect { y1: column.y1 - locator_room, ..column }.round());
        if locator_room > 0.0 {
            self.draw_locator(
                sketch,
                Rect { y0: column.y1 - (LOCATOR_SIDE + LOCATOR_TITLE_HEIGHT) * unit, ..column },
            );
        }
    }

    /// The whole grid in small: the cells that the heatmap spans, and the squares in full.
    pub fn draw_locator(&self, sketch: &mut Sketch, frame: Rect) {
        let (palette, unit) = (self.cells.palette, sketch.unit);
        let corner = Pixel::new(frame.x0, frame.y0 + LOCATOR_TITLE_HEIGHT * unit).round();
        let small = View {
            origin: corner.to_vec2(),
            ..View::of_block(Block::whole(GRID), LOCATOR_SIDE * unit / GRID.width as f64, unit)
        };
        let rect_of = |cells: Size| small.block_rect(Block::whole(cells).corner, cells);
        sketch.text(
            corner - (0.0, 13.0 * unit),
            Anchor::Left,
            "On the grid",
            Lettering::bold(LABEL_SIZE, palette.faint_text),
        );
        sketch.fill(rect_of(GRID), 0.0, palette.rule);
        sketch.fill(rect_of(self.extent()), 0.0, self.cells.scale().colour_at(0.5));
        let squares = self.highlights.iter().map(|highlight| (highlight.best.square(), highlight.colour()));
        for (square, colour) in squares.rev().chain(self.guess.map(|square| (square, self.guess_colour()))) {
            sketch.edged_frame(
                small.block_rect(square.corner(), Size::square(square.size().get())),
                1.0,
                colour,
            );
        }
    }

    /// The colour bar on its side, with its ends and any zero between them named below it.
    pub fn draw_horizontal_bar(&self, sketch: &mut Sketch, frame: Rect) {
        let (scale, palette, unit) = (self.cells.scale(), self.cells.palette, sketch.unit);
        let bar = Rect { y1: frame.y0 + 12.0 * unit, ..frame }.round();
        let x_of = |share: f64| (bar.x0 + share * bar.width()).round();
        self.draw_bands(sketch, |from, to| Rect { x0: x_of(from), x1: x_of(to), ..bar });
        let ValueRange { low, high } = scale.range;
        let mut labels = vec![(low, Anchor::Left), (high, Anchor::Right)];
        if (0.25..0.8).contains(&scale.share(0)) {
            labels.push((0, Anchor::Centre));
        }
        for (value, anchor) in labels {
            let at = Pixel::new(x_of(scale.share(value)), bar.y1 + 11.0 * unit);
            sketch.text(
                at,
                anchor,
                self.bar_label(value),
                Lettering::regular(LABEL_SIZE, palette.faint_text),
            );
        }
    }

    /// Fills a bar with the scale's colours. `place` gives the part of it between two shares of its length.
    fn draw_bands(&self, sketch: &mut Sketch, place: impl Fn(f64, f64) -> Rect) {
        let scale = self.cells.scale();
        for band in 0..BANDS {
            let share = |edge: f64| (band as f64 + edge) / BANDS as f64;
            sketch.fill(place(share(0.0), share(1.0)), 0.0, scale.colour_at(share(0.5)));
        }
    }

    /// Where the best totals are veiled, the top of the bar stands for all of them.
    fn bar_label(&self, value: i32) -> String {
        let is_open_ended = self.cells.ceiling().is_some() && value == self.cells.scale().range.high;
        if is_open_ended { Total::AtLeast(value) } else { Total::Exactly(value) }.to_string()
    }

    fn draw_colour_bar(&self, sketch: &mut Sketch, bar: Rect) {
        let (scale, palette, unit) = (self.cells.scale(), self.cells.palette, sketch.unit);
        let height_of = |share: f64| (bar.y1 - share * bar.height()).round();
        self.draw_bands(sketch, |from, to| Rect { y0: height_of(to), y1: height_of(from), ..bar });
        sketch.frame(bar, 1.0, palette.rule);
        let title = Lettering::bold(LABEL_SIZE, palette.faint_text);
        sketch.text(
            Pixel::new(bar.x0, bar.y0 - 18.0 * unit),
            Anchor::Left,
            self.cells.survey.quantity(),
            title,
        );

        let ValueRange { low, high } = scale.range;
        let per_point = f64::from(high - low) * unit / bar.height().max(1.0);
        let step = round_step(44.0 * per_point).min(100_000) as i32;
        let is_clear_of_ends = |value: &i32| f64::from((value - low).min(high - value)) >= 16.0 * per_point;
        let round_values =
            (low / step..=high / step).map(|multiple| multiple * step).filter(is_clear_of_ends);
        for value in round_values.chain([low, high]) {
            let y = height_of(scale.share(value)).min(bar.y1 - sketch.pixels(1.0));
            // Within the bar, where it cannot be taken for a minus sign.
            sketch.fill(
                Rect::new(bar.x1 - sketch.pixels(5.0), y, bar.x1, y + sketch.pixels(1.0)),
                0.0,
                scale.colour(value).legible_ink(),
            );
            sketch.text(
                Pixel::new(bar.x1 + 6.0 * unit, y),
                Anchor::Left,
                self.bar_label(value),
                Lettering::regular(LABEL_SIZE, palette.faint_text),
            );
        }
    }
}
