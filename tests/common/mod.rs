//! What both test programs use.

pub mod maps;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(10_11), failure_persistence: None, ..Config::default() }
}
