//! Compare my picture: where a program's own printout differs from the solution.

use std::path::Path;

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use super::review::{Findings, Review};
use super::small_map::SmallMap;
use crate::check::printout::Comparison;
use crate::check::printout::{Marking, Printout};
use crate::check::verdict::Cause;
use crate::input::Problem;
use crate::solver::pipes::Solution;
use crate::solver::{Part, Progress};
use crate::state::disclosure::{Guarded, Secret};
use crate::state::task::Task;
use crate::state::{Input, Puzzle, Tab};

#[derive(Clone, Debug)]
pub enum CompareAction {
    Read(Input),
    /// Makes the printout's mark with this index stand for inside, or no longer.
    Toggle(usize),
    /// Takes back every such correction.
    WorkOutMarks,
    ShowCause(usize),
}

#[derive(Default)]
pub struct Compare {
    source: Option<Input>,
    marking: Marking,
    /// It stays while the next is read, so that its marks do not blink under the pointer.
    printout: Option<Printout>,
    result: Option<Result<Comparison, Problem>>,
    comparing: Task<Reading>,
    review: Review,
    shown_cause: usize,
    trap: Option<SmallMap>,
    trapping: Task<Option<SmallMap>>,
}

/// A picture can be found and yet mark no inside. The user may then say which mark is meant.
struct Reading {
    printout: Option<Printout>,
    result: Result<(Comparison, Findings), Problem>,
}

impl Reading {
    fn new(source: Input, marking: &Marking, solution: &Solution, progress: &Progress) -> Self {
        let read = source
            .into_bytes(&progress.stage(0.0, 0.1))
            .and_then(|bytes| Printout::read(&bytes, solution, marking, &progress.stage(0.1, 0.5)));
        let printout = match read {
            Ok(printout) => printout,
            Err(problem) => return Self { printout: None, result: Err(problem) },
        };
        let result = printout.counted(solution).map(|counted| {
            let comparison = Comparison::new(solution, counted, &progress.stage(0.5, 0.9));
            let findings = Findings::new(solution, comparison.differences.clone(), &progress.stage(0.9, 1.0));
            (comparison, findings)
        });
        Self { printout: Some(printout), result }
    }
}

impl Compare {
    pub fn printout(&self) -> Option<&Printout> {
        self.printout.as_ref()
    }

    pub fn is_corrected(&self) -> bool {
        self.marking != Marking::WorkedOut
    }

    /// The printout's file, which is read again whenever it changes.
    pub fn followed(&self) -> Option<&Path> {
        self.source.as_ref()?.path()
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.result.as_ref()?.as_ref().err()
    }

    pub fn counted(&self) -> Option<Guarded<usize>> {
        Some(Guarded::new(Secret::Answer(Part::Two), self.comparison()?.counted))
    }

    pub fn causes(&self) -> &[Cause] {
        self.comparison().map_or(&[], |comparison| &comparison.causes)
    }

    pub fn remarks(&self) -> Vec<&'static str> {
        self.comparison().map(Comparison::remarks).unwrap_or_default()
    }

    pub fn shown_cause(&self) -> usize {
        self.shown_cause
    }

    pub fn trap(&self) -> Option<&SmallMap> {
        self.trap.as_ref()
    }

    fn comparison(&self) -> Option<&Comparison> {
        self.result.as_ref()?.as_ref().ok()
    }

    fn toggle(&mut self, index: usize) {
        let marks = self.printout.iter().flat_map(Printout::marks).enumerate();
        let inside = marks.filter(|(place, mark)| mark.is_inside != (*place == index));
        self.marking = Marking::Symbols(inside.flat_map(|(_, mark)| mark.symbols.clone()).collect());
    }

    fn turn_to(&mut self, cause: usize, bench: &Bench<'_>) {
        let causes = self.causes().to_vec();
        (self.shown_cause, self.trap) = (cause, None);
        let solution = bench.analysis.solution().filter(|_| cause < causes.len()).cloned();
        self.trapping = solution.map_or_else(Task::default, |solution| {
            bench.workers.start("Making a small map", move |progress| {
                SmallMap::for_cause(&causes, cause, &solution, progress)
            })
        });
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
    type Action = CompareAction;

    fn act(&mut self, action: CompareAction, bench: &mut Bench<'_>) {
        match action {
            CompareAction::ShowCause(cause) => return self.turn_to(cause, bench),
            CompareAction::Toggle(index) => self.toggle(index),
            CompareAction::WorkOutMarks => self.marking = Marking::WorkedOut,
            CompareAction::Read(source) => {
                (self.source, self.marking, self.printout) =
                    (Some(source.anchored()), Marking::WorkedOut, None);
            }
        }
        self.review.end(bench.view);
        self.refresh(bench);
    }
}

impl Behaviour for Compare {
    fn start(&mut self, bench: &mut Bench<'_>) {
        self.printout = None;
        self.review.end(bench.view);
        self.refresh(bench);
    }

    fn refresh(&mut self, bench: &mut Bench<'_>) {
        self.review.suspend();
        (self.result, self.trap, self.trapping) = (None, None, Task::default());
        let (inputs, marking) =
            (self.source.clone().zip(bench.analysis.solution().cloned()), self.marking.clone());
        if inputs.is_none() {
            self.printout = None;
        }
        self.comparing = inputs.map_or_else(Task::default, |(source, solution)| {
            bench.workers.start("Comparing the picture", move |progress| {
                Reading::new(source, &marking, &solution, progress)
            })
        });
    }

    fn close(&mut self) {
        *self = Self {
            source: self.source.take(),
            marking: std::mem::take(&mut self.marking),
            ..Self::default()
        };
    }

    fn take_results(&mut self, bench: &mut Bench<'_>) {
        if let Some(Reading { printout, result }) = self.comparing.take() {
            self.printout = printout;
            self.result = Some(result.map(|(comparison, findings)| {
                self.review.begin(findings, bench.view, bench.disclosure);
                comparison
            }));
            self.turn_to(0, bench);
        }
        if let Some(trap) = self.trapping.take() {
            self.trap = trap;
        }
    }

    fn review(&self) -> Option<&Review> {
        Some(&self.review)
    }

    fn review_mut(&mut self) -> Option<&mut Review> {
        Some(&mut self.review)
    }

    fn file(&self) -> Option<&Path> {
        self.followed()
    }
}

impl From<Input> for CompareAction {
    fn from(source: Input) -> Self {
        Self::Read(source)
    }
}
