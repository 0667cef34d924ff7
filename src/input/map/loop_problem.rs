//! Why a map has no one loop, told in the lines and columns of its file.

use super::doubt;
use super::found_map::FoundMap;
use crate::input::wrong_file;
use crate::solver::Point;
use crate::solver::pipes::{DeadEnd, LoopError, Tile};
use crate::text::Problem;

pub const CUT_SHORT: &str = "The file may be cut short. Copy or download the whole input again.";
const MEND: &str = "Mend the pipe there, or download the input again.";
const CLOSE: &str = "Close the loop, and put an S on it. If you copied the map, copy all of it.";
const ROWS_LOST: &str =
    "A tile may be wrong there, or rows may be lost or wrapped. Copy or download the whole input again.";

impl FoundMap {
    pub fn problem(&self, error: &LoopError) -> Problem {
        if let Some(problem) = self.misshapen() {
            return problem;
        }
        let at = |tile: Point| self.layout.position(tile);
        let mend = if doubt::is_large(self.map.size()) { ROWS_LOST } else { MEND };
        let (cause, advice, tiles) = match *error {
            LoopError::NoLoop if !wrong_file::has_several_kinds(&self.map) => return wrong_file::no_input(),
            LoopError::NoLoop => (
                "The map has no S, and no closed loop.".to_owned(),
                if doubt::may_be_typed(self.map.size()) { CLOSE } else { CUT_SHORT },
                vec![],
            ),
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
                (format!("No pipe joins the S at {}.", at(start)), mend, vec![start])
            }
            LoopError::Broken { end, other_end, .. } => {
                let ends: Vec<DeadEnd> = [end].into_iter().chain(other_end).collect();
                let accounts: Vec<String> = ends.iter().map(|&end| self.account_of(end)).collect();
                let is_cut_short =
                    ends.iter().any(|end| self.map.size().neighbour(end.at, end.heading).is_none());
                (
                    format!("The loop does not close. The pipe from S ends {}.", accounts.join(", and ")),
                    if is_cut_short { CUT_SHORT } else { mend },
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
