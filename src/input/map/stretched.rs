//! Printouts of a map on a finer grid.
//!
//! A program that floods between the pipes prints its map with a filler between the tiles. That is a map too,
//! with other answers. It shows in that all its bends keep to every second or third column.

use std::collections::BTreeSet;

use super::candidate::Ground;
use crate::solver::Point;
use crate::solver::pipes::{PipeMap, Solution, Tile};
use crate::text::{Problem, Remedy};

/// A pattern that holds for this many columns is no chance.
const NO_CHANCE: usize = 6;
/// Nobody draws a map with this many tiles a side, so its spacing is a program's.
const UNDRAWN_SIDE: usize = 100;

pub fn problem() -> Problem {
    let cause = "This looks like a printout of a map at twice its size or more, and not like an input.";
    let advice = "Open the input that your program read, and give this to Check my output.";
    let subcommands = Some("On the command line, that is gridlens compare.");
    Problem { subcommands, remedy: Some(Remedy::Compare), ..Problem::new(cause, advice) }
}

/// Whether the filler gives a printout away. A map that was drawn with such gaps on purpose has one kind of
/// ground, and few stray pipes.
pub fn has_filler(map: &PipeMap, ground: Ground) -> bool {
    let tiles = map.tiles();
    let size = map.size();
    let is_filler = |at: Point| matches!(tiles[at].tile(), Tile::Ground | Tile::Horizontal);
    let mut columns = Spacing::default();
    for at in size.points().filter(|&at| !is_filler(at)) {
        columns.add(at.x);
        if columns.is_close() {
            return false;
        }
    }

    let is_loose = |&at: &Point| {
        let joins = |heading| {
            size.neighbour(at, heading).is_some_and(|next| tiles[next].tile().opens(heading.opposite()))
        };
        !tiles[at].tile().exits().all(joins)
    };
    columns.is_spread()
        && match ground {
            Ground::Both => true,
            Ground::Blanks => columns.are_many(),
            Ground::Dots => columns.are_many() && size.points().filter(is_loose).nth(NO_CHANCE).is_some(),
        }
}

/// Whether the loop gives a printout away, whatever stands around it. Some programs stretch it one way only.
pub fn has_spread_bends(solution: &Solution) -> bool {
    let size = solution.size();
    if size.width.min(size.height) < UNDRAWN_SIDE {
        return false;
    }
    let is_bend = |at: Point| !matches!(solution.tiles()[at].tile(), Tile::Horizontal | Tile::Vertical);
    let mut columns = Spacing::default();
    let mut rows = Spacing::default();
    let [lap, _] = solution.laps();
    for step in lap.filter(|step| is_bend(step.at)) {
        columns.add(step.at.x);
        rows.add(step.at.y);
        if columns.is_close() && rows.is_close() {
            return false;
        }
    }
    // A comb has evenly spread teeth by its nature, so the other way must tell something too.
    let is_stretched = |one: &Spacing, other: &Spacing| {
        one.is_spread() && one.are_many() && (other.is_spread() || other.are_many())
    };
    is_stretched(&columns, &rows) || is_stretched(&rows, &columns)
}

/// How some columns, or some rows, are spaced.
#[derive(Default)]
struct Spacing {
    /// Only the first few are kept.
    seen: BTreeSet<usize>,
    /// Whether two of them are not a multiple of 2 apart, and the same for 3.
    is_off_step: [bool; 2],
}

impl Spacing {
    fn add(&mut self, index: usize) {
        let distance = self.seen.first().map_or(0, |first| first.abs_diff(index));
        self.is_off_step[0] |= !distance.is_multiple_of(2);
        self.is_off_step[1] |= !distance.is_multiple_of(3);
        if !self.are_many() {
            self.seen.insert(index);
        }
    }

    fn is_close(&self) -> bool {
        self.is_off_step == [true; 2]
    }

    fn is_spread(&self) -> bool {
        self.seen.len() > 1 && !self.is_close()
    }

    fn are_many(&self) -> bool {
        self.seen.len() == NO_CHANCE
    }
}
