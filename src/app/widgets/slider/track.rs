//! The one scale that a slider's handle, ticks and marks share.

use std::ops::RangeInclusive;

use egui::Rangef;

use crate::render::axes::round_step;

/// The least distance between the ticks of an even scale, in points.
const TICK_SPACING: f32 = 14.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// It is even, and its values mean nothing to the user.
    Bare,
    Even,
    /// The small values get more of the track.
    Logarithmic,
}

pub struct Track {
    pub scale: Scale,
    pub range: RangeInclusive<u32>,
    /// Where the middle of the handle can be.
    pub span: Rangef,
}

impl Track {
    /// A value beyond the range stands at its end.
    pub fn place_of(&self, value: u32) -> f32 {
        egui::remap_clamp(self.warped(value), self.ends(), self.span)
    }

    pub fn value_at(&self, x: f32) -> u32 {
        let warped = egui::remap_clamp(x, self.span, self.ends());
        self.nearest(if self.scale == Scale::Logarithmic { warped.exp() } else { warped })
    }

    pub fn nearest(&self, value: f32) -> u32 {
        (value.round() as u32).clamp(*self.range.start(), *self.range.end())
    }

    /// The values that have a tick. The ends come first, since labels are given out in this order.
    pub fn ticks(&self) -> Vec<u32> {
        let first = *self.range.start();
        let last = *self.range.end();
        let mut ticks: Vec<u32> = match self.scale {
            Scale::Bare => return Vec::new(),
            Scale::Even => {
                let step = round_step((TICK_SPACING * (last - first) as f32 / self.span.span()).into());
                (first..last).step_by(step).collect()
            }
            Scale::Logarithmic => (0..=last.ilog10())
                .flat_map(|power| (1..10).map(move |digit| digit * 10_u32.pow(power)))
                .collect(),
        };
        ticks.retain(|tick| (first + 1..last).contains(tick));
        ticks.splice(..0, [first, last]);
        ticks
    }

    /// Whether a tick is round enough for a label, if labels have to be `spacing` points apart.
    pub fn is_labelled(&self, tick: u32, spacing: f32) -> bool {
        let last = *self.range.end();
        if tick == *self.range.start() || tick == last {
            true
        } else if self.scale == Scale::Logarithmic {
            [1, 2, 5].contains(&(tick / 10_u32.pow(tick.ilog10())))
        } else {
            (tick as usize).is_multiple_of(round_step((spacing * last as f32 / self.span.span()).into()))
        }
    }

    fn ends(&self) -> RangeInclusive<f32> {
        self.warped(*self.range.start())..=self.warped(*self.range.end())
    }

    fn warped(&self, value: u32) -> f32 {
        if self.scale == Scale::Logarithmic { (value as f32).ln() } else { value as f32 }
    }
}
