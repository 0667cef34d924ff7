//! A wrong program's search: which squares it tries, and what it takes their totals for.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::rc::Rc;

use fearless_simd::{Level, dispatch};

use super::field::{BATCH, PowerField, Sum};
use super::guess::Spot;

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
