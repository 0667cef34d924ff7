//! What the page shows of its serial, with the hidden answers taken out.

use std::sync::Arc;

use super::{PowerPage, PowerTool};
use crate::app::export::{ExportOptions, FilmToExport, Motion, Scene};
use crate::app::session::settings::Settings;
use crate::app::session::spoilers::{Answer, Spoilers};
use crate::app::session::{Puzzle, Session};
use crate::check::power::EXAMPLE_SERIALS;
use crate::render::Picture;
use crate::render::palette::Palette;
use crate::render::power::{Chart, Heatmap};
use crate::solver::Part;
use crate::solver::power::{Serial, SquareAnswer};

/// A right answer that the user has given. There is no point in hiding it.
#[derive(Clone)]
pub struct Given {
    pub serial: Serial,
    pub part: Part,
}

impl PowerPage {
    /// Sets what is hidden, which then holds for an answer that the user has given too.
    pub fn hide(&mut self, spoilers: Spoilers, session: &mut Session) {
        self.given.clear();
        session.hide(Puzzle::Power, spoilers, is_example(self.serial()));
    }

    /// What is hidden of the serial on show.
    pub fn spoilers(&self, settings: &Settings) -> Spoilers {
        spoilers_of(self.serial(), settings.hidden.power, &self.given)
    }

    pub fn answer(&self, part: Part, settings: &Settings) -> Answer<SquareAnswer> {
        if self.spoilers(settings).hides(part) {
            return Answer::Hidden;
        }
        Answer::Known(self.survey.solved.answers.of(part).square().submission(part))
    }

    /// The finished picture, for the canvas and for exports. Marks are those of the pin and the open tool.
    pub fn heatmap(&self, palette: &'static Palette, has_marks: bool, settings: &Settings) -> Heatmap {
        let mut heatmap = Heatmap::new(Arc::clone(&self.survey), settings.colour_map, palette);
        heatmap.cells.locked = self.locked;
        heatmap.by_size.shows_all_sizes = self.charts_all_sizes;
        heatmap.numbering = settings.numbering;
        if has_marks {
            heatmap.pinned = self.pin.map(|place| place.square(self.size()));
            match self.tool {
                Some(PowerTool::Check) if self.checked_serial() == Some(self.serial()) => {
                    self.check.mark(&mut heatmap);
                }
                Some(PowerTool::SummedArea) => self.summed_area.mark(&mut heatmap),
                Some(PowerTool::AllSerials) => self.all_serials.mark(&mut heatmap),
                Some(PowerTool::CellPower) => heatmap.explained = self.pin.map(|place| place.cell),
                Some(PowerTool::Hints | PowerTool::Check) | None => {}
            }
        }
        hide_spoilers(&mut heatmap, settings.hidden.power, &self.given);
        heatmap
    }

    /// What is on the canvas: the heatmap, or a small grid in its place.
    pub fn picture(&self, palette: &'static Palette, has_marks: bool, settings: &Settings) -> Picture {
        let heatmap = self.heatmap(palette, has_marks, settings);
        if self.shows_small_grid() {
            let of_hint = if self.tool == Some(PowerTool::Hints) {
                self.hints.small_grid(heatmap.cells.clone())
            } else {
                None
            };
            Picture::Small(of_hint.unwrap_or_else(|| self.summed_area.small_grid(heatmap.cells)))
        } else {
            Picture::Power(heatmap)
        }
    }

    pub fn scene(&self, palette: &'static Palette, options: &ExportOptions, session: &Session) -> Scene {
        let lesson = PowerTool::SummedArea;
        let film = self.is_in_lesson().then(|| FilmToExport::new(&lesson, &self.summed_area.player));
        let has_marks = options.has_marks || film.is_some() && options.motion == Motion::Film;
        let picture = self.picture(palette, has_marks, &session.settings);
        let (hidden, given) = (session.settings.hidden.power, self.given.clone());
        let hide_spoilers = Arc::new(move |picture: &mut Picture| {
            if let Picture::Power(heatmap) = picture {
                hide_spoilers(heatmap, hidden, &given);
            }
        });
        Scene { picture, in_view: self.canvas.in_view(), film, hide_spoilers }
    }
}

pub fn is_example(serial: &Serial) -> bool {
    EXAMPLE_SERIALS.contains(&serial.saturating_value())
}

/// Any serial but an example may be the user's own.
fn spoilers_of(serial: &Serial, hidden: Spoilers, given: &[Given]) -> Spoilers {
    let hides = |part| {
        let is_given = given.iter().any(|given| given.serial == *serial && given.part == part);
        hidden.hides(part) && !is_example(serial) && !is_given
    };
    Spoilers { part1: hides(Part::One), part2: hides(Part::Two) }
}

fn hide_spoilers(heatmap: &mut Heatmap, hidden: Spoilers, given: &[Given]) {
    // The picture of all serials has the user's own among them, whichever is on show.
    let has_all = matches!(heatmap.chart, Some(Chart::Serials(_)));
    let spoilers = if has_all { hidden } else { spoilers_of(heatmap.cells.survey.serial(), hidden, given) };
    spoilers.hide_in_heatmap(heatmap);
}
