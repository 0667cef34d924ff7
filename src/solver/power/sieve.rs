//! A summed-area table in 8 bits, which shows at a fraction of the cost where no best square can be.
//!
//! Each entry keeps bits 5 to 12 of the exact one. Each of a square's four entries then lacks less
//! than 32, so its rough score, times 32, is within 62 of the true one. That holds while scores stay
//! within ±4000, which a test shows for every grid up to [`MAX_SIZE`].
//!
//! Rows are taken in steps of the side, as in a [scan](super::scan). In 8 bits a whole row fits the
//! registers, so each cache line is fetched once.

use fearless_simd::i8x32;
use fearless_simd::prelude::*;

use super::SIDE;
use super::scan::Probe;
use super::summed_area::{SummedArea, TableRow};

pub const MAX_SIZE: usize = 84;
const SHIFT: u32 = 5;
const ERROR: i32 = 2 * ((1 << SHIFT) - 1);
const LANES: usize = 32;

#[derive(Clone)]
#[repr(align(64))]
struct RoughRow([i8; (SIDE + 1).next_multiple_of(64)]);

pub struct Sieve {
    rows: Vec<RoughRow>,
    /// For the latest size, by the squares' top row: the best rough score in each lane.
    best_by_row: Vec<[i8; LANES]>,
}

/// The rough scores of one size.
pub struct Estimate<'a> {
    best_by_row: &'a [[i8; LANES]],
    best: i8,
}

impl Sieve {
    #[inline(always)]
    pub fn new(table: &SummedArea) -> Self {
        let mut rows = vec![RoughRow([0; _]); table.rows.len()];
        for (RoughRow(rough), TableRow(exact)) in rows.iter_mut().zip(&table.rows) {
            for (rough, exact) in rough.iter_mut().zip(exact) {
                *rough = (exact >> SHIFT) as i8;
            }
        }
        Self { rows, best_by_row: vec![[0; LANES]; SIDE] }
    }

    /// The probe's size must be at most [`MAX_SIZE`].
    #[inline(always)]
    pub fn estimate<S: Simd>(&mut self, simd: S, probe: Probe) -> Estimate<'_> {
        let corners = probe.size.corners();
        let best = match corners.width.div_ceil(LANES) {
            10 => self.sweep::<S, 10>(simd, probe),
            9 => self.sweep::<S, 9>(simd, probe),
            8 => self.sweep::<S, 8>(simd, probe),
            _ => self.sweep::<S, 7>(simd, probe),
        };
        Estimate { best_by_row: &self.best_by_row[..corners.height], best }
    }

    /// Records each row of squares, which fills `N` vectors, and returns the best rough score.
    #[inline(always)]
    fn sweep<S: Simd, const N: usize>(&mut self, simd: S, probe: Probe) -> i8 {
        let side = probe.size.get();
        let least = i8x32::splat(simd, i8::MIN);
        let rows = &self.rows[..=SIDE];
        let best_by_row = &mut self.best_by_row[..SIDE];
        let mut best = least;
        for first in probe.first_rows() {
            let mut top: [_; N] = across(simd, &rows[first], side);
            let mut y = first;
            while let Some(row) = rows.get(y + side) {
                let bottom: [_; N] = across(simd, row, side);
                let mut best_in_row = least;
                for n in 0..N {
                    best_in_row = best_in_row.max(bottom[n] - top[n]);
                }
                best_in_row.store_slice(&mut best_by_row[y]);
                best = best.max(best_in_row);
                top = bottom;
                y += side;
            }
        }
        best.reduce_max()
    }
}

/// The differences of entries that are `side` apart. The last vector overlaps the one before it,
/// so that no lane is off the grid.
#[inline(always)]
fn across<S: Simd, const N: usize>(simd: S, RoughRow(row): &RoughRow, side: usize) -> [i8x32<S>; N] {
    let load = |x: usize| i8x32::from_slice(simd, &row[x..][..LANES]);
    let mut differences = [load(SIDE + 1 - LANES) - load(SIDE + 1 - LANES - side); N];
    for (n, difference) in differences[..N - 1].iter_mut().enumerate() {
        *difference = load(n * LANES + side) - load(n * LANES);
    }
    differences
}

impl Estimate<'_> {
    /// Some square has at least this score.
    pub fn floor(&self) -> i32 {
        (i32::from(self.best) << SHIFT) - ERROR
    }

    /// No square has more.
    pub fn ceiling(&self) -> i32 {
        (i32::from(self.best) << SHIFT) + ERROR
    }

    /// The top rows of all squares that reach `score`, among others.
    #[inline(always)]
    pub fn rows_that_may_reach<S: Simd>(&self, simd: S, score: i32) -> Vec<usize> {
        let too_low = ((score - ERROR - 1) >> SHIFT).clamp(i8::MIN.into(), i8::MAX.into()) as i8;
        let mut rows = Vec::with_capacity(self.best_by_row.len());
        for (y, best) in self.best_by_row.iter().enumerate() {
            if i8x32::from_slice(simd, best).simd_gt(too_low).any_true() {
                rows.push(y);
            }
        }
        rows
    }
}
