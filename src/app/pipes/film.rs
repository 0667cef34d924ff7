//! Playing a timeline of the map, as the walk and the flood do.

use std::sync::Arc;

use by_address::ByAddress;
use egui::Ui;

use super::map::open_map::{MapChange, OpenMap, Stamp};
use crate::app::page::player::{self, Pace, Player};
use crate::app::session::settings::Settings;
use crate::app::widgets;
use crate::render::camera::Camera;
use crate::render::export::animation;
use crate::render::pipes::{Effect, Film, Layer, PipePicture, Playback};
use crate::solver::Part;
use crate::solver::pipes::Solution;
use crate::solver::pipes::timeline::Timeline;

pub struct MapFilm {
    pub film: Film,
    seen: Option<Stamp>,
    /// It is `None` while the map has no loop, or is too large to animate.
    timeline: Option<Arc<Timeline>>,
    /// It keeps its place while the map has no loop.
    player: Player,
}

impl MapFilm {
    pub fn new(name: &'static str, film: Film) -> Self {
        Self { film, seen: None, timeline: None, player: Player::new(name, Pace::Film, 0) }
    }

    pub fn player(&self) -> Option<&Player> {
        self.timeline.is_some().then_some(&self.player)
    }

    pub fn player_mut(&mut self) -> Option<&mut Player> {
        self.timeline.is_some().then_some(&mut self.player)
    }

    pub fn update(&mut self, map: &mut OpenMap, settings: &Settings) {
        let is_flood = self.film == Film::Flood;
        if let Some(change) = map.change_since(&mut self.seen) {
            let timeline_of = if is_flood { Timeline::of_flood } else { Timeline::of_walk };
            self.timeline = to_animate(map).map(timeline_of).map(Arc::new);
            if change == MapChange::Replaced && self.timeline.is_some() {
                self.player.play_from(0);
                map.camera = Camera::Fitted;
            }
        }
        if let Some(timeline) = &self.timeline {
            let spoilers = map.spoilers(settings);
            self.player.set_end(spoilers.end_of(self.film, timeline.last_step()));
            self.player.hides_steps = spoilers.hides(if is_flood { Part::Two } else { Part::One });
        }
    }

    pub fn mark(&self, picture: &mut PipePicture) {
        if let Some(timeline) = &self.timeline {
            picture.cells.layers.set(Layer::Pocket, false);
            picture.cells.effect = Effect::Playing(Playback {
                film: self.film,
                timeline: ByAddress(Arc::clone(timeline)),
                step: self.player.step(),
                end: self.player.end(),
            });
        }
    }

    /// The way to its GIF, or why there is no film.
    pub fn ui(&self, ui: &mut Ui) {
        if self.timeline.is_some() {
            player::offer_gif(ui);
        } else {
            too_large(ui);
        }
    }
}

/// The map's solution, unless it is too large to animate.
pub fn to_animate(map: &OpenMap) -> Option<&Solution> {
    map.solution().filter(|solution| animation::can_animate(solution.size()))
}

pub fn too_large(ui: &mut Ui) {
    let limit = animation::MAX_SIDE;
    ui.label(widgets::bold(format!("This map is too large to animate: the limit is {limit} tiles a side.")));
}
