//! Why an answer is wrong, worked out with no window.

pub mod program;
