//! A small map on which a mistake shows, drawn in place.

use egui::Ui;

use crate::app::link::Link;
use crate::app::widgets::bold;
use crate::app::{inset, theme};
use crate::state::action::Action;
use crate::state::export::Export;
use crate::state::tools::small_map::SmallMap;

pub fn show(ui: &mut Ui, link: Link<'_>, small: &SmallMap) {
    let trap = small.trap();
    theme::card_frame(ui).inner_margin(12).show(ui, |ui| {
        ui.label(bold("A small map to test with"));
        inset::map(ui, "The small map", &small.picture(theme::palette(ui)));
        for sentence in trap.account() {
            ui.label(sentence);
        }
        ui.horizontal(|ui| {
            if ui.button("Copy as text").accessible_name("Copy the test map").clicked() {
                ui.copy_text(trap.specimen.map.to_string());
                link.send(Action::Confirm("Copied the test map".to_owned()));
            }
            if ui.button("Save…").on_hover_text("Save this test map").clicked() {
                link.save_as(Export::trap(trap));
            }
        });
    });
}
