//! From a command to a report.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::locator::{AnswerHint, AnswerLocator, Example};
use super::maps::calibration_maps;
use super::printed::PrintedNumbers;
use super::process::{Ending, Run};
use super::project::{Invocation, resolved};
use super::report::{TestReport, excerpt};
use super::response::{Program, Response, RunOutcome, Transcript};
use super::runner::{Runner, TestStatus};
use super::search::{FailingMap, Findings, Search};
use crate::diagnosis::pipes::{Amount, Likeness, Plan, TestMap};
use crate::input::{Problem, source};
use crate::shutdown::{Cleanup, CleanupGuard};
use crate::solver::pipes::Solution;
use crate::solver::{Part, Progress};
use crate::wording::{escaped_path, file_name, io_reason};

/// Long enough for a slow solver, or for a first build.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_mins(1);
const MAX_OFFERED: usize = 12;

pub struct TestRequest {
    pub invocation: Invocation,
    /// The file that the program reads, and its solution.
    pub input: PathBuf,
    pub solution: Solution,
    pub part: Option<Part>,
    /// What the program answers on that file.
    pub answer: Option<Amount>,
    pub timeout: Duration,
    /// The last test of the same command. Its failing map is tried first.
    pub earlier: Option<TestReport>,
}

/// Why a program could not be tested.
#[derive(Clone, Debug)]
pub struct TestError {
    pub problem: Problem,
    /// The end of what it printed for the user's input.
    pub printed: String,
    /// The last numbers there, if one of them must be the answer.
    pub numbers: Vec<Amount>,
}

impl From<Problem> for TestError {
    fn from(problem: Problem) -> Self {
        Self { problem, printed: String::new(), numbers: Vec::new() }
    }
}

/// `watch` is told of every step.
pub fn test(
    request: &TestRequest,
    watch: &dyn Fn(&TestStatus),
    progress: &Progress,
) -> Result<TestReport, Box<TestError>> {
    with_runner(request, watch, progress, |runner, own| {
        retry(request, runner)?
            .map_or_else(|| examine(request, own, runner, progress), |retried| Ok(Ok(retried)))
    })
}

/// `work` is given the bytes of the user's input too.
fn with_runner<T>(
    request: &TestRequest,
    watch: &dyn Fn(&TestStatus),
    progress: &Progress,
    work: impl FnOnce(&mut Runner<'_>, &[u8]) -> io::Result<Result<T, Box<TestError>>>,
) -> Result<T, Box<TestError>> {
    let _guard = CleanupGuard::new(Cleanup::Await(progress.clone()));
    let folder = std::fs::canonicalize(&request.invocation.folder)
        .ok()
        .filter(|folder| folder.is_dir())
        .ok_or_else(|| {
            let cause = format!("There is no folder {}.", escaped_path(&request.invocation.folder));
            TestError::from(Problem::new(cause, "Give the folder in which you run your program."))
        })?;
    let input = resolved(&std::env::current_dir().unwrap_or_default(), &request.input);
    let own = source::load_file(&input, &progress.stage(0.0, 0.0)).map_err(TestError::from)?;
    let invocation = Invocation { folder, ..request.invocation.clone() };
    let mut runner = Runner::new(&invocation, &input, &own, request.timeout, watch, progress);
    work(&mut runner, &own).unwrap_or_else(|error| Err(Box::new(could_not_run(&invocation, &error).into())))
}

/// What a program did with one map of the user's choosing.
#[derive(Clone, Debug)]
pub struct SingleRun {
    pub response: Response,
    /// With this, the next trial takes one run.
    pub locator: AnswerLocator,
}

/// Without a `locator`, a few more runs show where the answers stand in the output.
pub fn try_map(
    request: &TestRequest,
    map: &TestMap,
    locator: Option<AnswerLocator>,
    progress: &Progress,
) -> Result<SingleRun, Box<TestError>> {
    with_runner(request, &|_| {}, progress, |runner, _| {
        let run = runner.run_on_maps(std::slice::from_ref(map))?.remove(0);
        let locator = if let Some(known) = locator {
            known
        } else {
            let maps = calibration_maps(Likeness::of(&map.solution));
            let hint = AnswerHint { part: request.part, answer: request.answer };
            learn((&map.solution, &run), &maps, &runner.run_on_maps(&maps)?, hint)
        };
        if locator.outcome(&run, &map.solution) == RunOutcome::Answers([None; 2]) {
            return Ok(Err(unreadable(&run, &PrintedNumbers::new(&run.transcript)).into()));
        }
        Ok(Ok(SingleRun { response: respond(&locator, run, &map.solution), locator }))
    })
}

/// The earlier report, if its map fails as it did.
fn retry(request: &TestRequest, runner: &mut Runner<'_>) -> io::Result<Option<TestReport>> {
    let Some((earlier, failure)) =
        request.earlier.as_ref().and_then(|earlier| Some((earlier, earlier.findings.failure.as_ref()?)))
    else {
        return Ok(None);
    };
    let run = runner.run_on_maps(std::slice::from_ref(&failure.specimen))?.remove(0);
    let response = respond(&earlier.locator, run, &failure.specimen.solution);
    if !failure.is_realistic || !response.outcome.shows(failure.symptom, &failure.specimen.solution) {
        return Ok(None);
    }
    // What was found out about another answer no longer holds.
    let findings = if response.outcome == failure.response.outcome {
        earlier.findings.clone()
    } else {
        Findings::default()
    };
    let findings = Findings { failure: Some(FailingMap { response, ..failure.clone() }), ..findings };
    Ok(Some(TestReport { findings, runs: runner.runs(), is_retry: true, ..earlier.clone() }))
}

fn examine(
    request: &TestRequest,
    own: &[u8],
    runner: &mut Runner<'_>,
    progress: &Progress,
) -> io::Result<Result<TestReport, Box<TestError>>> {
    let (solution, hint) = (&request.solution, AnswerHint { part: request.part, answer: request.answer });
    let own_run = runner.run_on(Some(own))?;
    let mut maps = calibration_maps(Likeness::of(solution));
    let mut runs = runner.run_on_maps(&maps[..3])?;
    if runs.iter().all(|run| is_same(run, &own_run)) && is_same(&runner.run_on(None)?, &own_run) {
        return Ok(Err(refusal(ignores_input(request, &own_run), &own_run.transcript).into()));
    }
    runs.extend(runner.run_on_maps(&maps[3..])?);
    let mut locator = learn((solution, &own_run), &maps, &runs, hint);
    if locator.parts().is_empty()
        && own_run.ending == Ending::Finished
        && solution.size().longer_side() <= 400
    {
        // The size of a real input may be written into the program.
        maps = maps[..3]
            .iter()
            .filter_map(|map| Plan::of(&map.solution).centred_in(solution.size()).build())
            .collect();
        runs = runner.run_on_maps(&maps)?;
        locator = learn((solution, &own_run), &maps, &runs, hint);
    }

    let (outcome, numbers) = (locator.outcome(&own_run, solution), PrintedNumbers::new(&own_run.transcript));
    if outcome == RunOutcome::Answers([None; 2]) {
        return Ok(Err(unreadable(&own_run, &numbers).into()));
    }
    let outcomes: Vec<RunOutcome> =
        maps.iter().zip(&runs).map(|(map, run)| locator.outcome(run, &map.solution)).collect();
    let mut program = RealProgram { runner, locator: &locator, fault: None };
    let mut search = Search::new(&mut program, solution, outcome, progress);
    maps.into_iter().zip(outcomes).for_each(|(map, outcome)| search.note(map, outcome));
    let findings = search.conclude();
    program.fault.map_or(Ok(()), Err)?;
    Ok(Ok(TestReport {
        lines: Part::BOTH
            .map(|part| locator.entry(&numbers, part).map(|entry| numbers.line_of(entry).to_owned())),
        own_symptom: outcome.symptom(solution),
        runs: runner.runs(),
        is_retry: false,
        findings,
        locator,
    }))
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
    Response { outcome: locator.outcome(&run, solution), transcript: Arc::new(run.transcript) }
}

/// The program as a search sees it.
struct RealProgram<'s, 'a> {
    runner: &'s mut Runner<'a>,
    locator: &'s AnswerLocator,
    /// After this, every map gets a response that accuses it of nothing.
    fault: Option<io::Error>,
}

impl Program for RealProgram<'_, '_> {
    fn parallel_runs(&self) -> usize {
        self.runner.parallel_runs()
    }

    fn run(&mut self, maps: &[TestMap]) -> Vec<Response> {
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

fn refusal(problem: Problem, transcript: &Transcript) -> TestError {
    TestError { printed: excerpt(transcript), ..problem.into() }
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
    let mut refusal = refusal(problem, &run.transcript);
    refusal.numbers =
        entries[entries.len().saturating_sub(MAX_OFFERED)..].iter().map(|entry| entry.value).collect();
    refusal
}

fn could_not_run(invocation: &Invocation, error: &io::Error) -> Problem {
    let program = escaped_path(&invocation.program);
    if error.kind() == io::ErrorKind::NotFound {
        Problem::new(
            format!("The program {program} was not found."),
            "Give the command as you would type it. There is no shell, so aliases, pipes and && do not work.",
        )
    } else {
        Problem::new(
            format!("The program {program} could not be run: {}.", io_reason(error)),
            "Check that the command works in that folder. A script may need its interpreter in front.",
        )
    }
}
