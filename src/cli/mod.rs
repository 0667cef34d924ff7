//! The subcommands, which need no display.

mod arguments;
mod check;
mod export;
mod generate;
mod puzzle;
mod solve;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

pub use arguments::Arguments;
use arguments::Subcommand;

use crate::wording::{io_reason, sentence};

/// Why a subcommand ends early, or with status 1.
#[derive(Debug)]
enum Failure {
    /// Bad input or failed I/O, still to be told.
    Message(String),
    /// Told already, because other work went on after it.
    Reported,
    Output(io::Error),
}

impl Failure {
    fn from_error(error: &impl std::error::Error) -> Self {
        Self::Message(sentence(error))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub fn run(subcommand: Subcommand) -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = match subcommand {
        Subcommand::Solve(arguments) => solve::run(&arguments, &mut out),
        Subcommand::Export(arguments) => export::run(&arguments),
        Subcommand::Check(arguments) => check::run(&arguments, &mut out),
        Subcommand::Generate(arguments) => generate::run(&arguments, &mut out),
    };
    match outcome.and(out.flush().map_err(Failure::Output)) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => tell(&format!("Could not write the result: {}.", io_reason(&error))),
        Err(Failure::Message(message)) => tell(&message),
        Err(Failure::Reported) => {}
    }
    ExitCode::FAILURE
}

/// Writes to standard error. If even that fails, there is nobody left to tell.
pub fn tell(message: &str) {
    let _ = io::stderr().write_all(format!("gridlens: {message}\n").as_bytes());
}
