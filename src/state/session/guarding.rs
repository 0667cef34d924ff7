//! Holding back whatever would lose unsaved edits.

use super::Session;
use crate::state::Puzzle;
use crate::state::action::DeskAction;
use crate::state::disk_file::Fingerprint;
use crate::state::pending_discard::PendingDiscard;
use crate::state::revision::Reread;

impl Session {
    /// Goes ahead at once if no edits can be lost.
    pub(super) fn ask_before(&mut self, pending: PendingDiscard) {
        if self.saves.is_idle() && self.maps().document().history().is_saved() {
            self.carry_out(pending);
        } else {
            self.pending_discard = Some(pending);
            self.puzzle = Puzzle::Pipes;
        }
    }

    /// Withdraws the question about a change on disk. `reported` is a change that the user knows of.
    pub(super) fn settle_change_on_disk(&mut self, reported: Option<Fingerprint>) {
        self.pending_discard.take_if(|pending| matches!(pending, PendingDiscard::ChangeOnDisk));
        self.reported_change = reported;
    }

    pub(super) fn carry_out(&mut self, pending: PendingDiscard) {
        match pending {
            PendingDiscard::Open(loaded, manner) => self.install(*loaded, manner),
            PendingDiscard::ChooseMap(map) => {
                self.at_desk(Puzzle::Pipes, |desk, services| {
                    desk.apply(DeskAction::ChooseMap(map), services);
                });
            }
            PendingDiscard::Reload | PendingDiscard::ChangeOnDisk => {
                self.at_desk(Puzzle::Pipes, |desk, services| desk.reread(Reread::Discarding, services));
            }
            PendingDiscard::RestoreDraft => self.restore_draft(),
            PendingDiscard::Quit => self.is_quitting = true,
        }
    }
}
