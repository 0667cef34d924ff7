//! `gridlens check`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::puzzle::{self, GivenPuzzle, PuzzleChoice};
use super::{Failure, piped, prose};
use crate::check::mistake::{Cause, PuzzleKind};
use crate::check::output;
use crate::check::pipes::PipeMaze;
use crate::check::power::{self, Checkpoint, ChronalCharge, TestSerial};
use crate::check::printout::Marking;
use crate::check::verdict::Verdict;
use crate::solver::pipes::Solution;
use crate::solver::power::Serial;
use crate::solver::{Part, Progress};
use crate::text::Problem;

const STANDARD_INPUT: &str = "-";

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
    let part = arguments.part;
    let typed = arguments.answer();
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
    if typed != STANDARD_INPUT {
        return power::output::on_answer(serial, part, typed, &Progress::default());
    }
    let verdict = piped::verdict(serial, part)?;
    if verdict.is_silent {
        let cause = format!("There is no output to check against serial {}.", serial.abbreviated());
        return Err(Problem::new(cause, verdict.way_out.join(" ")));
    }
    Ok(verdict)
}

fn of_part(verdicts: Vec<Verdict<PipeMaze>>, part: Part) -> Result<Verdict<PipeMaze>, Problem> {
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
    prose::verdict(out, verdict)?;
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
