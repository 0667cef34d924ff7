//! The maps that a program is given: plain ones to find its answers, and candidates that it may fail on.

use crate::check::mistake::WrongSolver;
use crate::check::pipes::sample::{Strays, sample};
use crate::check::pipes::{MISTAKES, MapRecipe, PipeMaze, StartKind, TestMap, Trap};
use crate::solver::pipes::{Class, Tile};
use crate::solver::rng::Rng;
use crate::solver::{Direction, Grid, Point, Size};

const MARGIN: usize = 2;
/// Shrinking can get stuck, and a model costs nothing to run. So each trap is made several times.
const TRAP_SEEDS: u64 = 12;

/// Maps so plain that even a wrong program gets most of them right. Their answers differ from map to
/// map and exceed the map's side, so that no coordinate in the output agrees with them by chance.
///
/// There are three with the user's kind of `S`, since many programs know no other, and one with each other kind.
pub fn calibration_maps(own: StartKind) -> Vec<TestMap> {
    let kinds = [own; 3].into_iter().chain(StartKind::all().filter(|&other| other != own));
    kinds
        .enumerate()
        .filter_map(|(index, kind)| block(Size::new(9 + index % 5 * 2, 10 + index / 2), kind))
        .collect()
}

/// A loop around a rectangle of plots. An `S` on an inward bend needs the corners cut out.
pub fn block(plots: Size, start_kind: StartKind) -> Option<TestMap> {
    let side = plots.longer_side() + 1 + 2 * MARGIN;
    let with_notch = |notch: usize| {
        let depth = |at: usize, length: usize| {
            Some(at.checked_sub(MARGIN + 1)?.min((MARGIN + length).checked_sub(at)?))
        };
        let is_inside = |at: Point| {
            depth(at.x, plots.width).zip(depth(at.y, plots.height)).is_some_and(|(x, y)| x.max(y) >= notch)
        };
        MapRecipe {
            plots: Grid::from_fn(Size::square(side + 1), is_inside),
            strays: Grid::filled(Size::square(side), Tile::Ground),
            start: Point::new(MARGIN + plots.width / 2, MARGIN + plots.height / 2),
            start_kind: Some(start_kind),
            keeps_decoys: false,
        }
        .build()
    };
    with_notch(0).or_else(|| with_notch(1))
}

/// The two smallest, since the very smallest may break a program in some other way.
pub fn traps_for(wrong_solver: &WrongSolver<PipeMaze>, start_kind: StartKind) -> Vec<TestMap> {
    let mut traps: Vec<TestMap> = (1..=TRAP_SEEDS)
        .map_while(|seed| Some(Trap::alike(wrong_solver, start_kind, seed)?.test_map))
        .collect();
    traps.sort_by_cached_key(|map| (map.map.size().area(), map.solution.loop_length(), map.map.to_string()));
    traps.dedup_by_key(|map| map.map.to_string());
    traps.truncate(2);
    traps
}

/// For each known mistake in its commonest form.
pub fn traps(start_kind: StartKind) -> impl Iterator<Item = TestMap> {
    MISTAKES.iter().filter_map(move |mistake| {
        Some(Trap::alike(&mistake.wrong_solvers().next()?, start_kind, 1)?.test_map)
    })
}

/// `each` of every side, with and without stray pipes.
pub fn at_random(sides: &[usize], each: usize, start_kind: StartKind) -> impl Iterator<Item = TestMap> {
    let mut rng = Rng::new(10);
    let recipes = sides.iter().flat_map(move |&side| {
        [Strays::Pipes, Strays::None, Strays::Pipes]
            .into_iter()
            .cycle()
            .take(each)
            .map(move |strays| (side, strays))
    });
    recipes.filter_map(move |(side, strays)| {
        (0..50).find_map(|_| sample(side, Some(start_kind), strays, &mut rng))
    })
}

/// Maps that the puzzle allows but that no real input is like, each in one way.
pub fn unusual_maps(start_kind: StartKind) -> Vec<TestMap> {
    let Some(plain) = block(Size::square(4), start_kind) else { return Vec::new() };
    let (recipe, side) = (MapRecipe::of(&plain.solution), plain.map.size().width);
    let oblong = [Size::new(side + 3, side), Size::new(side, side + 3)].map(|size| recipe.centred_in(size));

    let tight = recipe.rearranged(Size::square(side - 4), [&|x| Some(x + 2), &|y| Some(y + 2)]);
    let last = tight.size().width - 1;
    let on_edge =
        [Point::new(0, 0), Point::new(last, last)].map(|start| MapRecipe { start, ..tight.clone() });

    let start = plain.solution.start();
    let decoy = |at: Point| {
        let heading =
            Direction::ALL.into_iter().find(|&heading| recipe.size().neighbour(start, heading) == Some(at));
        match heading.filter(|_| plain.solution.class(at) != Some(Class::Loop)) {
            Some(Direction::North | Direction::South) => Tile::Vertical,
            Some(_) => Tile::Horizontal,
            None => Tile::Ground,
        }
    };
    let decoyed = MapRecipe { strays: Grid::from_fn(recipe.size(), decoy), ..recipe.clone() };
    on_edge.iter().chain(&oblong).chain([&decoyed]).filter_map(MapRecipe::build).collect()
}
