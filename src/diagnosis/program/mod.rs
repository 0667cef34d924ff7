//! Experiments on someone's own Pipe Maze program, to find a small map on which it fails.
//!
//! ```text
//! lessons    plain maps, from which a runner learns where the answers stand in the output
//! suspects   the maps to try, the likeliest to fail first
//! inquiry    tries them, shrinks one that fails, and confirms it
//! clue       changes one thing about that map at a time
//! ```

mod clue;
mod inquiry;
mod lessons;
mod quarry;
mod response;
mod suspects;

pub use inquiry::{Failure, Findings, Inquiry};
pub use lessons::lessons;
pub use response::{Outcome, Program, Response, Symptom, Transcript};
