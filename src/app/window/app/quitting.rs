//! Quitting, which waits for the user's word on their edits, and for saves and exports to end.

use super::App;
use crate::app::session::task::Activity;

impl App {
    pub fn quit(&mut self) {
        self.pipes.maps_mut().ask_to_close(&mut self.session);
        self.catch_up();
    }

    /// Takes back a wish to quit.
    pub fn stay(&mut self) {
        self.is_quitting = false;
    }

    /// Whether the user has asked to quit, and nothing stands in the way.
    pub fn may_close(&self) -> bool {
        self.waits_only_for_exports() && self.exports.is_idle()
    }

    /// The exports that keep gridlens from quitting.
    pub fn exports_in_the_way(&self) -> Vec<Activity> {
        if self.waits_only_for_exports() { self.exports.activities() } else { Vec::new() }
    }

    /// Lets saves and exports end, and writes the settings and the drafts.
    pub fn close(&mut self) {
        self.keep_drafts();
        self.pipes.maps_mut().finish_writing();
        self.exports.finish();
        self.remember();
        self.store.flush();
    }

    pub(super) fn keep_drafts(&mut self) {
        // Whoever is quitting has saved their edits, or chosen to discard them.
        if self.is_quitting {
            self.pipes.maps_mut().clear_drafts();
        } else {
            self.pipes.maps_mut().keep_drafts();
        }
    }

    fn waits_only_for_exports(&self) -> bool {
        self.is_quitting && !self.pipes.maps().is_saving()
    }
}
