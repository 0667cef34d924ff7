//! The serial and the size on show, and playing through either.

use std::sync::Arc;
use std::time::Duration;

use crate::render::power::{SolvedGrid, Spread, Survey};
use crate::solver::power::{MAX_REAL_SERIAL, SIDE, Serial, SquareSize};

/// A run through sizes pauses here, since no larger one ever wins.
const LAST_SMALL_SIZE: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axis {
    #[default]
    Serial,
    Size,
}

pub struct Dials {
    survey: Arc<Survey>,
    /// What the colours span, if the user has locked that.
    locked: Option<Spread>,
    play: Option<Play>,
    last_played: Axis,
}

impl Dials {
    pub fn new(serial: Serial, size: SquareSize) -> Self {
        Self {
            survey: Survey::new(SolvedGrid::new(serial), size),
            locked: None,
            play: None,
            last_played: Axis::default(),
        }
    }

    pub fn survey(&self) -> &Arc<Survey> {
        &self.survey
    }

    pub fn locked(&self) -> Option<Spread> {
        self.locked
    }

    pub fn serial(&self) -> &Serial {
        self.survey.serial()
    }

    pub fn size(&self) -> SquareSize {
        self.survey.size
    }

    /// Goes to a serial, and pauses. It is solved at once, which keeps its slider live.
    pub fn set_serial(&mut self, serial: Serial) {
        self.play = None;
        self.show_serial(serial);
    }

    pub fn set_size(&mut self, size: SquareSize) {
        self.play = None;
        self.show_size(size);
    }

    /// Keeps the colours' range while the serial changes, or lets it go.
    pub fn lock_scale(&mut self, is_locked: bool) {
        self.locked = is_locked.then_some(self.survey.spread);
    }

    pub fn playing(&self) -> Option<Axis> {
        self.play.as_ref().map(|play| play.axis)
    }

    /// Runs through serials or sizes, or with `None`, pauses.
    pub fn play(&mut self, axis: Option<Axis>) {
        self.last_played = axis.unwrap_or(self.last_played);
        self.play = axis.map(|axis| Play::new(axis, &self.survey));
    }

    /// Pauses, or else goes on with what was last played.
    pub fn toggle_play(&mut self) {
        self.play(self.play.is_none().then_some(self.last_played));
    }

    /// Lets time pass. Returns whether either is playing.
    pub fn advance(&mut self, time: Duration) -> bool {
        let Some(play) = &mut self.play else { return false };
        match (play.axis, play.advance(time)) {
            (Axis::Serial, Some(serial)) => self.show_serial(Serial::from(serial as u32)),
            (Axis::Size, Some(side)) => self.show_size(SquareSize::clamped(side)),
            (_, None) => self.play = None,
        }
        true
    }

    /// Goes to a size, and plays on.
    pub(super) fn show_size(&mut self, size: SquareSize) {
        if self.size() != size {
            self.survey = Survey::new(Arc::clone(&self.survey.solved), size);
            // The range of another size would mean nothing here.
            self.lock_scale(self.locked.is_some());
        }
    }

    fn show_serial(&mut self, serial: Serial) {
        if *self.serial() != serial {
            self.survey = Survey::new(SolvedGrid::new(serial), self.size());
        }
    }
}

struct Play {
    axis: Axis,
    first: usize,
    last: usize,
    played: Duration,
}

impl Play {
    /// Plays from what `survey` shows, or from the beginning if that is the end.
    fn new(axis: Axis, survey: &Survey) -> Self {
        let (first, last) = match (axis, survey.serial().saturating_value(), survey.size.get()) {
            (Axis::Serial, serial, _) => {
                (if serial < MAX_REAL_SERIAL { serial as usize } else { 0 }, MAX_REAL_SERIAL as usize)
            }
            (Axis::Size, _, SIDE) => (1, LAST_SMALL_SIZE),
            (Axis::Size, _, size) => (size, if size < LAST_SMALL_SIZE { LAST_SMALL_SIZE } else { SIDE }),
        };
        Self { axis, first, last, played: Duration::ZERO }
    }

    /// The serial or the size to show after some more time, or `None` once the last has had its turn.
    fn advance(&mut self, time: Duration) -> Option<usize> {
        self.played += time;
        let per_second = if self.last == SIDE { 20.0 } else { 5.0 };
        Some(self.first + (self.played.as_secs_f64() * per_second) as usize).filter(|&now| now <= self.last)
    }
}
