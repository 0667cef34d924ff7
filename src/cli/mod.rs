//! The subcommands, which need no display.

mod arguments;
mod check;
mod compare;
mod export;
mod failure;
mod generate;
mod piped;
mod prose;
mod puzzle;
mod solve;
mod test;
mod values;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

pub use arguments::Arguments;
use arguments::Subcommand;
use failure::Failure;
pub use failure::tell;

use crate::wording::io_reason;

pub fn run(subcommand: Subcommand) -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = match subcommand {
        Subcommand::Solve(arguments) => solve::run(&arguments, &mut out),
        Subcommand::Export(arguments) => export::run(&arguments, &mut out),
        Subcommand::Check(arguments) => check::run(&arguments, &mut out),
        Subcommand::Compare(arguments) => compare::run(&arguments, &mut out),
        Subcommand::Test(arguments) => test::run(&arguments, &mut out),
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
