//! The user's own program: a scratch copy of its folder, its processes, and reading its output.
//!
//! ```text
//! survey     which of the user's files the program may need
//! scratch    a copy of them for each lane, with the input replaced
//! process    one run, which leaves no process behind
//! harness    several runs at once, each with its time limit
//! slots      the numbers in an output, each with an address that holds from run to run
//! reader     which of those addresses hold the answers
//! test       the whole, from a command to a report
//! trial     one map, for a user who is editing it
//! ```

mod harness;
mod process;
mod reader;
mod report;
mod scratch;
mod slots;
mod survey;
mod test;
mod trial;

pub use harness::Status;
pub use reader::Reader;
pub use report::{Report, excerpt};
pub use survey::Invocation;
pub use test::{DEFAULT_TIMEOUT, Refusal, Request, test};
#[cfg(feature = "internals")]
pub use trial::exercise_output;
pub use trial::{Trial, try_map};
