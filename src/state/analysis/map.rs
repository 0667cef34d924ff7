//! One map of a document, solved as far as it can be.

use std::sync::Arc;

use crate::input::{FoundMap, Problem};
use crate::render::camera::Camera;
use crate::render::pipes::Drawing;
use crate::solver::pipes::milestones::Milestones;
use crate::solver::pipes::{LoopError, Solution, Tile};
use crate::solver::{Point, Progress, Size};
use crate::state::document::Choice;

pub struct MapAnalysis {
    maps: Arc<[FoundMap]>,
    index: usize,
    drawing: Arc<Drawing>,
    milestones: Option<Milestones>,
    standing: Standing,
}

pub enum Standing {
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

impl MapAnalysis {
    /// Of the chosen map, or of the last if there are too few.
    pub fn new(maps: &Arc<[FoundMap]>, choice: Choice, progress: &Progress) -> Self {
        let index = choice.map.min(maps.len() - 1);
        let found = &maps[index];
        let unaided = found.solve(None, &progress.stage(0.0, 0.4));
        let pointed_at = choice.pointed_at.filter(|_| index == choice.map && unaided.is_err());
        let outcome = pointed_at.map_or(unaided, |tile| found.solve(Some(tile), &progress.stage(0.0, 0.4)));
        let (drawing, milestones, standing) = match outcome {
            Ok(solution) => {
                let milestones = Milestones::new(&solution, &progress.stage(0.4, 0.85));
                let standing = Standing::Solved { was_chosen: pointed_at.is_some() };
                (Drawing::solved(solution, &progress.stage(0.85, 1.0)), Some(milestones), standing)
            }
            Err(error) => (
                Drawing::unsolved(&found.map, &error, &progress.stage(0.4, 1.0)),
                None,
                Standing::after(&error, found),
            ),
        };
        Self { maps: Arc::clone(maps), index, drawing: Arc::new(drawing), milestones, standing }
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

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.drawing.solution.as_ref()
    }

    pub fn has_start(&self) -> bool {
        self.found().has_start()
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
                let (one, other) = (one.at, other.at);
                let span = Size::new(one.x.abs_diff(other.x) + 1, one.y.abs_diff(other.y) + 1);
                Camera::framing(Point::new(one.x.min(other.x), one.y.min(other.y)), span)
            }
            _ => Camera::Fitted,
        }
    }
}

impl Standing {
    fn after(error: &LoopError, found: &FoundMap) -> Self {
        let problem = found.problem(error);
        match error {
            LoopError::SeveralLoops { .. } | LoopError::TwoLoops { .. } => {
                Self::Ambiguous { problem, prompt: "Click the loop that you mean." }
            }
            // Also where the S that was clicked led nowhere, so that another can be tried.
            _ if found.map.starts().nth(1).is_some() => {
                Self::Ambiguous { problem, prompt: "Click the S that you mean." }
            }
            _ => Self::Unsolvable(problem),
        }
    }
}

pub fn name_of(tile: Tile) -> &'static str {
    match tile {
        Tile::Ground => "ground",
        Tile::Vertical => "north to south",
        Tile::Horizontal => "east to west",
        Tile::NorthEast => "north to east",
        Tile::NorthWest => "north to west",
        Tile::SouthWest => "south to west",
        Tile::SouthEast => "south to east",
        Tile::Start => "start",
    }
}
