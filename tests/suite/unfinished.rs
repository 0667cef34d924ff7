//! What Chronal Charge programs print besides a log, whole and cut off.

use gridlens::internals::{Cause, ChronalCharge, Judgement, Part, Query, Verdict, resembles_output};
use gridlens::solver::power::PowerGrid;

use crate::logs::{
    Found, OWN_GRID, best_of_each_size, found, log_up_to, records, squares, verdict, verdicts, written,
};
use crate::maps::{FULL_SIZE, TINY};

const PART_ONE: [usize; 3] = [243, 17, 3];
const PART_TWO: [usize; 3] = [233, 228, 12];

fn state(verdict: &Verdict<ChronalCharge>) -> &'static str {
    match verdict.judgement {
        Judgement::NotThereYet => "not yet",
        _ if verdict.is_right() => "right",
        _ => "wrong",
    }
}

/// Such as `1 right, 2 wrong`.
fn summary(output: &str, serial: u32) -> String {
    let word = |verdict: &Verdict<ChronalCharge>| format!("{} {}", verdict.part as usize + 1, state(verdict));
    verdicts(output, serial, &Query::default()).iter().map(word).collect::<Vec<_>>().join(", ")
}

fn counter(format: &str, numbers: impl IntoIterator<Item = i64>) -> String {
    written(format, &numbers.into_iter().map(|number| [0, 0, number, 0]).collect::<Vec<_>>())
}

fn said(output: &str) -> String {
    let verdict = verdict(output);
    assert_eq!(verdict.judgement, Judgement::NotThereYet, "{output}");
    assert!(verdict.causes.is_empty());
    [vec![verdict.headline()], verdict.details(), verdict.way_out.iter().map(ToString::to_string).collect()]
        .concat()
        .join(" ")
}

#[test]
fn each_part_gets_the_state_that_its_lines_show() {
    for (output, expected) in [
        ("33,45", "1 right, 2 not yet"),
        ("33,45,3", "1 right, 2 not yet"),
        ("33,45\ntotal 29", "1 right, 2 not yet"),
        ("32,44,29", "1 wrong"),
        ("33,45,7", "2 wrong"),
        ("90,269,16", "2 right"),
        ("90,269", "2 wrong"),
        ("(269, 90, 16)", "2 wrong"),
        ("113", "2 wrong"),
        ("29", "1 wrong"),
        ("33,45\n90,269,17\n", "1 right, 2 wrong"),
        ("33,45,3\n89,268,16\n", "1 right, 2 wrong"),
        ("33,45\n89,268,16", "1 right, 2 wrong"),
        ("Part 1: 32,44\nPart 2: 90,269,16", "1 wrong, 2 right"),
        ("Part 1: 32,44\n1\n2\n3\n", "1 wrong, 2 not yet"),
        ("p1: 33,45 p2: 90,269,16 (12 ms)", "1 right, 2 right"),
        ("113\n(90, 269)\n16\n", "2 right"),
        ("90\n269\n16", "2 right"),
        ("{\n  x: 89,\n  y: 268,\n  size: 16\n}\n", "2 wrong"),
        ("Part 2: 90,269,15 (expected 90,269,16)", "2 wrong"),
        ("expected: 90,269,16\ngot: 90,269,15\n", "2 wrong"),
        ("Part 2: 90,269,16 (expected 90,269,16)", "2 right"),
        ("Part 1: 33,45\nPart 2: 33,45,3\n", "1 right, 2 wrong"),
        ("90,269,16\ntried 9,045,050 squares\n", "2 right"),
        ("(90, 269) 16\nso submit 89,268,16\n", "2 wrong"),
        ("Done.\n90,269,15 == 90,269,16\n", "2 not yet"),
    ] {
        assert_eq!(summary(output, 18), expected, "{output}");
    }
}

#[test]
fn a_right_program_is_never_wrong_wherever_it_is_cut_past_its_first_line() {
    let (one, two) = ([found(PART_ONE)], [found(PART_TWO)]);
    let each = best_of_each_size(13, 300);
    let by_size = records((1..=12).flat_map(|size| squares(size, 300)));
    let corners = (1..=280).flat_map(|y| (1..=280).map(move |x| [x, y]));
    let by_position = records(corners.flat_map(|[x, y]| (1..=14).map(move |size| found([x, y, size]))));
    let from_row_zero: Vec<Found> = [&[[3, 0, 1, 4], [9, 0, 2, 11]], &by_size[5..]].concat();
    for (start, middle, end) in [
        ("Part 1: X,Y", written("Maybe answer2: X,Y,K", &each), "Answer2: X,Y,K"),
        ("(X, Y)\nEND OF PART1", written("(X, Y, K) K", &from_row_zero), "(X, Y, K)"),
        ("Part 1: (T, (X, Y, K))", written("K\nX Y K T", &by_size), "#2 : (X, Y, K, T)"),
        ("33,45\n21,61\nX,Y", written("best T at (X, Y), size K", &by_position), "T\nX,Y,K"),
        ("X Y T", written("size K ... (X, Y) T", &each), "KxK square at X,Y"),
        ("Serial 7347\n3x3 at X,Y", counter("K of 300", 1..=9), "{\n x: X,\n y: Y,\n size: K\n}"),
        ("X,Y,K", counter("K", (290..=300).map(|row| 300 * row)), "X,Y,K"),
    ] {
        let output = [written(start, &one), middle, written(end, &two)].concat();
        let past_first_line = output.find('\n').unwrap() + 2..output.len();
        // A long log's middle has nothing new.
        for cut in past_first_line.filter(|&cut| cut < 130 || cut % 7 == 0 || cut + 50 > output.len()) {
            assert!(!summary(&output[..cut], OWN_GRID).contains("wrong"), "{}", &output[..cut]);
        }
        assert_eq!(summary(&output, OWN_GRID), "1 right, 2 right", "{output}");
    }
}

#[test]
fn what_follows_a_counter_is_the_answer() {
    for format in ["K", "round K out of 300", "K/300", "size: K", "K\n   K00K"] {
        let counted = counter(format, 1..=300);
        assert!(verdict(&format!("{counted}(233, 228) 12\n")).is_right(), "{format}");
        assert!(verdict(&format!("{counted}(233, 228)\n11\n")).is_wrong(), "{format}");
        let wrong = verdict(&format!("{counted}232,227,12\n"));
        assert_eq!(Cause::names(&wrong.causes)[0], "zero-based", "{format}");
        assert!(wrong.details()[0].starts_with(&format!("Line {} ", counted.lines().count() + 1)));
    }
}

#[test]
fn a_search_that_stops_too_soon_is_wrong_unless_its_last_line_may_report_progress() {
    let counted = counter("K", 1..=10);
    let best_of_size_seven = &best_of_each_size(7, 300)[6..];
    assert!(verdict(&(counted.clone() + &written("X,Y,K", best_of_size_seven))).is_wrong());
    for progress in ["best so far: X,Y,K", "10/300 (X, Y, K)"] {
        assert!(said(&(counted.clone() + &written(progress, best_of_size_seven))).contains("Line 11 names"));
    }
}

#[test]
fn a_counter_is_told_no_more_than_it_shows() {
    assert!(said(&counter("size K", 1..=14)).contains("size 14, and has at most 13 sizes to go"));
    assert!(said(&counter("KxK", 1..=40)).contains("size 40, and has its answer behind it"));
    let along_one_line = counter("K", 1..=40).replace('\n', " ");
    for output in [counter("K", 1..=40), counter("n = K", 1..=40), counter("size K", 20..=40)] {
        assert!(said(&output).contains("reached 40. It may count sizes, rows or rounds. If"), "{output}");
    }
    assert!(said(&along_one_line).contains("If it counts sizes"));
    let inner_loop = counter("size K", (1..=300).chain(1..=40));
    for output in [counter("row K", 1..=40), counter("size K", (40..=300).rev()), inner_loop] {
        assert!(!said(&output).contains("behind"), "{output}");
    }
    assert!(said(&written("size K done, max T", &best_of_each_size(6, 300))).contains("The total beside it"));
    let positions = written("checking X,Y,K", &squares(2, 90).collect::<Vec<_>>());
    assert!(!said(&positions).contains("log"));
}

#[test]
fn the_way_out_has_the_steps_that_apply_and_never_the_answer() {
    for (output, steps) in [
        (String::new(), [true, true]),
        ("Part 1: 243,17\n".to_owned(), [true, true]),
        (counter("K", 1..=9), [false, true]),
        (counter("size K", 1..=9), [false, false]),
        (log_up_to(9), [false, false]),
    ] {
        let said = said(&output);
        assert_eq!(["Flush", "outer loop"].map(|step| said.contains(step)), steps, "{said}");
        assert!(["so far", "serial 7347", "size 27"].iter().all(|words| said.contains(words)), "{said}");
        assert!(!said.contains("233") && !said.contains("12"), "{said}");
    }
    assert!(said("243,17").contains("it tried only size 3"));
}

#[test]
fn the_way_out_holds_for_every_serial() {
    let sizes =
        (0..1000).flat_map(|serial| PowerGrid::new(&serial.into()).answers().part2.squares().to_vec());
    assert_eq!(sizes.map(|square| square.size().get()).max(), Some(27));
    let work = |last: u64| (1..=last).map(|size| (size * (301 - size)).pow(2)).sum::<u64>();
    assert!((145..155).contains(&(work(300) / work(27))));
}

#[test]
fn a_lone_square_that_could_start_a_log_is_wrong_only_once_the_program_has_ended() {
    let first = written("X,Y,K", &best_of_each_size(1, 300));
    assert!(verdict(&first).details().join(" ").contains("could also be the first line of a log"));
    let running = Query { is_running: true, ..Query::default() };
    assert_eq!(state(&verdicts(&first, OWN_GRID, &running)[0]), "not yet");
}

#[test]
fn output_for_another_serial_is_told_so() {
    let examples = verdict("33,45\n90,269,16\n");
    assert_eq!(Cause::names(&examples.causes), ["example-serial"]);
    assert!(said("33,45\n21,61\n90,269,16\n").contains("Line 3 is right for serial 18"));
    let query = Query { serial_on_show: Some(OWN_GRID.into()), ..Query::default() };
    for (output, subject) in [("233,228,12".to_owned(), "It"), (log_up_to(9), "Its log")] {
        let verdict = verdicts(&output, 1718, &query).remove(0);
        assert_eq!(verdict.remarks[0], format!("{subject} is right for serial 7347, the one on show."));
        assert!(verdict.headline().contains("serial 1718") && !verdict.is_right());
    }
}

#[test]
fn a_right_answer_to_the_other_part_is_not_wrong() {
    let verdict = verdicts("90,269,16", 18, &Query { part: Some(Part::One), ..Query::default() }).remove(0);
    assert_eq!((state(&verdict), verdict.remarks[0].as_str()), ("not yet", "Part 2, on line 1, is right."));
}

#[test]
fn output_is_told_from_maps_and_prose_without_its_serial() {
    for output in [log_up_to(4), counter("g: K", 1..=5), "Part 1: 243,17\n".to_owned()] {
        assert!(resembles_output(&output), "{output}");
    }
    let numbered: String = FULL_SIZE
        .lines()
        .zip(1..)
        .map(|(row, number)| [&number.to_string(), " ", row, "\n"].concat())
        .collect();
    for other in [TINY, FULL_SIZE, &numbered, "Two candidates: 7347 and 1718"] {
        assert!(!resembles_output(other), "{other}");
    }
}
