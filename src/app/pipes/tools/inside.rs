//! Inside or outside? The pin and its ray are all that it needs.

use egui::Ui;
use lucide_icons::Icon;

use crate::app::pipes::open_map::OpenMap;
use crate::app::settings::Settings;
use crate::app::widgets::{self, bold, note};
use crate::render::camera::Camera;
use crate::render::view::Block;
use crate::solver::Point;
use crate::solver::pipes::Class;
use crate::wording::{capitalised, counted};

pub fn ui(ui: &mut Ui, map: &mut OpenMap, settings: &Settings) {
    if map.pin().is_none() {
        ui.label(bold("Click a tile."));
    }
    pinned_tile(ui, map, settings);
    ui.label("A ray runs from the tile to the left edge, which is outside. Each time it crosses the loop, it changes sides.");
    widgets::prose(
        ui,
        "The loop crosses the ray at `|`, at `L-7` and at `F-J`: it comes from one side and leaves on the other. At `L-J` and `F-7` it turns back, and only touches the ray.",
    );
}

/// Explains the pinned tile in full, whatever is hidden. One tile gives no answer away.
pub fn pinned_tile(ui: &mut Ui, map: &mut OpenMap, settings: &Settings) {
    let Some(tile) = map.pin() else { return };
    widgets::card(ui, |ui| {
        let mut place = vec![capitalised(&settings.numbering.position(tile))];
        place.extend(map.contents(tile));
        place.extend(map.place_in_file(tile));
        note(ui, place.join(" · "));
        if map.solution().and_then(|solution| solution.class(tile)) == Some(Class::Loop) {
            ui.label(bold(capitalised(&map.place_on_loop(tile, settings))));
        }
        let Some(ray) = map.ray() else { return };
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
        if let Some(last) = ray.contacts.last()
            && widgets::link(ui, Icon::MoveHorizontal, "Fit the whole ray")
        {
            map.camera = Camera::Holding(Block::spanning(tile, Point::new(last.left, tile.y)));
        }
    });
}
