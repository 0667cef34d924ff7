//! The search for a small failing map, with closures as programs.

use std::cell::RefCell;

use gridlens::internals::{Findings, HalfInteger, Part, Progress, RunOutcome, Search, Symptom, TestMap};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::maps::{generated, solved};
use crate::plain;

/// A loop that keeps off the edge, as real ones do.
fn own_map() -> String {
    let rows = generated(36, 36, 4).lines().flat_map(|row| ["..", row, "..\n"]).collect::<String>();
    let margin = format!("{}\n", ".".repeat(40)).repeat(2);
    format!("{margin}{rows}{margin}")
}

fn inquire(program: impl Fn(&str) -> RunOutcome) -> (Findings, usize) {
    let (own, mut runs) = (own_map(), 0);
    let mut counting = |map: &TestMap| {
        runs += 1;
        program(&map.map.to_string())
    };
    let findings = Search::new(&mut counting, &solved(&own), program(&own), &Progress::default()).conclude();
    (findings, runs)
}

fn part_two(count: isize) -> RunOutcome {
    RunOutcome::Answers([None, Some(HalfInteger::whole(count as i64))])
}

fn right(map: &str) -> RunOutcome {
    part_two(plain::pipes::solve(map).unwrap().answers().1 as isize)
}

fn clues(findings: &Findings) -> Vec<&'static str> {
    findings.clues.iter().map(|clue| clue.name()).collect()
}

#[test]
fn a_known_mistake_gets_a_small_map_its_name_and_its_clue() {
    for (mistake, clue) in
        [("no-squeeze", "squeeze"), ("only-ground", "stray-pipes"), ("junk-crosses", "stray-pipes")]
    {
        let program = |map: &str| part_two(plain::wrong_pipes::answers(mistake, map)[0] as isize);
        let (findings, runs) = inquire(program);
        let failure = findings.failure.as_ref().unwrap();
        let map = failure.test_map.map.to_string();
        assert!(
            failure.is_realistic && program(&map) != right(&map) && map.lines().count() <= 8 && runs < 80,
            "{mistake}: {runs} runs\n{map}"
        );
        assert!(clues(&findings).contains(&clue), "{mistake}: {findings:?}");
        assert_eq!(findings.causes[0].likeliest().mistake.name, mistake);
    }
}

#[test]
fn a_bug_of_its_own_kind_is_shrunk_and_given_no_name() {
    let (findings, _) =
        inquire(|map| if map.contains("F7") && map.contains("L-7") { part_two(-1) } else { right(map) });
    let failure = findings.failure.unwrap();
    assert!(
        failure.symptom == Symptom::Wrong(Part::Two) && failure.test_map.map.size().width <= 8,
        "{}",
        failure.test_map.map
    );
    assert!(findings.causes.is_empty());
}

#[test]
fn shrinking_does_not_slip_from_a_wrong_answer_to_a_crash() {
    let (findings, _) = inquire(|map| if map.lines().count() < 9 { RunOutcome::Crash } else { part_two(-1) });
    let failure = findings.failure.unwrap();
    assert_eq!((failure.symptom, failure.test_map.map.size().height), (Symptom::Wrong(Part::Two), 9));
}

#[test]
fn a_program_that_is_wrong_by_chance_gets_no_map_and_no_clue() {
    for seed in 0..20 {
        let rng = RefCell::new(Pcg64Mcg::seed_from_u64(seed));
        let (findings, _) = inquire(|map| {
            let right = plain::pipes::solve(map).unwrap().answers().1 as isize;
            part_two(right + isize::from(rng.borrow_mut().next_u64() % 2 == 0))
        });
        assert!(findings.is_flaky, "seed {seed}: {findings:?}");
        assert!(findings.failure.is_none());
        assert!(findings.clues.is_empty());
    }
}

#[test]
fn a_right_program_is_not_accused() {
    assert!(inquire(right).0.failure.is_none());
    let has_oddity = [
        ("not-square", (|map| map.lines().count() != map.lines().next().unwrap().len()) as fn(&str) -> bool),
        ("decoy", |map| neighbours_pointing_at_start(map) > 2),
    ];
    for (clue, is_odd) in has_oddity {
        let (findings, _) = inquire(|map| if is_odd(map) { RunOutcome::Crash } else { right(map) });
        let found = clues(&findings);
        assert!(!findings.failure.unwrap().is_realistic);
        assert!(found.contains(&clue), "{clue}: {found:?}");
    }
    let (findings, _) = inquire(|map| if map.len() < 500 { part_two(-1) } else { right(map) });
    assert!(!findings.failure.unwrap().is_realistic);
}

#[test]
fn a_failure_that_only_the_users_map_has_ends_within_the_limit() {
    let own = own_map();
    let (findings, runs) = inquire(|map| if map == own { RunOutcome::Timeout } else { right(map) });
    assert!(findings.failure.unwrap().test_map.map.to_string() == own && runs <= 480, "{runs}");
}

fn neighbours_pointing_at_start(map: &str) -> usize {
    let (x, y) = plain::pipes::solve(map).unwrap().path[0];
    let points_back = |&(dx, dy): &(isize, isize)| {
        let tile = map.lines().nth((y + dy) as usize).and_then(|row| row.chars().nth((x + dx) as usize));
        tile.is_some_and(|tile| tile != 'S' && plain::pipes::openings(tile).contains(&(-dx, -dy)))
    };
    [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(points_back).count()
}
