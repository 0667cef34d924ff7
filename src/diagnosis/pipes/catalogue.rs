//! Known ways to get Pipe Maze wrong, each run for real on the map at hand.
//!
//! To add one, add a row to [`MISTAKES`] and the function that lists its habits.

use super::counting::{fill, scan_rows, select};
use super::mistake::{Attempt, Count, Habit, Mistake};
use crate::solver::Direction::{North, South};
use crate::solver::pipes::{Class, Solution, Tile, TileBits};
use crate::solver::{Part, Progress};

pub static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "loop-not-halved",
        title: "The loop is not halved",
        part: Part::One,
        fix: "The farthest tile is halfway round, so divide the length by two.",
        habits: loop_not_halved,
    },
    Mistake {
        name: "no-squeeze",
        title: "The fill cannot squeeze between pipes",
        part: Part::Two,
        fix: "The outside also runs between pipes that touch. Fill at double resolution, or count crossings.",
        habits: no_squeeze,
    },
    Mistake {
        name: "only-ground",
        title: "Only ground is counted",
        part: Part::Two,
        fix: "Stray pipes count too: any tile that is not on the loop can be enclosed.",
        habits: only_ground,
    },
    Mistake {
        name: "bends-miscounted",
        title: "Bends are miscounted",
        part: Part::Two,
        fix: "L-7 and F-J cross the row as well. Toggle on |, L and J.",
        habits: bends_miscounted,
    },
    Mistake {
        name: "junk-crosses",
        title: "Stray pipes count as walls",
        part: Part::Two,
        fix: "Only the loop separates inside from outside. Treat every other pipe as ground.",
        habits: junk_crosses,
    },
    Mistake {
        name: "start-not-replaced",
        title: "S is taken for the wrong pipe",
        part: Part::Two,
        fix: "Replace S with the pipe that it hides before you scan.",
        habits: start_not_replaced,
    },
    Mistake {
        name: "missed-corners",
        title: "Tiles beside bends are missed",
        part: Part::Two,
        fix: "A bend has two sides. Mark the inner neighbour for the heading on leaving as well.",
        habits: missed_corners,
    },
];

pub fn named(name: &str) -> Option<&'static Mistake> {
    MISTAKES.iter().find(|mistake| mistake.name == name)
}

/// For each mistake that gives exactly the wrong `answer`, the first attempt that does.
pub fn explain(solution: &Solution, part: Part, answer: usize, progress: &Progress) -> Vec<Attempt> {
    let suspects = MISTAKES.iter().enumerate().filter(|(_, mistake)| mistake.part == part);
    let culprits = suspects.filter_map(|(done, mistake)| {
        mistake.attempts().find(|attempt| {
            progress.report(done, MISTAKES.len());
            attempt.answer(solution) == answer
        })
    });
    culprits.collect()
}

fn loop_not_halved() -> Vec<Habit> {
    vec![Habit::new("That is the length of the whole loop.", |solution| {
        Count::Number(solution.loop_length())
    })]
}

fn no_squeeze() -> Vec<Habit> {
    vec![Habit::new("That counts every tile that a fill from the border cannot reach.", |solution| {
        let size = solution.size();
        let reached = fill(solution, size.points().filter(|&point| size.is_on_border(point)));
        Count::Tiles(select(solution, |point, tile| !tile.is_on_loop() && !reached[point]))
    })]
}

fn only_ground() -> Vec<Habit> {
    vec![Habit::new("That counts only the enclosed ground tiles.", |solution| {
        Count::Tiles(select(solution, |_, tile| {
            tile.class() == Class::Enclosed && tile.tile() == Tile::Ground
        }))
    })]
}

fn bends_miscounted() -> Vec<Habit> {
    vec![Habit::new("The row scan toggles only on the loop's vertical pipes.", |solution| {
        Count::Tiles(scan_rows(solution, |_, tile| tile.is_on_loop() && tile.tile() == Tile::Vertical))
    })]
}

fn junk_crosses() -> Vec<Habit> {
    /// What the scan does about counting a stray pipe on which it also toggles.
    #[derive(Clone, Copy)]
    enum Counting {
        BeforeToggling,
        AfterToggling,
        Never,
    }
    vec![Habit::varying(
        "The row scan also toggles on pipes that are not on the loop.",
        [Counting::BeforeToggling, Counting::AfterToggling, Counting::Never],
        |solution, counting| {
            let toggles = |tile: TileBits| tile.opens(North);
            let inside_after = scan_rows(solution, |_, tile| toggles(tile));
            Count::Tiles(select(solution, |point, tile| match counting {
                Counting::BeforeToggling if toggles(tile) => !tile.is_on_loop() && !inside_after[point],
                Counting::Never if toggles(tile) => false,
                _ => inside_after[point],
            }))
        },
    )]
}

fn start_not_replaced() -> Vec<Habit> {
    let habit = |description, start_crosses: bool| {
        Habit::varying(description, [North, South], move |solution, side| {
            Count::Tiles(scan_rows(solution, |point, tile| {
                if point == solution.start() { start_crosses } else { tile.carries_loop(side) }
            }))
        })
    };
    vec![
        habit("The row scan never counts S as a crossing.", false),
        habit("The row scan always counts S as a crossing.", true),
    ]
}

fn missed_corners() -> Vec<Habit> {
    vec![Habit::varying(
        "The walk marks the inner side of each tile only for the heading on arrival.",
        [false, true],
        |solution, backwards| {
            let [forward, backward] = solution.laps();
            let inner_neighbours = if backwards { backward } else { forward }
                .flat_map(|step| {
                    let right = step.arrival.clockwise();
                    [right, right.opposite()].map(|side| solution.size().neighbour(step.at, side))
                })
                .flatten()
                .filter(|&point| solution.class(point) == Some(Class::Enclosed));
            Count::Tiles(fill(solution, inner_neighbours))
        },
    )]
}
