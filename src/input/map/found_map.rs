//! A map from a file, with what its text shows and its tiles do not.

use std::sync::Arc;

use super::candidate::Ground;
use super::layout::Layout;
use super::wrapped::WrappedRows;
use super::{doubt, stretched};
use crate::solver::Progress;
use crate::solver::pipes::{PipeMap, Solution};
use crate::text::{Bookmark, Problem};

#[derive(Clone, Debug)]
pub struct FoundMap {
    pub map: PipeMap,
    pub layout: Layout,
    /// This is `None` for a map that was read from no text.
    pub(in crate::input) origin: Option<Origin>,
}

/// What a map's text shows, and its tiles do not.
#[derive(Clone, Copy, Debug)]
pub(in crate::input) struct Origin {
    ground: Ground,
    wrapped: Option<WrappedRows>,
    /// Whether short rows were filled up with ground.
    pub is_padded: bool,
}

impl FoundMap {
    pub(in crate::input) fn new(map: PipeMap, layout: Layout, ground: Ground) -> Self {
        Self { map, layout, origin: Some(Origin { ground, wrapped: None, is_padded: false }) }
    }

    /// A map that stands in no file.
    pub fn unwritten(map: PipeMap) -> Self {
        Self { map, layout: Layout::new(&Arc::default(), Bookmark::TOP, 1, 1), origin: None }
    }

    pub(in crate::input) fn with_wrapped(self, wrapped: Option<WrappedRows>) -> Self {
        Self { origin: self.origin.map(|origin| Origin { wrapped, ..origin }), ..self }
    }

    pub(in crate::input) fn with_padding(self, is_padded: bool) -> Self {
        Self { origin: self.origin.map(|origin| Origin { is_padded, ..origin }), ..self }
    }

    pub fn has_start(&self) -> bool {
        self.map.starts().next().is_some()
    }

    /// # Errors
    ///
    /// If the map has no one loop, or that loop is in doubt.
    pub fn solve(&self, progress: &Progress) -> Result<Solution, Problem> {
        let solution = self.map.solve_choosing(None, progress).map_err(|error| self.problem(&error))?;
        self.doubt_about(&solution).map_or(Ok(solution), Err)
    }

    /// Why this loop may not be the one that the file is meant to have.
    pub fn doubt_about(&self, solution: &Solution) -> Option<Problem> {
        doubt::about(self, solution)
    }

    /// What is wrong with the whole text, whether or not a loop closes in it.
    pub(in crate::input) fn misshapen(&self) -> Option<Problem> {
        let Origin { ground, wrapped, .. } = self.origin?;
        match wrapped {
            Some(wrapped) => Some(wrapped.problem()),
            None => stretched::has_filler(&self.map, ground).then(stretched::problem),
        }
    }
}
