//! Where on a sheet each tile of the map is.

use super::sheet::{Sheet, SymbolId};
use crate::solver::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Upright,
    /// With X and Y swapped.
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
}

impl Placement {
    /// At a column and row of the picture.
    #[inline]
    pub fn symbol_at(&self, sheet: &Sheet, place: Point) -> SymbolId {
        let line = sheet.line(self.top + (place.y * self.step.height) as isize);
        line.get((self.left + (place.x * self.step.width) as isize) as usize).copied().unwrap_or(0)
    }
}
