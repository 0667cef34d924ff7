//! Rows that may be a map, and the flaws for which no answer from them can be trusted.
//!
//! Real inputs are full of stray pipes, so a loop that closes proves little: after one lost character,
//! a wrong loop can have 99% of the right one's length.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::loop_problem::CUT_SHORT;
use crate::input::FoundMap;
use crate::solver::pipes::{MAX_TILES, MapError, PipeMap, Solution};
use crate::solver::{Point, Progress, Size};
use crate::text::Problem;
use crate::wording::{counted, grouped, sentence};

/// Nobody types a rectangle that is so wide or so tall, so an odd row in it is damage.
pub const UNTYPED: Size = Size::new(100, 20);
/// A map of more tiles than this is no chance, and is not solved twice to show that.
const VAST: usize = 1_000_000;

pub struct Candidate {
    pub found: FoundMap,
    /// The bytes from its first tile to its last.
    pub bytes: Range<usize>,
    pub lines: RangeInclusive<usize>,
    pub setting: Setting,
    pub odd_rows: Option<OddRows>,
    pub oddities: Oddities,
    /// Whether its loop has been seen to close through an `S`.
    pub is_proven: bool,
}

/// The lines of a map that had to be tidied.
#[derive(Default)]
pub struct Oddities {
    pub markup: Vec<usize>,
    pub gaps: Vec<usize>,
    pub padded: Vec<usize>,
}

/// What stands around a map's rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// Each row is a line, with no more than quotes or tags around it.
    OwnLines,
    /// The first or the last row shares its line with other text.
    Block,
    /// Code or marks stand in the rows or between them.
    Code,
}

/// How the tiles that hold no pipe are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Dots,
    Blanks,
    /// Dots, and too many blanks to be a margin or a slip.
    Both,
}

/// The few rows of another length in what is otherwise a large rectangle.
pub struct OddRows {
    usual_length: usize,
    /// The length of each, by its Y.
    lengths: BTreeMap<usize, usize>,
}

impl OddRows {
    /// `None` for a rectangle, and for rows that are ragged as a hand would type them.
    pub fn among(lengths: impl Iterator<Item = usize> + Clone) -> Option<Self> {
        let mut counts = BTreeMap::<usize, usize>::new();
        for length in lengths.clone() {
            *counts.entry(length).or_default() += 1;
        }
        let height: usize = counts.values().sum();
        let (&usual_length, &usual_count) = counts.iter().max_by_key(|(_, count)| **count)?;
        let is_large = usual_length >= UNTYPED.width || height >= UNTYPED.height;
        if !is_large || usual_count == height || 5 * usual_count < 4 * height {
            return None;
        }
        Some(Self {
            usual_length,
            lengths: lengths.enumerate().filter(|&(_, length)| length != usual_length).collect(),
        })
    }
}

impl Candidate {
    /// # Errors
    ///
    /// If its answers could depend on a row that is damaged.
    pub fn check(&self, progress: &Progress) -> Result<(), Problem> {
        let Some(OddRows { usual_length, lengths }) = &self.odd_rows else { return Ok(()) };
        let solution = self.found.map.solve_choosing(None, progress).ok();
        let is_entered =
            |solution: &Solution, y| solution.tiles().row(y).iter().any(|tile| tile.is_on_loop());
        let may_matter = |y| solution.as_ref().is_none_or(|solution| is_entered(solution, y));
        let Some((&y, &length)) = lengths.iter().find(|&(&y, _)| may_matter(y)) else { return Ok(()) };

        if let Some(problem) = self.found.misshapen() {
            return Err(problem);
        }
        let excerpt = self.found.layout.excerpt(Point::new(0, y));
        let cause = format!(
            "The row at {} has {}, and the others have {}.",
            excerpt.position,
            counted(length, "tile"),
            grouped(*usual_length)
        );
        let advice = if length < *usual_length && [0, self.found.map.size().height - 1].contains(&y) {
            CUT_SHORT
        } else {
            "Something was lost or added there. Copy or download the whole input again."
        };
        Err(Problem::new(cause, advice).showing([excerpt]))
    }
}

pub fn check_limit(sizes: &[Size]) -> Result<(), Problem> {
    if sizes.iter().map(|size| size.area()).fold(0, usize::saturating_add) <= MAX_TILES {
        return Ok(());
    }
    Err(match *sizes {
        [size] => Problem::new(
            sentence(&MapError::TooLarge { size }),
            "The longest row sets the width. Check for lines that ran together.",
        ),
        _ => Problem::new(
            format!("Together these maps are over the limit of {} million tiles.", MAX_TILES / 1_000_000),
            "Put each map in a file of its own.",
        ),
    })
}

/// Whether its loop closes through an `S`.
pub fn closes(map: &PipeMap, progress: &Progress) -> bool {
    let progress = progress.unseen();
    map.starts().next().is_some() && (map.size().area() > VAST || map.solve_choosing(None, &progress).is_ok())
}
