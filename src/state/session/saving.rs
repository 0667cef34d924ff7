//! Saving the map or an export, and what follows from each outcome.

use std::path::{Path, PathBuf};

use super::Session;
use crate::input::Problem;
use crate::state::Puzzle;
use crate::state::disk_file::{DiskFile, MapText, SaveConflict, SaveOutcome, SaveRequest};
use crate::state::editing::Version;
use crate::state::export::Export;
use crate::state::messages::Topic;
use crate::state::pending_discard::PendingDiscard;
use crate::state::settings::Preference;
use crate::wording::{escaped_path, file_name};

impl Session {
    pub(super) fn save(&mut self, export: Export, path: PathBuf) {
        self.messages.settle(Topic::Exporting);
        if self.exports.is_writing(&path) {
            // The slower of the two would win, whichever was asked for last.
            let problem = Problem::new(
                "An earlier export is still being written to it.",
                "Wait for that or cancel it, or choose another name.",
            );
            self.report_failed_save(&path, problem);
        } else if let Some(map) = export.as_map() {
            self.save_map(map.clone(), path);
        } else {
            self.exports.save(export, path, self.files(), &self.workers);
        }
    }

    fn save_map(&mut self, map: MapText, path: PathBuf) {
        let own = self.maps().document().path();
        let inputs = self.files().into_iter().filter(|file| Some(file.as_path()) != own).collect();
        self.start_save(SaveRequest { map, path, inputs, may_replace: None });
    }

    pub(super) fn replace_changed_file(&mut self) {
        if let Some(SaveConflict { request, found }) = self.save_conflict.take() {
            self.start_save(SaveRequest { may_replace: Some(found), ..request });
        }
    }

    fn start_save(&mut self, request: SaveRequest) {
        self.saves.add(request);
        self.take_saves();
    }

    pub(super) fn take_saves(&mut self) {
        match self.saves.take_outcome() {
            None => {}
            Some(SaveOutcome::Saved { file, version }) => self.take_saved(file, version),
            Some(SaveOutcome::Conflict(conflict)) => {
                self.settle_change_on_disk(Some(conflict.found));
                self.save_conflict = Some(conflict);
            }
            Some(SaveOutcome::Failed { path, problem }) => self.report_failed_save(&path, problem),
        }
        self.saves.start_next(self.desks[Puzzle::Pipes as usize].document().file(), &self.workers);
        if let Some(pending) = self.pending_discard.take() {
            self.ask_before(pending);
        }
    }

    fn report_failed_save(&mut self, path: &Path, problem: Problem) {
        // A failure has to be seen, so what waited only for the save is called off.
        if self.maps().document().history().is_saved() {
            self.pending_discard = None;
        }
        self.messages.raise(Topic::Exporting, format!("Could not save {}", file_name(path)), problem);
    }

    fn take_saved(&mut self, file: DiskFile, version: Version) {
        self.messages.confirm(format!("Saved {}", escaped_path(file.path())));
        self.settings.apply(Preference::AddRecent(file.path().to_owned()));
        self.documents_opened += 1;
        self.settle_change_on_disk(None);
        let is_all_saved = self.saves.is_idle() && self.maps().document().history().version() == version;
        let is_about_old_file = |pending: &mut PendingDiscard| {
            matches!(pending, PendingDiscard::ChooseMap(_) | PendingDiscard::Reload)
        };
        // The user has asked for something else of the old file, so the document stays with that.
        if let Some(pending) = self.pending_discard.take_if(is_about_old_file)
            && is_all_saved
        {
            self.carry_out(pending);
        } else {
            self.at_desk(Puzzle::Pipes, |desk, services| desk.take_saved(file, version, services));
        }
    }
}
