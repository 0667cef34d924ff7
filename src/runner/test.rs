//! From a command to a report.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::harness::{Harness, Status};
use super::process::{Ending, Run};
use super::reader::{Example, Hint, Reader};
use super::report::{Report, excerpt};
use super::slots::Slots;
use super::survey::{Invocation, resolved};
use crate::diagnosis::pipes::{Amount, Likeness, Plan, Specimen};
use crate::diagnosis::program::{
    Failure, Findings, Inquiry, Outcome, Program, Response, Transcript, lessons,
};
use crate::input::{Problem, source};
use crate::shutdown::{Duty, Registration};
use crate::solver::pipes::Solution;
use crate::solver::{Part, Progress};
use crate::wording::{escaped_path, file_name, io_reason};

/// Long enough for a slow solver, or for a first build.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_mins(1);
const MAX_OFFERED: usize = 12;

pub struct Request {
    pub invocation: Invocation,
    /// The file that the program reads, and its solution.
    pub input: PathBuf,
    pub solution: Solution,
    pub part: Option<Part>,
    /// What the program answers on that file.
    pub answer: Option<Amount>,
    pub timeout: Duration,
    /// The last test of the same command. Its failing map is tried first.
    pub earlier: Option<Report>,
}

/// Why a program could not be tested.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub problem: Problem,
    /// The end of what it printed for the user's input.
    pub printed: String,
    /// The last numbers there, if one of them must be the answer.
    pub numbers: Vec<Amount>,
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self { problem, printed: String::new(), numbers: Vec::new() }
    }
}

/// `watch` is told of every step.
pub fn test(request: &Request, watch: &dyn Fn(&Status), progress: &Progress) -> Result<Report, Box<Refusal>> {
    with_harness(request, watch, progress, |harness, own| {
        retry(request, harness)?
            .map_or_else(|| examine(request, own, harness, progress), |retried| Ok(Ok(retried)))
    })
}

/// `work` is given the bytes of the user's input too.
pub(super) fn with_harness<T>(
    request: &Request,
    watch: &dyn Fn(&Status),
    progress: &Progress,
    work: impl FnOnce(&mut Harness<'_>, &[u8]) -> io::Result<Result<T, Box<Refusal>>>,
) -> Result<T, Box<Refusal>> {
    let _registration = Registration::new(Duty::Await(progress.clone()));
    let folder = std::fs::canonicalize(&request.invocation.folder)
        .ok()
        .filter(|folder| folder.is_dir())
        .ok_or_else(|| {
            let cause = format!("There is no folder {}.", escaped_path(&request.invocation.folder));
            Refusal::from(Problem::new(cause, "Give the folder in which you run your program."))
        })?;
    let input = resolved(&std::env::current_dir().unwrap_or_default(), &request.input);
    let own = source::load_file(&input, &progress.stage(0.0, 0.0)).map_err(Refusal::from)?;
    let invocation = Invocation { folder, ..request.invocation.clone() };
    let mut harness = Harness::new(&invocation, &input, &own, request.timeout, watch, progress);
    work(&mut harness, &own).unwrap_or_else(|error| Err(Box::new(could_not_run(&invocation, &error).into())))
}

/// The earlier report, if its map fails as it did.
fn retry(request: &Request, harness: &mut Harness<'_>) -> io::Result<Option<Report>> {
    let Some((earlier, failure)) =
        request.earlier.as_ref().and_then(|earlier| Some((earlier, earlier.findings.failure.as_ref()?)))
    else {
        return Ok(None);
    };
    let run = harness.run_on_maps(std::slice::from_ref(&failure.specimen))?.remove(0);
    let response = respond(&earlier.reader, run, &failure.specimen.solution);
    if !failure.is_realistic || !response.outcome.shows(failure.symptom, &failure.specimen.solution) {
        return Ok(None);
    }
    // What was found out about another answer no longer holds.
    let findings = if response.outcome == failure.response.outcome {
        earlier.findings.clone()
    } else {
        Findings::default()
    };
    let findings = Findings { failure: Some(Failure { response, ..failure.clone() }), ..findings };
    Ok(Some(Report { findings, runs: harness.runs(), is_retry: true, ..earlier.clone() }))
}

fn examine(
    request: &Request,
    own: &[u8],
    harness: &mut Harness<'_>,
    progress: &Progress,
) -> io::Result<Result<Report, Box<Refusal>>> {
    let (solution, hint) = (&request.solution, Hint { part: request.part, answer: request.answer });
    let own_run = harness.run_on(Some(own))?;
    let mut maps = lessons(Likeness::of(solution));
    let mut runs = harness.run_on_maps(&maps[..3])?;
    if runs.iter().all(|run| is_same(run, &own_run)) && is_same(&harness.run_on(None)?, &own_run) {
        return Ok(Err(refusal(ignores_input(request, &own_run), &own_run.transcript).into()));
    }
    runs.extend(harness.run_on_maps(&maps[3..])?);
    let mut reader = learn((solution, &own_run), &maps, &runs, hint);
    if reader.parts().is_empty() && own_run.ending == Ending::Finished && solution.size().longer_side() <= 400
    {
        // The size of a real input may be written into the program.
        maps = maps[..3]
            .iter()
            .filter_map(|map| Plan::of(&map.solution).centred_in(solution.size()).build())
            .collect();
        runs = harness.run_on_maps(&maps)?;
        reader = learn((solution, &own_run), &maps, &runs, hint);
    }

    let (outcome, slots) = (reader.outcome(&own_run, solution), Slots::new(&own_run.transcript));
    if outcome == Outcome::Answers([None; 2]) {
        return Ok(Err(unreadable(&own_run, &slots).into()));
    }
    let outcomes: Vec<Outcome> =
        maps.iter().zip(&runs).map(|(map, run)| reader.outcome(run, &map.solution)).collect();
    let mut subject = Subject { harness, reader: &reader, fault: None };
    let mut inquiry = Inquiry::new(&mut subject, solution, outcome, progress);
    maps.into_iter().zip(outcomes).for_each(|(map, outcome)| inquiry.note(map, outcome));
    let findings = inquiry.conclude();
    subject.fault.map_or(Ok(()), Err)?;
    Ok(Ok(Report {
        lines: Part::BOTH.map(|part| reader.entry(&slots, part).map(|entry| slots.line_of(entry).to_owned())),
        own_symptom: outcome.symptom(solution),
        runs: harness.runs(),
        is_retry: false,
        findings,
        reader,
    }))
}

pub(super) fn learn(own: (&Solution, &Run), maps: &[Specimen], runs: &[Run], hint: Hint) -> Reader {
    let all = [own].into_iter().chain(maps.iter().map(|map| &map.solution).zip(runs));
    Reader::learn(
        &all.map(|(solution, run)| Example { solution, slots: Slots::new(&run.transcript) })
            .collect::<Vec<_>>(),
        hint,
    )
}

/// Whether two runs differ in no more than their timings.
fn is_same(one: &Run, other: &Run) -> bool {
    let gist = |run: &Run| {
        let mut values: Vec<_> =
            Slots::new(&run.transcript).entries().map(|entry| (entry.order, entry.value)).collect();
        values.sort_unstable();
        let lines = [&run.transcript.output, &run.transcript.errors].map(|text| text.lines().count());
        (
            run.ending,
            (run.ending != Ending::Flooded && run.ending != Ending::TimedOut).then_some((values, lines)),
        )
    };
    gist(one) == gist(other)
}

pub(super) fn respond(reader: &Reader, run: Run, solution: &Solution) -> Response {
    Response { outcome: reader.outcome(&run, solution), transcript: Arc::new(run.transcript) }
}

/// The program as an inquiry sees it.
struct Subject<'s, 'a> {
    harness: &'s mut Harness<'a>,
    reader: &'s Reader,
    /// After this, every map gets a response that accuses it of nothing.
    fault: Option<io::Error>,
}

impl Program for Subject<'_, '_> {
    fn lanes(&self) -> usize {
        self.harness.lanes()
    }

    fn run(&mut self, maps: &[Specimen]) -> Vec<Response> {
        match self.fault.take().map_or_else(|| self.harness.run_on_maps(maps), Err) {
            Ok(runs) => runs
                .into_iter()
                .zip(maps)
                .map(|(run, map)| respond(self.reader, run, &map.solution))
                .collect(),
            Err(error) => {
                self.fault = Some(error);
                vec![
                    Response { outcome: Outcome::Answers([None; 2]), transcript: Arc::default() };
                    maps.len()
                ]
            }
        }
    }

    fn fails_on(&mut self, map: &Specimen) {
        self.harness.show(map);
    }
}

fn refusal(problem: Problem, transcript: &Transcript) -> Refusal {
    Refusal { printed: excerpt(transcript), ..problem.into() }
}

fn ignores_input(request: &Request, run: &Run) -> Problem {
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

pub(super) fn unreadable(run: &Run, slots: &Slots) -> Refusal {
    let mut entries: Vec<_> = slots.entries().collect();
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
