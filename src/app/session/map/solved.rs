//! The chosen map of a document, solved as far as it can be and ready to draw.

use std::sync::Arc;

use crate::input::FoundMap;
use crate::render::camera::Camera;
use crate::render::pipes::Drawing;
use crate::render::view::Block;
use crate::solver::pipes::timeline::Milestones;
use crate::solver::pipes::{Class, LoopError, Solution};
use crate::solver::{Point, Progress};
use crate::text::Problem;

/// Which loop of which map is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    /// The map, from 0. It stands even while the file has too few maps, as it may when half written.
    pub map: usize,
    /// Where the user pointed, for a map that is ambiguous.
    pub pointed_at: Option<Point>,
    /// Whether the user wants the answers even if the loop is in doubt.
    pub as_it_stands: bool,
}

impl Choice {
    /// Whether the user has asked for this loop, so that it needs no other evidence.
    fn vouches_for(self, solution: &Solution) -> bool {
        self.as_it_stands || self.pointed_at.is_some_and(|tile| solution.class(tile) == Some(Class::Loop))
    }
}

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
    /// A loop closes, but the file may be damaged. A click can have it solved as it stands.
    Doubted(Problem),
    Unsolvable(Problem),
}

impl SolvedMap {
    /// Solves the chosen map, or the last if there are too few.
    pub fn new(maps: &Arc<[FoundMap]>, choice: Choice, progress: &Progress) -> Self {
        let index = choice.map.min(maps.len() - 1);
        let found = &maps[index];
        let choice = if index == choice.map { choice } else { Choice { pointed_at: None, ..choice } };
        let solve = |pointed_at| found.map.solve_choosing(pointed_at, &progress.stage(0.0, 0.4));
        let unaided = solve(None);
        let was_chosen = unaided.is_err() && choice.pointed_at.is_some();
        let outcome = if was_chosen { solve(choice.pointed_at) } else { unaided };
        let doubt = match &outcome {
            Ok(solution) if !choice.vouches_for(solution) => found.doubt_about(solution),
            _ => None,
        };
        let unsolved =
            |error: Option<&LoopError>| Drawing::unsolved(&found.map, error, &progress.stage(0.4, 1.0));
        let (drawing, milestones, status) = match (outcome, doubt) {
            (Err(error), _) => (unsolved(Some(&error)), None, LoopStatus::after(&error, found)),
            (Ok(_), Some(problem)) => (unsolved(None), None, LoopStatus::Doubted(problem)),
            (Ok(solution), None) => {
                let milestones = Milestones::new(&solution, &progress.stage(0.4, 0.85));
                let drawing = Drawing::solved(solution, &progress.stage(0.85, 1.0));
                (drawing, Some(milestones), LoopStatus::Solved { was_chosen })
            }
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
    /// Why there is no answer.
    pub fn problem(&self) -> Option<&Problem> {
        match self {
            Self::Solved { .. } => None,
            Self::Ambiguous { problem, .. } | Self::Doubted(problem) | Self::Unsolvable(problem) => {
                Some(problem)
            }
        }
    }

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
