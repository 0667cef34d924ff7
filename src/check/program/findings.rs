//! What a search comes to, and what its failing map has when no change and no known mistake tells what matters.

use std::collections::BTreeSet;

use super::clue::Clue;
use super::response::{Response, Symptom};
use crate::check::mistake::Cause;
use crate::check::pipes::{HalfInteger, PipeMaze, TestMap, pockets};
use crate::solver::pipes::{Class, Solution, Tile};
use crate::solver::{Direction, Point};
use crate::wording::{Numbering, counted, listed};

/// A map up to this side is shown with all of its ground.
const MAX_SHOWN_WHOLE: usize = 24;
/// It takes so many passing maps for a pattern that none has to stand out. More patterns than so many do not.
const LEAST_PASSING: usize = 3;
const MAX_STANDING_OUT: usize = 2;

#[derive(Clone, Debug)]
pub struct FailingMap {
    pub test_map: TestMap,
    pub symptom: Symptom,
    pub response: Response,
    /// Whether a real input like the user's can meet it.
    pub is_realistic: bool,
}

impl FailingMap {
    /// The top-left and the bottom-right tile of what is worth showing: all but the ground of a frame.
    pub fn corners(&self) -> [Point; 2] {
        let (tiles, size) = (self.test_map.solution.tiles(), self.test_map.map.size());
        let last = Point::new(size.width - 1, size.height - 1);
        if size.longer_side() <= MAX_SHOWN_WHOLE {
            return [Point::new(0, 0), last];
        }
        let pipes = || size.points().filter(|&at| tiles[at].tile() != Tile::Ground);
        let least = |along: fn(Point) -> usize| pipes().map(along).min().unwrap_or(0).saturating_sub(1);
        let most = |along: fn(Point) -> usize| along(last).min(pipes().map(along).max().unwrap_or(0) + 1);
        [Point::new(least(|at| at.x), least(|at| at.y)), Point::new(most(|at| at.x), most(|at| at.y))]
    }
}

/// A second bug, which accounts for little of the error on the user's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LesserBug {
    /// Every answer is too high by this much.
    Offset(HalfInteger),
    /// The failing map has another kind of `S` than the user's, so that this cannot show.
    AtStart,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub failure: Option<FailingMap>,
    pub clues: Vec<Clue>,
    /// The known mistakes that give the program's answer on every map like the user's.
    pub causes: Vec<Cause<PipeMaze>>,
    pub lesser_bug: Option<LesserBug>,
    /// These patterns are on the failing map, and on none that passed.
    pub standing_out: Vec<String>,
    /// A map failed in one run and not in another. Nothing else is then found.
    pub flaky: Option<Flaky>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaky {
    Anywhere,
    /// The user's own input was right in each of several runs.
    OnSmallMaps,
}

impl Findings {
    pub fn flaky(flaky: Flaky) -> Self {
        Self { flaky: Some(flaky), ..Self::default() }
    }
}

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
pub fn describe_map(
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
