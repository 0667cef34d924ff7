//! Following one pipe, a tile at a time. Slower than [`walk`](super::walk), but it knows where
//! it is at every step.

use super::{DeadEnd, Tile, Tiles};
use crate::solver::{Direction, Point, Progress};

/// A tile on a trail, and the heading with which it was entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrailStep {
    pub at: Point,
    pub arrival: Direction,
}

/// The step out of `from`, if the neighbour that way opens back.
#[inline]
pub fn step(tiles: &Tiles, from: Point, heading: Direction) -> Option<TrailStep> {
    let at = tiles.size().neighbour(from, heading)?;
    tiles[at].opens(heading.opposite()).then_some(TrailStep { at, arrival: heading })
}

/// The directions in which a neighbour opens toward `point`.
pub fn joins(tiles: &Tiles, point: Point) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(move |&heading| step(tiles, point, heading).is_some())
}

/// The steps out of `from`, up to a dead end, an `S`, or `from` itself.
pub fn steps(tiles: &Tiles, from: Point, heading: Direction) -> impl Iterator<Item = TrailStep> {
    std::iter::successors(step(tiles, from, heading), move |last| {
        let bits = tiles[last.at];
        let has_arrived = last.at == from || bits.tile() == Tile::Start;
        if has_arrived { None } else { step(tiles, last.at, bits.exit(last.arrival)) }
    })
}

/// A whole trail, summed up.
#[derive(Clone, Copy, Debug)]
pub struct Trail {
    pub departure: Direction,
    pub length: usize,
    pub last: TrailStep,
}

impl Trail {
    /// `None` if not even one step leads out of `from`.
    pub fn explore(tiles: &Tiles, from: Point, departure: Direction, progress: &Progress) -> Option<Self> {
        let steps = steps(tiles, from, departure).zip(1..);
        let (last, length) =
            steps.inspect(|&(_, length)| progress.tick(length, tiles.size().area())).last()?;
        Some(Self { departure, length, last })
    }

    pub fn dead_end(&self, tiles: &Tiles) -> DeadEnd {
        DeadEnd { at: self.last.at, heading: tiles[self.last.at].exit(self.last.arrival) }
    }
}
