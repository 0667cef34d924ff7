//! A loop as the region that it goes round.
//!
//! Plot (x, y) lies at the north-west corner of tile (x, y), so there is one more of them each way
//! than there are tiles. The outermost plots stay empty.

use super::{Solution, TileBits, Tiles};
use crate::solver::{Direction, Grid, Point, Size};

pub type Plots = Grid<bool>;

pub fn inside(solution: &Solution) -> Plots {
    let Size { width, height } = solution.size();
    Grid::from_fn(Size::new(width + 1, height + 1), |plot| is_inside(solution, plot))
}

#[inline]
pub fn is_inside(solution: &Solution, Point { x, y }: Point) -> bool {
    solution
        .tiles()
        .get(Point::new(x.wrapping_sub(1), y))
        .is_some_and(|tile| tile.is_north_east_corner_inside())
}

/// A pipe runs wherever it has the region on one side only. Where two plots touch at a corner alone,
/// the tile between them opens all four ways, as `S` does.
pub fn outline(plots: &Plots) -> Tiles {
    Grid::from_fn(Size::new(plots.size().width - 1, plots.size().height - 1), |Point { x, y }| {
        // Clockwise from north-west.
        let around = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(dx, dy)| plots[Point::new(x + dx, y + dy)]);
        let parts_plots = |side: &Direction| around[*side as usize] != around[side.clockwise() as usize];
        TileBits(Direction::ALL.into_iter().filter(parts_plots).map(Direction::bit).sum())
    })
}

/// Whether the region's neighbours of `plot` form one arc. If they do and it shares an edge with
/// from one to three of them, adding or removing it leaves the outline one loop.
pub fn can_flip(plots: &Plots, plot: Point) -> bool {
    let ring = ring(plots, plot);
    (0..8).filter(|&next| ring[next] && !ring[(next + 1) % 8]).count() == 1
}

pub fn shared_edges(plots: &Plots, plot: Point) -> usize {
    let [north, _, east, _, south, _, west, _] = ring(plots, plot);
    usize::from(north) + usize::from(east) + usize::from(south) + usize::from(west)
}

/// The eight neighbours, clockwise from north.
#[inline]
fn ring(plots: &Plots, plot: Point) -> [bool; 8] {
    let width = plots.size().width;
    let above = &plots.cells()[plots.size().index_of(plot) - width - 1..];
    let level = &above[width..];
    let below = &level[width..];
    [above[1], above[2], level[2], below[2], below[1], below[0], level[0], above[0]]
}
