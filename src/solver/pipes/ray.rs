//! Why a tile is inside: what a ray from it to the left edge meets.
//!
//! The loop meets a row in stretches: a lone `|`, or two bends with any `-` between them. A
//! stretch that comes from one side of the row and leaves on the other (`|`, `L-7`, `F-J`) crosses
//! the ray. One that leaves on the side it came from (`L-J`, `F-7`) only touches it.

use super::{Solution, TileBits};
use crate::solver::{Direction, Point};

/// A stretch of the loop along the ray, between two columns counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    pub left: usize,
    pub right: usize,
    /// Which crossing this is, counted from the tile outward, or `None` for a touch.
    pub crossing: Option<usize>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Ray {
    pub origin: Point,
    /// From the tile outward.
    pub contacts: Vec<Contact>,
    pub crossings: usize,
}

impl Ray {
    /// `None` for a tile that is on the loop or off the map.
    pub fn cast(solution: &Solution, origin: Point) -> Option<Self> {
        solution.tiles().get(origin).filter(|tile| !tile.is_on_loop())?;
        let row = &solution.tiles().row(origin.y)[..origin.x];
        let mut ray = Self { origin, contacts: Vec::new(), crossings: 0 };
        let mut right = 0;
        for (x, tile) in row.iter().enumerate().rev().filter(|(_, tile)| tile.is_on_loop()) {
            if !tile.opens(Direction::East) {
                right = x;
            }
            if !tile.opens(Direction::West) {
                let crosses = count_crossings(&row[x..=right]) == 1;
                ray.crossings += usize::from(crosses);
                ray.contacts.push(Contact { left: x, right, crossing: crosses.then_some(ray.crossings) });
            }
        }
        Some(ray)
    }

    pub fn touches(&self) -> usize {
        self.contacts.len() - self.crossings
    }

    pub fn is_inside(&self) -> bool {
        self.crossings % 2 == 1
    }
}

fn count_crossings(stretch: &[TileBits]) -> usize {
    stretch.iter().filter(|tile| tile.opens(Direction::North)).count()
}
