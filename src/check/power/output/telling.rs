//! The verdict on each part of an output.

use super::facts::Facts;
use super::findings::Findings;
use super::lines::{Group, Row};
use super::log::{LINES_TO_EXPLAIN, Log, Logged};
use super::reading::{Reading, SizeFrom};
use super::state::{Given, State};
use super::statement::{Said, Statement};
use super::{FORM, way_out};
use crate::check::answer::Refusal;
use crate::check::power::EXAMPLE_SERIALS;
use crate::check::power::catalogue::explain;
use crate::check::power::question::{ChronalCharge, ClaimedSquare, Guess, Question};
use crate::check::verdict::{Judgement, Verdict};
use crate::input::wrong_file::reject_binary;
use crate::solver::power::Serial;
use crate::solver::{Part, Progress};
use crate::text::Problem;
use crate::wording::{counted, grouped, signed};

/// Fewer lines than this may still turn out to be a true log.
const LINES_TO_DOUBT: usize = 6;

type PowerVerdict = Verdict<ChronalCharge>;

pub fn verdicts(findings: &Findings<'_>, progress: &Progress) -> Result<Vec<PowerVerdict>, Problem> {
    // A progress display may rub itself out with backspaces.
    reject_binary(findings.lines.first_line.replace('\x08', "").as_bytes()).map_err(|problem| {
        Problem::new(problem.cause, "Give the text that your program printed, as UTF-8.")
    })?;
    let is_unclear = findings.statements.iter().any(|statement| statement.said == Said::Unclear);
    if findings.is_one_line() && is_unclear {
        return Err(Refusal::Ambiguous.problem(&findings.lines.first_line, FORM));
    }
    let parts = findings.query.part.map_or_else(|| parts_to_tell(findings), |part| vec![part]);
    Ok(parts.into_iter().map(|part| verdict(findings, part, progress)).collect())
}

/// Part 1 is left out unless the output gives it on purpose, and part 2 if a lone line is a wrong part 1.
fn parts_to_tell(findings: &Findings<'_>) -> Vec<Part> {
    let has_log = findings.logs.iter().any(|log| log.part == Part::One);
    let has_result = match findings.state(Part::One) {
        State::Right(given) => !given.is_in_log,
        State::WrongResult { .. } if findings.is_one_line() => return vec![Part::One],
        State::WrongResult { .. } | State::WrongLog { .. } => true,
        State::NotThereYet => false,
    };
    if has_log || has_result { Part::BOTH.to_vec() } else { vec![Part::Two] }
}

fn verdict(findings: &Findings<'_>, part: Part, progress: &Progress) -> PowerVerdict {
    let facts = findings.facts;
    let mut verdict = match findings.state(part) {
        State::Right(given) => return right(findings, part, given),
        State::WrongResult { statement, claim, overruled } => {
            wrong_result(findings, statement, claim, overruled, progress)
        }
        State::WrongLog { log, faults } => wrong_log(facts, log, &faults, progress),
        State::NotThereYet => way_out::verdict(findings, part),
    };
    if let Some(remark) = other_serial(findings, part) {
        if verdict.is_wrong() {
            // What the square is worth on this grid says nothing about such a program.
            verdict.remarks.clear();
        }
        verdict.remarks.insert(0, remark);
    } else if verdict.judgement == Judgement::NotThereYet && part == Part::Two && findings.logs.is_empty() {
        let doubted = findings.others.iter().find_map(|group| untrue_log(group, facts));
        if let Some(lines) = doubted {
            return doubt(verdict, facts, &lines, progress);
        }
    }
    verdict
}

fn right(findings: &Findings<'_>, part: Part, Given { line, square, is_in_log, .. }: Given) -> PowerVerdict {
    let judgement = match findings.facts.answers.of(part).squares() {
        _ if is_in_log => Judgement::CanStop { line },
        [_] => Judgement::Right,
        _ => Judgement::RightAndTied,
    };
    let mut verdict = Verdict::on_serial(judgement, part, &findings.facts.serial);
    verdict.square = Some(square);
    verdict.is_part_open = findings.is_one_line();
    if !is_in_log && !findings.is_one_line() {
        verdict.remarks.push(format!("The answer is on line {}.", grouped(line)));
    }
    let exact = square.submission(part).to_string();
    if !findings.is_one_line() || findings.lines.first_line != exact {
        verdict.form_to_submit = Some(exact);
    }
    verdict
}

fn wrong_result(
    findings: &Findings<'_>,
    Statement { line, part, said, .. }: Statement,
    claim: ClaimedSquare,
    overruled: Option<usize>,
    progress: &Progress,
) -> PowerVerdict {
    let mut verdict = Verdict::on_wrong_square(&findings.facts.serial, part, claim, progress);
    verdict.is_part_open = findings.is_one_line();
    if !findings.is_one_line() {
        verdict.reading = Some(format!("Line {} was read as the answer, {}.", grouped(line), claim.guess));
    } else if findings.lines.first_line != claim.guess.to_string() {
        verdict.reading = Some(format!("It was read as {}.", claim.guess));
    }
    if let Some(line) = overruled {
        verdict.remarks.push(format!(
            "The right one stood on line {}, so your program loses it after that.",
            grouped(line)
        ));
    }
    if matches!(said, Said::Claim { may_start_log: true, .. }) {
        verdict.remarks.push("It could also be the first line of a log. If your program is still running, check again when it has printed more.".to_owned());
    }
    verdict
}

fn wrong_log(facts: &Facts, log: &Log, faults: &[Logged], progress: &Progress) -> PowerVerdict {
    let mut verdict = wrong_lines(facts, log.part, faults, progress);
    if let Some((answer, rival)) = log.beaten_answer().zip(log.rival) {
        let answer = grouped(answer.line);
        let rival = grouped(rival.line);
        verdict
            .remarks
            .push(format!("The right square is on line {answer}, but line {rival} takes its place."));
    }
    let order = if log.reading.y < log.reading.x { ", with Y before X" } else { "" };
    verdict.reading = Some(format!("It was read as a log of {}{order}.", counted(log.count, "square")));
    verdict
}

/// `lines` are the first that are wrong, and there is at least one.
fn wrong_lines(facts: &Facts, part: Part, lines: &[Logged], progress: &Progress) -> PowerVerdict {
    let first = lines[0];
    let mut verdict = Verdict::on_serial(Judgement::WrongAt { line: first.line }, part, &facts.serial);
    verdict.square = first.entry.square();
    verdict.remarks.push(fault(first, facts));
    let question = Question::new(&facts.serial, Part::Two);
    let claim_of = |Logged { entry, .. }: &Logged| {
        let claim = ClaimedSquare { guess: Guess::naming(entry.spot, Part::Two), total: entry.total };
        Some((question.of_size(entry.square()?.size()), claim))
    };
    verdict.causes = explain(&lines.iter().map_while(claim_of).collect::<Vec<_>>(), progress);
    verdict
}

fn fault(Logged { line, entry }: Logged, facts: &Facts) -> String {
    let names = format!("Line {} names {}", grouped(line), Guess::naming(entry.spot, Part::Two));
    let Some(total) = facts.total(entry) else {
        return format!("{names}, which is not a square on the grid.");
    };
    match entry.total {
        Some(given) if given != total => {
            format!("{names} with the total {}, and the true one is {}.", signed(given), signed(total))
        }
        given => {
            let blame = if given.is_some() { " So the sums are right, and the search is not." } else { "" };
            format!("{names}, whose total is {}, and another square has more.{blame}", signed(total))
        }
    }
}

/// Says so if the output is right for the serial on show, or for one of the puzzle's examples.
fn other_serial(findings: &Findings<'_>, part: Part) -> Option<String> {
    let on_show = findings.query.serial_on_show.clone().map(|serial| (serial, "the one on show"));
    let examples = EXAMPLE_SERIALS.map(|serial| (Serial::from(serial), "one of the puzzle's examples"));
    // Most outputs are spared the examples' grids.
    let may_be_example =
        findings.statements.iter().any(|statement| matches!(statement.said, Said::Example { .. }))
            || findings.others.iter().any(|group| group.count > 2 && group.shape.fields.len() > 1);
    let mut others = Vec::from_iter(on_show);
    if may_be_example {
        others.extend(examples);
    }
    others.into_iter().filter(|(serial, _)| serial.class() != findings.facts.serial.class()).find_map(
        |(serial, which)| {
            let facts = Facts::new(&serial);
            let log_of =
                |group: &Group| if findings.logs.is_empty() { Log::learn(group, &facts) } else { None };
            let there = Findings::new(findings.lines, &facts, findings.query, log_of);
            let subject = match there.state(part) {
                State::Right(_) if findings.is_one_line() => "It".to_owned(),
                State::Right(given) => format!("Line {}", grouped(given.line)),
                State::NotThereYet if there.logs.iter().any(|log| log.slip.is_none()) => "Its log".to_owned(),
                _ => return None,
            };
            Some(format!("{subject} is right for serial {}, {which}.", serial.abbreviated()))
        },
    )
}

/// A few lines of a group that has a square for each size in turn, though the grid does not confirm them.
fn untrue_log(group: &Group, facts: &Facts) -> Option<Vec<Logged>> {
    let mut readings = Reading::all(&group.shape);
    readings.retain(|one| matches!(one.size, SizeFrom::Field(_)) && one.is_position(&group.shape));
    readings.sort_by_key(|reading| std::cmp::Reverse(reading.likelihood(&group.shape)));
    readings.into_iter().find_map(|reading| {
        let logged = |row: &Row| Some(Logged { line: row.line, entry: reading.entry(row, 0, facts)? });
        let lines: Vec<Logged> = group.recent.iter().map_while(logged).collect();
        let steps = || lines.windows(2).map(|pair| (pair[0].entry.spot, pair[1].entry.spot));
        let jumps = steps().filter(|(one, next)| one.x.abs_diff(next.x).min(one.y.abs_diff(next.y)) > 1);
        let is_log = lines.len() >= LINES_TO_DOUBT
            && steps().all(|(one, next)| next.size == one.size + 1)
            && jumps.count() > 0
            && lines.iter().all(|line| line.entry.square().is_some());
        is_log.then(|| lines[LINES_TO_DOUBT - LINES_TO_EXPLAIN..LINES_TO_DOUBT].to_vec())
    })
}

/// Only a known mistake that gives the lines proves that they were read as they are meant.
fn doubt(mut unfinished: PowerVerdict, facts: &Facts, lines: &[Logged], progress: &Progress) -> PowerVerdict {
    let wrong = wrong_lines(facts, Part::Two, lines, progress);
    if !wrong.causes.is_empty() {
        return wrong;
    }
    unfinished.remarks.push(format!(
        "It seems to print a square for each size, but the grid does not confirm them. Check line {} alone to learn why.",
        grouped(lines[0].line)
    ));
    unfinished
}
