//! From a number to its colour, and the colour bar that shows the way back.
//!
//! The bar's values are evenly spaced, so its colours show the scale's curve.

use kurbo::{Insets, Rect};
use serde::{Deserialize, Serialize};

use super::{GRID, HeatCells, Shading, Total};
use crate::render::axes::{self, LABEL_SIZE};
use crate::render::palette::Colour;
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::{Pixel, View};
use crate::wording::signed;

/// The median total gets the colour this far along the map, which leaves the bright ones to the peaks.
const MEDIAN_SHARE: f64 = 1.0 / 6.0;
/// One in this many totals reaches the ceiling. That is over a thousand squares at any size that can win.
const FEW: usize = 50;
const BANDS: usize = 128;
/// The least height of an upright bar, in points.
const MIN_BAR_HEIGHT: f64 = 60.0;

/// Perceptually even colour maps.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter, strum::Display,
)]
#[serde(rename_all = "kebab-case")]
pub enum ColourMap {
    #[default]
    Magma,
    Viridis,
    /// Blue below zero and red above.
    Diverging,
}

/// How the totals of one size are spread.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub low: i32,
    pub median: f64,
    /// The total that only the best few squares reach.
    pub ceiling: i32,
    pub high: i32,
}

impl Spread {
    pub fn of(totals: &[i32]) -> Self {
        let low = totals.iter().copied().fold(i32::MAX, i32::min);
        let high = totals.iter().copied().fold(low, i32::max);
        let mut counts = vec![0_usize; (high - low) as usize + 1];
        for &total in totals {
            counts[(total - low) as usize] += 1;
        }
        // Equal totals are spread over the unit around them. Small squares have few different totals,
        // and a whole median would jump from one serial to the next.
        let at_rank = |rank: f64| {
            let mut left = rank;
            for (total, &count) in (low..).zip(&counts) {
                if left < count as f64 {
                    return f64::from(total) - 0.5 + left / count as f64;
                }
                left -= count as f64;
            }
            f64::from(high)
        };
        let ceiling = at_rank((totals.len() - totals.len() / FEW) as f64 - 0.5).round() as i32;
        Self { low, median: at_rank(totals.len() as f64 / 2.0), ceiling, high }
    }

    /// One spread that takes in all of these.
    pub fn shared(spreads: &[Self]) -> Option<Self> {
        Some(Self {
            low: spreads.iter().map(|spread| spread.low).min()?,
            median: spreads.iter().map(|spread| spread.median).sum::<f64>() / spreads.len() as f64,
            ceiling: spreads.iter().map(|spread| spread.ceiling).max()?,
            high: spreads.iter().map(|spread| spread.high).max()?,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColourScale {
    map: ColourMap,
    pub low: i32,
    pub high: i32,
    curve: Curve,
}

/// How a value's share of the range gives its share of the colour map.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Curve {
    Even,
    /// It ends `top` of the way along the map.
    Power {
        exponent: f64,
        top: f64,
    },
    /// The values on each side of this share get half of the map.
    Split(f64),
}

impl ColourScale {
    /// Equal steps of the value are equal steps along the map.
    pub fn even(map: ColourMap, low: i32, high: i32) -> Self {
        let reach = low.abs().max(high.abs()).max(1);
        let (low, high) = match map {
            ColourMap::Diverging => (-reach, reach),
            _ if low == high => (low - 1, high + 1),
            _ => (low, high),
        };
        Self { map, low, high, curve: Curve::Even }
    }

    /// Ordinary values are dim and the best ones glow. The curve follows the median, since a fixed
    /// one would make the picture flicker with the lowest and the highest value.
    /// The highest gets the colour `top` of the way along the map.
    pub fn glowing(map: ColourMap, low: i32, median: f64, high: i32, top: f64) -> Self {
        let straight = Self { map, low, high, curve: Curve::Even };
        let curve = if map == ColourMap::Diverging {
            Curve::Split(straight.share(0))
        } else {
            Curve::Power { exponent: (MEDIAN_SHARE / top).log(straight.share(median).clamp(0.05, 0.95)), top }
        };
        Self { curve, ..straight }
    }

    /// A value beyond the range takes the colour of its end.
    pub fn colour(&self, value: i32) -> Colour {
        self.colour_at(self.share(value))
    }

    /// How far along the range a value lies. If the range has one value, that is its best.
    pub(super) fn share(&self, value: impl Into<f64>) -> f64 {
        if self.low == self.high {
            return 1.0;
        }
        ((value.into() - f64::from(self.low)) / f64::from(self.high - self.low)).clamp(0.0, 1.0)
    }

    /// The colour of the value that lies `share` of the way along the range.
    fn colour_at(&self, share: f64) -> Colour {
        let along = match self.curve {
            _ if self.low == self.high => 1.0,
            Curve::Even => share,
            Curve::Power { exponent, top } => top * share.powf(exponent),
            Curve::Split(zero) if share < zero => 0.5 * share / zero,
            Curve::Split(zero) => 0.5 + 0.5 * (share - zero) / (1.0 - zero).max(f64::EPSILON),
        };
        Colour::from(match self.map {
            ColourMap::Magma => colorous::MAGMA.eval_continuous(along),
            ColourMap::Viridis => colorous::VIRIDIS.eval_continuous(along),
            ColourMap::Diverging => colorous::RED_BLUE.eval_continuous(1.0 - along),
        })
    }
}

/// The points that a heatmap needs around it, for its axes and an upright bar.
pub fn margins_with_bar() -> Insets {
    Insets { x1: 90.0, ..axes::margins(GRID) }
}

impl HeatCells {
    /// The bar on its side, with its ends and any zero between them named below it.
    pub fn draw_horizontal_bar(&self, sketch: &mut Sketch, frame: Rect) {
        let scale = self.scale();
        let palette = self.palette;
        let unit = sketch.unit;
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
        let scale = self.scale();
        let palette = self.palette;
        let unit = view.unit;
        let shown = view.visible_rect(GRID);
        let lack = (MIN_BAR_HEIGHT * unit - shown.height()).max(0.0);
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
        let scale = self.scale();
        let spread = self.survey.spread;
        match self.shading {
            Shading::Totals if value == scale.high && (self.is_veiled || spread.high > value) => {
                Total::AtLeast(value).to_string()
            }
            Shading::Totals if value == scale.low && spread.low < value => format!("≤ {}", signed(value)),
            _ => signed(value),
        }
    }
}
