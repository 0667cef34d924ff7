//! A search that tests its record while a square's cells are still being added.
//!
//! It then takes a square's total for the most that its sum ever reaches: some whole rows, and the start
//! of the next. For each size and column, one pass down the grid bounds that from above, and only
//! the few squares that may beat the record are looked at.

use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch};

use super::question::{Guess, Question, Slip, Spot, Submission};
use super::search::LAST;
use crate::solver::power::SIDE;
use crate::solver::{Grid, Point, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SumOrder {
    RowByRow,
    ColumnByColumn,
}

pub fn search(question: &Question, order: SumOrder) -> Submission {
    let turned = |spot| if order == SumOrder::RowByRow { spot } else { Slip::Swap.apply(spot) };
    // Along each row, the sum of the cells before each one.
    let mut before = Grid::filled(Size::new(SIDE + 1, SIDE), 0);
    for cell in Size::square(SIDE).points() {
        let Spot { x, y, .. } = turned(Spot { x: cell.column() as i64, y: cell.row() as i64, size: 1 });
        before[Point::new(cell.x + 1, cell.y)] = before[cell] + question.cut_off.cell(x, y);
    }
    let mut record = Record { total: question.best.total(), spots: Vec::new() };
    dispatch!(Level::new(), _simd => record.try_sizes(question.sizes(LAST), &before));
    let guesses = record.spots.into_iter().map(|spot| Guess::naming(turned(spot), question.part));
    Submission::Listed { guesses: guesses.collect(), total: record.total }
}

struct Record {
    total: i32,
    spots: Vec<Spot>,
}

impl Record {
    #[inline(always)]
    fn try_sizes(&mut self, sizes: RangeInclusive<i64>, before: &Grid<i32>) {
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
