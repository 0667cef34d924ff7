//! Verdicts, and the mistakes behind them.

use gridlens::internals::{Cause, Guess, Part, Progress, Verdict, answer};
use gridlens::solver::power::PowerGrid;

use crate::maps::{SQUEEZE, solved};
use crate::plain;

fn names(verdict: &Verdict) -> Vec<&'static str> {
    verdict.causes.iter().map(Cause::name).collect()
}

fn on_map(map: &str, part: Part, count: usize) -> Verdict {
    Verdict::on_count(&solved(map), part, count, &Progress::default())
}

fn on_grid(serial: u32, part: Part, typed: &str) -> Verdict {
    let grid = PowerGrid::new(&serial.into());
    let answers = grid.answers();
    Verdict::on_square(
        &grid,
        if part == Part::One { &answers.part1 } else { &answers.part2 },
        part,
        answer::guess(typed).unwrap(),
    )
}

#[test]
fn each_pipe_mistake_is_named_for_the_number_that_it_gives() {
    assert_eq!(names(&on_map(SQUEEZE, Part::One, 58)), ["loop-not-halved"]);
    for (mistake, map, count) in [
        // The 26 enclosed tiles, and the pocket of 12.
        ("no-squeeze", SQUEEZE, 38),
        ("only-ground", "S---7\n|.F-|\nL---J", 1),
        // L-7 is not seen as a crossing, so the scan stays inside for the last tile of its row.
        ("bends-miscounted", "S-7...\n|.L-7.\nL---J.", 2),
        // The stray | ends the inside after one tile.
        ("junk-crosses", "S----7\n|.|..|\nL----J", 1),
        // The same, where the scan counts the stray | before it toggles.
        ("junk-crosses", "S----7\n|.|..|\nL----J", 2),
        // S hides a |. Without it, the scan is inside only to the right of the loop.
        ("start-not-replaced", "F-7..\nS.|..\nL-J..", 2),
        // Going clockwise, the one enclosed tile is only ever straight ahead on arrival.
        ("missed-corners", "..F7.\nF-J|.\nL7.L7\n.|F-J\n.SJ..", 0),
    ] {
        let verdict = on_map(map, Part::Two, count);
        assert!(names(&verdict).contains(&mistake), "{mistake}: {verdict:?}");
    }
}

#[test]
fn no_cause_is_invented() {
    for (count, headline) in [(26, "That is right."), (1000, "That is too high."), (1, "That is too low.")] {
        let verdict = on_map(SQUEEZE, Part::Two, count);
        assert_eq!((verdict.headline(), names(&verdict)), (headline, vec![]));
    }
    assert_eq!(names(&on_grid(18, Part::Two, "1,1,1")), [""; 0]);
}

#[test]
fn each_power_mistake_is_named_for_the_answer_that_it_gives() {
    for (part, typed, mistake) in [
        (Part::One, "32,44", "zero-based"),
        (Part::Two, "90,268,16", "zero-based"),
        (Part::Two, "269,90,16", "swapped-xy"),
        (Part::One, "35,47", "wrong-corner"),
        (Part::One, "34,46", "wrong-corner"),
        (Part::Two, "113", "total-not-position"),
    ] {
        assert_eq!(names(&on_grid(18, part, typed)), [mistake], "{typed}");
    }
}

#[test]
fn skipping_the_edge_is_named_where_the_best_square_touches_it() {
    // The best square of serial 114 touches the bottom edge.
    let inner = (1..40)
        .flat_map(|size| (1..=300 - size).flat_map(move |y| (1..=300 - size).map(move |x| [x, y, size])));
    let sums = plain::power::Sums::new(114);
    let [x, y, size] = inner.max_by_key(|&[x, y, size]| sums.total(x, y, size)).unwrap();
    assert!(names(&on_grid(114, Part::Two, &format!("{x},{y},{size}"))).contains(&"edge-skipped"));
}

#[test]
fn every_tied_square_is_right() {
    let (serial, squares) = plain::power::first_tie();
    assert!(
        squares.iter().all(|[x, y, size]| on_grid(serial, Part::Two, &format!("{x},{y},{size}")).is_right())
    );
    assert!(!on_grid(serial, Part::Two, &format!("{},{}", squares[0][0], squares[0][1])).is_right());
}

#[test]
fn answers_are_read_in_any_ordinary_spelling() {
    for typed in [
        "90,269,16",
        "(90, 269, 16)",
        "90 269 16",
        "x=90, y=269, size=16",
        "y: 269 x: 90 size: 16",
        "Part 2: <90,269,16>.",
        "90,269 16x16",
    ] {
        assert_eq!(answer::guess(typed), Ok(Guess::Position { x: 90, y: 269, size: Some(16) }), "{typed}");
    }
    for typed in ["6875", " 6,875 ", "6 875", "Part 1: 6875", "6875.0", "6875 steps."] {
        assert_eq!(answer::count(typed), Ok(6875), "{typed}");
    }
    for typed in ["", "many", "-4", "4.5", "12,34"] {
        assert!(answer::count(typed).is_err(), "{typed}");
    }
}
