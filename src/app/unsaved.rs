//! The question that comes before unsaved edits would be lost.

use egui::Context;

use super::link::Link;
use super::{prompts, widgets};
use crate::state::action::Action;
use crate::state::command::Command;
use crate::state::threat::{Decision, Threat};

pub fn ask(context: &Context, link: Link<'_>, threat: &Threat) {
    let name = link.shown().name();
    let (heading, text, discard) = match threat {
        Threat::ChangeOnDisk => (
            "The file has changed",
            format!("{name} has changed on disk, and you have edits to it that are not saved."),
            "Load the file",
        ),
        _ => ("Save your edits?", format!("Your edits to {name} are not saved."), "Discard"),
    };
    let is_conflict = matches!(threat, Threat::ChangeOnDisk);
    let modal = prompts::modal(context, "unsaved").show(context, |ui| {
        prompts::narrow(ui);
        ui.heading(heading);
        ui.label(text);
        widgets::row_from_right(ui, |ui| {
            if !is_conflict
                && ui.add(widgets::primary(ui, "Save")).accessible_name("Save the edits").clicked()
            {
                link.run(Command::Save);
            }
            let keep =
                if is_conflict { widgets::primary(ui, "Keep my edits") } else { egui::Button::new("Cancel") };
            if ui.add(keep).clicked() {
                link.send(Action::Decide(Decision::Keep));
            }
            if ui.button(discard).clicked() {
                link.send(Action::Decide(Decision::Discard));
            }
        });
    });
    if modal.should_close() {
        link.send(Action::Decide(Decision::Keep));
    }
}
