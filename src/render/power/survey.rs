//! The numbers behind a heatmap: those of a serial, and those of one size on its grid.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::Spread;
use crate::solver::power::lookups::Table;
use crate::solver::power::{Answers, Best, PowerGrid, SIDE, Serial, Square, SquareSize};
use crate::solver::{Grid, Point};
use crate::wording::signed;

/// One serial, solved. What not every picture needs is worked out when it is first asked for.
pub struct SolvedGrid {
    pub serial: Serial,
    pub grid: PowerGrid,
    pub answers: Answers,
    powers: OnceLock<Grid<i32>>,
    /// The best total of each size, from 1.
    best_totals: [OnceLock<i32>; SIDE],
    table: OnceLock<Arc<Table>>,
}

impl SolvedGrid {
    pub fn new(serial: Serial) -> Arc<Self> {
        let grid = PowerGrid::new(&serial);
        let answers = grid.answers();
        let best_totals = [const { OnceLock::new() }; SIDE];
        Arc::new(Self { serial, grid, answers, powers: OnceLock::new(), best_totals, table: OnceLock::new() })
    }

    pub fn powers(&self) -> &Grid<i32> {
        self.powers.get_or_init(|| self.grid.totals(SquareSize::CELL))
    }

    pub fn table(&self) -> &Arc<Table> {
        self.table.get_or_init(|| Arc::new(Table::new(self.powers())))
    }

    pub fn best_total(&self, size: SquareSize) -> i32 {
        *self.best_totals[size.get() - 1].get_or_init(|| self.grid.best_total(size))
    }
}

/// All squares of one size on one grid.
pub struct Survey {
    pub solved: Arc<SolvedGrid>,
    pub size: SquareSize,
    pub best: Arc<Best>,
    pub spread: Spread,
    /// The total of the square at each top-left cell.
    pub(super) totals: Grid<i32>,
}

impl Survey {
    pub fn new(solved: Arc<SolvedGrid>, size: SquareSize) -> Arc<Self> {
        let totals = solved.grid.totals(size);
        let best = Arc::new(solved.grid.best(size));
        Arc::new(Self { solved, size, best, spread: Spread::of(totals.cells()), totals })
    }

    pub fn serial(&self) -> &Serial {
        &self.solved.serial
    }

    /// The square of the middle row whose total is nearest to the median, and so is no answer.
    pub(super) fn ordinary_square(&self) -> Square {
        let corners = self.totals.size();
        let median = self.spread.median.round() as i32;
        let row = self.totals.row(corners.height / 2);
        let x = (0..corners.width).min_by_key(|&x| row[x].abs_diff(median)).unwrap_or(0);
        Square::nearest(Point::new(x, corners.height / 2), self.size)
    }
}

/// A square's total, as far as it may be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    Exactly(i32),
    AtLeast(i32),
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exactly(total) => f.write_str(&signed(total)),
            Self::AtLeast(total) => write!(f, "{}+", signed(total)),
        }
    }
}
