//! Playing, pausing and scrubbing through steps.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::state::Step;
use crate::state::disclosure::{Guarded, Secret};

#[derive(Clone, Copy, Debug)]
pub enum PlayerAction {
    Toggle,
    /// Goes to a share of the film, and pauses there.
    Seek(f64),
    GoTo(usize),
    Step(Step),
    SetSpeed(f64),
    Advance(Duration),
}

/// What there is to play.
#[derive(Clone, Copy)]
pub struct Reel {
    /// The last step that may be shown.
    pub end: usize,
    /// Whether there are more, which would give an answer away.
    pub is_cut_short: bool,
    pub pace: Pace,
}

#[derive(Clone, Copy)]
pub enum Pace {
    /// The whole takes about the same time on any map, and the number of steps tells this.
    Film(Secret),
    /// Each step is there to be read.
    Lesson { steps_per_second: f64 },
}

impl Reel {
    /// At normal speed a film lasts this long, unless that would make it slower than the rate below.
    const SECONDS: f64 = 12.0;
    const MIN_STEPS_PER_SECOND: f64 = 4.0;

    pub(super) fn lesson(end: usize, steps_per_second: f64) -> Self {
        Self { end, is_cut_short: false, pace: Pace::Lesson { steps_per_second } }
    }

    fn steps_per_second(self) -> f64 {
        match self.pace {
            Pace::Film(_) => (self.end as f64 / Self::SECONDS).max(Self::MIN_STEPS_PER_SECOND),
            Pace::Lesson { steps_per_second } => steps_per_second,
        }
    }
}

pub struct Player {
    reel: Reel,
    is_playing: bool,
    /// A multiple of normal speed.
    speed: f64,
    position: f64,
}

impl Player {
    pub(super) fn new(reel: Reel) -> Self {
        Self { reel, is_playing: true, speed: 1.0, position: 0.0 }
    }

    pub(super) fn starting_at(self, step: usize) -> Self {
        Self { position: step.min(self.reel.end) as f64, ..self }
    }

    /// Carries on from where `earlier` was, or from the end if this reel is shorter.
    pub(super) fn resuming(self, earlier: Option<&Self>) -> Self {
        let Some(earlier) = earlier else { return self };
        Self { reel: self.reel, position: earlier.position.min(self.reel.end as f64), ..*earlier }
    }

    pub(in crate::state) fn reel(&self) -> Reel {
        self.reel
    }

    /// In steps, with the part of one that has passed.
    pub(super) fn position(&self) -> f64 {
        self.position
    }

    pub(super) fn step(&self) -> usize {
        self.position as usize
    }

    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        self.step() as f64 / self.reel.end.max(1) as f64
    }

    pub fn is_cut_short(&self) -> bool {
        self.reel.is_cut_short
    }

    /// The step on show and the last one, whose number is part 1 in the walk.
    pub fn count(&self) -> Guarded<RangeInclusive<usize>> {
        let secret = if let Pace::Film(secret) = self.reel.pace { secret } else { Secret::None };
        Guarded::new(secret, self.step()..=self.reel.end)
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn speed(&self) -> f64 {
        self.speed
    }

    pub(in crate::state) fn apply(&mut self, action: PlayerAction) {
        let end = self.reel.end as f64;
        match action {
            PlayerAction::Toggle if self.position >= end => (self.position, self.is_playing) = (0.0, true),
            PlayerAction::Toggle => self.is_playing ^= true,
            PlayerAction::Seek(share) => self.apply(PlayerAction::GoTo((share * end).round() as usize)),
            PlayerAction::Step(step) => self.apply(PlayerAction::GoTo(step.taken_from(self.step()))),
            PlayerAction::GoTo(step) => (self.position, self.is_playing) = (end.min(step as f64), false),
            PlayerAction::SetSpeed(speed) => self.speed = speed,
            PlayerAction::Advance(time) if self.is_playing => {
                let steps = time.as_secs_f64() * self.speed * self.reel.steps_per_second();
                self.position = (self.position + steps).min(end);
                self.is_playing = self.position < end;
            }
            PlayerAction::Advance(_) => {}
        }
    }
}
