//! `gridlens check`

use std::io::{self, Write};

use super::arguments::Check;
use super::puzzle::{self, Puzzle};
use super::{Failure, prose};
use crate::check::answer;
use crate::check::mistake::{Cause, PuzzleKind};
use crate::check::power::{ChronalCharge, Guess, TestSerial};
use crate::check::verdict::Verdict;
use crate::input::Problem;
use crate::solver::power::{Arithmetic, PowerGrid, Serial, Square};
use crate::solver::{Part, Point, Progress};

pub fn run(arguments: &Check, out: &mut impl Write) -> Result<(), Failure> {
    let (part, typed, progress) = (arguments.part, arguments.answer(), Progress::default());
    let puzzle = puzzle::choose(arguments.file(), &arguments.choice)?;
    let refused = |problem: Problem| Failure::Message(problem.to_string());
    match &puzzle {
        Puzzle::Pipes(solution) => {
            let count = answer::count(&typed, part).map_err(refused)?;
            let verdict = Verdict::on_count(solution, part, count, &typed, &progress);
            tell_verdict(out, &verdict, arguments.json)?;
            if arguments.json {
                return Ok(());
            }
            if verdict.needs_next_step() {
                next_steps_for_map(out, &arguments.file().map(puzzle::name_of).unwrap_or_default(), part)?;
            }
            prose::trap(out, &verdict.causes, solution)?;
        }
        Puzzle::Power(serial) => {
            let guess = answer::guess(&typed, part, &PowerGrid::new(serial)).map_err(refused)?;
            let verdict = Verdict::on_square(serial, part, guess, &typed, &progress);
            tell_verdict(out, &verdict, arguments.json)?;
            if arguments.json {
                return Ok(());
            }
            if verdict.needs_next_step() {
                next_steps_for_serial(out, serial, &verdict)?;
            }
            let trial = verdict.trial(serial, &progress);
            if !trial.is_empty() {
                writeln!(out, "\n{}", trial.join("\n"))?;
            }
        }
    }
    Ok(())
}

fn tell_verdict<P: PuzzleKind>(out: &mut impl Write, verdict: &Verdict<P>, is_json: bool) -> io::Result<()> {
    if is_json {
        let mistakes = Cause::names(&verdict.causes);
        return writeln!(
            out,
            "{}",
            serde_json::json!({ "correct": verdict.is_right(), "mistakes": mistakes })
        );
    }
    writeln!(out, "{}", verdict.headline())?;
    for remark in verdict.remarks() {
        writeln!(out, "{remark}")?;
    }
    prose::causes(out, &verdict.causes)?;
    // The verdict should not wait for the search for a test.
    out.flush()
}

fn next_steps_for_map(out: &mut impl Write, file: &str, part: Part) -> io::Result<()> {
    if part == Part::Two {
        writeln!(
            out,
            "\nIf your program can print the map, this finds the very tiles that it gets wrong:\n  gridlens compare {file} PRINTOUT"
        )?;
    }
    writeln!(
        out,
        "\nThis runs your program, and finds a small map on which it fails:\n  gridlens test {file} -- YOUR COMMAND"
    )
}

fn next_steps_for_serial(
    out: &mut impl Write,
    serial: &Serial,
    verdict: &Verdict<ChronalCharge>,
) -> io::Result<()> {
    let cell = verdict.square().map_or(Point::new(0, 0), Square::corner);
    writeln!(
        out,
        "\nHold one of your program's cells against this, at X = {}, Y = {}:",
        cell.column(),
        cell.row()
    )?;
    for (step, sum) in Arithmetic::new(serial, cell).steps(cell) {
        writeln!(out, "  {step:<12} {sum}")?;
    }
    writeln!(
        out,
        "\nThen run it on these serials. Each known mistake fails on one of them.\n  Serial  Part 1   Part 2"
    )?;
    for test in TestSerial::apart_from(serial) {
        let [one, two] = test.answers().map(|answer: Guess| answer.to_string());
        writeln!(out, "  {:<7} {one:<8} {two:<11} {}", test.serial, test.reason)?;
    }
    Ok(())
}
