//! The ways of picking out tiles that the mistakes are built from.

use crate::solver::pipes::{Solution, TileBits};
use crate::solver::{Direction, Grid, Point};

pub fn select(solution: &Solution, mut is_counted: impl FnMut(Point, TileBits) -> bool) -> Grid<bool> {
    let tiles = solution.tiles();
    Grid::from_fn(tiles.size(), |point| is_counted(point, tiles[point]))
}

/// The tiles off the loop that a scan of each row, from the left, takes for inside.
pub fn scan_rows(solution: &Solution, toggles: impl Fn(Point, TileBits) -> bool) -> Grid<bool> {
    let mut inside = false;
    select(solution, |point, tile| {
        inside = (inside && point.x > 0) != toggles(point, tile);
        inside && !tile.is_on_loop()
    })
}

/// The tiles off the loop that a four-way fill reaches from `seeds`.
pub fn fill(solution: &Solution, seeds: impl Iterator<Item = Point>) -> Grid<bool> {
    let size = solution.size();
    let mut filled = Grid::filled(size, false);
    let mut front = std::collections::VecDeque::new();
    for seed in seeds {
        front.push_back(seed);
        while let Some(point) = front.pop_front() {
            if !filled[point] && !solution.tiles()[point].is_on_loop() {
                filled[point] = true;
                front.extend(Direction::ALL.into_iter().filter_map(|heading| size.neighbour(point, heading)));
            }
        }
    }
    filled
}
