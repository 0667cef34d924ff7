//! The numbers behind one heatmap.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::{Ranges, ValueRange};
use crate::solver::Grid;
use crate::solver::power::{Best, PowerGrid, Serial, Square, SquareSize};
use crate::wording::signed;

/// One in this many totals lies above the bulk. That is over a thousand squares at any size that can win.
const FEW: usize = 50;

/// What the colour of a cell stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shading {
    /// The total of the square whose top-left cell it is.
    #[default]
    SquareTotal,
    CellPower,
}

/// A square's total, as far as it may be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    Exactly(i32),
    AtLeast(i32),
}

impl Total {
    /// Anything from `ceiling` up is told as the same.
    pub fn under(ceiling: Option<i32>, total: i32) -> Self {
        ceiling.filter(|&ceiling| total >= ceiling).map_or(Self::Exactly(total), Self::AtLeast)
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exactly(total) => f.write_str(&signed(total)),
            Self::AtLeast(total) => write!(f, "{}+", signed(total)),
        }
    }
}

#[derive(Debug)]
pub struct Survey {
    pub serial: Serial,
    pub size: SquareSize,
    pub shading: Shading,
    pub best_of_size: Arc<Best>,
    pub range: ValueRange,
    pub(super) values: Grid<i32>,
    grid: Arc<PowerGrid>,
    ceiling: OnceLock<i32>,
}

impl Survey {
    pub fn new(grid: &Arc<PowerGrid>, serial: Serial, size: SquareSize, shading: Shading) -> Self {
        let values = grid.totals(if shading == Shading::CellPower { SquareSize::CELL } else { size });
        let (range, best_of_size) = (ValueRange::of(values.cells()), Arc::new(grid.best(size)));
        Self {
            serial,
            size,
            shading,
            best_of_size,
            range,
            values,
            grid: Arc::clone(grid),
            ceiling: OnceLock::new(),
        }
    }

    pub fn total(&self, square: Square) -> i32 {
        self.grid.total(square)
    }

    /// The total that only the best few squares of this size reach.
    pub fn ceiling(&self) -> i32 {
        *self.ceiling.get_or_init(|| {
            let mut totals = self.grid.totals(self.size).into_cells();
            let rank = totals.len() - 1 - totals.len() / FEW;
            *totals.select_nth_unstable(rank).1
        })
    }

    pub fn ranges(&self) -> Ranges {
        let high = if self.shading == Shading::SquareTotal { self.ceiling() } else { self.range.high };
        Ranges { whole: self.range, bulk: ValueRange { high, ..self.range } }
    }

    pub(super) fn quantity(&self) -> String {
        match self.shading {
            Shading::SquareTotal => format!("{0}×{0} total", self.size),
            Shading::CellPower => "Cell power".to_owned(),
        }
    }
}
