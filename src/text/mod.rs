//! What every reader of text needs: decoding, lines, numbers, escape codes, and a problem with its place.

pub mod ansi;
mod lines;
pub mod numbers;
mod problem;

pub use lines::{Bookmark, Line, QUOTES, UNDECODED, decode, filled_lines};
pub use problem::{Excerpt, Position, Problem, Remedy};
