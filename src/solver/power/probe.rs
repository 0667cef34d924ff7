//! Which squares one pass over a table looks at.

use super::SquareSize;

#[derive(Clone, Copy)]
pub struct Probe {
    pub size: SquareSize,
    pub rows: Rows,
}

/// Where the squares have their top.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rows {
    All,
    /// Rows are counted from 0. Only an even size is probed so.
    Even,
}

impl Probe {
    pub fn all(size: SquareSize) -> Self {
        Self { size, rows: Rows::All }
    }

    /// Steps of one side lead from these rows to all the others.
    #[inline(always)]
    pub fn first_rows(self) -> impl Iterator<Item = usize> {
        let step = match self.rows {
            Rows::All => 1,
            Rows::Even => 2,
        };
        (0..self.size.get().min(self.size.corners().height)).step_by(step)
    }
}
