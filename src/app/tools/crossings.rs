//! Why a tile is inside.

use egui::Ui;

use super::page::Page;
use crate::app::widgets::{bold, note};
use crate::state::Shown;
use crate::state::tools::Shows;
use crate::state::tools::crossings::Crossings;
use crate::wording::{counted, sentence};

impl Shows<Crossings> for Page<'_> {
    fn show(&mut self, _: &Crossings) {
        if self.link.shown().view().pin().is_none() {
            note(
                self.ui,
                "Click a tile. A ray runs from it to the left edge, and each time the ray crosses the loop, it changes sides.",
            );
        }
        pinned_tile(self.ui, self.link.shown());
    }
}

pub fn pinned_tile(ui: &mut Ui, shown: Shown<'_>) {
    let Some((tile, map)) = shown.view().pin().zip(shown.map()) else { return };
    let position = sentence(&map.position(tile));
    let Some(ray) = map.ray() else {
        return note(
            ui,
            format!("{position} {}", map.standing_of(tile).as_ref().map(sentence).unwrap_or_default()),
        );
    };
    let conclusion = if ray.is_inside() { "an odd number: inside" } else { "an even number: outside" };
    ui.label(bold(format!("{}, {conclusion}", counted(ray.crossings, "crossing"))));
    let touches = match ray.touches() {
        0 => String::new(),
        touches => format!(
            " Not counted: {} like L-J or F-7, where the loop only touches the ray.",
            counted(touches, "turn")
        ),
    };
    note(ui, position + &touches);
}
