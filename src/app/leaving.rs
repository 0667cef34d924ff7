//! The questions that come before unsaved edits, a change on disk or an export under way would be lost.

use std::path::Path;

use egui::{Context, ProgressBar};

use super::link::Link;
use super::{prompts, theme, widgets};
use crate::state::Session;
use crate::state::action::Action;
use crate::state::command::Command;
use crate::state::pending_discard::{Decision, PendingDiscard};
use crate::state::task::Activity;
use crate::wording::file_name;

pub fn has_question(session: &Session) -> bool {
    session.save_conflict().is_some()
        || session.pending_discard().is_some()
        || !session.exports_in_the_way().is_empty()
}

pub fn ask(context: &Context, link: Link<'_>) {
    let exports = link.session.exports_in_the_way();
    if let Some(path) = link.session.save_conflict() {
        about_changed_file(context, link, path);
    } else if let Some(pending) = link.session.pending_discard() {
        about_edits(context, link, pending);
    } else if !exports.is_empty() {
        about_exports(context, link, &exports);
    }
}

fn about_changed_file(context: &Context, link: Link<'_>, path: &Path) {
    let modal = prompts::modal(context, "changed").show(context, |ui| {
        prompts::narrow(ui);
        ui.heading("Replace the changed file?");
        let name = file_name(path);
        ui.label(format!("{name} has been changed outside this window. Replacing it loses that change."));
        widgets::row_from_right(ui, |ui| {
            if ui.add(widgets::primary(ui, "Save as…")).accessible_name("Save under another name").clicked()
            {
                link.send(Action::CancelSave);
                link.run(Command::SaveAs);
            }
            if ui.button("Cancel").clicked() {
                link.send(Action::CancelSave);
            }
            if ui.button("Replace it").clicked() {
                link.send(Action::ReplaceChangedFile);
            }
        });
    });
    if modal.should_close() {
        link.send(Action::CancelSave);
    }
}

fn about_exports(context: &Context, link: Link<'_>, exports: &[Activity]) {
    let modal = prompts::modal(context, "quitting").show(context, |ui| {
        prompts::narrow(ui);
        ui.heading("gridlens will quit when this is saved");
        for export in exports {
            ui.label(&export.label);
            ui.add(
                ProgressBar::new(export.fraction())
                    .desired_height(6.0)
                    .fill(theme::palette(ui).loop_pipe.into()),
            )
            .accessible_name("Progress of the export");
        }
        widgets::row_from_right(ui, |ui| {
            if ui.button("Don't quit").clicked() {
                link.send(Action::Stay);
            }
            if ui.button("Cancel it and quit").clicked() {
                for export in exports {
                    link.send(Action::Cancel(export.clone()));
                }
            }
        });
    });
    if modal.should_close() {
        link.send(Action::Stay);
    }
}

fn about_edits(context: &Context, link: Link<'_>, pending: &PendingDiscard) {
    let name = link.shown().name();
    let (heading, text, discard) = match pending {
        PendingDiscard::ChangeOnDisk => (
            "The file has changed",
            format!("{name} has changed on disk, and you have edits to it that are not saved."),
            "Load the file",
        ),
        _ => ("Save your edits?", format!("Your edits to {name} are not saved."), "Discard"),
    };
    let is_conflict = matches!(pending, PendingDiscard::ChangeOnDisk);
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
