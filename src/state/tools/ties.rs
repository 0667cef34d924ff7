//! The squares that share a best total. The analysis has them already.

use super::behaviour::{Behaviour, Definition, Entry};
use crate::state::Puzzle;
use crate::state::disclosure::Secret;

#[derive(Default)]
pub struct Ties;

impl Definition for Ties {
    const ENTRY: Entry = Entry {
        title: "Tied squares",
        puzzle: Puzzle::Power,
        explains_pin: false,
        reveals: Some(Secret::Solution),
    };
    type Action = ();
}

impl Behaviour for Ties {}
