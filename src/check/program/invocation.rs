//! The command that runs the user's program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::paths::resolved;
use crate::input::{Problem, source};

const SHELL_OPERATORS: [&str; 6] = ["&&", "||", "|", ";", "<", ">"];

/// A command as the user would type it, with no shell to interpret it.
#[derive(Clone, Debug)]
pub struct Invocation {
    pub folder: PathBuf,
    pub program: OsString,
    pub arguments: Vec<OsString>,
}

impl Invocation {
    /// Reads a line as a shell would, as far as quotation marks, `~` and a leading `NAME=value` go.
    pub fn typed(line: &str, folder: PathBuf) -> Result<Self, Problem> {
        // On Windows, a backslash is part of a path.
        let line = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() };
        let mut words = shell_words::split(&line).map_err(|_| {
            Problem::new("A quotation mark in the command is not closed.", "Close it, or take it out.")
        })?;
        if let Some(operator) = words.iter().find(|word| SHELL_OPERATORS.contains(&word.as_str())) {
            return Err(Problem::new(
                format!("There is no shell here to carry out {operator}."),
                "Give one command, or put several in a script. The map is on standard input already.",
            ));
        }
        if cfg!(unix) && words.first().is_some_and(|first| assignment(first).is_some()) {
            words.insert(0, "env".to_owned());
        }
        let mut words = words.iter().map(|word| with_home(word));
        let Some(program) = words.next() else {
            return Err(Problem::new("There is no command.", "Type one, such as python3 day10.py."));
        };
        Ok(Self { folder, program, arguments: words.collect() })
    }

    /// The program's file, if it is named by a path and not looked up.
    pub fn program_path(&self) -> Option<PathBuf> {
        let typed = Path::new(&self.program);
        (typed.components().count() > 1).then(|| resolved(&self.folder, &source::from_home(typed)))
    }
}

/// The name and the value in `NAME=value`.
fn assignment(word: &str) -> Option<(&str, &str)> {
    let (name, value) = word.split_once('=')?;
    let is_name =
        !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    is_name.then_some((name, value))
}

fn with_home(word: &str) -> OsString {
    let Some((name, value)) = assignment(word) else { return source::from_home(word.as_ref()).into() };
    let mut whole = OsString::from(format!("{name}="));
    whole.push(source::from_home(value.as_ref()));
    whole
}
