//! How the pinned cell's power is found. The pin is all that it needs.

use super::behaviour::{Behaviour, Definition, Entry};
use crate::state::{Puzzle, Tab};

#[derive(Default)]
pub struct Arithmetic;

impl Definition for Arithmetic {
    const ENTRY: Entry = Entry {
        title: "How is a cell's power found?",
        summary: "Click a cell, and follow each step of its arithmetic.",
        tab: Tab::Understand,
        puzzle: Puzzle::Power,
        explains_pin: true,
    };
    type Action = ();
}

impl Behaviour for Arithmetic {}
