//! Playing, pausing and scrubbing the walk or the flood.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use by_address::ByAddress;

use crate::picture::animation;
use crate::picture::pipes::{Film, Playback};
use crate::solver::Part;
use crate::solver::pipes::Solution;
use crate::solver::pipes::timeline::Timeline;
use crate::state::Step;
use crate::state::disclosure::{Disclosure, Guarded, Secret};

/// At normal speed a film lasts this long, unless that would make it slower than the rate below.
const SECONDS: f64 = 12.0;
const MIN_STEPS_PER_SECOND: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub enum PlayerAction {
    Toggle,
    /// Goes to a share of the film, and pauses there.
    Seek(f64),
    Step(Step),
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
    /// The last step that may be shown.
    end: usize,
}

impl Player {
    /// `None` if the map is too large to animate.
    pub(super) fn start(film: Film, solution: &Solution, disclosure: Disclosure) -> Option<Self> {
        animation::can_animate(solution.size()).then(|| {
            let timeline =
                if film == Film::Flood { Timeline::of_flood(solution) } else { Timeline::of_walk(solution) };
            Self {
                end: disclosure.end_of(film, timeline.last_step()),
                film,
                is_playing: true,
                speed: 1.0,
                timeline: Arc::new(timeline),
                position: 0.0,
            }
        })
    }

    fn step(&self) -> usize {
        self.position as usize
    }

    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        self.step() as f64 / self.end.max(1) as f64
    }

    /// Whether it stops before its end, which would give an answer away.
    pub fn is_cut_short(&self) -> bool {
        self.end < self.timeline.last_step()
    }

    /// The step on show and the last one, whose number is part 1 in the walk.
    pub fn count(&self) -> Guarded<RangeInclusive<usize>> {
        Guarded::new(
            Secret::Answer(if self.film == Film::Flood { Part::Two } else { Part::One }),
            self.step()..=self.end,
        )
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn speed(&self) -> f64 {
        self.speed
    }

    pub(in crate::state) fn apply(&mut self, action: PlayerAction) {
        let end = self.end as f64;
        match action {
            PlayerAction::Toggle if self.position >= end => (self.position, self.is_playing) = (0.0, true),
            PlayerAction::Toggle => self.is_playing ^= true,
            PlayerAction::Seek(share) => {
                (self.position, self.is_playing) = ((share.clamp(0.0, 1.0) * end).round(), false);
            }
            PlayerAction::Step(step) => {
                (self.position, self.is_playing) = (end.min(step.taken_from(self.step()) as f64), false);
            }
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
        let position = earlier.position.min(self.end as f64);
        Self { position, is_playing: earlier.is_playing, speed: earlier.speed, ..self }
    }

    pub(in crate::state) fn playback(&self) -> Playback {
        Playback {
            film: self.film,
            timeline: ByAddress(Arc::clone(&self.timeline)),
            step: self.step(),
            end: self.end,
        }
    }
}
