//! Check my answer, for Chronal Charge: the verdict, and the square that was named.

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use super::submission::{CheckAction, Submission};
use crate::check::answer;
use crate::check::verdict::Verdict;
use crate::render::Picture;
use crate::solver::Progress;
use crate::solver::power::{PowerGrid, Square};
use crate::state::task::Task;
use crate::state::{Puzzle, Tab};

#[derive(Default)]
pub struct CheckSquare {
    submission: Submission,
    trial: Vec<String>,
    trying: Task<Vec<String>>,
}

impl CheckSquare {
    pub fn submission(&self) -> &Submission {
        &self.submission
    }

    /// The square that the verdict is about, if the answer names one.
    pub fn square(&self) -> Option<Square> {
        self.submission.verdict()?.square()
    }

    /// How to confirm a cause on another serial.
    pub fn trial(&self) -> &[String] {
        &self.trial
    }
}

impl Definition for CheckSquare {
    const ENTRY: Entry = Entry {
        title: "Check my answer",
        summary: "Type the square that was rejected, and see which mistake gives it.",
        tab: Tab::Fix,
        puzzle: Puzzle::Power,
        explains_pin: false,
    };
    type Action = CheckAction;

    fn act(&mut self, action: CheckAction, bench: &mut Bench<'_>) {
        match action {
            CheckAction::Type(part, text) => {
                self.close();
                self.submission.type_in(part, text);
            }
            CheckAction::Submit(part) => {
                self.submission.submit(part);
                self.refresh(bench);
            }
            CheckAction::ShowCause(_) => {}
        }
    }
}

impl Behaviour for CheckSquare {
    fn start(&mut self, _: &mut Bench<'_>) {
        self.close();
    }

    fn refresh(&mut self, bench: &mut Bench<'_>) {
        (self.trial, self.trying) = Default::default();
        let judge = bench.analysis.grid().map(|analysis| {
            let serial = analysis.serial().clone();
            move |part, typed: &str, progress: &Progress| {
                let guess = answer::guess(typed, part, &PowerGrid::new(&serial))?;
                Ok(Verdict::on_square(&serial, part, guess, typed, progress))
            }
        });
        self.submission.judge(bench.workers, judge);
    }

    fn close(&mut self) {
        self.submission.withdraw();
        (self.trial, self.trying) = Default::default();
    }

    fn take_results(&mut self, bench: &mut Bench<'_>) {
        if self.submission.take_result()
            && let Some((verdict, analysis)) = self.submission.verdict().zip(bench.analysis.grid())
            && !verdict.causes.is_empty()
        {
            let (verdict, serial) = (verdict.clone(), analysis.serial().clone());
            self.trying = bench
                .workers
                .start("Finding a serial to test with", move |progress| verdict.trial(&serial, progress));
        }
        if let Some(trial) = self.trying.take() {
            self.trial = trial;
        }
    }

    fn mark(&self, picture: &mut Picture) {
        if let Picture::Power(heatmap) = picture {
            heatmap.guess = self.square();
            heatmap.is_guess_right = self.submission.verdict().is_some_and(Verdict::is_right);
        }
    }
}
