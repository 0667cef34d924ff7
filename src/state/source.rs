//! Where a puzzle came from.

use std::path::PathBuf;

use super::watch::Watch;
use crate::input::Notice;

#[derive(Default)]
pub struct Source {
    /// Safe to show.
    pub name: String,
    pub path: Option<PathBuf>,
    /// Those that have not been dismissed.
    pub notices: Vec<Notice>,
    pub(super) watch: Option<Watch>,
}

impl Source {
    pub(super) fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}
