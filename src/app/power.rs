//! The Chronal Charge controls.

use egui::{ComboBox, Ui};
use strum::IntoEnumIterator;

use super::answer_card::AnswerCard;
use super::link::Link;
use super::{notices, widgets};
use crate::render::palette::Palette;
use crate::render::power::{ColourMap, Shading};
use crate::render::swatch::Swatch;
use crate::solver::Part;
use crate::state::settings::Preference;
use crate::state::shown::ShownGrid;
use crate::state::view::ViewAction;
use crate::wording::counted;

pub fn show(ui: &mut Ui, link: Link<'_>, grid: ShownGrid<'_>) {
    answers(ui, link, grid);
    notices::show(ui, link);
    colour_controls(ui, link);
}

fn answers(ui: &mut Ui, link: Link<'_>, grid: ShownGrid<'_>) {
    for (part, question, colour) in [
        (Part::One, "Best 3×3 square", Palette::PART_ONE),
        (Part::Two, "Best square of any size", Palette::PART_TWO),
    ] {
        let meaning = grid.best(part).map_or(question.to_owned(), |best| match best.squares().len() {
            1 => format!("Total {}", best.total()),
            squares => format!("Total {} · {} tie", best.total(), counted(squares, "square")),
        });
        AnswerCard { part, meaning, swatch: Swatch::Outline(colour) }.show(ui, link);
    }
}

fn colour_controls(ui: &mut Ui, link: Link<'_>) {
    let view = link.shown().view();
    widgets::section(ui, "Colours");
    let mut shading = view.shading();
    if widgets::segments(
        ui,
        &mut shading,
        &[(Shading::SquareTotal, "Square total"), (Shading::CellPower, "Cell power")],
    ) {
        link.send(ViewAction::SetShading(shading));
    }
    ui.horizontal(|ui| {
        let chosen = link.session.settings().colour_map;
        let maps = ComboBox::from_id_salt("colour map")
            .width(104.0)
            .selected_text(chosen.to_string())
            .show_ui(ui, |ui| {
                for map in ColourMap::iter() {
                    if ui.selectable_label(map == chosen, map.to_string()).clicked() {
                        link.send(Preference::ColourMap(map));
                    }
                }
            });
        maps.response.accessible_name("Colour map");
        let mut is_locked = view.is_locked();
        let lock = ui.checkbox(&mut is_locked, "Lock the scale");
        if lock.on_hover_text("Keep this colour scale, to compare serials").changed() {
            link.send(ViewAction::LockRange(is_locked));
        }
    });
}
