//! All that an output has shown, and the state of each part that follows from it.

use std::sync::LazyLock;

use super::Query;
use super::alone::LoneLine;
use super::counter::{Counted, Counter, LAST_FIRST_SIZE};
use super::facts::{Entry, Facts};
use super::lines::{Ending, Group, Lines, Row};
use super::log::{Log, Logged};
use crate::check::power::EXAMPLE_SERIALS;
use crate::check::power::question::{ClaimedSquare, Guess, Spot};
use crate::check::power::search::{LARGEST_BEST, LAST};
use crate::solver::Part;
use crate::solver::power::{Answers, PowerGrid, Square};

/// A shape with more lines than this holds no results, except perhaps on its last.
const MAX_LONE_LINES: usize = 8;

/// Many programs try the puzzle's examples before their own serial.
static EXAMPLES: LazyLock<[Answers; 2]> =
    LazyLock::new(|| EXAMPLE_SERIALS.map(|serial| PowerGrid::new(&serial.into()).answers()));

/// What one line outside a log says about one part.
#[derive(Clone, Copy)]
pub struct Statement {
    pub line: usize,
    pub part: Part,
    pub said: Said,
    group: usize,
    is_labelled: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Said {
    Answer(Square),
    /// The answer, beside another square.
    Unclear,
    /// The answer for the example with this serial.
    Example(u32, Square),
    Step(Entry),
    /// A result that is not the answer.
    Claim {
        claim: ClaimedSquare,
        may_start_log: bool,
    },
}

pub enum State<'a> {
    Right {
        line: usize,
        square: Square,
        is_in_log: bool,
    },
    /// With the line on which the answer stood before it.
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

pub struct Findings<'a> {
    pub facts: &'a Facts,
    pub lines: &'a Lines,
    pub is_one_line: bool,
    pub logs: Vec<Log>,
    /// The groups that are no logs.
    pub others: Vec<&'a Group>,
    /// Those of sizes first, and then the latest.
    pub counters: Vec<Counter>,
    /// In the order of their lines.
    pub statements: Vec<Statement>,
    is_running: bool,
}

impl<'a> Findings<'a> {
    /// `log_of` gives the log that a group is, if it is one.
    pub fn new(
        lines: &'a Lines,
        facts: &'a Facts,
        query: &Query,
        log_of: impl Fn(&Group) -> Option<Log>,
    ) -> Self {
        let mut findings = Self {
            facts,
            lines,
            is_one_line: lines.filled == 1 && !query.is_running,
            logs: Vec::new(),
            others: Vec::new(),
            counters: Vec::new(),
            statements: Vec::new(),
            is_running: query.is_running,
        };
        let mut lone_rows: Vec<(&Row, usize, bool)> = Vec::new();
        for (index, group) in lines.groups.iter().enumerate() {
            let log = log_of(group);
            let is_short = log.is_none() && group.count <= MAX_LONE_LINES;
            let rows = group.recent.iter().rev().take(if is_short { MAX_LONE_LINES } else { 1 });
            lone_rows.extend(rows.map(|row| (row, index, is_short)));
            if let Some(log) = log {
                findings.logs.push(log);
            } else {
                findings.counters.extend(Counter::of(group));
                findings.others.push(group);
            }
        }
        findings
            .counters
            .sort_by_key(|counter| std::cmp::Reverse((counter.counted == Counted::Sizes, counter.line)));
        lone_rows.sort_by_key(|(row, ..)| row.line);
        for (row, group, is_short) in lone_rows {
            let line = LoneLine::new(&lines.groups[group].shape, row, facts);
            let mut said = findings.answers_in(&line);
            if said.is_empty() && is_short {
                said.extend(findings.anything_else_in(&line, group, query.part));
            }
            let is_labelled = line.shape.is_labelled;
            let statement = |(part, said)| Statement { line: row.line, part, said, group, is_labelled };
            findings.statements.extend(said.into_iter().map(statement));
        }
        findings.add_answer_over_lines();
        findings
    }

    pub fn state(&self, part: Part) -> State<'_> {
        let of_part = || self.statements.iter().filter(move |statement| statement.part == part);
        // A log whose squares are all out of place may belong to a program that mends that at the end.
        let logs = || self.logs.iter().filter(|log| log.slip.is_none());
        let in_log = logs().filter_map(|log| log.answer(part)).min_by_key(|at| at.line);
        let given = of_part().filter_map(|statement| match statement.said {
            Said::Answer(square) => Some((statement, square)),
            _ => None,
        });
        let given = given.last();
        let right_line = given.map(|(statement, _)| statement.line).max(in_log.map(|at| at.line));

        let is_weighty = |claim: &Statement| {
            let is_given_labelled =
                given.is_some_and(|(given, _)| given.is_labelled && !self.is_in_log(given));
            // Anything with two numbers can look like part 1.
            right_line.is_none() || claim.is_labelled || part == Part::Two && !is_given_labelled
        };
        let claims = of_part().filter(|claim| Some(claim.line) > right_line && is_weighty(claim));
        if let Some((statement, claim)) =
            claims.filter_map(|&claim| Some((claim, self.final_claim(&claim)?))).last()
        {
            let overruled = right_line.filter(|_| !matches!(statement.said, Said::Example(..)));
            if right_line.is_none() || overruled.is_some() {
                return State::WrongResult { statement, claim, overruled };
            }
        }
        let is_after_answer =
            |log: &&Log| right_line.is_none() || log.rival.map(|rival| rival.line) > right_line;
        for log in logs().filter(|log| log.part == part).filter(is_after_answer) {
            let faults = log.faults(self.facts);
            if !faults.is_empty() {
                return State::WrongLog { log, faults };
            }
        }
        match (given, in_log.and_then(|at| Some((at.line, at.entry.square()?)))) {
            (Some((statement, square)), in_log) if in_log.is_none() || !self.is_in_log(statement) => {
                State::Right { line: statement.line, square, is_in_log: false }
            }
            (_, Some((line, square))) => State::Right { line, square, is_in_log: true },
            _ => State::NotThereYet,
        }
    }

    fn is_in_log(&self, statement: &Statement) -> bool {
        !self.others.iter().any(|&other| std::ptr::eq(other, &raw const self.lines.groups[statement.group]))
    }

    /// The claim of a statement that is the program's last word on its part.
    fn final_claim(&self, statement: &Statement) -> Option<ClaimedSquare> {
        let mut others = self.statements.iter().filter(|other| other.line != statement.line);
        let goes_on = self
            .counters
            .iter()
            .map(|counter| counter.line)
            .chain(self.logs.iter().filter_map(|log| Some(log.last?.line)));
        let goes_on = goes_on.max() > Some(statement.line);
        match statement.said {
            Said::Claim { claim, .. } => {
                // Several lines of one shape are a log, even before the grid has confirmed it.
                let has_kin = others.any(|other| {
                    (other.group, other.part) == (statement.group, statement.part)
                        && matches!(other.said, Said::Step(_) | Said::Claim { .. })
                });
                let is_mid_search = has_kin || goes_on && statement.part == Part::Two;
                (statement.is_labelled || !is_mid_search).then_some(claim)
            }
            Said::Example(serial, square) => {
                // Only a program that has ended with both parts of one example has plainly gone no further.
                let is_of_example = |line: usize, part: Option<Part>| {
                    self.statements.iter().any(|other| {
                        other.line == line
                            && part.is_none_or(|part| part == other.part)
                            && matches!(other.said, Said::Example(same, _) if same == serial)
                    })
                };
                let is_self_test = self.is_running
                    || !self.is_one_line && !is_of_example(self.lines.last_row_line, Some(Part::Two))
                    || others.any(|other| !is_of_example(other.line, None));
                (!is_self_test)
                    .then_some(ClaimedSquare { guess: Guess::naming(square, statement.part), total: None })
            }
            Said::Answer(_) | Said::Unclear | Said::Step(_) => None,
        }
    }

    fn answers_in(&self, line: &LoneLine<'_>) -> Vec<(Part, Said)> {
        // Part 1's answer under the label of part 2 is a claim about part 2.
        let parts =
            Part::BOTH.into_iter().filter(|&part| part == Part::Two || line.shape.part != Some(Part::Two));
        let said = |part| {
            if line.is_unclear(part) {
                return Some(Said::Unclear);
            }
            let mut examples = EXAMPLE_SERIALS.into_iter().zip(&*EXAMPLES);
            line.answer(part, &self.facts.answers).map(Said::Answer).or_else(|| {
                examples
                    .find_map(|(serial, answers)| Some(Said::Example(serial, line.answer(part, answers)?)))
            })
        };
        parts.filter_map(|part| Some((part, said(part)?))).collect()
    }

    fn anything_else_in(
        &self,
        line: &LoneLine<'_>,
        group: usize,
        chosen: Option<Part>,
    ) -> Option<(Part, Said)> {
        if let Some(total) = line.total() {
            return self.total_as_claim(total, line, chosen);
        }
        if self.is_one_line {
            return self.as_whole_output(line, chosen);
        }
        let (mut part, mut claim) = line.claim(line.shape.part)?;
        if let Guess::Position { size: size @ None, .. } = &mut claim.guess
            && let Some(under) = self.size_under(line.row.line).filter(|_| line.shape.part != Some(Part::One))
        {
            *size = Some(under);
            part = Part::Two;
        }
        if let Some(step) = self.step_in(line, group) {
            return Some((
                if step.spot.size == 3 && part == Part::One { part } else { Part::Two },
                Said::Step(step),
            ));
        }
        let is_near_grid = match claim.guess {
            Guess::Position { x, y, size: Some(size) } => {
                [x, y, size].iter().all(|number| (-1..=LAST + 1).contains(number))
            }
            guess => guess.square(Part::One).is_some() && !self.is_corner_of_answer(guess),
        };
        let is_believed = (is_near_grid || line.shape.is_labelled) && !line.may_be_cut(part, &*EXAMPLES);
        is_believed.then_some((part, Said::Claim { claim, may_start_log: false }))
    }

    /// The only line of an output is its answer. With no size it is part 1's, unless it is part 2's corner.
    fn as_whole_output(&self, line: &LoneLine<'_>, chosen: Option<Part>) -> Option<(Part, Said)> {
        let (_, ClaimedSquare { guess, .. }) = line.claim(Some(Part::Two))?;
        let part = match chosen {
            Some(Part::One) => chosen,
            _ if self.is_corner_of_answer(guess) => Some(Part::Two),
            Some(Part::Two) if guess.spot(Part::Two).is_some() => chosen,
            _ => None,
        };
        let (part, claim) = line.claim(line.shape.part.or(part))?;
        Some(match claim.guess.square(part) {
            Some(square) if self.facts.answers.of(part).squares().contains(&square) => {
                (part, Said::Answer(square))
            }
            _ => (part, Said::Claim { claim, may_start_log: line.as_start_of_log().is_some() }),
        })
    }

    fn is_corner_of_answer(&self, guess: Guess) -> bool {
        self.facts.answers.part2.squares().iter().any(|&square| Guess::naming(square, Part::One) == guess)
    }

    /// The square on a line, if a right search could print it at that point of the output.
    fn step_in(&self, line: &LoneLine<'_>, group: usize) -> Option<Entry> {
        let at = line.row.line;
        let earlier = || self.statements.iter().filter(|earlier| earlier.part == Part::Two);
        let is_over = self.is_over_at(at);
        let is_under_way = !self.logs.iter().all(|log| log.part == Part::One)
            || self.counters.iter().any(|counter| counter.first_line < at)
            || earlier().any(|earlier| matches!(earlier.said, Said::Step(_)));
        let has_kin =
            earlier().any(|earlier| earlier.group == group && !matches!(earlier.said, Said::Example(..)));
        let is_labelled = line.shape.is_labelled;
        let start = line
            .as_start_of_log()
            .filter(|start| !is_over || !is_labelled && start.spot.size <= LAST_FIRST_SIZE);
        let may_be_step = has_kin && !(is_over && is_labelled) || is_under_way && !is_over && !is_labelled;
        start.or_else(|| if may_be_step { line.as_step() } else { None })
    }

    /// Whether the answer has come before a line, or a counter has run to its end.
    fn is_over_at(&self, line: usize) -> bool {
        let mut in_logs = self.logs.iter().filter_map(|log| log.answer(Part::Two).or(log.beaten_answer()));
        in_logs.any(|answer| answer.line < line)
            || self
                .statements
                .iter()
                .any(|earlier| earlier.part == Part::Two && matches!(earlier.said, Said::Answer(_)))
            || self.counters.iter().any(|counter| counter.is_at_end && counter.line < line)
    }

    /// The number that ends the output on the line under a position, if it may be that square's size.
    fn size_under(&self, line: usize) -> Option<i64> {
        let single = self.others.iter().filter(|group| group.shape.fields.len() == 1);
        let row = single.filter_map(|group| group.recent.back()).find(|row| row.line == line + 1)?;
        let is_last = row.line == self.lines.last_row_line && row.ending == Ending::Whole;
        (is_last && self.is_over_at(line) && (LAST_FIRST_SIZE..=LARGEST_BEST).contains(&row.values[0]))
            .then_some(row.values[0])
    }

    /// A number by itself is most often a counter, or the total that comes before the square.
    fn total_as_claim(&self, total: i64, line: &LoneLine<'_>, chosen: Option<Part>) -> Option<(Part, Said)> {
        let nearest =
            Part::BOTH.into_iter().min_by_key(|&part| total.abs_diff(self.facts.best_total(part)))?;
        let part =
            if self.is_one_line { chosen.or(line.shape.part) } else { line.shape.part }.unwrap_or(nearest);
        let is_claim = if self.is_one_line {
            total.abs() > LAST_FIRST_SIZE && total != i64::from(self.facts.serial.saturating_value())
        } else {
            line.shape.part.is_some()
                && line.row.ending == Ending::Whole
                && total == self.facts.best_total(part)
                && line.shape.fields[0].meaning.is_none()
        };
        let claim = ClaimedSquare { guess: Guess::Number(total), total: None };
        is_claim.then_some((part, Said::Claim { claim, may_start_log: false }))
    }

    /// Finds an answer to part 2 whose numbers stand on lines of their own, such as `(90, 269)` over `16`.
    fn add_answer_over_lines(&mut self) {
        let mut numbers: Vec<(usize, i64)> = Vec::new();
        for group in &self.others {
            for row in group.recent.iter().rev().take(4) {
                numbers.extend(row.values[..group.shape.fields.len()].iter().map(|&value| (row.line, value)));
            }
        }
        numbers.sort_by_key(|&(line, _)| line);
        numbers.retain(|&(_, value)| value != self.facts.best_total(Part::Two));
        for &square in self.facts.answers.part2.squares() {
            let Spot { x, y, size } = square.into();
            let is_spread = |three: &&[(usize, i64)]| {
                (three[0].1, three[1].1, three[2].1) == (x, y, size)
                    && (1..=3).contains(&(three[2].0 - three[0].0))
            };
            if let Some(&[(first, _), _, (line, _)]) = numbers.windows(3).find(is_spread) {
                self.statements.retain(|other| !(first..=line).contains(&other.line));
                let at = self.statements.partition_point(|other| other.line < line);
                let said = Said::Answer(square);
                self.statements
                    .insert(at, Statement { line, part: Part::Two, said, group: 0, is_labelled: false });
            }
        }
    }
}
