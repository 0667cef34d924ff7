//! Running a program in a private copy of the user's files, which leaves nothing behind.
//!
//! ```text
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
//! ```

pub mod invocation;
pub mod originals;
pub mod process;
pub mod project;
mod python;
pub mod runner;
mod scratch;
mod shell;
pub mod supervisor;
mod tools;
