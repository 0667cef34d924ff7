//! Maps for tests to work on.

use std::ops::Range;

use gridlens::internals::{Progress, generate};
use gridlens::solver::pipes::{PipeMap, Solution};
use gridlens::solver::{Point, Size};
use proptest::prelude::*;

use crate::plain;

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

/// A map of stray pipes, with a loop of four tiles through its `S`.
pub fn strays_around_tiny_loop(width: usize, height: usize) -> String {
    let row = |start: &str| format!("{start:J<width$}\n");
    row("") + &row(".S7") + &row(".LJ") + &row("").repeat(height - 3)
}

/// The loop alone, with `across` columns and `down` rows for each tile, and dots for all else.
pub fn stretched_loop(map: &str, across: usize, down: usize) -> String {
    let path = plain::pipes::solve(map).unwrap().path;
    let rows: Vec<&[u8]> = map.lines().map(str::as_bytes).collect();
    let mut cells = vec![vec![b'.'; across * (rows[0].len() - 1) + 1]; down * (rows.len() - 1) + 1];
    let places: Vec<Point> = path.iter().map(|&(x, y)| Point::new(x as usize, y as usize)).collect();
    for (from, to) in places.iter().zip(places.iter().cycle().skip(1)) {
        for row in &mut cells[from.y.min(to.y) * down..=from.y.max(to.y) * down] {
            let columns = from.x.min(to.x) * across..=from.x.max(to.x) * across;
            row[columns].fill(if from.x == to.x { b'|' } else { b'-' });
        }
    }
    for at in places {
        cells[at.y * down][at.x * across] = rows[at.y][at.x];
    }
    cells.into_iter().map(|row| String::from_utf8(row).unwrap() + "\n").collect()
}

/// Each line, broken after every `width` characters, with `line_break` between its pieces.
pub fn wrapped(text: &str, width: usize, line_break: &str) -> String {
    let broken = |line: &str| {
        let pieces: Vec<&str> =
            line.as_bytes().chunks(width).map(|piece| str::from_utf8(piece).unwrap()).collect();
        pieces.join(line_break) + "\n"
    };
    text.lines().map(broken).collect()
}
