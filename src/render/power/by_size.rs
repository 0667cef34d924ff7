//! The best total of each size, as a line chart.

use std::sync::Arc;

use kurbo::{Insets, Rect};

use super::SolvedGrid;
use crate::render::axes::{LABEL_SIZE, PlotArea, round_step};
use crate::render::palette::Palette;
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::Pixel;
use crate::solver::power::{SIDE, SquareSize, last_size_before_dip};

/// Sizes charted past the peak. Further on, totals plunge and would flatten the part that matters.
const BEYOND_PEAK: usize = 8;
const MIN_SIZES: usize = 30;

#[derive(Clone)]
pub struct SizeChart {
    pub solved: Arc<SolvedGrid>,
    /// Whether it is an example's, in place of one that would give a hidden answer away.
    pub is_stand_in: bool,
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
        let unit = sketch.unit;
        let last = self.last();
        let low = self.sizes().map(|size| self.total(size)).fold(0, i32::min);
        let high = self.total(self.peak());
        // The room above the peak is for its label.
        let plot = PlotArea::new(self.plot(frame, unit), low..=high, 22.0 * unit);
        let share = |size: usize| size as f64 / last as f64;
        plot.draw_levels(sketch, palette);
        let step = round_step(34.0 * unit * last as f64 / plot.rect.width().max(1.0));
        for size in (step..=last).step_by(step) {
            plot.draw_tick(sketch, share(size), size, palette);
        }
        if self.chosen.get() <= last {
            let top = plot.place(share(self.chosen.get()), high).round();
            let band = Rect::new(top.x - 1.5 * unit, top.y, top.x + 1.5 * unit, plot.rect.y1);
            sketch.fill(band, 0.0, palette.faint_text.with_alpha(70));
        }

        let place = |size: SquareSize| plot.place(share(size.get()), self.total(size)).round();
        let curve: Vec<Pixel> = self.sizes().map(place).collect();
        let peak = self.peak();
        let dip = SquareSize::clamped(self.early_stop().get() + 1);
        // With all sizes charted, the dip is too near the peak to be told from it.
        let has_dip = dip < peak && last < SIDE;
        if has_dip {
            label_dip(sketch, place(dip), &curve, plot.rect, palette);
        }
        sketch.path(curve, 2.0, palette.loop_pipe);
        if has_dip {
            sketch.diamond(place(dip), 5.0 * unit, palette.fault);
        }
        sketch.disc(place(peak), 4.5 * unit, palette.start);
        let text = format!("{high} at size {peak}");
        let lettering = Lettering::bold(LABEL_SIZE, palette.text);
        let width = sketch.text_width(&text, lettering);
        let left = (place(peak).x - width / 2.0).min(frame.x1 - width).max(plot.rect.x0);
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

/// The words stand clear of the `curve`, on a plate that hides the straight lines behind them.
fn label_dip(sketch: &mut Sketch, dip: Pixel, curve: &[Pixel], plot: Rect, palette: &Palette) {
    const TEXT: &str = "first dip";
    let unit = sketch.unit;
    let lettering = Lettering::regular(LABEL_SIZE, palette.fault);
    let size = kurbo::Size::new(sketch.text_width(TEXT, lettering) + 6.0 * unit, 15.0 * unit);
    for step in curve.windows(2) {
        sketch.reserve(Rect::from_points(step[0], step[1]).inset(unit));
    }
    let places = [16.0, 24.0, 34.0, 46.0].into_iter().flat_map(|down| {
        [0.0, 0.25, 0.5, -0.25, -0.5].map(|across| {
            let x = (dip.x + across * size.width).max(plot.x0 + size.width / 2.0);
            Rect::from_center_size((x, dip.y + down * unit), size)
        })
    });
    let Some(place) = sketch.clearest(places, Rect::ZERO) else { return };
    sketch.line(dip, Pixel::new(dip.x, place.y0), 1.0, palette.fault);
    sketch.fill(place, 0.0, palette.backdrop);
    sketch.text(place.center(), Anchor::Centre, TEXT, lettering);
}
