//! The maps that a program is given: plain ones to find its answers, and candidates that it may fail on.

use crate::check::mistake::WrongSolver;
use crate::check::pipes::sample::{Strays, sample};
use crate::check::pipes::{MISTAKES, MapRecipe, PipeMaze, StartKind, TestMap, Trap};
use crate::solver::pipes::generate::Rng;
use crate::solver::pipes::{Class, Solution, Tile};
use crate::solver::{Direction, Grid, Part, Point, Size};

/// Shrinking can get stuck, and a model costs nothing to run. So each trap is made several times.
const TRAP_SEEDS: u64 = 12;
/// The number of calibration maps that have the user's kind of `S`, since many programs know no other.
pub const LIKE_OWN: usize = 3;

/// The size of the user's input and the place of its `S`, for a program that has those written into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    size: Size,
    start: Point,
}

impl Frame {
    pub fn of(own: &Solution) -> Self {
        Self { size: own.size(), start: own.start() }
    }

    /// `map` amid ground, with its `S` in the frame's place. `None` if its loop does not fit there.
    pub fn put_in(frame: Option<Self>, map: &TestMap) -> Option<TestMap> {
        let Some(Self { size, start }) = frame else { return Some(map.clone()) };
        let own = map.solution.start();
        let across = |x: usize| (x + own.x).checked_sub(start.x);
        let down = |y: usize| (y + own.y).checked_sub(start.y);
        let framed = map.recipe().rearranged(size, [&across, &down]).build()?;
        let is_whole = framed.solution.start() == start
            && Part::BOTH.into_iter().all(|part| framed.solution.answer(part) == map.solution.answer(part));
        is_whole.then_some(framed)
    }
}

/// Maps so plain that even a wrong program gets most of them right. Their answers differ from map to
/// map and exceed the map's side, so that no coordinate in the output agrees with them by chance.
///
/// The first have the user's kind of `S`, and then there is one with each other kind.
pub fn calibration_maps(own: StartKind) -> Vec<TestMap> {
    blocks(own, 2, |index| Size::new(9 + index % 5 * 2, 10 + index / 2))
}

/// The same, for a program that is too slow for those. Their loops go round 3 or 4 plots each way.
pub fn tiny_calibration_maps(own: StartKind) -> Vec<TestMap> {
    blocks(own, 1, |index| Size::new(3 + index % 3 / 2, 3 + index.div_ceil(2) % 2))
}

fn blocks(own: StartKind, margin: usize, plots: impl Fn(usize) -> Size) -> Vec<TestMap> {
    let kinds = [own; LIKE_OWN].into_iter().chain(StartKind::all().filter(|&other| other != own));
    kinds.enumerate().filter_map(|(index, kind)| block(plots(index), margin, kind)).collect()
}

/// A loop around a rectangle of plots. An `S` on an inward bend needs the corners cut out.
fn block(plots: Size, margin: usize, start_kind: StartKind) -> Option<TestMap> {
    [0, 1].into_iter().find_map(|notch| notched(plots, margin, notch).with_start(start_kind).build())
}

/// The shortest loop with the kind of `S` that `model` has, on a map of its size.
pub fn shortest_loop_for(model: &TestMap) -> Option<TestMap> {
    let loops = Size::square(2).points().flat_map(|last| {
        // An `S` on an inward bend needs one of four plots left out.
        let gaps = [None].into_iter().chain(Size::square(2).points().map(Some));
        gaps.filter_map(move |gap| {
            let mut recipe = notched(Size::new(last.x + 1, last.y + 1), 1, 0);
            if let Some(gap) = gap {
                recipe.plots[Point::new(2 + gap.x, 2 + gap.y)] = false;
            }
            recipe.with_start(model.start_kind()).build()
        })
    });
    let shortest = loops.min_by_key(|map| map.solution.loop_length())?;
    shortest.recipe().centred_in(model.map.size()).build()
}

/// A loop that has a place for every kind of `S`.
pub fn cross(start_kind: StartKind) -> Option<TestMap> {
    notched(Size::square(5), 1, 1).with_start(start_kind).build()
}

fn notched(plots: Size, margin: usize, notch: usize) -> MapRecipe {
    let side = plots.longer_side() + 1 + 2 * margin;
    let depth =
        |at: usize, length: usize| Some(at.checked_sub(margin + 1)?.min((margin + length).checked_sub(at)?));
    let is_inside = |at: Point| {
        depth(at.x, plots.width).zip(depth(at.y, plots.height)).is_some_and(|(x, y)| x.max(y) >= notch)
    };
    MapRecipe {
        plots: Grid::from_fn(Size::square(side + 1), is_inside),
        strays: Grid::filled(Size::square(side), Tile::Ground),
        start: Point::new(margin + plots.width / 2, margin + plots.height / 2),
        start_kind: None,
        keeps_decoys: false,
    }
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

/// A trap for each known mistake in its commonest form.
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

/// Maps whose loop touches the edge, as that of many a real input does. Their `S` does not.
pub fn on_edge(start_kind: StartKind) -> impl Iterator<Item = TestMap> {
    let shaved =
        at_random(&[7, 8, 10], 6, start_kind).filter_map(|map| map.recipe().without_border().build());
    shaved.filter(|map| !map.has_margin() && !map.has_start_on_edge()).take(6)
}

/// Maps that the puzzle allows but that no real input is like, each in one way.
pub fn unusual_maps(start_kind: StartKind) -> Vec<TestMap> {
    let Some(plain) = block(Size::square(4), 2, start_kind) else { return Vec::new() };
    let recipe = plain.recipe();
    let side = plain.map.size().width;
    let oblong = [Size::new(side + 3, side), Size::new(side, side + 3)].map(|size| recipe.centred_in(size));

    let tight = recipe.rearranged(Size::square(side - 4), [&|x| Some(x + 2), &|y| Some(y + 2)]);
    let last = tight.size().width - 1;
    let on_edge =
        [Point::new(0, 0), Point::new(last, last)].map(|start| MapRecipe { start, ..tight.clone() });

    let start = plain.solution.start();
    let decoy = |at: Point| {
        let heading =
            Direction::ALL.into_iter().find(|&heading| recipe.size().neighbour(start, heading) == Some(at));
        match heading {
            _ if plain.solution.class(at) == Some(Class::Loop) => Tile::Ground,
            Some(Direction::North | Direction::South) => Tile::Vertical,
            Some(_) => Tile::Horizontal,
            None => Tile::Ground,
        }
    };
    let decoyed = MapRecipe { strays: Grid::from_fn(recipe.size(), decoy), ..recipe.clone() };
    on_edge.iter().chain(&oblong).chain([&decoyed]).filter_map(MapRecipe::build).collect()
}
