//! The Chronal Charge controls.

use egui::{ComboBox, DragValue, Slider, Ui};
use strum::IntoEnumIterator;

use super::answer_card::AnswerCard;
use super::link::Link;
use super::{notices, theme, tools, widgets};
use crate::picture::palette::Palette;
use crate::picture::power::{ColourMap, Shading};
use crate::picture::swatch::Swatch;
use crate::solver::Part;
use crate::solver::power::{SIDE, Serial, SquareSize};
use crate::state::MAX_EDITABLE_DIGITS;
use crate::state::action::DeskAction;
use crate::state::settings::Preference;
use crate::state::shown::ShownGrid;
use crate::state::view::ViewAction;
use crate::wording::{counted, sentence};

const MAX_SLIDER_SERIAL: u32 = 9999;
const LABEL_WIDTH: f32 = 84.0;

pub fn show(ui: &mut Ui, link: Link<'_>, grid: ShownGrid<'_>) {
    answers(ui, link, grid);
    notices::show(ui, link);
    ui.add_space(theme::GAP);
    serial_controls(ui, link, grid);
    size_controls(ui, link);
    colour_controls(ui, link);
    widgets::section(ui, "Explain");
    ui.scope(|ui| tools::show(ui, link));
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

fn labelled_row<R>(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.horizontal(|ui| {
        let width = ui.label(label).rect.width();
        ui.add_space(LABEL_WIDTH - width);
        add(ui)
    })
    .inner
}

fn serial_controls(ui: &mut Ui, link: Link<'_>, grid: ShownGrid<'_>) {
    labelled_row(ui, "Serial", |ui| {
        let (field, edited) = widgets::edit(ui, &grid.field().text, |text| {
            widgets::text_field(text, "A whole number").char_limit(MAX_EDITABLE_DIGITS + 1)
        });
        field.accessible_name("Serial number");
        if let Some(text) = edited {
            link.send(DeskAction::TypeSerial(text));
        }
    });
    let mut number = grid.serial().saturating_value().min(MAX_SLIDER_SERIAL);
    if widgets::slider(ui, "Serial slider", Slider::new(&mut number, 0..=MAX_SLIDER_SERIAL)).changed() {
        link.send(DeskAction::ChooseSerial(Serial::from(number)));
    }
    if let Some(error) = grid.field().error {
        widgets::error_note(
            ui,
            format!("{} Still showing {}.", sentence(&error), grid.serial().abbreviated()),
        );
    }
}

fn size_controls(ui: &mut Ui, link: Link<'_>) {
    let size = link.shown().view().size();
    let mut side = size.get();
    labelled_row(ui, "Square size", |ui| {
        ui.add(DragValue::new(&mut side).range(1..=SIDE).speed(0.1)).accessible_name("Size number")
    });
    // On a log scale, 3 to 30 take two fifths of the track.
    widgets::slider(ui, "Size slider", Slider::new(&mut side, 1..=SIDE).logarithmic(true));
    if side != size.get() {
        link.send(ViewAction::SetSize(SquareSize::clamped(side)));
    }
}

fn colour_controls(ui: &mut Ui, link: Link<'_>) {
    let view = link.shown().view();
    labelled_row(ui, "Colour by", |ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        for (shading, name) in [(Shading::SquareTotal, "Square total"), (Shading::CellPower, "Cell power")] {
            if ui.selectable_label(view.shading() == shading, name).clicked() {
                link.send(ViewAction::SetShading(shading));
            }
        }
    });
    labelled_row(ui, "Colours", |ui| {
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
        let mut is_locked = view.locked_range().is_some();
        let lock = ui.checkbox(&mut is_locked, "Lock").accessible_name("Lock the colour range");
        if lock.on_hover_text("Keep this colour range, to compare serials").changed() {
            link.send(ViewAction::LockRange(is_locked));
        }
    });
}
