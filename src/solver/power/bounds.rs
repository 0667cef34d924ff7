//! Which sizes cannot hold the best square, given the best totals of other sizes.
//!
//! Write `best(k)` for the best total of side k. Three facts bound it:
//!
//! 1. A square of side q·k is q² squares of side k, so `best(q·k) ≤ q²·best(k)`.
//! 2. For n ≥ m, a square of side n is one of side m and n² - m² more cells, each at most 4. So
//!    `best(n) ≤ best(m) + 4(n² - m²)`.
//! 3. For n ≤ m ≤ 300, a square of side n lies within one of side m, whose other m² - n² cells are
//!    each at least -5. So `best(n) ≤ best(m) + 5(m² - n²)`.
//!
//! So a scan of side k bounds its multiples by fact 1, and their neighbours by facts 2 and 3.
//! A size is ruled out only if a bound is strictly below the record, so ties survive.

use super::cells::{MAX_POWER, MIN_POWER};
use super::{SIDE, SquareSize};

/// The most common winner. A high record early on rules out the smallest sizes.
const LIKELY_WINNER: usize = 13;

/// Chooses the sizes to scan, until every size is either scanned or ruled out.
pub struct Bounds {
    /// By side: a total that no square exceeds, or `i32::MIN` once that side is scanned.
    ceilings: [i32; SIDE + 1],
    record: i32,
    /// How far the latest scan fell short of the record.
    shortfall: i32,
}

impl Bounds {
    pub fn new() -> Self {
        Self { ceilings: std::array::from_fn(|side| MAX_POWER * area(side)), record: i32::MIN, shortfall: 0 }
    }

    /// The best total so far.
    pub fn record(&self) -> i32 {
        self.record
    }

    /// Below the record, `best` may be too high.
    pub fn learn(&mut self, size: SquareSize, best: i32) {
        self.ceilings[size.get()] = i32::MIN;
        self.record = self.record.max(best);
        self.shortfall = self.record - best;
        for (times, multiple) in (size.get()..=SIDE).step_by(size.get()).enumerate() {
            self.spread(multiple, area(times + 1) * best);
        }
    }

    pub fn next_size(&self) -> Option<SquareSize> {
        let is_open = |side: &usize| self.ceilings[*side] >= self.record;
        let side = Some(LIKELY_WINNER).filter(is_open).or_else(|| {
            let first = (1..=SIDE).find(is_open)?;
            // Totals fall as sizes grow, so a size a little ahead will probably rule this one out
            // by fact 3. A wrong guess costs one more scan, never an answer.
            let reach = self.shortfall / (-MIN_POWER * (area(first + 1) - area(first)));
            (first..=SIDE.min(first + reach as usize)).rfind(is_open)
        })?;
        SquareSize::new(side).ok()
    }

    /// Applies facts 2 and 3 on both sides of a size, for as far as they rule anything out.
    fn spread(&mut self, from: usize, ceiling: i32) {
        let record = self.record;
        let mut lower = |side: usize, cell: i32| {
            let bound = ceiling + cell * (area(side) - area(from));
            self.ceilings[side] = self.ceilings[side].min(bound);
            bound < record
        };
        (from..=SIDE).all(|side| lower(side, MAX_POWER));
        (1..from).rev().all(|side| lower(side, MIN_POWER));
    }
}

fn area(side: usize) -> i32 {
    side.pow(2) as i32
}
