//! Compare my picture: where a program's own printout differs from the solution.

use std::path::Path;

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use super::review::Review;
use crate::diagnosis::pipes::Differences;
use crate::input::{Problem, render};
use crate::picture::Picture;
use crate::state::disclosure::Secret;
use crate::state::task::Task;
use crate::state::{Input, Puzzle, Step};

#[derive(Default)]
pub struct Compare {
    printout: Option<Input>,
    review: Review,
    problem: Option<Problem>,
    comparing: Task<Result<Differences, Problem>>,
}

impl Compare {
    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }
}

impl Definition for Compare {
    const ENTRY: Entry = Entry {
        title: "Compare my picture",
        puzzle: Puzzle::Pipes,
        explains_pin: true,
        reveals: Some(Secret::Solution),
    };
    type Action = Input;

    fn act(&mut self, printout: Input, bench: &mut Bench<'_>) {
        self.printout = Some(printout.anchored());
        self.start(bench);
    }
}

impl Behaviour for Compare {
    fn start(&mut self, bench: &mut Bench<'_>) {
        self.review.end(bench);
        self.refresh(bench);
    }

    fn refresh(&mut self, bench: &mut Bench<'_>) {
        self.review.suspend();
        self.problem = None;
        let inputs = self.printout.clone().zip(bench.analysis.solution().cloned());
        self.comparing = inputs.map_or_else(Task::default, |(printout, solution)| {
            bench.workers.start("Comparing the picture", move |progress| {
                let bytes = printout.into_bytes(&progress.stage(0.0, 0.1))?;
                Ok(Differences::new(
                    &solution,
                    render::counted_tiles(bytes, &solution, &progress.stage(0.1, 0.9))?,
                ))
            })
        });
    }

    fn close(&mut self) {
        *self = Self { printout: self.printout.take(), ..Self::default() };
    }

    fn take_results(&mut self, bench: &mut Bench<'_>) {
        match self.comparing.take() {
            Some(Ok(differences)) => self.review.begin(differences, bench),
            Some(Err(problem)) => self.problem = Some(problem),
            None => {}
        }
    }

    fn mark(&self, picture: &mut Picture) {
        self.review.mark(picture);
    }

    fn can_step(&self) -> bool {
        self.review.can_step()
    }

    fn step(&mut self, step: Step, bench: &mut Bench<'_>) {
        self.review.step(step, bench);
    }

    fn file(&self) -> Option<&Path> {
        self.printout.as_ref()?.path()
    }
}
