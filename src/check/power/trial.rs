//! Other serials to run a program on, whose answers spoil nothing.

use std::cmp::Reverse;

use super::question::{ChronalCharge, Guess, Question, Spot};
use super::search::MAX_CONTENDING_SIZE;
use crate::check::mistake::Cause;
use crate::solver::power::{Answers, PowerGrid, Serial};
use crate::solver::{Part, Progress};

#[derive(Clone, Copy)]
pub struct TestSerial {
    pub serial: u32,
    /// What is special about its part 2.
    pub reason: &'static str,
}

/// Every known mistake gives a wrong answer for at least one of these reasons. Each serial has as small a best
/// size as its reason allows, and the smallest come first, so a slow program soon gets there. Different
/// grids can have the same answer, so each reason has a second serial, for those whom the first would spoil.
const TEST_SERIALS: [([u32; 2], &str); 7] = [
    ([407, 120], "Another size comes within 2 of the best total"),
    ([619, 731], "The best square comes after a dip"),
    ([261, 683], "A square over the edge would be better"),
    ([554, 399], "The best square touches the first row"),
    ([114, 743], "The best square touches the last row"),
    ([984, 16], "A row 0 would give a better square"),
    ([124, 876], "The best square is large"),
];

/// Causes that this many serials do not tell apart are near enough the same.
const ENOUGH_TRIALS: usize = 2;

impl TestSerial {
    /// The answer to each part. Neither has a tie, so a right program prints just these.
    pub fn answers(&self) -> [Guess; 2] {
        let answers = PowerGrid::new(&self.serial.into()).answers();
        Part::BOTH.map(|part| Guess::naming(answers.of(part).square(), part))
    }

    /// The one whose best square comes after a dip.
    pub fn with_dip(own: &Serial) -> Self {
        Self::apart_from(own)[1]
    }

    /// One for each reason, with no answer that gives away one of `own`'s.
    pub fn apart_from(own: &Serial) -> Vec<Self> {
        let own = PowerGrid::new(own).answers();
        TEST_SERIALS.into_iter().filter_map(|serials| Self::harmless(serials, &own)).collect()
    }

    fn harmless((serials, reason): ([u32; 2], &'static str), own: &Answers) -> Option<Self> {
        let is_harmless = |test: &Self| !test.answers().into_iter().any(|answer| spoils(answer, own));
        serials.into_iter().map(|serial| Self { serial, reason }).find(is_harmless)
    }
}

/// Whether it has the X and Y of a right answer to either part, ties included.
pub(super) fn spoils(shown: Guess, own: &Answers) -> bool {
    let mut right =
        Part::BOTH.into_iter().flat_map(|part| own.of(part).squares()).map(|&square| Spot::from(square));
    right.any(|spot| matches!(shown, Guess::Position { x, y, .. } if (x, y) == (spot.x, spot.y)))
}

/// A test serial on which the likeliest cause gives a wrong answer, and which tells it from its rivals as far as
/// one can be found, in sentences. If none shows that cause, it is one that shows a rival.
pub fn trial(causes: &[Cause<ChronalCharge>], own: &Serial, part: Part, progress: &Progress) -> Vec<String> {
    let Some((_, rivals)) = causes.split_first() else { return Vec::new() };
    let own_answers = PowerGrid::new(own).answers();
    let mut trials: Vec<Trial> = Vec::new();
    for (done, serials) in TEST_SERIALS.into_iter().enumerate() {
        progress.report(done, TEST_SERIALS.len());
        let test = TestSerial::harmless(serials, &own_answers);
        trials.extend(test.and_then(|test| Trial::run(test, causes, part, &own_answers)));
        if trials.len() >= ENOUGH_TRIALS || trials.iter().any(|trial| trial.told_apart == causes.len()) {
            break;
        }
    }
    match trials.iter().min_by_key(|trial| Reverse(trial.told_apart)) {
        Some(best) => best.account(part),
        None => trial(rivals, own, part, progress),
    }
}

/// What programs with some mistakes print for a test serial.
struct Trial {
    test: TestSerial,
    right: Guess,
    /// Only the wrong answers, since the right one is a sign of nothing. The likeliest cause's is first.
    outcomes: Vec<TrialAnswer>,
    told_apart: usize,
}

/// What a program prints for a test serial, and the causes with which it does.
struct TrialAnswer {
    answer: Guess,
    titles: Vec<String>,
}

impl Trial {
    /// `None` if the first of `causes` does not show on this serial.
    fn run(test: TestSerial, causes: &[Cause<ChronalCharge>], part: Part, own: &Answers) -> Option<Self> {
        let question = Question::new(&test.serial.into(), part);
        let right = Guess::naming(question.best.square(), part);
        let mut outcomes: Vec<TrialAnswer> = Vec::new();
        let mut has_unseen = false;
        for cause in causes {
            let Some(answer) =
                cause.answer(&question).filter(|&answer| answer != right && !spoils(answer, own))
            else {
                if outcomes.is_empty() {
                    return None;
                }
                has_unseen = true;
                continue;
            };
            match outcomes.iter_mut().find(|outcome| outcome.answer == answer) {
                Some(outcome) => outcome.titles.push(cause.title()),
                None => outcomes.push(TrialAnswer { answer, titles: vec![cause.title()] }),
            }
        }
        Some(Self { test, right, told_apart: outcomes.len() + usize::from(has_unseen), outcomes })
    }

    fn account(&self, part: Part) -> Vec<String> {
        let Self { test, right, outcomes, .. } = self;
        let mut first =
            format!("To be sure, run your program on serial {}. {part} is {right} there.", test.serial);
        let answers = outcomes.iter().map(|outcome| outcome.answer).chain([*right]);
        // A size that is printed may be one short of the size that was tried.
        if let Some(largest) =
            answers.filter_map(|answer| answer.spot(Part::Two)).map(|spot| spot.size + 1).max()
            && largest <= MAX_CONTENDING_SIZE
        {
            first = format!("{first} A slow search can stop after size {largest}.");
        }
        let fits = outcomes.iter().map(|outcome| {
            format!("If it prints {}, this fits: {}.", outcome.answer, outcome.titles.join(". Or: "))
        });
        [first].into_iter().chain(fits).collect()
    }
}
