//! What a path is wanted for.

use std::path::PathBuf;

use crate::state::export::Export;

pub enum Purpose {
    OpenInput,
    OpenComparison,
    Save(Box<Export>),
}

impl Purpose {
    pub fn title(&self) -> &'static str {
        match self {
            Self::OpenInput => "Open a puzzle input",
            Self::OpenComparison => "Open your picture of the map",
            Self::Save(_) => "Save as",
        }
    }

    pub fn default_name(&self) -> Option<String> {
        if let Self::Save(export) = self { Some(export.default_name()) } else { None }
    }
}

/// A path as people type or paste it: perhaps quoted, perhaps from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let text = text.strip_prefix("file://").unwrap_or(text);
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}
