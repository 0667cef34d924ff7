//! Running the user's own Pipe Maze program, to find a small map on which it fails.
//!
//! ```text
//! form         how the user's input is written, and so every other map
//! invocation   the command, its folder, and the full paths in it
//! project      which of the user's files the program may need
//! scratch      a private copy of them, with the input replaced
//! shell        the `PATH` that a terminal would have
//! tools        the environments, caches and builds that tools keep outside a project
//! python       the environments within one
//! originals    noticing that a real file was written all the same
//! supervisor   a process that removes the copy, however gridlens ends
//! process      one run within it, which leaves no process behind
//! runner       several runs at once, each with its time limit
//!
//! printed      the numbers in an output, each with an address that holds from run to run
//! column       what one address holds for several maps
//! choice       which address is the answer to a part
//! locator      reading the answers of any run from there
//! calibration  the first runs, which settle that, the copy and the frame
//!
//! maps         the maps to try, the likeliest to fail first
//! trials       the runs of a search, in which a program is just a function, and the failure that it looks for
//! search       finds that on a map, shrinks it, and confirms it
//! fresh        other maps, on which all that is said of the failure has to hold
//! clue         what a failure can depend on
//! experiments  which of that it does depend on
//! naming       which known mistake it is
//! findings     what that comes to
//!
//! test         the whole, from a command to a report
//! ```

mod calibration;
mod choice;
mod clue;
mod column;
mod experiments;
mod findings;
mod form;
mod fresh;
mod invocation;
mod locator;
mod maps;
mod naming;
mod originals;
mod printed;
mod process;
mod project;
mod python;
mod report;
mod response;
mod runner;
mod scratch;
mod search;
mod shell;
mod supervisor;
mod test;
mod tools;
mod trials;

pub use calibration::Calibration;
pub use findings::FailingMap;
#[cfg(feature = "internals")]
pub use findings::{Findings, LesserBug};
pub use form::InputForm;
pub use invocation::Invocation;
#[cfg(feature = "internals")]
pub use invocation::redirect;
#[cfg(feature = "internals")]
pub use locator::exercise_output;
pub use report::{TestReport, excerpt};
#[cfg(feature = "internals")]
pub use response::CrashSite;
pub use response::{Breakdown, Response, RunOutcome, Symptom};
pub use runner::TestStatus;
#[cfg(feature = "internals")]
pub use search::Search;
#[cfg(feature = "internals")]
pub use supervisor::GRIDLENS;
pub use supervisor::{SUPERVISE, supervise};
pub use test::{DEFAULT_TIMEOUT, SingleRun, TestError, TestRequest, test, try_map};
