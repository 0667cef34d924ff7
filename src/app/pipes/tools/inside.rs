//! Inside or outside? The pin and its ray are all that it needs.

use egui::Ui;
use lucide_icons::Icon;

use crate::app::page::tool::{Opener, Section, Tool, ToolContext, ToolRow};
use crate::app::pipes::map::maps::Maps;
use crate::app::pipes::tile_card;
use crate::app::widgets::{self, bold};
use crate::render::pipes::PipePicture;

#[derive(Default)]
pub struct Inside;

impl Tool<Maps> for Inside {
    fn row(&self) -> ToolRow {
        ToolRow {
            name: "inside",
            section: Section::Explore,
            icon: Icon::Crosshair,
            title: "Inside or outside?",
            summary: "Count the crossings of a ray",
            opener: Some(Opener::Click),
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &PipePicture, context: &mut ToolContext<'_, Maps>) {
        let map = context.subject.shown_mut();
        if map.pin().is_none() {
            ui.label(bold("Click a tile."));
        }
        tile_card::show(ui, map, &context.session.settings);
        ui.label("A ray runs from the tile to the left edge, which is outside. Each time it crosses the loop, it changes sides.");
        widgets::prose(
            ui,
            "It runs a little above the middle of its row, so it cuts just the tiles of the loop that open north: `|`, `L`, `J`, and `S` if it hides one of those.",
        );
    }
}
