//! Check my answer, as far as both puzzles share it: what was typed, and what came of it.

use crate::check::verdict::Verdict;
use crate::input::Problem;
use crate::solver::{Part, Progress};
use crate::state::task::{Task, Workers};

#[derive(Clone, Debug)]
pub enum CheckAction {
    Type(Part, String),
    Submit(Part),
    /// Turns to one of the verdict's causes.
    ShowCause(usize),
}

#[derive(Default)]
pub struct Submission {
    /// By part.
    typed: [String; 2],
    submitted: Option<Part>,
    result: Option<Result<Verdict, Problem>>,
    judging: Task<Result<Verdict, Problem>>,
}

impl Submission {
    pub fn typed(&self, part: Part) -> &str {
        &self.typed[part as usize]
    }

    pub fn result(&self) -> Option<&Result<Verdict, Problem>> {
        self.result.as_ref()
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.result.as_ref()?.as_ref().ok()
    }

    pub fn submitted(&self) -> Option<Part> {
        self.submitted
    }

    pub(super) fn type_in(&mut self, part: Part, text: String) {
        self.typed[part as usize] = text;
        self.withdraw();
    }

    pub(super) fn submit(&mut self, part: Part) {
        self.submitted = Some(part);
    }

    /// Forgets all but what was typed.
    pub(super) fn withdraw(&mut self) {
        *self = Self { typed: std::mem::take(&mut self.typed), ..Self::default() };
    }

    /// Drops the last verdict, and has `judge`, if there is one, find the next.
    pub(super) fn judge<J>(&mut self, workers: &Workers, judge: Option<J>)
    where
        J: FnOnce(Part, &str, &Progress) -> Result<Verdict, Problem> + Send + 'static,
    {
        self.result = None;
        self.judging = self.submitted.zip(judge).map_or_else(Task::default, |(part, judge)| {
            let typed = self.typed(part).to_owned();
            workers.start("Checking the answer", move |progress| judge(part, &typed, progress))
        });
    }

    /// Returns whether a result has come.
    pub(super) fn take_result(&mut self) -> bool {
        self.judging.take().map(|result| self.result = Some(result)).is_some()
    }
}
