//! What goes wrong in Chronal Charge.

mod catalogue;
mod guess;

pub use catalogue::{Mistake, explain, last_size_before_dip};
pub use guess::Guess;
