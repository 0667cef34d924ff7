//! The search for a small failing map, with closures as programs.

use std::cell::RefCell;

use gridlens::internals::{
    Breakdown, CrashSite, Findings, HalfInteger, LesserBug, Part, Progress, RunOutcome, Search, Symptom,
    TestMap,
};
use gridlens::solver::pipes::Class;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::maps::{generated, solved};
use crate::plain;

const CRASH: RunOutcome = crash_at(1);
const TIMEOUT: RunOutcome = RunOutcome { answers: [None; 2], breakdown: Some(Breakdown::Timeout) };

/// A loop that keeps off the edge, as real ones do.
fn own_map(seed: u64) -> String {
    let rows = generated(36, 36, seed).lines().flat_map(|row| ["..", row, "..\n"]).collect::<String>();
    let margin = format!("{}\n", ".".repeat(40)).repeat(2);
    format!("{margin}{rows}{margin}")
}

/// The findings, and how many runs they took.
fn search_from(own: &str, program: impl Fn(&str) -> RunOutcome) -> (Findings, usize) {
    let mut runs = 0;
    let mut counting = |map: &TestMap| {
        runs += 1;
        program(&map.map.to_string())
    };
    let map = TestMap { map: own.parse().unwrap(), solution: solved(own) };
    let findings =
        Search::new(&mut counting, &map, program(own).into(), None, &Progress::default()).conclude();
    (findings, runs)
}

fn search(program: impl Fn(&str) -> RunOutcome) -> Findings {
    search_from(&own_map(4), program).0
}

fn part_two(count: i64) -> RunOutcome {
    RunOutcome { answers: [None, Some(HalfInteger::whole(count))], breakdown: None }
}

const fn crash_at(line: u64) -> RunOutcome {
    RunOutcome { answers: [None; 2], breakdown: Some(Breakdown::Crash(CrashSite::At(line))) }
}

fn enclosed(map: &str) -> i64 {
    plain::pipes::solve(map).unwrap().answers().1 as i64
}

fn right(map: &str) -> RunOutcome {
    part_two(enclosed(map))
}

fn with_mistake(mistake: &str, map: &str) -> i64 {
    plain::wrong_pipes::answers(mistake, map)[0] as i64
}

fn start_shape(map: &str) -> char {
    plain::pipes::solve(map).unwrap().start_shape
}

/// Which way round a program goes that leaves each kind of `S` by one fixed end.
fn is_clockwise(map: &str) -> bool {
    let path = plain::pipes::solve(map).unwrap().path;
    let steps = path.iter().zip(path.iter().cycle().skip(1));
    steps.map(|(here, next)| here.0 * next.1 - next.0 * here.1).sum::<isize>() > 0
}

fn clues(findings: &Findings) -> Vec<&'static str> {
    findings.clues.iter().map(|clue| clue.name()).collect()
}

fn failing_map(findings: &Findings) -> String {
    findings.failure.as_ref().unwrap().test_map.map.to_string()
}

fn side(map: &str) -> usize {
    map.lines().count()
}

#[test]
fn a_known_mistake_gets_a_small_map_its_name_and_its_clue() {
    for (mistake, clue) in
        [("no-squeeze", "squeeze"), ("only-ground", "stray-pipes"), ("junk-crosses", "stray-pipes")]
    {
        let program = |map: &str| part_two(with_mistake(mistake, map));
        let (findings, runs) = search_from(&own_map(4), program);
        let map = failing_map(&findings);
        assert_ne!(program(&map), right(&map), "{mistake}:\n{map}");
        assert!(side(&map) <= 8, "{mistake}:\n{map}");
        assert!(runs < 40, "{mistake}: {runs} runs");
        assert_eq!(clues(&findings), [clue], "{mistake}");
        assert_eq!(findings.causes[0].likeliest().mistake.name, mistake);
    }
}

#[test]
fn a_bug_of_its_own_kind_is_shrunk_and_gets_neither_name_nor_clue() {
    for seed in 1..5 {
        let program = |map: &str| {
            part_two(
                enclosed(map) + map.replace('S', &start_shape(map).to_string()).matches("L-7").count() as i64,
            )
        };
        let (findings, _) = search_from(&own_map(seed), program);
        let map = failing_map(&findings);
        assert_ne!(program(&map), right(&map), "{map}");
        assert!(side(&map) <= 8, "{map}");
        assert_eq!(findings.failure.as_ref().unwrap().symptom, Symptom::Wrong(Part::Two));
        assert!(findings.causes.is_empty(), "{map}{findings:?}");
        assert!(findings.clues.is_empty(), "{map}{findings:?}");
    }
}

#[test]
fn the_pipe_under_s_is_told_from_the_way_round() {
    for seed in 1..7 {
        let own = own_map(seed);
        let by_shape = |map: &str| {
            if start_shape(map) == start_shape(&own) { part_two(enclosed(map) + 3) } else { right(map) }
        };
        assert_eq!(clues(&search_from(&own, by_shape).0), ["start-shape"], "seed {seed}");
        let by_direction =
            |map: &str| if is_clockwise(map) == is_clockwise(&own) { part_two(0) } else { right(map) };
        assert_eq!(clues(&search_from(&own, by_direction).0), ["direction"], "seed {seed}");
    }
}

#[test]
fn a_failure_that_any_change_hides_by_chance_gets_no_clue() {
    for salt in 0..12 {
        // It goes by the loop and the place of S, and so is the same in every run.
        let program = |map: &str| {
            let path = plain::pipes::solve(map).unwrap().path;
            let (x, y) = path[0];
            let mut rng = Pcg64Mcg::seed_from_u64((salt + 100 * x + 10_000 * y) as u64 * path.len() as u64);
            part_two(enclosed(map) + i64::from(map == own_map(4) || rng.next_u64() % 3 != 0))
        };
        let findings = search(program);
        assert!(findings.failure.is_some(), "salt {salt}");
        assert_eq!(clues(&findings), [""; 0], "salt {salt}");
    }
}

#[test]
fn a_failure_on_one_side_of_one_pipe_is_not_about_the_way_round() {
    let own = own_map(4);
    let is_like_own =
        |map: &str| (start_shape(map), is_clockwise(map)) == (start_shape(&own), is_clockwise(&own));
    let findings = search(|map| part_two(enclosed(map) + 3 * i64::from(is_like_own(map))));
    assert_eq!(clues(&findings), ["start-shape"]);
}

/// Scans each row, and changes sides at the tiles of the loop that are among `crossings`.
fn scanning(crossings: &str, map: &str) -> i64 {
    let classes = plain::pipes::solve(map).unwrap().classes;
    let mut count = 0;
    for (row, classes) in map.lines().zip(classes) {
        let mut is_inside = false;
        for (tile, class) in row.chars().zip(classes) {
            is_inside ^= class == Class::Loop && crossings.contains(tile);
            count += i64::from(class != Class::Loop && is_inside);
        }
    }
    count
}

#[test]
fn a_scan_is_said_to_count_s_as_it_really_does() {
    let mut described = 0;
    for own in (1..5).map(own_map) {
        for (crossings, word) in [("|LJS", "always"), ("|7FS", "always"), ("|LJ", "never"), ("|7F", "never")]
        {
            if scanning(crossings, &own) != enclosed(&own) {
                let (findings, _) = search_from(&own, |map| part_two(scanning(crossings, map)));
                let cause = &findings.causes[0];
                assert!(!cause.is_variant_open, "{crossings}: {cause:?}");
                assert!(cause.likeliest().description().contains(word), "{crossings}: {cause:?}");
                described += 1;
            }
        }
    }
    assert_eq!(described, 8);
}

#[test]
fn a_variant_is_not_described_if_the_program_runs_on_no_map_that_tells() {
    let own = (1..9).map(own_map).find(|own| "LJ7F".contains(start_shape(own))).unwrap();
    let crossings = if "LJ".contains(start_shape(&own)) { "|7FS" } else { "|LJS" };
    let program = |map: &str| {
        if start_shape(map) == start_shape(&own) { part_two(scanning(crossings, map)) } else { CRASH }
    };
    let (findings, _) = search_from(&own, program);
    assert_eq!(findings.causes[0].likeliest().mistake.name, "start-not-replaced");
    assert!(findings.causes[0].is_variant_open);
}

#[test]
fn the_loop_shrinks_where_the_map_cannot_and_the_size_is_the_clue() {
    for (least_side, least_enclosed, max_length) in [(10, 0, 8), (31, 0, 8), (31, 2, 14)] {
        let fails = |map: &str| side(map) >= least_side && enclosed(map) >= least_enclosed;
        let findings = search(|map| part_two(enclosed(map) + i64::from(fails(map))));
        let map = failing_map(&findings);
        assert_eq!(side(&map), least_side, "{map}");
        assert!(plain::pipes::solve(&map).unwrap().path.len() <= max_length, "{map}");
        assert_eq!(clues(&findings), ["size"], "{map}");
    }
}

#[test]
fn of_two_bugs_the_map_shows_the_one_that_accounts_for_the_users_error() {
    let own = own_map(4);
    let no_squeeze = |map: &str| with_mistake("no-squeeze", map);
    let has_pocket =
        |findings: &Findings| no_squeeze(&failing_map(findings)) > enclosed(&failing_map(findings));
    assert!(no_squeeze(&own) > enclosed(&own) + 10);

    let findings = search(|map| part_two(no_squeeze(map) + i64::from(start_shape(map) == start_shape(&own))));
    assert!(has_pocket(&findings), "{findings:?}");
    assert_eq!((findings.lesser_bug, clues(&findings)), (Some(LesserBug::AtStart), vec!["squeeze"]));

    let findings = search(|map| part_two(no_squeeze(map) - 1));
    assert!(has_pocket(&findings), "{findings:?}");

    // This second bug does no harm on the user's input at all.
    let findings = search(|map| part_two(no_squeeze(map) - i64::from(enclosed(map) == 1)));
    assert!(has_pocket(&findings), "{findings:?}");
}

#[test]
fn shrinking_does_not_slip_to_a_crash_or_from_one_crash_to_another() {
    for (large, symptom) in [(part_two(-1), Symptom::Wrong(Part::Two)), (crash_at(2), Symptom::Crash)] {
        let findings = search(|map| if side(map) < 9 { CRASH } else { large });
        assert_eq!(side(&failing_map(&findings)), 9);
        assert_eq!(findings.failure.unwrap().symptom, symptom);
    }
}

#[test]
fn a_program_that_is_too_slow_for_its_input_is_still_tried_on_small_maps() {
    let findings =
        search(|map| if side(map) > 12 { TIMEOUT } else { part_two(with_mistake("only-ground", map)) });
    assert_eq!(clues(&findings), ["stray-pipes"]);
    assert_eq!(findings.failure.unwrap().symptom, Symptom::Wrong(Part::Two));
    assert!(search(|map| if side(map) > 12 { TIMEOUT } else { right(map) }).failure.is_none());
}

#[test]
fn a_part_that_was_right_before_a_stall_is_not_blamed() {
    let findings = search(|map| {
        let one = plain::pipes::solve(map).unwrap().answers().0 as i64;
        let one = Some(HalfInteger::whole(if one < 5 { 1 } else { one }));
        let two = Some(HalfInteger::whole(with_mistake("only-ground", map)));
        if side(map) > 20 {
            RunOutcome { answers: [one, None], ..TIMEOUT }
        } else {
            RunOutcome { answers: [one, two], breakdown: None }
        }
    });
    assert_eq!(findings.failure.unwrap().symptom, Symptom::Wrong(Part::Two));
}

#[test]
fn a_hang_gets_its_small_map() {
    let own = own_map(4);
    let findings = search(|map| if start_shape(map) == start_shape(&own) { TIMEOUT } else { right(map) });
    assert!(side(&failing_map(&findings)) <= 6);
    assert_eq!(clues(&findings), ["start-shape"]);
}

#[test]
fn a_program_that_is_wrong_by_chance_gets_no_map_and_no_clue() {
    for seed in 0..20 {
        let rng = RefCell::new(Pcg64Mcg::seed_from_u64(seed));
        let findings =
            search(|map| part_two(enclosed(map) + i64::from(rng.borrow_mut().next_u64() % 2 == 0)));
        assert!(findings.flaky.is_some(), "seed {seed}: {findings:?}");
        assert!(findings.failure.is_none());
        assert!(findings.clues.is_empty());
    }
}

#[test]
fn a_right_program_is_not_accused() {
    assert!(search(right).failure.is_none());
    let has_oddity = [
        ("not-square", (|map| side(map) != map.lines().next().unwrap().len()) as fn(&str) -> bool),
        ("decoy", |map| neighbours_pointing_at_start(map) > 2),
    ];
    for (clue, is_odd) in has_oddity {
        let findings = search(|map| if is_odd(map) { CRASH } else { right(map) });
        assert_eq!(clues(&findings), [clue]);
    }
    let findings = search(|map| if map.len() < 500 { part_two(-1) } else { right(map) });
    assert_eq!((clues(&findings).len(), findings.causes.len()), (0, 0));
}

#[test]
fn a_failure_that_only_the_users_map_has_ends_within_the_limit() {
    let own = own_map(4);
    let (findings, runs) = search_from(&own, |map| if map == own { CRASH } else { right(map) });
    assert_eq!(failing_map(&findings), own);
    assert!(runs <= 480, "{runs}");
}

fn neighbours_pointing_at_start(map: &str) -> usize {
    let (x, y) = plain::pipes::solve(map).unwrap().path[0];
    let points_back = |&(dx, dy): &(isize, isize)| {
        let tile = map.lines().nth((y + dy) as usize).and_then(|row| row.chars().nth((x + dx) as usize));
        tile.is_some_and(|tile| tile != 'S' && plain::pipes::openings(tile).contains(&(-dx, -dy)))
    };
    [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(points_back).count()
}
