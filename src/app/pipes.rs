//! The Pipe Maze controls.

use egui::{Button, DragValue, Ui};

use super::answer_card::AnswerCard;
use super::link::Link;
use super::{notices, widgets};
use crate::render::swatch::Swatch;
use crate::solver::Part;
use crate::state::action::DeskAction;
use crate::state::shown::ShownMap;
use crate::state::{Standing, name_of};
use crate::wording::{counted, grouped};

pub fn show(ui: &mut Ui, link: Link<'_>, map: ShownMap<'_>) {
    map_chooser(ui, link, map);
    answers(ui, link, map);
    notices::show(ui, link);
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
    let length = map.loop_length().map(|length| format!("Loop length: {}", counted(length, "tile")));
    let shape = map.start_shape().map(|shape| format!("Shape of S: {shape} ({})", name_of(shape)));
    let facts: Vec<String> = length.into_iter().chain(shape).collect();
    if !facts.is_empty() {
        widgets::note(ui, facts.join("\n"));
    }
    if matches!(map.standing(), Standing::Solved { was_chosen: true })
        && ui.button("Choose another loop").clicked()
    {
        link.send(DeskAction::ForgetLoop);
    }
}
