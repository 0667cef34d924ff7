//! Cells as a wrong program has them, on a grid that reaches past every edge of the real one.

use crate::solver::power::{SIDE, Serial};

pub const LAST: i64 = SIDE as i64;
/// On the real cells, no larger square comes near winning, however the edges are mistaken.
pub const LARGEST_CONTENDER: i64 = 48;
/// Cells run from 0 up to this.
const END: i64 = LAST + LARGEST_CONTENDER + 2;
const STRIDE: usize = END as usize + 1;

pub struct Field {
    /// The sum of all cells before each X and Y.
    sums: Vec<i32>,
    /// The sum of the diagonal that runs down and to the right, up to just before each X and Y.
    diagonals: Vec<i32>,
}

impl Field {
    pub fn new(cell: impl Fn(i64, i64) -> i32) -> Self {
        let (mut sums, mut diagonals) = (vec![0; STRIDE * STRIDE], vec![0; STRIDE * STRIDE]);
        for y in 0..END {
            let mut row = 0;
            for x in 0..END {
                let (value, after) = (cell(x, y), index(x + 1, y + 1));
                row += value;
                sums[after] = sums[after - STRIDE] + row;
                diagonals[after] = diagonals[index(x, y)] + value;
            }
        }
        Self { sums, diagonals }
    }

    /// Of the part of the square that lies on the field.
    #[inline]
    pub fn total(&self, x: i64, y: i64, size: i64) -> i32 {
        let before = |x, y| self.sums[index(x, y)];
        before(x + size, y + size) - before(x, y + size) - before(x + size, y) + before(x, y)
    }

    #[inline]
    pub fn diagonal(&self, x: i64, y: i64, length: i64) -> i32 {
        self.diagonals[index(x + length, y + length)] - self.diagonals[index(x, y)]
    }
}

#[inline]
fn index(x: i64, y: i64) -> usize {
    y.clamp(0, END) as usize * STRIDE + x.clamp(0, END) as usize
}

/// The number that a cell takes a digit of. Digits above the hundreds depend on more of the serial
/// than the solver looks at.
pub fn product(serial: &Serial) -> impl Fn(i64, i64) -> i64 + Copy + use<> {
    let digits = serial.to_string();
    let serial: i64 = digits[digits.len().saturating_sub(9)..].parse().unwrap_or_default();
    move |x, y| ((x + 10) * y + serial) * (x + 10)
}
