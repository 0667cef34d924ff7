//! The best score of one size. Only each column's maximum is recorded, and positions are found
//! afterwards, in the few columns that hold the best.

use fearless_simd::{i16x32, prelude::*};

use super::summed_area::{LANES, ROW_LENGTH, SummedArea, total_from_score};
use super::{Square, SquareSize, columns};
use crate::solver::Point;

/// Vectors scanned side by side.
const BAND: usize = 3;

pub struct Scan {
    size: SquareSize,
    best_by_column: [i16; ROW_LENGTH],
    best: i16,
}

impl Scan {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, table: &SummedArea, size: SquareSize) -> Self {
        let corners = size.corners();
        let mut best_by_column = [i16::MIN; ROW_LENGTH];
        let end = corners.width.next_multiple_of(LANES);
        let banded = end - end % (BAND * LANES);
        for left in (0..banded).step_by(BAND * LANES) {
            columns::record::<S, i16x32<S>, BAND>(simd, &table.rows, size, left, &mut best_by_column);
        }
        for left in (banded..end).step_by(LANES) {
            columns::record::<S, i16x32<S>, 1>(simd, &table.rows, size, left, &mut best_by_column);
        }
        Self::of(size, &best_by_column)
    }

    /// Of those vectors of columns whose first column `is_wanted`.
    #[inline(always)]
    pub fn partly<S: Simd>(
        simd: S,
        table: &SummedArea,
        size: SquareSize,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Self {
        let mut best_by_column = [i16::MIN; ROW_LENGTH];
        for left in (0..size.corners().width).step_by(LANES) {
            if is_wanted(left) {
                columns::record::<S, i16x32<S>, 1>(simd, &table.rows, size, left, &mut best_by_column);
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
        let (mut y, mut next) = (0, 0);
        std::iter::from_fn(move || {
            while y < corners.height {
                while let Some(&x) = columns.get(next) {
                    next += 1;
                    let square = Square { corner: Point::new(x, y), size: self.size };
                    if table.score(square) == self.best {
                        return Some(square);
                    }
                }
                (y, next) = (y + 1, 0);
            }
            None
        })
    }
}
