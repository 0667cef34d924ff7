//! What a check makes of a Pipe Maze program's output.

use crate::app::page::check_box::Outcome;
use crate::check::mistake::Cause;
use crate::check::output::{self, MapOutput};
use crate::check::pipes::PipeMaze;
use crate::check::printout::{Comparison, DrawnLoop, Marking, PictureVerdict, Printout};
use crate::check::verdict::Verdict;
use crate::solver::pipes::Solution;
use crate::solver::{Part, Progress};
use crate::text::Problem;

pub struct Checked {
    verdicts: Vec<Verdict<PipeMaze>>,
    /// A picture can be found and yet mark no inside. The user may then say which mark is meant.
    pub picture: Option<(Printout, Result<PictureVerdict, Problem>)>,
}

impl Outcome for Checked {
    type Puzzle = PipeMaze;

    fn verdicts(&self) -> &[Verdict<PipeMaze>] {
        &self.verdicts
    }
}

impl Checked {
    pub fn new(
        bytes: &[u8],
        solution: &Solution,
        part: Option<Part>,
        marking: &Marking,
        progress: &Progress,
    ) -> Result<Self, Problem> {
        let MapOutput { verdicts, printout } = output::on_map(bytes, solution, part, marking, progress)?;
        let picture = printout.map(|printout| {
            let verdict = PictureVerdict::new(&printout, solution, &progress.unseen());
            (printout, verdict)
        });
        Ok(Self { verdicts, picture })
    }

    fn picture_verdict(&self) -> Option<&PictureVerdict> {
        self.picture.as_ref()?.1.as_ref().ok()
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        if let PictureVerdict::Inside(comparison) = self.picture_verdict()? { Some(comparison) } else { None }
    }

    pub fn drawn_loop(&self) -> Option<DrawnLoop> {
        if let PictureVerdict::LoopAlone(drawn) = self.picture_verdict()? { Some(*drawn) } else { None }
    }

    /// The first part in which something is wrong.
    pub fn wrong_part(&self) -> Option<Part> {
        if self.drawn_loop().and_then(DrawnLoop::fault).is_some() {
            return Some(Part::One);
        }
        let has_wrong_tiles = self.comparison().is_some_and(|comparison| !comparison.is_right());
        self.wrong_verdict().map(|verdict| verdict.part).or(has_wrong_tiles.then_some(Part::Two))
    }

    /// A wrong picture says more than a wrong number, so its causes come first.
    pub fn causes(&self) -> &[Cause<PipeMaze>] {
        match (self.comparison(), self.wrong_verdict()) {
            (Some(comparison), _) if !comparison.is_right() => &comparison.causes,
            (_, Some(verdict)) => &verdict.causes,
            _ => &[],
        }
    }
}
