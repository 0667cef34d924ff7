//! What a path is wanted for.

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
