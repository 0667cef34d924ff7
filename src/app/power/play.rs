//! Playing through serials or sizes.

use std::time::Duration;

use crate::render::power::Survey;
use crate::solver::power::SIDE;

pub const LAST_SERIAL: u32 = 9999;
/// A run through sizes pauses here, since no larger one ever wins.
const LAST_SMALL_SIZE: usize = 30;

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
}

impl Play {
    /// Plays from what `survey` shows, or from the beginning if that is the end.
    pub fn new(axis: Axis, survey: &Survey) -> Self {
        let (first, last) = match (axis, survey.serial().saturating_value(), survey.size.get()) {
            (Axis::Serial, serial, _) => {
                (if serial < LAST_SERIAL { serial as usize } else { 0 }, LAST_SERIAL as usize)
            }
            (Axis::Size, _, SIDE) => (1, LAST_SMALL_SIZE),
            (Axis::Size, _, size) => (size, if size < LAST_SMALL_SIZE { LAST_SMALL_SIZE } else { SIDE }),
        };
        Self { axis, first, last, played: Duration::ZERO }
    }

    pub fn axis(&self) -> Axis {
        self.axis
    }

    /// The serial or the size to show after some more time, or `None` once the last has had its turn.
    pub fn advance(&mut self, time: Duration) -> Option<usize> {
        self.played += time;
        let per_second = if self.last == SIDE { 20.0 } else { 5.0 };
        Some(self.first + (self.played.as_secs_f64() * per_second) as usize).filter(|&now| now <= self.last)
    }
}
