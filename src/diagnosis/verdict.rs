//! Whether an answer is right, and if not, which known mistakes give it.

use super::pipes::{self, Attempt};
use super::power::{self, Guess};
use crate::solver::pipes::Solution;
use crate::solver::power::{Best, PowerGrid};
use crate::solver::{Part, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    RightAndTied,
    TooHigh,
    TooLow,
    NotTheBestSquare,
    /// Not even a square of the grid, in the form that this part asks for.
    NotASquare(Part),
}

/// A known mistake that gives exactly the answer under test.
#[derive(Clone, Debug)]
pub enum Cause {
    Pipes(Attempt),
    Power(&'static power::Mistake),
}

impl Cause {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Pipes(attempt) => attempt.mistake.name,
            Self::Power(mistake) => mistake.name,
        }
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Pipes(attempt) => attempt.mistake.title,
            Self::Power(mistake) => mistake.title,
        }
    }

    /// What such a program does.
    pub fn habit(&self) -> &str {
        match self {
            Self::Pipes(attempt) => attempt.description(),
            Self::Power(mistake) => mistake.habit,
        }
    }

    pub fn fix(&self) -> &'static str {
        match self {
            Self::Pipes(attempt) => attempt.mistake.fix,
            Self::Power(mistake) => mistake.fix,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub outcome: Outcome,
    pub causes: Vec<Cause>,
    /// Of the square that the answer names, if it names one.
    pub own_total: Option<i32>,
}

impl Verdict {
    pub fn on_count(solution: &Solution, part: Part, count: usize, progress: &Progress) -> Self {
        let outcome = match count.cmp(&solution.answer(part)) {
            std::cmp::Ordering::Equal => {
                return Self { outcome: Outcome::Right, causes: Vec::new(), own_total: None };
            }
            std::cmp::Ordering::Greater => Outcome::TooHigh,
            std::cmp::Ordering::Less => Outcome::TooLow,
        };
        let causes = pipes::explain(solution, part, count, progress).into_iter().map(Cause::Pipes);
        Self { outcome, causes: causes.collect(), own_total: None }
    }

    pub fn on_square(grid: &PowerGrid, best: &Best, part: Part, guess: Guess) -> Self {
        let own_total = guess.square(part).map(|square| grid.total(square));
        let outcome = match guess.square(part) {
            Some(square) if best.squares().contains(&square) => {
                let outcome = if best.squares().len() > 1 { Outcome::RightAndTied } else { Outcome::Right };
                return Self { outcome, causes: Vec::new(), own_total };
            }
            Some(_) => Outcome::NotTheBestSquare,
            None => Outcome::NotASquare(part),
        };
        let causes = power::explain(grid, part, best, guess).into_iter().map(Cause::Power);
        Self { outcome, causes: causes.collect(), own_total }
    }

    pub fn is_right(&self) -> bool {
        matches!(self.outcome, Outcome::Right | Outcome::RightAndTied)
    }

    pub fn headline(&self) -> &'static str {
        match self.outcome {
            Outcome::Right => "That is right.",
            Outcome::RightAndTied => "That is right. It is one of several tied squares.",
            Outcome::TooHigh => "That is too high.",
            Outcome::TooLow => "That is too low.",
            Outcome::NotTheBestSquare => "That is not the best square.",
            Outcome::NotASquare(Part::One) => "That is not the X,Y of a 3×3 square on the grid.",
            Outcome::NotASquare(Part::Two) => "That is not the X,Y,size of a square on the grid.",
        }
    }

    /// What to say of a wrong answer for which no cause was found.
    pub fn lack_of_cause(&self) -> Option<&'static str> {
        (!self.is_right() && self.causes.is_empty())
            .then_some("No known mistake gives that answer on this input.")
    }
}
