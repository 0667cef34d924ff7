//! Whether an answer is right, which known mistakes fit it if not, and what to do next.

use std::cmp::Ordering;

use super::answer;
use super::mistake::{Cause, PuzzleKind};
use super::pipes::{self, PipeMaze};
use super::power::{self, ChronalCharge, ClaimedSquare, Question};
use crate::solver::pipes::Solution;
use crate::solver::power::{Serial, Square};
use crate::solver::{Part, Progress};
use crate::text::Problem;
use crate::wording::{grouped, signed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Right,
    RightAndTied,
    TooHigh,
    TooLow,
    NotTheBestSquare,
    /// Not even a square of the grid, in the form that the part asks for.
    NotASquare,
    /// A log holds the answer.
    CanStop {
        line: usize,
    },
    /// The grid contradicts a line of a log.
    WrongAt {
        line: usize,
    },
    /// The output has no answer, and nothing in it is wrong for certain.
    NotThereYet,
}

#[derive(Clone, Debug)]
pub struct Verdict<P: PuzzleKind> {
    pub judgement: Judgement,
    pub part: Part,
    /// Whether the text may have been meant for the other part.
    pub is_part_open: bool,
    /// The serial that it was held against.
    pub serial: Option<Serial>,
    /// How the text was taken, where that is not plain.
    pub reading: Option<String>,
    /// What else was seen.
    pub remarks: Vec<String>,
    /// The likeliest first.
    pub causes: Vec<Cause<P>>,
    /// A right answer as the site takes it, if it was written in another way.
    pub form_to_submit: Option<String>,
    /// The square that the verdict is about.
    pub square: Option<Square>,
    /// The steps that get an unfinished search to its answer.
    pub way_out: Vec<&'static str>,
    /// Whether the program has printed nothing at all.
    pub is_silent: bool,
}

impl Verdict<PipeMaze> {
    pub fn on_count(
        solution: &Solution,
        part: Part,
        typed: &str,
        progress: &Progress,
    ) -> Result<Self, Problem> {
        let count = answer::count(typed, part)?;
        let judgement = match count.cmp(&solution.answer(part).into()) {
            Ordering::Equal => Judgement::Right,
            Ordering::Greater => Judgement::TooHigh,
            Ordering::Less => Judgement::TooLow,
        };
        let mut verdict = Self { is_part_open: true, ..Self::new(judgement, part) };
        match count.to_string() {
            exact if exact == typed.trim() => {}
            exact if verdict.is_right() => verdict.form_to_submit = Some(exact),
            exact => verdict.reading = Some(format!("It was read as {exact}.")),
        }
        if verdict.is_wrong() {
            verdict.causes = pipes::explain(solution, part, count, progress);
        }
        Ok(verdict)
    }
}

impl Verdict<ChronalCharge> {
    pub(super) fn on_serial(judgement: Judgement, part: Part, serial: &Serial) -> Self {
        Self { serial: Some(serial.clone()), ..Self::new(judgement, part) }
    }

    pub(super) fn on_wrong_square(
        serial: &Serial,
        part: Part,
        claim: ClaimedSquare,
        progress: &Progress,
    ) -> Self {
        let question = Question::new(serial, part);
        let square = claim.guess.square(part);
        let judgement = if square.is_some() { Judgement::NotTheBestSquare } else { Judgement::NotASquare };
        Self {
            square,
            remarks: Vec::from_iter(square.map(|square| remark_on_total(square, claim.total, &question))),
            causes: power::explain_answer(&question, claim, progress),
            ..Self::on_serial(judgement, part, serial)
        }
    }
}

impl<P: PuzzleKind> Verdict<P> {
    fn new(judgement: Judgement, part: Part) -> Self {
        Self {
            judgement,
            part,
            is_part_open: false,
            serial: None,
            reading: None,
            remarks: Vec::new(),
            causes: Vec::new(),
            form_to_submit: None,
            square: None,
            way_out: Vec::new(),
            is_silent: false,
        }
    }

    pub fn is_right(&self) -> bool {
        matches!(self.judgement, Judgement::Right | Judgement::RightAndTied | Judgement::CanStop { .. })
    }

    /// A search that has not got there yet is neither right nor wrong.
    pub fn is_wrong(&self) -> bool {
        !self.is_right() && self.judgement != Judgement::NotThereYet
    }

    pub fn headline(&self) -> String {
        let whose = self.serial.as_ref().map(|serial| format!(" for serial {}", serial.abbreviated()));
        let whose = whose.unwrap_or_default();
        match self.judgement {
            Judgement::Right => format!("That is right{whose}."),
            Judgement::RightAndTied => format!("That is right{whose}. It is one of several tied squares."),
            Judgement::TooHigh => "That is too high.".to_owned(),
            Judgement::TooLow => "That is too low.".to_owned(),
            Judgement::NotTheBestSquare => format!("That is not the best square{whose}."),
            Judgement::NotASquare => match self.part {
                Part::One => format!("That is not the X,Y of a 3×3 square on the grid{whose}."),
                Part::Two => format!("That is not the X,Y,size of a square on the grid{whose}."),
            },
            Judgement::CanStop { line } => {
                format!("You can stop. The answer{whose} is on line {}.", grouped(line))
            }
            Judgement::WrongAt { line } => format!("The log{whose} goes wrong at line {}.", grouped(line)),
            Judgement::NotThereYet => format!("No answer{whose} so far."),
        }
    }

    /// What follows the headline, before any causes.
    pub fn details(&self) -> Vec<String> {
        let mut details: Vec<String> = self.reading.iter().chain(&self.remarks).cloned().collect();
        if self.is_wrong() && self.causes.is_empty() {
            details.push("No known mistake gives that on this input.".to_owned());
        }
        details
    }

    /// What is left to do after a right answer.
    pub fn next_step(&self) -> Option<&'static str> {
        match self.part {
            _ if !self.is_right() => None,
            Part::One => Some("Submit it, and go on to part 2."),
            Part::Two => Some("Submit it, and you are done."),
        }
    }
}

/// What the total that a program gives for a wrong square says about its sums and its search.
fn remark_on_total(square: Square, given: Option<i64>, question: &Question) -> String {
    let total = question.grid.total(square);
    let size = square.size();
    let is_best_of_size = question.grid.best_total(size) == total;
    let total_is = format!("That square's total is {}", signed(total));
    match given {
        _ if is_best_of_size && given.is_none_or(|given| given == i64::from(total)) => {
            format!("{total_is}. It is the best {size}×{size} square, but another size has a better one.")
        }
        None => format!(
            "{total_is}. If your program says otherwise, its cells or its sums are wrong. If it agrees, its search is."
        ),
        Some(given) if given == i64::from(total) => {
            format!(
                "{total_is}, as your program says. So its sums are right, and its search misses a better square."
            )
        }
        Some(given) if given == i64::from(question.best.total()) => {
            format!(
                "{total_is}, but the {} that comes with it is the best total. So your program finds the right square, and misnames it.",
                signed(given)
            )
        }
        Some(given) => {
            format!("{total_is}, and not {}. So your program's cells or its sums are wrong.", signed(given))
        }
    }
}
