//! The failure that a search looks for. The more of it is known, the less a shrinker can slip to another bug.

use std::rc::Rc;

use super::response::Symptom;
use super::trials::{Trial, Trials};
use crate::check::mistake::WrongSolver;
use crate::check::pipes::{HalfInteger, PipeMaze, TestMap};

/// A change that leaves at least this share of an error has missed its main cause.
pub const MOST: f64 = 0.5;

#[derive(Clone, Debug)]
pub struct TargetFailure {
    /// The failure is to be like this one: that on the user's input, or on a simpler form of it.
    pub original: Rc<Trial>,
    pub symptom: Symptom,
    /// A lesser bug adds this to every answer.
    pub offset: HalfInteger,
    pub strays: StrayRole,
    /// This known mistake gives the original's answer, and has to give that on any other map too.
    pub wrong_solver: Option<WrongSolver<PipeMaze>>,
}

/// What the stray pipes have to do with a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrayRole {
    Unknown,
    /// Most of the error stays without them.
    Idle,
    Needed,
}

impl TargetFailure {
    /// `None` if nothing went wrong.
    pub fn like(original: Rc<Trial>) -> Option<Self> {
        Some(Self {
            symptom: original.symptom()?,
            original,
            offset: HalfInteger::ZERO,
            strays: StrayRole::Unknown,
            wrong_solver: None,
        })
    }

    /// A trial's error, divided by the original's. `None` if it failed in a way that says nothing of this.
    pub fn share_in(&self, trial: &Trial) -> Option<f64> {
        if trial.symptom().is_some_and(|symptom| symptom.comes_before(self.symptom)) {
            return None;
        }
        if let Symptom::Wrong(part) = self.symptom {
            let excess = |trial: &Trial| {
                Some(f64::from(trial.outcome().error(part, &trial.map.solution)? - self.offset))
            };
            return Some(excess(trial)? / excess(&self.original)?);
        }
        match trial.outcome().breakdown {
            None => Some(0.0),
            breakdown => (breakdown == self.original.outcome().breakdown).then_some(1.0),
        }
    }

    pub fn is_gone_in(&self, trial: &Trial) -> bool {
        self.share_in(trial) == Some(0.0)
    }

    /// Whether a map is worth a run.
    pub fn may_show_on(&self, map: &TestMap, given: &TestMap) -> bool {
        let is_caught = |wrong_solver: &WrongSolver<PipeMaze>| {
            wrong_solver.answer(&given.solution) != given.solution.answer(wrong_solver.mistake.part()).into()
        };
        (self.strays != StrayRole::Needed || map.stray_count() > 0)
            && self.wrong_solver.as_ref().is_none_or(is_caught)
    }

    /// This may take a run, to see that it is the stray pipes which make the difference.
    pub fn shows_in(&self, trial: &Trial, trials: &mut Trials<'_>) -> bool {
        if trial.symptom() != Some(self.symptom) {
            return false;
        }
        if let Some(wrong_solver) = &self.wrong_solver {
            let answer = trial.outcome().answer(wrong_solver.mistake.part());
            return answer.map(|answer| answer - self.offset)
                == Some(wrong_solver.answer(&trial.given.solution));
        }
        let Some(share) = self.share_in(trial).filter(|&share| share > 0.0) else { return false };
        self.strays != StrayRole::Needed
            || trials
                .build_and_run(&trial.recipe().without_strays())
                .is_some_and(|bare| self.share_in(&bare).is_some_and(|left| left < share))
    }
}
