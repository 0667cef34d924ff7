//! A map from a file: its loop, or its lack of one, told in the lines and columns of that file.

use std::sync::Arc;

use super::layout::Layout;
use super::text::Bookmark;
use super::{Problem, wrong_file};
use crate::solver::pipes::{DeadEnd, LoopError, PipeMap, Solution, Tile};
use crate::solver::{Point, Progress};

pub const CUT_SHORT: &str = "The file may be cut short. Copy or download the whole input again.";
const MEND: &str = "Mend the pipe there, or download the input again.";

#[derive(Clone, Debug)]
pub struct FoundMap {
    pub map: PipeMap,
    pub layout: Layout,
}

impl FoundMap {
    /// A map that stands in no file.
    pub fn unwritten(map: PipeMap) -> Self {
        Self { map, layout: Layout::new(&Arc::default(), Bookmark::TOP, 1, 1) }
    }

    pub fn has_start(&self) -> bool {
        self.map.starts().next().is_some()
    }

    /// Where the map is ambiguous, `choice` points at what is meant. With no `S`, a small loop among
    /// many pipes is none: a real input that was cut short has such loops too.
    pub fn solve(&self, choice: Option<Point>, progress: &Progress) -> Result<Solution, LoopError> {
        let solution = self.map.solve_choosing(choice, progress)?;
        let is_chosen =
            choice.is_some_and(|tile| solution.tiles().get(tile).is_some_and(|tile| tile.is_on_loop()));
        if !self.has_start() && !is_chosen && is_stray(&solution) {
            return Err(LoopError::NoLoop);
        }
        Ok(solution)
    }

    pub fn problem(&self, error: &LoopError) -> Problem {
        let at = |tile: Point| self.layout.position(tile);
        let (cause, advice, tiles) = match *error {
            LoopError::NoLoop if !wrong_file::has_several_kinds(&self.map) => return wrong_file::no_input(),
            LoopError::NoLoop => {
                ("The map has no S, and no closed loop that spans most of it.".to_owned(), CUT_SHORT, vec![])
            }
            LoopError::SeveralLoops { first, second } => (
                format!(
                    "The map has no S and several loops, such as those at {} and {}.",
                    at(first),
                    at(second)
                ),
                "Put an S on the loop that you mean. If it had one, the file may be cut short.",
                vec![first, second],
            ),
            LoopError::SeveralStarts { first, second } => (
                format!("The map has an S at {} and another at {}.", at(first), at(second)),
                "Keep one S. If these are two maps, put a blank line between them.",
                vec![first, second],
            ),
            LoopError::TwoLoops { start } => (
                format!("Two loops pass through the S at {}.", at(start)),
                "Move the S along the loop that you mean, and put its pipe in its place.",
                vec![start],
            ),
            LoopError::LoneStart { start } => {
                (format!("No pipe joins the S at {}.", at(start)), MEND, vec![start])
            }
            LoopError::Broken { end, other_end, .. } => {
                let ends: Vec<DeadEnd> = [end].into_iter().chain(other_end).collect();
                let accounts: Vec<String> = ends.iter().map(|&end| self.account_of(end)).collect();
                let is_cut_short =
                    ends.iter().any(|end| self.map.size().neighbour(end.at, end.heading).is_none());
                (
                    format!("The loop does not close. The pipe from S ends {}.", accounts.join(", and ")),
                    if is_cut_short { CUT_SHORT } else { MEND },
                    ends.iter().map(|end| end.at).collect(),
                )
            }
        };
        Problem::new(cause, advice).showing(tiles.into_iter().map(|tile| self.layout.excerpt(tile)))
    }

    fn account_of(&self, DeadEnd { at, heading }: DeadEnd) -> String {
        let obstacle = match self.map.size().neighbour(at, heading).and_then(|next| self.map.tile(next)) {
            None => "off the map".to_owned(),
            Some(Tile::Ground) => "into ground".to_owned(),
            Some(pipe) => format!("into the side of “{pipe}”"),
        };
        format!("at {} (running {heading} {obstacle})", self.layout.position(at))
    }
}

/// Whether the loop neither spans most of the map, nor has most of its pipes.
fn is_stray(solution: &Solution) -> bool {
    let ([first, last], size) = (solution.loop_corners(), solution.size());
    let spans_most = 2 * (last.x - first.x + 1) > size.width && 2 * (last.y - first.y + 1) > size.height;
    let pipes = solution.tiles().cells().iter().filter(|bits| bits.tile() != Tile::Ground).count();
    !spans_most && pipes > 2 * solution.loop_length()
}
