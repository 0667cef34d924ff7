//! A small map in the window: the strip over it, and the card that leads to it.

use egui::{Label, RichText, Ui};
use lucide_icons::Icon;

use super::map::maps::Maps;
use super::map::small_map::SmallMap;
use crate::app::command::Command;
use crate::app::session::Session;
use crate::app::widgets::{self, banner, bold, theme};
use crate::solver::Part;

/// The strip over a small map: the way back, its answers, and the means to take it along.
pub fn bar(ui: &mut Ui, maps: &mut Maps, session: &mut Session) {
    banner::bar(ui, theme::tokens(ui).panel, |ui| {
        ui.horizontal_wrapped(|ui| {
            if widgets::icon_label(ui, Icon::ArrowLeft, "Back to your input", 0.0).clicked() {
                maps.show_input(session);
            }
            let map = maps.shown();
            ui.add_space(theme::GAP);
            ui.add(Label::new(bold(&map.document.name)).extend());
            let answers = Part::BOTH.map(|part| map.answer(part, &session.settings).of_part(part));
            ui.add(Label::new(RichText::new(answers.join("   ·   ")).weak()).extend());
            ui.add_space(theme::GAP);
            widgets::command_icon(ui, Icon::Copy, Command::CopyMap);
            widgets::command_icon(ui, Icon::Save, Command::SaveAs);
        });
    });
}

impl SmallMap {
    /// What its tool says of it, with the way to the canvas unless it is there already.
    pub fn card(&self, ui: &mut Ui, maps: &mut Maps, session: &mut Session) {
        widgets::card(ui, |ui| {
            ui.label(bold("A small map to test with"));
            for sentence in &self.account {
                ui.label(sentence);
            }
            self.link(ui, maps, session);
        });
    }

    pub fn link(&self, ui: &mut Ui, maps: &mut Maps, session: &mut Session) {
        if !self.is_on_canvas(maps) && widgets::link(ui, Icon::Grid3x3, "Show the small map") {
            maps.show_small_map(self.clone(), session);
        }
    }
}
