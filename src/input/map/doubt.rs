//! Loops that close, and are still not believed.
//!
//! A real input is full of stray pipes, and some of them form small loops. When rows are lost or wrapped, such
//! a loop may come to pass through `S`, or be the only one left.

use super::candidate::UNTYPED;
use super::loop_problem::CUT_SHORT;
use super::stretched;
use crate::input::FoundMap;
use crate::solver::Size;
use crate::solver::pipes::{Solution, Tile};
use crate::text::Problem;
use crate::wording::grouped;

/// A real input is a square with this many tiles a side.
const REAL_SIDE: usize = 140;
/// Nobody fills this many tiles with stray pipes by hand.
const LARGE_AREA: usize = 5000;
/// A map of up to this many tiles may have been typed. The puzzle's largest example has half as many.
const MAX_TYPED_AREA: usize = 400;

/// Why the loop may not be the one that the file is meant to have.
pub fn about(found: &FoundMap, solution: &Solution) -> Option<Problem> {
    // A map that was read from no text has lost nothing.
    found.origin?;
    if let Some(problem) = found.misshapen() {
        Some(problem)
    } else if stretched::has_spread_bends(solution) {
        Some(stretched::problem())
    } else if found.has_start() {
        stray_through_start(found, solution)
    } else {
        stray_without_start(solution)
    }
}

pub fn is_large(size: Size) -> bool {
    size.area() >= LARGE_AREA || is_short_of_rows(size)
}

fn is_short_of_rows(size: Size) -> bool {
    size.width == REAL_SIDE && size.height < REAL_SIDE
}

pub fn may_be_typed(size: Size) -> bool {
    size.area() <= MAX_TYPED_AREA && size.longer_side() < UNTYPED.width
}

/// A real loop has about three in four of its map's pipes. One with under a tenth is a stray.
fn stray_through_start(found: &FoundMap, solution: &Solution) -> Option<Problem> {
    let size = solution.size();
    // Where rows are lost, a large piece of the real loop can close by itself.
    let (times, share) = if is_short_of_rows(size) { (2, "half") } else { (10, "a tenth") };
    let pipes_allowed = times * solution.loop_length();
    let is_padded = found.origin?.is_padded;
    // A sound map is spared the count.
    if !(is_large(size) || is_padded) || size.area() <= pipes_allowed {
        return None;
    }
    let pipes = pipe_count(solution);
    // Wrapped rows are ragged, and the size to which they are padded says little.
    let is_crowded = if is_padded { pipes > MAX_TYPED_AREA } else { 2 * pipes > size.area() };
    if pipes <= pipes_allowed || !is_crowded {
        return None;
    }
    // The loop's length stays out of this, since it would give a hidden answer away.
    let excerpt = found.layout.excerpt(solution.start());
    let cause = format!(
        "The loop through the S at {} has under {share} of the map's {} pipes. Rows may be lost or wrapped.",
        excerpt.position,
        grouped(pipes)
    );
    let advice =
        "Copy or download the whole input again. If the map is meant so, turn its stray pipes into ground.";
    Some(Problem::new(cause, advice).showing([excerpt]))
}

/// With no `S` to vouch for it, a loop has to span most of the map, or have most of its pipes.
fn stray_without_start(solution: &Solution) -> Option<Problem> {
    let size = solution.size();
    let [first, last] = solution.loop_corners();
    let spans_most = 2 * (last.x - first.x + 1) > size.width && 2 * (last.y - first.y + 1) > size.height;
    if may_be_typed(size) || spans_most || pipe_count(solution) <= 2 * solution.loop_length() {
        return None;
    }
    Some(Problem::new("The map has no S, and only a small loop among many stray pipes.", CUT_SHORT))
}

fn pipe_count(solution: &Solution) -> usize {
    solution.tiles().cells().iter().filter(|bits| bits.tile() != Tile::Ground).count()
}
