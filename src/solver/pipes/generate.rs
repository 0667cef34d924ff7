//! Maps made from a seed, the same on every platform.
//!
//! The loop is the outline of a region grown on the plots between tile centres:
//!
//! ```text
//! F-7 F-7
//! |#L-J#|      # a plot of the region
//! |# # #|
//! L-----J
//! ```
//!
//! A plot joins only where the region stays in one piece, without holes and without plots that
//! touch at a corner alone, so the outline is one closed loop by construction. A plot that extends
//! a branch lengthens the loop, and one that fills a corner encloses a tile.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng as _, SeedableRng};

use super::{MAX_TILES, PipeMap, Tile, Tiles, follow, plots};
use crate::solver::{Direction, Grid, Point, Progress, Size};

/// The shortest side on which a loop can enclose a tile.
pub const MIN_SIDE: usize = 3;
/// One in this many chances to fill a corner is taken.
const CORNER_ODDS: usize = 30;
/// Growth continues from one of this many newest candidates, which makes long winding branches.
const RECENT: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapSizeError {
    #[error("a map needs at least {MIN_SIDE} tiles a side to enclose anything")]
    TooSmall,
    #[error("a map of {0} tiles is over the limit of {limit} million", limit = MAX_TILES / 1_000_000)]
    TooLarge(Size),
}

/// A map whose loop covers at least half of the tiles and encloses some.
pub fn generate(size: Size, seed: u64, progress: &Progress) -> Result<PipeMap, MapSizeError> {
    if size.width.min(size.height) < MIN_SIDE {
        return Err(MapSizeError::TooSmall);
    }
    if size.area() > MAX_TILES {
        return Err(MapSizeError::TooLarge(size));
    }
    let mut rng = Rng::new(seed);
    loop {
        let outline = plots::outline(&GrownRegion::grow(size, &mut rng, progress).0);
        let on_loop = |index: &usize| outline.cells()[*index].tile() != Tile::Ground;
        let length = (0..size.area()).filter(on_loop).count();
        if 2 * length >= size.area()
            && let Some(start) = (0..size.area()).filter(on_loop).nth(rng.below(length))
        {
            return Ok(disguise(outline, size.point_at(start), &mut rng));
        }
    }
}

/// Hides the start's shape, and scatters stray pipes that do not point at it.
fn disguise(mut tiles: Tiles, start: Point, rng: &mut Rng) -> PipeMap {
    let shape = tiles[start].tile();
    for tile in tiles.cells_mut().iter_mut().filter(|tile| tile.tile() == Tile::Ground) {
        *tile = Tile::ALL[rng.below(Tile::ALL.len() - 1)].into();
    }
    for heading in Direction::ALL.into_iter().filter(|&heading| !shape.opens(heading)) {
        if let Some(stray) = follow::step(&tiles, start, heading) {
            tiles[stray.at] = Tile::Ground.into();
        }
    }
    tiles[start] = Tile::Start.into();
    PipeMap::from_tiles(tiles)
}

struct GrownRegion(Grid<bool>);

impl GrownRegion {
    fn grow(tiles: Size, rng: &mut Rng, progress: &Progress) -> Self {
        let size = Size::new(tiles.width + 1, tiles.height + 1);
        let mut region = Self(Grid::from_fn(size, |plot| is_courtyard(tiles, plot)));
        let around = |plot| size.neighbours(plot);
        let mut candidates: Vec<Point> = size
            .points()
            .filter(|&plot| region.0[plot])
            .flat_map(around)
            .filter(|&plot| !region.0[plot])
            .collect();
        let mut grown = 0;
        while !candidates.is_empty() {
            let newest = candidates.len() - 1;
            let plot = candidates.swap_remove(newest - rng.below(RECENT.min(candidates.len())));
            if !size.is_on_border(plot) && is_within_bounds(tiles, plot) && region.can_take(plot, rng) {
                region.0[plot] = true;
                candidates.extend(around(plot).filter(|&next| !region.0[next]));
                grown += 1;
                progress.tick(grown, size.area() / 2);
            }
        }
        region
    }

    fn can_take(&self, plot: Point, rng: &mut Rng) -> bool {
        let shared_edges = plots::shared_edges(&self.0, plot);
        !self.0[plot]
            && plots::can_flip(&self.0, plot)
            && (shared_edges == 1 || shared_edges == 2 && rng.below(CORNER_ODDS) == 0)
    }
}

/// The solid diamond in the middle from which the region grows. It encloses at least one tile.
fn is_courtyard(tiles: Size, plot: Point) -> bool {
    // In half plots from a tile's centre, so that its four plots are each at distance 2.
    let from_middle = |plot: usize, side: usize| (2 * plot).abs_diff(side | 1);
    let reach = 2 + tiles.width.min(tiles.height) / 6;
    from_middle(plot.x, tiles.width) + from_middle(plot.y, tiles.height) <= reach
}

/// Keeps the loop of a roomy map in a rounded shape, with stray pipes in the corners.
fn is_within_bounds(tiles: Size, plot: Point) -> bool {
    let per_mille = |plot: usize, side: usize| (2 * plot).abs_diff(side) as u64 * 1000 / side as u64;
    tiles.width.min(tiles.height) < 24
        || per_mille(plot.x, tiles.width).pow(3) + per_mille(plot.y, tiles.height).pow(3) <= 970_u64.pow(3)
}

/// Seeded chance, the same on every platform.
pub struct Rng(Pcg64Mcg);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }
}
