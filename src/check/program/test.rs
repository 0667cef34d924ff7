//! From a command to a report.

use std::path::PathBuf;
use std::time::Duration;

use super::answers::printed::PrintedNumbers;
use super::calibration::{Calibration, FirstRuns, calibrate};
use super::form::Rewrite;
use super::report::{TestReport, excerpt};
use super::response::{Program, Response, Run, RunOutcome, Tally};
use super::run::invocation::{Invocation, resolved};
use super::run::process::Ending;
use super::run::project::Needs;
use super::run::runner::{Runner, Setup, TestStatus};
use super::search::Search;
use super::search::findings::{FailingMap, Findings};
use crate::check::pipes::{HalfInteger, TestMap};
use crate::input::{self, Content, source};
use crate::shutdown::{Cleanup, CleanupGuard};
use crate::solver::{Part, Progress};
use crate::text::Problem;
use crate::wording::{counted, escaped_path, file_name};

/// Long enough for a slow solver, or for a first build.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_mins(1);

pub struct TestRequest {
    pub invocation: Invocation,
    /// The file that the program reads.
    pub input: PathBuf,
    /// The map that the user has before them. For a test, the file must hold just that.
    pub map: TestMap,
    pub part: Option<Part>,
    /// What the program answers on that file.
    pub answer: Option<HalfInteger>,
    pub timeout: Duration,
    /// The last test of the same command. Its failing map is tried before any other small one.
    pub earlier: Option<TestReport>,
}

/// Why a program could not be tested.
#[derive(Clone, Debug)]
pub struct TestError {
    pub problem: Problem,
    /// The end of what it printed for the user's input.
    pub printed: String,
    /// The last numbers there, if one of them must be the answer.
    pub numbers: Vec<HalfInteger>,
    /// Whether more time might have helped.
    pub has_timed_out: bool,
}

impl TestError {
    pub(super) fn new(problem: Problem, run: &Run) -> Self {
        let has_timed_out = run.ending == Ending::TimedOut;
        Self { problem, printed: excerpt(&run.transcript), numbers: Vec::new(), has_timed_out }
    }

    pub(super) fn unreadable(run: &Run) -> Self {
        let numbers = PrintedNumbers::new(&run.transcript).last_values();
        let advice = if numbers.is_empty() {
            "Have it print them, as in Part 2: 471."
        } else {
            "Say which number is the answer, and to which part."
        };
        let problem = Problem::new("The answers could not be found in your program's output.", advice);
        Self { numbers, ..Self::new(problem, run) }
    }
}

impl From<Problem> for Box<TestError> {
    fn from(problem: Problem) -> Self {
        Self::new(TestError { problem, printed: String::new(), numbers: Vec::new(), has_timed_out: false })
    }
}

/// What a program did with one map of the user's choosing.
#[derive(Clone, Debug)]
pub struct SingleRun {
    pub response: Response,
    pub calibration: Calibration,
}

/// `watch` is told of every step.
pub fn test(
    request: &TestRequest,
    watch: &dyn Fn(&TestStatus),
    progress: &Progress,
) -> Result<TestReport, Box<TestError>> {
    let bytes = load_input(request, progress)?;
    check_holds_map(request, &bytes, progress)?;
    let needs = request.earlier.as_ref().map(|earlier| earlier.calibration.needs.clone()).unwrap_or_default();
    with_runner(request, &bytes, needs, watch, progress, |runner| {
        let own = runner.run_on_own_input()?;
        if let Some(report) = retry(request, runner, &own)? {
            return Ok(report);
        }
        let first_runs = calibrate(request, runner, own, &|runner| runner.run_on_own_input())?;
        Ok(search(request, first_runs, runner, progress)?)
    })
}

/// Runs the program on the request's map, in place of what the file holds. This takes one run if the
/// project has not changed since the `earlier` calibration.
pub fn try_map(
    request: &TestRequest,
    earlier: Option<Calibration>,
    progress: &Progress,
) -> Result<SingleRun, Box<TestError>> {
    let map = &request.map;
    let bytes = load_input(request, progress)?;
    let run_on_map = |runner: &mut Runner<'_>| Ok(runner.run_on_maps(std::slice::from_ref(map))?.remove(0));
    let needs = earlier.as_ref().map(|earlier| earlier.needs.clone()).unwrap_or_default();
    with_runner(request, &bytes, needs, &|_| {}, progress, |runner| {
        let (calibration, run) = match earlier {
            Some(earlier) if earlier.version == runner.version => (earlier, run_on_map(runner)?),
            _ => {
                let run_after_input = |runner: &mut Runner<'_>| {
                    runner.run_on_own_input()?;
                    run_on_map(runner)
                };
                let run = run_after_input(runner)?;
                let FirstRuns { calibration, own, .. } = calibrate(request, runner, run, &run_after_input)?;
                (calibration, own)
            }
        };
        let response = calibration.read(run.clone(), &map.solution);
        if response.outcome == RunOutcome::default() {
            return Err(TestError::unreadable(&run).into());
        }
        Ok(SingleRun { response, calibration })
    })
}

fn load_input(request: &TestRequest, progress: &Progress) -> Result<Vec<u8>, Problem> {
    source::load_file(&request.input, &progress.unseen())
}

/// The program gets these very bytes, so it may only be judged against the map in them.
fn check_holds_map(request: &TestRequest, bytes: &[u8], progress: &Progress) -> Result<(), Problem> {
    let file = file_name(&request.input);
    match input::read(bytes.to_vec(), &progress.unseen()).map(|reading| reading.content) {
        Ok(Content::Maps(maps)) if maps.len() > 1 => Err(Problem::new(
            format!(
                "The file {file} holds {}, and your program would get them all.",
                counted(maps.len(), "map")
            ),
            "Put the one to test in a file of its own, where your program reads it.",
        )),
        Ok(Content::Maps(maps)) if maps[0].map == request.map.map => Ok(()),
        _ => Err(Problem::new(
            format!("The file {file} no longer holds this map."),
            "Open it again, and then run the test.",
        )),
    }
}

fn with_runner<T>(
    request: &TestRequest,
    bytes: &[u8],
    needs: Needs,
    watch: &dyn Fn(&TestStatus),
    progress: &Progress,
    work: impl FnOnce(&mut Runner<'_>) -> Result<T, Box<TestError>>,
) -> Result<T, Box<TestError>> {
    let _guard = CleanupGuard::new(Cleanup::Await(progress.clone()));
    let typed = &request.invocation.folder;
    let folder = dunce::canonicalize(typed).ok().filter(|folder| folder.is_dir()).ok_or_else(|| {
        let cause = format!("There is no folder {}.", escaped_path(typed));
        Problem::new(cause, "Give the folder in which you run your program.")
    })?;
    let input = resolved(&std::env::current_dir().unwrap_or_default(), &request.input);
    let invocation = Invocation { folder, ..request.invocation.clone() };
    let setup = Setup { invocation: &invocation, input: &input, bytes, needs, timeout: request.timeout };
    work(&mut Runner::new(setup, watch, progress))
}

/// The earlier report, if the user's input still fails, and that report's map fails as it did.
fn retry(request: &TestRequest, runner: &mut Runner<'_>, own: &Run) -> Result<Option<TestReport>, Problem> {
    let Some(earlier) =
        request.earlier.as_ref().filter(|earlier| !earlier.is_unfinished && !earlier.has_footnote())
    else {
        return Ok(None);
    };
    let Some(failure) = &earlier.findings.failure else {
        return Ok(None);
    };
    let calibration = &earlier.calibration;
    let solution = &failure.test_map.solution;
    let own_outcome = calibration.locator.outcome(own, &request.map.solution);
    if own_outcome.symptom(&request.map.solution) != earlier.own_symptom {
        return Ok(None);
    }
    let response =
        calibration.read(runner.run_on_maps(std::slice::from_ref(&failure.test_map))?.remove(0), solution);
    if response.outcome.symptom(solution) != Some(failure.symptom) {
        return Ok(None);
    }
    let mut tally = Tally::default();
    tally.add(own_outcome, &request.map.solution, &calibration.locator.parts());
    tally.add(response.outcome, solution, &calibration.locator.parts());
    let mut report = TestReport { tally: tally.among(runner.runs()), is_retry: true, ..earlier.clone() };
    // What was found out about another answer no longer holds.
    if response.outcome != failure.response.outcome {
        report.findings = Findings::default();
    }
    report.findings.failure = Some(FailingMap { response, ..failure.clone() });
    report.calibration.version = runner.version;
    Ok(Some(report))
}

fn search(
    request: &TestRequest,
    FirstRuns { calibration, own, trials }: FirstRuns,
    runner: &mut Runner<'_>,
    progress: &Progress,
) -> Result<TestReport, Problem> {
    let frame = calibration.frame;
    let response = calibration.read(own.clone(), &request.map.solution);
    let report = TestReport::of_own_run(&own, &request.map.solution, calibration, runner.form.clone());
    let mut program = RealProgram { runner, report, tally: Tally::default(), fault: None };
    program.count(&request.map, &response);
    for trial in &trials {
        program.count(&trial.given, &trial.response);
    }
    program.publish();
    if !program.report.calibration.takes_other_maps {
        return Ok(TestReport { is_unfinished: false, ..program.report });
    }
    let mut search = Search::new(&mut program, &request.map, response, frame, progress);
    for trial in trials {
        search.add(trial);
    }
    let findings = search.conclude();
    match program.fault {
        Some(fault) => Err(fault),
        None => Ok(TestReport { findings, is_unfinished: false, ..program.report }),
    }
}

/// The program as a search sees it.
struct RealProgram<'s, 'a> {
    runner: &'s mut Runner<'a>,
    /// This holds what is known so far.
    report: TestReport,
    /// This counts the runs that were judged.
    tally: Tally,
    /// After this, every map gets a response that accuses it of nothing.
    fault: Option<Problem>,
}

impl RealProgram<'_, '_> {
    /// Each of `files` holds the one of `maps` in its place.
    fn run_on_files(&mut self, maps: &[TestMap], files: &[Vec<u8>]) -> Vec<Response> {
        let runs = match self.fault.take().map_or_else(|| self.runner.run_on_files(files), Err) {
            Ok(runs) => runs,
            Err(fault) => {
                self.fault = Some(fault);
                return vec![RunOutcome::default().into(); maps.len()];
            }
        };
        let mut responses = Vec::new();
        for (run, map) in runs.into_iter().zip(maps) {
            let response = self.report.calibration.read(run, &map.solution);
            self.count(map, &response);
            responses.push(response);
        }
        self.publish();
        responses
    }

    fn count(&mut self, map: &TestMap, response: &Response) {
        self.tally.add(response.outcome, &map.solution, &self.report.calibration.locator.parts());
    }

    fn publish(&mut self) {
        self.report.tally = self.tally.among(self.runner.runs());
        self.runner.show(self.report.clone());
    }
}

impl Program for RealProgram<'_, '_> {
    fn parallel_runs(&self) -> usize {
        self.runner.parallel_runs()
    }

    fn run(&mut self, maps: &[TestMap]) -> Vec<Response> {
        let files: Vec<Vec<u8>> = maps.iter().map(|map| self.runner.form.bytes_of(&map.map)).collect();
        self.run_on_files(maps, &files)
    }

    fn run_rewritten(&mut self, map: &TestMap, rewrite: Rewrite) -> Option<Response> {
        let file = self.runner.form.rewritten(&map.map, rewrite)?;
        self.run_on_files(std::slice::from_ref(map), &[file]).pop()
    }

    fn fails_on(&mut self, map: &TestMap, response: &Response) {
        log::info!("The program fails on a map of {}", map.map.size());
        self.report.findings.failure = response.outcome.symptom(&map.solution).map(|symptom| FailingMap {
            test_map: map.clone(),
            symptom,
            response: response.clone(),
        });
        self.publish();
    }
}
