//! The key to a heatmap's colours.

use kurbo::Rect;

use super::{EXTENT, Heatmap, ValueRange};
use crate::picture::axes::{LABEL_SIZE, round_step};
use crate::picture::sketch::{Anchor, Lettering, Sketch};
use crate::picture::view::{Pixel, View};

/// The points that the bar and its labels need to the right of the cells.
pub const COLOUR_BAR_ROOM: f64 = 92.0;
const BANDS: usize = 128;

impl Heatmap {
    pub(in crate::picture) fn draw_colour_bar(&self, sketch: &mut Sketch, view: &View) {
        let (scale, palette, unit) = (self.cells.scale, self.cells.palette, view.unit);
        let shown = view.visible_rect(EXTENT);
        let bar = Rect::new(shown.x1 + 16.0 * unit, shown.y0, shown.x1 + 30.0 * unit, shown.y1).round();
        let height_of = |share: f64| (bar.y1 - share * bar.height()).round();
        for band in 0..BANDS {
            let share = |edge: f64| (band as f64 + edge) / BANDS as f64;
            sketch.fill(
                Rect { y0: height_of(share(1.0)), y1: height_of(share(0.0)), ..bar },
                0.0,
                scale.colour_at(share(0.5)),
            );
        }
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
            sketch.fill(
                Rect::new(bar.x1, y, bar.x1 + sketch.pixels(4.0), y + sketch.pixels(1.0)),
                0.0,
                palette.faint_text,
            );
            let label = value.to_string().replace('-', "−");
            sketch.text(
                Pixel::new(bar.x1 + 8.0 * unit, y),
                Anchor::Left,
                label,
                Lettering::regular(LABEL_SIZE, palette.faint_text),
            );
        }
    }
}
