//! Known ways to get Pipe Maze wrong, each run for real on the map at hand.
//!
//! To add one, add a [`Mistake`], its advice, and a function that returns the tiles it counts.

use strum::IntoEnumIterator;

use super::{Class, Solution, Tile, TileBits};
use crate::solver::{Direction, Grid, Part, Point, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    LoopNotHalved,
    NoSqueeze,
    OnlyGround,
    BendsMiscounted,
    JunkCrosses,
    StartNotReplaced,
    MissedCorners,
}

/// One way of making a mistake. A mistake has several where programs differ in a detail.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub mistake: Mistake,
    /// What such a program does. A trap catches all attempts that share this.
    pub habit: &'static str,
    count: fn(&Solution) -> Grid<bool>,
}

impl Mistake {
    pub fn part(self) -> Part {
        if self == Self::LoopNotHalved { Part::One } else { Part::Two }
    }

    pub fn fix(self) -> &'static str {
        match self {
            Self::LoopNotHalved => "The farthest tile is halfway round, so divide the length by two.",
            Self::NoSqueeze => {
                "The outside also runs between pipes that touch. Fill at double resolution, or count crossings."
            }
            Self::OnlyGround => "Stray pipes count too: any tile that is not on the loop can be enclosed.",
            Self::BendsMiscounted => "L-7 and F-J cross the row as well. Toggle on |, L and J.",
            Self::JunkCrosses => {
                "Only the loop separates inside from outside. Treat every other pipe as ground."
            }
            Self::StartNotReplaced => "Replace S with the pipe that it hides before you scan.",
            Self::MissedCorners => {
                "A bend has two sides. Mark the inner neighbour for the heading on leaving as well."
            }
        }
    }

    pub fn attempts(self) -> Vec<Attempt> {
        use Direction::{North, South};
        const JUNK: &str = "The row scan also toggles on pipes that are not on the loop.";
        const NEVER: &str = "The row scan never counts S as a crossing.";
        const ALWAYS: &str = "The row scan always counts S as a crossing.";
        const ON_ARRIVAL: &str =
            "The walk marks the inner side of each tile only for the heading on arrival.";

        let attempt = |habit, count| Attempt { mistake: self, habit, count };
        match self {
            Self::LoopNotHalved => vec![attempt("That is the length of the whole loop.", whole_loop)],
            Self::NoSqueeze => {
                vec![attempt("That counts every tile that a fill from the border cannot reach.", no_squeeze)]
            }
            Self::OnlyGround => vec![attempt("That counts only the enclosed ground tiles.", only_ground)],
            Self::BendsMiscounted => {
                vec![attempt("The row scan toggles only on the loop's vertical pipes.", bends_miscounted)]
            }
            Self::JunkCrosses => vec![
                attempt(JUNK, |solution| junk_crosses(solution, Counting::BeforeToggling)),
                attempt(JUNK, |solution| junk_crosses(solution, Counting::AfterToggling)),
                attempt(JUNK, |solution| junk_crosses(solution, Counting::Never)),
            ],
            Self::StartNotReplaced => vec![
                attempt(NEVER, |solution| start_not_replaced(solution, North, false)),
                attempt(NEVER, |solution| start_not_replaced(solution, South, false)),
                attempt(ALWAYS, |solution| start_not_replaced(solution, North, true)),
                attempt(ALWAYS, |solution| start_not_replaced(solution, South, true)),
            ],
            Self::MissedCorners => vec![
                attempt(ON_ARRIVAL, |solution| missed_corners(solution, false)),
                attempt(ON_ARRIVAL, |solution| missed_corners(solution, true)),
            ],
        }
    }
}

impl Attempt {
    /// The answer that this attempt submits.
    pub fn answer(&self, solution: &Solution) -> usize {
        (self.count)(solution).cells().iter().filter(|&&counted| counted).count()
    }

    /// The tiles that a part 2 attempt misses or counts wrongly.
    pub fn wrong_tiles(&self, solution: &Solution) -> Option<Grid<bool>> {
        (self.mistake.part() == Part::Two).then(|| disagreements(solution, &(self.count)(solution)))
    }
}

/// For each mistake that gives exactly the wrong `answer`, the first attempt that does.
pub fn explain(solution: &Solution, part: Part, answer: usize, progress: &Progress) -> Vec<Attempt> {
    let mistakes: Vec<Mistake> = Mistake::iter().filter(|mistake| mistake.part() == part).collect();
    let culprits = mistakes.iter().enumerate().filter_map(|(done, mistake)| {
        mistake.attempts().into_iter().find(|attempt| {
            progress.report(done, mistakes.len());
            attempt.answer(solution) == answer
        })
    });
    culprits.collect()
}

/// The tiles on which `counted` differs from the enclosed tiles.
pub fn disagreements(solution: &Solution, counted: &Grid<bool>) -> Grid<bool> {
    select(solution, |point, tile| counted[point] != (tile.class() == Class::Enclosed))
}

fn whole_loop(solution: &Solution) -> Grid<bool> {
    select(solution, |_, tile| tile.is_on_loop())
}

fn no_squeeze(solution: &Solution) -> Grid<bool> {
    let size = solution.size();
    let reached = fill(solution, size.points().filter(|&point| size.is_on_border(point)));
    select(solution, |point, tile| !tile.is_on_loop() && !reached[point])
}

fn only_ground(solution: &Solution) -> Grid<bool> {
    select(solution, |_, tile| tile.class() == Class::Enclosed && tile.tile() == Tile::Ground)
}

fn bends_miscounted(solution: &Solution) -> Grid<bool> {
    scan_rows(solution, |_, tile| tile.is_on_loop() && tile.tile() == Tile::Vertical)
}

/// What a row scan does about counting a stray pipe on which it also toggles.
#[derive(Clone, Copy)]
enum Counting {
    BeforeToggling,
    AfterToggling,
    Never,
}

fn junk_crosses(solution: &Solution, counting: Counting) -> Grid<bool> {
    let toggles = |tile: TileBits| tile.opens(Direction::North);
    let inside_after = scan_rows(solution, |_, tile| toggles(tile));
    select(solution, |point, tile| match counting {
        Counting::BeforeToggling if toggles(tile) => !tile.is_on_loop() && !inside_after[point],
        Counting::Never if toggles(tile) => false,
        _ => inside_after[point],
    })
}

fn start_not_replaced(solution: &Solution, side: Direction, start_crosses: bool) -> Grid<bool> {
    scan_rows(
        solution,
        |point, tile| if point == solution.start() { start_crosses } else { tile.carries_loop(side) },
    )
}

fn missed_corners(solution: &Solution, backwards: bool) -> Grid<bool> {
    let [forward, backward] = solution.laps();
    let inner_neighbours = if backwards { backward } else { forward }
        .flat_map(|step| {
            let right = step.arrival.clockwise();
            [right, right.opposite()].map(|side| solution.size().neighbour(step.at, side))
        })
        .flatten()
        .filter(|&point| solution.class(point) == Some(Class::Enclosed));
    fill(solution, inner_neighbours)
}

fn select(solution: &Solution, mut is_counted: impl FnMut(Point, TileBits) -> bool) -> Grid<bool> {
    let tiles = solution.tiles();
    Grid::from_fn(tiles.size(), |point| is_counted(point, tiles[point]))
}

/// The tiles off the loop that a scan of each row, from the left, takes for inside.
fn scan_rows(solution: &Solution, toggles: impl Fn(Point, TileBits) -> bool) -> Grid<bool> {
    let mut inside = false;
    select(solution, |point, tile| {
        inside = (inside && point.x > 0) != toggles(point, tile);
        inside && !tile.is_on_loop()
    })
}

/// The tiles off the loop that a four-way fill reaches from `seeds`.
fn fill(solution: &Solution, seeds: impl Iterator<Item = Point>) -> Grid<bool> {
    let size = solution.size();
    let mut filled = Grid::filled(size, false);
    let mut front = std::collections::VecDeque::new();
    for seed in seeds {
        front.push_back(seed);
        while let Some(point) = front.pop_front() {
            if !filled[point] && !solution.tiles()[point].is_on_loop() {
                filled[point] = true;
                front.extend(Direction::ALL.into_iter().filter_map(|heading| size.neighbour(point, heading)));
            }
        }
    }
    filled
}
