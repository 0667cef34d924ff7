//! Whether an answer is right, which known mistakes fit it if not, and what to do next.

use std::cmp::Ordering;

use super::answer;
use super::mistake::{Cause, PuzzleKind};
use super::pipes::{self, PipeMaze};
use super::power::{self, ChronalCharge, Guess, Question};
use crate::input::Problem;
use crate::solver::pipes::Solution;
use crate::solver::power::{Serial, Square};
use crate::solver::{Part, Progress};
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
    /// A total, in place of a square.
    OnlyATotal,
    /// These three are about a log.
    CanStop {
        line: usize,
    },
    RightSoFar,
    WrongAt {
        line: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Verdict<P: PuzzleKind> {
    pub judgement: Judgement,
    pub part: Part,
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
        let mut verdict = Self::new(judgement, part);
        verdict.note_form(count.to_string(), typed);
        if verdict.is_wrong() {
            verdict.causes = pipes::explain(solution, part, count, progress);
        }
        Ok(verdict)
    }
}

impl Verdict<ChronalCharge> {
    pub fn on_square(serial: &Serial, part: Part, typed: &str, progress: &Progress) -> Result<Self, Problem> {
        let (claim, question) = (answer::claim(typed, part, serial)?, Question::new(serial, part));
        let square = claim.guess.square(part);
        let judgement = match (square, question.best.squares()) {
            (Some(square), [only]) if square == *only => Judgement::Right,
            (Some(square), tied) if tied.contains(&square) => Judgement::RightAndTied,
            (Some(_), _) => Judgement::NotTheBestSquare,
            (None, _) if matches!(claim.guess, Guess::Number(_)) => Judgement::OnlyATotal,
            (None, _) => Judgement::NotASquare,
        };
        let mut verdict = Self { square, ..Self::new(judgement, part) };
        verdict.note_form(claim.guess.to_string(), typed);
        if verdict.is_wrong() {
            verdict.remarks.extend(square.map(|square| remark_on_total(square, claim.total, &question)));
            verdict.causes = power::explain_answer(&question, claim, progress);
        }
        Ok(verdict)
    }
}

impl<P: PuzzleKind> Verdict<P> {
    pub(super) fn new(judgement: Judgement, part: Part) -> Self {
        Self {
            judgement,
            part,
            reading: None,
            remarks: Vec::new(),
            causes: Vec::new(),
            form_to_submit: None,
            square: None,
        }
    }

    pub fn is_right(&self) -> bool {
        matches!(self.judgement, Judgement::Right | Judgement::RightAndTied | Judgement::CanStop { .. })
    }

    /// A log that has not got there yet is neither right nor wrong.
    pub fn is_wrong(&self) -> bool {
        !self.is_right() && self.judgement != Judgement::RightSoFar
    }

    pub fn is_of_a_log(&self) -> bool {
        matches!(
            self.judgement,
            Judgement::CanStop { .. } | Judgement::RightSoFar | Judgement::WrongAt { .. }
        )
    }

    pub fn headline(&self) -> String {
        let fixed = match self.judgement {
            Judgement::CanStop { line } => {
                return format!("You can stop. The answer is on line {}.", grouped(line));
            }
            Judgement::WrongAt { line } => return format!("The log goes wrong at line {}.", grouped(line)),
            Judgement::RightSoFar => "The log is right so far.",
            _ if self.form_to_submit.is_some() => "That is right, but not as it is written.",
            Judgement::Right => "That is right.",
            Judgement::RightAndTied => "That is right. It is one of several tied squares.",
            Judgement::TooHigh => "That is too high.",
            Judgement::TooLow => "That is too low.",
            Judgement::NotTheBestSquare => "That is not the best square.",
            Judgement::NotASquare | Judgement::OnlyATotal => match self.part {
                Part::One => "That is not the X,Y of a 3×3 square on the grid.",
                Part::Two => "That is not the X,Y,size of a square on the grid.",
            },
        };
        fixed.to_owned()
    }

    /// What follows the headline, before any causes.
    pub fn details(&self) -> Vec<String> {
        let mut details: Vec<String> = self.remarks.iter().chain(&self.reading).cloned().collect();
        if self.is_wrong() && self.causes.is_empty() {
            details.push("No known mistake gives that on this input.".to_owned());
        }
        details
    }

    /// What is left to do after a verdict that finds no fault.
    pub fn next_step(&self) -> Option<&'static str> {
        match self.part {
            _ if self.is_wrong() => None,
            _ if !self.is_right() => Some("Let it run, and check its log again."),
            Part::One => Some("Submit it, and go on to part 2."),
            Part::Two => Some("Submit it, and you are done."),
        }
    }

    fn note_form(&mut self, exact: String, typed: &str) {
        if exact == typed.trim() {
            return;
        }
        if self.is_right() {
            self.form_to_submit = Some(exact);
        } else {
            self.reading = Some(format!("It was read as {exact}."));
        }
    }
}

/// What the total that a program gives for a wrong square says about its sums and its search.
fn remark_on_total(square: Square, given: Option<i64>, question: &Question) -> String {
    let (total, size) = (question.grid.total(square), square.size());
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
