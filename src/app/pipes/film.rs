//! A tool that plays a timeline of the map, as the walk and the flood do.

use std::marker::PhantomData;
use std::sync::Arc;

use by_address::ByAddress;
use egui::Ui;

use super::map::maps::Maps;
use super::map::open_map::{MapChange, OpenMap, Stamp};
use crate::app::page::player::{self, Pace, Player};
use crate::app::page::tool::{AfterClick, Tool, ToolContext, ToolRow};
use crate::app::session::settings::Settings;
use crate::app::session::spoilers::Spoilers;
use crate::app::widgets;
use crate::render::camera::Camera;
use crate::render::export::animation;
use crate::render::pipes::{Effect, Film, Layer, PipePicture, Playback};
use crate::solver::pipes::Solution;
use crate::solver::pipes::timeline::Timeline;
use crate::solver::{Part, Point};

/// What tells one film from another.
pub trait FilmKind: 'static {
    const FILM: Film;
    /// The part that its number of steps would give away.
    const PART: Part;

    fn row() -> ToolRow;

    fn timeline(solution: &Solution) -> Timeline;

    /// Its words, and any choice of how the `film` looks.
    fn ui(ui: &mut Ui, film: &mut Film, spoilers: Spoilers);
}

pub struct FilmTool<K> {
    film: Film,
    seen: Option<Stamp>,
    /// It is `None` while the map has no loop, or is too large to animate.
    timeline: Option<Arc<Timeline>>,
    /// It keeps its place while the map has no loop.
    player: Player,
    kind: PhantomData<K>,
}

impl<K: FilmKind> Default for FilmTool<K> {
    fn default() -> Self {
        let player = Player::new(K::row().name, Pace::Film, 0);
        Self { film: K::FILM, seen: None, timeline: None, player, kind: PhantomData }
    }
}

impl<K: FilmKind> Tool<Maps> for FilmTool<K> {
    fn row(&self) -> ToolRow {
        K::row()
    }

    fn ui(&mut self, ui: &mut Ui, _: &PipePicture, context: &mut ToolContext<'_, Maps>) {
        K::ui(ui, &mut self.film, context.subject.shown().spoilers(&context.session.settings));
        if self.timeline.is_some() {
            player::offer_gif(ui);
        } else {
            too_large(ui);
        }
    }

    fn mark(&self, picture: &mut PipePicture, _: &Maps) {
        if let Some(timeline) = &self.timeline {
            picture.cells.layers.set(Layer::Pocket, false);
            picture.cells.effect = Effect::Playing(Playback {
                film: self.film,
                timeline: ByAddress(Arc::clone(timeline)),
                step: self.player.step(),
                end: timeline.last_step(),
            });
        }
    }

    fn update(&mut self, context: &mut ToolContext<'_, Maps>) {
        let map = context.subject.shown_mut();
        if let Some(change) = map.change_since(&mut self.seen) {
            self.timeline = to_animate(map).map(K::timeline).map(Arc::new);
            if change == MapChange::Replaced && self.timeline.is_some() {
                self.player.play_from(0);
                map.camera = Camera::Fitted;
            }
        }
        if let Some(timeline) = &self.timeline {
            let spoilers = map.spoilers(&context.session.settings);
            self.player.set_end(spoilers.end_of(self.film, timeline.last_step()));
            self.player.hides_steps = spoilers.hides(K::PART);
        }
    }

    /// Keeps only the look that the user chose.
    fn close(&mut self, _: &mut Maps) {
        *self = Self { film: self.film, ..Self::default() };
    }

    fn click(&mut self, _: Point, _: &mut Maps, _: &Settings) -> AfterClick {
        AfterClick::Explain
    }

    fn player(&self) -> Option<&Player> {
        self.timeline.is_some().then_some(&self.player)
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        self.timeline.is_some().then_some(&mut self.player)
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
