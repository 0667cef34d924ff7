//! What the reader overlooked in a file, and tells the user of.

use std::fmt;

use crate::wording::{counted, grouped, listed};

/// Any number of lines, of which only the first few are remembered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineList {
    first: Vec<usize>,
    count: usize,
}

impl LineList {
    const NAMED: usize = 3;

    /// The notice of these lines, if there are any.
    pub fn notice(kind: fn(Self) -> Notice, lines: impl IntoIterator<Item = usize>) -> Option<Notice> {
        let mut lines = lines.into_iter().fuse();
        let first: Vec<usize> = lines.by_ref().take(Self::NAMED).collect();
        (!first.is_empty()).then(|| kind(Self { count: first.len() + lines.count(), first }))
    }
}

impl fmt::Display for LineList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut items: Vec<String> = self.first.iter().map(usize::to_string).collect();
        if self.count > Self::NAMED {
            items.push(format!("{} more", grouped(self.count - Self::NAMED)));
        }
        write!(f, "{} {}", if self.count == 1 { "line" } else { "lines" }, listed(&items, "and"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    SkippedAroundMap(LineList),
    SkippedAroundSerial(LineList),
    SkippedMap(LineList),
    SkippedMarkup(LineList),
    ClosedGap(LineList),
    Padded(LineList),
    NoStart,
    Unwrapped { first_line: usize, last_line: usize },
    LongSerial { digits: usize },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SkippedAroundMap(lines) => write!(f, "Skipped {lines}: not part of a map."),
            Self::SkippedAroundSerial(lines) => write!(f, "Skipped {lines}: not the serial."),
            Self::SkippedMap(lines) => {
                write!(f, "Skipped what may be a broken map at {lines}: no loop was found through its S.")
            }
            Self::SkippedMarkup(lines) => write!(f, "Skipped the HTML tags on {lines}."),
            Self::ClosedGap(lines) => write!(f, "Joined the map across the gap above {lines}."),
            Self::Padded(lines) => {
                write!(f, "Padded {lines} with ground: shorter than the map's longest row.")
            }
            Self::Unwrapped { first_line, last_line } if first_line == last_line => {
                write!(f, "Took the tiles out of the text on line {first_line}, and skipped all else.")
            }
            Self::Unwrapped { first_line, last_line } => write!(
                f,
                "Took the tiles out of the text on lines {first_line} to {last_line}, and skipped all else."
            ),
            Self::LongSerial { digits } => write!(
                f,
                "This number has {}, and a real serial has at most four. It may be another day's input.",
                counted(*digits, "digit")
            ),
            Self::NoStart => write!(f, "The map has no S, so its loop has to be found by search."),
        }
    }
}
