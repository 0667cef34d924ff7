//! Playing, pausing and scrubbing the walk or the flood.

use std::sync::Arc;
use std::time::Duration;

use by_address::ByAddress;

use crate::picture::animation;
use crate::picture::pipes::{Film, Playback};
use crate::solver::pipes::Solution;
use crate::solver::pipes::timeline::Timeline;

/// At normal speed a film lasts this long, unless that would make it slower than the rate below.
const SECONDS: f64 = 12.0;
const MIN_STEPS_PER_SECOND: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub enum PlayerAction {
    Toggle,
    /// Goes to a step, and pauses there.
    Seek(usize),
    SetSpeed(f64),
    Advance(Duration),
}

pub struct Player {
    film: Film,
    is_playing: bool,
    /// A multiple of normal speed.
    speed: f64,
    timeline: Arc<Timeline>,
    position: f64,
}

impl Player {
    /// `None` if the map is too large to animate.
    pub(super) fn start(film: Film, solution: &Solution) -> Option<Self> {
        animation::can_animate(solution.size()).then(|| {
            let timeline =
                if film == Film::Flood { Timeline::of_flood(solution) } else { Timeline::of_walk(solution) };
            Self { film, is_playing: true, speed: 1.0, timeline: Arc::new(timeline), position: 0.0 }
        })
    }

    pub fn step(&self) -> usize {
        self.position as usize
    }

    pub fn last_step(&self) -> usize {
        self.timeline.last_step()
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn speed(&self) -> f64 {
        self.speed
    }

    pub(in crate::state) fn apply(&mut self, action: PlayerAction) {
        let end = self.last_step() as f64;
        match action {
            PlayerAction::Toggle if self.position >= end => (self.position, self.is_playing) = (0.0, true),
            PlayerAction::Toggle => self.is_playing ^= true,
            PlayerAction::Seek(step) => (self.position, self.is_playing) = (end.min(step as f64), false),
            PlayerAction::SetSpeed(speed) => self.speed = speed,
            PlayerAction::Advance(time) if self.is_playing => {
                let rate = self.speed * (end / SECONDS).max(MIN_STEPS_PER_SECOND);
                self.position = (self.position + time.as_secs_f64() * rate).min(end);
                self.is_playing = self.position < end;
            }
            PlayerAction::Advance(_) => {}
        }
    }

    pub(super) fn set_film(&mut self, film: Film) {
        self.film = film;
    }

    /// Carries on from where `earlier` was, or from the end if this film is shorter.
    pub(super) fn resuming(self, earlier: &Self) -> Self {
        let position = earlier.position.min(self.last_step() as f64);
        Self { position, is_playing: earlier.is_playing, speed: earlier.speed, ..self }
    }

    pub(in crate::state) fn playback(&self) -> Playback {
        Playback { film: self.film, timeline: ByAddress(Arc::clone(&self.timeline)), step: self.step() }
    }
}
