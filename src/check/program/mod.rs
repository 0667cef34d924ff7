//! Running the user's own Pipe Maze program, to find a small map on which it fails.
//!
//! ```text
//! project    which of the user's files the program may need
//! scratch    a private copy of them, with the input replaced
//! process    one run, which leaves no process behind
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
mod printed;
mod process;
mod project;
mod report;
mod response;
mod runner;
mod scratch;
mod search;
mod test;

pub use locator::AnswerLocator;
pub use project::Invocation;
pub use report::{TestReport, excerpt};
pub use response::{RunOutcome, Symptom};
pub use runner::TestStatus;
pub use test::{DEFAULT_TIMEOUT, SingleRun, TestError, TestRequest, test, try_map};
#[cfg(feature = "internals")]
pub use {
    locator::exercise_output,
    search::{Findings, Search},
};
