//! Runs of one program on many maps, several at once, each in a copy of its own.

use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::invocation::Invocation;
use super::originals::{FileStamp, Original, Originals, ProjectVersion};
use super::process::Ending;
use super::project::{Extent, Needs, ProjectFiles};
use super::scratch::ScratchCopy;
use crate::check::pipes::TestMap;
use crate::check::program::form::InputForm;
use crate::check::program::report::TestReport;
use crate::check::program::response::Run;
use crate::solver::Progress;
use crate::text::Problem;
use crate::wording::{counted, escaped_path, file_name, io_reason};

/// More would mostly make runs that an earlier result has made needless.
const MAX_COPIES: usize = 4;
/// A small map gets ten times as long as those usually take, but at least this, or this share of the timeout.
const MIN_LIMIT: Duration = Duration::from_secs(2);
const MIN_SHARE: u32 = 30;
/// A program that no run has seen end gets this share of the timeout to start.
const START_SHARE: u32 = 4;
/// A first build may take several timeouts, since it goes on where it was stopped.
const BUILD_ROUNDS: usize = 3;
/// After the first run, only the nearest originals are looked at, which keeps runs quick.
const NEAREST_ORIGINALS: usize = 2000;
/// A file that changes during a pause of this length between runs is written by some other program.
const PAUSE: Duration = Duration::from_secs(1);

/// How far a test has come.
#[derive(Clone, Debug, Default)]
pub struct TestStatus {
    pub runs: usize,
    /// This is what is known so far, with the best failing map. It is the result if the test is stopped.
    pub report: Option<Arc<TestReport>>,
}

pub struct Runner<'a> {
    invocation: &'a Invocation,
    input: &'a Path,
    project: Rc<ProjectFiles>,
    pub needs: Needs,
    /// These are the bytes of the user's input.
    own: &'a [u8],
    pub form: InputForm,
    /// The state of the project when the test began.
    pub version: ProjectVersion,
    originals: Originals,
    copies: Vec<ScratchCopy<'a>>,
    most_copies: usize,
    timeout: Duration,
    /// This is how long the user's input took, if that run ended by itself.
    own_time: Option<Duration>,
    /// These are the times of the other runs that did, the shortest first.
    times: Vec<Duration>,
    status: TestStatus,
    watch: &'a dyn Fn(&TestStatus),
    progress: &'a Progress,
}

/// What a runner runs, and on what. The paths are absolute.
pub struct Setup<'a> {
    pub invocation: &'a Invocation,
    pub input: &'a Path,
    /// The input holds these.
    pub bytes: &'a [u8],
    pub needs: Needs,
    pub timeout: Duration,
}

impl<'a> Runner<'a> {
    pub fn new(setup: Setup<'a>, watch: &'a dyn Fn(&TestStatus), progress: &'a Progress) -> Self {
        let Setup { invocation, input, bytes, needs, timeout } = setup;
        let project = ProjectFiles::new(invocation, input, &needs, progress);
        Self {
            invocation,
            input,
            needs,
            own: bytes,
            form: InputForm::of(bytes),
            version: ProjectVersion::of(&project),
            originals: Originals::new(&invocation.folder, &project),
            project: project.into(),
            copies: Vec::new(),
            most_copies: std::thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MAX_COPIES),
            timeout,
            own_time: None,
            times: Vec::new(),
            status: TestStatus::default(),
            watch,
            progress,
        }
    }

    pub fn parallel_runs(&self) -> usize {
        self.most_copies
    }

    pub fn runs(&self) -> usize {
        self.status.runs
    }

    pub fn show(&mut self, report: TestReport) {
        self.status.report = Some(report.into());
        (self.watch)(&self.status);
    }

    /// Goes on in a copy with more of the user's files, and with what the tools that have run keep
    /// elsewhere. Returns whether there is more.
    pub fn widen(&mut self) -> bool {
        let tools = [self.needs.tools.clone(), self.copies[0].tools_in_use()].concat();
        let needs = Needs { extent: Extent::Wide, tools };
        let wide = ProjectFiles::new(self.invocation, self.input, &needs, self.progress);
        let has_more = wide.files != self.project.files
            || wide.folders != self.project.folders
            || self.needs.extent == Extent::Nearest && !wide.tool_folders.is_empty();
        if has_more {
            self.needs = needs;
            self.version = ProjectVersion::of(&wide);
            self.copies.clear();
            self.times.clear();
        }
        self.project = wide.into();
        has_more
    }

    /// The files and folders of the project itself that the copy has no room for.
    pub fn left_out(&self) -> impl Iterator<Item = &PathBuf> {
        self.project.left_out.iter().filter(|path| path.starts_with(&self.project.root))
    }

    /// This run has to be the first. What it writes to a real file is what any ordinary run would.
    pub fn run_on_own_input(&mut self) -> Result<Run, Problem> {
        let mut run = self.run_once_on_own_input()?;
        // The time may have gone into a build, which the user's own folder has behind it.
        if self.has_built_after(&run, self.timeout / 10) {
            for _ in 0..BUILD_ROUNDS {
                if !self.has_built_after(&run, self.timeout / 2) {
                    break;
                }
                run = self.run_watched(&[None], self.timeout)?.remove(0);
            }
            self.times.clear();
            run = self.run_once_on_own_input()?;
        }
        if self.copies[0].is_costly() {
            self.most_copies = 1;
        }
        self.own_time = run.has_ended_by_itself().then_some(run.took);
        Ok(run)
    }

    /// Whether the last run was stopped, and was still building when it had run for `time`.
    fn has_built_after(&self, run: &Run, time: Duration) -> bool {
        run.ending == Ending::TimedOut && self.copies[0].has_built_within(run.took.saturating_sub(time))
    }

    fn run_once_on_own_input(&mut self) -> Result<Run, Problem> {
        let inputs = [Some(self.own)];
        let run = self.run_together(&inputs, self.timeout)?.remove(0);
        let mut changed = self.originals.take_changed(usize::MAX);
        if !changed.iter().any(|original| original.path.starts_with(&self.project.root)) {
            self.keep_repeated(&mut changed, &inputs, self.timeout)?;
        }
        match self.first_written_by_program(changed) {
            Some(written) => Err(writes_original(&written, "It holds what a run on your own input writes.")),
            None => Ok(run),
        }
    }

    pub fn run_without_input(&mut self) -> Result<Run, Problem> {
        Ok(self.run_watched(&[None], self.limit_for(0))?.remove(0))
    }

    /// A run without the input and one on a `tiny` map. They show how long the program takes to start.
    pub fn run_on_least(&mut self, tiny: &TestMap) -> Result<[Run; 2], Problem> {
        let bytes = self.form.bytes_of(&tiny.map);
        let limit = self.limit_for(0);
        let mut runs = Vec::new();
        for batch in [None, Some(bytes.as_slice())].chunks(self.most_copies) {
            runs.extend(self.run_watched(batch, limit)?);
        }
        Ok([runs.remove(0), runs.remove(0)])
    }

    pub fn run_on_maps(&mut self, maps: &[TestMap]) -> Result<Vec<Run>, Problem> {
        let files: Vec<Vec<u8>> = maps.iter().map(|map| self.form.bytes_of(&map.map)).collect();
        self.run_on_files(&files)
    }

    pub fn run_on_files(&mut self, files: &[Vec<u8>]) -> Result<Vec<Run>, Problem> {
        let mut runs = Vec::new();
        // A tool may talk in its first run in a copy. So new copies repeat the first copy's run, unheard.
        if files.len() > self.copies.len().max(1) && self.copies.len() < self.most_copies {
            runs.push(self.run_batch(&vec![files[0].clone(); self.most_copies])?.remove(0));
        }
        for batch in files[runs.len()..].chunks(self.most_copies) {
            runs.extend(self.run_batch(batch)?);
        }
        Ok(runs)
    }

    fn run_batch(&mut self, files: &[Vec<u8>]) -> Result<Vec<Run>, Problem> {
        let limit = self.limit_for(files.iter().map(Vec::len).max().unwrap_or(0));
        let inputs: Vec<_> = files.iter().map(|bytes| Some(bytes.as_slice())).collect();
        self.run_watched(&inputs, limit)
    }

    /// The time that a map of `length` bytes gets.
    fn limit_for(&self, length: usize) -> Duration {
        let usual = match (self.times.get(self.times.len() / 2), self.own_time) {
            (Some(&median), _) => 10 * median,
            (None, Some(own)) => 2 * own,
            (None, None) => self.timeout / START_SHARE,
        };
        let share_of_own = (length as f64 / self.own.len().max(1) as f64).min(100.0);
        let by_size = self.own_time.unwrap_or_default().mul_f64(4.0 * share_of_own);
        usual.max(by_size).max(MIN_LIMIT).max(self.timeout / MIN_SHARE).min(self.timeout)
    }

    /// A program that is too slow for the user's input, or crashes on it, may write only on other maps.
    fn run_watched(&mut self, inputs: &[Option<&[u8]>], limit: Duration) -> Result<Vec<Run>, Problem> {
        let runs = self.run_together(inputs, limit)?;
        self.times.extend(runs.iter().filter(|run| run.has_ended_by_itself()).map(|run| run.took));
        self.times.sort_unstable();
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
        inputs: &[Option<&[u8]>],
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
        if FileStamp::of(&earlier)? != written.stamp? {
            return None;
        }
        let suffix = format!("-{}", file_name(&written.path));
        let mut kept = tempfile::Builder::new().prefix("gridlens-kept-").suffix(&suffix).tempfile().ok()?;
        io::copy(&mut std::fs::File::open(earlier).ok()?, &mut kept).ok()?;
        kept.into_temp_path().keep().ok()
    }

    fn run_together(&mut self, inputs: &[Option<&[u8]>], limit: Duration) -> Result<Vec<Run>, Problem> {
        while self.copies.len() < inputs.len() {
            log::debug!("Copying {} of the project", counted(self.project.files.len(), "file"));
            let copy = ScratchCopy::new(self.invocation, &self.project, self.progress);
            self.copies.push(copy.map_err(|error| could_not_copy(&error))?);
        }
        let could_not_run = |error| could_not_run(self.invocation, &error);
        for (copy, input) in self.copies.iter_mut().zip(inputs) {
            copy.start_run(*input, limit).map_err(could_not_run)?;
        }
        let runs = self.copies[..inputs.len()].iter().map(|copy| copy.await_run(self.progress));
        let runs: Vec<Run> = runs.collect::<io::Result<_>>().map_err(could_not_run)?;
        for (run, input) in runs.iter().zip(inputs) {
            self.status.runs += 1;
            let length = input.map_or(0, <[u8]>::len);
            log::debug!(
                "Run {} on {length} bytes: {:?} after {:.0?}",
                self.status.runs,
                run.ending,
                run.took
            );
        }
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
    log::warn!("{program} cannot run: {error}");
    if error.kind() == io::ErrorKind::NotFound {
        Problem::new(
            format!("The program {program} was not found."),
            "Give the command as you would type it. There is no shell, so aliases, pipes and && do not work. Started from a menu, gridlens also lacks what your profile adds to PATH, such as nvm: give the program's full path.",
        )
    } else {
        Problem::new(
            format!("The program {program} could not be run: {}.", io_reason(error)),
            "Check that the command works in that folder. A script may need its interpreter in front.",
        )
    }
}
