//! A program, as far as an experiment knows it: a map goes in, and a response comes out.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use super::answers::printed::PrintedNumbers;
use super::form::Rewrite;
use super::run::process::Ending;
use crate::check::pipes::{HalfInteger, TestMap};
use crate::solver::Part;
use crate::solver::pipes::Solution;
use crate::text::numbers::{Number, numbers};

/// The message of a crash is looked for in the last lines of standard error, where a runtime prints it.
const MESSAGE_LINES: usize = 30;
/// Python, Java, .NET, Rust, Go, JavaScript and Ruby say that calls went too deep in these words.
const OUT_OF_STACK: [&str; 6] = [
    "RecursionError",
    "StackOverflow",
    "Stack overflow",
    "stack overflow",
    "Maximum call stack",
    "stack level too deep",
];
/// Shells, Python, Node, Ruby, Perl, Java and the systems say that a file or a module is missing in these words.
const MISSING: [&str; 11] = [
    ": not found",
    "command not found",
    "ModuleNotFoundError",
    "ImportError",
    "Cannot find module",
    "cannot load such file",
    "Can't locate",
    "ClassNotFoundException",
    "NoSuchFileException",
    "o such file or directory",
    "cannot find the",
];

pub trait Program {
    /// How many maps it can be given at once without any of them waiting.
    fn parallel_runs(&self) -> usize {
        1
    }

    /// A response for each map.
    fn run(&mut self, maps: &[TestMap]) -> Vec<Response>;

    /// The response to a map whose file is written another way. `None` if it is written so already.
    fn run_rewritten(&mut self, _map: &TestMap, _rewrite: Rewrite) -> Option<Response> {
        None
    }

    /// The search calls this with each better map on which the program fails.
    fn fails_on(&mut self, _map: &TestMap, _response: &Response) {}
}

impl<F: FnMut(&TestMap) -> RunOutcome> Program for F {
    fn run(&mut self, maps: &[TestMap]) -> Vec<Response> {
        maps.iter().map(|map| self(map).into()).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Response {
    pub outcome: RunOutcome,
    pub transcript: Arc<Transcript>,
}

impl From<RunOutcome> for Response {
    fn from(outcome: RunOutcome) -> Self {
        Self { outcome, transcript: Arc::default() }
    }
}

/// A run of a real program, before its answers have been read.
#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub transcript: Arc<Transcript>,
    pub took: Duration,
}

impl Run {
    pub fn has_ended_by_itself(&self) -> bool {
        matches!(self.ending, Ending::Finished | Ending::Crashed)
    }

    pub fn has_failed_assertion(&self) -> bool {
        self.ending == Ending::Crashed && self.transcript.errors.to_lowercase().contains("assert")
    }

    pub fn says_something_is_missing(&self) -> bool {
        MISSING.iter().any(|words| self.transcript.errors.contains(words))
    }

    /// Whether two runs differ in no more than their timings, and the names of their temporary files.
    pub fn is_like(&self, other: &Self) -> bool {
        if !self.has_ended_by_itself() || !other.has_ended_by_itself() {
            return self.breakdown() == other.breakdown();
        }
        let gist = |run: &Self| {
            let Transcript { output, errors, .. } = &*run.transcript;
            let lines = [output, errors].map(|text| text.lines().count());
            let errors =
                errors.split_inclusive([' ', '\n']).filter(|word| !word.contains(['/', '\\'])).collect();
            let said = Transcript { output: output.clone(), errors, ending: String::new() };
            (run.breakdown(), PrintedNumbers::new(&said).values(), lines)
        };
        gist(self) == gist(other)
    }

    /// `None` if it ended well.
    pub fn breakdown(&self) -> Option<Breakdown> {
        match self.ending {
            Ending::Finished => None,
            Ending::Crashed => Some(Breakdown::Crash(CrashSite::of(&self.transcript))),
            Ending::Flooded | Ending::TimedOut => Some(Breakdown::Timeout),
        }
    }
}

/// What a run printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    pub output: String,
    pub errors: String,
    /// How it ended, if it did not end well: `exit status 1`.
    pub ending: String,
}

/// The default says nothing: no answer was read, and nothing broke down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunOutcome {
    /// Each part's answer. A part that could not be read is never taken for a wrong one.
    pub answers: [Option<HalfInteger>; 2],
    /// What ended the run before its last answer.
    pub breakdown: Option<Breakdown>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakdown {
    Crash(CrashSite),
    Timeout,
}

/// Tells one crash from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrashSite {
    /// The line at which that happens is chance.
    OutOfStack,
    /// This is a hash of the exit status, and of the lines of source that the message names.
    At(u64),
}

impl CrashSite {
    fn of(transcript: &Transcript) -> Self {
        if OUT_OF_STACK.iter().any(|words| transcript.errors.contains(words)) {
            return Self::OutOfStack;
        }
        // Only the run that builds the program has the compiler's remarks.
        let is_remark = |line: &str| line.contains("warning") || line.contains("note:");
        let message = transcript.errors.lines().rev().take(MESSAGE_LINES).filter(|line| !is_remark(line));
        let named = message.flat_map(numbers).filter(Number::is_line_of_source);
        let lines: BTreeSet<&str> = named.map(|number| number.digits).collect();
        let mut hasher = DefaultHasher::new();
        (lines, &transcript.ending).hash(&mut hasher);
        Self::At(hasher.finish())
    }
}

/// The way in which a run fails. Shrinking keeps it, so that one bug does not turn into another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    Wrong(Part),
    Crash,
    Timeout,
}

impl RunOutcome {
    pub fn answer(self, part: Part) -> Option<HalfInteger> {
        self.answers[part as usize]
    }

    /// Whether a map can end a run so just by being large.
    pub fn may_be_about_size(self) -> bool {
        matches!(self.breakdown, Some(Breakdown::Timeout | Breakdown::Crash(CrashSite::OutOfStack)))
    }

    /// By how much an answer is too high.
    pub fn error(self, part: Part, solution: &Solution) -> Option<HalfInteger> {
        Some(self.answer(part)? - solution.answer(part).into())
    }

    /// The first thing that went wrong, if any did. All else is built on part 1.
    pub fn symptom(self, solution: &Solution) -> Option<Symptom> {
        let is_wrong = |part| self.error(part, solution).is_some_and(|error| error != HalfInteger::ZERO);
        match self.breakdown {
            _ if is_wrong(Part::One) => Some(Symptom::Wrong(Part::One)),
            Some(Breakdown::Crash(_)) => Some(Symptom::Crash),
            Some(Breakdown::Timeout) => Some(Symptom::Timeout),
            None => is_wrong(Part::Two).then_some(Symptom::Wrong(Part::Two)),
        }
    }
}

impl Symptom {
    pub fn part(self) -> Option<Part> {
        if let Self::Wrong(part) = self { Some(part) } else { None }
    }

    /// Whether a run with this symptom has not come far enough to say anything of the `other`.
    pub fn comes_before(self, other: Self) -> bool {
        self != other && (self == Self::Wrong(Part::One) || other == Self::Wrong(Part::Two))
    }

    /// The symptom's name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wrong(_) => "wrong",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
        }
    }
}

/// How the runs of a test ended. Each is counted once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Tally {
    pub right: usize,
    pub wrong: usize,
    pub crash: usize,
    pub timeout: usize,
    /// An answer was missing from a run in which nothing went wrong, or the run was no trial.
    pub unread: usize,
    /// These of the unread runs only showed how to run the program, as in a copy that lacked a file.
    #[serde(skip)]
    pub preparing: usize,
}

impl Tally {
    /// `parts` are those that a run has to answer.
    pub fn add(&mut self, outcome: RunOutcome, solution: &Solution, parts: &[Part]) {
        let has_answered = !parts.is_empty() && parts.iter().all(|&part| outcome.answer(part).is_some());
        match outcome.symptom(solution) {
            Some(Symptom::Wrong(_)) => self.wrong += 1,
            Some(Symptom::Crash) => self.crash += 1,
            Some(Symptom::Timeout) => self.timeout += 1,
            None if has_answered => self.right += 1,
            None => self.unread += 1,
        }
    }

    /// The tally of all `runs`, of which these are the trials.
    pub fn among(self, runs: usize) -> Self {
        let preparing = runs.saturating_sub(self.runs());
        Self { unread: self.unread + preparing, preparing, ..self }
    }

    pub fn runs(self) -> usize {
        self.right + self.wrong + self.crash + self.timeout + self.unread
    }
}
