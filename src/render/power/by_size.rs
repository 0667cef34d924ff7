//! The best total of each size, as a line chart.

use std::sync::Arc;

use kurbo::{Insets, Rect};

use super::SolvedGrid;
use crate::check::power::last_size_before_dip;
use crate::render::axes::{LABEL_SIZE, round_step};
use crate::render::palette::Palette;
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::Pixel;
use crate::solver::power::{SIDE, SquareSize};
use crate::wording::signed;

/// Sizes charted past the peak. Further on, totals plunge and would flatten the part that matters.
const BEYOND_PEAK: usize = 8;
const MIN_SIZES: usize = 30;

#[derive(Clone)]
pub struct SizeChart {
    pub solved: Arc<SolvedGrid>,
    pub shows_all_sizes: bool,
    /// The size that the heatmap shows.
    pub chosen: SquareSize,
}

impl SizeChart {
    pub fn total(&self, size: SquareSize) -> i32 {
        self.solved.best_total(size)
    }

    /// The smallest size with the best total of all.
    pub fn peak(&self) -> SquareSize {
        self.solved.answers.part2.square().size()
    }

    /// Where a search ends that stops when the total first drops.
    pub fn early_stop(&self) -> SquareSize {
        last_size_before_dip(&self.sizes().map(|size| self.total(size)).collect::<Vec<_>>())
    }

    /// The size under a pixel of a plot that was drawn in `frame`.
    pub fn size_at(&self, frame: Rect, unit: f64, x: f64) -> SquareSize {
        let plot = self.plot(frame, unit);
        SquareSize::clamped(
            (((x - plot.x0) / plot.width() * self.last() as f64).round() as usize).min(self.last()),
        )
    }

    pub fn draw(&self, sketch: &mut Sketch, frame: Rect, palette: &Palette) {
        let (unit, plot, last) = (sketch.unit, self.plot(frame, sketch.unit), self.last());
        let (low, high) =
            (self.sizes().map(|size| self.total(size)).fold(0, i32::min), self.total(self.peak()));
        // The room above the peak is for its label.
        let per_total = (plot.height() - 22.0 * unit).max(1.0) / f64::from(high - low).max(1.0);
        let x_of = |size: usize| (plot.x0 + plot.width() * size as f64 / last as f64).round();
        let y_of = |total: i32| (plot.y1 - f64::from(total - low) * per_total).round();
        let (label, hairline) = (Lettering::regular(LABEL_SIZE, palette.faint_text), sketch.pixels(1.0));

        let step = round_step(32.0 * unit / per_total).min(100_000) as i32;
        for total in (low / step..=high / step).map(|multiple| multiple * step) {
            let colour = if total == 0 { palette.faint_text } else { palette.rule };
            sketch.fill(Rect::new(plot.x0, y_of(total), plot.x1, y_of(total) + hairline), 0.0, colour);
            sketch.text(Pixel::new(plot.x0 - 6.0 * unit, y_of(total)), Anchor::Right, signed(total), label);
        }
        let step = round_step(34.0 * unit * last as f64 / plot.width().max(1.0));
        for size in (step..=last).step_by(step) {
            sketch.fill(
                Rect::new(x_of(size), plot.y1, x_of(size) + hairline, plot.y1 + 4.0 * unit),
                0.0,
                palette.faint_text,
            );
            sketch.text(
                Pixel::new(x_of(size), plot.y1 + 14.0 * unit),
                Anchor::Centre,
                size.to_string(),
                label,
            );
        }
        if self.chosen.get() <= last {
            sketch.fill(
                Rect::new(-1.5 * unit, y_of(high), 1.5 * unit, plot.y1)
                    + kurbo::Vec2::new(x_of(self.chosen.get()), 0.0),
                0.0,
                palette.faint_text.with_alpha(70),
            );
        }

        let place = |size: SquareSize| Pixel::new(x_of(size.get()), y_of(self.total(size)));
        sketch.path(self.sizes().map(place).collect(), 2.0, palette.loop_pipe);
        let (peak, dip) = (self.peak(), SquareSize::clamped(self.early_stop().get() + 1));
        // With all sizes charted, the dip is too near the peak to be told from it.
        if dip < peak && last < SIDE {
            sketch.diamond(place(dip), 5.0 * unit, palette.fault);
            let lettering = Lettering::regular(LABEL_SIZE, palette.fault);
            sketch.text(place(dip) + (0.0, 15.0 * unit), Anchor::Left, "first dip", lettering);
        }
        sketch.disc(place(peak), 4.5 * unit, palette.start);
        let (text, lettering) = (format!("{high} at size {peak}"), Lettering::bold(LABEL_SIZE, palette.text));
        let width = sketch.text_width(&text, lettering);
        let left = (place(peak).x - width / 2.0).min(frame.x1 - width).max(plot.x0);
        sketch.text(Pixel::new(left, place(peak).y - 14.0 * unit), Anchor::Left, text, lettering);
    }

    fn sizes(&self) -> impl Iterator<Item = SquareSize> {
        SquareSize::all().take(self.last())
    }

    fn last(&self) -> usize {
        if self.shows_all_sizes { SIDE } else { (self.peak().get() + BEYOND_PEAK).max(MIN_SIZES) }
    }

    fn plot(&self, frame: Rect, unit: f64) -> Rect {
        let left = if self.shows_all_sizes { 50.0 } else { 34.0 };
        (frame - Insets::new(left * unit, 0.0, 10.0 * unit, 24.0 * unit)).round()
    }
}
