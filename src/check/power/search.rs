//! A wrong program's search: the cells as it has them, which squares it tries, and what it takes their totals for.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::rc::Rc;

use fearless_simd::{Level, dispatch};

use super::question::Spot;
use crate::solver::power::{SIDE, Serial};

pub const LAST: i64 = SIDE as i64;
/// On the real cells, no larger square comes near winning, however the edges are mistaken.
pub const LARGEST_CONTENDER: i64 = 48;
/// No serial's best square is larger.
pub const LARGEST_BEST: i64 = 27;
/// Cells run from 0 up to this.
const END: usize = SIDE + LARGEST_CONTENDER as usize + 2;
/// This many neighbouring squares are totalled at once.
const BATCH: usize = 32;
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

/// Cells on a grid that reaches past every edge of the real one.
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

/// The first and the last X or Y that are tried for a size.
pub type Corners = fn(i64) -> RangeInclusive<i64>;

/// An entry of a field that goes into a square's total, by its place from the square's top-left cell.
#[derive(Clone, Copy)]
pub struct Addend {
    pub sum: Sum,
    /// 1, −1, or 0 for one that is left out.
    pub times: i32,
    pub across: i64,
    pub down: i64,
}

impl Addend {
    /// The four that give a square's true total: bottom right, top right, bottom left and top left.
    pub fn of_square(size: i64) -> Vec<Self> {
        let corners = [(1, size, size), (-1, size, 0), (-1, 0, size), (1, 0, 0)];
        corners.map(|(times, across, down)| Self { sum: Sum::Rectangle, times, across, down }).into()
    }
}

pub struct SquareSearch {
    field: Rc<PowerField>,
    sizes: RangeInclusive<i64>,
    corners: Corners,
    /// The addends of each size, from the first.
    addends: Vec<Vec<Addend>>,
}

impl SquareSearch {
    pub fn new(
        field: &Rc<PowerField>,
        sizes: RangeInclusive<i64>,
        corners: Corners,
        addends: impl Fn(i64) -> Vec<Addend>,
    ) -> Self {
        Self { field: Rc::clone(field), addends: sizes.clone().map(addends).collect(), sizes, corners }
    }

    /// The total that it gives `spot`, if nothing that it tries beats that. Most spots are beaten at once
    /// near `strong`.
    pub fn winning_total(&self, spot: Spot, strong: Spot) -> Option<i32> {
        let is_tried = |size, place| self.sizes.contains(&size) && (self.corners)(size).contains(&place);
        if !(is_tried(spot.size, spot.x) && is_tried(spot.size, spot.y)) {
            return None;
        }
        let corners = (self.corners)(spot.size);
        let total = self.total(spot);
        let near_strong =
            (-1..=1).flat_map(|larger| (-1..=1).map(move |down| (strong.size + larger, strong.y + down)));
        let mut rows = near_strong.chain(corners.map(|y| (spot.size, y))).chain(self.rows());
        let is_beaten = rows.any(|(size, y)| is_tried(size, y) && self.best_of_row(size, y) > total);
        (!is_beaten).then_some(total)
    }

    /// The first of the best, by size, then Y, then X.
    pub fn winner(&self) -> Option<Spot> {
        let (size, y) = self.rows().min_by_key(|&(size, y)| Reverse(self.best_of_row(size, y)))?;
        let row = (self.corners)(size).map(|x| Spot { x, y, size });
        row.min_by_key(|&spot| Reverse(self.total(spot)))
    }

    /// Each size with each of its Ys.
    fn rows(&self) -> impl Iterator<Item = (i64, i64)> {
        self.sizes.clone().flat_map(|size| (self.corners)(size).map(move |y| (size, y)))
    }

    fn best_of_row(&self, size: i64, y: i64) -> i32 {
        dispatch!(Level::new(), _simd => {
            let xs = (self.corners)(size);
            let mut best = [i32::MIN; BATCH];
            for x in xs.clone().step_by(BATCH) {
                let totals = self.totals(Spot { x, y, size });
                // The last batch runs past the end of the row.
                let last = (xs.end() - x) as i32;
                for place in 0..BATCH {
                    let total = if place as i32 <= last { totals[place] } else { i32::MIN };
                    best[place] = best[place].max(total);
                }
            }
            best.into_iter().fold(i32::MIN, i32::max)
        })
    }

    fn total(&self, spot: Spot) -> i32 {
        self.totals(spot)[0]
    }

    /// The totals of `first` and the squares to its right. A fixed length lets the compiler vectorise this.
    #[inline(always)]
    fn totals(&self, first: Spot) -> [i32; BATCH] {
        let mut totals = [0; BATCH];
        for addend in &self.addends[(first.size - self.sizes.start()) as usize] {
            let entries = self.field.row(addend.sum, first.x + addend.across, first.y + addend.down);
            for (total, entry) in totals.iter_mut().zip(&entries[..BATCH]) {
                *total += addend.times * entry;
            }
        }
        totals
    }
}
