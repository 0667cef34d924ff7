//! The grid of one serial, and the searches over it.

use std::fmt;

use fearless_simd::{Level, dispatch};

use super::bounds::Bounds;
use super::scan::{Probe, Rows, Scan};
use super::sieve::{self, Sieve};
use super::summed_area::{SummedArea, score_from_total, total_from_score};
use super::{Serial, Square, SquareSize};
use crate::solver::{Grid, Part};

/// The largest total among some squares, and every one of them that reaches it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    total: i32,
    /// Never empty.
    squares: Vec<Square>,
}

impl Best {
    /// The total power.
    pub fn total(&self) -> i32 {
        self.total
    }

    /// The square to submit: the first of [`Self::squares`].
    pub fn square(&self) -> Square {
        self.squares[0]
    }

    /// All squares that reach the total, by size, then Y, then X. More than one is a tie.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }
}

/// Both answers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answers {
    /// The best of the 3×3 squares.
    pub part1: Best,
    /// The best of all squares.
    pub part2: Best,
}

impl Answers {
    pub(crate) fn of(&self, part: Part) -> &Best {
        match part {
            Part::One => &self.part1,
            Part::Two => &self.part2,
        }
    }
}

/// The 300×300 cells of one serial, ready to total any square in constant time.
///
/// ```
/// use gridlens::solver::power::{PowerGrid, Serial, SquareSize};
///
/// let grid = PowerGrid::new(&Serial::from(42));
/// let best = grid.best(SquareSize::new(12)?);
/// assert_eq!(best.square().to_string(), "232,251,12");
/// assert_eq!(grid.total(best.square()), 119);
/// assert_eq!(grid.best_of_each_size()[11], best.square());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct PowerGrid {
    table: SummedArea,
    level: Level,
}

impl PowerGrid {
    /// Computes the grid of `serial`.
    pub fn new(serial: &Serial) -> Self {
        Self::with_level(Level::new(), serial)
    }

    /// The sum of the square's cells.
    pub fn total(&self, square: Square) -> i32 {
        total_from_score(self.table.score(square).into(), square.size)
    }

    /// The best squares of one size.
    pub fn best(&self, size: SquareSize) -> Best {
        self.best_among(&[self.scan(Probe::all(size))])
    }

    /// The first best square of each size from 1 to 300, in that order.
    pub fn best_of_each_size(&self) -> Vec<Square> {
        SquareSize::all().filter_map(|size| self.scan(Probe::all(size)).squares(&self.table).next()).collect()
    }

    /// Both answers. A size is skipped only where it provably cannot win or tie.
    pub fn answers(&self) -> Answers {
        let mut bounds = Bounds::new();
        let mut sieve = dispatch!(self.level, _simd => Sieve::new(&self.table));
        let mut scans = vec![self.scan(Probe::all(SquareSize::PART_ONE))];
        bounds.learn(Probe::all(SquareSize::PART_ONE), scans[0].total());
        while let Some(probe) = bounds.next_probe() {
            let (ceiling, scan) = self.contender(&mut sieve, probe, bounds.record());
            bounds.learn(probe, ceiling);
            scans.extend(scan.filter(|scan| scan.total() == bounds.record()));
        }
        Answers { part1: self.best_among(&scans[..1]), part2: self.best_among(&scans) }
    }

    pub(crate) fn with_level(level: Level, serial: &Serial) -> Self {
        Self { table: dispatch!(level, simd => SummedArea::new(simd, serial.class())), level }
    }

    pub(crate) fn best_total(&self, size: SquareSize) -> i32 {
        self.scan(Probe::all(size)).total()
    }

    /// The total of the square at each top-left cell.
    pub(crate) fn totals(&self, size: SquareSize) -> Grid<i32> {
        let mut totals = Vec::with_capacity(size.corners().area());
        for y in 0..size.corners().height {
            totals
                .extend(self.table.scores_in_row(y, size).map(|score| total_from_score(score.into(), size)));
        }
        Grid::from_cells(size.corners(), totals)
    }

    /// A total that none of the probed squares exceeds, and a scan of those that may reach `record`.
    /// Where the scan reaches it, the total is the scan's.
    fn contender(&self, sieve: &mut Sieve, probe: Probe, record: i32) -> (i32, Option<Scan>) {
        let size = probe.size;
        if size.get() > sieve::MAX_SIZE {
            let scan = self.scan(probe);
            return (scan.total(), (probe.rows == Rows::All).then_some(scan));
        }
        let estimate = dispatch!(self.level, simd => sieve.estimate(simd, probe));
        let needed = score_from_total(record, size);
        if estimate.ceiling() < needed || probe.rows == Rows::Even {
            return (total_from_score(estimate.ceiling(), size), None);
        }
        let rows =
            dispatch!(self.level, simd => estimate.rows_that_may_reach(simd, needed.max(estimate.floor())));
        let scan = dispatch!(self.level, simd => Scan::of_rows(simd, &self.table, size, &rows));
        (scan.total().max(record - 1), Some(scan))
    }

    fn scan(&self, probe: Probe) -> Scan {
        dispatch!(self.level, simd => Scan::new(simd, &self.table, probe))
    }

    fn best_among(&self, scans: &[Scan]) -> Best {
        let total = scans.iter().map(Scan::total).fold(i32::MIN, i32::max);
        let winners = scans.iter().filter(|scan| scan.total() == total);
        let mut squares: Vec<Square> = winners.flat_map(|scan| scan.squares(&self.table)).collect();
        squares.sort_by_key(|square| square.size);
        Best { total, squares }
    }
}

impl fmt::Debug for PowerGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PowerGrid").finish_non_exhaustive()
    }
}

/// The last size before the best total first drops, given the best total of each size.
pub fn last_size_before_dip(best_totals: &[i32]) -> SquareSize {
    SquareSize::clamped(1 + best_totals.windows(2).take_while(|pair| pair[1] >= pair[0]).count())
}
