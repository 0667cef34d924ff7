//! What a failing map has, for when no change and no known mistake tells what matters. These are facts, and no clues.

use std::collections::BTreeSet;

use crate::check::pipes::{TestMap, pockets};
use crate::solver::pipes::{Class, Solution};
use crate::solver::{Direction, Point};
use crate::wording::{Numbering, counted, listed};

/// It takes so many passing maps for a pattern that none has to stand out. More patterns than so many do not.
const LEAST_PASSING: usize = 3;
const MAX_STANDING_OUT: usize = 2;

/// The patterns along the rows of `failing` that no passing map has.
pub fn standing_out(failing: &Solution, passing: &[&Solution]) -> Vec<String> {
    let mut own = patterns(failing);
    for map in passing {
        own = &own - &patterns(map);
    }
    if passing.len() < LEAST_PASSING || own.len() > MAX_STANDING_OUT {
        Vec::new()
    } else {
        own.into_iter().collect()
    }
}

/// The sentences have tiles between backticks.
pub fn account(
    map: &TestMap,
    wrong: Option<Point>,
    standing_out: &[String],
    numbering: Numbering,
) -> Vec<String> {
    let solution = &map.solution;
    let mut sentences = match wrong {
        Some(tile) => about_tile(solution, tile, numbering),
        None => about_map(map),
    };
    if !standing_out.is_empty() {
        sentences.push(format!("No map that passed has {} in a row.", quoted(standing_out, "or")));
    }
    sentences
}

fn about_tile(solution: &Solution, tile: Point, numbering: Numbering) -> Vec<String> {
    let fate = if solution.class(tile) == Some(Class::Enclosed) { "misses" } else { "wrongly counts" };
    let mut sentences = vec![format!("Your program {fate} the tile at {}.", numbering.position(tile))];
    let before: Vec<String> =
        stretches_before(solution, tile).into_iter().map(|stretch| stretch.pipes).collect();
    if !before.is_empty() {
        sentences.push(format!("To its left, the loop has {}.", quoted(&before, "and")));
    }
    let is_bend = |at: Point| solution.tiles()[at].is_on_loop() && solution.tiles()[at].tile().is_bend();

    let places = [
        (tile.y == solution.start().y, "in the row of S"),
        (tile.x == solution.start().x, "in the column of S"),
        (solution.size().neighbours(tile).any(is_bend), "beside a bend"),
        (pockets(solution)[tile], "in a pocket that only looks enclosed"),
    ];
    let places: Vec<String> =
        places.into_iter().filter(|(is_so, _)| *is_so).map(|(_, place)| place.to_owned()).collect();
    if !places.is_empty() {
        sentences.push(format!("It is {}.", listed(&places, "and")));
    }
    sentences
}

fn about_map(map: &TestMap) -> Vec<String> {
    let solution = &map.solution;
    let kinds: BTreeSet<String> = rows(solution).flatten().map(|stretch| stretch.pipes).collect();
    let mut things = vec![format!("`S` on `{}`", solution.start_shape())];
    if map.stray_count() > 0 {
        things.push(counted(map.stray_count(), "stray pipe"));
    }
    if pockets(solution).cells().contains(&true) {
        things.push("a pocket that only looks enclosed".to_owned());
    }
    vec![
        format!("This map has {}.", listed(&things, "and")),
        format!("Along its rows, the loop has {}.", quoted(&Vec::from_iter(kinds), "and")),
    ]
}

/// A piece of the loop within a row, such as `|` or `L-7`.
struct Stretch {
    /// It has one dash for any number of them.
    pipes: String,
    /// Whether the stretch before it ends on the tile just before.
    is_touching: bool,
}

/// The stretches in the row of `end`, to the left of it.
fn stretches_before(solution: &Solution, end: Point) -> Vec<Stretch> {
    let row = &solution.tiles().row(end.y)[..end.x];
    let mut stretches: Vec<Stretch> = Vec::new();
    for (x, tile) in row.iter().enumerate().filter(|(_, tile)| tile.is_on_loop()) {
        let pipe = tile.tile().symbol();
        match stretches.last_mut() {
            Some(stretch) if pipe == '-' && stretch.pipes.ends_with('-') => {}
            Some(stretch) if tile.opens(Direction::West) => stretch.pipes.push(pipe),
            _ => {
                stretches.push(Stretch { pipes: pipe.into(), is_touching: x > 0 && row[x - 1].is_on_loop() });
            }
        }
    }
    stretches
}

fn rows(solution: &Solution) -> impl Iterator<Item = Vec<Stretch>> {
    let size = solution.size();
    (0..size.height).map(move |y| stretches_before(solution, Point::new(size.width, y)))
}

/// Each stretch, and each two stretches that touch.
fn patterns(solution: &Solution) -> BTreeSet<String> {
    let mut patterns = BTreeSet::new();
    for row in rows(solution) {
        let touching = row.windows(2).filter(|pair| pair[1].is_touching);
        patterns.extend(touching.map(|pair| format!("{}{}", pair[0].pipes, pair[1].pipes)));
        patterns.extend(row.into_iter().map(|stretch| stretch.pipes));
    }
    patterns
}

fn quoted(patterns: &[String], conjunction: &str) -> String {
    listed(&patterns.iter().map(|pattern| format!("`{pattern}`")).collect::<Vec<_>>(), conjunction)
}
