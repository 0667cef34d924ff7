//! What goes wrong in Chronal Charge.

mod catalogue;
mod field;
mod guess;
pub mod lookups;
mod mid_sum;
mod question;
mod search;
mod trial;
mod variants;

pub use catalogue::explain;
pub use guess::{Claim, Guess};
pub use question::{ChronalCharge, Question};
pub use trial::{TestSerial, Trial};
pub use variants::last_size_before_dip;
