//! Things that the reader overlooked, and that the user should still hear of.

use std::fmt;

use crate::wording::{counted, grouped, listed};

/// Any number of lines, of which only the first few are remembered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LineList {
    first: Vec<usize>,
    count: usize,
}

impl LineList {
    const NAMED: usize = 3;

    pub fn add(&mut self, line: usize) {
        self.count += 1;
        if self.first.len() < Self::NAMED {
            self.first.push(line);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    fn absorb(&mut self, later: &Self) {
        self.count += later.count;
        self.first.extend(&later.first);
        self.first.truncate(Self::NAMED);
    }

    /// The notice of these lines, if there are any.
    pub fn into_notice(self, kind: fn(Self) -> Notice) -> Option<Notice> {
        (!self.is_empty()).then(|| kind(self))
    }
}

impl FromIterator<usize> for LineList {
    fn from_iter<I: IntoIterator<Item = usize>>(lines: I) -> Self {
        let mut list = Self::default();
        lines.into_iter().for_each(|line| list.add(line));
        list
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

/// The lines of a map that had to be tidied.
#[derive(Default)]
pub struct Oddities {
    pub markup: LineList,
    pub gaps: LineList,
    pub padded: LineList,
}

impl Oddities {
    pub fn absorb(&mut self, later: &Self) {
        self.markup.absorb(&later.markup);
        self.gaps.absorb(&later.gaps);
        self.padded.absorb(&later.padded);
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
