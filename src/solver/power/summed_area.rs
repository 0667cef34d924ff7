//! The kernel that builds a summed-area table in 16 bits.
//!
//! Entry (x, y) holds the sum of all cells above and to the left of it, so any square takes four
//! entries:
//!
//! ```text
//! a ───── b
//! │       │      sum = d - c - b + a
//! c ───── d
//! ```
//!
//! Entries wrap, which does no harm while the square's own sum fits 16 bits. Plain totals do not:
//! cells average -½, and large squares go down to -56,930. So the table sums `2·power + 1`, which
//! averages 0. A square of side k then has the *score* `2·total + k²`, which orders squares of one
//! size as their totals do. There are only 1000 grids, and a test shows that every score of every
//! one of them fits.
//!
//! No cell needs a multiplication: down a column, `(rack·Y + serial)·rack` grows by `rack²`, and
//! only its remainder modulo 1000 matters.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{i16x8, i16x16, u16x16};

use super::cells::rack;
use super::{SIDE, Square, SquareSize};

/// Entries that a reader may load at once.
pub const LANES: usize = 32;
/// Padded so that a load from the last entry stays within the row, and to an odd number of cache
/// lines so that a column spreads over the whole cache.
pub const ROW_LENGTH: usize = 32 * ((SIDE + LANES).div_ceil(32) | 1);
const STRIP: usize = 16;

#[derive(Clone)]
#[repr(align(32))]
pub struct TableRow(pub [i16; ROW_LENGTH]);

#[derive(Clone)]
pub struct SummedArea {
    pub rows: Vec<TableRow>,
}

impl SummedArea {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, serial_class: usize) -> Self {
        let mut strips: [Strip<S>; SIDE.div_ceil(STRIP)] =
            array::from_fn(|strip| Strip::new(simd, strip * STRIP, serial_class));
        let mut rows = vec![TableRow([0; ROW_LENGTH]); SIDE + 1];
        for TableRow(row) in &mut rows[1..] {
            let mut to_the_left = i16x16::splat(simd, 0);
            for (strip, entries) in strips.iter_mut().zip(row[1..].chunks_exact_mut(STRIP)) {
                let sums = running_sums(simd, strip.descend());
                (to_the_left + sums).store_slice(entries);
                to_the_left += sums[STRIP - 1];
            }
        }
        Self { rows }
    }

    /// The scores of the squares whose top is row `y`, from the left.
    #[inline(always)]
    pub fn scores_in_row(&self, y: usize, size: SquareSize) -> impl Iterator<Item = i16> {
        let across = |y: usize| {
            let row = &self.rows[y].0[..=SIDE];
            row[size.get()..].iter().zip(row).map(|(far, near)| far.wrapping_sub(*near))
        };
        across(y + size.get()).zip(across(y)).map(|(bottom, top)| bottom.wrapping_sub(top))
    }

    #[inline]
    pub fn score(&self, Square { corner, size }: Square) -> i16 {
        let across = |TableRow(row): &TableRow| row[corner.x + size.get()].wrapping_sub(row[corner.x]);
        across(&self.rows[corner.y + size.get()]).wrapping_sub(across(&self.rows[corner.y]))
    }
}

#[inline]
pub fn total_from_score(score: i32, size: SquareSize) -> i32 {
    (score - size.get().pow(2) as i32) >> 1
}

pub fn score_from_total(total: i32, size: SquareSize) -> i32 {
    total.saturating_mul(2).saturating_add(size.get().pow(2) as i32)
}

/// Neighbouring columns on their way down the grid, one in each lane.
struct Strip<S: Simd> {
    steps: u16x16<S>,
    remainders: u16x16<S>,
    column_sums: i16x16<S>,
}

impl<S: Simd> Strip<S> {
    #[inline(always)]
    fn new(simd: S, left: usize, serial_class: usize) -> Self {
        Self {
            steps: u16x16::from_fn(simd, |lane| (rack(left + lane).pow(2) % 1000) as u16),
            remainders: u16x16::from_fn(simd, |lane| (rack(left + lane) * serial_class % 1000) as u16),
            column_sums: i16x16::splat(simd, 0),
        }
    }

    /// Takes in the next row, and returns each column's sum so far.
    #[inline(always)]
    fn descend(&mut self) -> i16x16<S> {
        let grown = self.remainders + self.steps;
        self.remainders = grown.min(grown - 1000);
        // Below 1000, this is the same as dividing by 100.
        let hundreds: i16x16<S> = ((self.remainders * 41) >> 12).bitcast();
        self.column_sums += hundreds + hundreds - 9;
        self.column_sums
    }
}

/// Each lane's sum with all lanes before it. Lanes move cheaply within a half of eight.
#[inline(always)]
fn running_sums<S: Simd>(simd: S, mut lanes: i16x16<S>) -> i16x16<S> {
    let zero = i16x16::splat(simd, 0);
    lanes += zero.slide_within_blocks::<7>(lanes);
    lanes += zero.slide_within_blocks::<6>(lanes);
    lanes += zero.slide_within_blocks::<4>(lanes);
    lanes + i16x8::splat(simd, 0).combine(i16x8::splat(simd, lanes[7]))
}
