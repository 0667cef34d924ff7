//! The command line. Each subcommand is a file with its own arguments, and needs no display.

mod check;
mod compare;
mod export;
mod generate;
mod piped;
mod prose;
mod puzzle;
mod solve;
mod test;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use crate::files::SaveError;
use crate::solver::Part;
use crate::wording::{io_reason, sentence};

/// Draws and explains Pipe Maze (2023, day 10) and Chronal Charge (2018, day 11).
#[derive(clap::Parser)]
#[command(name = "gridlens", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "With RUST_LOG=debug, gridlens writes a log to standard error.")]
pub struct Arguments {
    /// A puzzle input to open in the window
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
}

impl Arguments {
    /// Exits on bad usage. A first word that is no file, and nearly a subcommand, is that.
    pub fn of_process() -> Self {
        let mut command = Self::command();
        let word = std::env::args_os().nth(1).and_then(|word| word.into_string().ok()).unwrap_or_default();
        let slips = |name: &&str| strsim::damerau_levenshtein(&word.to_lowercase(), name);
        let names = command.get_subcommands().map(clap::Command::get_name).chain(["help"]);
        if word.chars().all(char::is_alphabetic)
            && Path::new(&word).symlink_metadata().is_err()
            && let Some(name) = names.min_by_key(slips)
            && slips(&name) <= name.len() / 3
            && name != word
        {
            let message = format!("there is no subcommand or file named '{word}'. Did you mean '{name}'?");
            command.error(ErrorKind::InvalidSubcommand, message).exit();
        }
        Self::parse()
    }
}

#[derive(clap::Subcommand, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Subcommand {
    /// Print both answers of each input
    Solve(solve::SolveArguments),
    /// Write a picture of an input as a PNG, or a range of heatmaps as a GIF
    Export(export::ExportArguments),
    /// Say whether an answer is right, and name the mistakes that fit it
    Check(check::CheckArguments),
    /// Find the tiles on which your program's own picture of a map is wrong
    Compare(compare::CompareArguments),
    /// Run your own Pipe Maze program, and find a small map on which it fails
    Test(test::TestArguments),
    /// Print a new pipe map
    Generate(generate::GenerateArguments),
}

fn part() -> impl TypedValueParser<Value = Part> {
    PossibleValuesParser::new(["1", "2"]).map(|part| if part == "1" { Part::One } else { Part::Two })
}

pub fn run(subcommand: Subcommand) -> ExitCode {
    let name: &str = (&subcommand).into();
    log::info!("Running {name}");
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = match subcommand {
        Subcommand::Solve(arguments) => solve::run(&arguments, &mut out),
        Subcommand::Export(arguments) => export::run(&arguments, &mut out),
        Subcommand::Check(arguments) => check::run(&arguments, &mut out),
        Subcommand::Compare(arguments) => compare::run(&arguments, &mut out),
        Subcommand::Test(arguments) => test::run(&arguments, &mut out),
        Subcommand::Generate(arguments) => generate::run(&arguments, &mut out),
    };
    let outcome = outcome.and(out.flush().map_err(Failure::Output));
    log::info!("{name} has {}", if outcome.is_ok() { "finished" } else { "failed" });
    match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => tell(&format!("Could not write the result: {}.", io_reason(&error))),
        Err(Failure::Message(message)) => tell(&message),
        Err(Failure::Reported) => {}
    }
    ExitCode::FAILURE
}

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
