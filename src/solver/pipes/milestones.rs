//! A loop tile's distance from `S`, without storing a number for every tile.
//!
//! Every 256th tile of a lap is a milestone, so a short walk from any tile reaches one.

use std::collections::HashMap;

use super::follow;
use super::{Class, Solution};
use crate::solver::{Direction, Point, Progress};

const SPACING: usize = 256;

#[derive(Clone, Copy, Debug)]
struct Milestone {
    steps_into_lap: usize,
    arrival: Direction,
}

#[derive(Debug)]
pub struct Milestones(HashMap<Point, Milestone>);

impl Milestones {
    pub fn new(solution: &Solution, progress: &Progress) -> Self {
        let [lap, _] = solution.laps();
        let milestones = lap
            .zip(1_usize..)
            .filter(|(step, steps)| steps.is_multiple_of(SPACING) || step.at == solution.start())
            .inspect(|&(_, steps)| progress.tick(steps, solution.loop_length()))
            .map(|(step, steps_into_lap)| (step.at, Milestone { steps_into_lap, arrival: step.arrival }));
        Self(milestones.collect())
    }

    /// The steps from `S` to `point` by the shorter way, or `None` off the loop.
    pub fn distance(&self, solution: &Solution, point: Point) -> Option<usize> {
        if solution.class(point)? != Class::Loop {
            return None;
        }
        let length = solution.loop_length();
        let heading = solution.tiles()[point].tile().exits().next()?;
        let steps_into_lap =
            follow::steps(solution.tiles(), point, heading).zip(1..).find_map(|(step, walked)| {
                let milestone = self.0.get(&step.at)?;
                let ahead = if step.arrival == milestone.arrival { length - walked } else { walked };
                Some((milestone.steps_into_lap + ahead) % length)
            })?;
        Some(steps_into_lap.min(length - steps_into_lap))
    }
}
