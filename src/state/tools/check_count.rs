//! Check my answer, for Pipe Maze: the verdict, a cause's wrong tiles, and a small map that shows it.

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use super::review::{Findings, Review};
use super::small_map::SmallMap;
use super::submission::{CheckAction, Submission};
use crate::check::answer;
use crate::check::verdict::{Cause, Verdict};
use crate::solver::Progress;
use crate::state::task::Task;
use crate::state::{Puzzle, Tab};

#[derive(Default)]
pub struct CheckCount {
    submission: Submission,
    /// Which of the verdict's causes the review and the trap are about.
    shown_cause: usize,
    review: Review,
    trap: Option<SmallMap>,
    gathering: Task<Evidence>,
}

struct Evidence {
    findings: Option<Findings>,
    trap: Option<SmallMap>,
}

impl CheckCount {
    pub fn submission(&self) -> &Submission {
        &self.submission
    }

    pub fn shown_cause(&self) -> usize {
        self.shown_cause
    }

    pub fn trap(&self) -> Option<&SmallMap> {
        self.trap.as_ref()
    }

    fn turn_to(&mut self, cause: usize, bench: &mut Bench<'_>) {
        self.review.end(bench.view);
        (self.shown_cause, self.trap, self.gathering) = (cause, None, Task::default());
    }

    fn gather_evidence(&mut self, bench: &mut Bench<'_>) {
        let causes = self.submission.verdict().map_or(&[][..], |verdict| &verdict.causes);
        if self.shown_cause >= causes.len() {
            self.shown_cause = 0;
        }
        let (index, causes) = (self.shown_cause, causes.to_vec());
        let (Some(Cause::Pipes(matched)), Some(solution)) =
            (causes.get(index).cloned(), bench.analysis.solution().cloned())
        else {
            return self.review.end(bench.view);
        };
        self.gathering = bench.workers.start("Finding the wrong tiles", move |progress| Evidence {
            findings: matched
                .likeliest()
                .differences(&solution)
                .map(|differences| Findings::new(&solution, differences, &progress.stage(0.0, 0.9))),
            trap: SmallMap::for_cause(&causes, index, &solution, &progress.stage(0.9, 1.0)),
        });
    }
}

impl Definition for CheckCount {
    const ENTRY: Entry = Entry {
        title: "Check my answer",
        summary: "Type the number that was rejected, and see which mistake gives it.",
        tab: Tab::Fix,
        puzzle: Puzzle::Pipes,
        explains_pin: true,
    };
    type Action = CheckAction;

    fn act(&mut self, action: CheckAction, bench: &mut Bench<'_>) {
        match action {
            CheckAction::Type(part, text) => {
                self.turn_to(0, bench);
                self.submission.type_in(part, text);
            }
            CheckAction::Submit(part) => {
                self.turn_to(0, bench);
                self.submission.submit(part);
                self.refresh(bench);
            }
            CheckAction::ShowCause(cause) => {
                self.turn_to(cause, bench);
                self.gather_evidence(bench);
            }
        }
    }
}

impl Behaviour for CheckCount {
    fn start(&mut self, _: &mut Bench<'_>) {
        self.close();
    }

    fn refresh(&mut self, bench: &mut Bench<'_>) {
        self.review.suspend();
        (self.trap, self.gathering) = (None, Task::default());
        let judge = bench.analysis.solution().cloned().map(|solution| {
            move |part, typed: &str, progress: &Progress| {
                Ok(Verdict::on_count(&solution, part, answer::count(typed, part)?, typed, progress))
            }
        });
        self.submission.judge(bench.workers, judge);
    }

    fn close(&mut self) {
        self.submission.withdraw();
        *self = Self { submission: std::mem::take(&mut self.submission), ..Self::default() };
    }

    fn take_results(&mut self, bench: &mut Bench<'_>) {
        if self.submission.take_result() {
            self.gather_evidence(bench);
        }
        if let Some(Evidence { findings, trap }) = self.gathering.take() {
            self.trap = trap;
            match findings {
                Some(findings) => self.review.begin(findings, bench.view, bench.disclosure),
                None => self.review.end(bench.view),
            }
        }
    }

    fn review(&self) -> Option<&Review> {
        Some(&self.review)
    }

    fn review_mut(&mut self) -> Option<&mut Review> {
        Some(&mut self.review)
    }
}
