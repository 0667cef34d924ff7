//! The Explain tools of Pipe Maze.

use egui::Ui;

use crate::app::check;
use crate::app::tools::tool;
use crate::app::widgets::{self, bold, command_button, note};
use crate::picture::animation;
use crate::picture::pipes::Film;
use crate::picture::swatch::Swatch;
use crate::state::command::Command;
use crate::state::{Session, Tool};
use crate::wording::{counted, grouped, sentence};

pub fn show(ui: &mut Ui, session: &mut Session) {
    ui.spacing_mut().item_spacing.y = 0.0;
    tool(ui, session, Tool::Check, Command::Check.entry().label, |ui, session| {
        check::show(ui, session, evidence);
    });
    ui.add_enabled_ui(!session.hides_answers, |ui| {
        tool(ui, session, Tool::Pin, "Why is this tile inside?", |ui, session| {
            if session.pipes.pinned.is_none() {
                note(ui, "Click a tile. A ray runs from it to the left edge, and each time the ray crosses the loop, it changes sides.");
            }
            pinned_tile(ui, session);
        });
        tool(ui, session, Tool::Walk, Command::Walk.entry().label, |ui, session| {
            film(ui, session, "Two walkers leave S in opposite ways. They meet at the farthest tile, halfway round.");
        });
        tool(ui, session, Tool::Flood, Command::Flood.entry().label, |ui, session| {
            film(ui, session, "Water comes in from the border, and runs between pipes that only touch. Exactly the enclosed tiles stay dry.");
        });
        tool(ui, session, Tool::Compare, "Compare my picture", compare);
    });
}

fn pinned_tile(ui: &mut Ui, session: &Session) {
    let state = &session.pipes;
    let Some(tile) = state.pinned else { return };
    let position = sentence(&state.map.found().layout.position(tile));
    let Some(ray) = &state.ray else {
        return note(
            ui,
            format!("{position} {}", state.standing_of(tile).as_ref().map(sentence).unwrap_or_default()),
        );
    };
    let conclusion = if ray.is_inside() { "an odd number: inside" } else { "an even number: outside" };
    ui.label(bold(format!("{}, {conclusion}", counted(ray.crossings, "crossing"))));
    let touches = match ray.touches() {
        0 => String::new(),
        touches => format!(
            " Not counted: {} like L-J or F-7, where the loop only touches the ray.",
            counted(touches, "turn")
        ),
    };
    note(ui, position + &touches);
}

fn film(ui: &mut Ui, session: &mut Session, description: &str) {
    let Some(player) = &mut session.pipes.player else {
        return note(
            ui,
            format!("This map is too large to animate: the limit is {} tiles a side.", animation::MAX_SIDE),
        );
    };
    note(ui, description);
    if let Film::Walk { by_distance } = &mut player.film {
        ui.checkbox(by_distance, "Colour the loop by distance");
    }
    command_button(ui, session, Command::ExportGif);
}

fn compare(ui: &mut Ui, session: &mut Session) {
    note(ui, "Have your program print this map with I on the tiles that it counts.");
    ui.horizontal(|ui| {
        command_button(ui, session, Command::PasteComparison);
        command_button(ui, session, Command::OpenComparison);
    });
    if let Some(problem) = &session.pipes.comparison_problem {
        widgets::error_note(ui, format!("{} {}", problem.cause, problem.advice));
        widgets::excerpts(ui, problem);
    }
    wrong_tiles(ui, session);
}

/// What backs up one cause of a verdict: its wrong tiles, and a small map that shows it.
fn evidence(ui: &mut Ui, session: &mut Session, cause: usize) {
    if cause != session.pipes.shown_cause {
        if ui.button("Show this one").clicked() {
            session.show_cause(cause);
        }
        return;
    }
    if !session.hides_answers {
        wrong_tiles(ui, session);
    }
    let Some(trap) = session.pipes.trap.clone() else { return };
    egui::CollapsingHeader::new("A small map to test with").show_unindented(ui, |ui| {
        let text = trap.map.to_string();
        widgets::code_block(ui, text.trim_end());
        note(
            ui,
            format!(
                "{} is {}. This mistake gives {}.",
                trap.mistake.part(),
                trap.right_answer,
                trap.wrong_answer
            ),
        );
        ui.horizontal(|ui| {
            if widgets::copy_button(ui, "Copy the test map", &text) {
                session.confirm("Copied the test map");
            }
            command_button(ui, session, Command::SaveTrap);
        });
    });
}

fn wrong_tiles(ui: &mut Ui, session: &mut Session) {
    let Some(review) = &session.pipes.review else { return };
    if review.count() == 0 {
        ui.label(bold("Your picture marks exactly the enclosed tiles."));
        return;
    }
    for (count, swatch, fate) in [
        (review.missed, Swatch::Missed, "missed"),
        (review.counted_wrongly, Swatch::CountedWrongly, "counted wrongly"),
    ] {
        if count > 0 {
            ui.horizontal(|ui| {
                widgets::swatch(ui, swatch);
                ui.label(format!("{} {fate}", counted(count, "tile")));
            });
        }
    }
    let place = review.current.map(|stop| format!("{} of {}", grouped(stop.number), grouped(review.count())));
    ui.horizontal(|ui| {
        command_button(ui, session, Command::Previous);
        command_button(ui, session, Command::Next);
        ui.weak(place.unwrap_or_default());
    });
    pinned_tile(ui, session);
}
