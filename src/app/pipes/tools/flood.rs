//! Flood the outside: part 2 as a film.

use egui::Ui;
use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::page::player::Player;
use crate::app::page::tool::{AfterClick, Opener, Section, Tool, ToolContext, ToolRow};
use crate::app::pipes::film::MapFilm;
use crate::app::pipes::map::maps::Maps;
use crate::app::session::settings::Settings;
use crate::app::widgets;
use crate::render::pipes::{Film, PipePicture};
use crate::solver::Point;

const NAME: &str = "flood";

pub struct Flood(MapFilm);

impl Default for Flood {
    fn default() -> Self {
        Self(MapFilm::new(NAME, Film::Flood))
    }
}

impl Tool<Maps> for Flood {
    fn row(&self) -> ToolRow {
        ToolRow {
            name: NAME,
            section: Section::Explore,
            icon: Icon::Droplets,
            title: Command::Flood.label(),
            summary: "Water squeezes between pipes",
            opener: Some(Opener::Command(Command::Flood)),
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &PipePicture, context: &mut ToolContext<'_, Maps>) {
        ui.label("Water comes in from the border. It moves between the corners of tiles, so it also runs between pipes that only touch.");
        ui.label(
            "Exactly the enclosed tiles stay dry. A fill that moves from tile to tile would leave more.",
        );
        if context.subject.shown().spoilers(&context.session.settings).part2 {
            widgets::note(
                ui,
                "With part 2 hidden, the water stops halfway, so that the dry tiles cannot be counted.",
            );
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
        *self = Self::default();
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
