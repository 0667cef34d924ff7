//! Any bytes, given to one of the readers. `READER` says which: input, answer, printout or output.

#![no_main]

use std::sync::LazyLock;

use gridlens::internals::{self, Progress, TestMap, generate};
use gridlens::solver::Size;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").unwrap_or_default());
static MAPS: LazyLock<Vec<TestMap>> = LazyLock::new(|| {
    let maps = (5..10).filter_map(|side| generate(Size::new(side + 2, side), 1, &Progress::default()).ok());
    maps.filter_map(|map| Some(TestMap { solution: map.solve().ok()?, map })).collect()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match READER.as_str() {
    "answer" => internals::exercise_answer(&String::from_utf8_lossy(bytes), &18.into()),
    "printout" => internals::exercise_printout(bytes, &MAPS[0].solution),
    "output" => internals::exercise_output(&String::from_utf8_lossy(bytes), &MAPS),
    _ => internals::exercise(bytes),
});
