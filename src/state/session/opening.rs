//! From an input that is asked for to a document on its desk.

use std::path::Path;

use super::{Opening, Session};
use crate::solver::Progress;
use crate::state::Puzzle;
use crate::state::analysis::Analysis;
use crate::state::desk::{Desk, Referral};
use crate::state::document::Choice;
use crate::state::editing::EditAction;
use crate::state::loading::{Input, Loaded, Manner};
use crate::state::messages::Topic;
use crate::state::pending_discard::PendingDiscard;
use crate::state::settings::Preference;

impl Session {
    pub(super) fn resume(&mut self) {
        // A pipe or a device would not hold the same again, and might never answer.
        if let Some(path) = self.settings.last_file().filter(|path| path.is_file()) {
            self.open(Input::File(path));
            self.opening.iter_mut().for_each(|opening| opening.manner = Manner::Resumed);
        }
    }

    pub(super) fn open(&mut self, input: Input) {
        let name = input.name();
        if let Some(path) = input.path() {
            self.watches.renew(path);
        }
        let manner =
            if matches!(input, Input::TestMap(_) | Input::Blank) { Manner::ToEdit } else { Manner::Usual };
        let read = input.clone();
        let task =
            self.workers.start(format!("Opening {name}"), |progress| read.load(Choice::default(), progress));
        self.opening = Some(Opening { manner, input, task });
    }

    pub(super) fn restore_draft(&mut self) {
        if let Some(document) = self.drafts.restore() {
            // The last run's file may still be on its way in.
            self.opening = None;
            let analysis = Analysis::of(document.content(), &Progress::default());
            self.install(Loaded { document, analysis }, Manner::Usual);
            self.apply(EditAction::Switch(true));
        }
    }

    pub(super) fn file_changed(&mut self, path: &Path) {
        if self
            .opening
            .as_ref()
            .is_some_and(|opening| opening.task.is_awaited() && opening.input.path() == Some(path))
        {
            self.open(Input::File(path.to_owned()));
        }
        for puzzle in [Puzzle::Pipes, Puzzle::Power] {
            self.at_desk(puzzle, |desk, services| desk.file_changed(path, services));
        }
    }

    pub(super) fn take_revision(&mut self, puzzle: Puzzle) {
        match self.at_desk(puzzle, Desk::take_revision) {
            // What the user has asked for since then comes first.
            Some(Referral::Strayed(path)) if self.opening.is_none() => self.open(Input::File(path)),
            Some(Referral::Conflict(found))
                if self.reported_change != Some(found) && self.pending_discard.is_none() =>
            {
                self.reported_change = Some(found);
                self.ask_before(PendingDiscard::ChangeOnDisk);
            }
            Some(Referral::Unchanged) if puzzle == Puzzle::Pipes => self.settle_change_on_disk(None),
            _ => {}
        }
    }

    pub(super) fn take_opened(&mut self) {
        let Some(mut opening) = self.opening.take() else { return };
        match opening.task.take() {
            None => self.opening = Some(opening).filter(|opening| opening.task.is_awaited()),
            Some(Err(_)) if opening.manner == Manner::Resumed => {
                self.settings.set_last_file(None);
                self.messages
                    .warn(format!("{} was open last time, and can no longer be read.", opening.input.name()));
            }
            Some(Err(problem)) => {
                self.refused = Some(opening.input.clone()).filter(|_| problem.remedy.is_some());
                self.messages.raise(
                    Topic::Opening,
                    format!("Could not open {}", opening.input.name()),
                    problem,
                );
            }
            Some(Ok(loaded)) if loaded.document.puzzle() == Puzzle::Pipes => {
                self.ask_before(PendingDiscard::Open(Box::new(loaded), opening.manner));
            }
            Some(Ok(loaded)) => self.install(loaded, opening.manner),
        }
    }

    pub(super) fn install(&mut self, mut loaded: Loaded, manner: Manner) {
        if let Some(path) = loaded.document.path() {
            self.desks.iter_mut().for_each(|desk| desk.release(path));
            self.settings.apply(Preference::AddRecent(path.to_owned()));
        }
        self.messages.settle_all();
        self.documents_opened += 1;
        self.export_options.title.clear();
        let puzzle = loaded.document.puzzle();
        if manner != Manner::Resumed {
            self.puzzle = puzzle;
        }
        if manner == Manner::ToEdit {
            loaded.document.inherit_program_input(self.maps().document());
        }
        self.at_desk(puzzle, |desk, services| desk.open(loaded, services));
        if manner == Manner::ToEdit {
            self.apply(EditAction::Switch(true));
        }
    }
}
