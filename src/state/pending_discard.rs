//! What waits for the user's word, because it would lose their unsaved edits.

use super::loading::{Loaded, Manner};

pub enum PendingDiscard {
    /// Another map, read and ready.
    Open(Box<Loaded>, Manner),
    /// From 0.
    ChooseMap(usize),
    Reload,
    RestoreDraft,
    ChangeOnDisk,
    Quit,
}

/// Saving needs no decision: once nothing can be lost, what was waiting goes ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Keep,
    Discard,
}
