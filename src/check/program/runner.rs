//! Runs of one program on many maps, several at once, each in a copy of its own.

use std::collections::HashMap;
use std::io;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use super::process::{self, Ending, Run};
use super::project::{Invocation, ProjectFiles};
use super::scratch::ScratchCopy;
use crate::diagnosis::pipes::TestMap;
use crate::input::glyph::Glyph;
use crate::solver::Progress;

/// More would mostly make runs that an earlier result has made needless.
const MAX_COPIES: usize = 4;
/// A small map gets this long, or ten times the slowest run that ended, if that is more.
const LEAST_LIMIT: Duration = Duration::from_secs(2);

/// How far a test has come.
#[derive(Clone, Debug, Default)]
pub struct TestStatus {
    pub runs: usize,
    /// The smallest failing map so far.
    pub smallest: Option<TestMap>,
}

pub struct Runner<'a> {
    invocation: &'a Invocation,
    project: ProjectFiles,
    copies: Vec<ScratchCopy>,
    most_copies: usize,
    line_end: &'static str,
    has_final_line_end: bool,
    /// For a file that draws its pipes, the character that it has for each.
    glyphs: HashMap<char, char>,
    timeout: Duration,
    /// Of the generated maps.
    slowest: Option<Duration>,
    status: TestStatus,
    watch: &'a dyn Fn(&TestStatus),
    progress: &'a Progress,
}

impl<'a> Runner<'a> {
    /// Each map is written with the line ends and the characters of `own`, the bytes of the file at `input`.
    pub fn new(
        invocation: &'a Invocation,
        input: &Path,
        own: &[u8],
        timeout: Duration,
        watch: &'a dyn Fn(&TestStatus),
        progress: &'a Progress,
    ) -> Self {
        Self {
            invocation,
            project: ProjectFiles::new(invocation, input),
            copies: Vec::new(),
            most_copies: std::thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MAX_COPIES),
            line_end: if own.contains(&b'\r') { "\r\n" } else { "\n" },
            has_final_line_end: own.ends_with(b"\n"),
            glyphs: str::from_utf8(own)
                .unwrap_or_default()
                .chars()
                .filter(|glyph| !glyph.is_ascii())
                .filter_map(|glyph| Some((Glyph::of(glyph)?.tile().symbol(), glyph)))
                .collect(),
            timeout,
            slowest: None,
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

    pub fn show(&mut self, smallest: &TestMap) {
        self.status.smallest = Some(smallest.clone());
        (self.watch)(&self.status);
    }

    /// With the whole time allowed. `None` runs it with no input at all.
    pub fn run_on(&mut self, text: Option<&[u8]>) -> io::Result<Run> {
        let run = self.run_together(&[text], self.timeout)?.remove(0);
        if self.copies[0].holds_a_build(&self.project) {
            self.most_copies = 1;
        }
        Ok(run)
    }

    pub fn run_on_maps(&mut self, maps: &[TestMap]) -> io::Result<Vec<Run>> {
        let mut runs = Vec::new();
        for batch in maps.chunks(self.most_copies) {
            let texts: Vec<String> = batch.iter().map(|map| self.text_of(map)).collect();
            let limit = self
                .slowest
                .map_or(self.timeout, |slowest| (10 * slowest).max(LEAST_LIMIT).min(self.timeout));
            let ended = self
                .run_together(&texts.iter().map(|text| Some(text.as_bytes())).collect::<Vec<_>>(), limit)?;
            self.slowest = self
                .slowest
                .max(ended.iter().filter(|run| run.ending == Ending::Finished).map(|run| run.took).max());
            runs.extend(ended);
        }
        Ok(runs)
    }

    fn text_of(&self, map: &TestMap) -> String {
        let text: String =
            map.map.to_string().chars().map(|tile| *self.glyphs.get(&tile).unwrap_or(&tile)).collect();
        text.lines().collect::<Vec<_>>().join(self.line_end)
            + if self.has_final_line_end { self.line_end } else { "" }
    }

    fn run_together(&mut self, texts: &[Option<&[u8]>], limit: Duration) -> io::Result<Vec<Run>> {
        while self.copies.len() < texts.len() {
            self.copies.push(ScratchCopy::new(&self.project)?);
        }
        let (invocation, project, progress) = (self.invocation, &self.project, self.progress);
        let run = |(text, copy): (Option<&[u8]>, &ScratchCopy)| {
            let mut command = copy.command(invocation, project);
            command.stdin(copy.feed(project, text)?);
            process::run(command, copy, limit, progress)
        };
        let runs = std::thread::scope(|scope| {
            let threads: Vec<_> =
                texts.iter().copied().zip(&self.copies).map(|job| scope.spawn(move || run(job))).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        // If the test was cancelled meanwhile, this unwinds before any run that it cut short is believed.
        progress.report(0, 1);
        self.status.runs += texts.len();
        (self.watch)(&self.status);
        runs
    }
}
