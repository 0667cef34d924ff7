//! The values of options that are more than a plain number.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::IntoEnumIterator;

use crate::render::view::Block;
use crate::solver::{Point, Size};

/// `1920x1080`
pub fn pixels(text: &str) -> Result<Size, &'static str> {
    match numbers(text, &['x', 'X', '×']).as_deref() {
        Some(&[width, height]) if width.min(height) > 0 => Ok(Size::new(width, height)),
        _ => Err("give a width and a height in pixels, such as 1920x1080"),
    }
}

/// `31,41,20,10`
pub fn region(text: &str) -> Result<Block, &'static str> {
    let Some(&[column, row, width, height]) = numbers(text, &[',']).as_deref() else {
        return Err("give four whole numbers: the first column and row, the width and the height");
    };
    let corner = Point::from_column_and_row(column, row).ok_or("columns and rows are counted from 1")?;
    if width.min(height) == 0 {
        Err("the region is empty: it needs a width and a height")
    } else {
        Ok(Block { corner, size: Size::new(width, height) })
    }
}

/// `0.5`
pub fn speed(text: &str) -> Result<f64, &'static str> {
    let speed = text.trim().parse().ok().filter(|speed| (0.01..=100.0).contains(speed));
    speed.ok_or("give a number from 0.01 to 100, such as 0.5 for half the speed")
}

/// `10..19`, with both ends included.
pub fn range<T: FromStr<Err: Display> + PartialOrd>(text: &str) -> Result<RangeInclusive<T>, String> {
    let (first, last) = text.split_once("..").ok_or("give the first and the last, such as 10..19")?;
    let end = |end: &str| {
        end.trim().parse::<T>().map_err(|error| format!("“{end}” cannot be an end of this range: {error}"))
    };
    let range = end(first)?..=end(last.trim_start_matches('='))?;
    if range.is_empty() {
        Err("the range is empty: its first number must not be above its last".to_owned())
    } else {
        Ok(range)
    }
}

/// Any value of `T`, by its name in lower case.
pub fn one_of<T: IntoEnumIterator + Display + Clone + Send + Sync + 'static>()
-> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(
        T::iter().map(|value| value.to_string().to_lowercase()).collect::<Vec<_>>(),
    );
    names.try_map(|name| {
        T::iter().find(|value| value.to_string().eq_ignore_ascii_case(&name)).ok_or("there is no such value")
    })
}

fn numbers(text: &str, separators: &[char]) -> Option<Vec<usize>> {
    text.split(separators).map(|number| number.trim().parse().ok()).collect()
}
