//! The walk round the loop, and the flood from the border.

use std::sync::Arc;

use by_address::ByAddress;

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use super::player::{Pace, Player, Reel};
use crate::render::camera::Camera;
use crate::render::pipes::{Effect, Film, Playback};
use crate::render::{Picture, animation};
use crate::solver::Part;
use crate::solver::pipes::timeline::Timeline;
use crate::state::disclosure::Secret;
use crate::state::{Puzzle, Tab};

pub type Walk = Screening<Walking>;
pub type Flood = Screening<Flooding>;

/// What a film is about, with the user's options for it.
pub trait Plot: Default {
    fn film(&self) -> Film;
}

#[derive(Default)]
pub struct Screening<P> {
    plot: P,
    /// `None` if the map has no loop, or is too large to animate.
    timeline: Option<Arc<Timeline>>,
    /// It keeps its place while the map has no loop.
    player: Option<Player>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Walking {
    pub by_distance: bool,
}

impl Plot for Walking {
    fn film(&self) -> Film {
        Film::Walk { by_distance: self.by_distance }
    }
}

impl Walk {
    pub fn options(&self) -> Walking {
        self.plot
    }
}

impl Definition for Walk {
    const ENTRY: Entry = Entry {
        title: "Walk the loop",
        summary: "Two walkers leave S, and meet at the farthest tile.",
        tab: Tab::Understand,
        puzzle: Puzzle::Pipes,
        explains_pin: false,
    };
    type Action = Walking;

    fn act(&mut self, options: Walking, _: &mut Bench<'_>) {
        self.plot = options;
    }
}

#[derive(Default)]
pub struct Flooding;

impl Plot for Flooding {
    fn film(&self) -> Film {
        Film::Flood
    }
}

impl Definition for Flood {
    const ENTRY: Entry = Entry {
        title: "Squeeze",
        summary: "Water runs in from the border, even between pipes that touch.",
        tab: Tab::Understand,
        puzzle: Puzzle::Pipes,
        explains_pin: false,
    };
    type Action = ();
}

impl<P: Plot> Behaviour for Screening<P> {
    fn start(&mut self, bench: &mut Bench<'_>) {
        self.close();
        self.refresh(bench);
        if self.player.is_some() {
            bench.view.set_camera(Camera::Fitted);
        }
    }

    fn refresh(&mut self, bench: &mut Bench<'_>) {
        let film = self.plot.film();
        let solution = bench.analysis.solution().filter(|solution| animation::can_animate(solution.size()));
        self.timeline = solution
            .map(if film == Film::Flood { Timeline::of_flood } else { Timeline::of_walk })
            .map(Arc::new);
        if let Some(last_step) = self.timeline.as_deref().map(Timeline::last_step) {
            let (end, part) = (
                bench.disclosure.end_of(film, last_step),
                if film == Film::Flood { Part::Two } else { Part::One },
            );
            let reel = Reel { end, is_cut_short: end < last_step, pace: Pace::Film(Secret::Answer(part)) };
            self.player = Some(Player::new(reel).resuming(self.player.as_ref()));
        }
    }

    fn close(&mut self) {
        (self.timeline, self.player) = (None, None);
    }

    fn mark(&self, picture: &mut Picture) {
        if let (Picture::Pipes(map), Some(timeline), Some(player)) = (picture, &self.timeline, &self.player) {
            map.cells.effect = Effect::Playing(Playback {
                film: self.plot.film(),
                timeline: ByAddress(Arc::clone(timeline)),
                step: player.step(),
                end: player.reel().end,
            });
        }
    }

    fn player(&self) -> Option<&Player> {
        self.player.as_ref().filter(|_| self.timeline.is_some())
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        self.player.as_mut().filter(|_| self.timeline.is_some())
    }
}
