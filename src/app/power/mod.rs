//! The Chronal Charge controls.

pub mod chart;
mod explain;

use std::sync::Arc;

use egui::{ComboBox, DragValue, Slider, Ui};
use strum::IntoEnumIterator;

use super::answer_card::AnswerCard;
use super::{side_panel, theme, widgets};
use crate::picture::palette::Palette;
use crate::picture::power::{ColourMap, Shading};
use crate::picture::swatch::Swatch;
use crate::solver::Part;
use crate::solver::power::{SIDE, Serial, SquareSize};
use crate::state::Session;
use crate::state::power::{MAX_EDITABLE_DIGITS, PowerState};
use crate::wording::{counted, sentence};

const MAX_SLIDER_SERIAL: u32 = 9999;
const LABEL_WIDTH: f32 = 84.0;

pub fn show(ui: &mut Ui, session: &mut Session) {
    // The answers stand above the controls, so a change needs one more frame to reach them.
    let before = Arc::as_ptr(&session.power.survey);
    answers(ui, session);
    side_panel::notices(ui, session);
    ui.add_space(theme::GAP);
    serial_controls(ui, &mut session.power);
    size_controls(ui, &mut session.power);
    colour_controls(ui, session);
    widgets::section(ui, "Explain");
    ui.scope(|ui| explain::show(ui, session));
    if before != Arc::as_ptr(&session.power.survey) {
        ui.request_repaint();
    }
}

fn answers(ui: &mut Ui, session: &mut Session) {
    for (part, question, colour) in [
        (Part::One, "Best 3×3 square", Palette::PART_ONE),
        (Part::Two, "Best square of any size", Palette::PART_TWO),
    ] {
        let best = session.power.survey.answers.of(part);
        let square = best.square();
        let meaning = match best.squares().len() {
            _ if session.hides_answers => question.to_owned(),
            1 => format!("Total {}", best.total()),
            squares => format!("Total {} · {} tie", best.total(), counted(squares, "square")),
        };
        if (AnswerCard {
            part,
            meaning,
            answer: Some(square.submission(part)),
            swatch: Swatch::Outline(colour),
        })
        .show(ui, session)
        {
            session.power.go_to_square(square);
        }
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

fn serial_controls(ui: &mut Ui, state: &mut PowerState) {
    let field =
        widgets::text_field(&mut state.serial_text, "A whole number").char_limit(MAX_EDITABLE_DIGITS + 1);
    if labelled_row(ui, "Serial", |ui| ui.add(field).accessible_name("Serial number")).changed() {
        state.read_serial_text();
    }
    let mut number = state.serial().saturating_value().min(MAX_SLIDER_SERIAL);
    if widgets::slider(ui, "Serial slider", Slider::new(&mut number, 0..=MAX_SLIDER_SERIAL)).changed() {
        state.set_serial(Serial::from(number));
    }
    if let Some(error) = state.serial_error {
        widgets::error_note(
            ui,
            format!("{} Still showing {}.", sentence(&error), state.serial().abbreviated()),
        );
    }
}

fn size_controls(ui: &mut Ui, state: &mut PowerState) {
    let mut side = state.size().get();
    labelled_row(ui, "Square size", |ui| {
        ui.add(DragValue::new(&mut side).range(1..=SIDE).speed(0.1)).accessible_name("Size number")
    });
    // On a log scale, 3 to 30 take two fifths of the track.
    widgets::slider(ui, "Size slider", Slider::new(&mut side, 1..=SIDE).logarithmic(true));
    state.set_size(SquareSize::clamped(side));
}

fn colour_controls(ui: &mut Ui, session: &mut Session) {
    let state = &mut session.power;
    let mut shading = state.survey.shading;
    labelled_row(ui, "Colour by", |ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.selectable_value(&mut shading, Shading::SquareTotal, "Square total");
        ui.selectable_value(&mut shading, Shading::CellPower, "Cell power");
    });
    state.set_shading(shading);

    labelled_row(ui, "Colours", |ui| {
        let chosen = &mut session.settings.colour_map;
        let maps = ComboBox::from_id_salt("colour map")
            .width(104.0)
            .selected_text(chosen.to_string())
            .show_ui(ui, |ui| {
                for map in ColourMap::iter() {
                    ui.selectable_value(chosen, map, map.to_string());
                }
            });
        maps.response.accessible_name("Colour map");
        let mut is_locked = state.locked_range.is_some();
        let lock = ui.checkbox(&mut is_locked, "Lock").accessible_name("Lock the colour range");
        if lock.on_hover_text("Keep this colour range, to compare serials").changed() {
            state.locked_range = is_locked.then_some(state.survey.range);
        }
    });
}
