//! A search that tests its record while a square's cells are still being added.
//!
//! It then takes a square's total for the most that its sum ever reaches: some whole rows, and the start
//! of the next. For each size and column, one pass down the grid bounds that from above, and only
//! the few squares that may beat the record are looked at.

use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch};

use super::question::{Guess, Question, Slip, Spot};
use super::search::LAST;
use crate::solver::power::SIDE;
use crate::solver::{Grid, Part, Point, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SumOrder {
    RowByRow,
    ColumnByColumn,
}

impl SumOrder {
    /// Sums by columns are sums by rows on the mirrored grid.
    fn turned(self, spot: Spot) -> Spot {
        if self == Self::RowByRow { spot } else { Slip::Swap.apply(spot) }
    }
}

/// The total that it gives `spot`, if nothing beats that.
pub fn winning_total(question: &Question, order: SumOrder, spot: Spot) -> Option<i32> {
    let is_on_grid = Guess::naming(spot, Part::Two).square(Part::Two).is_some();
    if !is_on_grid || !question.sizes(LAST).contains(&spot.size) {
        return None;
    }
    let power = question.power();
    let Spot { x, y, size } = order.turned(spot);
    let cells = (y..y + size).flat_map(|y| (x..x + size).map(move |x| order.turned(Spot { x, y, size: 1 })));
    let sums = cells.scan(0, |sum, cell| {
        *sum += power(cell.x as u32, cell.y as u32);
        Some(*sum)
    });
    let total = sums.max().filter(|&total| total >= question.best.total())?;
    let record = search(question, order, total, true);
    (record.total == total).then_some(total)
}

pub fn winner(question: &Question, order: SumOrder) -> Option<Spot> {
    Some(order.turned(*search(question, order, question.best.total(), false).spots.first()?))
}

/// The squares that reach at least `total`. It can stop at the first size that beats that.
fn search(question: &Question, order: SumOrder, total: i32, stops_if_beaten: bool) -> Record {
    // Along each row, the sum of the cells before each one.
    let mut before = Grid::filled(Size::new(SIDE + 1, SIDE), 0);
    let power = question.power();
    for y in 0..SIDE {
        let row = before.row_mut(y);
        for x in 0..SIDE {
            let cell = order.turned(Spot { x: x as i64 + 1, y: y as i64 + 1, size: 1 });
            row[x + 1] = row[x] + power(cell.x as u32, cell.y as u32);
        }
    }
    let mut record = Record { total, spots: Vec::new() };
    dispatch!(Level::new(), _simd => record.try_sizes(question.sizes(LAST), &before, stops_if_beaten));
    record
}

struct Record {
    total: i32,
    spots: Vec<Spot>,
}

impl Record {
    #[inline(always)]
    fn try_sizes(&mut self, sizes: RangeInclusive<i64>, before: &Grid<i32>, stops_if_beaten: bool) {
        let to_beat = self.total;
        // The most that the sum reaches within `size` cells from each one.
        let mut peaks = Grid::filled(Size::square(SIDE), i32::MIN);
        for size in 1..=*sizes.end() as usize {
            for y in 0..SIDE {
                let row = before.row(y);
                for ((peak, first), last) in peaks.row_mut(y).iter_mut().zip(row).zip(&row[size..]) {
                    *peak = (last - first).max(*peak);
                }
            }
            if sizes.contains(&(size as i64)) {
                self.try_size(size, before, &peaks);
            }
            if stops_if_beaten && self.total > to_beat {
                return;
            }
        }
    }

    #[inline(always)]
    fn try_size(&mut self, size: usize, before: &Grid<i32>, peaks: &Grid<i32>) {
        // By X: the most that any run of whole rows which ends above this one adds up to.
        let mut runs = vec![0; SIDE + 1 - size];
        for y in 0..SIDE {
            let bounds = || runs.iter().zip(peaks.row(y)).map(|(run, peak)| run + peak);
            if bounds().fold(i32::MIN, i32::max) >= self.total {
                for (x, bound) in bounds().enumerate() {
                    if bound >= self.total {
                        self.try_squares_over(Point::new(x, y), size, before, peaks);
                    }
                }
            }
            let row = before.row(y);
            // No square starts below the last place where it fits.
            let least = if y + size < SIDE { 0 } else { i32::MIN };
            for ((run, first), last) in runs.iter_mut().zip(row).zip(&row[size..]) {
                *run = (*run + last - first).max(least);
            }
        }
    }

    /// The squares whose row at `start` begins with that cell.
    fn try_squares_over(&mut self, start: Point, size: usize, before: &Grid<i32>, peaks: &Grid<i32>) {
        let mut total = peaks[start];
        for top in (start.row().saturating_sub(size)..=start.y).rev() {
            if top < start.y {
                total += before.row(top)[start.x + size] - before.row(top)[start.x];
            }
            if total >= self.total && top + size <= SIDE {
                if total > self.total {
                    self.spots.clear();
                }
                self.total = total;
                self.spots.push(Spot { x: start.column() as i64, y: top as i64 + 1, size: size as i64 });
            }
        }
    }
}
