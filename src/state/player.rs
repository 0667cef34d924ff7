//! Playing, pausing and scrubbing the walk or the flood.

use std::sync::Arc;

use by_address::ByAddress;

use crate::picture::animation;
use crate::picture::pipes::{Film, Playback};
use crate::solver::pipes::Solution;
use crate::solver::pipes::timeline::Timeline;

/// At normal speed a film lasts this long, unless that would make it slower than the rate below.
const SECONDS: f64 = 12.0;
const MIN_STEPS_PER_SECOND: f64 = 4.0;

pub struct Player {
    pub film: Film,
    pub is_playing: bool,
    /// A multiple of normal speed.
    pub speed: f64,
    timeline: Arc<Timeline>,
    position: f64,
}

impl Player {
    /// `None` if the map is too large to animate.
    pub fn start(film: Film, solution: &Solution) -> Option<Self> {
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

    /// Goes to a step, and pauses there.
    pub fn seek(&mut self, step: usize) {
        self.position = step.min(self.last_step()) as f64;
        self.is_playing = false;
    }

    pub fn toggle(&mut self) {
        if self.step() == self.last_step() {
            self.seek(0);
        }
        self.is_playing = !self.is_playing;
    }

    pub fn advance(&mut self, seconds: f64) {
        if self.is_playing {
            let end = self.last_step() as f64;
            self.position =
                (self.position + seconds * self.speed * (end / SECONDS).max(MIN_STEPS_PER_SECOND)).min(end);
            self.is_playing = self.position < end;
        }
    }

    pub fn playback(&self) -> Playback {
        Playback { film: self.film, timeline: ByAddress(Arc::clone(&self.timeline)), step: self.step() }
    }
}
