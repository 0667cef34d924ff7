//! Flood the outside: part 2 as a film.

use egui::Ui;
use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::page::tool::{Opener, Section, ToolRow};
use crate::app::pipes::film::FilmKind;
use crate::app::session::spoilers::Spoilers;
use crate::app::widgets;
use crate::render::pipes::Film;
use crate::solver::Part;
use crate::solver::pipes::Solution;
use crate::solver::pipes::timeline::Timeline;

pub struct Flood;

impl FilmKind for Flood {
    const FILM: Film = Film::Flood;
    const PART: Part = Part::Two;

    fn row() -> ToolRow {
        ToolRow {
            name: "flood",
            section: Section::Explore,
            icon: Icon::Droplets,
            title: Command::Flood.label(),
            summary: "Water squeezes between pipes",
            opener: Some(Opener::Command(Command::Flood)),
        }
    }

    fn timeline(solution: &Solution) -> Timeline {
        Timeline::of_flood(solution)
    }

    fn ui(ui: &mut Ui, _: &mut Film, spoilers: Spoilers) {
        ui.label("Water comes in from the border. It moves between the corners of tiles, so it also runs between pipes that only touch.");
        ui.label(
            "Exactly the enclosed tiles stay dry. A fill that moves from tile to tile would leave more.",
        );
        if spoilers.part2 {
            widgets::note(
                ui,
                "With part 2 hidden, the water stops halfway, so that the dry tiles cannot be counted.",
            );
        }
    }
}
