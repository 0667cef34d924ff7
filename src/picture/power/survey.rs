//! The numbers behind one heatmap.

use std::sync::Arc;

use super::ValueRange;
use crate::solver::Grid;
use crate::solver::power::{Best, PowerGrid, Serial, SquareSize};

/// What the colour of a cell stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shading {
    /// The total of the square whose top-left cell it is.
    #[default]
    SquareTotal,
    CellPower,
}

#[derive(Debug)]
pub struct Survey {
    pub serial: Serial,
    pub size: SquareSize,
    pub shading: Shading,
    pub best_of_size: Arc<Best>,
    pub range: ValueRange,
    pub(super) values: Grid<i32>,
}

impl Survey {
    pub fn new(grid: &PowerGrid, serial: Serial, size: SquareSize, shading: Shading) -> Self {
        let values = grid.totals(if shading == Shading::CellPower { SquareSize::CELL } else { size });
        let range = ValueRange::of(values.cells());
        Self { serial, size, shading, best_of_size: Arc::new(grid.best(size)), range, values }
    }

    pub(super) fn quantity(&self) -> String {
        match self.shading {
            Shading::SquareTotal => format!("{0}×{0} total", self.size),
            Shading::CellPower => "Cell power".to_owned(),
        }
    }
}
