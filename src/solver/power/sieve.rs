//! A summed-area table in 8 bits, which shows at twice the speed where no best square can be.
//!
//! Each entry keeps bits 5 to 12 of the exact one. Each of a square's four entries then lacks less
//! than 32, so its rough score, times 32, is within 62 of the true one. That holds while scores stay
//! within ±4000, which a test shows for every grid up to [`LARGEST`].

use fearless_simd::{i8x32, prelude::*};

use super::SquareSize;
use super::columns;
use super::summed_area::{LANES, ROW_LENGTH, Row, SummedArea};

pub const LARGEST: usize = 84;
const SHIFT: u32 = 5;
const ERROR: i32 = 2 * ((1 << SHIFT) - 1);

pub struct Sieve(Vec<Row<i8>>);

/// The rough best score of each column, for one size.
pub struct Estimate {
    by_column: [i8; ROW_LENGTH],
    best: i8,
}

impl Sieve {
    #[inline(always)]
    pub fn new(table: &SummedArea) -> Self {
        let mut rows = vec![Row([0; ROW_LENGTH]); table.rows.len()];
        for (Row(rough), Row(exact)) in rows.iter_mut().zip(&table.rows) {
            for (rough, exact) in rough.iter_mut().zip(exact) {
                *rough = (exact >> SHIFT) as i8;
            }
        }
        Self(rows)
    }

    /// For a size of at most [`LARGEST`].
    #[inline(always)]
    pub fn estimate<S: Simd>(&self, simd: S, size: SquareSize) -> Estimate {
        let (mut by_column, width) = ([i8::MIN; ROW_LENGTH], size.corners().width);
        columns::record::<S, i8x32<S>, 5>(simd, &self.0, size, 0, &mut by_column);
        match width.div_ceil(LANES) - 5 {
            5 => columns::record::<S, i8x32<S>, 5>(simd, &self.0, size, 5 * LANES, &mut by_column),
            4 => columns::record::<S, i8x32<S>, 4>(simd, &self.0, size, 5 * LANES, &mut by_column),
            _ => columns::record::<S, i8x32<S>, 3>(simd, &self.0, size, 5 * LANES, &mut by_column),
        }
        by_column[width..].fill(i8::MIN);
        Estimate { best: greatest(&by_column), by_column }
    }
}

impl Estimate {
    /// Some square has at least this score.
    pub fn floor(&self) -> i32 {
        (i32::from(self.best) << SHIFT) - ERROR
    }

    /// No square has more.
    pub fn ceiling(&self) -> i32 {
        (i32::from(self.best) << SHIFT) + ERROR
    }

    /// Whether a square in the vector of columns from `left` may reach `score`.
    #[inline(always)]
    pub fn may_reach(&self, left: usize, score: i32) -> bool {
        (i32::from(greatest(&self.by_column[left..][..LANES])) << SHIFT) + ERROR >= score
    }
}

#[inline(always)]
fn greatest(scores: &[i8]) -> i8 {
    scores.iter().fold(i8::MIN, |best, &score| best.max(score))
}
