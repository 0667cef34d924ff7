//! Where on a sheet each tile of the map is.

use super::sheet::{Sheet, SymbolId};
use crate::solver::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Upright,
    /// X and Y are swapped.
    Transposed,
    UpsideDown,
}

impl Orientation {
    /// The column and row of the picture in which a tile stands.
    #[inline]
    pub fn place(self, tile: Point, map: Size) -> Point {
        match self {
            Self::Upright => tile,
            Self::Transposed => Point::new(tile.y, tile.x),
            Self::UpsideDown => Point::new(tile.x, map.height - 1 - tile.y),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub orientation: Orientation,
    /// Cells and lines from one tile to the next.
    pub step: Size,
    /// The cell and the line of the first tile. Before 0 where the picture is cropped.
    pub left: isize,
    pub top: isize,
    /// Whether a tile of 3×3 cells is read by its arms, since a pipe need not pass through its centre.
    pub reads_arms: bool,
}

impl Placement {
    /// The symbol at a column and row of the picture.
    #[inline]
    pub fn symbol_at(&self, sheet: &Sheet, place: Point) -> SymbolId {
        if self.reads_arms { self.arm_at(sheet, place) } else { self.symbol_beside(sheet, place, [0, 0]) }
    }

    /// Where a tile has several cells each way, what lies at its bottom right corner, clear of any pipe.
    pub fn corner_at(&self, sheet: &Sheet, place: Point) -> SymbolId {
        self.symbol_beside(sheet, place, [1, 1])
    }

    /// The arm that differs from the corners on both sides of it, or else a corner.
    #[cold]
    fn arm_at(&self, sheet: &Sheet, place: Point) -> SymbolId {
        let clockwise = [[-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
        let ring = clockwise.map(|offset| self.symbol_beside(sheet, place, offset));
        let mut sides = ring.windows(3).step_by(2);
        sides.find(|side| side[1] != side[0] && side[1] != side[2]).map_or(ring[0], |side| side[1])
    }

    /// `across` and `down` count cells from the tile's own. In a spaced picture, a cell is two characters.
    #[inline]
    fn symbol_beside(&self, sheet: &Sheet, place: Point, [across, down]: [isize; 2]) -> SymbolId {
        let spacing = if self.step.width == 2 * self.step.height { 2 } else { 1 };
        let line = sheet.line(self.top + (place.y * self.step.height) as isize + down);
        line.get((self.left + (place.x * self.step.width) as isize + across * spacing) as usize)
            .copied()
            .unwrap_or(0)
    }
}
