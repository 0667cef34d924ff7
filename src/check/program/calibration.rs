//! The first runs of a test, which find out how to run a program and where its answers stand.

use super::answers::choice::AnswerHint;
use super::answers::column::Example;
use super::answers::locator::AnswerLocator;
use super::answers::printed::PrintedNumbers;
use super::form::Rewrite;
use super::response::{Response, Run, RunOutcome};
use super::run::originals::ProjectVersion;
use super::run::process::Ending;
use super::run::project::Needs;
use super::run::runner::Runner;
use super::search::MAX_OWN_SIDE;
use super::search::maps::{self, Frame, LIKE_OWN};
use super::search::trials::Trial;
use super::test::{TestError, TestRequest};
use crate::check::pipes::{StartKind, TestMap};
use crate::solver::Part;
use crate::solver::pipes::Solution;
use crate::text::Problem;
use crate::wording::{escaped_path, file_name, first_few, listed};

/// A refusal names only a few of the files that the copy lacks, so that its advice stays in view.
const MAX_NAMED: usize = 3;
const IF_IT_WORKS_AT_HOME: &str = "If it works in its own folder, the copy lacks something: a file from over three folders above the project, or an environment that a tool keeps elsewhere. Name that file, or that environment's interpreter, in the command.";

/// How to run a program and read it, learnt from a project in which it wrote to no real file.
#[derive(Clone, Debug)]
pub struct Calibration {
    pub(super) locator: AnswerLocator,
    pub(super) frame: Option<Frame>,
    /// Whether other maps can be written in a way that it reads as it does the user's file.
    pub(super) takes_other_maps: bool,
    pub(super) needs: Needs,
    pub(super) version: ProjectVersion,
}

impl Calibration {
    pub(super) fn read(&self, run: Run, solution: &Solution) -> Response {
        Response { outcome: self.locator.outcome(&run, solution), transcript: run.transcript }
    }
}

/// A calibration, and the runs that it was learnt from.
pub struct FirstRuns {
    pub calibration: Calibration,
    /// This is the run on the request's map.
    pub own: Run,
    pub trials: Vec<Trial>,
}

/// Runs the program on the request's map.
pub type RunOwn<'r> = &'r dyn Fn(&mut Runner<'_>) -> Result<Run, Problem>;

/// `own` is what `run_own` has given already.
pub fn calibrate(
    request: &TestRequest,
    runner: &mut Runner<'_>,
    own: Run,
    run_own: RunOwn<'_>,
) -> Result<FirstRuns, Box<TestError>> {
    let mut runs = PlainRuns::make(request, runner, own, run_own)?;
    if runs.may_lack_files() && runner.widen() {
        let own = run_own(runner)?;
        if !own.is_like(&runs.own) {
            runs = PlainRuns::make(request, runner, own, run_own)?;
        }
    }
    if let Some(problem) = runs.refusal(runner) {
        return Err(TestError::new(problem, &runs.own).into());
    }
    // A number that differs between two runs on one map is a time, and no answer.
    if runs.locator.may_have_taken_time() && runs.own.ending == Ending::Finished {
        runs.examples.push(Example::new(&request.map.solution, &run_own(runner)?));
        runs.learn();
    }
    if runs.own_outcome() == RunOutcome::default() {
        return Err(TestError::unreadable(&runs.own).into());
    }
    let PlainRuns { locator, frame, own, made, takes, .. } = runs;
    let calibration = Calibration {
        locator,
        frame,
        takes_other_maps: takes == Takes::AnyMap,
        needs: runner.needs.clone(),
        version: runner.version,
    };
    let read =
        |PlainRun { map, given, run }| Trial { response: calibration.read(run, &given.solution), map, given };
    Ok(FirstRuns { trials: made.into_iter().map(read).collect(), calibration, own })
}

struct PlainRun {
    map: TestMap,
    given: TestMap,
    run: Run,
}

/// Runs on plain maps, and what has been learnt from them so far.
struct PlainRuns<'r> {
    request: &'r TestRequest,
    own: Run,
    frame: Option<Frame>,
    made: Vec<PlainRun>,
    examples: Vec<Example>,
    locator: AnswerLocator,
    takes: Takes,
}

/// What a program makes of the file that it is given.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Takes {
    AnyMap,
    /// The file's form cannot be copied exactly, and the program depends on the difference.
    OwnFileOnly,
    /// It does the same for every map, and with no file at all.
    Nothing,
}

impl<'r> PlainRuns<'r> {
    /// Makes no more runs than it takes to tell how the program fails on the user's map, if it does.
    fn make(
        request: &'r TestRequest,
        runner: &mut Runner<'_>,
        own: Run,
        run_own: RunOwn<'_>,
    ) -> Result<Self, Problem> {
        let solution = &request.map.solution;
        let is_stopped = !own.has_ended_by_itself();
        let mut maps = maps::calibration_maps(StartKind::of(solution));
        let tiny = maps::tiny_calibration_maps(StartKind::of(solution));
        let mut runs = Self::new(request, own, None);
        if is_stopped {
            if runner.run_on_least(&tiny[0])?.iter().all(|run| run.ending == runs.own.ending) {
                return Ok(Self { takes: Takes::Nothing, ..runs });
            }
        } else if runs.needs_exact_form(runner)? {
            runs.learn();
            return Ok(Self { takes: Takes::OwnFileOnly, ..runs });
        }
        runs.add(runner, &maps[..LIKE_OWN])?;
        if !is_stopped && runs.ignores_input(runner, run_own)? {
            return Ok(Self { takes: Takes::Nothing, ..runs });
        }
        if is_stopped && !runs.has_finished() {
            runs.add(runner, &tiny[..LIKE_OWN])?;
            if runs.has_finished() {
                maps = tiny;
            }
        } else if !is_stopped && !runs.works() && solution.size().longer_side() <= MAX_OWN_SIDE {
            let mut framed = Self::new(request, runs.own.clone(), Some(Frame::of(solution)));
            framed.add(runner, &maps[..LIKE_OWN])?;
            if framed.works() {
                runs = framed;
            }
        }
        for batch in maps[LIKE_OWN..].chunks(runner.parallel_runs()) {
            if runs.is_failure_read() {
                break;
            }
            runs.add(runner, batch)?;
        }
        Ok(runs)
    }

    fn new(request: &'r TestRequest, own: Run, frame: Option<Frame>) -> Self {
        let examples = vec![Example::new(&request.map.solution, &own)];
        let locator = AnswerLocator::default();
        Self { request, own, frame, made: Vec::new(), examples, locator, takes: Takes::AnyMap }
    }

    fn add(&mut self, runner: &mut Runner<'_>, maps: &[TestMap]) -> Result<(), Problem> {
        let fitting = maps.iter().filter_map(|map| Some((map.clone(), Frame::put_in(self.frame, map)?)));
        let (maps, given): (Vec<TestMap>, Vec<TestMap>) = fitting.unzip();
        let runs = runner.run_on_maps(&given)?;
        for ((map, given), run) in maps.into_iter().zip(given).zip(runs) {
            self.examples.push(Example::new(&given.solution, &run));
            self.made.push(PlainRun { map, given, run });
        }
        self.learn();
        Ok(())
    }

    fn learn(&mut self) {
        let hint = AnswerHint { part: self.request.part, answer: self.request.answer };
        self.locator = AnswerLocator::learn(&self.examples, hint);
    }

    fn own_outcome(&self) -> RunOutcome {
        self.locator.outcome_of(&self.own, &self.examples[0])
    }

    fn is_failure_read(&self) -> bool {
        self.own_outcome().symptom(&self.request.map.solution).is_some()
            && self.examples.iter().any(|example| example.has_finished)
            && !self.locator.parts().is_empty()
            && self.locator.guessed_parts().is_empty()
    }

    fn has_finished(&self) -> bool {
        self.made.iter().any(|plain| plain.run.ending == Ending::Finished)
    }

    /// Whether these maps take the program as far as the user's does.
    fn works(&self) -> bool {
        let ends_alike = |plain: &PlainRun| plain.run.breakdown() == self.own.breakdown();
        let differs = |plain: &PlainRun| !plain.run.is_like(&self.made[0].run);
        let has_own_crash = self.own.ending == Ending::Crashed && self.made.iter().any(ends_alike);
        has_own_crash || self.has_finished() && self.made.iter().any(differs)
    }

    /// Whether the user's map, written as others would be, ends otherwise or loses an answer.
    fn needs_exact_form(&self, runner: &mut Runner<'_>) -> Result<bool, Problem> {
        let TestMap { map, solution } = &self.request.map;
        let Some(copy) = runner.form.inexact_copy(map) else { return Ok(false) };
        let gist = |run: &Run| {
            let values = PrintedNumbers::new(&run.transcript).values();
            (run.breakdown(), Part::BOTH.map(|part| values.contains(&solution.answer(part).into())))
        };
        Ok(gist(&runner.run_on_files(&[copy])?[0]) != gist(&self.own))
    }

    /// Whether it does the same for every map, however that is written, and without the file.
    fn ignores_input(&self, runner: &mut Runner<'_>, run_own: RunOwn<'_>) -> Result<bool, Problem> {
        let PlainRun { run: first, given, .. } = &self.made[0];
        let are_alike =
            first.ending == self.own.ending && self.made.iter().all(|plain| plain.run.is_like(first));
        if !are_alike || !runner.run_without_input()?.is_like(first) {
            return Ok(false);
        }
        // A first run may say more than the others, as when it builds the program.
        if !self.own.is_like(first) && !run_own(runner)?.is_like(first) {
            return Ok(false);
        }
        let rewritten: Vec<Vec<u8>> = Rewrite::ALL
            .into_iter()
            .filter_map(|rewrite| runner.form.rewritten(&given.map, rewrite))
            .collect();
        Ok(runner.run_on_files(&rewritten)?.iter().all(|run| run.is_like(first)))
    }

    fn always_crashes(&self) -> bool {
        self.own.ending == Ending::Crashed
            && self.own_outcome().breakdown.is_some()
            && self.takes != Takes::OwnFileOnly
            && !self.has_finished()
    }

    /// Whether nothing has worked, as when a file that the program needs is missing from the copy.
    fn may_lack_files(&self) -> bool {
        self.always_crashes() || self.takes == Takes::Nothing && self.own.has_ended_by_itself()
    }

    /// Why no verdict can be given. A failure that the copy may have caused is never held against a program.
    fn refusal(&self, runner: &Runner<'_>) -> Option<Problem> {
        if self.may_lack_files() && runner.left_out().next().is_some() {
            Some(lacks_files(runner))
        } else if self.takes == Takes::Nothing {
            Some(ignores_input(self.request, &self.own))
        } else if self.always_crashes() && self.own.says_something_is_missing() {
            Some(Problem::new(
                "In a copy of its project, your program fails on every map, and says that something is missing.",
                IF_IT_WORKS_AT_HOME,
            ))
        } else {
            None
        }
    }
}

fn lacks_files(runner: &Runner<'_>) -> Problem {
    let names = first_few(runner.left_out().map(escaped_path), MAX_NAMED, "more");
    Problem::new(
        format!(
            "Your program fails in a copy of its project, which has no room for {}.",
            listed(&names, "and")
        ),
        "If it needs any of that, name the file in the command, or run it from a smaller folder.",
    )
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
            format!(
                "In a copy of its project, your program fails in the same way on every map, and without {file}. It may not get as far as reading that."
            ),
            IF_IT_WORKS_AT_HOME,
        ),
        Ending::Flooded => Problem::new(
            format!("Your program prints without end, even without {file}."),
            "Look for a loop that waits for more input.",
        ),
        Ending::TimedOut => Problem::new(
            format!("Your program did not end on your input, on a tiny map, or without {file}."),
            "It may be waiting for a key or for a window to be closed, or be slow to start.",
        ),
    }
}
