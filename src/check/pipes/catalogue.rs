//! Known ways to get Pipe Maze wrong, each run for real on the map at hand.
//!
//! To add one, add a row to [`MISTAKES`] and the function that lists its variants. Each model is one
//! more number that can fit by chance, so add only what programs really do.

use super::count::{PipeMaze, Topic};
use super::differences::Differences;
use super::half_integer::HalfInteger;
use super::{by_area, by_filling, by_scanning, by_walking};
use crate::check::mistake::{Cause, Mistake, WrongSolver};
use crate::parallel;
use crate::solver::pipes::Solution;
use crate::solver::{Part, Progress};

/// Each part's likeliest mistakes come first.
pub static MISTAKES: &[Mistake<PipeMaze>] = &[
    Mistake {
        name: "loop-not-halved",
        title: "The loop is not halved",
        parts: &[Part::One],
        topic: Topic::LoopLength,
        fix: "The farthest tile is halfway round, so divide the length by two.",
        variants: by_area::loop_not_halved,
    },
    Mistake {
        name: "length-minus-one",
        title: "The search goes round one way only",
        parts: &[Part::One],
        topic: Topic::Other,
        fix: "Leave S by both of its pipes at once, or walk the whole loop and halve its length.",
        variants: by_area::length_minus_one,
    },
    Mistake {
        name: "steps-off-by-one",
        title: "The steps are off by one",
        parts: &[Part::One],
        topic: Topic::Other,
        fix: "Count each tile of the loop once, S included, and halve that. S itself is 0 steps away.",
        variants: by_area::steps_off_by_one,
    },
    Mistake {
        name: "start-opens-all-ways",
        title: "S opens all four ways",
        parts: &[Part::One],
        topic: Topic::Start,
        fix: "Leave S only for a neighbour that points back at it. Any other may be a far part of the loop, and is then a short cut.",
        variants: by_walking::start_opens_all_ways,
    },
    // Before the next, which has a variant of counting only ground as well.
    Mistake {
        name: "only-ground",
        title: "Only ground is counted",
        parts: &[Part::Two],
        topic: Topic::Other,
        fix: "Stray pipes count too: any tile that is not on the loop can be enclosed.",
        variants: by_filling::only_ground,
    },
    Mistake {
        name: "no-squeeze",
        title: "The fill cannot squeeze between pipes",
        parts: &[Part::Two],
        topic: Topic::Other,
        fix: "The outside also runs between pipes that touch. Fill at double resolution, or count crossings.",
        variants: by_filling::no_squeeze,
    },
    Mistake {
        name: "missed-corners",
        title: "Tiles beside bends are missed",
        parts: &[Part::Two],
        topic: Topic::Other,
        fix: "A bend has two headings. Mark the neighbour for the heading on arrival, and for the one on leaving too.",
        variants: by_walking::missed_corners,
    },
    Mistake {
        name: "side-not-filled",
        title: "The marked side is never filled",
        parts: &[Part::Two],
        topic: Topic::Other,
        fix: "An enclosed tile need not touch the loop. Fill from the marked tiles, up to the loop, and count all that the fill reaches.",
        variants: by_walking::side_not_filled,
    },
    Mistake {
        name: "start-not-replaced",
        title: "S is taken for the wrong pipe",
        parts: &[Part::Two],
        topic: Topic::Start,
        fix: "Work out which pipe S hides from its two neighbours on the loop, and put that in its place before you scan.",
        variants: by_scanning::start_not_replaced,
    },
    Mistake {
        name: "bends-miscounted",
        title: "Bends are miscounted",
        parts: &[Part::Two],
        topic: Topic::Other,
        fix: "Change sides at just the tiles of the loop that open north: |, L and J. Then L-7 and F-J change it once, and L-J and F-7 leave it as it was.",
        variants: by_scanning::bends_miscounted,
    },
    Mistake {
        name: "junk-crosses",
        title: "Stray pipes count as walls",
        parts: &[Part::Two],
        topic: Topic::Other,
        fix: "Only the loop separates inside from outside. Treat every other pipe as ground.",
        variants: by_scanning::junk_crosses,
    },
    Mistake {
        name: "wrong-side",
        title: "The outside is counted",
        parts: &[Part::Two],
        topic: Topic::Other,
        fix: "Which hand is inside depends on the way that you walk. Take the side that never reaches the border.",
        variants: by_walking::wrong_side,
    },
    Mistake {
        name: "signed-area",
        title: "The area keeps its sign",
        parts: &[Part::Two],
        topic: Topic::Other,
        fix: "The shoelace sum is negative when the loop is walked the other way. Take its absolute value before anything else.",
        variants: by_area::signed_area,
    },
    Mistake {
        name: "start-left-out",
        title: "S is missing from the polygon",
        parts: &[Part::Two],
        topic: Topic::Start,
        fix: "S is a tile of the loop, and may hide a bend. Put it among the corners, and close the polygon through it.",
        variants: by_area::start_left_out,
    },
    Mistake {
        name: "only-strays",
        title: "Only stray pipes are counted",
        parts: &[Part::Two],
        topic: Topic::Other,
        fix: "Ground counts too: any tile that is not on the loop can be enclosed.",
        variants: by_filling::only_strays,
    },
    Mistake {
        name: "stray-loops",
        title: "Closed stray loops hold the fill back",
        parts: &[Part::Two],
        topic: Topic::Other,
        fix: "Stray pipes can close into loops of their own. Clear away every pipe that is not on the loop before you fill.",
        variants: by_filling::stray_loops,
    },
    Mistake {
        name: "picks-theorem",
        title: "Pick's theorem is misapplied",
        parts: &[Part::Two],
        topic: Topic::Other,
        fix: "With A the shoelace area and L the length of the loop, the enclosed tiles are A − L/2 + 1.",
        variants: by_area::picks_theorem,
    },
];

pub fn named(name: &str) -> Option<&'static Mistake<PipeMaze>> {
    MISTAKES.iter().find(|mistake| mistake.name == name)
}

/// The mistakes that give exactly the wrong `answer`, the likeliest first.
pub fn explain(
    solution: &Solution,
    part: Part,
    answer: HalfInteger,
    progress: &Progress,
) -> Vec<Cause<PipeMaze>> {
    causes_that_fit(part, progress, |wrong_solver| wrong_solver.answer(solution) == answer)
}

/// The mistakes that get exactly these tiles wrong, the likeliest first.
pub fn explain_tiles(solution: &Solution, wrong: &Differences, progress: &Progress) -> Vec<Cause<PipeMaze>> {
    let is_exact = |wrong_solver: &WrongSolver<PipeMaze>| {
        wrong_solver.differences(solution).is_some_and(|own| own.tiles() == wrong.tiles())
    };
    if wrong.tally().total() == 0 { Vec::new() } else { causes_that_fit(Part::Two, progress, is_exact) }
}

/// The mistakes that give each of these answers on its map, the likeliest first.
pub fn explain_runs(
    part: Part,
    runs: &[(&Solution, HalfInteger)],
    progress: &Progress,
) -> Vec<Cause<PipeMaze>> {
    causes_that_fit(part, progress, |wrong_solver| {
        runs.iter().all(|&(solution, answer)| wrong_solver.answer(solution) == answer)
    })
}

fn causes_that_fit(
    part: Part,
    progress: &Progress,
    fits: impl Fn(&WrongSolver<PipeMaze>) -> bool + Sync,
) -> Vec<Cause<PipeMaze>> {
    let if_fitting = |wrong_solver: &WrongSolver<PipeMaze>| fits(wrong_solver).then(|| wrong_solver.clone());
    let fitting = parallel::map(&WrongSolver::all_for(MISTAKES, part), progress, if_fitting);
    Cause::of_fitting(&fitting.into_iter().flatten().collect::<Vec<_>>())
}
