//! What the tiles that a program counts say about it.

use super::{DrawnLoop, Printout};
use crate::check::mistake::Cause;
use crate::check::pipes::{self, Differences, PipeMaze, Trait};
use crate::input::Problem;
use crate::solver::pipes::Solution;
use crate::solver::{Grid, Progress};

/// What there is to say about a picture of the open map.
pub enum PictureVerdict {
    Inside(Comparison),
    /// It marks no inside, as after part 1.
    LoopAlone(DrawnLoop),
}

impl PictureVerdict {
    /// # Errors
    ///
    /// If the picture marks neither an inside nor the loop.
    pub fn new(printout: &Printout, solution: &Solution, progress: &Progress) -> Result<Self, Problem> {
        match printout.counted(solution) {
            Ok(counted) => Ok(Self::Inside(Comparison::new(solution, counted, progress))),
            Err(problem) => printout.drawn_loop(solution).map(Self::LoopAlone).ok_or(problem),
        }
    }
}

#[derive(Clone)]
pub struct Comparison {
    pub counted: usize,
    pub differences: Differences,
    /// The known mistakes that give exactly these tiles, the likeliest first.
    pub causes: Vec<Cause<PipeMaze>>,
    /// What the wrong tiles share, if no known mistake gives them.
    pub traits: Vec<Trait>,
}

impl Comparison {
    pub fn new(solution: &Solution, counted: Grid<bool>, progress: &Progress) -> Self {
        let differences = Differences::new(solution, counted);
        let causes = pipes::explain_tiles(solution, &differences, progress);
        let traits = if causes.is_empty() { Trait::shared_by(&differences, solution) } else { Vec::new() };
        let tally = differences.tally();
        Self { counted: solution.enclosed_count() + tally.extra - tally.missed, differences, causes, traits }
    }

    pub fn is_right(&self) -> bool {
        self.differences.tally().total() == 0
    }

    /// What to say when no known mistake fits.
    pub fn remarks(&self) -> Vec<&'static str> {
        match &self.traits[..] {
            _ if self.is_right() || !self.causes.is_empty() => Vec::new(),
            [] => vec!["No known mistake gives exactly these tiles, and they have nothing plain in common."],
            traits => ["No known mistake gives exactly these tiles."]
                .into_iter()
                .chain(traits.iter().map(|shared| shared.account()))
                .collect(),
        }
    }
}
