//! A small map on which a program goes wrong, drawn in place.

use egui::Ui;

use crate::app::link::Link;
use crate::app::widgets::bold;
use crate::app::{inset, theme};
use crate::state::Input;
use crate::state::action::Action;
use crate::state::tools::small_map::SmallMap;

pub fn show(ui: &mut Ui, link: Link<'_>, small: &SmallMap) {
    theme::card_frame(ui).inner_margin(12).show(ui, |ui| {
        ui.label(bold("A small map to test with"));
        inset::map(ui, "The small map", &small.picture(theme::palette(ui)));
        for sentence in small.account() {
            ui.label(sentence);
        }
        ui.horizontal_wrapped(|ui| {
            if ui.button("Copy as text").accessible_name("Copy the test map").clicked() {
                ui.copy_text(small.text().to_owned());
                link.send(Action::Confirm("Copied the test map".to_owned()));
            }
            if ui.button("Save…").on_hover_text("Save this test map").clicked() {
                link.save_as(small.export());
            }
            if ui
                .button("Edit")
                .accessible_name("Open the test map")
                .on_hover_text("Open it in the editor, in place of your input")
                .clicked()
            {
                link.send(Action::Open(Input::TestMap(small.text().to_owned())));
            }
        });
    });
}
