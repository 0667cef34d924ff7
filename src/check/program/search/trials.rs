//! The runs of a search, and the failure that it looks for in them.
//!
//! No map is run twice unless that is asked for, and there is a limit.

use std::collections::HashMap;
use std::rc::Rc;

use super::maps::Frame;
use crate::check::mistake::WrongSolver;
use crate::check::pipes::shrink::Rules;
use crate::check::pipes::{HalfInteger, MapRecipe, PipeMaze, TestMap};
use crate::check::program::form::Rewrite;
use crate::check::program::response::{Program, Response, RunOutcome, Symptom};
use crate::solver::Progress;

const MAX_RUNS: usize = 500;
/// Kept back from the search, for the runs before it and for the clues after it.
const RESERVE: usize = 150;
/// A change that leaves at least this share of an error has missed its main cause.
pub const MAIN_SHARE: f64 = 0.5;

/// A map, and what the program made of it.
#[derive(Debug)]
pub struct Trial {
    pub map: TestMap,
    /// The program was given this: the map itself, or the map in a frame. Both have the same answers.
    pub given: TestMap,
    pub response: Response,
}

impl Trial {
    pub fn outcome(&self) -> RunOutcome {
        self.response.outcome
    }

    pub fn symptom(&self) -> Option<Symptom> {
        self.outcome().symptom(&self.map.solution)
    }

    pub fn recipe(&self) -> MapRecipe {
        self.map.recipe()
    }

    /// Whether its map is like a real input, and has the kind of `S` that `model` has.
    pub fn is_like(&self, model: &TestMap) -> bool {
        Rules::kept_by(&self.map) == Rules::REALISTIC && self.map.start_kind() == model.start_kind()
    }
}

pub struct Trials<'a> {
    program: &'a mut dyn Program,
    pub frame: Option<Frame>,
    /// They are in the order in which they were run.
    made: Vec<Rc<Trial>>,
    by_text: HashMap<String, Rc<Trial>>,
    progress: &'a Progress,
}

impl<'a> Trials<'a> {
    pub fn new(program: &'a mut dyn Program, frame: Option<Frame>, progress: &'a Progress) -> Self {
        Self { program, frame, made: Vec::new(), by_text: HashMap::new(), progress }
    }

    pub fn all(&self) -> &[Rc<Trial>] {
        &self.made
    }

    /// Takes in a run that was made already.
    pub fn add(&mut self, mut trial: Trial) -> Rc<Trial> {
        // An output can be long, and only that of a failure is shown.
        if trial.symptom().is_none() {
            trial.response = trial.outcome().into();
        }
        let trial = Rc::new(trial);
        self.by_text.insert(trial.map.map.to_string(), Rc::clone(&trial));
        self.made.push(Rc::clone(&trial));
        trial
    }

    /// `None` if the map does not fit the frame.
    pub fn run(&mut self, map: TestMap) -> Option<Rc<Trial>> {
        self.run_all(vec![map]).pop()
    }

    /// Such a trial is not kept, since every other is of a file that is written as the user's is.
    pub fn run_rewritten(&mut self, map: &TestMap, rewrite: Rewrite) -> Option<Rc<Trial>> {
        let given = self.as_given(map)?;
        let response = self.program.run_rewritten(&given, rewrite)?;
        Some(Rc::new(Trial { map: map.clone(), given, response }))
    }

    /// The map in the frame, if there is one. `None` if it does not fit.
    pub fn as_given(&self, map: &TestMap) -> Option<TestMap> {
        Frame::put_in(self.frame, map)
    }

    /// Whether there are runs to spare for one more clue.
    pub fn can_afford_clue(&self) -> bool {
        self.made.len() + RESERVE / 2 < MAX_RUNS
    }

    pub fn fits(&self, map: &TestMap) -> bool {
        self.as_given(map).is_some()
    }

    /// The side of the largest map that the program is quick enough for, if it is too slow for the user's.
    pub fn workable_side(&self) -> usize {
        let side = |trial: &Rc<Trial>| trial.map.map.size().longer_side();
        if !self.made[0].outcome().may_be_about_size() {
            return usize::MAX;
        }
        let ended = self.made.iter().filter(|trial| !trial.outcome().may_be_about_size());
        ended.map(side).max().unwrap_or(usize::MAX)
    }

    /// `None` also if the recipe gives no map.
    pub fn build_and_run(&mut self, recipe: &MapRecipe) -> Option<Rc<Trial>> {
        self.run(recipe.build()?)
    }

    /// The first of `maps` whose trial `is_wanted`.
    pub fn first(
        &mut self,
        maps: &mut dyn Iterator<Item = TestMap>,
        is_wanted: impl Fn(&mut Self, &Trial) -> bool,
    ) -> Option<Rc<Trial>> {
        let before = self.made.len();
        while self.made.len() + RESERVE < MAX_RUNS {
            // Runs beside a wanted one are wasted, so there are more at once only as the misses add up.
            let at_once = self.program.parallel_runs().min(1 + (self.made.len() - before) / 4);
            let batch: Vec<TestMap> = maps.take(at_once).collect();
            if batch.is_empty() {
                break;
            }
            if let Some(wanted) = self.run_all(batch).into_iter().find(|trial| is_wanted(self, trial)) {
                return Some(wanted);
            }
        }
        None
    }

    /// Whether each of `trials` has the same symptom, or none again, in one more run.
    pub fn all_repeat(&mut self, trials: &[Rc<Trial>]) -> bool {
        trials.chunks(self.program.parallel_runs()).all(|batch| {
            let maps: Vec<TestMap> = batch.iter().map(|trial| trial.given.clone()).collect();
            let mut responses = self.program.run(&maps).into_iter().zip(batch);
            responses.all(|(again, trial)| again.outcome.symptom(&trial.map.solution) == trial.symptom())
        })
    }

    /// Tells whoever watches that this is the best failing map so far.
    pub fn announce(&mut self, failing: &Trial) {
        self.program.fails_on(&failing.given, &failing.response);
    }

    /// A trial for each of `maps` that fits the frame.
    pub fn run_all(&mut self, maps: Vec<TestMap>) -> Vec<Rc<Trial>> {
        // Most searches end within fifty runs, and the bar slows down for those that do not.
        self.progress.report(self.made.len(), self.made.len() + 20);
        let texts: Vec<String> = maps.iter().map(|map| map.map.to_string()).collect();
        let mut new = Vec::new();
        let mut given = Vec::new();
        for (index, (map, text)) in maps.into_iter().zip(&texts).enumerate() {
            if !self.by_text.contains_key(text)
                && !texts[..index].contains(text)
                && let Some(framed) = self.as_given(&map)
            {
                new.push(map);
                given.push(framed);
            }
        }
        let responses = self.program.run(&given);
        for ((map, given), response) in new.into_iter().zip(given).zip(responses) {
            self.add(Trial { map, given, response });
        }
        texts.iter().filter_map(|text| self.by_text.get(text).cloned()).collect()
    }
}

/// The more of a failure is known, the less a shrinker can slip to another bug.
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
        (self.strays != StrayRole::Needed || map.stray_count() > 0)
            && self.wrong_solver.as_ref().is_none_or(|wrong_solver| wrong_solver.is_wrong_on(&given.solution))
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
