//! The runs of a search. No map is run twice unless that is asked for, and there is a limit.

use std::collections::HashMap;
use std::rc::Rc;

use super::maps::Frame;
use super::response::{Program, Response, RunOutcome, Symptom};
use crate::check::pipes::{MapRecipe, TestMap};
use crate::solver::Progress;

const MAX_RUNS: usize = 500;
/// Kept back from the search, for the runs before it and for the clues after it.
const RESERVE: usize = 80;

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
        self.run_together(vec![map]).pop()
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
            if let Some(wanted) = self.run_together(batch).into_iter().find(|trial| is_wanted(self, trial)) {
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

    fn run_together(&mut self, maps: Vec<TestMap>) -> Vec<Rc<Trial>> {
        // Most searches end within fifty runs, and the bar slows down for those that do not.
        self.progress.report(self.made.len(), self.made.len() + 20);
        let texts: Vec<String> = maps.iter().map(|map| map.map.to_string()).collect();
        let (mut new, mut given) = (Vec::new(), Vec::new());
        for (map, text) in maps.into_iter().zip(&texts) {
            if !self.by_text.contains_key(text)
                && let Some(framed) = Frame::put_in(self.frame, &map)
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
