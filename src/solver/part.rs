use std::fmt;

/// One of the two questions that each puzzle asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    One,
    Two,
}

impl Part {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::One => "Part 1",
            Self::Two => "Part 2",
        })
    }
}
