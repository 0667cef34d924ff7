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
//! proves the result: if every marked opening meets another, the pipe from `S` has no end.

use fearless_simd::{Level, dispatch};

use super::start::{Farthest, Start};
use super::trail;
use super::{TileBits, Tiles};
use crate::solver::Direction::{self, East, North, South, West};

/// Indices have to fit 16 bits.
pub const MAX_AREA: usize = 1 << 16;

/// Flags the loop through `start`, which has its shape already. `None` if there is none.
pub fn mark_loop(level: Level, tiles: &mut Tiles, start: Start) -> Option<Farthest> {
    let (size, origin) = (tiles.size(), tiles.size().index_of(start.at) as u16);
    let [one, other] = start.exits.map(|exit| trail::follow(tiles, start.at, exit).nth(1));
    let ahead = [one?, other?].map(|step| size.index_of(step.at) as u16);

    // A row of ground above and below gives every tile four neighbours.
    let mut padded = vec![0; size.area() + 2 * size.width];
    padded[size.width..][..size.area()].copy_from_slice(bytemuck::cast_slice(tiles.cells()));
    let far = dispatch!(level, _simd => far_sums(&padded, size.width));
    let (strides, ends) = walk(&far, &mut padded[size.width..][..size.area()], origin, ahead)?;
    let is_closed =
        dispatch!(level, _simd => fill_in(&padded, size.width, bytemuck::cast_slice_mut(tiles.cells_mut())));
    if !is_closed {
        return None;
    }
    let [one, other] = ends.map(|index| size.point_at(index));
    if one == other {
        return Some(Farthest { at: one, distance: 2 * strides });
    }
    // Two steps apart, with the farthest tile between them.
    let between = tiles[one].tile().exits().find_map(|exit| {
        let mut steps = trail::follow(tiles, one, exit);
        steps.next().filter(|_| steps.next().is_some_and(|step| step.at == other))
    });
    Some(Farthest { at: between?.at, distance: 2 * strides + 1 })
}

/// A tile's value, and those of its neighbours.
struct Cross<T> {
    own: T,
    north: T,
    east: T,
    south: T,
    west: T,
}

#[inline(always)]
fn crosses<T: Copy>(padded: &[T], width: usize) -> impl Iterator<Item = Cross<T>> {
    let from = |start: usize| padded[start..].iter();
    let all = from(width).zip(from(0)).zip(from(width + 1)).zip(from(2 * width)).zip(from(width - 1));
    all.map(|((((&own, &north), &east), &south), &west)| Cross { own, north, east, south, west })
}

/// `value` if the tile opens that way, and else 0.
#[inline(always)]
fn toward(tile: u8, direction: Direction, value: i8) -> i8 {
    if tile & direction.bit() == 0 { 0 } else { value }
}

/// Sums are first taken from the tile itself, as `x + 16y`, so that they fit a byte.
#[inline(always)]
fn far_sums(padded: &[u8], width: usize) -> Vec<u16> {
    let mut near = vec![0; padded.len()];
    for (sum, &tile) in near.iter_mut().zip(padded) {
        *sum =
            toward(tile, East, 1) + toward(tile, South, 16) - toward(tile, West, 1) - toward(tile, North, 16);
    }
    let mut offsets = vec![0; padded.len() - 2 * width];
    for ((sum, &tile), near) in offsets.iter_mut().zip(&padded[width..]).zip(crosses(&near, width)) {
        *sum = 2 * near.own
            + toward(tile, North, near.north)
            + toward(tile, East, near.east)
            + toward(tile, South, near.south)
            + toward(tile, West, near.west);
    }
    let (mut far, mut twice_index) = (vec![0; offsets.len()], 0_i16);
    for (sum, &offset) in far.iter_mut().zip(&offsets) {
        let y = (i16::from(offset) + 8) >> 4;
        *sum = twice_index
            .wrapping_add(offset.into())
            .wrapping_add(y.wrapping_mul((width as i16).wrapping_sub(16))) as u16;
        twice_index = twice_index.wrapping_add(2);
    }
    far
}

/// Returns the strides that each of two walkers took until they met or passed, and where they stopped.
#[inline(never)]
fn walk(far: &[u16], tiles: &mut [u8], origin: u16, mut ahead: [u16; 2]) -> Option<(usize, [usize; 2])> {
    let (tiles, mut here) = (&mut tiles[..far.len()], [origin; 2]);
    let mut advance = |here: &mut [u16; 2], ahead: &[u16; 2]| {
        for walker in 0..2 {
            let next = usize::from(ahead[walker]);
            here[walker] = far.get(next)?.wrapping_sub(here[walker]);
            tiles[next] |= TileBits::ON_LOOP;
        }
        Some(ahead[0] == ahead[1] || here[0] == ahead[1])
    };
    // The two arrays take turns to be ahead, so that nothing has to be moved.
    for pair in 0..=far.len() / 8 {
        if advance(&mut here, &ahead)? {
            return Some((2 * pair + 1, ahead.map(usize::from)));
        }
        if advance(&mut ahead, &here)? {
            return Some((2 * pair + 2, here.map(usize::from)));
        }
    }
    None
}

/// Writes `walked` to `tiles`, with a flag on each tile that the walk stepped over. Returns
/// whether every flagged opening meets another.
#[inline(always)]
fn fill_in(walked: &[u8], width: usize, tiles: &mut [u8]) -> bool {
    for (tile, walked) in tiles.iter_mut().zip(crosses(walked, width)) {
        let is_met = carries(walked.north, South)
            | carries(walked.east, West)
            | carries(walked.south, North)
            | carries(walked.west, East);
        *tile = walked.own | (TileBits::ON_LOOP * u8::from(is_met));
    }
    let (ground, last_row) = (&walked[..width], &tiles[tiles.len() - width..]);
    let is_joined = meet(tiles, &tiles[1..], East) && meet(tiles, &tiles[width..], South);
    is_joined && meet(ground, tiles, South) && meet(last_row, ground, South) && !carries(tiles[0], West)
}

/// Whether each tile of `before` carries the loop `onward` exactly if its match in `after` carries it back.
#[inline(always)]
fn meet(before: &[u8], after: &[u8], onward: Direction) -> bool {
    let (back, mut misses) = (onward.opposite(), 0);
    for (&one, &other) in before.iter().zip(after) {
        misses |= u8::from(carries(one, onward) != carries(other, back));
    }
    misses == 0
}

#[inline(always)]
fn carries(tile: u8, direction: Direction) -> bool {
    !tile & (TileBits::ON_LOOP | direction.bit()) == 0
}
