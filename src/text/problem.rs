//! What stops a reader, with the place in the text and what to do about it.

use std::fmt;

use super::Line;
use crate::wording::escaped;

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
    /// What the command line adds to the advice. The window leaves it out.
    pub subcommands: Option<&'static str>,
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
        Self {
            cause: cause.into(),
            excerpts: Vec::new(),
            advice: advice.into(),
            subcommands: None,
            remedy: None,
        }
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
        write!(f, "\n  {}", self.advice)?;
        if let Some(subcommands) = self.subcommands {
            write!(f, " {subcommands}")?;
        }
        Ok(())
    }
}
