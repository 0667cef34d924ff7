//! The logs of slow searches, written by a plain one, and what is said of them.

use std::sync::LazyLock;

use gridlens::internals::{Cause, ChronalCharge, Judgement, Output, Part, Progress, Query, Verdict};

use crate::plain::power::Sums;

pub const OWN_GRID: u32 = 7347;
const FORMATS: [&str; 12] = [
    "(X, Y, K)",
    "size K: best T at X,Y",
    "K T X Y",
    "T K Y X",
    "trying size K...\n  best: (X, Y) -> T",
    "x: X\ny: Y\nsize: K\npower: T\n",
    "[12:00:31] KxK: T @ X,Y (1.25ms)",
    "K X Y T 0.53",
    "{ at: 'X,Y', size: K, power: T }",
    "\x1b[32mX,Y,K\x1b[0m np.int64(T)",
    "row 1/300\nrow 150/300\nrow 300/300\nX,Y,K: T",
    "the best KxK square is at (X, Y), with T",
];

/// X, Y, the size and the total.
pub type Found = [i64; 4];

static SUMS: LazyLock<Sums> = LazyLock::new(|| Sums::new(OWN_GRID));

pub fn found([x, y, size]: [usize; 3]) -> Found {
    [x as i64, y as i64, size as i64, SUMS.total(x, y, size).into()]
}

/// The squares of one size that end no later than `last`.
pub fn squares(size: usize, last: usize) -> impl Iterator<Item = Found> {
    (1..=last + 1 - size).flat_map(move |x| (1..=last + 1 - size).map(move |y| found([x, y, size])))
}

pub fn best_of_each_size(largest: usize, last: usize) -> Vec<Found> {
    (1..=largest).map(|size| squares(size, last).min_by_key(|square| -square[3]).unwrap()).collect()
}

pub fn records(squares: impl Iterator<Item = Found>) -> Vec<Found> {
    let mut best = i64::MIN;
    squares.filter(|square| best < square[3] && std::mem::replace(&mut best, square[3]) != best).collect()
}

pub fn written(format: &str, squares: &[Found]) -> String {
    let line = |square: &Found| {
        let numbers = ["X", "Y", "K", "T"].into_iter().zip(square);
        let text =
            numbers.fold(format.to_owned(), |text, (name, number)| text.replace(name, &number.to_string()));
        text + "\n"
    };
    squares.iter().map(line).collect()
}

/// The best square of each size up to `largest`. The answer has size 12.
pub fn log_up_to(largest: usize) -> String {
    written(FORMATS[1], &best_of_each_size(largest, 300))
}

/// The verdict on each part that the output is about.
pub fn verdicts(output: &str, serial: u32, query: &Query) -> Vec<Verdict<ChronalCharge>> {
    let progress = Progress::default();
    Output::of(output.as_bytes(), &serial.into(), &progress).verdicts(query, &progress).unwrap()
}

/// The verdict on part 2.
pub fn verdict(output: &str) -> Verdict<ChronalCharge> {
    verdicts(output, OWN_GRID, &Query { part: Some(Part::Two), ..Query::default() }).remove(0)
}

#[track_caller]
fn assert_can_stop(log: &str) {
    assert_eq!(verdict(log).form_to_submit.as_deref(), Some("233,228,12"), "{log}");
}

#[test]
fn the_best_of_each_size_is_judged_in_any_format() {
    let right = best_of_each_size(20, 300);
    let mut wrong = right.clone();
    for square in &mut wrong[6..] {
        square[1] += 2;
    }
    for format in FORMATS {
        assert_can_stop(&written(format, &right));
        assert_eq!(verdict(&written(format, &right[..9])).judgement, Judgement::NotThereYet, "{format}");
        let Judgement::WrongAt { line } = verdict(&written(format, &wrong)).judgement else {
            panic!("{format}")
        };
        assert_eq!(line.div_ceil(format.split('\n').count()), 7, "{format}");
    }
}

#[test]
fn the_best_so_far_is_judged_whichever_loop_is_the_outer_one() {
    let by_size = records((1..=20).flat_map(|size| squares(size, 300)));
    let corners = (1..=280).flat_map(|x| (1..=280).map(move |y| [x, y]));
    let by_position = records(corners.flat_map(|[x, y]| (1..=20).map(move |size| found([x, y, size]))));
    for log in [by_size, by_position] {
        for format in ["new best X,Y,K = T", "(X, Y, K)", "T K X Y"] {
            assert_can_stop(&written(format, &log));
            assert_eq!(
                verdict(&written(format, &log[..log.len() - 1])).judgement,
                Judgement::NotThereYet,
                "{format}"
            );
            let overhanging = [&log[..], &[[290, 79, 17, 400]]].concat();
            assert_eq!(
                verdict(&written(format, &overhanging)).judgement,
                Judgement::WrongAt { line: log.len() + 1 },
                "{format}"
            );
        }
    }
}

#[test]
fn what_right_programs_print_besides_is_no_fault() {
    let right = best_of_each_size(33, 300);
    let record_after = |size: usize| *right[..size].iter().min_by_key(|square| -square[3]).unwrap();
    let standing: Vec<Found> = (1..=33)
        .map(|size| [record_after(size)[0], record_after(size)[1], size as i64, record_after(size)[3]])
        .collect();
    let from_zero: Vec<Found> =
        right.iter().map(|&square| if square[3] > 0 { square } else { [0, 0, square[2], 0] }).collect();
    for log in [
        written("size K: best so far T at X,Y", &standing),
        written("K X Y T", &from_zero),
        written("K X Y T", &[&[[1, 1, 0, 0]], &right[..]].concat()),
        written("(X, Y) T", &right),
        written("K\nX Y T", &right),
        written("X,Y,K T", &best_of_each_size(20, 298)),
        written("X Y K", &[&[[7, 0, 1, 0], [0, 41, 2, 0], [299, 5, 3, 0]], &right[3..]].concat()),
        written("Y X K T", &squares(1, 60).chain([found([233, 228, 12])]).collect::<Vec<_>>()),
        format!("Part 1: 243,17\n{}", written("X,Y,K: T", &right)),
    ] {
        assert_can_stop(&log);
    }
    let cut_short = log_up_to(7);
    assert_eq!(verdict(&cut_short[..cut_short.len() - 2]).judgement, Judgement::NotThereYet);
    let every_square: Vec<Found> = squares(2, 60).collect();
    assert_eq!(verdict(&written("X,Y,K -> T", &every_square)).judgement, Judgement::NotThereYet);
}

#[test]
fn a_log_whose_squares_are_all_out_of_place_is_told_how_and_is_wrong_once_it_ends_so() {
    let right = best_of_each_size(16, 300);
    let changed = |format, change: fn(Found) -> Found| {
        written(format, &right.iter().copied().map(change).collect::<Vec<_>>())
    };
    for (log, how) in [
        (changed("X,Y,K T", |[x, y, size, total]| [x - 1, y - 1, size, total]), "X and Y count from 0"),
        (changed("x=Y y=X size=K total=T", |square| square), "X and Y are swapped"),
        (changed("X,Y,K", |[x, y, size, total]| [x, y, size - 1, total]), "each size is one short"),
    ] {
        let running = verdict(&log);
        assert_eq!(running.judgement, Judgement::NotThereYet, "{how}");
        assert!(running.remarks[0].contains(how), "{running:?}");
        assert!(running.remarks[0].contains("line 12 has the answer"), "{running:?}");
        assert!(verdict(&format!("{log}Part 2: 233,228,12\n")).is_right(), "{how}");
        assert_eq!(Cause::names(&verdict(&format!("{log}Part 2: 232,227,12\n")).causes)[0], "zero-based");
    }
}

#[test]
fn a_log_with_wrong_cells_or_a_wrong_search_is_wrong_and_says_which() {
    let right = best_of_each_size(16, 300);
    let with_five: Vec<Found> =
        right.iter().map(|&[x, y, size, total]| [x, y, size, total + 5 * size * size]).collect();
    let tens = |size: usize| {
        let power = |x: usize, y: usize| (((x + 10) * y + OWN_GRID as usize) * (x + 10) / 10 % 10) as i64 - 5;
        let total = |&[x, y, ..]: &Found| -> i64 {
            (0..size * size).map(|cell| power(x as usize + cell % size, y as usize + cell / size)).sum()
        };
        let best = squares(size, 300).min_by_key(|square| -total(square)).unwrap();
        [best[0], best[1], best[2], total(&best)]
    };
    for squares in [with_five, (1..=7).map(tens).collect()] {
        let verdict = verdict(&written("X,Y,K T", &squares));
        assert!(matches!(verdict.judgement, Judgement::WrongAt { line: ..=4 }), "{verdict:?}");
        assert_eq!(Cause::names(&verdict.causes), ["wrong-digit"], "{verdict:?}");
    }
    let mut short_sums = right.clone();
    short_sums[6..].iter_mut().for_each(|square| square[3] -= 9);
    assert_eq!(
        verdict(&written("size K: X,Y -> T", &short_sums[..9])).judgement,
        Judgement::WrongAt { line: 7 }
    );
    let partial = verdict(&written("X,Y,K T", &[&right[..6], &best_of_each_size(16, 100)[6..]].concat()));
    assert_eq!(partial.judgement, Judgement::WrongAt { line: 7 });
    assert!(partial.remarks[0].contains("the sums are right, and the search is not"), "{partial:?}");
}

#[test]
fn a_log_that_holds_the_answer_and_ends_in_another_is_wrong_at_its_end() {
    let log = written("X,Y,K", &best_of_each_size(20, 300));
    for end in ["Part 2: 233,228,13", "best: (232, 227), 12", "233,228,11"] {
        let verdict = verdict(&format!("{log}{end}\ntook 3 s\n"));
        let said = verdict.details().join(" ");
        assert!(verdict.is_wrong(), "{end}");
        assert!(said.contains("Line 21") && said.contains("line 12"), "{said}");
    }
}

#[test]
fn a_log_of_part_one_is_judged_as_that() {
    let log = written("best so far X,Y with T", &records(squares(3, 300)));
    let [one, two] = &verdicts(&log, OWN_GRID, &Query::default())[..] else { panic!("not both parts") };
    assert_eq!(one.form_to_submit.as_deref(), Some("243,17"));
    assert_eq!(two.judgement, Judgement::NotThereYet);
}

#[test]
fn a_log_gives_one_verdict_however_it_is_encoded_or_split() {
    let log = format!("Größe\n{}", log_up_to(13));
    let utf16: Vec<u8> = format!("\u{FEFF}{log}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [log.replace('\n', "\r\n").into_bytes(), log.replace('\n', "\r").into_bytes(), utf16] {
        for piece in [1, 7, 1000] {
            let mut output = Output::new(&OWN_GRID.into());
            bytes.chunks(piece).for_each(|piece| output.push(piece));
            let verdict = output.verdicts(&Query::default(), &Progress::default()).unwrap().remove(0);
            assert_eq!(verdict.judgement, Judgement::CanStop { line: 13 });
        }
    }
}

#[test]
fn a_log_in_utf_16_with_no_byte_order_mark_is_refused() {
    let bytes: Vec<u8> = log_up_to(13).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let progress = Progress::default();
    let result = Output::of(&bytes, &OWN_GRID.into(), &progress).verdicts(&Query::default(), &progress);
    assert!(result.unwrap_err().cause.contains("not UTF-8"));
}

#[test]
fn an_answer_is_found_among_more_prose_than_is_remembered() {
    let word =
        |number: usize| number.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>();
    let prose: String = (0..3000).map(|line| ["call ", &word(line), " = 5\n"].concat()).collect();
    assert_eq!(verdict(&format!("{}{prose}", log_up_to(13))).judgement, Judgement::CanStop { line: 12 });
    assert!(verdict(&format!("{prose}233,228,12\n")).is_right());
    assert!(verdict(&format!("{}233,228,12", ". ".repeat(100_000))).is_right());
}
