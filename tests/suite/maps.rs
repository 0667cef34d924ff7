//! Maps for tests to work on.

use std::ops::Range;

use gridlens::internals::{Progress, generate};
use gridlens::solver::Size;
use gridlens::solver::pipes::{PipeMap, Solution};
use proptest::prelude::*;

/// Its answers are 7 and 4.
pub const TINY: &str = include_str!("../../inputs/tiny-loop.txt");
/// Its answers are 29 and 26, and 12 more tiles are outside only by squeezing.
pub const SQUEEZE: &str = include_str!("../../inputs/squeeze.txt");
pub const FULL_SIZE: &str = include_str!("../../inputs/full-size.txt");

pub fn generated(width: usize, height: usize, seed: u64) -> String {
    generate(Size::new(width, height), seed, &Progress::default()).unwrap().to_string()
}

pub fn any_map() -> impl Strategy<Value = String> {
    map_within(3..32, 3..32)
}

pub fn map_within(widths: Range<usize>, heights: Range<usize>) -> impl Strategy<Value = String> {
    (widths, heights, any::<u64>()).prop_map(|(width, height, seed)| generated(width, height, seed))
}

pub fn solved(text: &str) -> Solution {
    text.parse::<PipeMap>().unwrap().solve().unwrap()
}

pub fn answers(solution: &Solution) -> (usize, usize) {
    (solution.farthest_distance(), solution.enclosed_count())
}

/// A loop round the edge of a map.
pub fn ring(width: usize, height: usize) -> String {
    let row = |left: &str, middle: &str, right: &str| format!("{left}{}{right}\n", middle.repeat(width - 2));
    row("S", "-", "7") + &row("|", ".", "|").repeat(height - 2) + &row("L", "-", "J")
}

/// Each character of `from` replaced by the one in the same place in `to`.
pub fn translated(text: &str, from: &str, to: &str) -> String {
    text.chars()
        .map(|old| from.chars().zip(to.chars()).find(|pair| pair.0 == old).map_or(old, |pair| pair.1))
        .collect()
}
