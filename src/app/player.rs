//! Playing, pausing and scrubbing through steps.

use std::time::Duration;

/// At normal speed a film lasts this long, unless that would make it slower than the rate below.
const FILM_SECONDS: f64 = 12.0;
const MIN_STEPS_PER_SECOND: f64 = 4.0;

/// One move along a sequence of serials, sizes, wrong tiles or frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
}

impl Step {
    pub fn taken_from(self, number: usize) -> usize {
        match self {
            Self::Back => number.saturating_sub(1),
            Self::Forward => number + 1,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Pace {
    /// The whole takes about the same time on any map.
    Film,
    /// Each step is there to be read.
    Lesson { steps_per_second: f64 },
}

pub struct Player {
    pub pace: Pace,
    /// A multiple of normal speed.
    pub speed: f64,
    /// The last step that may be shown.
    end: usize,
    is_playing: bool,
    /// The steps so far, with the part of one that has passed.
    position: f64,
}

impl Player {
    /// A player that is playing from its first step.
    pub fn new(pace: Pace, end: usize) -> Self {
        Self { pace, speed: 1.0, end, is_playing: true, position: 0.0 }
    }

    pub fn end(&self) -> usize {
        self.end
    }

    /// Keeps the place, or goes to the new end if that comes sooner.
    pub fn set_end(&mut self, end: usize) {
        self.end = end;
        self.position = self.position.min(end as f64);
    }

    pub fn position(&self) -> f64 {
        self.position
    }

    pub fn step(&self) -> usize {
        self.position as usize
    }

    /// How much has been played, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.step() as f64 / self.end.max(1) as f64
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Plays or pauses. At the end, it starts again.
    pub fn toggle(&mut self) {
        if self.step() >= self.end {
            self.play_from(0);
        } else {
            self.is_playing = !self.is_playing;
        }
    }

    pub fn play_from(&mut self, step: usize) {
        self.pause_at(step);
        self.is_playing = true;
    }

    pub fn pause_at(&mut self, step: usize) {
        self.position = step.min(self.end) as f64;
        self.is_playing = false;
    }

    pub fn seek(&mut self, share: f64) {
        self.pause_at((share * self.end as f64).round() as usize);
    }

    pub fn take_step(&mut self, step: Step) {
        self.pause_at(step.taken_from(self.step()));
    }

    pub fn advance(&mut self, time: Duration) {
        if self.is_playing {
            let end = self.end as f64;
            let steps_per_second = match self.pace {
                Pace::Film => (end / FILM_SECONDS).max(MIN_STEPS_PER_SECOND),
                Pace::Lesson { steps_per_second } => steps_per_second,
            };
            self.position = (self.position + time.as_secs_f64() * self.speed * steps_per_second).min(end);
            self.is_playing = self.position < end;
        }
    }
}
