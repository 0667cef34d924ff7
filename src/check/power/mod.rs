//! What goes wrong in Chronal Charge.

mod catalogue;
mod checkpoint;
mod mid_sum;
pub mod output;
mod question;
mod search;
mod trial;
mod variants;

pub use catalogue::explain_answer;
pub use checkpoint::{Checkpoint, ProgramStage};
pub use question::{ChronalCharge, ClaimedSquare, Guess, Question};
pub use trial::{TestSerial, trial};

/// The serials whose answers the puzzle gives.
pub const EXAMPLE_SERIALS: [u32; 2] = [18, 42];
