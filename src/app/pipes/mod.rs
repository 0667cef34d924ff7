//! The Pipe Maze controls.

mod explain;
pub mod scrubber;

use egui::{Button, DragValue, Ui};

use super::answer_card::AnswerCard;
use super::{side_panel, widgets};
use crate::picture::camera::Camera;
use crate::picture::pipes::Layer;
use crate::picture::swatch::Swatch;
use crate::solver::pipes::Solution;
use crate::solver::{Part, Size};
use crate::state::map::Standing;
use crate::state::{Session, pipes};
use crate::wording::{counted, grouped};

pub fn show(ui: &mut Ui, session: &mut Session) {
    map_chooser(ui, session);
    answers(ui, session);
    side_panel::notices(ui, session);
    widgets::section(ui, "Explain");
    ui.add_enabled_ui(session.pipes.solution().is_some(), |ui| explain::show(ui, session));
    widgets::section(ui, "Legend");
    ui.add_enabled_ui(!session.hides_answers, |ui| legend(ui, session));
}

fn map_chooser(ui: &mut Ui, session: &mut Session) {
    let (count, shown) = (session.pipes.map.maps.len(), session.pipes.map.index + 1);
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
        session.solve_map(number - 1, None);
    }
}

fn answers(ui: &mut Ui, session: &mut Session) {
    let solution = session.pipes.solution().cloned();
    for (part, meaning, swatch, layer) in [
        (Part::One, "Steps to the farthest tile", Swatch::Farthest, Layer::Farthest),
        (Part::Two, "Enclosed tiles", Swatch::Enclosed, Layer::Enclosed),
    ] {
        let answer = solution.as_ref().map(|solution| solution.answer(part).to_string());
        if (AnswerCard { part, meaning: meaning.to_owned(), answer, swatch }).show(ui, session) {
            let farthest = solution.as_ref().filter(|_| part == Part::One).map(Solution::farthest);
            session.pipes.camera =
                farthest.map_or(Camera::Fitted, |tile| Camera::framing(tile, Size::square(1)));
            session.pipes.layers.set(layer, true);
        }
    }
    if let Some(solution) = solution.filter(|_| !session.hides_answers) {
        let shape = solution.start_shape();
        let length = counted(solution.loop_length(), "tile");
        widgets::note(ui, format!("Loop length: {length}\nShape of S: {shape} ({})", pipes::name_of(shape)));
    }
    if matches!(session.pipes.map.standing, Standing::Solved { was_chosen: true, .. })
        && ui.button("Choose another loop").clicked()
    {
        session.solve_map(session.pipes.map.index, None);
    }
}

fn legend(ui: &mut Ui, session: &mut Session) {
    let state = &mut session.pipes;
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.columns(2, |columns| {
        for (index, layer) in state.map.drawing.layers().enumerate() {
            let is_shown = state.layers.shows(layer);
            if widgets::legend_toggle(
                &mut columns[index % 2],
                layer.swatch(),
                state.map.drawing.name_of(layer),
                is_shown,
            ) {
                state.layers.set(layer, !is_shown);
            }
        }
    });
}
