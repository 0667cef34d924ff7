//! The tour of the wrong tiles.

use egui::Ui;

use super::crossings::pinned_tile;
use crate::app::link::Link;
use crate::app::widgets::{self, bold, command_button};
use crate::picture::swatch::Swatch;
use crate::state::command::Command;
use crate::state::tools::review::{Itinerary, Review};
use crate::wording::{counted, grouped};

pub fn show(ui: &mut Ui, link: Link<'_>, review: &Review) {
    let Some(Itinerary { tally, stop }) = review.itinerary().and_then(|guarded| link.shown().reveal(guarded))
    else {
        return;
    };
    if tally.total() == 0 {
        ui.label(bold("Your picture marks exactly the enclosed tiles."));
        return;
    }
    for (count, swatch, fate) in
        [(tally.missed, Swatch::Missed, "missed"), (tally.extra, Swatch::CountedWrongly, "counted wrongly")]
    {
        if count > 0 {
            ui.horizontal(|ui| {
                widgets::swatch(ui, swatch);
                ui.label(format!("{} {fate}", counted(count, "tile")));
            });
        }
    }
    let place = stop.map(|stop| format!("{} of {}", grouped(stop.number), grouped(tally.total())));
    ui.horizontal(|ui| {
        command_button(ui, link, Command::Previous);
        command_button(ui, link, Command::Next);
        ui.weak(place.unwrap_or_default());
    });
    pinned_tile(ui, link.shown());
}
