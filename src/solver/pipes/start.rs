//! Where the loop starts and what shape the pipe there has.
//!
//! A pipe has two ends, so a trail never forks and two trails never merge. Of the up to four
//! trails out of `S`, those that come back do so in pairs, and each pair is a loop.

use std::cmp::Reverse;

use fixedbitset::FixedBitSet;

use super::follow::{self, Trail};
use super::{LoopError, Tile, Tiles};
use crate::solver::{Direction, Point, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub at: Point,
    pub exits: [Direction; 2],
}

/// The tile halfway round the loop from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Farthest {
    pub at: Point,
    pub distance: usize,
}

pub fn positions(tiles: &Tiles) -> impl Iterator<Item = Point> {
    memchr::memchr_iter(Tile::Start.openings(), bytemuck::cast_slice(tiles.cells()))
        .map(|index| tiles.size().point_at(index))
}

/// The start that the map, or else `choice`, singles out. Any other `S` becomes a plain tile.
pub fn find(tiles: &mut Tiles, choice: Option<Point>, progress: &Progress) -> Result<Start, LoopError> {
    let starts: Vec<Point> = positions(tiles).take(2).collect();
    match (&starts[..], choice) {
        (&[only], _) => shape_of(tiles, only, choice, progress),
        (&[first, second, ..], None) => Err(LoopError::SeveralStarts { first, second }),
        (&[first, _, ..], Some(choice)) => {
            let nearest = positions(tiles).min_by_key(|start| start.distance_to(choice)).unwrap_or(first);
            settle_other_starts(tiles, nearest);
            let start = shape_of(tiles, nearest, Some(choice), progress)?;
            let closes = Trail::explore(tiles, nearest, start.exits[0], progress)
                .is_some_and(|trail| trail.last.at == nearest);
            if closes { Ok(start) } else { Err(explain_break(tiles, nearest, progress)) }
        }
        ([], _) => match choice.and_then(|choice| loop_through(tiles, choice, progress)) {
            Some(start) => Ok(start),
            None => only_loop(tiles, progress),
        },
    }
}

fn shape_of(
    tiles: &Tiles,
    at: Point,
    choice: Option<Point>,
    progress: &Progress,
) -> Result<Start, LoopError> {
    if let [one, other] = follow::joins(tiles, at).collect::<Vec<_>>()[..] {
        // The only shape there is. Tracing will show whether it closes.
        return Ok(Start { at, exits: [one, other] });
    }
    let mut loops: Vec<Start> = trails(tiles, at, progress)
        .filter(|trail| trail.last.at == at)
        .map(|trail| Start { at, exits: [trail.departure, trail.last.arrival.opposite()] })
        .filter(|start| start.exits[0].bit() < start.exits[1].bit())
        .collect();
    if loops.is_empty() {
        return Err(explain_break(tiles, at, progress));
    }
    if let (2, Some(choice)) = (loops.len(), choice) {
        loops.retain(|start| follow::steps(tiles, at, start.exits[0]).any(|step| step.at == choice));
    }
    match loops[..] {
        [only] => Ok(only),
        _ => Err(LoopError::TwoLoops { start: at }),
    }
}

fn trails(tiles: &Tiles, from: Point, progress: &Progress) -> impl Iterator<Item = Trail> {
    Direction::ALL.into_iter().filter_map(move |heading| Trail::explore(tiles, from, heading, progress))
}

/// The error for an `S` to which no trail returns.
pub fn explain_break(tiles: &Tiles, start: Point, progress: &Progress) -> LoopError {
    let mut trails: Vec<Trail> = trails(tiles, start, progress).collect();
    trails.sort_by_key(|trail| Reverse(trail.length));
    let mut ends = trails.iter().map(|trail| trail.dead_end(tiles));
    match ends.next() {
        Some(end) => LoopError::Broken { start, end, other_end: ends.next() },
        None => LoopError::LoneStart { start },
    }
}

pub fn implied_shape(tiles: &Tiles, point: Point) -> Tile {
    Tile::joining(follow::joins(tiles, point))
}

/// Gives every `S` but one its implied shape.
fn settle_other_starts(tiles: &mut Tiles, kept: Point) {
    for point in tiles.size().points() {
        if point != kept && tiles[point].tile() == Tile::Start {
            tiles[point] = implied_shape(tiles, point).into();
        }
    }
}

fn loop_through(tiles: &Tiles, at: Point, progress: &Progress) -> Option<Start> {
    let departure = tiles.get(at)?.tile().exits().next()?;
    let Trail { last, .. } = Trail::explore(tiles, at, departure, progress)?;
    (last.at == at).then_some(Start { at, exits: [departure, last.arrival.opposite()] })
}

fn only_loop(tiles: &Tiles, progress: &Progress) -> Result<Start, LoopError> {
    let mut loops = closed_loops(tiles, progress);
    match (loops.next(), loops.next()) {
        (Some(at), None) => Ok(Start { at, exits: [Direction::East, Direction::South] }),
        (Some(first), Some(second)) => Err(LoopError::SeveralLoops { first, second }),
        (None, _) => Err(LoopError::NoLoop),
    }
}

/// The first tile of each closed loop, which is always an `F`. No tile is followed twice.
fn closed_loops(tiles: &Tiles, progress: &Progress) -> impl Iterator<Item = Point> {
    let size = tiles.size();
    let mut seen = FixedBitSet::with_capacity(size.area());
    size.points().filter(move |&corner| {
        let index = size.index_of(corner);
        progress.tick(index, size.area());
        !seen[index]
            && tiles[corner].tile() == Tile::SouthEast
            && follow::steps(tiles, corner, Direction::East)
                .take_while(|step| !seen.put(size.index_of(step.at)))
                .any(|step| step.at == corner)
    })
}

/// Marks the trails out of every `S`, or with no `S`, every closed loop. An `S` takes its shape
/// where only one is possible.
pub fn mark_candidates(tiles: &Tiles, progress: &Progress) -> Tiles {
    let mut marked = tiles.clone();
    let mut count = 0;
    let mut mark = |from: Point, heading: Direction| {
        marked[from].put_on_loop();
        for step in follow::steps(tiles, from, heading) {
            marked[step.at].put_on_loop();
            count += 1;
            progress.tick(count, tiles.size().area());
        }
    };
    if positions(tiles).next().is_some() {
        for start in positions(tiles) {
            for heading in Direction::ALL {
                mark(start, heading);
            }
        }
    } else {
        for corner in closed_loops(tiles, progress) {
            mark(corner, Direction::East);
        }
    }
    for start in positions(tiles) {
        let shape = implied_shape(tiles, start);
        if shape != Tile::Ground {
            marked[start] = shape.into();
            marked[start].put_on_loop();
        }
    }
    marked
}
