//! The logs of slow searches, written by a plain one, and what is said of them.

use std::sync::LazyLock;

use gridlens::internals::{Cause, ChronalCharge, Judgement, Part, Progress, Verdict, output};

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
type Found = [i64; 4];

static SUMS: LazyLock<Sums> = LazyLock::new(|| Sums::new(OWN_GRID));

fn found([x, y, size]: [usize; 3]) -> Found {
    [x as i64, y as i64, size as i64, SUMS.total(x, y, size).into()]
}

/// The squares of one size that end no later than `last`.
fn squares(size: usize, last: usize) -> impl Iterator<Item = Found> {
    (1..=last + 1 - size).flat_map(move |x| (1..=last + 1 - size).map(move |y| found([x, y, size])))
}

fn best_of_each_size(largest: usize, last: usize) -> Vec<Found> {
    (1..=largest).map(|size| squares(size, last).min_by_key(|square| -square[3]).unwrap()).collect()
}

fn records(squares: impl Iterator<Item = Found>) -> Vec<Found> {
    let mut best = i64::MIN;
    squares.filter(|square| best < square[3] && std::mem::replace(&mut best, square[3]) != best).collect()
}

fn written(format: &str, squares: &[Found]) -> String {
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

fn verdict(log: &str) -> Verdict<ChronalCharge> {
    output::on_serial(log.as_bytes(), &OWN_GRID.into(), None, &Progress::default()).unwrap().pop().unwrap()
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
        assert_eq!(verdict(&written(format, &right[..9])).judgement, Judgement::RightSoFar, "{format}");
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
                Judgement::RightSoFar,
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
        format!("Part 1: 243,17\n{}", written("X,Y,K: T", &right)),
    ] {
        assert_can_stop(&log);
    }
    let cut_short = log_up_to(7);
    assert_eq!(verdict(&cut_short[..cut_short.len() - 2]).judgement, Judgement::RightSoFar);
    let every_square: Vec<Found> = squares(2, 60).collect();
    assert_eq!(verdict(&written("X,Y,K -> T", &every_square)).judgement, Judgement::RightSoFar);
}

#[test]
fn a_log_that_is_wrong_throughout_gets_its_mistake() {
    let right = best_of_each_size(16, 300);
    let changed = |format, change: fn(Found) -> Found| {
        written(format, &right.iter().copied().map(change).collect::<Vec<_>>())
    };
    for (log, mistake) in [
        (changed("X,Y,K T", |[x, y, size, total]| [x - 1, y - 1, size, total]), "zero-based"),
        (changed("x=Y y=X size=K total=T", |square| square), "swapped-xy"),
        (changed("X,Y,K T", |[x, y, size, total]| [x, y, size, total + 5 * size * size]), "wrong-digit"),
        (changed("X,Y,K", |[x, y, size, total]| [x, y, size - 1, total]), "wrong-size"),
    ] {
        let verdict = verdict(&log);
        assert!(matches!(verdict.judgement, Judgement::WrongAt { line: ..=3 }), "{mistake}: {verdict:?}");
        assert!(Cause::names(&verdict.causes).contains(&mistake), "{mistake}: {verdict:?}");
    }
    let partial = verdict(&written("X,Y,K T", &best_of_each_size(16, 200)));
    assert!(partial.remarks[0].contains("the sums are right, and the search is not"), "{partial:?}");
}

#[test]
fn a_log_of_part_one_is_judged_as_that() {
    let verdict = verdict(&written("best so far X,Y with T", &records(squares(3, 300))));
    assert_eq!((verdict.part, verdict.form_to_submit.as_deref()), (Part::One, Some("243,17")));
}

#[test]
fn counters_alone_are_no_log() {
    let counters = [
        written("checking X,Y,K", &squares(2, 90).collect::<Vec<_>>()),
        written("K of 300, in 3 ms", &best_of_each_size(20, 300)),
    ];
    for text in counters {
        assert!(output::on_serial(text.as_bytes(), &OWN_GRID.into(), None, &Progress::default()).is_err());
    }
}
