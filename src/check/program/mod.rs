//! Running the user's own Pipe Maze program, to find a small map on which it fails.
//!
//! ```text
//! form         how the user's input is written, and so every other map
//! run/         a private copy of the user's files, and the process that runs in it
//! answers/     where the answers stand in its output
//! calibration  the first runs, which settle that, the copy and the frame
//! response     what the program made of one map
//! search/      the smallest map on which it fails, and why it fails there
//! test         the whole, from a command to a report
//! report       the sentences in which that is told
//! ```

mod answers;
mod calibration;
mod form;
mod report;
mod response;
mod run;
mod search;
mod test;

#[cfg(feature = "internals")]
pub use answers::locator::exercise_output;
pub use calibration::Calibration;
pub use form::InputForm;
pub use report::{TestReport, excerpt};
#[cfg(feature = "internals")]
pub use response::CrashSite;
pub use response::{Breakdown, Response, RunOutcome, Symptom};
pub use run::invocation::Invocation;
#[cfg(feature = "internals")]
pub use run::invocation::redirect;
pub use run::runner::TestStatus;
#[cfg(feature = "internals")]
pub use run::supervisor::GRIDLENS;
pub use run::supervisor::{SUPERVISE, supervise};
#[cfg(feature = "internals")]
pub use search::Search;
pub use search::findings::FailingMap;
#[cfg(feature = "internals")]
pub use search::findings::{Findings, LesserBug};
pub use test::{DEFAULT_TIMEOUT, SingleRun, TestError, TestRequest, test, try_map};
