//! Two small words that all of the state shares.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Pipes,
    Power,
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
