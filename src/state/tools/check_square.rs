//! Check my answer, for Chronal Charge: the verdict, and the square that was named.

use std::sync::Arc;

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use super::submission::{CheckAction, Submission};
use crate::diagnosis::verdict::Verdict;
use crate::input::answer;
use crate::picture::Picture;
use crate::solver::Progress;
use crate::solver::power::Square;
use crate::state::{Puzzle, Tab};

#[derive(Default)]
pub struct CheckSquare {
    submission: Submission,
}

impl CheckSquare {
    pub fn submission(&self) -> &Submission {
        &self.submission
    }

    /// The square that the verdict is about, if the answer names one.
    pub fn square(&self) -> Option<Square> {
        let part = self.submission.verdict().and(self.submission.submitted())?;
        answer::guess(self.submission.typed(part)).ok()?.square(part)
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
            CheckAction::Type(part, text) => self.submission.type_in(part, text),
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
        let judge = bench.analysis.grid().map(|analysis| {
            let (grid, answers) = (Arc::clone(analysis.grid()), analysis.answers().clone());
            move |part, typed: &str, _: &Progress| {
                Ok(Verdict::on_square(&grid, answers.of(part), part, answer::guess(typed)?))
            }
        });
        self.submission.judge(bench.workers, judge);
    }

    fn close(&mut self) {
        self.submission.withdraw();
    }

    fn take_results(&mut self, _: &mut Bench<'_>) {
        self.submission.take_result();
    }

    fn mark(&self, picture: &mut Picture) {
        if let Picture::Power(heatmap) = picture {
            heatmap.guess = self.square();
            heatmap.is_guess_right = self.submission.verdict().is_some_and(Verdict::is_right);
        }
    }
}
