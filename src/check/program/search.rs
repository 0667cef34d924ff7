//! From a program's response to the user's own map, to the smallest map on which it fails.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::clue::Clue;
use super::maps;
use super::response::{Program, Response, RunOutcome, Symptom};
use crate::check::mistake::{Cause, WrongSolver};
use crate::check::pipes::shrink::{Judge, Rules, shrink};
use crate::check::pipes::{self, HalfInteger, MapRecipe, PipeMaze, StartKind, TestMap};
use crate::solver::pipes::Solution;
use crate::solver::{Part, Progress};

const MAX_RUNS: usize = 500;
/// Kept back from the search, for the runs before it and for the clues after it.
const RESERVE: usize = 60;
/// How often a failure has to come again. A known mistake that gives every answer so far has ruled out
/// most chance already, and a run that never ends is costly.
const REPEATS: usize = 8;
const FEW_REPEATS: usize = 2;
/// A larger map of the user's is not worth taking apart.
const MAX_OWN_SIDE: usize = 400;

#[derive(Clone, Debug)]
pub struct FailingMap {
    pub test_map: TestMap,
    pub symptom: Symptom,
    pub response: Response,
    /// Whether a real input like the user's can meet it.
    pub is_realistic: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub failure: Option<FailingMap>,
    pub clues: Vec<Clue>,
    /// The known mistakes that give the program's answer on every map like the user's.
    pub causes: Vec<Cause<PipeMaze>>,
    /// Whether a map failed in one run and not in another. Nothing else is then found.
    pub is_flaky: bool,
}

impl Findings {
    pub fn flaky() -> Self {
        Self { is_flaky: true, ..Self::default() }
    }
}

pub struct Search<'a, P> {
    program: &'a mut P,
    own: &'a Solution,
    own_outcome: RunOutcome,
    start_kind: StartKind,
    /// In the order in which they were run.
    tried: Vec<(TestMap, RunOutcome)>,
    /// By the map's text.
    outcomes: HashMap<String, RunOutcome>,
    progress: &'a Progress,
}

impl<'a, P: Program> Search<'a, P> {
    pub fn new(
        program: &'a mut P,
        own: &'a Solution,
        own_outcome: RunOutcome,
        progress: &'a Progress,
    ) -> Self {
        let start_kind = StartKind::of(own);
        Self { program, own, own_outcome, start_kind, tried: Vec::new(), outcomes: HashMap::new(), progress }
    }

    /// Takes in a run that was made already.
    pub fn note(&mut self, map: TestMap, outcome: RunOutcome) {
        self.outcomes.insert(map.map.to_string(), outcome);
        self.tried.push((map, outcome));
    }

    pub fn conclude(mut self) -> Findings {
        let found = match TargetFailure::like(self.own_outcome, self.own) {
            Some(target) => self.predict(target.symptom()).or_else(|| self.reproduce(target)),
            None => self.probe(),
        };
        let Some((first, target)) = found else {
            return Findings {
                causes: self.causes(self.own_outcome.symptom(self.own)),
                ..Findings::default()
            };
        };
        self.program.fails_on(&first);
        let (rules, symptom) = (Rules::kept_by(&first), target.symptom());
        let smallest = shrink(first, rules, &mut self.looking_for(&target));
        let smallest = self.reversed_if_smaller(&smallest, &target).unwrap_or(smallest);
        let is_explained = !self.causes(Some(symptom)).is_empty();
        let repeats = if is_explained || symptom == Symptom::Timeout { FEW_REPEATS } else { REPEATS };
        let Some(response) = self.confirm(&smallest, symptom, repeats) else { return Findings::flaky() };
        // A clue rests on a run that passes, so that has to repeat as well.
        let mut is_flaky = false;
        let clues = Clue::find(&smallest, &mut |map| {
            let passes = self.passes(map.clone(), symptom);
            is_flaky |= passes == Some(true) && !is_explained && self.confirm(&map, symptom, 1).is_some();
            passes
        });
        if is_flaky {
            return Findings::flaky();
        }
        let causes = self.causes(Some(symptom));
        // Where the user's input passes, a small map may only have broken an assumption that real
        // inputs allow. So a known mistake has to explain the failure, and it has to last at full size.
        let is_realistic = self.own_outcome.shows(symptom, self.own)
            || !causes.is_empty()
                && self.is_like_own(&smallest)
                && self.fails_at_full_size(&smallest, symptom);
        Findings {
            failure: Some(FailingMap { test_map: smallest, symptom, response, is_realistic }),
            clues,
            causes,
            is_flaky: false,
        }
    }

    /// A trap on which the program does just what a mistake does that gives its answer on the user's map.
    fn predict(&mut self, symptom: Symptom) -> Option<(TestMap, TargetFailure)> {
        let Symptom::Wrong(part) = symptom else { return None };
        let causes =
            pipes::explain(self.own, part, self.own_outcome.answer(part)?, &self.progress.stage(0.0, 0.0));
        causes.iter().map(Cause::likeliest).find_map(|wrong_solver| {
            let (target, traps) = (
                TargetFailure::Predicted(wrong_solver.clone()),
                maps::traps_for(wrong_solver, self.start_kind),
            );
            Some((self.looking_for(&target).first_failing(&mut traps.into_iter())?, target))
        })
    }

    /// A map like the user's that fails as theirs does.
    fn reproduce(&mut self, target: TargetFailure) -> Option<(TestMap, TargetFailure)> {
        let (start_kind, own) = (self.start_kind, self.own);
        let plain_maps: Vec<TestMap> =
            self.tried.iter().map(|(map, _)| map).filter(|map| self.is_like_own(map)).cloned().collect();
        let whole = std::iter::once_with(|| {
            Some(own)
                .filter(|own| own.size().longer_side() <= MAX_OWN_SIDE)
                .and_then(|own| MapRecipe::of(own).build())
        });
        let mut candidates = maps::traps(start_kind)
            .chain(maps::at_random(&[6, 7, 8, 10, 12], 6, start_kind))
            .chain(plain_maps)
            .chain(maps::at_random(&[16, 22, 32, 48], 6, start_kind));
        let mut search = self.looking_for(&target);
        Some((
            search.first_failing(&mut candidates).or_else(|| search.first_failing(&mut whole.flatten()))?,
            target,
        ))
    }

    /// An `S` on an inward bend takes room. Where a known mistake vouches that the bug stays the same,
    /// the loop may run the other way round from it.
    fn reversed_if_smaller(&mut self, map: &TestMap, target: &TargetFailure) -> Option<TestMap> {
        let TargetFailure::Predicted(wrong_solver) = target else { return None };
        let traps = maps::traps_for(wrong_solver, self.start_kind.reversed());
        self.looking_for(target).first_failing(
            &mut traps.into_iter().filter(|trap| trap.map.size().area() < map.map.size().area()),
        )
    }

    fn looking_for<'i>(&'i mut self, target: &'i TargetFailure) -> FailureSearch<'i, 'a, P> {
        FailureSearch { search: self, target }
    }

    /// A map on which a program fails that is right on the user's. Those like theirs come first.
    fn probe(&mut self) -> Option<(TestMap, TargetFailure)> {
        let start_kind = self.start_kind;
        let plain_maps: Vec<TestMap> = self.tried.iter().map(|(map, _)| map.clone()).collect();
        let mut candidates = maps::traps(start_kind)
            .chain(maps::at_random(&[8, 12, 20], 5, start_kind))
            .chain(maps::unusual_maps(start_kind))
            .chain(plain_maps);
        let failing = self.first(&mut candidates, |map, outcome| outcome.symptom(&map.solution).is_some())?;
        let target = TargetFailure::like(self.outcomes[&failing.map.to_string()], &failing.solution)?;
        Some((failing, target))
    }

    /// The first of `maps` that `fails`. No map is run twice.
    fn first(
        &mut self,
        maps: &mut dyn Iterator<Item = TestMap>,
        fails: impl Fn(&TestMap, RunOutcome) -> bool,
    ) -> Option<TestMap> {
        while self.tried.len() + RESERVE < MAX_RUNS {
            let batch: Vec<TestMap> = maps.take(self.program.parallel_runs()).collect();
            if batch.is_empty() {
                break;
            }
            self.run_unknown(&batch);
            if let Some(failing) =
                batch.into_iter().find(|map| fails(map, self.outcomes[&map.map.to_string()]))
            {
                return Some(failing);
            }
        }
        None
    }

    fn run_unknown(&mut self, maps: &[TestMap]) {
        // Most searches end within a hundred runs, and the bar slows down for those that do not.
        self.progress.report(self.tried.len(), self.tried.len() + 30);
        let unknown: Vec<TestMap> =
            maps.iter().filter(|map| !self.outcomes.contains_key(&map.map.to_string())).cloned().collect();
        let responses = self.program.run(&unknown);
        for (map, response) in unknown.into_iter().zip(responses) {
            self.note(map, response.outcome);
        }
    }

    /// The last of so many more runs on `map`, if they all show the symptom.
    fn confirm(&mut self, map: &TestMap, symptom: Symptom, runs: usize) -> Option<Response> {
        let mut last = None;
        for batch in vec![map.clone(); runs].chunks(self.program.parallel_runs()) {
            let responses = self.program.run(batch);
            if !responses.iter().all(|response| response.outcome.shows(symptom, &map.solution)) {
                return None;
            }
            last = responses.into_iter().next();
        }
        last
    }

    /// `None` if the run fails in some other way, which says nothing.
    fn passes(&mut self, map: TestMap, symptom: Symptom) -> Option<bool> {
        self.run_unknown(std::slice::from_ref(&map));
        let (outcome, TestMap { solution, .. }) = (self.outcomes[&map.map.to_string()], map);
        let has_answered = match symptom {
            Symptom::Wrong(part) => outcome.answer(part).is_some(),
            Symptom::Crash | Symptom::Timeout => matches!(outcome, RunOutcome::Answers(_)),
        };
        if outcome.shows(symptom, &solution) { Some(false) } else { has_answered.then_some(true) }
    }

    fn fails_at_full_size(&mut self, map: &TestMap, symptom: Symptom) -> bool {
        let size = Some(self.own.size()).filter(|size| size.longer_side() <= MAX_OWN_SIDE);
        let large = size.and_then(|size| MapRecipe::of(&map.solution).centred_in(size).build());
        large.and_then(|large| self.passes(large, symptom)) == Some(false)
    }

    fn is_like_own(&self, map: &TestMap) -> bool {
        Rules::kept_by(map) == Rules::REALISTIC && StartKind::of(&map.solution) == self.start_kind
    }

    fn causes(&self, symptom: Option<Symptom>) -> Vec<Cause<PipeMaze>> {
        let Some(Symptom::Wrong(part)) = symptom else { return Vec::new() };
        let alike = self
            .tried
            .iter()
            .filter(|(map, _)| self.is_like_own(map))
            .map(|(map, outcome)| (&map.solution, *outcome));
        let answered =
            |part: Part, (solution, outcome): (_, RunOutcome)| Some((solution, outcome.answer(part)?));
        let runs: Vec<(&Solution, HalfInteger)> =
            alike.chain([(self.own, self.own_outcome)]).filter_map(|run| answered(part, run)).collect();
        let is_ever_wrong = runs.iter().any(|&(solution, answer)| answer != solution.answer(part).into());
        if is_ever_wrong {
            pipes::explain_runs(part, &runs, &self.progress.stage(0.0, 0.0))
        } else {
            Vec::new()
        }
    }
}

/// A search that looks for one failure.
struct FailureSearch<'i, 'a, P> {
    search: &'i mut Search<'a, P>,
    target: &'i TargetFailure,
}

impl<P: Program> Judge for FailureSearch<'_, '_, P> {
    fn first_failing(&mut self, candidates: &mut dyn Iterator<Item = TestMap>) -> Option<TestMap> {
        let mut promising = candidates.filter(|map| self.target.may_show_on(&map.solution));
        let failing =
            self.search.first(&mut promising, |map, outcome| self.target.shows_in(outcome, &map.solution))?;
        self.search.program.fails_on(&failing);
        Some(failing)
    }
}

/// The failure that is looked for. The more of it is known, the less a shrinker can slip to another bug.
#[derive(Clone, Debug)]
enum TargetFailure {
    /// Just the wrong answer that a known mistake gives.
    Predicted(WrongSolver<PipeMaze>),
    /// This symptom, and for a wrong answer, too high or too low as before.
    Like(Symptom, Option<Ordering>),
}

impl TargetFailure {
    /// `None` if nothing went wrong.
    fn like(outcome: RunOutcome, solution: &Solution) -> Option<Self> {
        outcome.symptom(solution).map(|symptom| Self::Like(symptom, lean(symptom, outcome, solution)))
    }

    fn symptom(&self) -> Symptom {
        match self {
            Self::Predicted(wrong_solver) => Symptom::Wrong(wrong_solver.mistake.part()),
            Self::Like(symptom, _) => *symptom,
        }
    }

    /// Whether a map is worth a run.
    fn may_show_on(&self, solution: &Solution) -> bool {
        match self {
            Self::Predicted(wrong_solver) => {
                wrong_solver.answer(solution) != solution.answer(wrong_solver.mistake.part()).into()
            }
            Self::Like(..) => true,
        }
    }

    fn shows_in(&self, outcome: RunOutcome, solution: &Solution) -> bool {
        outcome.shows(self.symptom(), solution)
            && match self {
                Self::Predicted(wrong_solver) => {
                    outcome.answer(wrong_solver.mistake.part()) == Some(wrong_solver.answer(solution))
                }
                Self::Like(symptom, side) => lean(*symptom, outcome, solution) == *side,
            }
    }
}

fn lean(symptom: Symptom, outcome: RunOutcome, solution: &Solution) -> Option<Ordering> {
    let Symptom::Wrong(part) = symptom else { return None };
    Some(outcome.answer(part)?.cmp(&solution.answer(part).into()))
}
