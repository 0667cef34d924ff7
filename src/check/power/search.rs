//! A wrong program's search: the cells as it has them, which squares it tries, and what it takes their totals for.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::rc::Rc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16};

use super::question::Spot;
use crate::solver::power::{SIDE, Serial};

pub const LAST: i64 = SIDE as i64;
/// On the real cells, no larger square comes near winning, however the edges are mistaken.
pub const MAX_CONTENDING_SIZE: i64 = 48;
/// No serial's best square is larger.
pub const MAX_BEST_SIZE: i64 = 27;
/// On all 1000 grids, the searches that use this set their records at most 15 sizes apart.
const PATIENCE: usize = 16;
/// Cells run from 0 up to this.
const END: usize = SIDE + MAX_CONTENDING_SIZE as usize + 2;
/// This many neighbouring squares are totalled at once.
const BATCH: usize = 16;
/// A row of sums runs on far enough for a batch to be looked up from any X.
const STRIDE: usize = (END + BATCH).next_multiple_of(BATCH);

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
    pub fn new(cell: impl Fn(u32, u32) -> i32) -> Rc<Self> {
        let mut sums = Vec::with_capacity((END + 1) * STRIDE);
        let mut above = [0; STRIDE];
        sums.extend(above);
        dispatch!(Level::new(), _simd => for y in 0..END as u32 {
            // The cells are worked out apart from their sums, so that the compiler can vectorise that.
            let mut cells = [0; STRIDE - 1];
            for (power, x) in cells[..END].iter_mut().zip(0..) {
                *power = cell(x, y);
            }
            let mut row = 0;
            for (sum, power) in above[1..].iter_mut().zip(cells) {
                row += power;
                *sum += row;
            }
            sums.extend_from_slice(&above);
        });
        Rc::new(Self { rectangles: sums, diagonals: OnceCell::new() })
    }

    /// The entries of one row, from an X on.
    #[inline(always)]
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
            let (above, below) = sums[y * STRIDE..].split_at_mut(STRIDE);
            let [upper, lower] = [y, y + 1].map(|y| &self.rectangles[y * STRIDE..][..=END]);
            for x in 0..END {
                below[x + 1] = above[x] + lower[x + 1] - lower[x] - upper[x + 1] + upper[x];
            }
        }
        sums
    }
}

/// The number that a cell takes a digit of, which is right in its last four digits for any serial, and whole
/// for a real one. The thousands depend on more of the serial than the solver looks at.
pub fn product(serial: &Serial) -> impl Fn(u32, u32) -> u32 + Copy + use<> {
    let digits = serial.to_string();
    let serial: u32 = digits[digits.len().saturating_sub(6)..].parse().unwrap_or_default();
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
    /// No record comes after this many sizes without one.
    patience: usize,
}

impl SquareSearch {
    pub fn new(
        field: &Rc<PowerField>,
        sizes: RangeInclusive<i64>,
        corners: Corners,
        addends: impl Fn(i64) -> Vec<Addend>,
    ) -> Self {
        Self {
            field: Rc::clone(field),
            addends: sizes.clone().map(addends).collect(),
            sizes,
            corners,
            patience: PATIENCE,
        }
    }

    pub fn with_patience(self, patience: usize) -> Self {
        Self { patience, ..self }
    }

    /// The total that it gives `spot`, if nothing that it tries beats that. Most spots are beaten at once
    /// near `strong`.
    pub fn winning_total(&self, spot: Spot, strong: Spot) -> Option<i32> {
        let is_tried = |size, place| self.sizes.contains(&size) && (self.corners)(size).contains(&place);
        if !(is_tried(spot.size, spot.x) && is_tried(spot.size, spot.y)) {
            return None;
        }
        let total = self.total(spot);
        let near_strong =
            (-1..=1).flat_map(|larger| (-1..=1).map(move |down| (strong.size + larger, strong.y + down)));
        let near_strong = near_strong.filter(|&(size, y)| is_tried(size, y)).map(|(size, y)| (size, y..=y));
        let first_rows = near_strong.chain([(spot.size, (self.corners)(spot.size))]);
        let mut rows = first_rows.filter_map(|(size, ys)| self.best_row(size, ys)).chain(self.records());
        rows.all(|row| row.total <= total).then_some(total)
    }

    /// The best row of each size that beats all smaller sizes.
    fn records(&self) -> impl Iterator<Item = BestRow> {
        let mut record: Option<BestRow> = None;
        std::iter::from_fn(move || {
            let first = record.map_or(*self.sizes.start(), |record| record.size + 1);
            let sizes = (first..=*self.sizes.end()).take(self.patience);
            let mut rows = sizes.filter_map(|size| self.best_row(size, (self.corners)(size)));
            record = Some(rows.find(|row| record.is_none_or(|record| row.total > record.total))?);
            record
        })
    }

    /// The first of the best, by size, then Y, then X.
    pub fn winner(&self) -> Option<Spot> {
        let BestRow { size, y, .. } = self.records().last()?;
        let row = (self.corners)(size).map(|x| Spot { x, y, size });
        row.min_by_key(|&spot| Reverse(self.total(spot)))
    }

    fn best_row(&self, size: i64, ys: RangeInclusive<i64>) -> Option<BestRow> {
        let xs = (self.corners)(size);
        let count = usize::try_from(xs.end() + 1 - xs.start()).ok().filter(|&count| count > 0)?;
        let first = |y| Spot { x: *xs.start(), y, size };
        let addends = self.addends_of(size);
        let mut best: Option<BestRow> = None;
        dispatch!(Level::new(), simd => for y in ys {
            // A fixed number of addends keeps them all in registers.
            let total = if count < BATCH {
                xs.clone().map(|x| self.total(Spot { x, y, size })).fold(i32::MIN, i32::max)
            } else if let Ok(lookups) = addends.try_into() {
                self.best_of_row::<_, 4>(simd, lookups, first(y), count)
            } else {
                let with_diagonal = addends.try_into().expect("a total has four addends or six");
                self.best_of_row::<_, 6>(simd, with_diagonal, first(y), count)
            };
            if best.is_none_or(|best| total > best.total) {
                best = Some(BestRow { size, y, total });
            }
        });
        best
    }

    /// The best total among `count` squares, from `first` to the right. They fill at least one batch.
    #[inline(always)]
    fn best_of_row<S: Simd, const N: usize>(
        &self,
        simd: S,
        addends: [Addend; N],
        first: Spot,
        count: usize,
    ) -> i32 {
        let mut rows: [&[i32]; N] = [&[]; N];
        for (row, addend) in rows.iter_mut().zip(addends) {
            *row = self.field.row(addend.sum, first.x + addend.across, first.y + addend.down);
        }
        let mut best = i32x16::splat(simd, i32::MIN);
        for batch in 0..count.div_ceil(BATCH) {
            // The last batch overlaps the one before it.
            let start = (batch * BATCH).min(count - BATCH);
            let mut totals = i32x16::splat(simd, 0);
            for (row, addend) in rows.iter().zip(addends) {
                // Past the last cell, all entries of a row are equal.
                let entries = &row[start.min(row.len() - BATCH)..][..BATCH];
                totals += i32x16::from_slice(simd, entries) * addend.times;
            }
            best = best.max(totals);
        }
        best.as_slice().iter().copied().fold(i32::MIN, i32::max)
    }

    fn total(&self, spot: Spot) -> i32 {
        let entry =
            |addend: &Addend| self.field.row(addend.sum, spot.x + addend.across, spot.y + addend.down)[0];
        self.addends_of(spot.size).iter().map(|addend| addend.times * entry(addend)).sum()
    }

    #[inline(always)]
    fn addends_of(&self, size: i64) -> &[Addend] {
        &self.addends[(size - self.sizes.start()) as usize]
    }
}

/// The first row that holds the best total of a size.
#[derive(Clone, Copy)]
struct BestRow {
    size: i64,
    y: i64,
    total: i32,
}
