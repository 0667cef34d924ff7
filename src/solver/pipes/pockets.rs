//! Pockets: tiles that look enclosed and are outside.
//!
//! A fill that goes from tile to tile is stopped by two pipes that only touch, and the outside is not. So the
//! pockets are the outside tiles that such a fill, started at the border, never reaches.
//!
//! ```text
//! | F - - 7 |
//! | | o o | |      Each o is a pocket. Its way out
//! | L 7 F J |      runs down between the 7 and the F.
//! L - J L - J
//! ```

use std::collections::VecDeque;

use super::{Class, Solution, TileBits};
use crate::solver::{Grid, Point, Size};

/// The tiles that look enclosed and are outside: the outside reaches them only by squeezing between pipes.
pub fn pockets(solution: &Solution) -> Grid<bool> {
    let reached = fill(solution, Reach::FourWays, border(solution.size()));
    select(solution, |at, tile| tile.class() == Class::Outside && !reached[at])
}

pub fn select(solution: &Solution, mut is_counted: impl FnMut(Point, TileBits) -> bool) -> Grid<bool> {
    let tiles = solution.tiles();
    Grid::from_fn(tiles.size(), |point| is_counted(point, tiles[point]))
}

/// The steps by which a fill spreads.
#[derive(Clone, Copy)]
pub enum Reach {
    FourWays,
    EightWays,
}

/// The tiles off the loop that a fill reaches from `seeds`.
pub fn fill(solution: &Solution, reach: Reach, seeds: impl Iterator<Item = Point>) -> Grid<bool> {
    let steps: &[(isize, isize)] = match reach {
        Reach::FourWays => &[(0, -1), (1, 0), (0, 1), (-1, 0)],
        Reach::EightWays => &[(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)],
    };
    let mut filled = Grid::filled(solution.size(), false);
    let mut front = VecDeque::new();
    let mut enter = |tile: Point, front: &mut VecDeque<Point>| {
        if solution.tiles().get(tile).is_some_and(|tile| !tile.is_on_loop()) && !filled[tile] {
            filled[tile] = true;
            front.push_back(tile);
        }
    };
    for seed in seeds {
        enter(seed, &mut front);
        while let Some(tile) = front.pop_front() {
            for &(dx, dy) in steps {
                enter(Point::new(tile.x.wrapping_add_signed(dx), tile.y.wrapping_add_signed(dy)), &mut front);
            }
        }
    }
    filled
}

pub fn border(size: Size) -> impl Iterator<Item = Point> {
    size.points().filter(move |&tile| size.is_on_border(tile))
}
