//! The wrong tiles: how many, and the proof for the one in view. The inspector's foot steps through them.

use egui::Ui;

use super::crossings::pinned_tile;
use crate::app::link::Link;
use crate::app::theme;
use crate::app::widgets::{self, bold};
use crate::render::swatch::Swatch;
use crate::state::action::DeskAction;
use crate::wording::counted;

pub fn show(ui: &mut Ui, link: Link<'_>) {
    tally(ui, link);
    pinned_tile(ui, link);
}

pub fn tally(ui: &mut Ui, link: Link<'_>) {
    let shown = link.shown();
    let Some((review, itinerary)) = shown.review().and_then(|review| Some((review, review.itinerary()?)))
    else {
        return;
    };
    let Some(focus) = review.focus() else {
        widgets::announce(
            &ui.label(bold("Your picture marks exactly the enclosed tiles.").color(theme::palette(ui).start)),
        );
        return;
    };
    if let Some(tally) = shown.reveal(itinerary).map(|itinerary| itinerary.tally) {
        for (count, swatch, fate) in [
            (tally.missed, Swatch::Missed, "missed"),
            (tally.extra, Swatch::CountedWrongly, "counted wrongly"),
        ] {
            if count > 0 {
                ui.horizontal(|ui| {
                    widgets::swatch(ui, swatch);
                    widgets::announce(&ui.label(format!("{} {fate}", counted(count, "tile"))));
                });
            }
        }
    } else {
        widgets::note(ui, "One wrong tile is marked. With part 2 hidden, how many there are is hidden too.");
        if shown.view().pin() != Some(focus) && ui.button("Go to the wrong tile").clicked() {
            link.send(DeskAction::GoTo(focus));
        }
    }
}
