//! Maps that are made to be tried, and the recipes from which they are built.

use crate::solver::pipes::plots::{self, Plots};
use crate::solver::pipes::{PipeMap, Solution, Tile};
use crate::solver::{Direction, Grid, Point, Size};

/// A map with exactly one loop through its one `S`.
#[derive(Clone, Debug)]
pub struct TestMap {
    pub map: PipeMap,
    pub solution: Solution,
}

/// A map taken apart, so that any piece can be changed without breaking the loop.
#[derive(Clone, Debug)]
pub struct MapRecipe {
    pub plots: Plots,
    /// What lies on each tile that the loop leaves free.
    pub strays: Grid<Tile>,
    /// `S` goes on the nearest tile of the loop that suits it.
    pub start: Point,
    /// `None` if any tile suits.
    pub start_kind: Option<StartKind>,
    /// Whether stray pipes may point at `S`. In real inputs none does.
    pub keeps_decoys: bool,
}

impl MapRecipe {
    pub fn of(solution: &Solution) -> Self {
        let tiles = solution.tiles();
        Self {
            plots: plots::inside(solution),
            strays: Grid::from_fn(tiles.size(), |at| {
                if tiles[at].is_on_loop() { Tile::Ground } else { tiles[at].tile() }
            }),
            start: solution.start(),
            start_kind: Some(StartKind::of(solution)),
            keeps_decoys: true,
        }
    }

    pub fn size(&self) -> Size {
        self.strays.size()
    }

    /// The same pieces on a map of another size. `source` gives each new column, and each new row,
    /// the old one that it is a copy of, or `None` for bare ground.
    pub fn rearranged(&self, size: Size, source: [&dyn Fn(usize) -> Option<usize>; 2]) -> Self {
        let old = |at: Point| Some(Point::new(source[0](at.x)?, source[1](at.y)?));
        let plots = Size::new(size.width + 1, size.height + 1);
        let nearest = |axis: usize, length: usize, wanted: usize| {
            (0..length)
                .min_by_key(|&new| source[axis](new).map_or(usize::MAX, |old| old.abs_diff(wanted)))
                .unwrap_or(0)
        };
        Self {
            plots: Grid::from_fn(plots, |plot| {
                !plots.is_on_border(plot) && old(plot).and_then(|plot| self.plots.get(plot)) == Some(&true)
            }),
            strays: Grid::from_fn(size, |tile| {
                old(tile).and_then(|tile| self.strays.get(tile).copied()).unwrap_or(Tile::Ground)
            }),
            start: Point::new(nearest(0, size.width, self.start.x), nearest(1, size.height, self.start.y)),
            ..*self
        }
    }

    /// The same loop on a map of another size, moved right and down by `offset`.
    pub fn moved(&self, offset: Point, size: Size) -> Self {
        self.rearranged(size, [&|x| x.checked_sub(offset.x), &|y| y.checked_sub(offset.y)])
    }

    /// The same loop in the middle of a map of at least this size.
    pub fn centred_in(&self, size: Size) -> Self {
        let own = self.size();
        let size = Size::new(size.width.max(own.width), size.height.max(own.height));
        self.moved(Point::new((size.width - own.width) / 2, (size.height - own.height) / 2), size)
    }

    /// The same map, made square with ground on the right or below.
    pub fn squared(&self) -> Self {
        self.rearranged(Size::square(self.size().longer_side()), [&Some, &Some])
    }

    /// The same map without its outermost rows and columns.
    pub fn without_border(&self) -> Self {
        let inner = |new: usize| Some(new + 1);
        self.rearranged(Size::new(self.size().width - 2, self.size().height - 2), [&inner, &inner])
    }

    pub fn without_strays(&self) -> Self {
        Self { strays: Grid::filled(self.size(), Tile::Ground), ..self.clone() }
    }

    /// The same loop with `S` moved along it, and with no stray pipe pointing at it there.
    pub fn with_start(&self, start_kind: StartKind) -> Self {
        Self { start_kind: Some(start_kind), keeps_decoys: false, ..self.clone() }
    }

    /// `None` if the region has no outline with a place for `S`. Of a region in several pieces, the
    /// one with `S` is kept.
    pub fn build(&self) -> Option<TestMap> {
        let mut tiles = plots::outline(&self.plots);
        let size = self.size();
        if tiles.cells().iter().any(|tile| tile.tile() == Tile::Start) {
            return None;
        }
        let suits = |&at: &Point| {
            let here = StartKind {
                shape: tiles[at].tile(),
                is_inside_north_east: self.plots[Point::new(at.x + 1, at.y)],
            };
            here.shape != Tile::Ground && self.start_kind.is_none_or(|start_kind| start_kind == here)
        };
        let start = size.points().filter(suits).min_by_key(|at| at.distance_to(self.start))?;
        tiles[start] = Tile::Start.into();
        let bare = PipeMap::from_tiles(tiles).solve().ok()?;

        let mut tiles = Grid::from_fn(size, |at| {
            if bare.tiles()[at].is_on_loop() {
                bare.tiles()[at].tile().into()
            } else {
                self.strays[at].into()
            }
        });
        tiles[start] = Tile::Start.into();
        if !self.keeps_decoys {
            for decoy in decoys(&bare, &self.strays) {
                tiles[decoy] = Tile::Ground.into();
            }
        }
        let map = PipeMap::from_tiles(tiles);
        let solution = map.solve().ok().filter(|solution| {
            self.start_kind.is_none_or(|start_kind| start_kind == StartKind::of(solution))
        })?;
        Some(TestMap { map, solution })
    }
}

impl TestMap {
    pub fn recipe(&self) -> MapRecipe {
        MapRecipe::of(&self.solution)
    }

    pub fn stray_count(&self) -> usize {
        self.solution.tiles().cells().iter().filter(|tile| tile.is_stray()).count()
    }

    pub fn start_kind(&self) -> StartKind {
        StartKind::of(&self.solution)
    }

    pub fn has_start_on_edge(&self) -> bool {
        self.map.size().is_on_border(self.solution.start())
    }

    pub fn has_decoy(&self) -> bool {
        decoys(&self.solution, &self.recipe().strays).next().is_some()
    }

    /// Whether every tile of the loop has a neighbour on each side.
    pub fn has_margin(&self) -> bool {
        let [mut lap, _] = self.solution.laps();
        lap.all(|step| !self.map.size().is_on_border(step.at))
    }
}

/// The stray pipes that point at `S`.
fn decoys(solution: &Solution, strays: &Grid<Tile>) -> impl Iterator<Item = Point> {
    Direction::ALL.into_iter().filter_map(|heading| {
        let at = solution.size().neighbour(solution.start(), heading)?;
        (!solution.tiles()[at].is_on_loop() && strays[at].opens(heading.opposite())).then_some(at)
    })
}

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
