//! Why a tile is inside. The pin and its ray are all that it needs.

use super::behaviour::{Behaviour, Definition, Entry};
use crate::state::{Puzzle, Tab};

#[derive(Default)]
pub struct Crossings;

impl Definition for Crossings {
    const ENTRY: Entry = Entry {
        title: "Why is this tile inside?",
        summary: "Click a tile, and a ray counts the crossings that decide it.",
        tab: Tab::Understand,
        puzzle: Puzzle::Pipes,
        explains_pin: true,
    };
    type Action = ();
}

impl Behaviour for Crossings {}
