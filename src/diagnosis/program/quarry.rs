//! The failure that is hunted. The more of it is known, the less a shrinker can slip to another bug.

use std::cmp::Ordering;

use super::response::{Outcome, Symptom};
use crate::diagnosis::pipes::Attempt;
use crate::solver::pipes::Solution;

#[derive(Clone, Debug)]
pub enum Quarry {
    /// Just the wrong answer that a known mistake gives.
    Predicted(Attempt),
    /// This symptom, and for a wrong answer, too high or too low as before.
    Like(Symptom, Option<Ordering>),
}

impl Quarry {
    /// `None` if nothing went wrong.
    pub fn like(outcome: Outcome, solution: &Solution) -> Option<Self> {
        outcome.symptom(solution).map(|symptom| Self::Like(symptom, lean(symptom, outcome, solution)))
    }

    pub fn symptom(&self) -> Symptom {
        match self {
            Self::Predicted(attempt) => Symptom::Wrong(attempt.mistake.part),
            Self::Like(symptom, _) => *symptom,
        }
    }

    /// Whether a map is worth a run.
    pub fn may_show_on(&self, solution: &Solution) -> bool {
        match self {
            Self::Predicted(attempt) => {
                attempt.answer(solution) != solution.answer(attempt.mistake.part).into()
            }
            Self::Like(..) => true,
        }
    }

    pub fn shows_in(&self, outcome: Outcome, solution: &Solution) -> bool {
        outcome.shows(self.symptom(), solution)
            && match self {
                Self::Predicted(attempt) => {
                    outcome.answer(attempt.mistake.part) == Some(attempt.answer(solution))
                }
                Self::Like(symptom, side) => lean(*symptom, outcome, solution) == *side,
            }
    }
}

fn lean(symptom: Symptom, outcome: Outcome, solution: &Solution) -> Option<Ordering> {
    let Symptom::Wrong(part) = symptom else { return None };
    Some(outcome.answer(part)?.cmp(&solution.answer(part).into()))
}
