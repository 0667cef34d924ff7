//! Small maps on which a known mistake gives a wrong answer.

use super::amount::Amount;
use super::likeness::Likeness;
use super::mistake::{Attempt, Fit};
use super::sample::{Litter, sample};
use super::shrink::{Rules, shrink};
use super::test_map::TestMap;
use crate::solver::Progress;
use crate::solver::dice::Dice;
use crate::solver::pipes::Solution;

const SIDES: std::ops::RangeInclusive<usize> = 6..=12;
const TRIES_PER_SIDE: usize = 90;

#[derive(Clone, Debug)]
pub struct Trap {
    pub test_map: TestMap,
    /// The one that it was made for comes first, and then any rivals that it tells from that one.
    pub outcomes: Vec<Outcome>,
}

/// What a program with one mistake prints for a trap.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub attempt: Attempt,
    pub answer: Amount,
}

/// What a trap is asked to do.
#[derive(Clone, Copy)]
struct Brief<'a> {
    /// These must all go wrong.
    caught: &'a [Attempt],
    /// Whether they must go wrong by the same amount.
    is_unanimous: bool,
    /// These must each give something else.
    rivals: &'a [&'a Attempt],
    likeness: Option<Likeness>,
}

impl Trap {
    /// One that catches every model of the habit of `attempt`, if there is one.
    pub fn for_habit(attempt: &Attempt, seed: u64) -> Option<Self> {
        let kin: Vec<Attempt> = attempt.kin().collect();
        let brief = Brief { caught: &kin, is_unanimous: false, rivals: &[], likeness: None };
        Self::for_first_of(
            &[brief, Brief { caught: std::slice::from_ref(attempt), ..brief }],
            seed,
            &Progress::default(),
        )
    }

    /// One on which a program that made `fit` on the user's map goes wrong again, by a known amount,
    /// and where possible by another than it would with each of the other `fits`.
    pub fn for_fit(fit: &Fit, fits: &[Fit], solution: &Solution, progress: &Progress) -> Option<Self> {
        let rivals: Vec<&Attempt> = fits
            .iter()
            .map(Fit::likeliest)
            .filter(|rival| !std::ptr::eq(rival.mistake, fit.likeliest().mistake))
            .collect();
        let best = Brief {
            caught: fit.attempts(),
            is_unanimous: true,
            rivals: &rivals,
            likeness: Some(Likeness::of(solution)),
        };
        let alone = Brief { caught: &fit.attempts()[..1], ..best };
        Self::for_first_of(
            &[best, alone, Brief { rivals: &[], ..alone }, Brief { rivals: &[], likeness: None, ..alone }],
            1,
            progress,
        )
    }

    /// One whose `S` is like another map's. Some mistakes do no harm with some kinds of `S`.
    pub fn alike(attempt: &Attempt, likeness: Likeness, seed: u64) -> Option<Self> {
        let caught = std::slice::from_ref(attempt);
        let brief = Brief { caught, is_unanimous: false, rivals: &[], likeness: Some(likeness) };
        Self::for_first_of(&[brief], seed, &Progress::default())
    }

    pub fn attempt(&self) -> &Attempt {
        &self.outcomes[0].attempt
    }

    pub fn right_answer(&self) -> usize {
        self.test_map.solution.answer(self.attempt().mistake.part)
    }

    /// Both answers, and those of the rivals, in sentences.
    pub fn account(&self) -> Vec<String> {
        let (part, right) = (self.attempt().mistake.part, self.right_answer());
        let first = format!(
            "{part} is {right} on this map. With this mistake, your program prints {}.",
            self.outcomes[0].answer
        );
        let rivals = self.outcomes[1..].iter().map(|Outcome { attempt, answer }| {
            format!("If it prints {answer}, this fits instead: {}.", attempt.mistake.title)
        });
        [first].into_iter().chain(rivals).collect()
    }

    fn for_first_of(briefs: &[Brief<'_>], seed: u64, progress: &Progress) -> Option<Self> {
        briefs.iter().enumerate().find_map(|(done, brief)| {
            progress.report(done, briefs.len());
            let mut dice = Dice::new(seed);
            let litters =
                [Litter::None, Litter::Pipes, Litter::PipesAndLoop].into_iter().cycle().take(TRIES_PER_SIDE);
            let recipes = SIDES.flat_map(|side| litters.clone().map(move |litter| (side, litter)));
            let found = recipes
                .filter_map(|(side, litter)| sample(side, brief.likeness, litter, &mut dice))
                .find(|test_map| brief.is_met_by(test_map))?;
            let test_map =
                shrink(found, Rules::REALISTIC, &mut |test_map: &TestMap| brief.is_met_by(test_map));
            let attempts = brief.caught.iter().take(1).chain(brief.rivals.iter().copied());
            let outcomes = attempts
                .map(|attempt| Outcome {
                    answer: attempt.answer(&test_map.solution),
                    attempt: attempt.clone(),
                })
                .collect();
            Some(Self { test_map, outcomes })
        })
    }
}

impl Brief<'_> {
    fn is_met_by(&self, TestMap { solution, .. }: &TestMap) -> bool {
        let (right, first) =
            (Amount::from(solution.answer(self.caught[0].mistake.part)), self.caught[0].answer(solution));
        let is_caught = |answer: Amount| answer != right && (answer == first || !self.is_unanimous);
        first != right
            && self.caught[1..].iter().all(|attempt| is_caught(attempt.answer(solution)))
            && self.rivals.iter().all(|rival| rival.answer(solution) != first)
    }
}
