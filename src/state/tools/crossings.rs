//! Why a tile is inside. The pin and its ray are all that it needs.

use super::behaviour::{Behaviour, Definition, Entry};
use crate::state::Puzzle;
use crate::state::disclosure::Secret;

#[derive(Default)]
pub struct Crossings;

impl Definition for Crossings {
    const ENTRY: Entry = Entry {
        title: "Why is this tile inside?",
        puzzle: Puzzle::Pipes,
        explains_pin: true,
        reveals: Some(Secret::Solution),
    };
    type Action = ();
}

impl Behaviour for Crossings {}
