//! Other serials to run a program on, whose answers spoil nothing.

use super::explain::Explanation;
use super::guess::Guess;
use super::mistake::Question;
use crate::solver::power::{PowerGrid, Serial};
use crate::solver::{Part, Progress};

pub struct TestSerial {
    pub serial: u32,
    /// What is special about its part 2.
    pub reason: &'static str,
}

/// Every known mistake gives a wrong answer on at least one of these.
pub const TEST_SERIALS: [TestSerial; 6] = [
    TestSerial { serial: 999, reason: "The best square is large, and comes after a dip" },
    TestSerial { serial: 114, reason: "The best square touches the last row" },
    TestSerial { serial: 399, reason: "The best square touches the first row" },
    TestSerial { serial: 984, reason: "A row 0 would give a better square" },
    TestSerial { serial: 343, reason: "A square over the edge would be better" },
    TestSerial { serial: 355, reason: "Another size comes within 2 of the best total" },
];

impl TestSerial {
    /// By part. Neither has a tie, so a right program prints just these.
    pub fn answers(&self) -> [Guess; 2] {
        let answers = PowerGrid::new(&self.serial.into()).answers();
        Part::BOTH.map(|part| Guess::naming(answers.of(part).square(), part))
    }

    /// All but one that has the same grid as `own`, whose answers would be the user's.
    pub fn apart_from(own: &Serial) -> impl Iterator<Item = &'static Self> + use<> {
        let class = own.class();
        TEST_SERIALS.iter().filter(move |test| test.serial as usize != class)
    }
}

/// A serial on which each explanation gives a wrong answer of its own, as far as one can be found.
#[derive(Clone, Debug)]
pub struct Trial {
    pub serial: u32,
    pub part: Part,
    pub right: Guess,
    /// For each explanation.
    pub answers: Vec<Option<Guess>>,
}

impl Trial {
    /// `None` if every test serial gets the right answer from all of them.
    pub fn of(explanations: &[&Explanation], own: &Serial, part: Part, progress: &Progress) -> Option<Self> {
        let mut best: Option<Self> = None;
        for (done, test) in TestSerial::apart_from(own).enumerate() {
            progress.report(done, TEST_SERIALS.len());
            let question = Question::new(&test.serial.into(), part);
            let is_wrong =
                |guess: &Guess| question.right_spots().all(|right| Guess::naming(right, part) != *guess);
            let answers = explanations
                .iter()
                .map(|explanation| explanation.answer(&question).filter(is_wrong))
                .collect();
            let trial = Self {
                serial: test.serial,
                part,
                right: Guess::naming(question.best.square(), part),
                answers,
            };
            if trial.told_apart() == explanations.len() {
                return Some(trial).filter(|_| !explanations.is_empty());
            }
            if trial.told_apart() > best.as_ref().map_or(0, Self::told_apart) {
                best = Some(trial);
            }
        }
        best
    }

    fn told_apart(&self) -> usize {
        let answers = self.answers.iter().enumerate();
        answers.filter(|&(index, answer)| answer.is_some() && !self.answers[..index].contains(answer)).count()
    }
}
