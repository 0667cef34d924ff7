//! Holding back whatever would lose unsaved edits.

use super::Session;
use crate::state::Puzzle;
use crate::state::action::DeskAction;
use crate::state::revision::Reread;
use crate::state::threat::Threat;

impl Session {
    /// Goes ahead at once if no edits can be lost.
    pub(super) fn threaten(&mut self, threat: Threat) {
        if self.maps().document().history().is_saved() {
            self.carry_out(threat);
        } else {
            (self.threat, self.puzzle) = (Some(threat), Puzzle::Pipes);
        }
    }

    pub(super) fn carry_out(&mut self, threat: Threat) {
        match threat {
            Threat::Open(loaded, manner) => self.install(*loaded, manner),
            Threat::ChooseMap(map) => {
                self.at_desk(Puzzle::Pipes, |desk, services| {
                    desk.apply(DeskAction::ChooseMap(map), services);
                });
            }
            Threat::Reload | Threat::ChangeOnDisk => {
                self.at_desk(Puzzle::Pipes, |desk, services| desk.reread(Reread::Discarding, services));
            }
            Threat::Quit => self.is_quitting = true,
        }
    }
}
