//! Walk the loop: part 1 as a film.

use egui::Ui;
use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::page::player::Player;
use crate::app::page::tool::{AfterClick, Opener, Section, Tool, ToolContext, ToolRow};
use crate::app::pipes::film::MapFilm;
use crate::app::pipes::map::maps::Maps;
use crate::app::session::settings::Settings;
use crate::render::pipes::{Film, PipePicture};
use crate::solver::Point;

const NAME: &str = "walk";

pub struct Walk(MapFilm);

impl Default for Walk {
    fn default() -> Self {
        Self(MapFilm::new(NAME, Film::Walk { by_distance: false }))
    }
}

impl Tool<Maps> for Walk {
    fn row(&self) -> ToolRow {
        ToolRow {
            name: NAME,
            section: Section::Explore,
            icon: Icon::Footprints,
            title: Command::Walk.label(),
            summary: "Two walkers meet at the farthest tile",
            opener: Some(Opener::Command(Command::Walk)),
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &PipePicture, _: &mut ToolContext<'_, Maps>) {
        ui.label("Two walkers leave S in opposite ways. They meet at the farthest tile, halfway round, so part 1 is half the length of the loop.");
        if let Film::Walk { by_distance } = &mut self.0.film {
            ui.checkbox(by_distance, "Colour the loop by distance");
        }
        self.0.ui(ui);
    }

    fn mark(&self, picture: &mut PipePicture, _: &Maps) {
        self.0.mark(picture);
    }

    fn update(&mut self, context: &mut ToolContext<'_, Maps>) {
        self.0.update(context.subject.shown_mut(), &context.session.settings);
    }

    fn close(&mut self, _: &mut Maps) {
        self.0 = MapFilm::new(NAME, self.0.film);
    }

    fn click(&mut self, _: Point, _: &mut Maps, _: &Settings) -> AfterClick {
        AfterClick::Explain
    }

    fn player(&self) -> Option<&Player> {
        self.0.player()
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        self.0.player_mut()
    }
}
