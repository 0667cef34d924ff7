//! From a number to its colour.

use serde::{Deserialize, Serialize};

use crate::render::colour::Colour;

/// The median total gets the colour this far along the map, which leaves the bright ones to the peaks.
const MEDIAN_SHARE: f64 = 1.0 / 6.0;
/// One in this many totals reaches the ceiling. That is over a thousand squares at any size that can win.
const FEW: usize = 50;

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
    pub(super) fn colour_at(&self, share: f64) -> Colour {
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
