//! Verdicts, and the mistakes behind them.

use std::collections::{BTreeMap, BTreeSet};

use gridlens::internals::{
    Cause, Checkpoint, ChronalCharge, MISTAKES, Part, PipeMaze, ProgramStage, Progress, PuzzleKind,
    TestSerial, Verdict, answer, on_answer, trial,
};
use gridlens::solver::power::PowerGrid;

use crate::maps::{FULL_SIZE, SQUEEZE, generated, solved};
use crate::plain;

const POWER_MISTAKES: [&str; 11] = [
    "table-terms",
    "shared-rows",
    "edge-skipped",
    "size-capped",
    "example-serial",
    "overhang",
    "wrong-digit",
    "corner-miscounted",
    "stopped-early",
    "table-off-by-one",
    "wrong-size",
];

fn names<P: PuzzleKind>(verdict: &Verdict<P>) -> Vec<&'static str> {
    Cause::names(&verdict.causes)
}

fn on_map(map: &str, part: Part, count: impl std::fmt::Display) -> Verdict<PipeMaze> {
    Verdict::on_count(&solved(map), part, &count.to_string(), &Progress::default()).unwrap()
}

fn on_grid(serial: u32, part: Part, typed: &str) -> Verdict<ChronalCharge> {
    on_answer(&serial.into(), part, typed, &Progress::default()).unwrap()
}

/// The square that a text is taken for.
fn guess(typed: &str, part: Part, serial: u32) -> Result<String, String> {
    let verdict =
        on_answer(&serial.into(), part, typed, &Progress::default()).map_err(|problem| problem.cause)?;
    verdict.square.map(|square| square.to_string()).ok_or(verdict.headline())
}

#[test]
fn what_a_wrong_pipe_program_prints_is_traced_to_its_mistake() {
    let maps: Vec<String> = (0..6)
        .map(|seed| generated(46, 40, seed))
        .chain(["S7....\nLJF-7.\n..|.|.\n..L-J.".to_owned()])
        .collect();
    for mistake in MISTAKES {
        let mut wrong = 0;
        for map in &maps {
            for number in plain::wrong_pipes::answers(mistake.name, map) {
                let verdict = on_map(map, mistake.part(), number);
                assert!(
                    verdict.is_right() || names(&verdict).contains(&mistake.name),
                    "{}: {number} on\n{map}",
                    mistake.name
                );
                wrong += usize::from(!verdict.is_right());
            }
        }
        assert!(wrong > 0, "{} never went wrong", mistake.name);
    }
}

#[test]
fn what_a_wrong_power_program_prints_is_traced_to_its_mistake_even_with_x_and_y_swapped() {
    let own = 1.into();
    for mistake in POWER_MISTAKES {
        let mut runs = TestSerial::apart_from(&own)
            .into_iter()
            .map(|test| (test, plain::wrong_power::answer(mistake, test.serial)));
        let (test, printed) = runs
            .find(|(test, printed)| *printed != test.answers()[1].to_string())
            .unwrap_or_else(|| panic!("no test serial catches {mistake}"));
        assert!(names(&on_grid(test.serial, Part::Two, &printed)).contains(&mistake), "{mistake}: {printed}");
        if ["edge-skipped", "size-capped", "overhang", "stopped-early"].contains(&mistake) {
            let numbers: Vec<&str> = printed.split(',').collect();
            let found =
                names(&on_grid(test.serial, Part::Two, &[numbers[1], numbers[0], numbers[2]].join(",")));
            assert!(found.contains(&mistake), "{mistake}: {found:?}");
            assert!(found.contains(&"swapped-xy"), "{mistake}: {found:?}");
        }
    }
}

#[test]
fn on_every_grid_the_test_serials_catch_every_mistake_and_show_no_own_answer() {
    // The mistakes that each serial catches.
    let mut caught: BTreeMap<u32, BTreeSet<&str>> = BTreeMap::new();
    for own in 0..1000 {
        let (tests, corners) = (TestSerial::apart_from(&own.into()), right_corners(own));
        assert_eq!(tests.len(), 7, "serial {own}");
        for test in &tests {
            let shown = test.answers().map(|answer| answer.to_string());
            assert!(shown.iter().all(|answer| !gives_away(answer, &corners)), "serial {own}: {shown:?}");
            caught.entry(test.serial).or_insert_with(|| {
                assert_eq!(shown.clone().map(|answer| vec![answer]), plain_answers(test.serial));
                let is_caught = |mistake: &&str| plain::wrong_power::answer(mistake, test.serial) != shown[1];
                POWER_MISTAKES.into_iter().filter(is_caught).collect()
            });
        }
        let all: BTreeSet<&str> = tests.iter().flat_map(|test| caught[&test.serial].clone()).collect();
        assert_eq!(all, POWER_MISTAKES.into(), "serial {own}");
    }
}

#[test]
fn the_serial_that_confirms_a_cause_shows_no_own_answer() {
    // Only a grid that shares an answer with a usual test serial is at risk.
    let usual: Vec<String> = TestSerial::apart_from(&1.into())
        .iter()
        .flat_map(TestSerial::answers)
        .map(|answer| answer.to_string())
        .collect();
    let mut tried = 0;
    for own in 0..1000 {
        let (corners, best) =
            (right_corners(own), PowerGrid::new(&own.into()).answers().part1.square().corner());
        if usual.iter().any(|answer| gives_away(answer, &corners)) {
            let verdict = on_grid(own, Part::One, &format!("{},{}", best.column() - 1, best.row() - 1));
            let said = trial(&verdict.causes, &own.into(), Part::One, &Progress::default()).join(" ");
            assert!(said.contains("run your program on serial"), "serial {own}");
            assert!(said.split(' ').all(|word| !gives_away(word, &corners)), "serial {own}: {said}");
            tried += 1;
        }
    }
    assert!(tried > 20);
}

/// The `X,Y,` of every right answer to either part.
fn right_corners(serial: u32) -> Vec<String> {
    let answers = PowerGrid::new(&serial.into()).answers();
    let squares = answers.part1.squares().iter().chain(answers.part2.squares());
    squares.map(|square| format!("{},{},", square.corner().column(), square.corner().row())).collect()
}

fn gives_away(shown: &str, corners: &[String]) -> bool {
    corners.iter().any(|corner| format!("{shown},").starts_with(corner))
}

/// All the tied answers to each part.
fn plain_answers(serial: u32) -> [Vec<String>; 2] {
    let sizes = plain::power::search(serial);
    let spelled = |numbers: &[usize]| numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
    [
        sizes[2].corners.iter().map(|corner| spelled(corner)).collect(),
        plain::power::best_squares(&sizes).iter().map(|square| spelled(square)).collect(),
    ]
}

#[test]
fn few_arbitrary_numbers_get_a_cause() {
    let explained = (1..=200).filter(|step| !on_map(FULL_SIZE, Part::Two, 5 * step).causes.is_empty());
    assert!(explained.count() <= 10);
}

#[test]
fn a_right_answer_in_a_form_that_the_site_refuses_gets_the_exact_form() {
    assert_eq!(on_grid(18, Part::One, "33, 45").form_to_submit.as_deref(), Some("33,45"));
    assert_eq!(on_grid(18, Part::Two, "(90,269,16)").form_to_submit.as_deref(), Some("90,269,16"));
    assert_eq!(on_grid(18, Part::One, " 33,45\n").form_to_submit.as_deref(), None);
    assert_eq!(on_grid(18, Part::One, "33, 46").form_to_submit.as_deref(), None);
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
        assert_eq!((verdict.headline().as_str(), names(&verdict)), (headline, vec![]));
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
        (Part::Two, "103,282,16", "wrong-corner"),
        (Part::Two, "113", "total-not-position"),
    ] {
        assert_eq!(names(&on_grid(18, part, typed)).first(), Some(&mistake), "{typed}");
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
fn a_record_that_is_tested_too_soon_is_named_in_either_order() {
    let mut wrong = 0;
    for (serial, is_by_rows) in (0..12).flat_map(|serial| [(serial, true), (serial, false)]) {
        let corners = (1..=298).flat_map(|y| (1..=298).map(move |x| [x, y, 3]));
        let highest =
            |&square: &[usize; 3]| plain::wrong_power::highest_on_the_way(serial, square, is_by_rows);
        let [x, y, _] = corners.max_by_key(highest).unwrap();
        let verdict = on_grid(serial, Part::One, &format!("{x},{y}"));
        assert!(verdict.is_right() || names(&verdict).contains(&"record-mid-sum"), "serial {serial}");
        wrong += usize::from(!verdict.is_right());
    }
    assert!(wrong > 0);
    // The best square is 235,287,13, and this one's sum passes that one's total on its way.
    assert!(plain::wrong_power::highest_on_the_way(1, [233, 286, 15], true) > 153);
    assert_eq!(names(&on_grid(1, Part::Two, "233,286,15")), ["record-mid-sum"]);
}

#[test]
fn few_arbitrary_squares_get_a_cause() {
    let typed = (0..200).map(|step| format!("{},{}", 1 + step * 37 % 298, 1 + step * 101 % 298));
    assert!(typed.filter(|typed| !on_grid(7347, Part::One, typed).causes.is_empty()).count() <= 10);
}

#[test]
fn a_total_says_whether_the_sums_or_the_search_are_wrong() {
    let total = plain::power::Sums::new(18).total(20, 21, 9);
    for (given, remark) in
        [(total, "its search misses"), (total + 7, "its sums are wrong"), (113, "misnames it")]
    {
        let verdict = on_grid(18, Part::Two, &format!("20,21,9 with total {given}"));
        assert!(verdict.remarks[0].contains(remark), "{verdict:?}");
    }
}

#[test]
fn the_serial_that_confirms_a_slip_has_a_small_best_size() {
    let said =
        trial(&on_grid(18, Part::Two, "89,268,16").causes, &18.into(), Part::Two, &Progress::default());
    let last_size: usize =
        said[0].trim_end_matches('.').rsplit_once("can stop after size ").unwrap().1.parse().unwrap();
    assert!(last_size <= 12, "{said:?}");
}

#[test]
fn a_test_serial_never_lists_its_right_answer_as_a_sign_of_a_mistake() {
    for (own, answer, signs) in [(4355, "231,226,14", 1), (4699, "90,205,19", 1), (4237, "87,232,13", 2)] {
        let causes = on_grid(own, Part::Two, answer).causes;
        let said = trial(&causes, &own.into(), Part::Two, &Progress::default());
        assert_eq!((causes.len(), said.len()), (2, 1 + signs), "{said:?}");
        let serial = said[0].split(['.', ' ']).find_map(|word| word.parse().ok()).unwrap();
        for sentence in &said[1..] {
            let printed = sentence.split(' ').nth(3).unwrap().trim_end_matches(',');
            let verdict = on_grid(serial, Part::Two, printed);
            assert!(verdict.is_wrong(), "{said:?}");
            assert!(verdict.causes.iter().any(|cause| sentence.contains(&cause.title())), "{said:?}");
        }
    }
}

#[test]
fn one_mistake_is_not_told_as_two() {
    for (typed, mistake) in
        [("91,270,15", "table-off-by-one"), ("91,270,17", "shifted-by-one"), ("89,268,15", "zero-based")]
    {
        assert_eq!(names(&on_grid(18, Part::Two, typed)), [mistake], "{typed}");
    }
}

#[test]
fn a_right_answer_under_a_label_is_told_just_that() {
    let verdict = on_map(SQUEEZE, Part::Two, "Part 2: 26");
    assert_eq!(
        (verdict.headline().as_str(), verdict.form_to_submit.as_deref()),
        ("That is right.", Some("26"))
    );
}

#[test]
fn on_every_grid_the_checkpoints_take_the_plain_values_and_show_no_own_answer() {
    for serial in 0..1000 {
        let (sums, corners) = (plain::power::Sums::new(serial), right_corners(serial));
        for checkpoint in Checkpoint::all(&serial.into()) {
            let (corner, [right, wrong]) = match checkpoint.stage {
                ProgramStage::Cell(cell) => {
                    (cell, [0, 1].map(|off| sums.total(cell.column() + off, cell.row() + off, 1).to_string()))
                }
                ProgramStage::Total(square) => {
                    let corner = square.corner();
                    (
                        corner,
                        [[corner.column(), corner.row()], [corner.row(), corner.column()]]
                            .map(|[x, y]| sums.total(x, y, 3).to_string()),
                    )
                }
                ProgramStage::Search(best) => {
                    let size = best.size().get();
                    let all = (1..=301 - size).flat_map(|y| (1..=301 - size).map(move |x| [x, y]));
                    let [x, y] = all.max_by_key(|&[x, y]| sums.total(x, y, size)).unwrap();
                    (best.corner(), [format!("{x},{y}"), format!("{},{y}", x + 1)])
                }
            };
            assert_eq!(
                [right, wrong].map(|typed| checkpoint.is_met_by(&typed)),
                [Ok(true), Ok(false)],
                "serial {serial}: {checkpoint:?}"
            );
            assert!(!gives_away(&corner.to_string(), &corners), "serial {serial}");
        }
    }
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
fn a_right_square_with_its_total_is_right_in_any_order_and_a_wrong_one_never_is() {
    for serial in (0..1000).step_by(111) {
        let sums = plain::power::Sums::new(serial);
        let [x, y, size] = plain::power::best_squares(&plain::power::search(serial))[0];
        let total = sums.total(x, y, size);
        for x in [x, x + 1] {
            for typed in [
                format!("{size} {total} {x} {y}"),
                format!("({total}, {size}, ({x}, {y}))"),
                format!("({size}, ({total}, {x}, {y}))"),
                format!("(({x}, {y}), {total}, {size})"),
                format!("{{ val: {total}, at: '{x},{y},{size}' }}"),
                format!("{x} {y} {size} {total}"),
            ] {
                assert_eq!(
                    guess(&typed, Part::Two, serial),
                    Ok(format!("{x},{y},{size}")),
                    "serial {serial}, {typed}"
                );
            }
        }
    }
    for typed in ["{ val: 29, at: '33,45,3' }", "29 33 45", "3x3 at 33,45", "18: 33,45", "33,45 (30)"] {
        assert!(on_grid(18, Part::One, typed).is_right(), "{typed}");
    }
    assert_eq!(names(&on_grid(18, Part::Two, "(269, 90) 16 113")), ["swapped-xy"]);
    assert!(guess("32,44 (33 45)", Part::One, 18).is_err());
}

#[test]
fn a_long_number_is_held_exactly_or_refused() {
    let below_zero = u64::MAX.to_string();
    assert_eq!(answer::count(&below_zero, Part::Two).unwrap().to_string(), below_zero);
    assert!(answer::count(&"9".repeat(39), Part::Two).unwrap_err().cause.contains("too long"));
    let square = guess(&format!("{below_zero},45"), Part::One, 18);
    assert!(square.unwrap_err().contains("too long"));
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
        "(113, 90, 269, 16)",
        "Square { x: 90, y: 269, size: 16, power: 113 }",
        "p1: 33,45 p2: 90,269,16 (12 ms)",
        "(16, (113, 90, 269))",
        "16: 90,269",
        "90,269,16,16",
        "row 269, column 90, size 16",
        "33,45\n90,269,16",
        "largest total power 90 269 16",
        "size, x, y: 16 90 269",
        "serial 18 gives 113 at (90, 269), 16×16",
        "2026-12-29 11:09:20,123 INFO part two: 90,269,16",
        "Tue Dec 29 11:09:20 2026 90,269,16",
    ] {
        let read = guess(typed, Part::Two, 18);
        assert_eq!(read, Ok("90,269,16".to_owned()), "{typed}");
    }
    let count = |typed: &str| answer::count(typed, Part::Two).map(|count| count.to_string().replace(',', ""));
    for typed in [
        "6875",
        " 6,875 ",
        "6 875",
        "Part 2: 6875",
        "p2: 6875",
        "6875.0",
        "6875 steps.",
        "6_875",
        "10b: 6875",
        "day10_1 = 12; day10_2 = 6875",
        "Part A: 12 Part B: 6875",
        "[29/12/2026 11:09:20] 6875",
        "Day 10, part 1: 12, part 2: 6875 in 3.5ms",
    ] {
        assert_eq!(count(typed).as_deref(), Ok("6875"), "{typed}");
    }
    for (typed, meant) in [("–226", "-226"), ("-226", "-226"), ("225.5", "225.5")] {
        assert_eq!(count(typed).as_deref(), Ok(meant), "{typed}");
    }
    for typed in ["", "many", "12,34", "Part 226", "226 396 7"] {
        assert!(count(typed).is_err(), "{typed}");
    }
}
