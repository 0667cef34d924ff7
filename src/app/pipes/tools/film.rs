//! Walk the loop, and Flood the outside. Both play a timeline of the map.

use std::sync::Arc;

use by_address::ByAddress;
use egui::Ui;

use crate::app::page::player::{self, Pace, Player};
use crate::app::pipes::map::open_map::{MapChange, OpenMap, Stamp};
use crate::app::session::Session;
use crate::app::session::settings::Settings;
use crate::app::widgets;
use crate::render::camera::Camera;
use crate::render::export::animation;
use crate::render::pipes::{Effect, Film, Layer, PipePicture, Playback};
use crate::solver::pipes::timeline::Timeline;

pub struct FilmTool {
    film: Film,
    seen: Option<Stamp>,
    /// It is `None` while the map has no loop, or is too large to animate.
    timeline: Option<Arc<Timeline>>,
    /// It keeps its place while the map has no loop.
    player: Player,
}

impl FilmTool {
    pub fn new(film: Film) -> Self {
        Self { film, seen: None, timeline: None, player: Player::new(Pace::Film, 0) }
    }

    pub fn close(&mut self) {
        *self = Self::new(self.film);
    }

    pub fn player(&self) -> Option<&Player> {
        self.timeline.is_some().then_some(&self.player)
    }

    pub fn player_mut(&mut self) -> Option<&mut Player> {
        self.timeline.is_some().then_some(&mut self.player)
    }

    pub fn update(&mut self, map: &mut OpenMap, settings: &Settings) {
        if let Some(change) = map.change_since(&mut self.seen) {
            let solution = map.solution().filter(|solution| animation::can_animate(solution.size()));
            let timeline_of = if self.film == Film::Flood { Timeline::of_flood } else { Timeline::of_walk };
            self.timeline = solution.map(timeline_of).map(Arc::new);
            if change == MapChange::Replaced && self.timeline.is_some() {
                self.player.play_from(0);
                map.camera = Camera::Fitted;
            }
        }
        if let Some(timeline) = &self.timeline {
            self.player.set_end(map.spoilers(settings).end_of(self.film, timeline.last_step()));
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

    pub fn ui(&mut self, ui: &mut Ui, map: &OpenMap, session: &mut Session) {
        if let Film::Walk { by_distance } = &mut self.film {
            ui.label("Two walkers leave S in opposite ways. They meet at the farthest tile, halfway round, so part 1 is half the length of the loop.");
            ui.checkbox(by_distance, "Colour the loop by distance");
        } else {
            ui.label("Water comes in from the border. It moves between the corners of tiles, so it also runs between pipes that only touch.");
            ui.label(
                "Exactly the enclosed tiles stay dry. A fill that moves from tile to tile would leave more.",
            );
            if map.spoilers(&session.settings).part2 {
                widgets::note(
                    ui,
                    "With part 2 hidden, the water stops halfway, so that the dry tiles cannot be counted.",
                );
            }
        }
        if self.timeline.is_some() {
            player::offer_gif(ui);
        } else {
            too_large(ui);
        }
    }
}

pub fn too_large(ui: &mut Ui) {
    let limit = animation::MAX_SIDE;
    ui.label(widgets::bold(format!("This map is too large to animate: the limit is {limit} tiles a side.")));
}
