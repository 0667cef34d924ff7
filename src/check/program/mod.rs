//! Running the user's own Pipe Maze program, to find a small map on which it fails.
//!
//! ```text
//! project    which of the user's files the program may need
//! scratch    a private copy of them, with the input replaced
//! paths      the full paths in a command, which are led into that copy
//! python     the environments of uv, Poetry and their like
//! originals  noticing that a real file was written all the same
//! supervisor a process that removes the copy, however gridlens ends
//! process    one run within it, which leaves no process behind
//! runner     several runs at once, each with its time limit
//! printed    the numbers in an output, each with an address that holds from run to run
//! locator    which of those addresses hold the answers
//! maps       the maps to try, the likeliest to fail first
//! search     tries them, shrinks one that fails, and confirms it
//! clue       changes one thing about that map at a time
//! test       the whole, from a command to a report
//! ```

mod clue;
mod locator;
mod maps;
mod originals;
mod paths;
mod printed;
mod process;
mod project;
mod python;
mod report;
mod response;
mod runner;
mod scratch;
mod search;
mod supervisor;
mod test;

pub use project::Invocation;
pub use report::{Calibration, TestReport, excerpt};
pub use response::{RunOutcome, Symptom};
pub use runner::TestStatus;
pub use supervisor::{SUPERVISE, supervise};
pub use test::{DEFAULT_TIMEOUT, SingleRun, TestError, TestRequest, test, try_map};
#[cfg(feature = "internals")]
pub use {
    locator::exercise_output,
    search::{Findings, Search},
    supervisor::GRIDLENS,
};
