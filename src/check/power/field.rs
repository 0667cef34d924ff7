//! Cells as a wrong program has them, on a grid that reaches past every edge of the real one.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::solver::power::{SIDE, Serial};

pub const LAST: i64 = SIDE as i64;
/// On the real cells, no larger square comes near winning, however the edges are mistaken.
pub const LARGEST_CONTENDER: i64 = 48;
/// Cells run from 0 up to this.
const END: usize = SIDE + LARGEST_CONTENDER as usize + 2;
/// This many neighbouring squares are totalled at once.
pub const BATCH: usize = 32;
/// A row of sums runs on far enough for a batch to be looked up from any X.
const STRIDE: usize = END + BATCH;

/// What an entry of a field adds up. It ends just before the entry's X and Y.
#[derive(Clone, Copy)]
pub enum Sum {
    /// All cells above and to the left.
    Rectangle,
    /// The cells up and to the left, in a line.
    Diagonal,
}

pub struct PowerField {
    rectangles: Vec<i32>,
    diagonals: OnceCell<Vec<i32>>,
}

impl PowerField {
    pub fn new(cell: impl Fn(i64, i64) -> i32) -> Rc<Self> {
        let mut sums = vec![0; (END + 1) * STRIDE];
        for y in 0..END {
            let mut row = 0;
            for x in 0..STRIDE - 1 {
                row += if x < END { cell(x as i64, y as i64) } else { 0 };
                sums[(y + 1) * STRIDE + x + 1] = sums[y * STRIDE + x + 1] + row;
            }
        }
        Rc::new(Self { rectangles: sums, diagonals: OnceCell::new() })
    }

    pub fn cell(&self, x: i64, y: i64) -> i32 {
        let [upper, lower] = [y, y + 1].map(|y| self.row(Sum::Rectangle, x, y));
        lower[1] - lower[0] - upper[1] + upper[0]
    }

    /// The entries of one row, from an X on.
    pub fn row(&self, sum: Sum, x: i64, y: i64) -> &[i32] {
        let entries = match sum {
            Sum::Rectangle => &self.rectangles,
            Sum::Diagonal => self.diagonals.get_or_init(|| self.sum_diagonals()),
        };
        &entries[(y as usize).min(END) * STRIDE..][(x as usize).min(END)..STRIDE]
    }

    fn sum_diagonals(&self) -> Vec<i32> {
        let mut sums = vec![0; self.rectangles.len()];
        for y in 0..END {
            for x in 0..END {
                sums[(y + 1) * STRIDE + x + 1] = sums[y * STRIDE + x] + self.cell(x as i64, y as i64);
            }
        }
        sums
    }
}

/// The number that a cell takes a digit of. Digits above the hundreds depend on more of the serial
/// than the solver looks at.
pub fn product(serial: &Serial) -> impl Fn(i64, i64) -> i64 + Copy + use<> {
    let digits = serial.to_string();
    let serial: i64 = digits[digits.len().saturating_sub(9)..].parse().unwrap_or_default();
    move |x, y| ((x + 10) * y + serial) * (x + 10)
}
