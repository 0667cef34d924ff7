//! A few small words that all of the state shares.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Puzzle {
    #[default]
    Pipes,
    Power,
}

/// The two kinds of question, each a tab of the inspector.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter, strum::Display,
)]
#[serde(rename_all = "kebab-case")]
pub enum Tab {
    #[default]
    Fix,
    Understand,
}

/// One move along a sequence: of serials, sizes, wrong tiles or frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
}

impl Step {
    pub fn taken_from(self, number: usize) -> usize {
        match self {
            Self::Back => number.saturating_sub(1),
            Self::Forward => number + 1,
        }
    }
}
