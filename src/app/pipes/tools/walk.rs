//! Walk the loop: part 1 as a film.

use egui::Ui;
use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::page::tool::{Opener, Section, ToolRow};
use crate::app::pipes::film::FilmKind;
use crate::app::session::spoilers::Spoilers;
use crate::render::pipes::Film;
use crate::solver::Part;
use crate::solver::pipes::Solution;
use crate::solver::pipes::timeline::Timeline;

pub struct Walk;

impl FilmKind for Walk {
    const FILM: Film = Film::Walk { by_distance: false };
    const PART: Part = Part::One;

    fn row() -> ToolRow {
        ToolRow {
            name: "walk",
            section: Section::Explore,
            icon: Icon::Footprints,
            title: Command::Walk.label(),
            summary: "Two walkers meet at the farthest tile",
            opener: Some(Opener::Command(Command::Walk)),
        }
    }

    fn timeline(solution: &Solution) -> Timeline {
        Timeline::of_walk(solution)
    }

    fn ui(ui: &mut Ui, film: &mut Film, _: Spoilers) {
        ui.label("Two walkers leave S in opposite ways. They meet at the farthest tile, halfway round, so part 1 is half the length of the loop.");
        if let Film::Walk { by_distance } = film {
            ui.checkbox(by_distance, "Colour the loop by distance");
        }
    }
}
