//! Compare my picture: where a program's own printout differs from the solution.

use std::path::Path;

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use super::review::{Findings, Review};
use crate::diagnosis::pipes::Differences;
use crate::input::{Problem, render};
use crate::state::task::Task;
use crate::state::{Input, Puzzle, Tab};

#[derive(Default)]
pub struct Compare {
    printout: Option<Input>,
    review: Review,
    problem: Option<Problem>,
    comparing: Task<Result<Findings, Problem>>,
}

impl Compare {
    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }
}

impl Definition for Compare {
    const ENTRY: Entry = Entry {
        title: "Compare my picture",
        summary: "Paste the map as your program prints it, and see which tiles differ.",
        tab: Tab::Fix,
        puzzle: Puzzle::Pipes,
        explains_pin: true,
    };
    type Action = Input;

    fn act(&mut self, printout: Input, bench: &mut Bench<'_>) {
        self.printout = Some(printout.anchored());
        self.start(bench);
    }
}

impl Behaviour for Compare {
    fn start(&mut self, bench: &mut Bench<'_>) {
        self.review.end(bench.view);
        self.refresh(bench);
    }

    fn refresh(&mut self, bench: &mut Bench<'_>) {
        self.review.suspend();
        self.problem = None;
        let inputs = self.printout.clone().zip(bench.analysis.solution().cloned());
        self.comparing = inputs.map_or_else(Task::default, |(printout, solution)| {
            bench.workers.start("Comparing the picture", move |progress| {
                let bytes = printout.into_bytes(&progress.stage(0.0, 0.1))?;
                let counted = render::counted_tiles(bytes, &solution, &progress.stage(0.1, 0.8))?;
                Ok(Findings::new(&solution, Differences::new(&solution, counted), &progress.stage(0.8, 1.0)))
            })
        });
    }

    fn close(&mut self) {
        *self = Self { printout: self.printout.take(), ..Self::default() };
    }

    fn take_results(&mut self, bench: &mut Bench<'_>) {
        match self.comparing.take() {
            Some(Ok(findings)) => self.review.begin(findings, bench.view, bench.disclosure),
            Some(Err(problem)) => self.problem = Some(problem),
            None => {}
        }
    }

    fn review(&self) -> Option<&Review> {
        Some(&self.review)
    }

    fn review_mut(&mut self) -> Option<&mut Review> {
        Some(&mut self.review)
    }

    fn file(&self) -> Option<&Path> {
        self.printout.as_ref()?.path()
    }
}
