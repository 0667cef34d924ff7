//! Reading the position that the user wants to go to.

use crate::solver::Point;
use crate::wording::Numbering;

/// Reads `77,41`, or a position as gridlens writes it.
pub fn position(typed: &str, numbering: Numbering) -> Option<Point> {
    let words = typed.split(|character: char| !character.is_ascii_digit() && character != '-');
    let numbers: Option<Vec<usize>> =
        words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect();
    let [first, second] = numbers?[..] else { return None };
    let is_row_first = ["row", "line", "y"].iter().any(|name| typed.trim().to_lowercase().starts_with(name));
    if is_row_first { numbering.point(second, first) } else { numbering.point(first, second) }
}
