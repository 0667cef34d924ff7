//! A square's total from four entries of a summed-area table, and the additions that this saves.
//!
//! An entry is the sum of the rectangle from the grid's top left to its cell:
//!
//! ```text
//! ┌─────┬───┐
//! │    A│  B│     square = D − B − C + A
//! ├─────┼───┤
//! │    C│  D│
//! └─────┴───┘
//! ```

use crate::solver::power::{PowerGrid, SIDE, Square, SquareSize};
use crate::solver::{Point, Size};

/// Both to fill in an entry from its cell and three neighbours, and to total a square from four.
const ADDITIONS_PER_LOOKUP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lookup {
    pub name: char,
    /// 1 or −1.
    pub sign: i32,
    /// The rectangle. At the grid's edge it may have no cells.
    pub reach: Size,
}

/// In the order in which they are taken.
pub fn lookups(square: Square) -> [Lookup; 4] {
    let (Point { x, y }, side) = (square.corner(), square.size().get());
    [('D', 1, side, side), ('B', -1, side, 0), ('C', -1, 0, side), ('A', 1, 0, 0)]
        .map(|(name, sign, across, down)| Lookup { name, sign, reach: Size::new(x + across, y + down) })
}

/// The table's entry for each of the [`lookups`].
pub fn entries(grid: &PowerGrid, square: Square) -> [i32; 4] {
    let cells = grid.totals(SquareSize::CELL);
    lookups(square)
        .map(|Lookup { reach, .. }| (0..reach.height).flat_map(|y| &cells.row(y)[..reach.width]).sum())
}

/// Additions and subtractions, by each method.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub plain: usize,
    pub with_table: usize,
}

impl Effort {
    /// Once the table is there.
    pub fn of_square(size: SquareSize) -> Self {
        Self { plain: size.get().pow(2) - 1, with_table: ADDITIONS_PER_LOOKUP }
    }

    /// For every square of these sizes, and for filling in the table.
    pub fn of_search(sizes: impl IntoIterator<Item = SquareSize>) -> Self {
        let table = Self { plain: 0, with_table: ADDITIONS_PER_LOOKUP * SIDE * SIDE };
        sizes.into_iter().fold(table, |sum, size| {
            let (each, squares) = (Self::of_square(size), size.corners().area());
            Self {
                plain: sum.plain.saturating_add(squares * each.plain),
                with_table: sum.with_table + squares * each.with_table,
            }
        })
    }
}
