//! What someone who is stuck on Chronal Charge waits for: a verdict with its advice, and a long log.

#![allow(clippy::print_stdout, reason = "the times are the result")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use gridlens::internals::{Checkpoint, Output, Part, Progress, Query, on_answer, trial};
use gridlens::solver::Point;
use gridlens::solver::power::{PowerGrid, Serial, Square, SquareSize};

const ROUNDS: usize = 9;
const LOG_BYTES: usize = 33_000_000;

fn best_time<T>(work: impl Fn() -> T) -> Duration {
    let time = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed()
    };
    (0..ROUNDS).map(time).min().unwrap_or_default()
}

fn verdict_with_advice(serial: &Serial, answer: &str) {
    let progress = Progress::default();
    let verdict = on_answer(serial, Part::Two, answer, &progress).expect("it is an answer");
    if trial(&verdict.causes, serial, Part::Two, &progress).is_empty() {
        black_box(Checkpoint::all(serial));
    }
}

/// A line for every square of size 2, with its total.
fn every_square(grid: &PowerGrid) -> String {
    let corners = (0..299).flat_map(|y| (0..299).map(move |x| Point::new(x, y)));
    let squares = corners.filter_map(|corner| Square::new(corner, SquareSize::new(2).ok()?));
    squares.map(|square| format!("{square} has {}", grid.total(square))).collect::<Vec<_>>().join("\n") + "\n"
}

fn main() {
    for (mistake, serial, answer) in [
        ("a slip", 18, "269,90,16"),
        ("no known mistake", 7347, "20,21,17"),
        ("an edge skipped", 4241, "238,290,9"),
        ("two that fit", 4237, "87,232,13"),
        ("an overhang", 4343, "290,79,17"),
    ] {
        let time = best_time(|| verdict_with_advice(&serial.into(), answer));
        println!("{:<36} {time:>10.1?}", format!("verdict: {mistake}"));
    }

    let serial = Serial::from(7347);
    let counter = |line: fn(usize) -> String| (1..=300).map(line).collect::<String>();
    for (kind, start) in [
        ("a bare counter", counter(|size| format!("{size}\n"))),
        ("a counter in words", counter(|size| format!("round {size} out of 300\n"))),
        ("every square", every_square(&PowerGrid::new(&serial))),
    ] {
        let log = start.repeat(LOG_BYTES / start.len());
        let progress = Progress::default();
        let time = best_time(|| {
            Output::of(log.as_bytes(), &serial, &progress).verdicts(&Query::default(), &progress)
        });
        println!("{:<36} {:>7.0} MB/s", format!("log: {kind}"), log.len() as f64 / 1e6 / time.as_secs_f64());
    }
}
