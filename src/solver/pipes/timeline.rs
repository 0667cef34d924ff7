//! When the walkers, or the water, reach each place.
//!
//! Water moves between the corners of tiles, not between their centres. A corner lies in the gap
//! between four tiles, so water slips between pipes that merely touch, and only a join of the loop
//! stops it.

use std::collections::VecDeque;

use super::Solution;
use crate::solver::{Direction, Grid, Point, Size};

const NEVER: u32 = u32::MAX;

#[derive(Debug)]
pub struct Timeline {
    arrivals: Grid<u32>,
    last_step: usize,
}

impl Timeline {
    /// By tile: the two walkers' steps from `S`.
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
        let corners = Size::new(solution.size().width + 1, solution.size().height + 1);
        let mut arrivals =
            Grid::from_fn(corners, |corner| if corners.is_on_border(corner) { 1 } else { NEVER });
        let mut front: VecDeque<Point> = corners.points().filter(|&corner| arrivals[corner] == 1).collect();
        let mut last_step = 1;
        while let Some(corner) = front.pop_front() {
            last_step = arrivals[corner];
            for heading in Direction::ALL {
                if let Some(next) = corners.neighbour(corner, heading)
                    && arrivals[next] == NEVER
                    && !is_dammed(solution, corner, next)
                {
                    arrivals[next] = last_step + 1;
                    front.push_back(next);
                }
            }
        }
        Self { arrivals, last_step: last_step as usize }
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

/// Whether the loop crosses the tile edge between two neighbouring corners.
fn is_dammed(solution: &Solution, from: Point, to: Point) -> bool {
    let tile = Point::new(from.x.min(to.x), from.y.min(to.y));
    let edge = if from.y == to.y { Direction::North } else { Direction::West };
    solution.tiles().get(tile).is_some_and(|tile| tile.carries_loop(edge))
}
