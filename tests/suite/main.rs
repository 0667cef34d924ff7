//! All tests in one program, which links the toolkit once. None needs a display.

#![allow(clippy::unwrap_used, reason = "in a test, a panic is a failure with a location")]

mod checking;
mod command_line;
mod comparing;
mod explaining;
mod figures;
mod generating;
mod layers;
mod maps;
mod pictures;
mod pipes;
#[path = "../plain/mod.rs"]
mod plain;
mod power;
mod reading;
mod reading_forms;
mod running;
mod saving;
mod searching;
mod session;
mod settings;
mod stand_in;
mod window;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(10_11), failure_persistence: None, ..Config::default() }
}
