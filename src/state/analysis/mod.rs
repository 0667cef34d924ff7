//! The solution of a document, and what derives from it.

mod grid;
mod map;

pub use grid::GridAnalysis;
pub use map::{MapAnalysis, Standing, name_of};

use super::document::Content;
use crate::solver::Progress;
use crate::solver::pipes::Solution;

pub enum Analysis {
    Map(MapAnalysis),
    Grid(GridAnalysis),
}

impl Analysis {
    /// A grid takes about a millisecond. A map takes time in line with its size.
    pub fn of(content: &Content, progress: &Progress) -> Self {
        match content {
            Content::Maps { maps, choice } => Self::Map(MapAnalysis::new(maps, *choice, progress)),
            Content::Serial { chosen, .. } => Self::Grid(GridAnalysis::new(chosen.clone())),
        }
    }

    pub fn map(&self) -> Option<&MapAnalysis> {
        if let Self::Map(map) = self { Some(map) } else { None }
    }

    pub fn grid(&self) -> Option<&GridAnalysis> {
        if let Self::Grid(grid) = self { Some(grid) } else { None }
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.map()?.solution()
    }
}
