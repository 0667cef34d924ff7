//! The questions that come before unsaved edits, a change on disk or an export under way would be lost.

use egui::{Context, ProgressBar};

use super::Window;
use crate::app::command::Command;
use crate::app::pipes::map::maps::PendingDiscard;
use crate::app::session::task::Activity;
use crate::app::widgets::{self, prompt, theme};
use crate::wording::file_name;

impl Window {
    pub(super) fn has_question(&self) -> bool {
        self.app.pipes.maps().is_asking() || !self.app.exports_in_the_way().is_empty()
    }

    pub(super) fn ask_question(&mut self, context: &Context) {
        let maps = self.app.pipes.maps();
        let exports = self.app.exports_in_the_way();
        if let Some(name) = maps.save_conflict().map(file_name) {
            self.ask_about_replacing(context, &name);
        } else if let Some(pending) = maps.pending_discard() {
            if matches!(pending, PendingDiscard::ChangeOnDisk) && !maps.shows_small_map() {
                self.ask_about_change_on_disk(context);
            } else {
                self.ask_about_edits(context);
            }
        } else if !exports.is_empty() {
            self.ask_about_exports(context, &exports);
        }
    }

    fn ask_about_replacing(&mut self, context: &Context, name: &str) {
        let modal = prompt::show(context, "Replace the changed file?", |ui| {
            widgets::announce(&ui.label(format!(
                "{name} has been changed outside this window. Replacing it loses that change."
            )));
            prompt::choices(ui, ["Replace it", "Cancel", "Save as…"], 1, true)
        });
        let maps = self.app.pipes.maps_mut();
        let session = &mut self.app.session;
        let [replace, cancel, save_as] = modal.inner;
        if replace {
            maps.replace_changed_file(session);
        } else if cancel || save_as || modal.should_close() {
            maps.cancel_save();
        }
        if save_as {
            Command::SaveAs.queue(context);
        }
    }

    fn ask_about_change_on_disk(&mut self, context: &Context) {
        let maps = self.app.pipes.maps_mut();
        let session = &mut self.app.session;
        let modal =
            prompt::show(context, "The file has changed", |ui| {
                let name = &maps.input.document.name;
                widgets::announce(&ui.label(format!(
                    "{name} has changed on disk, and you have edits to it that are not saved."
                )));
                prompt::choices(ui, ["Load the file", "Keep my edits"], 1, true)
            });
        let [load, keep] = modal.inner;
        if load {
            maps.discard_edits(session);
        } else if keep || modal.should_close() {
            maps.keep_edits();
        }
    }

    fn ask_about_edits(&mut self, context: &Context) {
        let maps = self.app.pipes.maps_mut();
        let session = &mut self.app.session;
        let modal = prompt::show(context, "Save your edits?", |ui| {
            widgets::announce(
                &ui.label(format!("Your edits to {} are not saved.", maps.shown().document.name)),
            );
            prompt::choices(ui, ["Discard", "Cancel", "Save"], 1, true)
        });
        let [discard, cancel, save] = modal.inner;
        if save {
            Command::Save.queue(context);
        } else if discard {
            maps.discard_edits(session);
        } else if cancel || modal.should_close() {
            maps.keep_edits();
        }
    }

    fn ask_about_exports(&mut self, context: &Context, exports: &[Activity]) {
        let modal = prompt::show(context, "gridlens will quit when this is saved", |ui| {
            for export in exports {
                ui.label(&export.label);
                let bar = ProgressBar::new(export.fraction()).desired_height(6.0);
                ui.add(bar.fill(theme::tokens(ui).accent.into())).accessible_name("Progress of the export");
            }
            prompt::choices(ui, ["Cancel it and quit", "Don't quit"], 1, true)
        });
        let [cancel, stay] = modal.inner;
        if cancel {
            for export in exports {
                export.cancel();
            }
        } else if stay || modal.should_close() {
            self.app.stay();
        }
    }
}
