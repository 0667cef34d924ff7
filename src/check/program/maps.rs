//! The maps that a program is given: plain ones to find its answers, and candidates that it may fail on.

use crate::check::pipes::sample::{Litter, sample};
use crate::check::pipes::{Attempt, Likeness, MISTAKES, Plan, TestMap, Trap};
use crate::solver::dice::Dice;
use crate::solver::pipes::{Class, Tile};
use crate::solver::{Direction, Grid, Point, Size};

const MARGIN: usize = 2;
/// Shrinking can get stuck, and a model costs nothing to run. So each trap is made several times.
const TRAP_SEEDS: u64 = 12;

/// Maps so plain that even a wrong program gets most of them right. Their answers differ from map to
/// map and exceed the map's side, so that no coordinate in the output agrees with them by chance.
///
/// There are three with the user's kind of `S`, since many programs know no other, and one with each other kind.
pub fn calibration_maps(own: Likeness) -> Vec<TestMap> {
    let kinds = [own; 3].into_iter().chain(Likeness::all().filter(|&other| other != own));
    kinds
        .enumerate()
        .filter_map(|(index, kind)| block(Size::new(9 + index % 5 * 2, 10 + index / 2), kind))
        .collect()
}

/// A loop around a rectangle of plots. An `S` on an inward bend needs the corners cut out.
pub fn block(plots: Size, likeness: Likeness) -> Option<TestMap> {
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

/// The two smallest, since the very smallest may break a program in some other way.
pub fn traps_for(attempt: &Attempt, likeness: Likeness) -> Vec<TestMap> {
    let mut traps: Vec<TestMap> =
        (1..=TRAP_SEEDS).map_while(|seed| Some(Trap::alike(attempt, likeness, seed)?.test_map)).collect();
    traps.sort_by_cached_key(|map| (map.map.size().area(), map.solution.loop_length(), map.map.to_string()));
    traps.dedup_by_key(|map| map.map.to_string());
    traps.truncate(2);
    traps
}

/// For each known mistake in its commonest form.
pub fn traps(likeness: Likeness) -> impl Iterator<Item = TestMap> {
    MISTAKES
        .iter()
        .filter_map(move |mistake| Some(Trap::alike(&mistake.attempts().next()?, likeness, 1)?.test_map))
}

/// `each` of every side, with and without stray pipes.
pub fn at_random(sides: &[usize], each: usize, likeness: Likeness) -> impl Iterator<Item = TestMap> {
    let mut dice = Dice::new(10);
    let recipes = sides.iter().flat_map(move |&side| {
        [Litter::Pipes, Litter::None, Litter::Pipes]
            .into_iter()
            .cycle()
            .take(each)
            .map(move |litter| (side, litter))
    });
    recipes.filter_map(move |(side, litter)| {
        (0..50).find_map(|_| sample(side, Some(likeness), litter, &mut dice))
    })
}

/// Maps that the puzzle allows but that no real input is like, each in one way.
pub fn unusual_maps(likeness: Likeness) -> Vec<TestMap> {
    let Some(plain) = block(Size::square(4), likeness) else { return Vec::new() };
    let (plan, side) = (Plan::of(&plain.solution), plain.map.size().width);
    let oblong = [Size::new(side + 3, side), Size::new(side, side + 3)].map(|size| plan.centred_in(size));

    let tight = plan.rearranged(Size::square(side - 4), [&|x| Some(x + 2), &|y| Some(y + 2)]);
    let last = tight.size().width - 1;
    let on_edge = [Point::new(0, 0), Point::new(last, last)].map(|start| Plan { start, ..tight.clone() });

    let start = plain.solution.start();
    let decoy = |at: Point| {
        let heading =
            Direction::ALL.into_iter().find(|&heading| plan.size().neighbour(start, heading) == Some(at));
        match heading.filter(|_| plain.solution.class(at) != Some(Class::Loop)) {
            Some(Direction::North | Direction::South) => Tile::Vertical,
            Some(_) => Tile::Horizontal,
            None => Tile::Ground,
        }
    };
    let decoyed = Plan { strays: Grid::from_fn(plan.size(), decoy), ..plan.clone() };
    on_edge.iter().chain(&oblong).chain([&decoyed]).filter_map(Plan::build).collect()
}
