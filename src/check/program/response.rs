//! A program, as far as an experiment knows it: a map goes in, and a response comes out.

use std::sync::Arc;
use std::time::Duration;

use super::process::Ending;
use crate::check::pipes::{HalfInteger, TestMap};
use crate::solver::Part;
use crate::solver::pipes::Solution;

pub trait Program {
    /// How many maps it can be given at once without any of them waiting.
    fn parallel_runs(&self) -> usize {
        1
    }

    /// A response for each map.
    fn run(&mut self, maps: &[TestMap]) -> Vec<Response>;

    /// Is told of each smaller map on which it fails.
    fn fails_on(&mut self, _map: &TestMap) {}
}

impl<F: FnMut(&TestMap) -> RunOutcome> Program for F {
    fn run(&mut self, maps: &[TestMap]) -> Vec<Response> {
        maps.iter().map(|map| Response { outcome: self(map), transcript: Arc::default() }).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Response {
    pub outcome: RunOutcome,
    pub transcript: Arc<Transcript>,
}

/// A run of a real program, before its answers have been read.
#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub transcript: Arc<Transcript>,
    pub took: Duration,
}

/// What a run printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    pub output: String,
    pub errors: String,
    /// How it ended, if it did not end well: `exit status 1`.
    pub ending: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunOutcome {
    /// By part. A part that could not be read is never taken for a wrong one.
    Answers([Option<HalfInteger>; 2]),
    Crash,
    Timeout,
}

/// The way in which a run fails. Shrinking keeps it, so that one bug does not turn into another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    Wrong(Part),
    Crash,
    Timeout,
}

impl RunOutcome {
    pub fn answer(self, part: Part) -> Option<HalfInteger> {
        if let Self::Answers(answers) = self { answers[part as usize] } else { None }
    }

    pub fn shows(self, symptom: Symptom, solution: &Solution) -> bool {
        match symptom {
            Symptom::Wrong(part) => {
                self.answer(part).is_some_and(|answer| answer != solution.answer(part).into())
            }
            Symptom::Crash => self == Self::Crash,
            Symptom::Timeout => self == Self::Timeout,
        }
    }

    /// `None` if nothing is wrong. Part 2 is built on part 1, so that comes first.
    pub fn symptom(self, solution: &Solution) -> Option<Symptom> {
        let all = [Symptom::Crash, Symptom::Timeout, Symptom::Wrong(Part::One), Symptom::Wrong(Part::Two)];
        all.into_iter().find(|&symptom| self.shows(symptom, solution))
    }
}

impl Symptom {
    pub fn part(self) -> Option<Part> {
        if let Self::Wrong(part) = self { Some(part) } else { None }
    }

    /// As JSON spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wrong(_) => "wrong",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
        }
    }
}

/// How the runs of a test ended. Each is counted once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Tally {
    pub right: usize,
    pub wrong: usize,
    pub crash: usize,
    pub timeout: usize,
    /// The run ended well and nothing in it was wrong, but an answer was missing.
    pub unread: usize,
}

impl Tally {
    /// `parts` are those that a run has to answer.
    pub fn add(&mut self, outcome: RunOutcome, solution: &Solution, parts: &[Part]) {
        let has_answered = !parts.is_empty() && parts.iter().all(|&part| outcome.answer(part).is_some());
        match outcome.symptom(solution) {
            Some(Symptom::Wrong(_)) => self.wrong += 1,
            Some(Symptom::Crash) => self.crash += 1,
            Some(Symptom::Timeout) => self.timeout += 1,
            None if has_answered => self.right += 1,
            None => self.unread += 1,
        }
    }

    pub fn runs(self) -> usize {
        self.right + self.wrong + self.crash + self.timeout + self.unread
    }
}
