//! What a line outside a log says, given what came before it.

use std::sync::LazyLock;

use super::alone::LoneLine;
use super::counter::LAST_FIRST_SIZE;
use super::findings::Findings;
use super::lines::{Ending, Row};
use crate::check::power::EXAMPLE_SERIALS;
use crate::check::power::question::{ClaimedSquare, Guess, Spot};
use crate::check::power::search::MAX_BEST_SIZE;
use crate::solver::Part;
use crate::solver::power::{Answers, PowerGrid, Square};

/// An answer's numbers may be spread over this many lines, with its total among them.
const MAX_LINES_OF_ANSWER: usize = 4;

/// Many programs try the puzzle's examples before their own serial.
static EXAMPLES: LazyLock<[Answers; 2]> =
    LazyLock::new(|| EXAMPLE_SERIALS.map(|serial| PowerGrid::new(&serial.into()).answers()));

/// A row that is read by itself.
#[derive(Clone, Copy)]
pub struct LoneRow<'a> {
    pub row: &'a Row,
    pub group: usize,
    pub is_in_log: bool,
    /// The last of many rows can be an answer, but nothing else.
    pub is_one_of_few: bool,
}

/// What one line says about one part.
#[derive(Clone, Copy)]
pub struct Statement {
    pub line: usize,
    pub part: Part,
    pub said: Said,
    pub group: usize,
    pub is_in_log: bool,
    pub is_labelled: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Said {
    Answer(Square),
    /// The answer, beside another square.
    Unclear,
    /// The answer for one of the puzzle's examples.
    Example {
        serial: u32,
        square: Square,
    },
    /// A square that a search may print on its way.
    Step,
    /// A result that is not the answer.
    Claim {
        claim: ClaimedSquare,
        may_start_log: bool,
    },
}

impl Findings<'_> {
    /// Rows are added in the order of their lines.
    pub(super) fn add_statements(&mut self, LoneRow { row, group, is_in_log, is_one_of_few }: LoneRow<'_>) {
        let line = LoneLine::new(&self.lines.groups[group].shape, row, self.facts);
        let mut said: Vec<(Part, Said)> =
            Part::BOTH.into_iter().filter_map(|part| Some((part, self.answer_in(&line, part)?))).collect();
        if said.is_empty() && is_one_of_few {
            said.extend(match line.total() {
                Some(total) => self.total_as_claim(total, &line),
                None if self.is_one_line() => self.as_whole_output(&line),
                None => self.as_one_of_several(&line, group),
            });
        }
        let is_labelled = line.shape.is_labelled;
        let statement =
            |(part, said)| Statement { line: row.line, part, said, group, is_in_log, is_labelled };
        self.statements.extend(said.into_iter().map(statement));
    }

    fn answer_in(&self, line: &LoneLine<'_>, part: Part) -> Option<Said> {
        // Part 1's answer under the label of part 2 is a claim about part 2.
        if part == Part::One && line.shape.part == Some(Part::Two) {
            return None;
        }
        if line.is_unclear(part) {
            return Some(Said::Unclear);
        }
        if let Some(square) = line.answer(part, &self.facts.answers) {
            return Some(Said::Answer(square));
        }
        let mut examples = EXAMPLE_SERIALS.into_iter().zip(&*EXAMPLES);
        examples
            .find_map(|(serial, answers)| Some(Said::Example { serial, square: line.answer(part, answers)? }))
    }

    /// A number by itself is most often a counter, or the total that comes before the square.
    fn total_as_claim(&self, total: i64, line: &LoneLine<'_>) -> Option<(Part, Said)> {
        let said = Said::Claim {
            claim: ClaimedSquare { guess: Guess::Number(total), total: None },
            may_start_log: false,
        };
        if self.is_one_line() {
            let nearest =
                Part::BOTH.into_iter().min_by_key(|&part| total.abs_diff(self.facts.best_total(part)));
            let may_be_other = total.abs() <= LAST_FIRST_SIZE || total == self.facts.serial_value();
            return if may_be_other {
                None
            } else {
                Some((self.query.part.or(line.shape.part).or(nearest)?, said))
            };
        }
        let part = line.shape.part?;
        let stands_for_answer = line.row.ending == Ending::Whole && line.shape.fields[0].meaning.is_none();
        (stands_for_answer && total == self.facts.best_total(part)).then_some((part, said))
    }

    /// The only line of an output is its answer. With no size it is part 1's, unless it is part 2's corner.
    fn as_whole_output(&self, line: &LoneLine<'_>) -> Option<(Part, Said)> {
        let (_, ClaimedSquare { guess, .. }) = line.claim(Some(Part::Two))?;
        let part = match self.query.part {
            Some(Part::One) => Some(Part::One),
            _ if self.is_corner_of_answer(guess) => Some(Part::Two),
            Some(Part::Two) if guess.spot(Part::Two).is_some() => Some(Part::Two),
            _ => None,
        };
        let (part, claim) = line.claim(line.shape.part.or(part))?;
        let said = match claim.guess.square(part) {
            Some(square) if self.facts.answers.of(part).squares().contains(&square) => Said::Answer(square),
            _ => Said::Claim { claim, may_start_log: line.as_start_of_log().is_some() },
        };
        Some((part, said))
    }

    fn as_one_of_several(&self, line: &LoneLine<'_>, group: usize) -> Option<(Part, Said)> {
        let (mut part, mut claim) = line.claim(line.shape.part)?;
        if let Guess::Position { size: size @ None, .. } = &mut claim.guess
            && line.shape.part != Some(Part::One)
            && let Some(under) = self.size_under(line.row.line)
        {
            *size = Some(under);
            part = Part::Two;
        }
        if let Some(step) = self.step_in(line, group) {
            return Some((if step.size == 3 { part } else { Part::Two }, Said::Step));
        }
        if line.shape.is_provisional {
            return Some((part, Said::Step));
        }
        let is_plausible = match claim.guess {
            _ if line.shape.is_labelled => true,
            Guess::Position { x, y, size: Some(size) } => Spot { x, y, size }.is_near_grid(),
            guess => guess.square(Part::One).is_some() && !self.is_corner_of_answer(guess),
        };
        let is_believed = is_plausible && !line.may_be_cut(part, &*EXAMPLES);
        is_believed.then_some((part, Said::Claim { claim, may_start_log: false }))
    }

    /// The square on a line, if a right search could print it at that point of the output.
    fn step_in(&self, line: &LoneLine<'_>, group: usize) -> Option<Spot> {
        let is_over = self.is_over_at(line.row.line);
        if is_over && line.shape.is_labelled {
            return None;
        }
        // Another search, such as that for part 1, may follow one that is over.
        let start = line.as_start_of_log().filter(|start| !is_over || start.size <= LAST_FIRST_SIZE);
        let follows_kin = self.statements.iter().any(|earlier| {
            earlier.group == group
                && earlier.part == Part::Two
                && !matches!(earlier.said, Said::Example { .. })
        });
        let is_just_counted = |step: &Spot| {
            self.counters
                .iter()
                .any(|counter| step.size.abs_diff(counter.value) <= 1 || counter.line > line.row.line)
        };
        let may_be_progress = |step: &Spot| line.has_spare_numbers() || is_just_counted(step);
        start.or_else(|| {
            line.as_step()
                .filter(|step| follows_kin || !is_over && !line.shape.is_labelled && may_be_progress(step))
        })
    }

    /// Whether the answer has come before a line, or a counter has run to its end.
    fn is_over_at(&self, line: usize) -> bool {
        let mut in_logs = self.logs.iter().filter_map(|log| log.answer(Part::Two).or(log.beaten_answer()));
        let mut earlier = self.statements.iter().filter(|earlier| earlier.part == Part::Two);
        in_logs.any(|answer| answer.line < line)
            || earlier.any(|earlier| matches!(earlier.said, Said::Answer(_)))
            || self.counters.iter().any(|counter| counter.is_at_end && counter.line < line)
    }

    fn is_corner_of_answer(&self, guess: Guess) -> bool {
        self.facts.answers.part2.squares().iter().any(|&square| Guess::naming(square, Part::One) == guess)
    }

    /// The number that ends the output on the line under a position, if it may be that square's size.
    fn size_under(&self, line: usize) -> Option<i64> {
        let single = self.others.iter().filter(|group| group.shape.fields.len() == 1);
        let row = single.filter_map(|group| group.recent.back()).find(|row| row.line == line + 1)?;
        let is_last = row.line == self.lines.last_row_line && row.ending == Ending::Whole;
        let size = row.values[0];
        (is_last && self.is_over_at(line) && (LAST_FIRST_SIZE..=MAX_BEST_SIZE).contains(&size))
            .then_some(size)
    }

    /// Finds an answer to part 2 whose numbers stand on lines of their own, such as `(90, 269)` over `16`.
    pub(super) fn add_answer_over_lines(&mut self) {
        let mut numbers: Vec<(usize, i64)> = Vec::new();
        for group in &self.others {
            for row in group.recent.iter().rev().take(MAX_LINES_OF_ANSWER) {
                numbers.extend(row.values[..group.shape.fields.len()].iter().map(|&value| (row.line, value)));
            }
        }
        numbers.sort_by_key(|&(line, _)| line);
        numbers.retain(|&(_, value)| value != self.facts.best_total(Part::Two));
        for &[(first_line, x), (_, y), (line, size)] in numbers.array_windows() {
            let mut answers = self.facts.answers.part2.squares().iter();
            if (1..MAX_LINES_OF_ANSWER).contains(&(line - first_line))
                && let Some(&square) = answers.find(|&&square| Spot::from(square) == Spot { x, y, size })
            {
                self.statements.retain(|other| !(first_line..=line).contains(&other.line));
                let at = self.statements.partition_point(|other| other.line < line);
                let said = Said::Answer(square);
                let statement =
                    Statement { line, part: Part::Two, said, group: 0, is_in_log: false, is_labelled: false };
                self.statements.insert(at, statement);
            }
        }
    }
}
