//! What is said while an output has no answer: what was seen, what of it is right, and how to get there.

use super::counter::{Counted, Counter};
use super::facts::Facts;
use super::findings::Findings;
use super::lines::{Ending, Group};
use super::log::Log;
use super::state::State;
use super::statement::Said;
use crate::check::power::ChronalCharge;
use crate::check::power::question::{Slip, Spot};
use crate::check::power::search::MAX_BEST_SIZE;
use crate::check::verdict::{Judgement, Verdict};
use crate::solver::Part;
use crate::solver::power::SquareSize;
use crate::wording::{counted, grouped};

const NOTHING_SINCE: &str = "Nothing about part 2 has come. If your program has ended, it tried only size 3.";
const CUT_SHORT: &str =
    "The last line has no line end, and may be cut short. If it is whole, check it alone.";

const FLUSH: &str = "Flush the output. Many programs hold it back when it goes to a pipe or a file. For Python, run python3 -u.";
const PRINT_PART_ONE: &str = "Print the X and Y of the best 3×3 square, by its top-left cell.";
const SIZE_OUTSIDE: &str =
    "Make the size the outer loop. After each size, print the X, Y and size of the best square so far.";
const PRINT_BEST: &str = "After each size, print the X, Y and size of the best square so far.";
const STOP: &str = "Stop after size 27, since no serial's best square is larger. For a brute force, that is a 150th of the work.";

pub fn verdict(findings: &Findings<'_>, part: Part) -> Verdict<ChronalCharge> {
    let log = findings.logs.iter().filter(|log| log.part == part).max_by_key(|log| log.count);
    let counter = if log.is_none() && part == Part::Two { findings.counters.first() } else { None };
    let mut progress = Vec::from_iter(log.map(|log| on_log(log, findings.facts)));
    progress.extend(counter.map(|counter| on_counter(counter, findings.facts)));
    progress.extend(on_latest_line(findings, part, log));
    let is_under_way = !progress.is_empty();

    let mut verdict = Verdict::on_serial(Judgement::NotThereYet, part, &findings.facts.serial);
    let other_part = on_other_part(findings, part);
    if !is_under_way {
        progress.push(match other_part {
            _ if findings.lines.filled == 0 => "No output has arrived.".to_owned(),
            Some(_) if part == Part::Two => NOTHING_SINCE.to_owned(),
            _ => format!("No line names a square for {}.", part.to_string().to_lowercase()),
        });
    }
    // With no part asked for, the other has a verdict of its own.
    if findings.query.part.is_some() {
        verdict.remarks.extend(other_part);
    }
    verdict.remarks.extend(progress);
    if log.is_none() && ends_within_square(findings) {
        verdict.remarks.push(CUT_SHORT.to_owned());
    }
    verdict.square = log.and_then(Log::best_so_far);
    verdict.is_silent = findings.lines.filled == 0;

    if !is_under_way {
        verdict.way_out.push(FLUSH);
    }
    match part {
        Part::One if log.is_some() => {}
        Part::One => verdict.way_out.push(PRINT_PART_ONE),
        Part::Two if log.is_some_and(Log::goes_by_size) => verdict.way_out.push(STOP),
        Part::Two if counter.is_some_and(|counter| counter.counted == Counted::Sizes) => {
            verdict.way_out.extend([PRINT_BEST, STOP]);
        }
        Part::Two => verdict.way_out.extend([SIZE_OUTSIDE, STOP]),
    }
    verdict
}

fn on_other_part(findings: &Findings<'_>, part: Part) -> Option<String> {
    let other = if part == Part::One { Part::Two } else { Part::One };
    let (line, state) = match findings.state(other) {
        State::Right(given) if !given.is_in_log => (given.line, "right"),
        State::WrongResult { statement, .. } => (statement.line, "wrong"),
        _ => return None,
    };
    Some(format!("{other}, on line {}, is {state}.", grouped(line)))
}

/// What is said of the latest line after any log, if it names a square and proves nothing.
fn on_latest_line(findings: &Findings<'_>, part: Part, log: Option<&Log>) -> Option<String> {
    let end_of_log = log.and_then(|log| log.last).map_or(0, |last| last.line);
    let mut later = findings.statements.iter().rev().filter(|one| one.part == part && one.line > end_of_log);
    later.find_map(|statement| {
        let remark = match statement.said {
            Said::Step | Said::Claim { .. } => {
                "names a square that is not the best one. If your program has ended there, check that line alone."
            }
            Said::Unclear => "names more than one square. Print your answer on a line by itself.",
            Said::Answer(_) | Said::Example { .. } => return None,
        };
        Some(format!("Line {} {remark}", grouped(statement.line)))
    })
}

fn ends_within_square(findings: &Findings<'_>) -> bool {
    let is_open = |group: &&Group| {
        let is_unended = group.recent.back().is_some_and(|row| row.ending != Ending::Whole);
        is_unended && group.shape.fields.len() > 1 && Counter::of(group).is_none()
    };
    !findings.is_one_line() && findings.others.iter().any(is_open)
}

fn on_log(log: &Log, facts: &Facts) -> String {
    let subject = format!("Its log of {}", counted(log.count, "square"));
    if let Some(slip) = log.slip {
        let answer = log
            .answer(log.part)
            .map(|at| format!(" With that mended, line {} has the answer.", grouped(at.line)));
        return format!(
            "{subject} fits the grid, except that {}. Mend that, unless your program does so at its end.{}",
            on_slip(slip),
            answer.unwrap_or_default()
        );
    }
    let state = if log.is_true() { "is right so far" } else { "is too short to be judged" };
    let sizes = facts.answers.part2.squares().iter().map(|&answer| Spot::from(answer).size);
    let onward = if !log.goes_by_size() || log.sizes_fall {
        "The best square has not come yet.".to_owned()
    } else if sizes.max() < Some(log.last_size) {
        "But it has no line for the best square. Try every size from 1 up, and print the best square of each."
            .to_owned()
    } else {
        format!("It has reached size {}, and {}.", log.last_size, still_to_go(log.last_size))
    };
    format!("{subject} {state}. {onward}")
}

fn on_slip(slip: Slip) -> &'static str {
    match slip {
        Slip::Shift { across: 0, .. } => "Y counts from 0",
        Slip::Shift { down: 0, .. } => "X counts from 0",
        Slip::Shift { across: ..0, .. } => "X and Y count from 0",
        Slip::Shift { .. } => "X and Y are one too high",
        Slip::Swap => "X and Y are swapped",
        Slip::SizeShort => "each size is one short",
        Slip::LastCell { .. } | Slip::Centre { .. } => "it does not name a square by its top-left cell",
    }
}

fn on_counter(counter: &Counter, facts: &Facts) -> String {
    let value = counter.value;
    let progress = match counter.counted {
        Counted::Sizes => format!("Its counter has reached size {value}, and {}.", still_to_go(value)),
        Counted::Positions => {
            format!("Its counter has reached row or column {value}, which says nothing about the sizes.")
        }
        Counted::Unknown => format!(
            "Its counter has reached {value}. It may count sizes, rows or rounds. If it counts sizes, the search {}.",
            still_to_go(value)
        ),
        Counted::Other => format!("Its counter has reached {value}."),
    };
    let sizes = SquareSize::all().take(value.clamp(0, MAX_BEST_SIZE) as usize);
    let best = sizes.map(|size| i64::from(facts.grid.best_total(size))).max();
    // The totals of the first sizes are small enough to turn up by chance.
    if value > 2 && counter.beside.iter().any(|&number| Some(number) == best) {
        format!("{progress} The total beside it is the best of the sizes up to there.")
    } else {
        progress
    }
}

/// A size may be printed before it is tried.
fn still_to_go(size: i64) -> String {
    match MAX_BEST_SIZE - size {
        ..0 => "has its answer behind it already".to_owned(),
        0 => "is at the last size that matters".to_owned(),
        more => format!("has at most {} to go", counted(more as usize, "size")),
    }
}
