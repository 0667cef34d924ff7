//! Maps that played no part in finding a failure, on which what is said of it has to hold.

use crate::check::pipes::sample::{Strays, sample};
use crate::check::pipes::{MapRecipe, StartKind, TestMap};
use crate::solver::pipes::Tile;
use crate::solver::pipes::generate::Rng;
use crate::solver::{Direction, Point, Size};

/// A loop of this size has nearly every way in which pipes can lie beside each other.
pub const SIDE: usize = 20;
/// A bug can need one stray pipe in one place beside the loop, and that takes more tiles.
pub const SIDE_FOR_STRAYS: usize = 56;
/// Most loops have no place for an `S` in a given corner, or beside free tiles.
const TRIES: usize = 400;
/// A closed stray loop needs a map of this side.
const MIN_SIDE_FOR_STRAY_LOOP: usize = 12;

/// The same maps on every call, so that the runs on them serve several questions.
pub fn maps(side: usize, start_kind: StartKind, has_strays: bool) -> impl Iterator<Item = TestMap> {
    let strays = match (has_strays, side >= MIN_SIDE_FOR_STRAY_LOOP) {
        (false, _) => Strays::None,
        (true, false) => Strays::Pipes,
        (true, true) => Strays::PipesAndLoop,
    };
    let mut rng = Rng::new(2023);
    (0..TRIES).filter_map(move |_| sample(side, Some(start_kind), strays, &mut rng))
}

/// Other loops, on maps that have all else that `model` has: its kind of `S`, stray pipes, the edges that
/// it touches, its decoys, its shape, and at least its size.
pub fn like(model: &TestMap, side: usize) -> impl Iterator<Item = TestMap> + use<> {
    let model = model.clone();
    let has_strays = model.stray_count() > decoys(&model).count();
    maps(side, model.start_kind(), has_strays).filter_map(move |fresh| shaped_like(&fresh, &model))
}

fn shaped_like(fresh: &TestMap, model: &TestMap) -> Option<TestMap> {
    let mut recipe = fresh.recipe();
    if !model.has_margin() {
        recipe = recipe.without_border();
    }
    let size = model.map.size();
    let more = recipe.size().width.saturating_sub(size.width.min(size.height));
    recipe = recipe.centred_in(Size::new(size.width + more, size.height + more));
    for edge in edges_at_start(model) {
        recipe.start = on_edge(recipe.start, edge, recipe.size());
    }
    let placed = MapRecipe { keeps_decoys: false, ..recipe }.build()?;

    let mut recipe = placed.recipe();
    for (heading, pipe) in decoys(model) {
        recipe.strays[placed.map.size().neighbour(placed.solution.start(), heading)?] = pipe;
    }
    let shaped = recipe.build()?;
    let is_alike = shaped.has_margin() == model.has_margin()
        && edges_at_start(&shaped).eq(edges_at_start(model))
        && decoys(&shaped).eq(decoys(model));
    is_alike.then_some(shaped)
}

/// The sides on which `S` has no neighbour.
fn edges_at_start(map: &TestMap) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(|&side| map.map.size().neighbour(map.solution.start(), side).is_none())
}

fn on_edge(Point { x, y }: Point, edge: Direction, size: Size) -> Point {
    match edge {
        Direction::North => Point::new(x, 0),
        Direction::East => Point::new(size.width - 1, y),
        Direction::South => Point::new(x, size.height - 1),
        Direction::West => Point::new(0, y),
    }
}

/// The stray pipes that point at `S`, each with its side of `S`.
fn decoys(map: &TestMap) -> impl Iterator<Item = (Direction, Tile)> {
    Direction::ALL.into_iter().filter_map(|heading| {
        let tile = map.solution.tiles()[map.map.size().neighbour(map.solution.start(), heading)?];
        (tile.is_stray() && tile.opens(heading.opposite())).then_some((heading, tile.tile()))
    })
}
