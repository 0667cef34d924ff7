//! Whether a part is right, wrong, or not there yet.

use super::findings::Findings;
use super::log::{Log, Logged};
use super::statement::{Said, Statement};
use crate::check::power::question::{ClaimedSquare, Guess, Spot};
use crate::check::power::search::{LAST, MAX_CONTENDING_SIZE};
use crate::solver::Part;
use crate::solver::power::Square;

pub enum State<'a> {
    Right(Given),
    /// `overruled` is the line on which the answer stood before it.
    WrongResult {
        statement: Statement,
        claim: ClaimedSquare,
        overruled: Option<usize>,
    },
    WrongLog {
        log: &'a Log,
        faults: Vec<Logged>,
    },
    NotThereYet,
}

/// Where an output has the answer.
#[derive(Clone, Copy)]
pub struct Given {
    pub line: usize,
    pub square: Square,
    pub is_in_log: bool,
    is_labelled: bool,
}

impl Findings<'_> {
    pub fn state(&self, part: Part) -> State<'_> {
        let answers = self.answers(part);
        let latest = answers.iter().max_by_key(|given| given.line);
        let latest_line = latest.map(|given| given.line);
        for &statement in self.statements.iter().rev().filter(|statement| statement.part == part) {
            if latest.is_none_or(|given| overrules(&statement, given))
                && let Some(claim) = self.last_word(&statement)
            {
                return State::WrongResult { statement, claim, overruled: latest_line };
            }
        }
        for log in self.logs_in_place().filter(|log| log.part == part) {
            let faults = log.faults(self.facts);
            if !faults.is_empty() && (latest.is_none() || log.rival.map(|rival| rival.line) > latest_line) {
                return State::WrongLog { log, faults };
            }
        }
        // A result is a better witness than a log, and a log's first line with the answer than its later ones.
        let result = answers.iter().rfind(|given| !given.is_in_log);
        let first = result.or(answers.iter().min_by_key(|given| given.line));
        first.map_or(State::NotThereYet, |&given| State::Right(given))
    }

    /// A log whose squares are all out of place may belong to a program that mends that at its end.
    fn logs_in_place(&self) -> impl Iterator<Item = &Log> {
        self.logs.iter().filter(|log| log.slip.is_none())
    }

    fn answers(&self, part: Part) -> Vec<Given> {
        let in_logs = self.logs_in_place().filter_map(|log| {
            let Logged { line, entry } = log.answer(part)?;
            Some(Given { line, square: entry.square()?, is_in_log: true, is_labelled: false })
        });
        let of_part = self.statements.iter().filter(|statement| statement.part == part);
        let alone = of_part.filter_map(|&Statement { line, said, is_in_log, is_labelled, .. }| match said {
            Said::Answer(square) => {
                Some(Given { line, square, is_in_log, is_labelled: is_labelled && !is_in_log })
            }
            _ => None,
        });
        in_logs.chain(alone).collect()
    }

    /// What a statement claims, if that is the program's last word on its part.
    fn last_word(&self, statement: &Statement) -> Option<ClaimedSquare> {
        match statement.said {
            Said::Claim { claim, .. } if statement.is_labelled || !self.is_mid_search(statement) => {
                Some(claim)
            }
            Said::Example { serial, square } if self.has_only_example(serial) => {
                Some(ClaimedSquare { guess: Guess::naming(square, statement.part), total: None })
            }
            _ => None,
        }
    }

    fn is_mid_search(&self, statement: &Statement) -> bool {
        // Several lines of one shape are a log, even before the grid has confirmed it.
        let has_kin = self.statements.iter().any(|other| {
            other.line != statement.line
                && other.group == statement.group
                && other.part == statement.part
                && matches!(other.said, Said::Step | Said::Claim { .. })
        });
        let counted = self.counters.iter().map(|counter| counter.line);
        let logged = self.logs.iter().filter_map(|log| Some(log.last?.line));
        has_kin || statement.part == Part::Two && counted.chain(logged).any(|line| line > statement.line)
    }

    /// Whether the program has ended with one example, and did not just try it before its own serial.
    fn has_only_example(&self, example: u32) -> bool {
        let is_example =
            |one: &Statement| matches!(one.said, Said::Example { serial, .. } if serial == example);
        let ends_with_part_two = self
            .statements
            .last()
            .is_some_and(|last| last.part == Part::Two && last.line == self.lines.last_row_line);
        !self.query.is_running
            && self.logs.is_empty()
            && self.statements.iter().all(is_example)
            && (self.is_one_line() || ends_with_part_two)
    }
}

/// Whether a statement counts against an answer. Any two numbers can look like part 1, so that needs a label.
fn overrules(statement: &Statement, given: &Given) -> bool {
    let Said::Claim { claim, .. } = statement.said else { return false };
    // A count such as `9,045,050` looks like a square too. What follows a result is a slip in writing that down.
    let is_result = claim.guess.spot(Part::Two).is_some_and(|spot| {
        let answer = Spot::from(given.square);
        let is_akin = spot.size == answer.size || (spot.x, spot.y) == (answer.x, answer.y);
        is_akin || given.is_in_log && ((1..=MAX_CONTENDING_SIZE).contains(&spot.size) || spot.size == LAST)
    });
    statement.line > given.line && (statement.is_labelled || is_result && !given.is_labelled)
}
