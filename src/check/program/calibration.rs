//! The first runs of a test, which find out how to run a program and where its answers stand.

use super::choice::AnswerHint;
use super::column::Example;
use super::locator::AnswerLocator;
use super::maps::{self, Frame, LIKE_OWN};
use super::originals::ProjectVersion;
use super::printed::PrintedNumbers;
use super::process::Ending;
use super::project::Needs;
use super::response::{Response, Run, RunOutcome};
use super::runner::Runner;
use super::search::MAX_OWN_SIDE;
use super::test::{TestError, TestRequest};
use super::trials::Trial;
use crate::check::pipes::{StartKind, TestMap};
use crate::input::Problem;
use crate::solver::pipes::Solution;
use crate::wording::{escaped_path, file_name, first_few, listed};

/// A refusal names so many of the files that the copy lacks.
const MAX_NAMED: usize = 3;

/// How to run a program and read it, learnt from a project in which it wrote to no real file.
#[derive(Clone, Debug)]
pub struct Calibration {
    pub(super) locator: AnswerLocator,
    pub(super) frame: Option<Frame>,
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
    let mut runs = PlainRuns::make(request, runner, own)?;
    if runs.may_lack_files() && runner.widen() {
        let own = run_own(runner)?;
        if !is_same(&own, &runs.own) {
            runs = PlainRuns::make(request, runner, own)?;
        }
    }
    if runs.may_lack_files() && runner.left_out().next().is_some() {
        return Err(TestError::new(lacks_files(runner), &runs.own).into());
    }
    if runs.ignores_input {
        return Err(TestError::new(ignores_input(request, &runs.own), &runs.own).into());
    }
    // A number that differs between two runs on one map is a time, and no answer.
    if runs.locator.may_have_taken_time() && runs.own.ending == Ending::Finished {
        runs.examples.push(Example::new(&request.map.solution, &run_own(runner)?));
        runs.learn();
    }
    if runs.own_outcome() == RunOutcome::default() {
        return Err(TestError::unreadable(&runs.own).into());
    }
    let PlainRuns { locator, frame, own, made, .. } = runs;
    let calibration = Calibration { locator, frame, needs: runner.needs.clone(), version: runner.version };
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
    ignores_input: bool,
}

impl<'r> PlainRuns<'r> {
    /// Makes no more runs than it takes to tell how the program fails on the user's map, if it does.
    fn make(request: &'r TestRequest, runner: &mut Runner<'_>, own: Run) -> Result<Self, Problem> {
        let solution = &request.map.solution;
        let is_stopped = !own.has_ended_by_itself();
        // This shows how long the program takes to start, and so how long to wait for a small map.
        let without_input = if is_stopped { Some(runner.run_without_input()?) } else { None };
        let mut maps = maps::calibration_maps(StartKind::of(solution));
        let mut runs = Self::new(request, own, None);
        runs.add(runner, &maps[..LIKE_OWN])?;
        if runs.are_all_alike() {
            let without_input = without_input.map_or_else(|| runner.run_without_input(), Ok)?;
            if is_same(&without_input, &runs.made[0].run) {
                return Ok(Self { ignores_input: true, ..runs });
            }
        }
        if is_stopped && !runs.has_finished() {
            let tiny = maps::tiny_calibration_maps(StartKind::of(solution));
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
        Self { request, own, frame, made: Vec::new(), examples, locator, ignores_input: false }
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
            && !self.locator.parts().is_empty()
            && self.locator.guessed_parts().is_empty()
    }

    fn has_finished(&self) -> bool {
        self.made.iter().any(|plain| plain.run.ending == Ending::Finished)
    }

    /// Whether these maps take the program as far as the user's does.
    fn works(&self) -> bool {
        let ends_alike = |plain: &PlainRun| plain.run.breakdown() == self.own.breakdown();
        let differs = |plain: &PlainRun| !is_same(&plain.run, &self.made[0].run);
        let has_own_crash = self.own.ending == Ending::Crashed && self.made.iter().any(ends_alike);
        has_own_crash || self.has_finished() && self.made.iter().any(differs)
    }

    /// A first run may say more than the others, as when it builds the program.
    fn are_all_alike(&self) -> bool {
        let first = &self.made[0].run;
        let is_like_own =
            is_same(first, &self.own) || [first.ending, self.own.ending] == [Ending::Crashed; 2];
        is_like_own && self.made.iter().all(|plain| is_same(&plain.run, first))
    }

    /// Whether nothing has worked, as when a file that the program needs is missing from the copy.
    fn may_lack_files(&self) -> bool {
        let always_crashes = self.own.ending == Ending::Crashed
            && self.own_outcome().breakdown.is_some()
            && !self.has_finished();
        always_crashes || self.ignores_input && self.own.has_ended_by_itself()
    }
}

/// Whether two runs differ in no more than their timings.
fn is_same(one: &Run, other: &Run) -> bool {
    if !one.has_ended_by_itself() || !other.has_ended_by_itself() {
        return one.breakdown() == other.breakdown();
    }
    let gist = |run: &Run| {
        let lines = [&run.transcript.output, &run.transcript.errors].map(|text| text.lines().count());
        (run.breakdown(), PrintedNumbers::new(&run.transcript).values(), lines)
    };
    gist(one) == gist(other)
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
                "In a copy of its project, your program fails before it reads {file}, or it reads another file."
            ),
            "If it works in its own folder, it needs something that lies over three folders above the project, or it depends on where that is.",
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
