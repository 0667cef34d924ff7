//! From a command to a report.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::locator::{AnswerHint, AnswerLocator, Example};
use super::maps::calibration_maps;
use super::paths::resolved;
use super::printed::PrintedNumbers;
use super::process::Ending;
use super::project::{Invocation, ProjectFiles};
use super::report::{Calibration, TestReport, excerpt};
use super::response::{Program, Response, Run, RunOutcome, Symptom, Transcript};
use super::runner::{RunInput, Runner, TestStatus};
use super::search::{FailingMap, Findings, Search};
use crate::check::pipes::{HalfInteger, MapRecipe, StartKind, TestMap};
use crate::input::{self, Content, Problem, source};
use crate::shutdown::{Cleanup, CleanupGuard};
use crate::solver::pipes::Solution;
use crate::solver::{Part, Progress};
use crate::wording::{counted, escaped_path, file_name};

/// Long enough for a slow solver, or for a first build.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_mins(1);
const MAX_OFFERED: usize = 12;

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
}

impl From<Problem> for Box<TestError> {
    fn from(problem: Problem) -> Self {
        Self::new(TestError { problem, printed: String::new(), numbers: Vec::new() })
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
    let own = RunInput { bytes: &bytes, solution: Some(&request.map.solution) };
    with_runner(request, own, watch, progress, |runner| {
        let own_run = runner.run_on_own_input()?;
        match retry(request, runner)? {
            Some(report) => Ok(report),
            None => examine(request, &own_run, runner, progress),
        }
    })
}

/// Runs the program on the request's map, in place of what the file holds. This takes one run if the
/// project has not changed since the `earlier` calibration.
pub fn try_map(
    request: &TestRequest,
    earlier: Option<Calibration>,
    progress: &Progress,
) -> Result<SingleRun, Box<TestError>> {
    let (map, bytes) = (&request.map, load_input(request, progress)?);
    with_runner(request, RunInput { bytes: &bytes, solution: None }, &|_| {}, progress, |runner| {
        let earlier = earlier.filter(|earlier| earlier.version == runner.version);
        if earlier.is_none() {
            runner.run_on_own_input()?;
        }
        let run = runner.run_on_maps(std::slice::from_ref(map))?.remove(0);
        let locator = if let Some(earlier) = earlier {
            earlier.locator
        } else {
            let maps = calibration_maps(StartKind::of(&map.solution));
            let hint = AnswerHint { part: request.part, answer: request.answer };
            learn((&map.solution, &run), &maps, &runner.run_on_maps(&maps)?, hint)
        };
        if locator.outcome(&run, &map.solution) == RunOutcome::Answers([None; 2]) {
            return Err(unreadable(&run, &PrintedNumbers::new(&run.transcript)).into());
        }
        let response = respond(&locator, run, &map.solution);
        Ok(SingleRun { response, calibration: Calibration { locator, version: runner.version } })
    })
}

fn load_input(request: &TestRequest, progress: &Progress) -> Result<Vec<u8>, Problem> {
    source::load_file(&request.input, &progress.stage(0.0, 0.0))
}

/// The program gets these very bytes, so it may only be judged against the map in them.
fn check_holds_map(request: &TestRequest, bytes: &[u8], progress: &Progress) -> Result<(), Problem> {
    let file = file_name(&request.input);
    match input::read(bytes.to_vec(), &progress.stage(0.0, 0.0)).map(|reading| reading.content) {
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
    own: RunInput<'_>,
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
    let project = ProjectFiles::new(&invocation, &input);
    work(&mut Runner::new(&invocation, &project, own, request.timeout, watch, progress))
}

/// The earlier report, if its map fails as it did.
fn retry(request: &TestRequest, runner: &mut Runner<'_>) -> Result<Option<TestReport>, Problem> {
    let Some(earlier) = &request.earlier else { return Ok(None) };
    let Some(failure) = earlier.findings.failure.as_ref().filter(|failure| failure.is_realistic) else {
        return Ok(None);
    };
    let run = runner.run_on_maps(std::slice::from_ref(&failure.test_map))?.remove(0);
    let response = respond(&earlier.calibration.locator, run, &failure.test_map.solution);
    if !response.outcome.shows(failure.symptom, &failure.test_map.solution) {
        return Ok(None);
    }
    let mut report =
        TestReport { tally: runner.tally(&earlier.calibration.locator), is_retry: true, ..earlier.clone() };
    // What was found out about another answer no longer holds.
    if response.outcome != failure.response.outcome {
        report.findings = Findings::default();
    }
    report.findings.failure = Some(FailingMap { response, ..failure.clone() });
    report.calibration.version = runner.version;
    Ok(Some(report))
}

fn examine(
    request: &TestRequest,
    own_run: &Run,
    runner: &mut Runner<'_>,
    progress: &Progress,
) -> Result<TestReport, Box<TestError>> {
    let (solution, hint) = (&request.map.solution, AnswerHint { part: request.part, answer: request.answer });
    let mut maps = calibration_maps(StartKind::of(solution));
    let mut runs = runner.run_on_maps(&maps[..3])?;
    // A first run may say more, as when it builds the program.
    let is_like_own =
        |run: &Run| is_same(run, own_run) || [run.ending, own_run.ending] == [Ending::Crashed; 2];
    if is_like_own(&runs[0]) && is_same(&runs[0], &runs[2]) && is_same(&runner.run_without_input()?, &runs[0])
    {
        return Err(with_output(ignores_input(request, own_run), &own_run.transcript).into());
    }
    runs.extend(runner.run_on_maps(&maps[3..])?);
    let mut locator = learn((solution, own_run), &maps, &runs, hint);
    if locator.parts().is_empty()
        && own_run.ending == Ending::Finished
        && solution.size().longer_side() <= 400
    {
        // The size of a real input may be written into the program.
        maps = maps[..3]
            .iter()
            .filter_map(|map| MapRecipe::of(&map.solution).centred_in(solution.size()).build())
            .collect();
        runs = runner.run_on_maps(&maps)?;
        locator = learn((solution, own_run), &maps, &runs, hint);
    }

    let (outcome, numbers) = (locator.outcome(own_run, solution), PrintedNumbers::new(&own_run.transcript));
    if outcome == RunOutcome::Answers([None; 2]) {
        return Err(unreadable(own_run, &numbers).into());
    }
    let outcomes: Vec<RunOutcome> =
        maps.iter().zip(&runs).map(|(map, run)| locator.outcome(run, &map.solution)).collect();
    let mut program = RealProgram { runner, locator: &locator, fault: None };
    let mut search = Search::new(&mut program, solution, outcome, progress);
    maps.into_iter().zip(outcomes).for_each(|(map, outcome)| search.note(map, outcome));
    let mut findings = search.conclude();
    program.fault.map_or(Ok(()), Err)?;
    // A failure that no other map shows may not even repeat on this one.
    if let Some(symptom @ (Symptom::Wrong(_) | Symptom::Crash)) = outcome.symptom(solution)
        && findings.failure.is_none()
        && !findings.is_flaky
        && !locator.outcome(&runner.run_on_own_input()?, solution).shows(symptom, solution)
    {
        findings = Findings::flaky();
    }
    Ok(TestReport {
        lines: Part::BOTH
            .map(|part| locator.entry(&numbers, part).map(|entry| numbers.line_of(entry).to_owned())),
        own_symptom: outcome.symptom(solution),
        tally: runner.tally(&locator),
        is_retry: false,
        findings,
        form: runner.form.clone(),
        calibration: Calibration { locator, version: runner.version },
    })
}

fn learn(own: (&Solution, &Run), maps: &[TestMap], runs: &[Run], hint: AnswerHint) -> AnswerLocator {
    let all = [own].into_iter().chain(maps.iter().map(|map| &map.solution).zip(runs));
    AnswerLocator::learn(
        &all.map(|(solution, run)| Example { solution, numbers: PrintedNumbers::new(&run.transcript) })
            .collect::<Vec<_>>(),
        hint,
    )
}

/// Whether two runs differ in no more than their timings.
fn is_same(one: &Run, other: &Run) -> bool {
    let gist = |run: &Run| {
        let mut values: Vec<_> =
            PrintedNumbers::new(&run.transcript).entries().map(|entry| (entry.order, entry.value)).collect();
        values.sort_unstable();
        let lines = [&run.transcript.output, &run.transcript.errors].map(|text| text.lines().count());
        (
            run.ending,
            (run.ending != Ending::Flooded && run.ending != Ending::TimedOut).then_some((values, lines)),
        )
    };
    gist(one) == gist(other)
}

fn respond(locator: &AnswerLocator, run: Run, solution: &Solution) -> Response {
    Response { outcome: locator.outcome(&run, solution), transcript: run.transcript }
}

/// The program as a search sees it.
struct RealProgram<'s, 'a> {
    runner: &'s mut Runner<'a>,
    locator: &'s AnswerLocator,
    /// After this, every map gets a response that accuses it of nothing.
    fault: Option<Problem>,
}

impl Program for RealProgram<'_, '_> {
    fn parallel_runs(&self) -> usize {
        self.runner.parallel_runs()
    }

    fn run(&mut self, maps: &[TestMap]) -> Vec<Response> {
        self.runner.count_runs(self.locator);
        match self.fault.take().map_or_else(|| self.runner.run_on_maps(maps), Err) {
            Ok(runs) => runs
                .into_iter()
                .zip(maps)
                .map(|(run, map)| respond(self.locator, run, &map.solution))
                .collect(),
            Err(error) => {
                self.fault = Some(error);
                vec![
                    Response { outcome: RunOutcome::Answers([None; 2]), transcript: Arc::default() };
                    maps.len()
                ]
            }
        }
    }

    fn fails_on(&mut self, map: &TestMap) {
        self.runner.show(map);
    }
}

fn with_output(problem: Problem, transcript: &Transcript) -> TestError {
    TestError { problem, printed: excerpt(transcript), numbers: Vec::new() }
}

fn ignores_input(request: &TestRequest, run: &Run) -> Problem {
    let file = file_name(&request.input);
    match run.ending {
        Ending::Finished => Problem::new(
            format!(
                "Your program does not read {file}: it prints the same for other maps, and without that file."
            ),
            "Give the file that it does read. It runs in a copy of its folder, so a full path written into it has to become a relative one.",
        ),
        Ending::Crashed => Problem::new(
            format!("Your program fails before it reads {file}, or it reads another file."),
            "Check that the command works in that folder.",
        ),
        Ending::Flooded => Problem::new(
            format!("Your program prints without end, even without {file}."),
            "Look for a loop that waits for more input.",
        ),
        Ending::TimedOut => Problem::new(
            format!("Your program never ends, even without {file}."),
            "It may be waiting for a key or for a window to be closed. If it is only slow to start, allow it more time.",
        ),
    }
}

fn unreadable(run: &Run, numbers: &PrintedNumbers) -> TestError {
    let mut entries: Vec<_> = numbers.entries().collect();
    entries.sort_by_key(|entry| entry.order);
    let problem = Problem::new(
        "The answers could not be found in your program's output.",
        "Say which number is the answer, and to which part.",
    );
    let mut error = with_output(problem, &run.transcript);
    error.numbers =
        entries[entries.len().saturating_sub(MAX_OFFERED)..].iter().map(|entry| entry.value).collect();
    error
}
