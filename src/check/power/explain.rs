//! The mistakes that fit an answer, alone or with a slip of coordinates on top.

use super::catalogue::MISTAKES;
use super::guess::Guess;
use super::mistake::{Habit, Mistake, Model, Question, Slip};
use crate::solver::power::Serial;
use crate::solver::{Part, Progress};

/// One habit of one mistake.
#[derive(Clone, Debug)]
pub struct Finding {
    pub mistake: &'static Mistake,
    pub description: String,
    /// Its place among the mistake's habits, by which it can be run on another serial.
    habit: usize,
}

#[derive(Clone, Debug)]
pub struct Explanation {
    first: Finding,
    on_top: Option<(Finding, Slip)>,
}

impl Explanation {
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        [&self.first].into_iter().chain(self.on_top.as_ref().map(|(finding, _)| finding))
    }

    /// What a program that does this submits for another question.
    pub(super) fn answer(&self, question: &Question) -> Option<Guess> {
        let guess = (self.first.mistake.habits)(question).get(self.first.habit)?.answer(question)?;
        let Some((_, slip)) = self.on_top else { return Some(guess) };
        Some(Guess::naming(slip.moved(guess.spot(question.part)?, 1), question.part))
    }
}

/// Every mistake that gives exactly the wrong answer `guess`, the likeliest first.
pub fn explain(serial: &Serial, part: Part, guess: Guess, progress: &Progress) -> Vec<Explanation> {
    let question = &Question::new(serial, part);
    let mut suspects: Vec<(Finding, Habit)> = Vec::new();
    for (done, mistake) in MISTAKES.iter().enumerate() {
        progress.report(done, 2 * MISTAKES.len());
        let habits = (mistake.habits)(question).into_iter().enumerate();
        suspects.extend(habits.map(|(index, habit)| {
            (Finding { mistake, description: habit.description.clone(), habit: index }, habit)
        }));
    }
    suspects.sort_by_key(|(_, habit)| habit.is_rare);

    let mut found: Vec<Explanation> = Vec::new();
    let is_new = |found: &[Explanation], finding: &Finding| {
        found.iter().all(|known| !std::ptr::eq(known.first.mistake, finding.mistake))
    };
    for (finding, habit) in &suspects {
        if is_new(&found, finding) && habit.gives(guess, question) {
            found.push(Explanation { first: finding.clone(), on_top: None });
        }
    }

    let (Some(spot), has_simple_fit) = (guess.spot(part), !found.is_empty()) else { return found };
    let slips = suspects.iter().filter_map(|(finding, habit)| {
        if let Model::Slip(slip) = habit.model { Some((finding, slip)) } else { None }
    });
    for (on_top, slip) in slips {
        progress.report(1, 2);
        let before = slip.moved(spot, -1);
        // A mistake that makes no difference here has not shown itself.
        if question.right_spots().any(|right| right == before) {
            continue;
        }
        for (finding, habit) in &suspects {
            let can_combine = match habit.model {
                Model::Slip(inner) => inner == Slip::Swap && slip != Slip::Swap && !has_simple_fit,
                _ => !(habit.misnames && has_simple_fit),
            };
            if can_combine && is_new(&found, finding) && habit.gives(Guess::naming(before, part), question) {
                found.push(Explanation { first: finding.clone(), on_top: Some((on_top.clone(), slip)) });
            }
        }
    }
    found
}
