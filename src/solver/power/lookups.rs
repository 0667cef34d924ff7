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

use super::{SIDE, Square, SquareSize};
use crate::solver::{Grid, Point, Size};

/// Both to fill in an entry from its cell and three neighbours, and to total a square from four.
const ADDITIONS_PER_LOOKUP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lookup {
    pub name: &'static str,
    /// 1 or −1.
    pub sign: i32,
    /// The rectangle. At the grid's edge it may have no cells.
    pub reach: Size,
}

/// A square's four lookups, in the order in which they are taken.
pub fn lookups(square: Square) -> [Lookup; 4] {
    let Point { x, y } = square.corner();
    let side = square.size().get();
    [("D", 1, side, side), ("B", -1, side, 0), ("C", -1, 0, side), ("A", 1, 0, 0)]
        .map(|(name, sign, across, down)| Lookup { name, sign, reach: Size::new(x + across, y + down) })
}

/// The entries that give a cell's own, together with its power.
pub fn neighbours(cell: Point) -> [Lookup; 3] {
    [("left", 1, 0, 1), ("above", 1, 1, 0), ("corner", -1, 0, 0)].map(|(name, sign, across, down)| Lookup {
        name,
        sign,
        reach: Size::new(cell.x + across, cell.y + down),
    })
}

/// The table as it is taught, with a row and a column of zeros. The solver keeps its own in 16 bits.
pub struct Table(Grid<i32>);

impl Table {
    pub fn new(powers: &Grid<i32>) -> Self {
        let mut table = Self(Grid::filled(Size::square(SIDE + 1), 0));
        for cell in powers.size().points() {
            let others: i32 =
                neighbours(cell).iter().map(|lookup| lookup.sign * table.entry(lookup.reach)).sum();
            table.0.row_mut(cell.row())[cell.column()] = powers[cell] + others;
        }
        table
    }

    /// The sum of the rectangle of this size at the grid's top left.
    pub fn entry(&self, reach: Size) -> i32 {
        self.0[Point::new(reach.width, reach.height)]
    }
}

/// Additions and subtractions, by each method.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub plain: usize,
    pub with_table: usize,
}

impl Effort {
    /// The effort of one square, once the table is there.
    pub fn of_square(size: SquareSize) -> Self {
        Self { plain: size.get().pow(2) - 1, with_table: ADDITIONS_PER_LOOKUP }
    }

    /// The effort of every square of these sizes, and of filling in the table.
    pub fn of_search(sizes: impl IntoIterator<Item = SquareSize>) -> Self {
        let table = Self { plain: 0, with_table: ADDITIONS_PER_LOOKUP * SIDE * SIDE };
        sizes.into_iter().fold(table, |sum, size| {
            let each = Self::of_square(size);
            let squares = size.corners().area();
            Self {
                plain: sum.plain.saturating_add(squares * each.plain),
                with_table: sum.with_table + squares * each.with_table,
            }
        })
    }
}
