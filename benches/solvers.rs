//! The solvers against the plain baselines, on generated maps and on every serial class in turn.

#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

#[allow(dead_code, reason = "the tests read the rest")]
#[path = "../tests/plain/mod.rs"]
mod plain;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use gridlens::internals::{Progress, generate, read};
use gridlens::solver::Size;
use gridlens::solver::pipes::PipeMap;
use gridlens::solver::power::PowerGrid;

fn map_text(side: usize, seed: u64) -> String {
    generate(Size::new(side, side), seed, &Progress::default()).expect("the size is allowed").to_string()
}

fn power(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("power");
    let mut serials = (0..1000).cycle();
    let mut serial = move || serials.next().unwrap_or_default();
    group.bench_function("answers", |bencher| bencher.iter(|| PowerGrid::new(&serial().into()).answers()));
    group.bench_function("every size", |bencher| {
        bencher.iter(|| PowerGrid::new(&serial().into()).best_of_each_size());
    });
    group.bench_function("plain", |bencher| bencher.iter(|| plain::power::search(serial())));
}

fn pipes(criterion: &mut Criterion) {
    // On one repeated map, the processor would learn the plain solver's branches.
    let maps: Vec<String> = (0..48).map(|seed| map_text(140, seed)).collect();
    let mut maps = maps.iter().cycle();
    let mut map = move || maps.next().map_or("", String::as_str);
    let solve = |text: &str| text.parse::<PipeMap>().map(|map| map.solve());

    let mut group = criterion.benchmark_group("pipes");
    group.bench_function("solve", |bencher| bencher.iter(|| solve(map())));
    group.bench_function("plain", |bencher| bencher.iter(|| plain::pipes::solve(map())));
    group.bench_function("parse alone", |bencher| bencher.iter(|| map().parse::<PipeMap>()));
    group.bench_function("read a clean file", |bencher| {
        bencher.iter(|| read(map().into(), &Progress::default()));
    });
    for side in [1000, 3162] {
        let text = map_text(side, 1);
        group.sample_size(10).throughput(Throughput::Elements((side * side) as u64));
        group.bench_function(format!("solve {side} a side"), |bencher| bencher.iter(|| solve(&text)));
    }
}

criterion_group!(benches, power, pipes);
criterion_main!(benches);
