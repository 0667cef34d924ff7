//! A number that steps evenly from line to line.

use super::lines::{Ending, Group, Row};
use super::shape::{Field, MAX_NUMBERS, Meaning, UNKNOWN};
use crate::check::power::search::LAST;

/// This many numbers in step make a counter. Two are enough if they differ by 1.
const STEPS: usize = 3;
/// Programs leave out a few of the sizes or the rows.
const NEARLY_ALL: i64 = LAST - 10;
/// A search that begins at a larger size than this may have left the best one out.
pub const LAST_FIRST_SIZE: i64 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counted {
    /// Its words say so, and it has gone up from the small sizes just once.
    Sizes,
    Positions,
    /// It goes up by ones, as sizes, rows and rounds all do.
    Unknown,
    /// It falls, leaps or begins again, so it says nothing about the sizes that are done.
    Other,
}

#[derive(Clone, Copy)]
pub struct Counter {
    pub first_line: usize,
    pub line: usize,
    pub value: i64,
    /// The other numbers on its line.
    pub beside: [i64; MAX_NUMBERS],
    pub counted: Counted,
    /// Whether it has gone through about as many steps as there are sizes or rows.
    pub is_at_end: bool,
}

impl Counter {
    pub fn of(group: &Group) -> Option<Self> {
        let first = group.first?;
        let fields = &group.shape.fields;
        let counter = |row: &Row, field: usize, step: i64, stride: usize| {
            let start = first.values[field];
            let value = row.values[field];
            let has_one_lap =
                step > 0 && value.saturating_sub(start) / step >= (group.count / stride) as i64 - 2;
            let counted = match &fields[field] {
                named if named.is_plainly_size && has_one_lap && (0..=LAST_FIRST_SIZE).contains(&start) => {
                    Counted::Sizes
                }
                Field { meaning: Some(Meaning::X | Meaning::Y), .. } => Counted::Positions,
                _ if step == 1 && has_one_lap && (0..=LAST).contains(&value) => Counted::Unknown,
                _ => Counted::Other,
            };
            let mut beside = row.values;
            beside[field] = UNKNOWN;
            Self {
                first_line: first.line,
                line: row.line,
                value,
                beside,
                counted,
                is_at_end: group.count as i64 >= NEARLY_ALL
                    || step > 0 && (NEARLY_ALL..=LAST).contains(&value),
            }
        };
        // Another number may stand on every second line, or on the last.
        for (skipped, stride) in [(0, 1), (0, 2), (1, 1), (1, 2)] {
            let rows: Vec<&Row> =
                group.recent.iter().rev().skip(skipped).step_by(stride).take(STEPS).collect();
            for field in 0..fields.len() {
                let values: Vec<i64> = rows.iter().rev().map(|row| row.values[field]).collect();
                if let Some(step) = step_of(&values) {
                    return Some(counter(rows[0], field, step, stride));
                }
            }
        }
        // A program that prints no line ends has its counter along one line.
        let row = group.recent.back()?;
        let values = &row.values[..fields.len() - usize::from(row.ending != Ending::Whole)];
        if values.len() <= STEPS {
            return None;
        }
        Some(counter(row, values.len() - 1, step_of(values)?, 1))
    }
}

fn step_of(values: &[i64]) -> Option<i64> {
    let [first, second, ..] = *values else { return None };
    let step = if values.contains(&UNKNOWN) { 0 } else { second - first };
    let is_even = step != 0 && values.windows(2).all(|pair| pair[1] - pair[0] == step);
    (is_even && (values.len() >= STEPS || step == 1)).then_some(step)
}
