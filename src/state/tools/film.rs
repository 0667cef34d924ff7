//! The walk round the loop, and the flood from the border.

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use super::player::Player;
use crate::picture::Picture;
use crate::picture::camera::Camera;
use crate::picture::pipes::{Effect, Film};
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
    player: Option<Player>,
    /// Where the film was when the map last had a loop.
    interrupted: Option<Player>,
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
        if let Some(player) = &mut self.player {
            player.set_film(options.film());
        }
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
        let earlier = self.player.take().or(self.interrupted.take());
        let fresh = bench
            .analysis
            .solution()
            .and_then(|solution| Player::start(self.plot.film(), solution, bench.disclosure));
        match (fresh, earlier) {
            (Some(fresh), Some(earlier)) => self.player = Some(fresh.resuming(&earlier)),
            (fresh, earlier) => (self.player, self.interrupted) = (fresh, earlier),
        }
    }

    fn close(&mut self) {
        (self.player, self.interrupted) = (None, None);
    }

    fn mark(&self, picture: &mut Picture) {
        if let (Picture::Pipes(map), Some(player)) = (picture, &self.player) {
            map.cells.effect = Effect::Playing(player.playback());
        }
    }

    fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        self.player.as_mut()
    }
}
