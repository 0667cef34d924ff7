//! A drag, as a pipe that makes its own bends.

use std::collections::HashSet;

use crate::app::session::map::history::PlacedTile;
use crate::solver::pipes::{Tile, Tiles};
use crate::solver::{Direction, Point};

/// The tiles that a pipe has been drawn through. It never crosses itself.
pub struct Pen {
    /// The path is never empty.
    path: Vec<Point>,
    visited: HashSet<Point>,
    is_closed: bool,
}

impl Pen {
    pub fn new(first: Point) -> Self {
        Self { path: vec![first], visited: HashSet::from([first]), is_closed: false }
    }

    /// Going back along the pipe shortens it, and coming round to its first tile closes it.
    pub fn draw_to(&mut self, target: Point) {
        let from = if self.is_closed { self.path[0] } else { self.last() };
        for next in steps(from, target) {
            if self.is_closed {
                self.is_closed = next != self.last();
                if self.is_closed {
                    break;
                }
            } else if self.path.iter().nth_back(1) == Some(&next) {
                self.visited.remove(&self.last());
                self.path.pop();
            } else if next == self.path[0] {
                self.is_closed = true;
            } else if self.visited.insert(next) {
                self.path.push(next);
            } else {
                break;
            }
        }
    }

    /// An `S` on the way stays. If the map `wants_start`, the pipe begins with one.
    pub fn placements(&self, map: &Tiles, wants_start: bool) -> Vec<PlacedTile> {
        let (first, last) = (self.path[0], self.last());
        let shape = |index: usize, at: Point| {
            let before = self.path[..index].last().or(self.is_closed.then_some(&last));
            let after = self.path.get(index + 1).or(self.is_closed.then_some(&first));
            let [one, other] = match (before, after) {
                (Some(&before), Some(&after)) => [heading(at, before), heading(at, after)],
                (Some(&before), None) => self.end(map, at, heading(at, before), first),
                (None, Some(&after)) => self.end(map, at, heading(at, after), last),
                (None, None) => return None,
            };
            let is_start = map[at].tile() == Tile::Start || wants_start && index == 0;
            Some(PlacedTile { at, tile: if is_start { Tile::Start } else { Tile::joining([one, other]) } })
        };
        self.path.iter().enumerate().filter_map(|(index, &at)| shape(index, at)).collect()
    }

    /// An end joins a pipe that points at it, or else runs straight on. Of two such pipes it takes
    /// the one that leads away from the `other_end`, so that a detour cuts out what it goes round.
    fn end(&self, map: &Tiles, at: Point, inward: Direction, other_end: Point) -> [Direction; 2] {
        let joins = Direction::ALL.into_iter().filter_map(|heading| {
            let next = map.size().neighbour(at, heading).filter(|next| !self.visited.contains(next))?;
            let rank = (map[at].opens(heading), next.distance_to(other_end));
            map[next].opens(heading.opposite()).then_some((rank, heading))
        });
        [inward, joins.max_by_key(|&(rank, _)| rank).map_or(inward.opposite(), |(_, heading)| heading)]
    }

    fn last(&self) -> Point {
        self.path[self.path.len() - 1]
    }
}

/// The tiles after `from` up to `to`, each beside the last. A quick hand skips many.
pub fn steps(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let toward = |from: usize, to: usize, by: usize| if to > from { from + by } else { from - by };
    (1..=across + down).map(move |step| {
        let x = (step * across + usize::midpoint(across, down)) / (across + down);
        Point::new(toward(from.x, to.x, x), toward(from.y, to.y, step - x))
    })
}

fn heading(from: Point, neighbour: Point) -> Direction {
    match (neighbour.x == from.x, neighbour.x > from.x || neighbour.y > from.y) {
        (true, false) => Direction::North,
        (false, true) => Direction::East,
        (true, true) => Direction::South,
        (false, false) => Direction::West,
    }
}
