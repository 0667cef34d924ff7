//! Test my program: the user's own solver, run on ever smaller maps. Only [`TestAction::Run`] and
//! [`TestAction::Point`] ever run anything.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use super::small_map::SmallMap;
use crate::check::pipes::{HalfInteger, TestMap};
use crate::check::program::{
    self, Calibration, DEFAULT_TIMEOUT, Invocation, SingleRun, TestError, TestReport, TestRequest, TestStatus,
};
use crate::input::Problem;
use crate::solver::Part;
use crate::solver::pipes::PipeMap;
use crate::state::disclosure::{Guarded, Secret};
use crate::state::settings::TypedProgram;
use crate::state::task::Task;
use crate::state::{Puzzle, Tab};

/// A map with a longer side may be the user's own, barely shrunk, and so give their answer away.
const HARMLESS_SIDE: usize = 50;

#[derive(Clone, Debug)]
pub enum TestAction {
    TypeCommand(String),
    TypeFolder(String),
    Run,
    /// Runs it again, knowing which number in its output answers this part.
    Point(Part, HalfInteger),
    Stop,
}

#[derive(Default)]
pub struct TestProgram {
    /// The file that the program reads.
    input: Option<PathBuf>,
    program: TypedProgram,
    pointed: Option<(Part, HalfInteger)>,
    /// What the file held when the test began. The result is about that map alone.
    tested: Option<PipeMap>,
    result: Option<Result<TestReport, Box<TestError>>>,
    /// The result's, or while the test runs, the smallest so far.
    map: Option<SmallMap>,
    is_map_harmless: bool,
    runs: usize,
    statuses: Option<Receiver<TestStatus>>,
    testing: Task<Result<TestReport, Box<TestError>>>,
    /// Whether the map on show is not the file's. Then a run is on that map alone.
    is_on_other_map: bool,
    calibration: Option<Calibration>,
    trial: Option<Result<SingleRun, Box<TestError>>>,
    trying: Task<Result<SingleRun, Box<TestError>>>,
}

impl TestProgram {
    pub fn input(&self) -> Option<&Path> {
        self.input.as_deref()
    }

    pub fn program(&self) -> &TypedProgram {
        &self.program
    }

    /// How many runs have been made, while a test is under way.
    pub fn runs_so_far(&self) -> Option<usize> {
        (self.testing.is_awaited() || self.trying.is_awaited()).then_some(self.runs)
    }

    pub fn result(&self) -> Option<&Result<TestReport, Box<TestError>>> {
        self.result.as_ref()
    }

    pub fn is_on_other_map(&self) -> bool {
        self.is_on_other_map
    }

    pub fn trial(&self) -> Option<&Result<SingleRun, Box<TestError>>> {
        self.trial.as_ref()
    }

    pub fn small_map(&self) -> Option<&SmallMap> {
        self.map.as_ref().filter(|_| self.is_map_harmless)
    }

    /// Of any size, for one who may see both answers.
    pub fn any_map(&self) -> Option<[Guarded<&SmallMap>; 2]> {
        let map = self.map.as_ref()?;
        Some(Part::BOTH.map(|part| Guarded::new(Secret::Answer(part), map)))
    }

    fn try_map(&mut self, bench: &Bench<'_>) {
        let Some(analysis) = bench.analysis.map() else { return };
        let has_start = |request| {
            analysis.has_start().then_some(request).ok_or_else(|| {
                Problem::new("This map has no S.", "Put one on the loop: your program will look for it.")
            })
        };
        match self.request(bench).and_then(has_start) {
            Err(problem) => self.trial = Some(Err(problem.into())),
            Ok(request) => {
                let calibration = self.calibration.clone();
                self.trial = None;
                self.trying = bench.workers.start("Running your program", move |progress| {
                    program::try_map(&request, calibration, progress)
                });
            }
        }
    }

    fn run(&mut self, bench: &Bench<'_>) {
        if !bench.is_as_in_file {
            return self.try_map(bench);
        }
        let earlier = self.result.take().and_then(Result::ok);
        self.stop();
        self.tested = bench.analysis.map().map(|analysis| analysis.found().map.clone());
        let request = match self.request(bench) {
            Ok(request) => TestRequest { earlier, ..request },
            Err(problem) => return self.result = Some(Err(problem.into())),
        };
        let ((sender, statuses), wake) = (mpsc::channel(), bench.workers.wake());
        self.statuses = Some(statuses);
        self.testing = bench.workers.start("Testing your program", move |progress| {
            let watch = |status: &TestStatus| {
                drop(sender.send(status.clone()));
                wake();
            };
            program::test(&request, &watch, progress)
        });
    }

    fn request(&self, bench: &Bench<'_>) -> Result<TestRequest, Problem> {
        let map = bench.analysis.map().and_then(|analysis| {
            Some(TestMap { solution: analysis.solution()?.clone(), map: analysis.found().map.clone() })
        });
        let (input, map) = bench.file.zip(map).ok_or_else(|| {
            Problem::new("This map is not from a file.", "Open the file that your program reads.")
        })?;
        let mut words = words_of(&self.program.command)?.into_iter().map(Into::into);
        let program = words
            .next()
            .ok_or_else(|| Problem::new("There is no command.", "Type one, such as python3 day10.py."))?;
        Ok(TestRequest {
            invocation: Invocation {
                folder: self.program.folder.trim().into(),
                program,
                arguments: words.collect(),
            },
            input: input.to_owned(),
            map,
            part: self.pointed.map(|(part, _)| part),
            answer: self.pointed.map(|(_, answer)| answer),
            timeout: DEFAULT_TIMEOUT,
            earlier: None,
        })
    }

    fn stop(&mut self) {
        (self.testing, self.statuses, self.runs, self.map) = Default::default();
    }

    /// What was found out about one command says nothing about another.
    fn retype(&mut self, program: TypedProgram) {
        *self = Self {
            input: self.input.take(),
            is_on_other_map: self.is_on_other_map,
            program,
            ..Self::default()
        };
    }

    /// Drops a test, finished or not, once the file holds another map.
    fn follow_file(&mut self, bench: &Bench<'_>) {
        self.is_on_other_map = !bench.is_as_in_file;
        let on_show = bench.analysis.map().map(|analysis| &analysis.found().map);
        if bench.is_as_in_file && self.tested.is_some() && self.tested.as_ref() != on_show {
            self.retype(self.program.clone());
        }
    }

    fn show(&mut self, test_map: &TestMap, report: Option<&TestReport>) {
        let account = report.and_then(TestReport::answers).into_iter().collect();
        let part = report.and_then(|report| report.findings.failure.as_ref()?.symptom.part());
        let mut map = SmallMap::new(test_map, part, report.and_then(TestReport::wrong_tiles), account);
        map.text_as_tested = report.and_then(TestReport::failing_text);
        (self.map, self.is_map_harmless) = (Some(map), test_map.map.size().longer_side() <= HARMLESS_SIDE);
    }
}

/// As a shell would split it. On Windows, a backslash is part of a path.
fn words_of(command: &str) -> Result<Vec<String>, Problem> {
    let command = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
    let words = shell_words::split(&command).map_err(|_| {
        Problem::new("A quotation mark in the command is not closed.", "Close it, or take it out.")
    })?;
    match words.iter().find(|word| ["&&", "||", "|", ";", "<", ">"].contains(&word.as_str())) {
        None => Ok(words),
        Some(operator) => Err(Problem::new(
            format!("There is no shell here to carry out {operator}."),
            "Give one command, or put several in a script. The map is on standard input already.",
        )),
    }
}

impl Definition for TestProgram {
    const ENTRY: Entry = Entry {
        title: "Test my program",
        summary: "Run your own solver on ever smaller maps, to find one that you can trace by hand.",
        tab: Tab::Fix,
        puzzle: Puzzle::Pipes,
        explains_pin: true,
    };
    type Action = TestAction;

    fn act(&mut self, action: TestAction, bench: &mut Bench<'_>) {
        match action {
            TestAction::TypeCommand(command) => self.retype(TypedProgram { command, ..self.program.clone() }),
            TestAction::TypeFolder(folder) => self.retype(TypedProgram { folder, ..self.program.clone() }),
            TestAction::Run => self.run(bench),
            TestAction::Point(part, answer) => {
                (self.pointed, self.calibration) = (Some((part, answer)), None);
                self.run(bench);
            }
            TestAction::Stop if self.is_on_other_map => self.trying = Task::default(),
            TestAction::Stop => self.stop(),
        }
    }
}

impl Behaviour for TestProgram {
    fn start(&mut self, bench: &mut Bench<'_>) {
        self.close();
        self.refresh(bench);
        if bench.file.is_none() {
            *self = Self::default();
        }
        let Some(file) = bench.file.filter(|&file| self.input() != Some(file)) else { return };
        let beside = || TypedProgram {
            command: String::new(),
            folder: file.parent().unwrap_or(file).display().to_string(),
        };
        self.input = Some(file.to_owned());
        self.retype(bench.settings.program_for(file).cloned().unwrap_or_else(beside));
    }

    fn refresh(&mut self, bench: &mut Bench<'_>) {
        self.trial = None;
        self.trying = Task::default();
        self.follow_file(bench);
    }

    /// A result took many runs, so it stays.
    fn close(&mut self) {
        self.trying = Task::default();
        if self.result.is_none() {
            self.stop();
        }
    }

    fn take_results(&mut self, bench: &mut Bench<'_>) {
        // A save makes the map the file's again.
        if self.is_on_other_map == bench.is_as_in_file {
            self.follow_file(bench);
        }
        if let Some(trial) = self.trying.take() {
            self.calibration = trial.as_ref().ok().map(|trial| trial.calibration.clone());
            self.trial = Some(trial);
        }
        if let Some(status) = self.statuses.as_ref().and_then(|statuses| statuses.try_iter().last()) {
            self.runs = status.runs;
            if let Some(smallest) = status.smallest {
                self.show(&smallest, None);
            }
        }
        if let Some(result) = self.testing.take() {
            self.stop();
            if let Ok(report) = &result
                && let Some(failure) = &report.findings.failure
            {
                self.show(&failure.test_map, Some(report));
            }
            self.calibration = result.as_ref().ok().map(|report| report.calibration.clone());
            self.result = Some(result);
        }
    }
}
