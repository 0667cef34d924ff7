//! When the walkers, or the water, reach each place.
//!
//! A [`Timeline`] has a number for every place. Water moves between the corners of tiles, not between their
//! centres. A corner lies in the gap between four tiles, so water slips between pipes that merely touch, and
//! only a join of the loop stops it.

use std::collections::{HashMap, VecDeque};

use super::{Class, Solution, follow};
use crate::solver::{Direction, Grid, Point, Progress, Size};

const NEVER: u32 = u32::MAX;
const SPACING: usize = 256;

#[derive(Debug)]
pub struct Timeline {
    arrivals: Grid<u32>,
    last_step: usize,
}

impl Timeline {
    /// The two walkers' steps from `S` to each tile.
    pub fn of_walk(solution: &Solution) -> Self {
        let last_step = solution.farthest_distance();
        let mut arrivals = Grid::filled(solution.size(), NEVER);
        arrivals[solution.start()] = 0;
        for lap in solution.laps() {
            for (step, distance) in lap.take(last_step).zip(1..) {
                arrivals[step.at] = distance;
            }
        }
        Self { arrivals, last_step }
    }

    /// By tile corner, where corner (x, y) is the north-west one of tile (x, y): the water's steps
    /// from beyond the border.
    pub fn of_flood(solution: &Solution) -> Self {
        Self::of_flood_between(solution.size(), |tile, side| solution.tiles()[tile].carries_loop(side))
    }

    /// The same with other dams. `is_dam` is asked about the north or the west edge of a tile.
    pub fn of_flood_between(tiles: Size, is_dam: impl Fn(Point, Direction) -> bool) -> Self {
        let corners = Size::new(tiles.width + 1, tiles.height + 1);
        let mut arrivals =
            Grid::from_fn(corners, |corner| if corners.is_on_border(corner) { 1 } else { NEVER });
        let mut front: VecDeque<Point> = corners.points().filter(|&corner| arrivals[corner] == 1).collect();
        let mut last_step = 1;
        while let Some(corner) = front.pop_front() {
            last_step = arrivals[corner];
            for next in corners.neighbours(corner) {
                let (tile, side) = edge_between(corner, next);
                if arrivals[next] == NEVER && !is_dam(tile, side) {
                    arrivals[next] = last_step + 1;
                    front.push_back(next);
                }
            }
        }
        Self { arrivals, last_step: last_step as usize }
    }

    /// For a flood: the corners by which its water comes to a tile, from that tile out to the border. There are
    /// none if it stays dry.
    pub fn way_out(&self, solution: &Solution, tile: Point) -> Vec<Point> {
        let first = corners_of(tile).into_iter().min_by_key(|&corner| self.arrivals[corner]);
        let onward = |&corner: &Point| {
            self.arrivals.size().neighbours(corner).find(|&next| {
                let (tile, side) = edge_between(corner, next);
                self.arrivals[next] < self.arrivals[corner] && !solution.tiles()[tile].carries_loop(side)
            })
        };
        std::iter::successors(first.filter(|&corner| self.arrivals[corner] != NEVER), onward).collect()
    }

    pub fn last_step(&self) -> usize {
        self.last_step
    }

    /// The step at which `place` was reached, if that is no later than `now`.
    pub fn reached(&self, place: Point, now: usize) -> Option<usize> {
        Some(self.arrivals[place] as usize).filter(|&arrival| arrival <= now)
    }

    pub fn places_reached_at(&self, step: usize) -> impl Iterator<Item = Point> {
        self.arrivals.size().points().filter(move |&place| self.arrivals[place] as usize == step)
    }
}

/// Clockwise from north-west.
pub fn corners_of(tile: Point) -> [Point; 4] {
    [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(dx, dy)| Point::new(tile.x + dx, tile.y + dy))
}

/// The tile whose north or west edge joins two neighbouring corners, and which of the two that is.
fn edge_between(from: Point, to: Point) -> (Point, Direction) {
    let side = if from.y == to.y { Direction::North } else { Direction::West };
    (Point::new(from.x.min(to.x), from.y.min(to.y)), side)
}

#[derive(Clone, Copy, Debug)]
struct Milestone {
    steps_into_lap: usize,
    arrival: Direction,
}

/// A loop tile's distance from `S`, without a number for every tile. Every 256th tile of a lap is a
/// milestone, so a short walk from any tile reaches one.
#[derive(Debug)]
pub struct Milestones(HashMap<Point, Milestone>);

impl Milestones {
    pub fn new(solution: &Solution, progress: &Progress) -> Self {
        let [lap, _] = solution.laps();
        let milestones = lap
            .zip(1_usize..)
            .filter(|(step, steps)| steps.is_multiple_of(SPACING) || step.at == solution.start())
            .inspect(|&(_, steps)| progress.tick(steps, solution.loop_length()))
            .map(|(step, steps_into_lap)| (step.at, Milestone { steps_into_lap, arrival: step.arrival }));
        Self(milestones.collect())
    }

    /// The steps from `S` to `point` by the shorter way, or `None` off the loop.
    pub fn distance(&self, solution: &Solution, point: Point) -> Option<usize> {
        if solution.class(point)? != Class::Loop {
            return None;
        }
        let length = solution.loop_length();
        let heading = solution.tiles()[point].tile().exits().next()?;
        let steps_into_lap =
            follow::steps(solution.tiles(), point, heading).zip(1..).find_map(|(step, walked)| {
                let milestone = self.0.get(&step.at)?;
                let ahead = if step.arrival == milestone.arrival { length - walked } else { walked };
                Some((milestone.steps_into_lap + ahead) % length)
            })?;
        Some(steps_into_lap.min(length - steps_into_lap))
    }
}
