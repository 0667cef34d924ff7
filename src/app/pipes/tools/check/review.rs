//! A tour of the tiles that someone's answer or picture gets wrong.

use std::sync::Arc;

use by_address::ByAddress;
use egui::{Label, Ui, vec2};
use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::page::player::Step;
use crate::app::pipes::map::open_map::OpenMap;
use crate::app::session::spoilers::Spoilers;
use crate::app::widgets::{self, paint, theme};
use crate::check::pipes::{DifferenceCounts, Differences, Stop};
use crate::render::camera::Camera;
use crate::render::pipes::{Effect, Layer, PipePicture, WrongTiles};
use crate::render::swatch::Swatch;
use crate::solver::pipes::Solution;
use crate::solver::{Point, Progress};
use crate::wording::{counted, grouped};

/// With no more wrong tiles than this, they are too few to spot, and the view goes to the first.
const FEW: usize = 12;

/// The wrong tiles, both to count and to draw.
pub struct WrongTileSet {
    differences: Differences,
    first: Option<Stop>,
    tiles: Arc<WrongTiles>,
}

impl WrongTileSet {
    pub fn new(solution: &Solution, differences: Differences, progress: &Progress) -> Self {
        let tiles = Arc::new(WrongTiles::new(solution, Arc::clone(differences.tiles()), progress));
        Self { first: differences.after(None), differences, tiles }
    }
}

#[derive(Default)]
pub struct Review {
    wrong: Option<WrongTileSet>,
    stop: Option<Stop>,
    /// Whether the user has been shown an earlier result, and should not be moved for the next.
    is_under_way: bool,
}

impl Review {
    pub fn tally(&self) -> Option<DifferenceCounts> {
        Some(self.wrong.as_ref()?.differences.tally())
    }

    /// The wrong tile that the tour is at, or else the first. One tile gives no answer away.
    pub fn focus(&self) -> Option<Point> {
        let first = self.wrong.as_ref()?.first?;
        Some(self.stop.unwrap_or(first).tile)
    }

    /// `start` is the place of `S`, if the cause is about that.
    pub fn begin(
        &mut self,
        wrong: WrongTileSet,
        start: Option<Point>,
        map: &mut OpenMap,
        spoilers: Spoilers,
    ) {
        let earlier = self.stop.take();
        let total = wrong.differences.tally().total();
        self.stop = earlier.and_then(|stop| wrong.differences.nearest_from(stop.tile));
        let after_start = start.and_then(|start| Some((wrong.differences.nearest_from(start)?, start)));
        self.wrong = Some(wrong);
        if !self.is_under_way {
            self.is_under_way = true;
            if let Some((stop, start)) = after_start {
                self.stop = Some(stop);
                map.visit_with_start(stop.tile, start);
            } else if total > FEW && !spoilers.part2 {
                map.camera = Camera::Fitted;
            } else {
                self.step(Step::Forward, map);
            }
        } else if let Some(earlier) = earlier
            && map.pin() == Some(earlier.tile)
        {
            // The user is still looking at that tile, so the tour moves on if it has been mended.
            match self.stop {
                Some(next) if next.tile == earlier.tile => {}
                Some(next) => map.visit(next.tile),
                None => map.set_pin(None),
            }
        }
    }

    /// Drops the tiles, which are of an earlier state of the map, and keeps the user's place among them.
    pub fn suspend(&mut self) {
        self.wrong = None;
    }

    pub fn end(&mut self, map: &mut OpenMap) {
        if std::mem::take(self).is_under_way {
            map.set_pin(None);
        }
    }

    pub fn step(&mut self, step: Step, map: &mut OpenMap) {
        let Some(WrongTileSet { differences, .. }) = &self.wrong else { return };
        self.stop = match step {
            Step::Forward => differences.after(self.stop),
            Step::Back => differences.before(self.stop),
        };
        if let Some(stop) = self.stop {
            map.visit(stop.tile);
        }
    }

    pub fn mark(&self, picture: &mut PipePicture) {
        if let (Some(wrong), Some(focus)) = (&self.wrong, self.focus()) {
            picture.cells.effect = Effect::Wrong(ByAddress(Arc::clone(&wrong.tiles)));
            picture.focus = Some(focus);
            // From afar, a pocket would pass for a wrong tile.
            picture.cells.layers.set(Layer::Pocket, false);
        }
    }

    pub fn tally_ui(&self, ui: &mut Ui, map: &mut OpenMap, spoilers: Spoilers) {
        let (Some(tally), Some(focus)) = (self.tally(), self.focus()) else { return };
        if spoilers.part2 {
            widgets::note(
                ui,
                "One wrong tile is marked. With part 2 hidden, how many there are is hidden too.",
            );
            if map.pin() != Some(focus) && widgets::link(ui, Icon::LocateFixed, "Go to the wrong tile") {
                map.visit(focus);
            }
            return;
        }
        for (count, swatch, fate) in [
            (tally.missed, Swatch::Missed, "missed"),
            (tally.extra, Swatch::CountedWrongly, "counted wrongly"),
        ] {
            if count > 0 {
                ui.horizontal_top(|ui| {
                    let (_, place) = ui.allocate_space(vec2(16.0, 18.0));
                    paint::swatch(ui, place.center(), 7.0, swatch);
                    widgets::announce(&ui.label(format!("{} {fate}", counted(count, "tile"))));
                });
            }
        }
    }

    /// Previous and Next, around the place in the tour.
    pub fn steps_ui(&mut self, ui: &mut Ui, map: &mut OpenMap) {
        let total = grouped(self.tally().unwrap_or_default().total());
        let place = self
            .stop
            .map_or(format!("{total} to see"), |stop| format!("{} of {total}", grouped(stop.number)));
        let between = ui.available_width() - 2.0 * (80.0 + theme::GAP);
        for (step, command) in [(Step::Back, Command::Previous), (Step::Forward, Command::Next)] {
            if step == Step::Forward {
                ui.add_sized([between.max(0.0), theme::CONTROL_HEIGHT], Label::new(&place).truncate());
            }
            let button = ui.add_sized([80.0, theme::CONTROL_HEIGHT], egui::Button::new(command.label()));
            if button.on_hover_text(command.tooltip(ui)).clicked() {
                self.step(step, map);
            }
        }
    }
}
