//! Known ways to get Pipe Maze wrong, each run for real on the map at hand.
//!
//! To add one, add a row to [`MISTAKES`] and the function that lists its variants. Each model is one
//! more number that can fit by chance, so add only what programs really do.

use super::differences::Differences;
use super::half_integer::HalfInteger;
use super::mistake::{Match, Mistake, WrongSolver};
use super::{by_area, by_filling, by_scanning, by_walking};
use crate::solver::pipes::Solution;
use crate::solver::{Part, Progress};

/// For each part, the likeliest first.
pub static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "loop-not-halved",
        title: "The loop is not halved",
        part: Part::One,
        fix: "The farthest tile is halfway round, so divide the length by two.",
        variants: by_area::loop_not_halved,
    },
    Mistake {
        name: "length-minus-one",
        title: "The search goes round one way only",
        part: Part::One,
        fix: "Leave S by both of its pipes at once, or walk the whole loop and halve its length.",
        variants: by_area::length_minus_one,
    },
    Mistake {
        name: "steps-off-by-one",
        title: "The steps are off by one",
        part: Part::One,
        fix: "Count each tile of the loop once, S included, and halve that. S itself is 0 steps away.",
        variants: by_area::steps_off_by_one,
    },
    // Before the next, which has a variant of counting only ground as well.
    Mistake {
        name: "only-ground",
        title: "Only ground is counted",
        part: Part::Two,
        fix: "Stray pipes count too: any tile that is not on the loop can be enclosed.",
        variants: by_filling::only_ground,
    },
    Mistake {
        name: "no-squeeze",
        title: "The fill cannot squeeze between pipes",
        part: Part::Two,
        fix: "The outside also runs between pipes that touch. Fill at double resolution, or count crossings.",
        variants: by_filling::no_squeeze,
    },
    Mistake {
        name: "missed-corners",
        title: "Tiles beside bends are missed",
        part: Part::Two,
        fix: "A bend has two headings. Mark the neighbour for the heading on arrival, and for the one on leaving too.",
        variants: by_walking::missed_corners,
    },
    Mistake {
        name: "start-not-replaced",
        title: "S is taken for the wrong pipe",
        part: Part::Two,
        fix: "Work out which pipe S hides from its two neighbours on the loop, and put that in its place before you scan.",
        variants: by_scanning::start_not_replaced,
    },
    Mistake {
        name: "bends-miscounted",
        title: "Bends are miscounted",
        part: Part::Two,
        fix: "Along a row, L-7 and F-J cross it, while L-J and F-7 only touch it. Toggling on |, L and J gets all four right.",
        variants: by_scanning::bends_miscounted,
    },
    Mistake {
        name: "junk-crosses",
        title: "Stray pipes count as walls",
        part: Part::Two,
        fix: "Only the loop separates inside from outside. Treat every other pipe as ground.",
        variants: by_scanning::junk_crosses,
    },
    Mistake {
        name: "wrong-side",
        title: "The outside is counted",
        part: Part::Two,
        fix: "Which hand is inside depends on the way that you walk. Take the side that never reaches the border.",
        variants: by_walking::wrong_side,
    },
    Mistake {
        name: "signed-area",
        title: "The area keeps its sign",
        part: Part::Two,
        fix: "The shoelace sum is negative when the loop is walked the other way. Take its absolute value before anything else.",
        variants: by_area::signed_area,
    },
    Mistake {
        name: "stray-loops",
        title: "Closed stray loops hold the fill back",
        part: Part::Two,
        fix: "Stray pipes can close into loops of their own. Clear away every pipe that is not on the loop before you fill.",
        variants: by_filling::stray_loops,
    },
    Mistake {
        name: "picks-theorem",
        title: "Pick's theorem is misapplied",
        part: Part::Two,
        fix: "With A the shoelace area and L the length of the loop, the enclosed tiles are A − L/2 + 1.",
        variants: by_area::picks_theorem,
    },
];

pub fn named(name: &str) -> Option<&'static Mistake> {
    MISTAKES.iter().find(|mistake| mistake.name == name)
}

/// The mistakes that give exactly the wrong `answer`, the likeliest first.
pub fn explain(solution: &Solution, part: Part, answer: HalfInteger, progress: &Progress) -> Vec<Match> {
    matches(part, progress, |wrong_solver| wrong_solver.answer(solution) == answer)
}

/// The mistakes that get exactly these tiles wrong, the likeliest first.
pub fn explain_tiles(solution: &Solution, wrong: &Differences, progress: &Progress) -> Vec<Match> {
    let is_exact = |wrong_solver: &WrongSolver| {
        wrong_solver.differences(solution).is_some_and(|own| own.tiles() == wrong.tiles())
    };
    if wrong.tally().total() == 0 { Vec::new() } else { matches(Part::Two, progress, is_exact) }
}

/// The mistakes that give each of these answers on its map, the likeliest first.
pub fn explain_runs(part: Part, runs: &[(&Solution, HalfInteger)], progress: &Progress) -> Vec<Match> {
    matches(part, progress, |wrong_solver| {
        runs.iter().all(|&(solution, answer)| wrong_solver.answer(solution) == answer)
    })
}

fn matches(part: Part, progress: &Progress, is_match: impl Fn(&WrongSolver) -> bool) -> Vec<Match> {
    let suspects: Vec<Vec<WrongSolver>> = MISTAKES
        .iter()
        .filter(|mistake| mistake.part == part)
        .map(|mistake| mistake.wrong_solvers().collect())
        .collect();
    let (total, mut done) = (suspects.iter().map(Vec::len).sum(), 0);
    let mut run = |wrong_solver: &WrongSolver| {
        progress.report(done, total);
        done += 1;
        is_match(wrong_solver)
    };
    let mut matches: Vec<Match> = suspects
        .into_iter()
        .filter_map(|wrong_solvers| Match::of(wrong_solvers.into_iter().filter(&mut run).collect()))
        .collect();
    matches.sort_by_key(|matched| matched.likeliest().is_rare());
    matches
}
