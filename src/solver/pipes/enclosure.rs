//! Telling inside from outside: a kernel for the whole map, and a [`Ray`] that explains one tile.
//!
//! Run a line along the top edge of a row, from the left. It meets the loop exactly where a loop
//! tile opens north, and changes sides each time:
//!
//! ```text
//! tiles     . | . L - 7 . F - 7 . |  ...
//! crossing  0 1 0 1 0 0 0 0 0 0 0 1
//! inside    0 1 1 0 0 0 0 0 0 0 0 1
//! ```
//!
//! The loop is closed, so each row has an even number of crossings and ends outside. One running
//! parity therefore serves the whole map, with no regard for where rows end.
//!
//! 64 tiles are done at once. Their crossings become the bits of a word, and six shifts turn each
//! bit into the parity of all bits up to it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x64};

use super::{Solution, TileBits, Tiles};
use crate::solver::{Direction, Point};

const CROSSING: u8 = TileBits::ON_LOOP | Direction::North.bit();

/// Flags the tiles whose north-east corner is inside the marked loop, and counts those off it.
pub fn mark_inside(level: Level, tiles: &mut Tiles) -> usize {
    dispatch!(level, simd => mark_all(simd, bytemuck::cast_slice_mut(tiles.cells_mut())))
}

#[inline(always)]
fn mark_all<S: Simd>(simd: S, tiles: &mut [u8]) -> usize {
    let (blocks, rest) = tiles.as_chunks_mut();
    let mut last_block = [0; 64];
    last_block[..rest.len()].copy_from_slice(rest);

    let mut enclosed = 0;
    let mut starts_inside = false;
    for block in blocks.iter_mut().chain([&mut last_block]) {
        let tiles = u8x64::from_slice(simd, block);
        let on_loop = (tiles & TileBits::ON_LOOP).simd_eq(TileBits::ON_LOOP).to_bitmask();
        let crossings = (tiles & CROSSING).simd_eq(CROSSING).to_bitmask();
        let inside = running_parity(crossings) ^ u64::from(starts_inside).wrapping_neg();
        starts_inside = inside >> 63 == 1;
        enclosed += (inside & !on_loop).count_ones() as usize;
        mask8x64::from_bitmask(simd, inside).select(tiles | TileBits::INSIDE, tiles).store_slice(block);
    }
    rest.copy_from_slice(&last_block[..rest.len()]);
    enclosed
}

#[inline(always)]
fn running_parity(bits: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].into_iter().fold(bits, |parity, shift| parity ^ (parity << shift))
}

/// Why a tile is inside: where a ray from it to the left edge crosses the loop.
///
/// The ray runs a little above the middle of its row. There it never runs along a pipe, and it cuts just the
/// tiles of the loop that open north: `|`, `L` and `J`. The edge is outside, and each cut changes sides.
///
/// ```text
///   ←──1──2──3── tile       three cuts: inside
///      |  L--J
/// ```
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
