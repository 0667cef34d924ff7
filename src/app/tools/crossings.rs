//! Why a tile is inside.

use egui::Ui;

use super::page::Page;
use crate::app::link::Link;
use crate::app::theme;
use crate::app::widgets::{bold, note};
use crate::render::camera::Camera;
use crate::state::tools::Shows;
use crate::state::tools::crossings::Crossings;
use crate::state::view::ViewAction;
use crate::wording::{capitalised, counted};

impl Shows<Crossings> for Page<'_> {
    fn show(&mut self, _: &Crossings) {
        if self.link.shown().view().pin().is_none() {
            self.ui.label(bold("Click a tile."));
        }
        pinned_tile(self.ui, self.link);
        self.ui.label("A ray runs from the tile to the left edge, which is outside. Each time it crosses the loop, it changes sides.");
        self.ui.label("The loop crosses the ray at |, at L-7 and at F-J: it comes from one side and leaves on the other. At L-J and F-7 it turns back, and only touches the ray.");
    }
}

pub fn pinned_tile(ui: &mut Ui, link: Link<'_>) {
    let shown = link.shown();
    let Some((tile, map)) = shown.view().pin().zip(shown.map()) else { return };
    theme::card_frame(ui).inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = theme::GAP;
        let place = [Some(capitalised(&shown.position(tile))), map.contents(tile), map.place_in_file(tile)];
        note(ui, place.into_iter().flatten().collect::<Vec<_>>().join(" · "));
        let Some(ray) = map.ray() else {
            let distance = map.distance(tile).map(|steps| format!(", {} from S", counted(steps, "step")));
            if map.is_pin_on_loop() {
                ui.label(bold(format!("On the loop{}", distance.unwrap_or_default())));
            }
            return;
        };
        let conclusion = if ray.is_inside() { "an odd number: inside" } else { "an even number: outside" };
        ui.label(bold(format!("{}, {conclusion}", counted(ray.crossings, "crossing"))));
        if ray.touches() > 0 {
            note(
                ui,
                format!(
                    "Not counted: {} where the loop only touches the ray.",
                    counted(ray.touches(), "turn")
                ),
            );
        }
        if let Some(block) =
            shown.picture(theme::palette(ui), None).ray_block().filter(|block| block.size.width > 1)
            && ui.button("Fit the whole ray").clicked()
        {
            link.send(ViewAction::Look(Camera::Holding(block)));
        }
    });
}
