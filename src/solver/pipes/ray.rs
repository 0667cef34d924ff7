//! Why a tile is inside: where a ray from it to the left edge crosses the loop.
//!
//! The ray runs a little above the middle of its row. There it never runs along a pipe, and it cuts just the
//! tiles of the loop that open north: `|`, `L` and `J`. The edge is outside, and each cut changes sides.
//!
//! ```text
//!   ←──1──2──3── tile       three cuts: inside
//!      |  L--J
//! ```

use super::Solution;
use crate::solver::{Direction, Point};

#[derive(Debug, PartialEq, Eq)]
pub struct Ray {
    pub origin: Point,
    /// The columns of the tiles that it cuts, from its origin outward.
    pub crossings: Vec<usize>,
}

impl Ray {
    /// `None` for a tile that is on the loop or off the map.
    pub fn cast(solution: &Solution, origin: Point) -> Option<Self> {
        if solution.tiles().get(origin)?.is_on_loop() {
            return None;
        }
        let row = solution.tiles().row(origin.y);
        let crossings = (0..origin.x).rev().filter(|&x| row[x].carries_loop(Direction::North)).collect();
        Some(Self { origin, crossings })
    }

    /// The tile of a crossing, by its place from 0.
    pub fn crossing(&self, index: usize) -> Option<Point> {
        Some(Point::new(*self.crossings.get(index)?, self.origin.y))
    }

    pub fn is_inside(&self) -> bool {
        self.crossings.len() % 2 == 1
    }
}
