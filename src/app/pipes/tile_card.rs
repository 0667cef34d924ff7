//! The card that explains the pinned tile.

use egui::Ui;
use lucide_icons::Icon;

use super::map::open_map::OpenMap;
use crate::app::page::player::Step;
use crate::app::session::settings::Settings;
use crate::app::widgets::{self, bold, note, theme};
use crate::render::camera::Camera;
use crate::render::view::Block;
use crate::solver::pipes::enclosure::Ray;
use crate::solver::pipes::{Class, Solution};
use crate::solver::{Point, Size};
use crate::wording::{capitalised, counted, grouped};

/// A free tile is looked for in a block of this side, so that a vast map takes no longer.
const SEARCHED_SIDE: usize = 201;

/// Explains the pinned tile in full, whatever is hidden. One tile gives no answer away.
pub fn show(ui: &mut Ui, map: &mut OpenMap, settings: &Settings) {
    let Some(tile) = map.pin() else { return };
    widgets::card(ui, |ui| {
        let mut place = vec![capitalised(&settings.numbering.position(tile))];
        place.extend(map.contents(tile));
        place.extend(map.place_in_file(tile));
        ui.label(widgets::line_with_tiles(ui, &place.join(" · "), theme::tokens(ui).faint));
        if let Some(solution) = map.solution().filter(|solution| solution.class(tile) == Some(Class::Loop)) {
            ui.label(bold(capitalised(&map.place_on_loop(tile, settings))));
            if let Some(free) = nearest_free(solution, tile)
                && widgets::link(ui, Icon::Crosshair, "Explain the nearest free tile")
            {
                map.set_pin(Some(free));
            }
        } else if let Some(ray) = map.ray().cloned() {
            ray_ui(ui, &ray, map, settings);
        }
        if map.way_out().is_some() {
            ui.label("It looks enclosed, and is outside. Its way out runs between pipes that only touch.");
            if widgets::link(ui, Icon::Route, "Fit the way out") {
                map.show_way_out();
            }
        }
    });
}

fn ray_ui(ui: &mut Ui, ray: &Ray, map: &mut OpenMap, settings: &Settings) {
    let conclusion = if ray.is_inside() { "an odd number: inside" } else { "an even number: outside" };
    ui.label(bold(format!("{}, {conclusion}", counted(ray.crossings.len(), "crossing"))));
    let Some(&last) = ray.crossings.last() else { return };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        // The numbers rise toward the left edge.
        let buttons = [
            (Icon::ChevronLeft, "Next crossing", Step::Forward),
            (Icon::ChevronRight, "Previous crossing", Step::Back),
        ];
        for (icon, name, step) in buttons {
            if widgets::icon_button(ui, icon, name).clicked() {
                map.step_along_ray(step);
            }
        }
        let chosen = map.crossing().and_then(|index| Some((index, ray.crossing(index)?)));
        if let Some(((index, tile), solution)) = chosen.zip(map.solution()) {
            let pipe = solution.tiles()[tile].tile();
            let column = tile.x + settings.numbering.first();
            note(ui, format!("Crossing {} is the {pipe} in column {column}", grouped(index + 1)));
        } else {
            note(ui, "Go through the crossings");
        }
    });
    if widgets::link(ui, Icon::MoveHorizontal, "Fit the whole ray") {
        map.camera = Camera::Holding(Block::spanning(ray.origin, Point::new(last, ray.origin.y)));
    }
}

fn nearest_free(solution: &Solution, tile: Point) -> Option<Point> {
    let block = Block::spanning(tile, tile).grown_to(Size::square(SEARCHED_SIDE), solution.size());
    block
        .cells()
        .filter(|&other| !solution.tiles()[other].is_on_loop())
        .min_by_key(|other| other.distance_to(tile))
}
