//! Other serials to run a program on, whose answers spoil nothing.

use super::guess::{Guess, Spot};
use super::question::{ChronalCharge, Question};
use crate::check::mistake::Cause;
use crate::solver::power::{Answers, PowerGrid, Serial};
use crate::solver::{Part, Progress};

#[derive(Clone, Copy)]
pub struct TestSerial {
    pub serial: u32,
    /// What is special about its part 2.
    pub reason: &'static str,
}

/// Every known mistake gives a wrong answer for at least one of these reasons. Different grids can
/// have the same answer, so each reason has a second serial, for those whom the first would spoil.
const TEST_SERIALS: [([u32; 2], &str); 6] = [
    ([999, 124], "The best square is large, and comes after a dip"),
    ([114, 503], "The best square touches the last row"),
    ([399, 797], "The best square touches the first row"),
    ([984, 16], "A row 0 would give a better square"),
    ([343, 261], "A square over the edge would be better"),
    ([355, 107], "Another size comes within 2 of the best total"),
];

impl TestSerial {
    /// By part. Neither has a tie, so a right program prints just these.
    pub fn answers(&self) -> [Guess; 2] {
        let answers = PowerGrid::new(&self.serial.into()).answers();
        Part::BOTH.map(|part| Guess::naming(answers.of(part).square(), part))
    }

    /// One for each reason, with no answer that gives away one of `own`'s.
    pub fn apart_from(own: &Serial) -> Vec<Self> {
        let own = PowerGrid::new(own).answers();
        let is_harmless = |test: &Self| !test.answers().into_iter().any(|answer| spoils(answer, &own));
        let choose = |(serials, reason): ([u32; 2], _)| {
            serials.into_iter().map(|serial| Self { serial, reason }).find(is_harmless)
        };
        TEST_SERIALS.into_iter().filter_map(choose).collect()
    }
}

/// Whether it has the X and Y of a right answer to either part, ties included.
fn spoils(shown: Guess, own: &Answers) -> bool {
    let mut right =
        Part::BOTH.into_iter().flat_map(|part| own.of(part).squares()).map(|&square| Spot::from(square));
    right.any(|spot| matches!(shown, Guess::Position { x, y, .. } if (x, y) == (spot.x, spot.y)))
}

/// A serial on which each cause gives a wrong answer of its own, as far as one can be found.
#[derive(Clone, Debug)]
pub struct Trial {
    pub serial: u32,
    pub part: Part,
    pub right: Guess,
    /// For each cause.
    pub answers: Vec<Option<Guess>>,
}

impl Trial {
    /// `None` if every test serial gets the right answer from all of them.
    pub fn of(
        causes: &[Cause<ChronalCharge>],
        own: &Serial,
        part: Part,
        progress: &Progress,
    ) -> Option<Self> {
        let own_answers = PowerGrid::new(own).answers();
        let mut best: Option<Self> = None;
        for (done, test) in TestSerial::apart_from(own).into_iter().enumerate() {
            progress.report(done, TEST_SERIALS.len());
            let question = Question::new(&test.serial.into(), part);
            let is_wrong =
                |guess: &Guess| question.right_spots().all(|right| Guess::naming(right, part) != *guess);
            let answers = causes
                .iter()
                .map(|cause| cause.answer(&question).filter(is_wrong))
                .map(|answer| answer.filter(|&answer| !spoils(answer, &own_answers)))
                .collect();
            let trial = Self {
                serial: test.serial,
                part,
                right: Guess::naming(question.best.square(), part),
                answers,
            };
            if trial.told_apart() == causes.len() {
                return Some(trial).filter(|_| !causes.is_empty());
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
