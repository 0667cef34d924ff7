//! One map of a document, solved as far as it can be.

use std::sync::Arc;

use super::document::Choice;
use crate::input::{FoundMap, Problem};
use crate::render::camera::Camera;
use crate::render::pipes::Drawing;
use crate::render::view::Block;
use crate::solver::pipes::timeline::Milestones;
use crate::solver::pipes::{LoopError, Solution};
use crate::solver::{Point, Progress};

pub struct SolvedMap {
    maps: Arc<[FoundMap]>,
    index: usize,
    drawing: Arc<Drawing>,
    milestones: Option<Milestones>,
    status: LoopStatus,
}

pub enum LoopStatus {
    Solved {
        was_chosen: bool,
    },
    /// A click can say which loop is meant.
    Ambiguous {
        problem: Problem,
        prompt: &'static str,
    },
    Unsolvable(Problem),
}

impl SolvedMap {
    /// Solves the chosen map, or the last if there are too few.
    pub fn new(maps: &Arc<[FoundMap]>, choice: Choice, progress: &Progress) -> Self {
        let index = choice.map.min(maps.len() - 1);
        let found = &maps[index];
        let unaided = found.solve(None, &progress.stage(0.0, 0.4));
        let pointed_at = if index == choice.map && unaided.is_err() { choice.pointed_at } else { None };
        let outcome = pointed_at.map_or(unaided, |tile| found.solve(Some(tile), &progress.stage(0.0, 0.4)));
        let (drawing, milestones, status) = match outcome {
            Ok(solution) => {
                let milestones = Milestones::new(&solution, &progress.stage(0.4, 0.85));
                let status = LoopStatus::Solved { was_chosen: pointed_at.is_some() };
                (Drawing::solved(solution, &progress.stage(0.85, 1.0)), Some(milestones), status)
            }
            Err(error) => (
                Drawing::unsolved(&found.map, &error, &progress.stage(0.4, 1.0)),
                None,
                LoopStatus::after(&error, found),
            ),
        };
        Self { maps: Arc::clone(maps), index, drawing: Arc::new(drawing), milestones, status }
    }

    pub fn found(&self) -> &FoundMap {
        &self.maps[self.index]
    }

    /// Which of the document's maps this is, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn map_count(&self) -> usize {
        self.maps.len()
    }

    pub fn drawing(&self) -> &Arc<Drawing> {
        &self.drawing
    }

    pub fn status(&self) -> &LoopStatus {
        &self.status
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.drawing.solution.as_ref()
    }

    /// The steps from `S` by the shorter way, or `None` off the loop.
    pub fn distance(&self, tile: Point) -> Option<usize> {
        self.milestones.as_ref()?.distance(self.solution()?, tile)
    }

    /// The whole map, or if it is too large to show a break, the break.
    pub fn first_camera(&self) -> Camera {
        const READABLE_SIDE: usize = 30;
        let ends = &self.drawing.dead_ends;
        match (ends.first(), ends.last()) {
            (Some(one), Some(other)) if self.found().map.size().longer_side() > READABLE_SIDE => {
                let block = Block::spanning(one.at, other.at);
                Camera::framing(block.corner, block.size)
            }
            _ => Camera::Fitted,
        }
    }
}

impl LoopStatus {
    fn after(error: &LoopError, found: &FoundMap) -> Self {
        let problem = found.problem(error);
        match error {
            LoopError::SeveralLoops { .. } | LoopError::TwoLoops { .. } => {
                Self::Ambiguous { problem, prompt: "Click the loop that you mean" }
            }
            // Also where the S that was clicked led nowhere, so that another can be tried.
            _ if found.map.starts().nth(1).is_some() => {
                Self::Ambiguous { problem, prompt: "Click the S that you mean" }
            }
            _ => Self::Unsolvable(problem),
        }
    }
}
