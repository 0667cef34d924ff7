//! Working out what a Pipe Maze program printed, and which part it is for.

use gridlens::internals::{Marking, Part, PipeMaze, Progress, Verdict, output};

use crate::maps::{FULL_SIZE, TINY, solved};

/// Such as `1 right, 2 wrong`.
fn summary(verdicts: &[Verdict<PipeMaze>]) -> String {
    let word = |verdict: &Verdict<PipeMaze>| {
        let part = if verdict.part == Part::One { 1 } else { 2 };
        format!("{part} {}", if verdict.is_right() { "right" } else { "wrong" })
    };
    verdicts.iter().map(word).collect::<Vec<_>>().join(", ")
}

fn on_map(map: &str, text: &str, chosen: Option<Part>) -> String {
    match output::on_map(text.as_bytes(), &solved(map), chosen, &Marking::WorkedOut, &Progress::default()) {
        Ok(output) if output.printout.is_some() => format!("picture {}", summary(&output.verdicts)),
        Ok(output) => summary(&output.verdicts),
        Err(problem) => problem.cause,
    }
}

#[test]
fn a_count_is_judged_as_the_part_that_it_is_for() {
    // The answers are 7755 and 396.
    for (text, expected) in [
        ("7755", "1 right"),
        ("396", "2 right"),
        ("15510", "1 wrong"),
        ("394", "2 wrong"),
        ("743\n", "2 wrong"),
        ("Part 1: 743", "1 wrong"),
        ("Part 1: 396", "2 right"),
        ("396\ntook 3 ms", "2 right"),
        ("7755\n400", "1 right, 2 wrong"),
        ("396\r\n7755\r\n", "1 right, 2 right"),
        ("steps: 7754\ninside: 396", "1 wrong, 2 right"),
        ("Day 10\nstart at 71,12\npart one: 7755\n\u{1b}[1mPart 2:\u{1b}[0m 395 (2 ms)", "1 right, 2 wrong"),
    ] {
        assert_eq!(on_map(FULL_SIZE, text, None), expected, "{text}");
    }
    assert_eq!(on_map(FULL_SIZE, "743", Some(Part::One)), "1 wrong");
}

#[test]
fn labelled_answers_are_found_under_any_amount_of_other_output() {
    let log: String = (0..5000).map(|step| format!("step {step}\n")).collect::<Vec<_>>().concat();
    assert_eq!(on_map(FULL_SIZE, &format!("{log}Part 2: 396"), None), "2 right");
    assert!(on_map(FULL_SIZE, &log, None).contains("No answer stands out"));
}

#[test]
fn a_picture_is_never_taken_for_a_number() {
    let picture = "F-7..\n|IL-7\nSIII|\nL---J";
    assert_eq!(on_map(TINY, picture, None), "picture ");
    assert_eq!(on_map(TINY, &format!("{picture}\nPart 2: 5"), None), "picture 2 wrong");
    for other_map in ["F-7\n|.|\nL-J", "S7\nLJ"] {
        assert!(on_map(TINY, other_map, None).contains("another map"), "{other_map}");
    }
}
