//! Small maps on which a known mistake gives a wrong answer.

use super::mistake::{Attempt, Mistake};
use crate::solver::pipes::generate::generate;
use crate::solver::pipes::{PipeMap, Solution};
use crate::solver::{Progress, Size};

const SIDES: std::ops::RangeInclusive<usize> = 6..=12;
const TRIES_PER_SIDE: u64 = 4000;

#[derive(Clone, Debug)]
pub struct Trap {
    pub mistake: &'static Mistake,
    pub map: PipeMap,
    pub right_answer: usize,
    pub wrong_answer: usize,
}

impl Trap {
    /// The first map, small ones first, that catches every attempt with the habit of `attempt`.
    pub fn search(attempt: &Attempt, seed: u64) -> Option<Self> {
        let part = attempt.mistake.part;
        let alike: Vec<Attempt> = attempt.kin().collect();
        let catches =
            |solution: &Solution| alike.iter().all(|other| other.answer(solution) != solution.answer(part));

        let first_seed = seed.wrapping_mul(TRIES_PER_SIDE);
        SIDES.into_iter().find_map(|side| {
            (0..TRIES_PER_SIDE).find_map(|offset| {
                let map = generate(Size::square(side), first_seed.wrapping_add(offset), &Progress::default())
                    .ok()?;
                let solution = map.solve().ok().filter(catches)?;
                Some(Self {
                    mistake: attempt.mistake,
                    map,
                    right_answer: solution.answer(part),
                    wrong_answer: attempt.answer(&solution),
                })
            })
        })
    }
}
