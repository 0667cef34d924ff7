//! Small maps on which a known mistake gives a wrong answer.

use super::count::PipeMaze;
use super::half_integer::HalfInteger;
use super::sample::{Strays, roomy_sample, sample};
use super::shrink::{Rules, shrink};
use super::test_map::{StartKind, TestMap};
use crate::check::mistake::{Cause, WrongSolver};
use crate::solver::Progress;
use crate::solver::pipes::Solution;
use crate::solver::pipes::generate::Rng;

const SIDES: std::ops::RangeInclusive<usize> = 6..=12;
const TRIES_PER_SIDE: usize = 90;

#[derive(Clone, Debug)]
pub struct Trap {
    pub test_map: TestMap,
    /// The one that it was made for comes first, and then any rivals that it tells from that one.
    pub outcomes: Vec<Prediction>,
}

/// What a program with one mistake prints for a trap.
#[derive(Clone, Debug)]
pub struct Prediction {
    pub wrong_solver: WrongSolver<PipeMaze>,
    pub answer: HalfInteger,
}

/// What a trap is asked to do.
#[derive(Clone, Copy)]
struct Requirements<'a> {
    /// These must all go wrong.
    caught: &'a [WrongSolver<PipeMaze>],
    /// Whether they must go wrong by the same amount.
    is_unanimous: bool,
    /// These must each give something else.
    rivals: &'a [&'a WrongSolver<PipeMaze>],
    start_kind: Option<StartKind>,
}

impl Trap {
    /// A trap that catches every model of the variant of `wrong_solver`, if there is one.
    pub fn for_wrong_solver(wrong_solver: &WrongSolver<PipeMaze>, seed: u64) -> Option<Self> {
        let kin: Vec<WrongSolver<PipeMaze>> = wrong_solver.kin().collect();
        let requirements = Requirements { caught: &kin, is_unanimous: false, rivals: &[], start_kind: None };
        Self::for_first_of(
            &[requirements, Requirements { caught: std::slice::from_ref(wrong_solver), ..requirements }],
            seed,
            &Progress::default(),
        )
    }

    /// A trap on which a program that made `cause` on the user's map goes wrong again, by a known amount,
    /// and where possible by another than it would with each of the other `causes`.
    pub fn for_cause(
        cause: &Cause<PipeMaze>,
        causes: &[Cause<PipeMaze>],
        solution: &Solution,
        progress: &Progress,
    ) -> Option<Self> {
        let rivals: Vec<&WrongSolver<PipeMaze>> = causes
            .iter()
            .map(Cause::likeliest)
            .filter(|rival| !std::ptr::eq(rival.mistake, cause.likeliest().mistake))
            .collect();
        let best = Requirements {
            caught: &cause.wrong_solvers,
            is_unanimous: true,
            rivals: &rivals,
            start_kind: Some(StartKind::of(solution)),
        };
        let alone = Requirements { caught: &cause.wrong_solvers[..1], ..best };
        Self::for_first_of(
            &[
                best,
                alone,
                Requirements { rivals: &[], ..alone },
                Requirements { rivals: &[], start_kind: None, ..alone },
            ],
            1,
            progress,
        )
    }

    /// A trap whose `S` is like another map's. Some mistakes do no harm with some kinds of `S`.
    pub fn alike(wrong_solver: &WrongSolver<PipeMaze>, start_kind: StartKind, seed: u64) -> Option<Self> {
        let caught = std::slice::from_ref(wrong_solver);
        let requirements =
            Requirements { caught, is_unanimous: false, rivals: &[], start_kind: Some(start_kind) };
        Self::for_first_of(&[requirements], seed, &Progress::default())
    }

    pub fn wrong_solver(&self) -> &WrongSolver<PipeMaze> {
        &self.outcomes[0].wrong_solver
    }

    pub fn right_answer(&self) -> usize {
        self.test_map.solution.answer(self.wrong_solver().mistake.part())
    }

    /// Both answers, and those of the rivals, in sentences.
    pub fn account(&self) -> Vec<String> {
        let part = self.wrong_solver().mistake.part();
        let right = self.right_answer();
        let first = format!(
            "{part} is {right} on this map. With this mistake, your program prints {}.",
            self.outcomes[0].answer
        );
        let rivals = self.outcomes[1..].iter().map(|Prediction { wrong_solver, answer }| {
            format!("If it prints {answer}, this fits instead: {}.", wrong_solver.mistake.title)
        });
        [first].into_iter().chain(rivals).collect()
    }

    fn for_first_of(choices: &[Requirements<'_>], seed: u64, progress: &Progress) -> Option<Self> {
        choices.iter().enumerate().find_map(|(done, requirements)| {
            progress.report(done, choices.len());
            let mut rng = Rng::new(seed);
            let strays =
                [Strays::None, Strays::Pipes, Strays::PipesAndLoop].into_iter().cycle().take(TRIES_PER_SIDE);
            let recipes = SIDES.flat_map(|side| strays.clone().map(move |strays| (side, strays)));
            let found = recipes
                .filter_map(|(side, strays)| sample(side, requirements.start_kind, strays, &mut rng))
                .find(|test_map| requirements.is_met_by(test_map))
                .or_else(|| {
                    let mut roomy =
                        SIDES.filter_map(|side| roomy_sample(side, requirements.start_kind, &mut rng));
                    roomy.find(|test_map| requirements.is_met_by(test_map))
                })?;
            let test_map =
                shrink(found, Rules::REALISTIC, &mut |test_map: &TestMap| requirements.is_met_by(test_map));
            let wrong_solvers = requirements.caught.iter().take(1).chain(requirements.rivals.iter().copied());
            let outcomes = wrong_solvers
                .map(|wrong_solver| Prediction {
                    answer: wrong_solver.answer(&test_map.solution),
                    wrong_solver: wrong_solver.clone(),
                })
                .collect();
            Some(Self { test_map, outcomes })
        })
    }
}

impl Requirements<'_> {
    fn is_met_by(&self, TestMap { solution, .. }: &TestMap) -> bool {
        let right = HalfInteger::from(solution.answer(self.caught[0].mistake.part()));
        let first = self.caught[0].answer(solution);
        let is_caught = |answer: HalfInteger| answer != right && (answer == first || !self.is_unanimous);
        first != right
            && self.caught[1..].iter().all(|wrong_solver| is_caught(wrong_solver.answer(solution)))
            && self.rivals.iter().all(|rival| rival.answer(solution) != first)
    }
}
