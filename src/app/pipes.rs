//! The Pipe Maze controls.

use egui::{Button, DragValue, Ui};

use super::answer_card::AnswerCard;
use super::link::Link;
use super::{notices, tools, widgets};
use crate::picture::swatch::Swatch;
use crate::solver::Part;
use crate::state::action::DeskAction;
use crate::state::disclosure::Secret;
use crate::state::shown::ShownMap;
use crate::state::view::ViewAction;
use crate::state::{Standing, name_of};
use crate::wording::{counted, grouped};

pub fn show(ui: &mut Ui, link: Link<'_>, map: ShownMap<'_>) {
    map_chooser(ui, link, map);
    answers(ui, link, map);
    notices::show(ui, link);
    widgets::section(ui, "Explain");
    ui.scope(|ui| tools::show(ui, link));
    widgets::section(ui, "Legend");
    ui.add_enabled_ui(link.shown().allows(Secret::Solution), |ui| legend(ui, link, map));
}

fn map_chooser(ui: &mut Ui, link: Link<'_>, map: ShownMap<'_>) {
    let (count, shown) = (map.map_count(), map.index() + 1);
    if count == 1 {
        return;
    }
    let mut number = shown;
    ui.horizontal(|ui| {
        let label = ui.label("Map");
        ui.add(DragValue::new(&mut number).range(1..=count).speed(0.05).update_while_editing(false))
            .labelled_by(label.id);
        ui.label(format!("of {}", grouped(count)));
        number -= usize::from(
            ui.add_enabled(shown > 1, Button::new("←")).accessible_name("Previous map").clicked(),
        );
        number += usize::from(
            ui.add_enabled(shown < count, Button::new("→")).accessible_name("Next map").clicked(),
        );
    });
    if number != shown {
        link.send(DeskAction::ChooseMap(number - 1));
    }
}

fn answers(ui: &mut Ui, link: Link<'_>, map: ShownMap<'_>) {
    for (part, meaning, swatch) in [
        (Part::One, "Steps to the farthest tile", Swatch::Farthest),
        (Part::Two, "Enclosed tiles", Swatch::Enclosed),
    ] {
        AnswerCard { part, meaning: meaning.to_owned(), swatch }.show(ui, link);
    }
    if let Some((length, shape)) = map.loop_length().zip(map.start_shape()) {
        widgets::note(
            ui,
            format!("Loop length: {}\nShape of S: {shape} ({})", counted(length, "tile"), name_of(shape)),
        );
    }
    if matches!(map.standing(), Standing::Solved { was_chosen: true })
        && ui.button("Choose another loop").clicked()
    {
        link.send(DeskAction::ForgetLoop);
    }
}

fn legend(ui: &mut Ui, link: Link<'_>, map: ShownMap<'_>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.columns(2, |columns| {
        for (index, (layer, name)) in map.layers().enumerate() {
            let is_shown = link.shown().view().layers().shows(layer);
            if widgets::legend_toggle(&mut columns[index % 2], layer.swatch(), name, is_shown) {
                link.send(ViewAction::ShowLayer(layer, !is_shown));
            }
        }
    });
}
