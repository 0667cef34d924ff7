//! How the pinned cell's power is found. The pin is all that it needs.

use super::behaviour::{Behaviour, Definition, Entry};
use crate::state::Puzzle;

#[derive(Default)]
pub struct Arithmetic;

impl Definition for Arithmetic {
    const ENTRY: Entry = Entry {
        title: "How is a cell's power found?",
        puzzle: Puzzle::Power,
        explains_pin: true,
        reveals: None,
    };
    type Action = ();
}

impl Behaviour for Arithmetic {}
