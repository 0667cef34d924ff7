//! The solvers against the plain baselines, on generated maps and on every serial class in turn.

#![allow(clippy::print_stdout, reason = "the times are the result")]

#[allow(dead_code, reason = "the tests read the rest")]
#[path = "../tests/plain/mod.rs"]
mod plain;

use std::hint::black_box;
use std::time::{Duration, Instant};

use gridlens::internals::{Progress, generate, read};
use gridlens::solver::Size;
use gridlens::solver::pipes::PipeMap;
use gridlens::solver::power::PowerGrid;

const ROUNDS: usize = 9;

/// Prints the median over inputs of the best time for each. The inputs take turns, because on one repeated
/// input the processor would learn the branches.
fn time<I, O>(name: &str, inputs: &[I], work: impl Fn(&I) -> O) {
    let mut best = vec![Duration::MAX; inputs.len()];
    for _ in 0..ROUNDS {
        for (input, best) in inputs.iter().zip(&mut best) {
            let began = Instant::now();
            black_box(work(black_box(input)));
            *best = began.elapsed().min(*best);
        }
    }
    best.sort();
    println!("{name:<36} {:>10.1?}", best[best.len() / 2]);
}

fn map_text(side: usize, seed: u64) -> String {
    generate(Size::new(side, side), seed, &Progress::default()).expect("the size is allowed").to_string()
}

fn main() {
    let serials: Vec<u32> = (0..1000).collect();
    time("power: answers", &serials, |&serial| PowerGrid::new(&serial.into()).answers());
    time("power: every size", &serials, |&serial| PowerGrid::new(&serial.into()).best_of_each_size());
    time("power: plain", &serials[..20], |&serial| plain::power::search(serial));

    let maps: Vec<String> = (0..48).map(|seed| map_text(140, seed)).collect();
    let solve = |text: &String| text.parse::<PipeMap>().map(|map| map.solve());
    time("pipes: solve", &maps, solve);
    time("pipes: plain", &maps, |text| plain::pipes::solve(text));
    time("pipes: parse alone", &maps, |text| text.parse::<PipeMap>());
    time("pipes: read a clean file", &maps, |text| read(text.clone().into(), &Progress::default()));
    for side in [1000, 3162] {
        time(&format!("pipes: solve {side} a side"), &[map_text(side, 1)], solve);
    }
}
