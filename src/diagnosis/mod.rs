//! Why an answer is wrong: known mistakes, the maps that trap them, and verdicts. Pure computation.

pub mod comparison;
pub mod pipes;
pub mod power;
pub mod verdict;
