//! The squares that share a best total. The analysis has them already.

use super::behaviour::{Behaviour, Definition, Entry};
use crate::state::{Puzzle, Tab};

#[derive(Default)]
pub struct Ties;

impl Definition for Ties {
    const ENTRY: Entry = Entry {
        title: "Tied squares",
        summary: "Every square that shares a best total, and which of them counts.",
        tab: Tab::Understand,
        puzzle: Puzzle::Power,
        explains_pin: false,
    };
    type Action = ();
}

impl Behaviour for Ties {}
