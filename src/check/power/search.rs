//! A wrong program's search: which squares it tries, and what it takes their totals for.

use std::ops::RangeInclusive;

use super::guess::Spot;

/// The first and the last X or Y that are tried for a size.
pub type Corners = fn(i64) -> RangeInclusive<i64>;
/// The best total of a row of squares, given their Xs, their Y and their size.
type BestOfRow = dyn Fn(RangeInclusive<i64>, i64, i64) -> i32;

pub struct SquareSearch {
    sizes: RangeInclusive<i64>,
    corners: Corners,
    best_of_row: Box<BestOfRow>,
}

impl SquareSearch {
    pub fn new(
        sizes: RangeInclusive<i64>,
        corners: Corners,
        total: impl Fn(i64, i64, i64) -> i32 + 'static,
    ) -> Self {
        #[allow(clippy::range_plus_one, reason = "a loop over an inclusive range is not vectorised")]
        let best_of_row = move |xs: RangeInclusive<i64>, y, size| {
            (*xs.start()..xs.end() + 1).map(|x| total(x, y, size)).fold(i32::MIN, i32::max)
        };
        Self { sizes, corners, best_of_row: Box::new(best_of_row) }
    }

    /// Whether nothing that it tries beats `spot`. Most spots are beaten at once near `strong`.
    pub fn is_won_by(&self, spot: Spot, strong: Spot) -> bool {
        let corners = (self.corners)(spot.size);
        if !(self.sizes.contains(&spot.size) && corners.contains(&spot.x) && corners.contains(&spot.y)) {
            return false;
        }
        let bar = (self.best_of_row)(spot.x..=spot.x, spot.y, spot.size);
        let is_beaten = |(size, y)| {
            self.sizes.contains(&size)
                && (self.corners)(size).contains(&y)
                && (self.best_of_row)((self.corners)(size), y, size) > bar
        };
        let near_strong =
            (-1..=1).flat_map(|larger| (-1..=1).map(move |down| (strong.size + larger, strong.y + down)));
        let own_size = corners.map(|y| (spot.size, y));
        !near_strong.chain(own_size).chain(self.rows()).any(is_beaten)
    }

    /// The first of the best, by size, then Y, then X.
    pub fn winner(&self) -> Option<Spot> {
        let best = |&(size, y): &(i64, i64)| (self.best_of_row)((self.corners)(size), y, size);
        let (size, y) = self.rows().min_by_key(|row| std::cmp::Reverse(best(row)))?;
        let total = best(&(size, y));
        (self.corners)(size).find(|&x| (self.best_of_row)(x..=x, y, size) == total).map(|x| Spot {
            x,
            y,
            size,
        })
    }

    fn rows(&self) -> impl Iterator<Item = (i64, i64)> {
        self.sizes.clone().flat_map(|size| (self.corners)(size).map(move |y| (size, y)))
    }
}
