//! `gridlens check`

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use serde_json::json;

use super::puzzle::{self, GivenPuzzle, PuzzleChoice};
use super::{Failure, prose};
use crate::check::mistake::{Cause, PuzzleKind};
use crate::check::output;
use crate::check::pipes::PipeMaze;
use crate::check::power::{self, Checkpoint, ChronalCharge, TestSerial, log};
use crate::check::printout::Marking;
use crate::check::verdict::{Judgement, Verdict};
use crate::input::source::{MAX_BYTES, too_large, unreadable};
use crate::input::{Problem, text};
use crate::solver::pipes::Solution;
use crate::solver::power::Serial;
use crate::solver::{Part, Progress};

const STANDARD_INPUT: &str = "-";
/// What has come so far is looked at only after this long a wait for more. A file never makes us wait, so
/// it is always read to its end.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[command(override_usage = "gridlens check (FILE | --serial N) --part 1|2 ANSWER [OPTIONS]")]
pub struct CheckArguments {
    /// A puzzle input, or - for standard input. Left out with --serial
    #[arg(value_name = "FILE", allow_negative_numbers = true)]
    first: PathBuf,
    /// Your answer, such as 120 or 90,269,16, or - for your program's output on standard input
    #[arg(
        value_name = "ANSWER",
        allow_negative_numbers = true,
        required_unless_present = "serial",
        conflicts_with = "serial"
    )]
    second: Option<String>,
    #[command(flatten)]
    pub choice: PuzzleChoice,
    /// The part that it answers
    #[arg(long, value_parser = super::part())]
    pub part: Part,
    /// Print the verdict as JSON
    #[arg(long)]
    pub json: bool,
}

impl CheckArguments {
    pub fn file(&self) -> Option<&Path> {
        self.second.as_ref().map(|_| self.first.as_path())
    }

    /// With no file before it, the answer comes first.
    pub fn answer(&self) -> String {
        self.second.clone().unwrap_or_else(|| self.first.to_string_lossy().into_owned())
    }
}

pub fn run(arguments: &CheckArguments, out: &mut impl Write) -> Result<(), Failure> {
    let (part, typed) = (arguments.part, arguments.answer());
    if typed == STANDARD_INPUT && arguments.file().is_some_and(puzzle::is_standard_input) {
        return Err(Failure::Message("The input and the answer cannot both be standard input.".to_owned()));
    }
    let refused = |problem: Problem| Failure::Message(problem.to_string());
    match puzzle::choose(arguments.file(), &arguments.choice)? {
        GivenPuzzle::Pipes(solution) => {
            let verdict = on_map(&solution, part, &typed).map_err(refused)?;
            tell_verdict(out, &verdict, arguments.json)?;
            if verdict.is_wrong() && !arguments.json {
                prose::trap(out, &verdict.causes, &solution)?;
                let file = arguments.file().map(puzzle::name_of).unwrap_or_default();
                next_steps_for_map(out, &file, &verdict)?;
            }
        }
        GivenPuzzle::Power(serial) => {
            let verdict = on_serial(&serial, part, &typed).map_err(refused)?;
            tell_verdict(out, &verdict, arguments.json)?;
            if verdict.is_wrong() && !arguments.json {
                next_steps_for_serial(out, &serial, &verdict)?;
            }
        }
    }
    Ok(())
}

fn on_map(solution: &Solution, part: Part, typed: &str) -> Result<Verdict<PipeMaze>, Problem> {
    let progress = Progress::default();
    if typed != STANDARD_INPUT {
        return Verdict::on_count(solution, part, typed, &progress);
    }
    let bytes = puzzle::load(Path::new(STANDARD_INPUT))?;
    of_part(output::on_map(&bytes, solution, Some(part), &Marking::WorkedOut, &progress)?.verdicts, part)
}

fn on_serial(serial: &Serial, part: Part, typed: &str) -> Result<Verdict<ChronalCharge>, Problem> {
    let progress = Progress::default();
    if typed != STANDARD_INPUT {
        return Verdict::on_square(serial, part, typed, &progress);
    }
    // A search may run for hours after its log has settled the matter.
    let bytes = read_until(|lines| {
        let verdict = log::judge(&text::decode(lines), serial, Some(part), &progress);
        verdict.is_some_and(|verdict| verdict.judgement != Judgement::RightSoFar)
    })?;
    of_part(output::on_serial(&bytes, serial, Some(part), &progress)?, part)
}

fn of_part<P: PuzzleKind>(verdicts: Vec<Verdict<P>>, part: Part) -> Result<Verdict<P>, Problem> {
    verdicts.into_iter().find(|verdict| verdict.part == part).ok_or_else(|| {
        Problem::new(
            format!("This output has no answer to {}.", part.to_string().to_lowercase()),
            format!(
                "Have your program print “{part}:” before it. A picture of the map is for gridlens compare."
            ),
        )
    })
}

fn tell_verdict<P: PuzzleKind>(out: &mut impl Write, verdict: &Verdict<P>, is_json: bool) -> io::Result<()> {
    if is_json {
        let record = json!({ "correct": verdict.is_right(), "mistakes": Cause::names(&verdict.causes) });
        return writeln!(out, "{record}");
    }
    writeln!(out, "{}", verdict.headline())?;
    for detail in verdict.details() {
        writeln!(out, "{detail}")?;
    }
    match (&verdict.form_to_submit, verdict.next_step()) {
        (Some(form), _) => writeln!(out, "The site takes the answer alone. Submit exactly {form}")?,
        (None, Some(step)) => writeln!(out, "{step}")?,
        (None, None) => prose::causes(out, &verdict.causes)?,
    }
    // The verdict should not wait for the search for a test.
    out.flush()
}

fn next_steps_for_map(out: &mut impl Write, file: &str, verdict: &Verdict<PipeMaze>) -> io::Result<()> {
    if verdict.part == Part::Two && verdict.causes.is_empty() {
        writeln!(
            out,
            "\nIf your program can print the map, this finds the very tiles that it gets wrong:\n  gridlens compare {file} PRINTOUT"
        )?;
    }
    prose::offer_test(out, file, &verdict.causes)
}

fn next_steps_for_serial(
    out: &mut impl Write,
    serial: &Serial,
    verdict: &Verdict<ChronalCharge>,
) -> io::Result<()> {
    let trial = power::trial(&verdict.causes, serial, verdict.part, &Progress::default());
    if !trial.is_empty() {
        return writeln!(
            out,
            "\n{}\nIf it prints anything else, check that answer against that serial.",
            trial.join("\n")
        );
    }
    writeln!(
        out,
        "\nTake these three checkpoints in turn. The first that differs names the stage of the bug."
    )?;
    for (checkpoint, number) in Checkpoint::all(serial).iter().zip(1..) {
        writeln!(out, "\n{number}. {}", checkpoint.question())?;
        for (step, sum) in &checkpoint.working {
            writeln!(out, "     {step:<12} {sum}")?;
        }
        writeln!(out, "   If it differs: {}", checkpoint.diagnosis())?;
    }
    writeln!(out, "\nIf all agree: {}", Checkpoint::LAST_DIAGNOSIS)?;
    writeln!(out, "These serials try those.\n  Serial  Part 1   Part 2")?;
    for test in TestSerial::apart_from(serial) {
        let [one, two] = test.answers().map(|answer| answer.to_string());
        writeln!(out, "  {:<7} {one:<8} {two:<11} {}", test.serial, test.reason)?;
    }
    Ok(())
}

/// Reads all of standard input, or the whole lines that have come when they are enough.
fn read_until(is_enough: impl Fn(&[u8]) -> bool) -> Result<Vec<u8>, Problem> {
    let (chunks, mut bytes) = (chunks_of_input(), Vec::new());
    let (mut patience, mut looked_at) = (PATIENCE, 0);
    loop {
        let waiting_since = Instant::now();
        match chunks.recv_timeout(patience) {
            Ok(chunk) => bytes.extend(chunk.map_err(|error| unreadable(&error))?),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(bytes),
        }
        if bytes.len() > MAX_BYTES {
            return Err(too_large());
        }
        patience = patience.saturating_sub(waiting_since.elapsed());
        if patience.is_zero() {
            let looking_since = Instant::now();
            let whole = memchr::memrchr(b'\n', &bytes).map_or(0, |end| end + 1);
            if whole > looked_at && is_enough(&bytes[..whole]) {
                bytes.truncate(whole);
                return Ok(bytes);
            }
            looked_at = whole;
            // A long look earns a longer wait, so that looking takes a fixed share of the time.
            patience = PATIENCE + 4 * looking_since.elapsed();
        }
    }
}

/// The chunks are read on another thread, since a read cannot be given a time limit.
fn chunks_of_input() -> Receiver<io::Result<Vec<u8>>> {
    let (sender, chunks) = mpsc::sync_channel(64);
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        loop {
            let chunk = input.fill_buf().map(<[u8]>::to_vec);
            let length = chunk.as_ref().map_or(0, Vec::len);
            input.consume(length);
            if sender.send(chunk).is_err() || length == 0 {
                return;
            }
        }
    });
    chunks
}
