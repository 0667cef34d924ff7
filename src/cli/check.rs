//! `gridlens check`

use std::io::{self, Write};
use std::path::Path;

use serde_json::json;

use super::arguments::Check;
use super::puzzle::{self, GivenPuzzle};
use super::{Failure, piped, prose};
use crate::check::mistake::{Cause, PuzzleKind};
use crate::check::output;
use crate::check::pipes::PipeMaze;
use crate::check::power::{self, Checkpoint, ChronalCharge, TestSerial, log};
use crate::check::printout::Marking;
use crate::check::verdict::{Judgement, Verdict};
use crate::input::{Problem, text};
use crate::solver::pipes::Solution;
use crate::solver::power::Serial;
use crate::solver::{Part, Progress};

const STANDARD_INPUT: &str = "-";

pub fn run(arguments: &Check, out: &mut impl Write) -> Result<(), Failure> {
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
    let bytes = piped::read_until(|lines| {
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
