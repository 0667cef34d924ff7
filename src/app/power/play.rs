//! Playing through serials or sizes, on one colour scale.

use std::time::Duration;

use crate::render::power::{Ranges, Survey, Sweep};
use crate::solver::Progress;
use crate::solver::power::{SIDE, SquareSize};

pub const LAST_SERIAL: u32 = 9999;
/// A run through sizes pauses here. Totals plunge further on, and one scale for all would leave
/// every size that can win in the same colour.
const LAST_SMALL_SIZE: usize = 30;
/// Frames from which the scale is judged, within one frame of the window.
const SAMPLES: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axis {
    #[default]
    Serial,
    Size,
}

pub struct Play {
    axis: Axis,
    first: usize,
    last: usize,
    played: Duration,
    ranges: Option<Ranges>,
}

impl Play {
    /// Plays from what `survey` shows, or from the beginning if that is the end.
    pub fn new(axis: Axis, survey: &Survey) -> Self {
        let (first, last) = match (axis, survey.serial.saturating_value(), survey.size.get()) {
            (Axis::Serial, serial, _) => {
                (if serial < LAST_SERIAL { serial as usize } else { 0 }, LAST_SERIAL as usize)
            }
            (Axis::Size, _, SIDE) => (1, LAST_SMALL_SIZE),
            (Axis::Size, _, size) => (size, if size < LAST_SMALL_SIZE { LAST_SMALL_SIZE } else { SIDE }),
        };
        let sweep = match axis {
            Axis::Serial => Sweep::Serials(first as u32..=last as u32),
            Axis::Size => Sweep::Sizes(SquareSize::clamped(first)..=SquareSize::clamped(last)),
        };
        Self {
            axis,
            first,
            last,
            played: Duration::ZERO,
            ranges: sweep.ranges(survey, SAMPLES, &Progress::default()),
        }
    }

    pub fn axis(&self) -> Axis {
        self.axis
    }

    pub fn ranges(&self) -> Option<Ranges> {
        self.ranges
    }

    /// The serial or the size to show after some more time, or `None` once the last has had its turn.
    pub fn advance(&mut self, time: Duration) -> Option<usize> {
        self.played += time;
        let per_second = if self.last == SIDE { 20.0 } else { 5.0 };
        Some(self.first + (self.played.as_secs_f64() * per_second) as usize).filter(|&now| now <= self.last)
    }
}
