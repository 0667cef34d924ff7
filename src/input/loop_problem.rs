//! A map's lack of one loop, told in the lines and columns of its file.

use super::{FoundMap, Problem};
use crate::solver::Point;
use crate::solver::pipes::{DeadEnd, LoopError, Tile};

const CUT_SHORT: &str = "The file may be cut short. Copy or download the whole input again.";
const MEND: &str = "Mend the pipe there, or download the input again.";

impl FoundMap {
    pub fn problem(&self, error: &LoopError) -> Problem {
        let at = |tile: Point| self.layout.position(tile);
        let (cause, advice, tiles) = match *error {
            LoopError::NoLoop => {
                ("The map has no S, and none of its pipes close into a loop.".to_owned(), CUT_SHORT, vec![])
            }
            LoopError::SeveralLoops { first, second } => (
                format!(
                    "The map has no S and several loops, such as those at {} and {}.",
                    at(first),
                    at(second)
                ),
                "Put an S on the loop that you mean.",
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
