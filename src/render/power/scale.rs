//! From a number to its colour.

use serde::{Deserialize, Serialize};

use crate::render::colour::Colour;

/// Perceptually even colour maps.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter, strum::Display,
)]
#[serde(rename_all = "kebab-case")]
pub enum ColourMap {
    #[default]
    Viridis,
    Magma,
    /// Blue below zero and red above.
    Diverging,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValueRange {
    pub low: i32,
    pub high: i32,
}

impl ValueRange {
    pub fn of(values: &[i32]) -> Self {
        let none = Self { low: i32::MAX, high: i32::MIN };
        values
            .iter()
            .fold(none, |range, &value| Self { low: range.low.min(value), high: range.high.max(value) })
    }

    fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }
}

/// What a colour scale spans, with and without the few highest values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranges {
    pub whole: ValueRange,
    pub bulk: ValueRange,
}

impl Ranges {
    pub fn union(self, other: Self) -> Self {
        Self { whole: self.whole.union(other.whole), bulk: self.bulk.union(other.bulk) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourScale {
    map: ColourMap,
    pub(super) range: ValueRange,
}

impl ColourScale {
    pub fn new(map: ColourMap, ValueRange { low, high }: ValueRange) -> Self {
        let reach = low.abs().max(high.abs()).max(1);
        let range = match map {
            ColourMap::Diverging => ValueRange { low: -reach, high: reach },
            _ if low == high => ValueRange { low: low - 1, high: high + 1 },
            _ => ValueRange { low, high },
        };
        Self { map, range }
    }

    /// A value beyond the range takes the colour of its end.
    pub fn colour(&self, value: i32) -> Colour {
        self.colour_at(self.share(value))
    }

    /// How far along the range a value lies.
    pub(super) fn share(&self, value: i32) -> f64 {
        (f64::from(value - self.range.low) / f64::from(self.range.high - self.range.low)).clamp(0.0, 1.0)
    }

    pub(super) fn colour_at(&self, share: f64) -> Colour {
        Colour::from(match self.map {
            ColourMap::Viridis => colorous::VIRIDIS.eval_continuous(share),
            ColourMap::Magma => colorous::MAGMA.eval_continuous(share),
            ColourMap::Diverging => colorous::RED_BLUE.eval_continuous(1.0 - share),
        })
    }
}
