//! The mistakes that fit an answer, alone or with a slip of coordinates on top.

use super::catalogue::MISTAKES;
use super::guess::Guess;
use super::mistake::{Mistake, Model, Question, Slip, Variant};
use crate::solver::power::Serial;
use crate::solver::{Part, Progress};

/// One variant of one mistake.
#[derive(Clone, Debug)]
pub struct Finding {
    pub mistake: &'static Mistake,
    pub description: String,
    /// Its place among the mistake's variants, by which it can be run on another serial.
    variant: usize,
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
        let guess = (self.first.mistake.variants)(question).get(self.first.variant)?.answer(question)?;
        let Some((_, slip)) = self.on_top else { return Some(guess) };
        Some(Guess::naming(slip.moved(guess.spot(question.part)?, 1), question.part))
    }
}

/// Every mistake that gives exactly the wrong answer `guess`, the likeliest first.
pub fn explain(serial: &Serial, part: Part, guess: Guess, progress: &Progress) -> Vec<Explanation> {
    let question = &Question::new(serial, part);
    let mut suspects: Vec<(Finding, Variant)> = Vec::new();
    for (done, mistake) in MISTAKES.iter().enumerate() {
        progress.report(done, 2 * MISTAKES.len());
        let variants = (mistake.variants)(question).into_iter().enumerate();
        suspects.extend(variants.map(|(index, variant)| {
            (Finding { mistake, description: variant.description.clone(), variant: index }, variant)
        }));
    }
    suspects.sort_by_key(|(_, variant)| variant.is_rare);

    let mut found: Vec<Explanation> = Vec::new();
    let is_new = |found: &[Explanation], finding: &Finding| {
        found.iter().all(|known| !std::ptr::eq(known.first.mistake, finding.mistake))
    };
    for (finding, variant) in &suspects {
        if is_new(&found, finding) && variant.gives(guess, question) {
            found.push(Explanation { first: finding.clone(), on_top: None });
        }
    }

    let (Some(spot), has_simple_fit) = (guess.spot(part), !found.is_empty()) else { return found };
    let slips = suspects.iter().filter_map(|(finding, variant)| {
        if let Model::Slip(slip) = variant.model { Some((finding, slip)) } else { None }
    });
    for (on_top, slip) in slips {
        progress.report(1, 2);
        let before = slip.moved(spot, -1);
        // A mistake that makes no difference here has not shown itself.
        if question.right_spots().any(|right| right == before) {
            continue;
        }
        for (finding, variant) in &suspects {
            let can_combine = match variant.model {
                Model::Slip(inner) => inner == Slip::Swap && slip != Slip::Swap && !has_simple_fit,
                _ => !(variant.misnames && has_simple_fit),
            };
            if can_combine && is_new(&found, finding) && variant.gives(Guess::naming(before, part), question)
            {
                found.push(Explanation { first: finding.clone(), on_top: Some((on_top.clone(), slip)) });
            }
        }
    }
    found
}
