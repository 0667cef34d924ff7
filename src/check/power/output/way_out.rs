//! What is said while an output has no answer: what was seen, what of it is right, and how to get there.

use super::counter::{Counted, Counter};
use super::facts::{Entry, Facts};
use super::findings::{Findings, Said, State};
use super::lines::Ending;
use super::log::Log;
use crate::check::power::ChronalCharge;
use crate::check::power::question::{Slip, Spot};
use crate::check::power::search::{LARGEST_BEST, LAST};
use crate::check::verdict::{Judgement, Verdict};
use crate::solver::Part;
use crate::solver::power::SquareSize;
use crate::wording::{counted, grouped};

const FLUSH: &str = "Flush the output. Many programs hold it back when it goes to a pipe or a file. For Python, run python3 -u.";
const PRINT_PART_ONE: &str = "Print the X and Y of the best 3×3 square, by its top-left cell.";
const SIZE_OUTSIDE: &str =
    "Make the size the outer loop. After each size, print the X, Y and size of the best square so far.";
const PRINT_BEST: &str = "After each size, print the X, Y and size of the best square so far.";
const STOP: &str = "Stop after size 27, since no serial's best square is larger. For a brute force, that is a 150th of the work.";

/// `is_alone` says that no verdict on the other part stands beside this one.
pub fn verdict(findings: &Findings<'_>, part: Part, is_alone: bool) -> Verdict<ChronalCharge> {
    let mut verdict = Verdict::on_serial(Judgement::NotThereYet, part, &findings.facts.serial);
    let log = findings.logs.iter().filter(|log| log.part == part).max_by_key(|log| log.count);
    let counter = findings.counters.first().filter(|_| log.is_none() && part == Part::Two);
    let mut of_part = findings.statements.iter().rev().filter(|statement| statement.part == part);
    let latest = of_part.find_map(|statement| Some((statement.line, on_line(statement.said)?)));
    let is_under_way = log.is_some() || counter.is_some() || latest.is_some();

    let remarks = &mut verdict.remarks;
    let other = if part == Part::One { Part::Two } else { Part::One };
    let other_state = match findings.state(other) {
        State::Right { line, is_in_log: false, .. } => Some((line, "right")),
        State::WrongResult { statement, .. } => Some((statement.line, "wrong")),
        _ => None,
    };
    if is_alone && let Some((line, state)) = other_state {
        remarks.push(format!("{other}, on line {}, is {state}.", grouped(line)));
    }
    remarks.extend(log.map(|log| on_log(log, findings.facts)));
    remarks.extend(counter.map(|counter| on_counter(counter, findings.facts)));
    if let Some((line, remark)) =
        latest.filter(|&(line, _)| log.is_none_or(|log| log.last.map(|last| last.line) < Some(line)))
    {
        remarks.push(format!("Line {} {remark}", grouped(line)));
    }
    if !is_under_way {
        remarks.push(match other_state {
            _ if findings.lines.filled == 0 => "Your program has printed nothing.".to_owned(),
            Some(_) if part == Part::Two => {
                "Nothing about part 2 has come. If your program has ended, it tried only size 3.".to_owned()
            }
            _ => format!("No line names a square for {}.", part.to_string().to_lowercase()),
        });
    }
    let mut last_rows = findings.lines.groups.iter().filter_map(|group| group.recent.back());
    let is_cut =
        !findings.is_one_line && last_rows.any(|row| row.ending != Ending::Whole && row.values[1] > 0);
    if is_cut && log.is_none() {
        remarks.push(
            "The last line has no line end, and may be cut short. If it is whole, check it alone.".to_owned(),
        );
    }

    verdict.square = log.filter(|log| log.slip.is_none()).and_then(|log| log.record).and_then(Entry::square);
    verdict.is_silent = findings.lines.filled == 0;
    let goes_by_size = log.is_some_and(Log::goes_by_size);
    let steps = [
        (!is_under_way).then_some(FLUSH),
        match counter.map(|counter| counter.counted) {
            _ if part == Part::One => log.is_none().then_some(PRINT_PART_ONE),
            _ if goes_by_size => None,
            Some(Counted::Sizes) => Some(PRINT_BEST),
            _ => Some(SIZE_OUTSIDE),
        },
        (part == Part::Two).then_some(STOP),
    ];
    verdict.way_out = steps.into_iter().flatten().collect();
    verdict
}

/// What is said of a line that proves nothing, after its number.
fn on_line(said: Said) -> Option<&'static str> {
    match said {
        Said::Step(_) | Said::Claim { .. } => Some(
            "names a square that is not the best one. If your program has ended there, check that line alone.",
        ),
        Said::Unclear => Some("names more than one square. Print your answer on a line by itself."),
        Said::Answer(_) | Said::Example(..) => None,
    }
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
        Counted::Unknown if (1..=LAST).contains(&value) => format!(
            "Its counter has reached {value}. It may count sizes, rows or rounds. If it counts sizes, the search {}.",
            still_to_go(value)
        ),
        Counted::Unknown => format!("Its counter has reached {value}."),
    };
    let sizes = SquareSize::all().take(value.clamp(0, LARGEST_BEST) as usize);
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
    match LARGEST_BEST - size {
        ..0 => "has its answer behind it already".to_owned(),
        0 => "is at the last size that matters".to_owned(),
        more => format!("has at most {} to go", counted(more as usize, "size")),
    }
}
