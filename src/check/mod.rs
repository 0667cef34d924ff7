//! Why an answer is wrong, worked out with no window.
//!
//! ```text
//! answer     a typed or pasted Pipe Maze answer, as a value
//! mistake    what a known mistake is made of, and how it is matched
//! pipes      the known mistakes of each puzzle, and the maps and serials that show them
//! power      (which also reads whatever a Chronal Charge program printed)
//! verdict    whether an answer is right, and which mistakes give it
//! output     what a Pipe Maze program printed: an answer or a picture, and for which part
//! printout   a program's picture, against the map
//! program    running a program, and the search for a failing map
//! ```

pub mod answer;
pub mod mistake;
pub mod output;
pub mod pipes;
pub mod power;
pub mod printout;
pub mod program;
pub mod verdict;
