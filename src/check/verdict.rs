//! Whether an answer is right, and if not, which known mistakes fit it.

use super::mistake::{Cause, PuzzleKind};
use super::pipes::{self, HalfInteger, PipeMaze};
use super::power::{self, ChronalCharge, Claim, Guess, Question, Trial};
use crate::solver::pipes::Solution;
use crate::solver::power::{PowerGrid, Serial};
use crate::solver::{Part, Progress};
use crate::wording::signed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Right,
    RightAndTied,
    TooHigh,
    TooLow,
    NotTheBestSquare,
    /// Not even a square of the grid, in the form that this part asks for.
    NotASquare(Part),
}

#[derive(Clone, Debug)]
pub struct Verdict<P: PuzzleKind> {
    pub judgement: Judgement,
    /// The likeliest first.
    pub causes: Vec<Cause<P>>,
    pub part: Part,
    /// The answer as the site takes it, if it was written in another way.
    exact_form: Option<String>,
    /// The square that the answer names, if it names one, and its total.
    guess: Option<(Guess, Option<i32>)>,
}

impl Verdict<PipeMaze> {
    /// `typed` is what `count` was read from.
    pub fn on_count(
        solution: &Solution,
        part: Part,
        count: HalfInteger,
        typed: &str,
        progress: &Progress,
    ) -> Self {
        let judgement = match count.cmp(&solution.answer(part).into()) {
            std::cmp::Ordering::Equal => Judgement::Right,
            std::cmp::Ordering::Greater => Judgement::TooHigh,
            std::cmp::Ordering::Less => Judgement::TooLow,
        };
        let causes = if judgement == Judgement::Right {
            Vec::new()
        } else {
            pipes::explain(solution, part, count, progress)
        };
        Self { judgement, causes, part, exact_form: other_form(&count, typed), guess: None }
    }
}

impl Verdict<ChronalCharge> {
    pub fn on_square(serial: &Serial, part: Part, guess: Guess, typed: &str, progress: &Progress) -> Self {
        let (grid, square) = (PowerGrid::new(serial), guess.square(part));
        let answers = grid.answers();
        let judgement = match (square, answers.of(part).squares()) {
            (Some(square), [only]) if square == *only => Judgement::Right,
            (Some(square), tied) if tied.contains(&square) => Judgement::RightAndTied,
            (Some(_), _) => Judgement::NotTheBestSquare,
            (None, _) => Judgement::NotASquare(part),
        };
        let guess_and_total = Some((guess, square.map(|square| grid.total(square))));
        let mut verdict = Self {
            judgement,
            causes: Vec::new(),
            part,
            exact_form: other_form(&guess, typed),
            guess: guess_and_total,
        };
        if !verdict.is_right() {
            verdict.causes =
                power::explain(&[(Question::new(serial, part), Claim { guess, total: None })], progress);
        }
        verdict
    }

    /// A test serial that confirms a Chronal Charge cause, and tells it from its rivals, in sentences.
    pub fn trial(&self, own: &Serial, progress: &Progress) -> Vec<String> {
        let Some(Trial { serial, part, right, answers }) = Trial::of(&self.causes, own, self.part, progress)
        else {
            return Vec::new();
        };
        let outcomes = self.causes.iter().zip(answers).filter_map(|(cause, answer)| {
            Some(format!("If it prints {}, this fits: {}.", answer?, cause.title()))
        });
        [format!("To be sure, run your program on serial {serial}. {part} is {right} there.")]
            .into_iter()
            .chain(outcomes)
            .collect()
    }
}

impl<P: PuzzleKind> Verdict<P> {
    pub fn is_right(&self) -> bool {
        matches!(self.judgement, Judgement::Right | Judgement::RightAndTied)
    }

    /// Right, but written so that the site would refuse it.
    pub fn form_to_submit(&self) -> Option<&str> {
        self.exact_form.as_deref().filter(|_| self.is_right())
    }

    pub fn square(&self) -> Option<crate::solver::power::Square> {
        self.guess?.0.square(self.part)
    }

    /// Whether a square's total was given in place of the square.
    pub fn is_of_a_total(&self) -> bool {
        matches!(self.guess, Some((Guess::Number(_), _)))
    }

    pub fn headline(&self) -> &'static str {
        match self.judgement {
            _ if self.form_to_submit().is_some() => "That is right, but not as it is written.",
            Judgement::Right => "That is right.",
            Judgement::RightAndTied => "That is right. It is one of several tied squares.",
            Judgement::TooHigh => "That is too high.",
            Judgement::TooLow => "That is too low.",
            Judgement::NotTheBestSquare => "That is not the best square.",
            Judgement::NotASquare(Part::One) => "That is not the X,Y of a 3×3 square on the grid.",
            Judgement::NotASquare(Part::Two) => "That is not the X,Y,size of a square on the grid.",
        }
    }

    /// What follows the headline, before any causes.
    pub fn remarks(&self) -> Vec<String> {
        let form = self.exact_form.as_ref().map(|form| {
            if self.is_right() {
                format!("The site takes no spaces, brackets or anything else. Submit exactly {form}")
            } else {
                format!("It was read as {form}.")
            }
        });
        let total = self.guess.and_then(|(_, total)| total).filter(|_| !self.is_right()).map(|total| {
            format!("That square's total is {}. If your program says otherwise, its cells or its sums are wrong. If it agrees, its search is.", signed(total))
        });
        let matches = match self.causes.len() {
            0 if self.is_right() => None,
            0 => Some("No known mistake gives that answer on this input.".to_owned()),
            1 => None,
            several => Some(format!("{several} known mistakes fit it. The likeliest is first.")),
        };
        [form, total, matches].into_iter().flatten().collect()
    }

    pub fn needs_next_step(&self) -> bool {
        !self.is_right() && self.causes.is_empty()
    }
}

fn other_form(answer: &impl ToString, typed: &str) -> Option<String> {
    Some(answer.to_string()).filter(|form| form != typed.trim())
}
