//! Runs of one program on many maps, several at once, each in a copy of its own.

use std::collections::HashMap;
use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use super::locator::AnswerLocator;
use super::originals::{Original, Originals, ProjectVersion, Stamp};
use super::process::Ending;
use super::project::{Invocation, ProjectFiles};
use super::response::{Run, Tally};
use super::scratch::ScratchCopy;
use crate::check::pipes::TestMap;
use crate::input::Problem;
use crate::input::glyph::Glyph;
use crate::solver::Progress;
use crate::solver::pipes::Solution;
use crate::wording::{escaped_path, file_name, io_reason};

/// More would mostly make runs that an earlier result has made needless.
const MAX_COPIES: usize = 4;
/// A small map gets this long, or ten times the slowest run that ended, if that is more.
const LEAST_LIMIT: Duration = Duration::from_secs(2);
/// After the first run, only so many of the nearest originals are looked at, which keeps runs quick.
const NEAREST_ORIGINALS: usize = 2000;
/// A file that changes in so long a pause between runs is written by some other program.
const PAUSE: Duration = Duration::from_secs(1);

/// How far a test has come.
#[derive(Clone, Debug, Default)]
pub struct TestStatus {
    pub runs: usize,
    /// The smallest failing map so far.
    pub smallest: Option<TestMap>,
}

/// How the user's input is written. Every map is written alike, since the program may depend on it.
#[derive(Clone, Debug)]
pub struct InputForm {
    line_end: &'static str,
    has_final_line_end: bool,
    /// For a file that draws its pipes, the character that it has for each.
    glyphs: HashMap<char, char>,
}

impl InputForm {
    fn of(input: &[u8]) -> Self {
        let drawn = str::from_utf8(input).unwrap_or_default().chars().filter(|glyph| !glyph.is_ascii());
        Self {
            line_end: if input.contains(&b'\r') { "\r\n" } else { "\n" },
            has_final_line_end: input.ends_with(b"\n"),
            glyphs: drawn.filter_map(|glyph| Some((Glyph::of(glyph)?.tile().symbol(), glyph))).collect(),
        }
    }

    pub fn text_of(&self, map: &TestMap) -> String {
        let text: String =
            map.map.to_string().chars().map(|tile| *self.glyphs.get(&tile).unwrap_or(&tile)).collect();
        text.lines().collect::<Vec<_>>().join(self.line_end)
            + if self.has_final_line_end { self.line_end } else { "" }
    }
}

/// What a run is given: the bytes of a map, and the answers that it should then print.
#[derive(Clone, Copy)]
pub struct RunInput<'a> {
    pub bytes: &'a [u8],
    /// `None` for a file that gridlens has not solved.
    pub solution: Option<&'a Solution>,
}

pub struct Runner<'a> {
    invocation: &'a Invocation,
    project: &'a ProjectFiles,
    /// The user's input.
    own: RunInput<'a>,
    pub form: InputForm,
    /// The state of the project when the test began.
    pub version: ProjectVersion,
    originals: Originals,
    copies: Vec<ScratchCopy<'a>>,
    most_copies: usize,
    timeout: Duration,
    /// The longest that a generated map has taken.
    slowest: Option<Duration>,
    status: TestStatus,
    tally: Tally,
    /// The runs that are not in the tally yet, since at first nobody knows where their answers stand.
    uncounted: Vec<(Run, Option<Solution>)>,
    watch: &'a dyn Fn(&TestStatus),
    progress: &'a Progress,
}

impl<'a> Runner<'a> {
    pub fn new(
        invocation: &'a Invocation,
        project: &'a ProjectFiles,
        own: RunInput<'a>,
        timeout: Duration,
        watch: &'a dyn Fn(&TestStatus),
        progress: &'a Progress,
    ) -> Self {
        Self {
            invocation,
            project,
            own,
            form: InputForm::of(own.bytes),
            version: ProjectVersion::of(project),
            originals: Originals::new(&invocation.folder, project),
            copies: Vec::new(),
            most_copies: std::thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MAX_COPIES),
            timeout,
            slowest: None,
            status: TestStatus::default(),
            tally: Tally::default(),
            uncounted: Vec::new(),
            watch,
            progress,
        }
    }

    pub fn parallel_runs(&self) -> usize {
        self.most_copies
    }

    /// How all the runs so far have ended.
    pub fn tally(&mut self, locator: &AnswerLocator) -> Tally {
        self.count_runs(locator);
        self.tally
    }

    /// Adds the uncounted runs to the tally, which frees their output.
    pub fn count_runs(&mut self, locator: &AnswerLocator) {
        for (run, solution) in self.uncounted.drain(..) {
            match solution {
                Some(solution) => {
                    self.tally.add(locator.outcome(&run, &solution), &solution, &locator.parts());
                }
                None => self.tally.unread += 1,
            }
        }
    }

    pub fn show(&mut self, smallest: &TestMap) {
        self.status.smallest = Some(smallest.clone());
        (self.watch)(&self.status);
    }

    /// This run has to be the first. What it writes to a real file is what any ordinary run would.
    pub fn run_on_own_input(&mut self) -> Result<Run, Problem> {
        let inputs = [Some(self.own)];
        let run = self.run_together(&inputs, self.timeout)?.remove(0);
        let mut changed = self.originals.take_changed(usize::MAX);
        if !changed.iter().any(|original| original.path.starts_with(&self.project.root)) {
            self.keep_repeated(&mut changed, &inputs, self.timeout)?;
        }
        if let Some(written) = self.first_written_by_program(changed) {
            return Err(writes_original(&written, "It holds what a run on your own input writes."));
        }
        if self.copies[0].is_costly() {
            self.most_copies = 1;
        }
        Ok(run)
    }

    pub fn run_without_input(&mut self) -> Result<Run, Problem> {
        Ok(self.run_watched(&[None], self.timeout)?.remove(0))
    }

    pub fn run_on_maps(&mut self, maps: &[TestMap]) -> Result<Vec<Run>, Problem> {
        let mut runs = Vec::new();
        for batch in maps.chunks(self.most_copies) {
            let texts: Vec<String> = batch.iter().map(|map| self.form.text_of(map)).collect();
            let inputs = texts.iter().zip(batch);
            let inputs: Vec<_> = inputs
                .map(|(text, map)| Some(RunInput { bytes: text.as_bytes(), solution: Some(&map.solution) }))
                .collect();
            let limit = self
                .slowest
                .map_or(self.timeout, |slowest| (10 * slowest).max(LEAST_LIMIT).min(self.timeout));
            let ended = self.run_watched(&inputs, limit)?;
            let times = ended.iter().filter(|run| run.ending == Ending::Finished).map(|run| run.took);
            self.slowest = self.slowest.max(times.max());
            runs.extend(ended);
        }
        Ok(runs)
    }

    /// A program that is too slow for the user's input, or crashes on it, may write only on other maps.
    fn run_watched(&mut self, inputs: &[Option<RunInput<'_>>], limit: Duration) -> Result<Vec<Run>, Problem> {
        let runs = self.run_together(inputs, limit)?;
        let mut changed = self.originals.take_changed(NEAREST_ORIGINALS);
        self.keep_repeated(&mut changed, inputs, limit)?;
        let Some(written) = self.first_written_by_program(changed) else { return Ok(runs) };
        let state = match self.rescue(&written) {
            Some(kept) => {
                format!("It was written for a test map. What it held is in {}.", escaped_path(kept))
            }
            None => "It was written for a test map.".to_owned(),
        };
        Err(writes_original(&written, &state))
    }

    /// Keeps the changes that the same runs make again. The user may have saved a file meanwhile.
    fn keep_repeated(
        &mut self,
        changed: &mut Vec<Original>,
        inputs: &[Option<RunInput<'_>>],
        limit: Duration,
    ) -> Result<(), Problem> {
        if !changed.is_empty() {
            self.run_together(inputs, limit)?;
            let again = self.originals.take_changed(usize::MAX);
            changed.retain(|first| again.iter().any(|second| second.path == first.path));
        }
        Ok(())
    }

    fn first_written_by_program(&mut self, mut changed: Vec<Original>) -> Option<Original> {
        if !changed.is_empty() {
            std::thread::sleep(PAUSE);
            for other in self.originals.take_changed(usize::MAX) {
                changed.retain(|original| original.path != other.path);
                self.originals.ignore(&other.path);
            }
        }
        changed.into_iter().next()
    }

    /// Keeps what a real file held before the test, if a copy still has that, in a private temporary file.
    fn rescue(&self, written: &Original) -> Option<PathBuf> {
        let earlier = self.copies[0].copy_of(&written.path);
        if Stamp::of(&earlier)? != written.stamp? {
            return None;
        }
        let suffix = format!("-{}", file_name(&written.path));
        let mut kept = tempfile::Builder::new().prefix("gridlens-kept-").suffix(&suffix).tempfile().ok()?;
        io::copy(&mut std::fs::File::open(earlier).ok()?, &mut kept).ok()?;
        kept.into_temp_path().keep().ok()
    }

    fn run_together(
        &mut self,
        inputs: &[Option<RunInput<'_>>],
        limit: Duration,
    ) -> Result<Vec<Run>, Problem> {
        while self.copies.len() < inputs.len() {
            let copy = ScratchCopy::new(self.invocation, self.project, self.progress);
            self.copies.push(copy.map_err(|error| could_not_copy(&error))?);
        }
        let could_not_run = |error| could_not_run(self.invocation, &error);
        for (copy, input) in self.copies.iter_mut().zip(inputs) {
            copy.start_run(input.map(|input| input.bytes), limit).map_err(could_not_run)?;
        }
        let runs = self.copies[..inputs.len()].iter().map(|copy| copy.await_run(self.progress));
        let runs: Vec<Run> = runs.collect::<io::Result<_>>().map_err(could_not_run)?;
        let solutions = inputs.iter().map(|input| input.and_then(|input| input.solution.cloned()));
        self.uncounted.extend(runs.iter().cloned().zip(solutions));
        self.status.runs += inputs.len();
        (self.watch)(&self.status);
        Ok(runs)
    }
}

fn writes_original(written: &Original, state: &str) -> Problem {
    Problem::new(
        format!(
            "The test was stopped, since {} changed while your program ran. {state}",
            escaped_path(&written.path)
        ),
        "A full path in a program leads out of the copy: make it relative. If you saved that file yourself, run the test again.",
    )
}

fn could_not_copy(error: &io::Error) -> Problem {
    Problem::new(
        format!(
            "Your project could not be copied to {}: {}.",
            escaped_path(std::env::temp_dir()),
            io_reason(error)
        ),
        "Check that this folder exists and has room.",
    )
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
