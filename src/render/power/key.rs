//! A heatmap's colour bar. Its values are evenly spaced, so its colours show the scale's curve.

use kurbo::{Insets, Rect};

use super::{GRID, HeatCells, Shading, Total};
use crate::render::axes::{self, LABEL_SIZE};
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::{Pixel, View};
use crate::wording::signed;

const BANDS: usize = 128;
/// The least height of an upright bar, in points.
const SHORTEST_BAR: f64 = 60.0;

/// The points that a heatmap needs around it, for its axes and an upright bar.
pub fn margins_with_bar() -> Insets {
    Insets { x1: 90.0, ..axes::margins(GRID) }
}

impl HeatCells {
    /// The bar on its side, with its ends and any zero between them named below it.
    pub fn draw_horizontal_bar(&self, sketch: &mut Sketch, frame: Rect) {
        let (scale, palette, unit) = (self.scale(), self.palette, sketch.unit);
        let bar = Rect { y1: frame.y0 + 12.0 * unit, ..frame }.inflate(-sketch.pixels(1.0), 0.0).round();
        let x_of = |share: f64| (bar.x0 + share * bar.width()).round();
        self.draw_bands(sketch, |from, to| Rect { x0: x_of(from), x1: x_of(to), ..bar });
        let mut labels = vec![(scale.high, Anchor::Right)];
        if scale.low < scale.high {
            labels.push((scale.low, Anchor::Left));
        }
        if (0.25..0.8).contains(&scale.share(0)) {
            labels.push((0, Anchor::Centre));
        }
        for (value, anchor) in labels {
            let at = Pixel::new(x_of(scale.share(value)), bar.y1 + 11.0 * unit);
            sketch.text(at, anchor, self.bar_label(value), axes::label(palette));
        }
    }

    /// The bar at the right of the cells that are in view, under its title.
    pub(in crate::render) fn draw_upright_bar(&self, sketch: &mut Sketch, view: &View) {
        let (scale, palette, unit) = (self.scale(), self.palette, view.unit);
        let shown = view.visible_rect(GRID);
        let lack = (SHORTEST_BAR * unit - shown.height()).max(0.0);
        let bar = Rect { x0: shown.x1 + 20.0 * unit, x1: shown.x1 + 34.0 * unit, ..shown };
        let bar = bar.inflate(0.0, lack / 2.0).round();
        let height_of = |share: f64| (bar.y1 - share * bar.height()).round();
        self.draw_bands(sketch, |from, to| Rect { y0: height_of(to), y1: height_of(from), ..bar });
        let title = if self.shading == Shading::Powers { "Cell power" } else { "Total" };
        let at = Pixel::new(bar.x0, bar.y0 - 14.0 * unit);
        sketch.text(at, Anchor::Left, title, Lettering::bold(LABEL_SIZE, palette.faint_text));

        let (low, high) = (scale.low, scale.high);
        let per_point = f64::from(high - low) * unit / bar.height().max(1.0);

        let is_clear_of_ends = |value: &i32| f64::from((value - low).min(high - value)) > 18.0 * per_point;
        let round_values = axes::round_values(low..=high, 60.0 * per_point).filter(is_clear_of_ends);
        for value in round_values.chain((low < high).then_some(low)).chain([high]) {
            let y = height_of(scale.share(value)).min(bar.y1 - sketch.pixels(1.0));
            // The tick is within the bar, where it cannot be taken for a minus sign.
            sketch.fill(
                Rect::new(bar.x1 - sketch.pixels(5.0), y, bar.x1, y + sketch.pixels(1.0)),
                0.0,
                scale.colour(value).legible_ink(),
            );
            sketch.text(
                Pixel::new(bar.x1 + 6.0 * unit, y),
                Anchor::Left,
                self.bar_label(value),
                axes::label(palette),
            );
        }
    }

    /// Fills a bar with the scale's colours. `place` gives the part of it between two shares of its length.
    fn draw_bands(&self, sketch: &mut Sketch, place: impl Fn(f64, f64) -> Rect) {
        let scale = self.scale();
        for band in 0..BANDS {
            let share = |edge: f64| (band as f64 + edge) / BANDS as f64;
            sketch.fill(place(share(0.0), share(1.0)), 0.0, scale.colour_at(share(0.5)));
        }
        sketch.frame(place(0.0, 1.0), 1.0, self.palette.rule);
    }

    /// An end of the bar says so if it also stands for totals beyond it, as on a veiled or locked scale.
    fn bar_label(&self, value: i32) -> String {
        let (scale, spread) = (self.scale(), self.survey.spread);
        match self.shading {
            Shading::Totals if value == scale.high && (self.is_veiled || spread.high > value) => {
                Total::AtLeast(value).to_string()
            }
            Shading::Totals if value == scale.low && spread.low < value => format!("≤ {}", signed(value)),
            _ => signed(value),
        }
    }
}
