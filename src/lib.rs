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
#![cfg_attr(
    not(feature = "gui"),
    allow(dead_code, unused_imports, reason = "the full build finds what nothing uses")
)]

#[cfg(feature = "gui")]
mod app;
/// The session needs no toolkit, so it is tested and fuzzed with none.
#[cfg(all(feature = "internals", not(feature = "gui")))]
mod app {
    pub mod session;
}
mod check;
mod cli;
mod crash;
mod files;
mod input;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod logging;
mod parallel;
mod render;
mod shutdown;
pub mod solver;
mod text;
mod wording;

use std::process::ExitCode;

#[cfg(feature = "gui")]
use self::app::run as open_window;

/// The `gridlens` program. Public only so that the binary can call it.
#[doc(hidden)]
pub fn main() -> ExitCode {
    if std::env::args_os().skip(1).eq([check::program::SUPERVISE]) {
        check::program::supervise();
        return ExitCode::SUCCESS;
    }
    logging::start();
    crash::report_panics();
    let arguments = cli::Arguments::of_process();
    let status = match arguments.subcommand {
        Some(subcommand) => cli::run(subcommand),
        None => open_window(arguments.file).map_or_else(
            |problem| {
                cli::tell(&problem.to_string());
                ExitCode::FAILURE
            },
            |()| ExitCode::SUCCESS,
        ),
    };
    shutdown::clean_up();
    status
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Option<std::path::PathBuf>) -> Result<(), text::Problem> {
    Err(text::Problem::new(
        "This build has no window: it was made without the gui feature.",
        "Use a subcommand, such as gridlens solve FILE, or build it again with the default features.",
    ))
}
