//! The kernel that marks the loop of a real-size map, at one load for every two steps.
//!
//! Give each tile the sum of the indices of the two tiles that it joins. A walker who knows where it
//! came from finds where it goes by one subtraction. The same holds for the two tiles that are two
//! steps away, and their sum follows from the first sums, a whole vector at a time:
//!
//! ```text
//! a ── b ── c ── d ── e      near(c) = b + d
//!                            far(c)  = a + e = near(b) + near(d) − 2c
//! ```
//!
//! The walk checks nothing, and marks every other tile. One pass then marks the tiles between, and
//! proves the result: if each of those is met at both its openings and nowhere else, the pipe from
//! `S` has no end.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x32, i16x16, u8x16, u8x32};

use super::start::{Farthest, Start};
use super::{TileBits, Tiles, follow};
use crate::solver::Direction::{self, East, North, South, West};

/// The sum of two indices has to fit 16 bits.
pub const MAX_AREA: usize = 1 << 15;
const LANES: usize = 32;
/// Written over a tile, which is faster than adding a flag to it.
const WALKED: u8 = u8::MAX;

/// Flags the loop through `start`, which has its shape already. `None` if there is none.
pub fn mark_loop(level: Level, tiles: &mut Tiles, start: Start) -> Option<Farthest> {
    let size = tiles.size();
    let origin = tiles.size().index_of(start.at);
    let [one, other] = start.exits.map(|exit| follow::steps(tiles, start.at, exit).nth(1));
    let ahead = [one?, other?].map(|step| size.index_of(step.at));

    // Ground above and below gives every tile four neighbours, and fills the last vector.
    let ground = vec![0; size.width];
    let cells = bytemuck::cast_slice_mut(tiles.cells_mut());
    let mut padded = [&ground[..], cells, &ground, &[0; LANES]].concat();
    let far = dispatch!(level, simd => far_sums(simd, &padded, size.width));
    let (strides, ends) = walk(&far[..size.area()], &mut padded[size.width..], origin, ahead)?;
    if !dispatch!(level, _simd => fill_in(&mut padded, size.width, cells)) {
        return None;
    }
    let [one, other] = ends.map(|index| size.point_at(index));
    if one == other {
        return Some(Farthest { at: one, distance: 2 * strides });
    }
    // Two steps apart, with the farthest tile between them.
    let between = tiles[one].tile().exits().find_map(|exit| {
        let mut steps = follow::steps(tiles, one, exit);
        let first = steps.next()?;
        let second = steps.next()?;
        (second.at == other).then_some(first)
    });
    Some(Farthest { at: between?.at, distance: 2 * strides + 1 })
}

/// The tiles one step in `direction` from each tile of the map, as far as the padding goes.
#[inline(always)]
fn shifted(padded: &[u8], width: usize, direction: Direction) -> &[u8] {
    &padded[[0, width + 1, 2 * width, width - 1][direction as usize]..][..padded.len() - 2 * width]
}

/// The sum of the steps out of a tile, each as `x + 16y`, so that four of them fit a byte.
fn near(tile: TileBits) -> i8 {
    let exits = Direction::ALL.into_iter().zip([-16, 1, 16, -1]);
    exits.filter_map(|(exit, step)| tile.opens(exit).then_some(step)).sum()
}

#[inline(always)]
fn far_sums<S: Simd>(simd: S, padded: &[u8], width: usize) -> Vec<u16> {
    let table = u8x16::from_fn(simd, |openings| near(TileBits(openings as u8)).cast_unsigned());
    let (near, nothing): (i8x32<S>, _) = (u8x32::block_splat(table).bitcast(), i8x32::splat(simd, 0));
    let tiles = padded[width..padded.len() - width].as_chunks::<LANES>().0;
    let vectors = |exit| &shifted(padded, width, exit).as_chunks::<LANES>().0[..tiles.len()];
    let neighbours = [vectors(North), vectors(East), vectors(South), vectors(West)];

    let mut far = vec![[[0; LANES / 2]; 2]; tiles.len()];
    let mut twice_index = i16x16::from_fn(simd, |lane| 2 * lane as i16);
    for vector in 0..tiles.len() {
        let own = u8x32::from_slice(simd, &tiles[vector]);
        let mut offsets = near.swizzle_dyn_within_blocks(own);
        offsets += offsets;
        for (exit, neighbours) in Direction::ALL.into_iter().zip(neighbours) {
            let onward = near.swizzle_dyn_within_blocks(u8x32::from_slice(simd, &neighbours[vector]));
            offsets += (own & exit.bit()).simd_eq(0).select(nothing, onward);
        }
        // From offsets to indices, which take twice the bits.
        let (low, high) = offsets.widen();
        for (offsets, far) in [low, high].into_iter().zip(&mut far[vector]) {
            let y = (offsets + 8) >> 4;
            (twice_index + offsets + y * (width as i16).wrapping_sub(16)).store_slice(far);
            twice_index += LANES as i16;
        }
    }
    bytemuck::cast_vec(far)
}

/// Returns the strides that each of two walkers took until they met or passed, and where they stopped.
#[inline(never)]
fn walk(
    far: &[u16],
    tiles: &mut [u8],
    origin: usize,
    [mut one, mut other]: [usize; 2],
) -> Option<(usize, [usize; 2])> {
    let tiles = &mut tiles[..far.len()];
    tiles[origin] = WALKED;
    let mut stride = |behind: usize, here: usize| {
        let sum = usize::from(*far.get(here)?);
        tiles[here] = WALKED;
        Some(sum.wrapping_sub(behind))
    };
    let mut one_behind = origin;
    let mut other_behind = origin;
    for strides in 1..far.len() {
        let next = [stride(one_behind, one)?, stride(other_behind, other)?];
        if one == other || next[0] == other {
            return Some((strides, [one, other]));
        }
        (one_behind, other_behind) = (one, other);
        [one, other] = next;
    }
    None
}

/// Flags each tile that the walk stepped on or over. Returns whether they close.
#[inline(always)]
fn fill_in(padded: &mut [u8], width: usize, tiles: &mut [u8]) -> bool {
    for (walked, &tile) in padded[width..].iter_mut().zip(&*tiles) {
        *walked = if *walked == WALKED { tile } else { 0 };
    }
    let own = &padded[width..][..tiles.len()];
    let beside = |side| &shifted(padded, width, side)[..own.len()];
    let [north, east, south, west] = [beside(North), beside(East), beside(South), beside(West)];
    let mut misses = 0;
    for (index, tile) in tiles.iter_mut().enumerate() {
        // Opposite openings are two bits apart.
        let met = (north[index] & South.bit() | east[index] & West.bit()) >> 2
            | (south[index] & North.bit() | west[index] & East.bit()) << 2;
        misses |= if met == 0 { 0 } else { met ^ *tile };
        *tile |= if met | own[index] == 0 { 0 } else { TileBits::ON_LOOP };
    }
    let any = |row: &[u8]| row.iter().fold(0, |openings, tile| openings | tile);
    let off_the_map =
        any(&own[..width]) & North.bit() | any(&own[own.len() - width..]) & South.bit() | own[0] & West.bit();
    misses | off_the_map == 0
}
