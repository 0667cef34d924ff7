//! Solvers for two grid puzzles, and the desktop app that draws and explains them.
//!
//! The library's public API is the [`solver`] module.

#![cfg_attr(
    feature = "internals",
    allow(
        missing_docs,
        clippy::missing_errors_doc,
        clippy::missing_panics_doc,
        reason = "these lints are for the public API"
    )
)]

mod app;
mod cli;
mod input;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod picture;
pub mod solver;
mod state;
mod wording;

use std::process::ExitCode;

use clap::Parser;

/// The `gridlens` program. Public only so that the binary can call it.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let arguments = cli::Arguments::parse();
    match arguments.subcommand {
        Some(subcommand) => cli::run(subcommand),
        None => app::run(arguments.file).map_or_else(
            |problem| {
                cli::tell(&problem.to_string());
                ExitCode::FAILURE
            },
            |()| ExitCode::SUCCESS,
        ),
    }
}
