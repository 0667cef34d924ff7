//! The known mistakes that a program makes, as far as its answers on fresh maps bear that out.
//!
//! Two variants of a mistake can give the same answer on every map with the user's `S`: a scan that always
//! counts `S` as a crossing, and one that never does. So a variant is only described once other maps
//! have told it from the rest.

use std::rc::Rc;

use super::fresh;
use super::trials::{MAIN_SHARE, StrayRole, TargetFailure, Trial, Trials};
use crate::check::mistake::{Cause, WrongSolver};
use crate::check::pipes::{self, HalfInteger, PipeMaze, StartKind, TestMap, Topic};
use crate::solver::pipes::Solution;
use crate::solver::{Part, Progress};

/// The fresh maps on which a mistake must give the program's wrong answer, since one could be chance.
const PROOFS: usize = 3;
/// The fresh maps that are searched, with each kind of `S`, for one that tells two variants apart.
const SEARCHED: usize = 12;

pub struct Naming<'s, 'a> {
    pub trials: &'s mut Trials<'a>,
    pub target: &'s TargetFailure,
    /// This is the run on the user's input.
    pub own: &'s Rc<Trial>,
    pub progress: &'s Progress,
}

impl Naming<'_, '_> {
    /// The likeliest comes first.
    pub fn causes(&mut self) -> Vec<Cause<PipeMaze>> {
        let Some(first) = self.fitting().into_iter().next() else { return Vec::new() };
        let has_strays = self.target.strays != StrayRole::Idle;
        let is_caught = |map: &TestMap| {
            self.trials.as_given(map).is_some_and(|given| first.likeliest().is_wrong_on(&given.solution))
        };
        let start_kind = self.model().map.start_kind();
        let caught: Vec<TestMap> =
            self.fresh_maps(start_kind, has_strays).filter(is_caught).take(PROOFS).collect();
        if self.trials.run_all(caught).len() < PROOFS {
            return Vec::new();
        }
        let causes = self.fitting();
        self.with_variants_told_apart(causes)
    }

    /// The maps that a mistake has to explain are like this one.
    fn model(&self) -> &Rc<Trial> {
        if self.own.symptom().is_some() { &self.target.original } else { self.own }
    }

    fn fresh_maps(&self, start_kind: StartKind, has_strays: bool) -> impl Iterator<Item = TestMap> + use<> {
        fresh::maps(fresh::SIDE.min(self.trials.workable_side()), start_kind, has_strays)
    }

    /// The known mistakes that give the program's answer on the model, and on every map so far that is like it.
    fn fitting(&self) -> Vec<Cause<PipeMaze>> {
        let Some(part) = self.target.symptom.part() else { return Vec::new() };
        let is_alike = |trial: &&Rc<Trial>| {
            trial.is_like(&self.model().map)
                && (self.target.strays != StrayRole::Idle || trial.map.stray_count() == 0)
        };
        let alike = self.trials.all().iter().filter(is_alike).chain([self.model()]);
        let runs: Vec<(&Solution, HalfInteger)> =
            alike.filter_map(|trial| Some((&trial.given.solution, self.answer_in(trial, part)?))).collect();
        if runs.iter().all(|&(solution, answer)| answer == solution.answer(part).into()) {
            return Vec::new();
        }
        let mut causes = pipes::explain_runs(part, &runs, self.progress);
        causes.retain(|cause| is_near_answer(cause, self.own));
        causes
    }

    fn with_variants_told_apart(&mut self, causes: Vec<Cause<PipeMaze>>) -> Vec<Cause<PipeMaze>> {
        let telling = self.telling_maps(&causes);
        let mut trials = self.trials.run_all(telling);
        trials.extend(self.trials.all().iter().filter(|trial| trial.is_like(&self.model().map)).cloned());
        trials.push(Rc::clone(self.own));
        let gives_every_answer = |solver: &WrongSolver<PipeMaze>| {
            trials.iter().all(|trial| {
                let answer = self.answer_in(trial, solver.mistake.part());
                answer.is_none_or(|answer| answer == solver.answer(&trial.given.solution))
            })
        };
        let exact: Vec<Cause<PipeMaze>> =
            causes.iter().filter_map(|cause| cause.narrowed(gives_every_answer)).collect();
        if exact.is_empty() {
            return causes.into_iter().map(Cause::with_variant_open).collect();
        }
        // Those that still differ do so on maps for which the program gave no answer.
        let settled = |cause: Cause<PipeMaze>| {
            let likeliest = cause.likeliest();
            let is_rival = |other: &WrongSolver<PipeMaze>| {
                other.description() != likeliest.description()
                    && trials.iter().any(|trial| !agree([likeliest, other], &trial.given.solution))
            };
            if cause.solvers().any(is_rival) { cause.with_variant_open() } else { cause }
        };
        exact.into_iter().map(settled).collect()
    }

    /// For each pipe under `S`, a fresh map on which the solvers of `causes` disagree.
    fn telling_maps(&self, causes: &[Cause<PipeMaze>]) -> Vec<TestMap> {
        let solvers: Vec<&WrongSolver<PipeMaze>> = causes.iter().flat_map(Cause::solvers).collect();
        let own = self.model().map.start_kind();
        let kinds = StartKind::all().filter(|kind| kind.is_inside_north_east == own.is_inside_north_east);
        let telling = |kind: StartKind| {
            let is_telling = |map: &TestMap| {
                // What is said of S has to hold for every pipe under it.
                let is_at_stake = solvers.iter().any(|solver| solver.mistake.topic == Topic::Start);
                let given = self.trials.as_given(map);
                given.is_some_and(|given| is_at_stake || !agree(solvers.iter().copied(), &given.solution))
            };
            self.fresh_maps(kind, true).take(SEARCHED).find(is_telling)
        };
        kinds.filter_map(telling).collect()
    }

    fn answer_in(&self, trial: &Trial, part: Part) -> Option<HalfInteger> {
        Some(trial.outcome().answer(part)? - self.target.offset)
    }
}

fn agree<'w>(solvers: impl IntoIterator<Item = &'w WrongSolver<PipeMaze>>, solution: &Solution) -> bool {
    let answers: Vec<HalfInteger> = solvers.into_iter().map(|solver| solver.answer(solution)).collect();
    answers.iter().all(|answer| *answer == answers[0])
}

/// Whether a mistake that fits a simpler form of the user's input gives most of the error on that input.
pub fn is_near_answer(cause: &Cause<PipeMaze>, own: &Trial) -> bool {
    let wrong_solver = cause.likeliest();
    let solution = &own.map.solution;
    let part = wrong_solver.mistake.part();
    let Some(answer) = own.outcome().answer(part) else { return true };
    let distance = |other: HalfInteger| f64::from(answer - other).abs();
    distance(wrong_solver.answer(solution)) <= MAIN_SHARE * distance(solution.answer(part).into())
}
