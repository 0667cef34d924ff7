//! Whether an answer is right, and if not, which known mistakes give it.

use super::pipes::pitfalls::Attempt;
use super::pipes::{self, Solution};
use super::power::pitfalls::Guess;
use super::power::{self, Best, PowerGrid};
use super::{Part, Progress};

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
#[derive(Clone, Copy, Debug)]
pub struct Cause {
    pub name: &'static str,
    pub habit: &'static str,
    pub fix: &'static str,
    /// For a pipe map, the way to make the mistake again.
    pub attempt: Option<Attempt>,
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub outcome: Outcome,
    pub causes: Vec<Cause>,
}

impl Verdict {
    pub fn on_count(solution: &Solution, part: Part, count: usize, progress: &Progress) -> Self {
        let outcome = match count.cmp(&solution.answer(part)) {
            std::cmp::Ordering::Equal => return Self { outcome: Outcome::Right, causes: Vec::new() },
            std::cmp::Ordering::Greater => Outcome::TooHigh,
            std::cmp::Ordering::Less => Outcome::TooLow,
        };
        let causes =
            pipes::pitfalls::explain(solution, part, count, progress).into_iter().map(|attempt| Cause {
                name: attempt.mistake.into(),
                habit: attempt.habit,
                fix: attempt.mistake.fix(),
                attempt: Some(attempt),
            });
        Self { outcome, causes: causes.collect() }
    }

    pub fn on_square(grid: &PowerGrid, best: &Best, part: Part, guess: Guess) -> Self {
        let outcome = match guess.square(part) {
            Some(square) if best.squares().contains(&square) => {
                let outcome = if best.squares().len() > 1 { Outcome::RightAndTied } else { Outcome::Right };
                return Self { outcome, causes: Vec::new() };
            }
            Some(_) => Outcome::NotTheBestSquare,
            None => Outcome::NotASquare(part),
        };
        let causes = power::pitfalls::explain(grid, part, best, guess).into_iter().map(|mistake| Cause {
            name: mistake.into(),
            habit: mistake.habit(),
            fix: mistake.fix(),
            attempt: None,
        });
        Self { outcome, causes: causes.collect() }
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
