//! Running the user's own Pipe Maze program, to find a small map on which it fails.
//!
//! ```text
//! invocation   the command, and the folder in which it is run
//! project      which of the user's files the program may need
//! scratch      a private copy of them, with the input replaced
//! paths        the full paths in a command, which are led into that copy
//! python       the environments of uv, Poetry and their like
//! originals    noticing that a real file was written all the same
//! supervisor   a process that removes the copy, however gridlens ends
//! process      one run within it, which leaves no process behind
//! runner       several runs at once, each with its time limit
//!
//! printed      the numbers in an output, each with an address that holds from run to run
//! locator      which of those addresses hold the answers
//! calibration  the first runs, which settle that, the copy and the frame
//!
//! maps         the maps to try, the likeliest to fail first
//! trials       the runs of a search, in which a program is just a function
//! target       the failure that it looks for
//! search       finds that on a map, shrinks it, and confirms it
//! clue         changes one thing about that map at a time
//! features     what the map has, when that gives no clue
//!
//! test         the whole, from a command to a report
//! ```

mod calibration;
mod clue;
mod features;
mod findings;
mod invocation;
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
mod target;
mod test;
mod trials;

pub use calibration::Calibration;
pub use findings::FailingMap;
pub use invocation::Invocation;
pub use report::{TestReport, excerpt};
pub use response::{Breakdown, Response, RunOutcome, Symptom};
pub use runner::TestStatus;
pub use supervisor::{SUPERVISE, supervise};
pub use test::{DEFAULT_TIMEOUT, SingleRun, TestError, TestRequest, test, try_map};
#[cfg(feature = "internals")]
pub use {
    findings::{Findings, LesserBug},
    locator::exercise_output,
    paths::redirect,
    response::CrashSite,
    search::Search,
    supervisor::GRIDLENS,
};
