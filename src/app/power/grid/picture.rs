//! What is shown of the open grid, with the hidden answers taken out.

use std::sync::Arc;

use super::{OpenGrid, SmallScene, is_example};
use crate::app::export::HideSpoilers;
use crate::app::session::settings::Settings;
use crate::app::session::spoilers::{Answer, Spoilers, announcement};
use crate::render::Picture;
use crate::render::palette::Palette;
use crate::render::power::{Chart, HeatCells, Heatmap, Shading, SmallGrid, SolvedGrid};
use crate::solver::Part;
use crate::solver::power::{Serial, SquareAnswer};

/// A right answer that the user has given. There is no point in hiding it.
#[derive(Clone)]
pub struct Given {
    serial: Serial,
    part: Part,
}

impl OpenGrid {
    /// Notes that the user has given the right answer to a part.
    pub fn give(&mut self, serial: Serial, part: Part) {
        self.given.push(Given { serial, part });
    }

    pub fn has_given_any(&self) -> bool {
        !self.given.is_empty()
    }

    pub fn forget_given(&mut self) {
        self.given.clear();
    }

    /// What is hidden of the serial on show.
    pub fn spoilers(&self, settings: &Settings) -> Spoilers {
        self.spoilers_of(self.serial(), settings)
    }

    pub(super) fn spoilers_of(&self, serial: &Serial, settings: &Settings) -> Spoilers {
        spoilers_of(serial, settings.hidden.power, &self.given)
    }

    pub fn answer(&self, part: Part, settings: &Settings) -> Answer<SquareAnswer> {
        self.answer_of(&self.dials.survey().solved, part, settings)
    }

    /// The serial that the user last asked for by name, with its answers.
    pub fn announcement(&self, settings: &Settings) -> String {
        let name = format!("Serial {}", self.announced.serial.abbreviated());
        announcement(&name, |part| self.answer_of(&self.announced, part, settings))
    }

    fn answer_of(&self, solved: &SolvedGrid, part: Part, settings: &Settings) -> Answer<SquareAnswer> {
        if self.spoilers_of(&solved.serial, settings).hides(part) {
            return Answer::Hidden;
        }
        Answer::Known(solved.answers.of(part).square().submission(part))
    }

    /// The finished heatmap. `mark` adds to it, before the hidden answers are taken out.
    pub fn heatmap(
        &self,
        palette: &'static Palette,
        settings: &Settings,
        mark: impl FnOnce(&mut Heatmap),
    ) -> Heatmap {
        let mut heatmap = Heatmap::new(Arc::clone(self.dials.survey()), settings.colour_map, palette);
        heatmap.cells.locked = self.dials.locked();
        heatmap.numbering = settings.numbering;
        mark(&mut heatmap);
        hide_spoilers(&mut heatmap, settings.hidden.power, &self.given);
        heatmap
    }

    /// What is on the canvas: the finished `heatmap`, or a small grid in its place.
    pub fn picture(&self, heatmap: Heatmap) -> Picture {
        match &self.small_grid {
            Some(scene) => Picture::Small(scene.picture(heatmap.cells)),
            None => Picture::Power(heatmap),
        }
    }

    pub fn hide_spoilers(&self, settings: &Settings) -> HideSpoilers {
        let hidden = settings.hidden.power;
        let given = self.given.clone();
        Arc::new(move |picture| {
            if let Picture::Power(heatmap) = picture {
                hide_spoilers(heatmap, hidden, &given);
            }
        })
    }
}

impl SmallScene {
    /// `cells` are those of the open grid.
    pub fn picture(&self, mut cells: HeatCells) -> SmallGrid {
        if let Some(other) = &self.other {
            cells.survey = Arc::clone(other).into();
        }
        cells.shading = Shading::Powers;
        SmallGrid { cells, topic: self.topic, step: self.step }
    }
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
