//! Which sizes cannot hold the best square, given the best totals of other sizes.
//!
//! Write `best(k)` for the best total of side k. Four facts bound it:
//!
//! 1. A square of side q·k is q² squares of side k, so `best(q·k) ≤ q²·best(k)`.
//! 2. For n ≥ m, a square of side n is one of side m and n² - m² more cells, each at most 4. So
//!    `best(n) ≤ best(m) + 4(n² - m²)`.
//! 3. For n ≤ m ≤ 300, a square of side n lies within one of side m, whose other m² - n² cells are
//!    each at least -5. So `best(n) ≤ best(m) + 5(m² - n²)`.
//! 4. For an even m, the squares in even rows are nearly enough. Facts 1 to 3 can always pick such
//!    squares, unless n = m and the row is odd. That square is one from the row above, less m cells
//!    and plus m others, so it has at most 9m more.
//!
//! So a scan of side k bounds its multiples by fact 1, and their neighbours by facts 2 and 3.
//! A size is ruled out only if a bound is strictly below the record, so ties survive.

use super::cells::{MAX_POWER, MIN_POWER};
use super::scan::{Probe, Rows};
use super::{SIDE, SquareSize};

/// The most common winner. A high record early on rules out the smallest sizes.
const LIKELY_WINNER: usize = 13;

/// Chooses what to probe, until every size is either scanned or ruled out.
pub struct Bounds {
    /// Each side has a total that no square exceeds, or `i32::MIN` once that side is scanned.
    ceilings: [i32; SIDE + 1],
    /// Whether each side's even rows have been probed.
    is_sampled: [bool; SIDE + 1],
    record: i32,
    /// How far the latest probe fell short of the record.
    shortfall: i32,
}

impl Bounds {
    pub fn new() -> Self {
        Self {
            ceilings: std::array::from_fn(|side| MAX_POWER * area(side)),
            is_sampled: [false; SIDE + 1],
            record: i32::MIN,
            shortfall: 0,
        }
    }

    /// The best total so far.
    pub fn record(&self) -> i32 {
        self.record
    }

    /// Takes in the best total of what was probed. Below the record, it may be too high.
    pub fn learn(&mut self, Probe { size, rows }: Probe, best: i32) {
        if rows == Rows::All {
            self.record = self.record.max(best);
        }
        self.shortfall = self.record - best;
        for (times, multiple) in (size.get()..=SIDE).step_by(size.get()).enumerate() {
            let ceiling = area(times + 1) * best;
            if ceiling < self.record.min(self.ceilings[multiple]) {
                self.spread(multiple, ceiling, rows);
            }
        }
        match rows {
            Rows::All => self.ceilings[size.get()] = i32::MIN,
            Rows::Even => self.is_sampled[size.get()] = true,
        }
    }

    pub fn next_probe(&self) -> Option<Probe> {
        let is_open = |side: &usize| self.ceilings[*side] >= self.record;
        let probe = |side, rows| Some(Probe { size: SquareSize::new(side).ok()?, rows });
        if is_open(&LIKELY_WINNER) {
            return probe(LIKELY_WINNER, Rows::All);
        }
        let first = (1..=SIDE).find(is_open)?;
        // Totals fall as sizes grow, so a size a little ahead will probably rule this one out
        // by fact 3. A wrong guess costs one more probe, never an answer.
        let reach = (self.shortfall + first as i32) / (-MIN_POWER * (area(first + 1) - area(first)));
        let farthest = SIDE.min(first + reach as usize);
        let even = farthest - farthest % 2;
        // What rules out a neighbour also covers the odd rows, by fact 4.
        if reach > 0 && !self.is_sampled[even] {
            return probe(even, Rows::Even);
        }
        probe((first..=farthest).rfind(is_open)?, Rows::All)
    }

    /// Applies facts 2 to 4 at a size and on both sides of it, for as far as they rule anything out.
    fn spread(&mut self, from: usize, ceiling: i32, rows: Rows) {
        let record = self.record;
        let mut lower = |side: usize, bound: i32| {
            self.ceilings[side] = self.ceilings[side].min(bound);
            bound < record
        };
        let odd_row_gain = if rows == Rows::Even { (MAX_POWER - MIN_POWER) * from as i32 } else { 0 };
        lower(from, ceiling + odd_row_gain);
        for side in from + 1..=SIDE {
            if !lower(side, ceiling + MAX_POWER * (area(side) - area(from))) {
                break;
            }
        }
        for side in (1..from).rev() {
            if !lower(side, ceiling + MIN_POWER * (area(side) - area(from))) {
                break;
            }
        }
    }
}

fn area(side: usize) -> i32 {
    side.pow(2) as i32
}
