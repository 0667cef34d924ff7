//! What the reader has to tell the user: a problem that stops it, or a notice of what it overlooked.

use std::fmt;

use super::text::Line;
use crate::wording::{counted, escaped, grouped, listed};

/// Characters of a long line that are shown on each side of the caret.
const CONTEXT: usize = 24;

/// A place in a file, as an editor counts: from 1, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// A piece of one line. It displays with its number, above a caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub position: Position,
    before: String,
    rest: String,
}

impl Excerpt {
    pub fn new(line: Line<'_>, column: usize) -> Self {
        let hidden = (column - 1).saturating_sub(CONTEXT);
        let mut characters = line.text.chars().skip(hidden).chain(std::iter::repeat(' '));
        let mut take = |count: usize| escaped(&characters.by_ref().take(count).collect::<String>());
        let before = if hidden > 0 { "…" } else { "" }.to_owned() + &take(column - 1 - hidden);
        let goes_on = line.text.chars().nth(column + CONTEXT).is_some();
        let rest = take(1 + CONTEXT) + if goes_on { "…" } else { "" };
        Self { position: Position { line: line.number, column }, before, rest }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.position.line.to_string();
        let indent = unicode_width::UnicodeWidthStr::width(self.before.as_str());
        writeln!(f, "{number}: {}{}", self.before, self.rest.trim_end())?;
        write!(f, "{}^", " ".repeat(number.len() + 2 + indent))
    }
}

/// A refusal, in whole sentences that are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub cause: String,
    pub excerpts: Vec<Excerpt>,
    pub advice: String,
    pub remedy: Option<Remedy>,
}

/// Advice that the window can carry out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    Compare,
    CheckLog,
    /// The file is empty, as the log of a silent program is.
    CheckSilence,
    Export,
}

impl Problem {
    pub fn new(cause: impl Into<String>, advice: impl Into<String>) -> Self {
        Self { cause: cause.into(), excerpts: Vec::new(), advice: advice.into(), remedy: None }
    }

    pub fn showing(mut self, excerpts: impl IntoIterator<Item = Excerpt>) -> Self {
        self.excerpts.extend(excerpts);
        self
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        for excerpt in &self.excerpts {
            write!(f, "\n    {}", excerpt.to_string().replace('\n', "\n    "))?;
        }
        write!(f, "\n  {}", self.advice)
    }
}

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
