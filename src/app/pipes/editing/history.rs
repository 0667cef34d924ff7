//! The changes that were made and undone, and where the last save stands among them.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::change::Change;
use crate::solver::pipes::Tiles;

/// One state of one document's map. No two documents share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    history: u64,
    state: u64,
}

struct HistoryEntry {
    change: Change,
    /// The state that it leads to.
    state: u64,
}

pub struct History {
    current: Version,
    saved: Version,
    undos: Vec<HistoryEntry>,
    redos: Vec<HistoryEntry>,
}

impl Default for History {
    fn default() -> Self {
        let first = unused_number();
        let current = Version { history: first, state: first };
        Self { current, saved: current, undos: Vec::new(), redos: Vec::new() }
    }
}

impl History {
    /// A history in which no state has been saved.
    pub fn unsaved() -> Self {
        let mut history = Self::default();
        history.saved.state = unused_number();
        history
    }

    pub fn version(&self) -> Version {
        self.current
    }

    pub fn is_saved(&self) -> bool {
        self.current == self.saved
    }

    /// Whether the map is still, or again, the one that it began with.
    pub fn is_at_start(&self) -> bool {
        self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    /// Whether a version is one of this history's.
    pub fn has(&self, version: Version) -> bool {
        version.history == self.current.history
    }

    pub fn mark_saved(&mut self, version: Version) {
        self.saved = version;
    }

    pub fn make(&mut self, change: Change, map: &mut Tiles) {
        self.redos.clear();
        let undo = self.take(HistoryEntry { change, state: unused_number() }, map);
        self.undos.push(undo);
    }

    pub fn undo(&mut self, map: &mut Tiles) {
        let redo = self.undos.pop().map(|undo| self.take(undo, map));
        self.redos.extend(redo);
    }

    pub fn redo(&mut self, map: &mut Tiles) {
        let undo = self.redos.pop().map(|redo| self.take(redo, map));
        self.undos.extend(undo);
    }

    /// Undoes the last change, as if it had never been made.
    pub fn retract(&mut self, map: &mut Tiles) {
        self.undo(map);
        self.redos.clear();
    }

    /// Makes a change, and returns the one that takes it back.
    fn take(&mut self, HistoryEntry { change, state }: HistoryEntry, map: &mut Tiles) -> HistoryEntry {
        HistoryEntry { change: change.apply(map), state: std::mem::replace(&mut self.current.state, state) }
    }
}

/// A number that no other call gives.
pub fn unused_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Relaxed)
}
