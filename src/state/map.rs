//! One map of the open file, solved as far as it can be.

use std::sync::Arc;

use crate::input::{FoundMap, Problem};
use crate::picture::camera::Camera;
use crate::picture::pipes::Drawing;
use crate::solver::pipes::LoopError;
use crate::solver::pipes::milestones::Milestones;
use crate::solver::{Point, Progress, Size};

pub struct OpenMap {
    pub maps: Arc<[FoundMap]>,
    pub index: usize,
    pub drawing: Arc<Drawing>,
    pub standing: Standing,
}

pub enum Standing {
    Solved {
        milestones: Milestones,
        was_chosen: bool,
    },
    /// A click can say which loop is meant.
    Ambiguous {
        problem: Problem,
        prompt: &'static str,
    },
    Unsolvable(Problem),
}

impl OpenMap {
    pub fn solve(maps: Arc<[FoundMap]>, index: usize, choice: Option<Point>, progress: &Progress) -> Self {
        let found = &maps[index];
        let (drawing, standing) = match found.map.solve_choosing(choice, &progress.stage(0.0, 0.4)) {
            Ok(solution) => {
                let milestones = Milestones::new(&solution, &progress.stage(0.4, 0.85));
                (
                    Drawing::solved(solution, &progress.stage(0.85, 1.0)),
                    Standing::Solved { milestones, was_chosen: choice.is_some() },
                )
            }
            Err(error) => {
                let problem = found.problem(&error);
                let standing = match error {
                    LoopError::SeveralLoops { .. } | LoopError::TwoLoops { .. } => {
                        Standing::Ambiguous { problem, prompt: "Click the loop that you mean." }
                    }
                    // Also where the S that was clicked led nowhere, so that another can be tried.
                    _ if found.map.starts().nth(1).is_some() => {
                        Standing::Ambiguous { problem, prompt: "Click the S that you mean." }
                    }
                    _ => Standing::Unsolvable(problem),
                };
                (Drawing::unsolved(&found.map, &error, &progress.stage(0.4, 1.0)), standing)
            }
        };
        Self { maps, index, drawing: Arc::new(drawing), standing }
    }

    pub fn found(&self) -> &FoundMap {
        &self.maps[self.index]
    }

    /// The whole map, or if it is too large to show a break, the break.
    pub fn first_camera(&self) -> Camera {
        const READABLE_SIDE: usize = 30;
        let ends = &self.drawing.dead_ends;
        match (ends.first(), ends.last()) {
            (Some(one), Some(other)) if self.found().map.size().longer_side() > READABLE_SIDE => {
                let (one, other) = (one.at, other.at);
                let span = Size::new(one.x.abs_diff(other.x) + 1, one.y.abs_diff(other.y) + 1);
                Camera::framing(Point::new(one.x.min(other.x), one.y.min(other.y)), span)
            }
            _ => Camera::Fitted,
        }
    }
}
