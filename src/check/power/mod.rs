//! What goes wrong in Chronal Charge.

mod catalogue;
mod explain;
mod field;
mod guess;
pub mod lookups;
mod mistake;
mod search;
mod trial;
mod variants;

pub use explain::{Explanation, explain};
pub use guess::Guess;
pub use trial::{TestSerial, Trial};
pub use variants::last_size_before_dip;
