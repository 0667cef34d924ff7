//! Maps so plain that even a wrong program gets most of them right.
//!
//! Their answers differ from map to map and exceed the map's side, so that no coordinate or other
//! small number in the output agrees with them by chance.

use crate::diagnosis::pipes::{Likeness, Plan, Specimen};
use crate::solver::pipes::Tile;
use crate::solver::{Grid, Point, Size};

const MARGIN: usize = 2;

/// Three with the user's kind of `S`, since many programs know no other, and one with each other kind.
pub fn lessons(own: Likeness) -> Vec<Specimen> {
    let kinds = [own; 3].into_iter().chain(Likeness::all().filter(|&other| other != own));
    kinds
        .enumerate()
        .filter_map(|(index, kind)| block(Size::new(9 + index % 5 * 2, 10 + index / 2), kind))
        .collect()
}

/// A loop around a rectangle of plots. An `S` on an inward bend needs the corners cut out.
pub(super) fn block(plots: Size, likeness: Likeness) -> Option<Specimen> {
    let side = plots.longer_side() + 1 + 2 * MARGIN;
    let with_notch = |notch: usize| {
        let depth = |at: usize, length: usize| {
            Some(at.checked_sub(MARGIN + 1)?.min((MARGIN + length).checked_sub(at)?))
        };
        let is_inside = |at: Point| {
            depth(at.x, plots.width).zip(depth(at.y, plots.height)).is_some_and(|(x, y)| x.max(y) >= notch)
        };
        Plan {
            plots: Grid::from_fn(Size::square(side + 1), is_inside),
            strays: Grid::filled(Size::square(side), Tile::Ground),
            start: Point::new(MARGIN + plots.width / 2, MARGIN + plots.height / 2),
            likeness: Some(likeness),
            keeps_decoys: false,
        }
        .build()
    };
    with_notch(0).or_else(|| with_notch(1))
}
