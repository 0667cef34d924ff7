//! The kernel that finds the best score of one size.
//!
//! Let `across(y)` be the difference of two table entries of row y that are k columns apart. A
//! square of side k scores `across(y + k) - across(y)`. Going down the rows in steps of k, each
//! square's bottom edge is the next one's top edge, so a square costs two loads, not four.
//!
//! Each lane of a vector keeps to one column. Only each column's maximum is recorded, and positions
//! are found afterwards, in the few columns that hold the best.

use fearless_simd::i16x32;
use fearless_simd::prelude::*;

use super::summed_area::{LANES, ROW_LENGTH, SummedArea, TableRow, total_from_score};
use super::{Square, SquareSize};
use crate::solver::Point;

#[derive(Clone, Copy)]
pub struct Probe {
    pub size: SquareSize,
    pub rows: Rows,
}

/// Where the squares have their top.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rows {
    All,
    /// Rows are counted from 0. Only an even size is probed so.
    Even,
}

impl Probe {
    pub fn all(size: SquareSize) -> Self {
        Self { size, rows: Rows::All }
    }

    /// Steps of one side lead from these rows to all the others.
    #[inline(always)]
    pub fn first_rows(self) -> impl Iterator<Item = usize> {
        let step = match self.rows {
            Rows::All => 1,
            Rows::Even => 2,
        };
        (0..self.size.get().min(self.size.corners().height)).step_by(step)
    }
}

/// Vectors side by side waste less of each cache line, until the registers run out.
const BAND: usize = 3;

pub struct Scan {
    size: SquareSize,
    best_by_column: [i16; ROW_LENGTH],
    best: i16,
}

impl Scan {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, table: &SummedArea, probe: Probe) -> Self {
        let mut best_by_column = [i16::MIN; ROW_LENGTH];
        let end = probe.size.corners().width.next_multiple_of(LANES);
        let banded = end - end % (BAND * LANES);
        for left in (0..banded).step_by(BAND * LANES) {
            record::<S, BAND>(simd, &table.rows, probe, left, &mut best_by_column);
        }
        for left in (banded..end).step_by(LANES) {
            record::<S, 1>(simd, &table.rows, probe, left, &mut best_by_column);
        }
        Self::of(probe.size, &best_by_column)
    }

    /// A scan of the squares whose top is one of `rows`.
    #[inline(always)]
    pub fn of_rows<S: Simd>(simd: S, table: &SummedArea, size: SquareSize, rows: &[usize]) -> Self {
        let mut best_by_column = [i16::MIN; ROW_LENGTH];
        let side = size.get();
        let end = size.corners().width.next_multiple_of(LANES);
        for &y in rows {
            let (above, below) = (&table.rows[y], &table.rows[y + side]);
            for (left, best) in (0..).step_by(LANES).zip(best_by_column[..end].chunks_exact_mut(LANES)) {
                let ([top], [bottom]) = (across(simd, above, left, side), across(simd, below, left, side));
                (bottom - top).max(i16x32::from_slice(simd, best)).store_slice(best);
            }
        }
        Self::of(size, &best_by_column)
    }

    #[inline(always)]
    fn of(size: SquareSize, &best_by_column: &[i16; ROW_LENGTH]) -> Self {
        let best =
            best_by_column[..size.corners().width].iter().fold(i16::MIN, |best, &score| best.max(score));
        Self { size, best_by_column, best }
    }

    pub fn total(&self) -> i32 {
        total_from_score(self.best.into(), self.size)
    }

    /// The squares that reach the best total, in reading order.
    pub fn squares(&self, table: &SummedArea) -> impl Iterator<Item = Square> {
        let corners = self.size.corners();
        let columns: Vec<usize> =
            (0..corners.width).filter(|&x| self.best_by_column[x] == self.best).collect();
        let mut y = 0;
        let mut next = 0;
        std::iter::from_fn(move || {
            while y < corners.height {
                while let Some(&x) = columns.get(next) {
                    next += 1;
                    let square = Square { corner: Point::new(x, y), size: self.size };
                    if table.score(square) == self.best {
                        return Some(square);
                    }
                }
                y += 1;
                next = 0;
            }
            None
        })
    }
}

/// Records the best score in each of the `N` vectors of columns from `left`.
#[inline(always)]
fn record<S: Simd, const N: usize>(
    simd: S,
    rows: &[TableRow],
    probe: Probe,
    left: usize,
    best_by_column: &mut [i16],
) {
    let side = probe.size.get();
    let mut best = [i16x32::splat(simd, i16::MIN); N];
    for first in probe.first_rows() {
        let mut top: [_; N] = across(simd, &rows[first], left, side);
        let mut y = first + side;
        while let Some(row) = rows.get(y) {
            let bottom: [_; N] = across(simd, row, left, side);
            for n in 0..N {
                best[n] = best[n].max(bottom[n] - top[n]);
            }
            top = bottom;
            y += side;
        }
    }
    for (best, columns) in best.iter().zip(best_by_column[left..].chunks_exact_mut(LANES)) {
        best.store_slice(columns);
    }
}

#[inline(always)]
fn across<S: Simd, const N: usize>(
    simd: S,
    TableRow(row): &TableRow,
    left: usize,
    side: usize,
) -> [i16x32<S>; N] {
    let (near, far) = (&row[left..][..N * LANES], &row[left + side..][..N * LANES]);
    let mut differences = [i16x32::splat(simd, 0); N];
    for (n, difference) in differences.iter_mut().enumerate() {
        *difference = i16x32::from_slice(simd, &far[n * LANES..][..LANES])
            - i16x32::from_slice(simd, &near[n * LANES..][..LANES]);
    }
    differences
}
