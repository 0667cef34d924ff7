//! A small map that a tool shows in place of the user's: a hint's, or one on which a program goes wrong.

use std::sync::Arc;

use egui::{Label, RichText, Ui};
use lucide_icons::Icon;

use super::document::Document;
use super::maps::Maps;
use super::open_map::OpenMap;
use crate::app::command::Command;
use crate::app::shared::Shared;
use crate::app::widgets::{self, banner, bold, theme};
use crate::check::mistake::Cause;
use crate::check::pipes::{Differences, PipeMaze, TestMap, Trap};
use crate::render::pipes::WrongTiles;
use crate::solver::pipes::{PipeMap, Solution};
use crate::solver::{Part, Progress};

/// A map with a longer side may be the user's own, barely shrunk, and so give their answer away.
const HARMLESS_SIDE: usize = 50;

#[derive(Clone)]
pub struct SmallMap {
    map: PipeMap,
    /// The name, without an extension, of the file that it is saved as.
    pub stem: String,
    /// The bytes on which a program failed. A saved file has to fail in the same way.
    pub text_as_tested: Option<String>,
    pub wrong_tiles: Option<Arc<WrongTiles>>,
    /// Its answers and the program's, in sentences.
    account: Vec<String>,
}

impl SmallMap {
    pub fn new(test_map: &TestMap, wrong: Option<Differences>, account: Vec<String>) -> Self {
        let wrong_tiles = wrong.map(|differences| {
            Arc::new(WrongTiles::new(
                &test_map.solution,
                Arc::clone(differences.tiles()),
                &Progress::default(),
            ))
        });
        Self {
            map: test_map.map.clone(),
            stem: "test-map".to_owned(),
            text_as_tested: None,
            wrong_tiles,
            account,
        }
    }

    /// A trap for one of `causes`, which fit what was done with the user's `own` map.
    pub fn for_cause(
        causes: &[Cause<PipeMaze>],
        index: usize,
        own: &Solution,
        progress: &Progress,
    ) -> Option<Self> {
        let trap = Trap::for_cause(causes.get(index)?, causes, own, progress)?;
        let solver = trap.wrong_solver();
        let small = Self::new(&trap.test_map, solver.differences(&trap.test_map.solution), trap.account());
        Some(Self { stem: format!("{}-{}", small.stem, solver.mistake.name), ..small })
    }

    pub fn for_hint(text: &str) -> Self {
        let Ok(map) = text.parse() else { unreachable!("the hints have maps of their own") };
        Self {
            map,
            stem: "hint-map".to_owned(),
            text_as_tested: Some(text.to_owned()),
            wrong_tiles: None,
            account: Vec::new(),
        }
    }

    pub fn is_harmless(&self) -> bool {
        self.map.size().longer_side() <= HARMLESS_SIDE
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        self.map == other.map && self.account == other.account
    }

    pub fn open(&self) -> OpenMap {
        let mut document = Document::of_map("Small map", self.map.clone());
        document.is_own = !self.is_harmless();
        OpenMap::new(document.solve(&Progress::default()))
    }

    /// What its tool says of it, with the way to the canvas unless it is there already.
    pub fn card(&self, ui: &mut Ui, maps: &mut Maps, shared: &mut Shared) {
        widgets::card(ui, |ui| {
            ui.label(bold("A small map to test with"));
            for sentence in &self.account {
                ui.label(sentence);
            }
            let is_shown = maps.unedited_small_map().is_some_and(|shown| shown.looks_like(self));
            if !is_shown && widgets::link(ui, Icon::Grid3x3, "Show the small map") {
                maps.show_small_map(self.clone(), shared);
            }
        });
    }
}

/// The strip over a small map: the way back, its answers, and the means to take it along.
pub fn bar(ui: &mut Ui, maps: &mut Maps, shared: &mut Shared) {
    banner::bar(ui, theme::tokens(ui).panel, |ui| {
        ui.horizontal_wrapped(|ui| {
            if widgets::icon_label(ui, Icon::ArrowLeft, "Back to your input", 0.0).clicked() {
                maps.show_input(shared);
            }
            let map = maps.shown();
            ui.add_space(theme::GAP);
            ui.add(Label::new(bold(&map.document.name)).extend());
            let answers = Part::BOTH.map(|part| format!("{part}: {}", map.answer(part, &shared.settings)));
            ui.add(Label::new(RichText::new(answers.join("   ·   ")).weak()).extend());
            ui.add_space(theme::GAP);
            widgets::command_icon(ui, Icon::Copy, Command::CopyMap, shared);
            widgets::command_icon(ui, Icon::Save, Command::SaveAs, shared);
        });
    });
}
