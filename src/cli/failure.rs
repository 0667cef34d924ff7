//! How a subcommand fails, and how the user hears of it.

use std::io::{self, Write};

use crate::files::SaveError;
use crate::wording::sentence;

/// Why a subcommand ends early, or with status 1.
#[derive(Debug)]
pub enum Failure {
    /// Bad input or failed I/O, still to be told.
    Message(String),
    /// Told already, because other work went on after it.
    Reported,
    Output(io::Error),
}

impl Failure {
    pub fn from_error(error: &impl std::error::Error) -> Self {
        Self::Message(sentence(error))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Io(_, error) if error.kind() == io::ErrorKind::BrokenPipe => Self::Output(error),
            other => Self::from_error(&other),
        }
    }
}

/// Writes to standard error. If even that fails, there is nobody left to tell.
pub fn tell(message: &str) {
    let _ = io::stderr().write_all(format!("gridlens: {message}\n").as_bytes());
}
