//! Sets of tiles, from which the mistakes are built.

use crate::solver::Grid;
use crate::solver::pipes::pockets::select;
use crate::solver::pipes::{Solution, Tile};

pub fn count_of(selected: &Grid<bool>) -> usize {
    selected.cells().iter().filter(|&&is_selected| is_selected).count()
}

/// The tiles off the loop that are not among `reached`.
pub fn left_over(solution: &Solution, reached: &Grid<bool>) -> Grid<bool> {
    select(solution, |at, tile| !tile.is_on_loop() && !reached[at])
}

pub fn ground_among(solution: &Solution, tiles: &Grid<bool>) -> Grid<bool> {
    select(solution, |at, tile| tiles[at] && tile.tile() == Tile::Ground)
}
