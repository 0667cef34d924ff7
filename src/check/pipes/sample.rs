//! Small maps at random, of the kind that real inputs are: square, with the loop off the edge.
//!
//! The loop is the outline of a region in which plots are flipped at random, wherever that leaves it
//! one loop. Flips that lengthen it are favoured, which gives it pockets and squeezes.

use super::test_map::{MapRecipe, StartKind, TestMap};
use crate::solver::pipes::generate::Rng;
use crate::solver::pipes::{Class, Tile, plots};
use crate::solver::{Grid, Point, Size};

/// The least side with room for a loop and its margin.
pub const MIN_SIDE: usize = 4;
const FLIPS_PER_PLOT: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strays {
    None,
    /// Stray pipes on most of the tiles that the loop leaves free.
    Pipes,
    /// Those, and a closed loop of them around one tile.
    PipesAndLoop,
}

/// `None` if the loop that came up has no place for such an `S`, or leaves no room for the strays.
pub fn sample(side: usize, start_kind: Option<StartKind>, strays: Strays, rng: &mut Rng) -> Option<TestMap> {
    let size = Size::square(side);
    let room = if strays == Strays::PipesAndLoop { side.checked_sub(MIN_SIDE + 2)? + 1 } else { side - 3 };
    let mut region = Grid::filled(Size::square(side + 1), false);
    let any_plot = |rng: &mut Rng| Point::new(2 + rng.below(side - 3), 2 + rng.below(room));
    region[any_plot(rng)] = true;
    // Out of 100, for a flip that keeps the loop's length and for one that shortens it.
    let odds = [100, 30 + rng.below(60), 4 + rng.below(30)];
    let pinwheel = (side >= 9 && rng.below(2) == 0).then(|| Pinwheel::amid(side, rng));
    for _ in 0..FLIPS_PER_PLOT * side * side {
        let plot = any_plot(rng);
        let shared = plots::shared_edges(&region, plot);
        if (1..=3).contains(&shared) && plots::can_flip(&region, plot) {
            let flips = match pinwheel.as_ref().and_then(|pinwheel| pinwheel.wants(plot)) {
                Some(wanted) => region[plot] != wanted,
                None => rng.below(100) < odds[if region[plot] { 3 - shared } else { shared - 1 }],
            };
            region[plot] ^= flips;
        }
    }
    let free_tiles = Grid::from_fn(size, |_| {
        if strays == Strays::None { Tile::Ground } else { Tile::ALL[rng.below(Tile::ALL.len() - 1)] }
    });
    let mut recipe = MapRecipe {
        plots: region,
        strays: free_tiles,
        start: Point::new(rng.below(side), rng.below(side)),
        start_kind,
        keeps_decoys: false,
    };
    if strays == Strays::PipesAndLoop {
        lay_stray_loop(&mut recipe, Point::new(rng.below(side - 2), side - 3))?;
    }
    recipe.build()
}

/// A map whose loop is a plain square just off the edge. Winding loops rarely leave a tile that they do not touch.
pub fn roomy_sample(side: usize, start_kind: Option<StartKind>, rng: &mut Rng) -> Option<TestMap> {
    let is_inner = |place| (2..side - 1).contains(&place);
    let mut plots = Grid::from_fn(Size::square(side + 1), |plot| is_inner(plot.x) && is_inner(plot.y));
    // A dent gives it bends that turn either way.
    plots[Point::new(2, 2 + rng.below(side - 3))] = false;
    let recipe = MapRecipe {
        plots,
        strays: Grid::filled(Size::square(side), Tile::Ground),
        start: Point::new(rng.below(side), rng.below(side)),
        start_kind,
        keeps_decoys: false,
    };
    recipe.build()
}

/// A lone tile between four bends that all turn one way. Walkers miss it, and chance rarely makes one.
struct Pinwheel {
    corner: Point,
    is_mirrored: bool,
    is_enclosed: bool,
}

impl Pinwheel {
    /// `o` is on the tile's side of the loop, `x` on the other, and `.` on either.
    const PLOTS: [&[u8; 4]; 4] = [b".xo.", b"ooox", b"xooo", b".ox."];

    fn amid(side: usize, rng: &mut Rng) -> Self {
        let margin = (side - 3) / 2;
        Self {
            corner: Point::new(margin, margin),
            is_mirrored: rng.below(2) == 0,
            is_enclosed: rng.below(4) == 0,
        }
    }

    /// Whether the plot is to be in the region, if that matters.
    fn wants(&self, plot: Point) -> Option<bool> {
        let (x, y) = (plot.x.checked_sub(self.corner.x)?, plot.y.checked_sub(self.corner.y)?);
        let (x, y) = if self.is_mirrored { (y, x) } else { (x, y) };
        Self::PLOTS
            .get(y)?
            .get(x)
            .filter(|&&mark| mark != b'.')
            .map(|&mark| (mark == b'o') == self.is_enclosed)
    }
}

fn lay_stray_loop(recipe: &mut MapRecipe, corner: Point) -> Option<()> {
    use Tile::{Ground, Horizontal, NorthEast, NorthWest, SouthEast, SouthWest, Vertical};
    let solution = recipe.build()?.solution;
    let ring =
        [SouthEast, Horizontal, SouthWest, Vertical, Ground, Vertical, NorthEast, Horizontal, NorthWest];
    for (offset, tile) in Size::square(3).points().zip(ring) {
        let at = Point::new(corner.x + offset.x, corner.y + offset.y);
        if solution.class(at)? != Class::Outside {
            return None;
        }
        recipe.strays[at] = tile;
    }
    Some(())
}
