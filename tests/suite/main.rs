//! All tests in one program, which links the toolkit once. None needs a display.

#![allow(clippy::unwrap_used, reason = "in a test, a panic is a failure with a location")]

mod checking;
mod command_line;
mod comparing;
mod explaining;
mod figures;
mod generating;
mod heatmaps;
#[cfg(unix)]
mod isolation;
mod layers;
mod logs;
mod maps;
mod outputs;
#[cfg(unix)]
mod paths;
mod pictures;
mod pipes;
#[path = "../plain/mod.rs"]
mod plain;
mod power;
mod reading;
mod reading_damage;
mod reading_forms;
mod running;
mod saving;
mod searching;
mod session;
mod settings;
#[cfg(unix)]
mod signals;
mod stand_in;
mod unfinished;
mod window;
mod wording;

use std::time::{Duration, Instant};

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(10_11), failure_persistence: None, ..Config::default() }
}

/// Only a hung test ever meets the deadline.
#[track_caller]
fn wait_until(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < Duration::from_mins(2), "gave up waiting");
        std::thread::sleep(Duration::from_millis(5));
    }
}
