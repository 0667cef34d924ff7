//! Numbered axes: around whatever part of a grid is in view, and around the plot of a chart.

use std::ops::RangeInclusive;

use kurbo::{Insets, Rect};

use super::palette::Palette;
use super::sketch::{Anchor, Lettering, Sketch};
use super::view::{Pixel, View};
use crate::solver::{Point, Size};
use crate::wording::{Numbering, signed};

pub const LABEL_SIZE: f64 = 11.0;
const DIGIT_WIDTH: f64 = 7.0;
const TICK: f64 = 4.0;
/// The least distance between the lines across a plot, in points.
const LEVEL_SPACING: f64 = 26.0;

/// The points that the axes need around a grid.
pub fn margins(cells: Size) -> Insets {
    Insets::new(label_width(cells.height).max(32.0) + 16.0, 40.0, 18.0, 14.0)
}

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`.
pub fn round_step(least: f64) -> usize {
    let steps =
        (0..18).flat_map(|power| [1, 2, 5].map(|digit| 10_usize.saturating_pow(power).saturating_mul(digit)));
    steps.into_iter().find(|&step| step as f64 >= least).unwrap_or(usize::MAX)
}

/// `names` are those of the axis along the top and of the one at the left.
pub fn draw(
    sketch: &mut Sketch,
    view: &View,
    cells: Size,
    names: [&str; 2],
    numbering: Numbering,
    palette: &Palette,
) {
    let shown = view.visible_rect(cells);
    let Some(block) = view.visible_block(cells) else { return };
    let (first, last) = (block.corner, block.last());
    let unit = view.unit;
    let hairline = sketch.pixels(1.0);
    let tick = sketch.pixels(TICK);
    let lettering = label(palette);
    sketch.frame(shown, 1.0, palette.rule);

    let across = label_width(last.column()) + 30.0;
    // A square grid has the same steps on both axes.
    let down = if cells.width == cells.height { across } else { 40.0 };
    for column in ticks(first.x..=last.x, numbering, across / view.zoom()) {
        let x = view.cell_rect(Point::new(column - numbering.first(), 0)).center().x.floor();
        if (shown.x0..=shown.x1).contains(&x) {
            sketch.fill(Rect::new(x, shown.y0 - tick, x + hairline, shown.y0), 0.0, palette.faint_text);
            let x = x.min(view.rect().x1 + (14.0 - label_width(column) / 2.0) * unit);
            sketch.text(Pixel::new(x, shown.y0 - 12.0 * unit), Anchor::Centre, column.to_string(), lettering);
        }
    }
    for row in ticks(first.y..=last.y, numbering, down / view.zoom()) {
        let y = view.cell_rect(Point::new(0, row - numbering.first())).center().y.floor();
        if (shown.y0..=shown.y1).contains(&y) {
            sketch.fill(Rect::new(shown.x0 - tick, y, shown.x0, y + hairline), 0.0, palette.faint_text);
            sketch.text(Pixel::new(shown.x0 - 8.0 * unit, y), Anchor::Right, row.to_string(), lettering);
        }
    }

    let from_zero = if numbering == Numbering::FromZero { "   (counted from 0)" } else { "" };
    let (across, down) = (format!("{} →{from_zero}", names[0]), format!("{} ↓", names[1]));
    let name = Lettering::bold(LABEL_SIZE, palette.faint_text);
    sketch.text(Pixel::new(shown.x0, shown.y0 - 28.0 * unit), Anchor::Left, across, name);
    sketch.text(Pixel::new(shown.x0 - 8.0 * unit, shown.y0 - 14.0 * unit), Anchor::Right, down, name);
}

fn label_width(number: usize) -> f64 {
    f64::from(number.max(1).ilog10() + 1) * DIGIT_WIDTH
}

/// The first number, and the round numbers that are at least `spacing` apart, among these cells.
fn ticks(cells: RangeInclusive<usize>, numbering: Numbering, spacing: f64) -> impl Iterator<Item = usize> {
    let step = round_step(spacing);
    let first = numbering.first();
    let multiples = ((cells.start() + first).next_multiple_of(step)..=cells.end() + first).step_by(step);
    // The number 2 would crowd the 1 before it.
    let is_clear = move |&number: &usize| (number - first) as f64 >= spacing.min(step as f64) * 0.75;
    (*cells.start() == 0).then_some(first).into_iter().chain(multiples.filter(is_clear))
}

/// The round numbers within `values` that lie at least `spacing` apart.
pub fn round_values(values: RangeInclusive<i32>, spacing: f64) -> impl Iterator<Item = i32> {
    let step = round_step(spacing).min(100_000) as i32;
    (values.start() / step..=values.end() / step)
        .map(move |times| times * step)
        .filter(move |value| values.contains(value))
}

/// The plotting area of a chart, in which a value has a height.
pub struct PlotArea {
    pub rect: Rect,
    values: RangeInclusive<i32>,
    pixels_per_value: f64,
}

impl PlotArea {
    /// The highest value stands `headroom` pixels below the top.
    pub fn new(rect: Rect, values: RangeInclusive<i32>, headroom: f64) -> Self {
        let span = f64::from(values.end() - values.start()).max(1.0);
        Self { rect, values, pixels_per_value: (rect.height() - headroom).max(1.0) / span }
    }

    /// The place of a value, at a share of the way across.
    pub fn place(&self, share: f64, value: i32) -> Pixel {
        let height = f64::from(value - self.values.start()) * self.pixels_per_value;
        Pixel::new(self.rect.x0 + share * self.rect.width(), self.rect.y1 - height)
    }

    /// Draws a numbered line across the plot at each round value.
    pub fn draw_levels(&self, sketch: &mut Sketch, palette: &Palette) {
        for value in round_values(self.values.clone(), LEVEL_SPACING * sketch.unit / self.pixels_per_value) {
            let left = self.place(0.0, value).round();
            let colour = if value == 0 { palette.faint_text } else { palette.rule };
            sketch.fill(Rect::new(left.x, left.y, self.rect.x1, left.y + sketch.pixels(1.0)), 0.0, colour);
            sketch.text(left - (6.0 * sketch.unit, 0.0), Anchor::Right, signed(value), label(palette));
        }
    }

    /// Draws a numbered tick under the plot, at a share of the way across.
    pub fn draw_tick(&self, sketch: &mut Sketch, share: f64, number: usize, palette: &Palette) {
        let top = self.place(share, *self.values.start()).round();
        sketch.fill(
            Rect::from_origin_size(top, (sketch.pixels(1.0), sketch.pixels(TICK))),
            0.0,
            palette.faint_text,
        );
        sketch.text(top + (0.0, 14.0 * sketch.unit), Anchor::Centre, number.to_string(), label(palette));
    }
}

/// The lettering of an axis's numbers.
pub fn label(palette: &Palette) -> Lettering {
    Lettering::regular(LABEL_SIZE, palette.faint_text)
}
