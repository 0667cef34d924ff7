//! What makes a program take the same turns on two maps.

use crate::solver::pipes::{Solution, Tile};

/// The pipe under `S`, and which side of it is inside. Whichever way a program leaves `S`, it then
/// goes the same way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartKind {
    pub shape: Tile,
    pub is_inside_north_east: bool,
}

impl StartKind {
    pub fn all() -> impl Iterator<Item = Self> {
        use Tile::{Horizontal, NorthEast, NorthWest, SouthEast, SouthWest, Vertical};
        let shapes = [SouthEast, NorthWest, Vertical, Horizontal, SouthWest, NorthEast].into_iter();
        shapes
            .flat_map(|shape| [false, true].map(|is_inside_north_east| Self { shape, is_inside_north_east }))
    }

    /// The same pipe, on a loop that runs the other way round from it.
    pub fn reversed(self) -> Self {
        Self { is_inside_north_east: !self.is_inside_north_east, ..self }
    }

    pub fn of(solution: &Solution) -> Self {
        Self {
            shape: solution.start_shape(),
            is_inside_north_east: solution.tiles()[solution.start()].is_north_east_corner_inside(),
        }
    }
}
