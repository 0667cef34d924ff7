//! What goes wrong in Chronal Charge.

mod catalogue;
mod explain;
mod field;
mod guess;
mod habits;
pub mod lookups;
mod mistake;
mod search;
mod trial;

pub use explain::{Explanation, explain};
pub use guess::Guess;
pub use habits::last_size_before_dip;
pub use trial::{TestSerial, Trial};
