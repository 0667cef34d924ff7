//! From a program's response to the user's own map, to the smallest map on which it fails.

use std::collections::HashMap;

use super::clue::Clue;
use super::quarry::Quarry;
use super::response::{Outcome, Program, Response, Symptom};
use super::suspects;
use crate::diagnosis::pipes::shrink::{Judge, Rules, shrink};
use crate::diagnosis::pipes::{self, Amount, Fit, Likeness, Plan, Specimen};
use crate::solver::pipes::Solution;
use crate::solver::{Part, Progress};

const MAX_RUNS: usize = 500;
/// Kept back from the search, for the runs before it and for the clues after it.
const RESERVE: usize = 60;
/// A larger map of the user's is not worth taking apart.
const MAX_OWN_SIDE: usize = 400;

#[derive(Clone, Debug)]
pub struct Failure {
    pub specimen: Specimen,
    pub symptom: Symptom,
    pub response: Response,
    /// Whether a real input like the user's can meet it.
    pub is_realistic: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub failure: Option<Failure>,
    pub clues: Vec<Clue>,
    /// The known mistakes that give the program's answer on every map like the user's.
    pub fits: Vec<Fit>,
}

pub struct Inquiry<'a, P> {
    program: &'a mut P,
    own: &'a Solution,
    own_outcome: Outcome,
    likeness: Likeness,
    /// In the order in which they were run.
    tried: Vec<(Specimen, Outcome)>,
    /// By the map's text.
    outcomes: HashMap<String, Outcome>,
    progress: &'a Progress,
}

impl<'a, P: Program> Inquiry<'a, P> {
    pub fn new(program: &'a mut P, own: &'a Solution, own_outcome: Outcome, progress: &'a Progress) -> Self {
        let likeness = Likeness::of(own);
        Self { program, own, own_outcome, likeness, tried: Vec::new(), outcomes: HashMap::new(), progress }
    }

    /// Takes in a run that was made already.
    pub fn note(&mut self, map: Specimen, outcome: Outcome) {
        self.outcomes.insert(map.map.to_string(), outcome);
        self.tried.push((map, outcome));
    }

    pub fn conclude(mut self) -> Findings {
        let found = match Quarry::like(self.own_outcome, self.own) {
            Some(quarry) => self.predict(quarry.symptom()).or_else(|| self.reproduce(quarry)),
            None => self.probe(),
        };
        let Some((first, quarry)) = found else {
            return Findings { fits: self.fits(self.own_outcome.symptom(self.own)), ..Findings::default() };
        };
        self.program.fails_on(&first);
        let (rules, symptom) = (Rules::kept_by(&first), quarry.symptom());
        let smallest = shrink(first, rules, &mut self.hunt(&quarry));
        let smallest = self.reversed_if_smaller(&smallest, &quarry).unwrap_or(smallest);
        let Some(response) = self.confirm(&smallest, symptom) else { return Findings::default() };
        let clues = Clue::find(&smallest, &mut |map| self.passes(map, symptom));
        let fits = self.fits(Some(symptom));
        // Where the user's input passes, a small map may only have broken an assumption that real
        // inputs allow. So a known mistake has to explain the failure, and it has to last at full size.
        let is_realistic = self.own_outcome.shows(symptom, self.own)
            || !fits.is_empty() && self.is_like_own(&smallest) && self.fails_at_full_size(&smallest, symptom);
        Findings {
            failure: Some(Failure { specimen: smallest, symptom, response, is_realistic }),
            clues,
            fits,
        }
    }

    /// A trap on which the program does just what a mistake does that gives its answer on the user's map.
    fn predict(&mut self, symptom: Symptom) -> Option<(Specimen, Quarry)> {
        let Symptom::Wrong(part) = symptom else { return None };
        let fits =
            pipes::explain(self.own, part, self.own_outcome.answer(part)?, &self.progress.stage(0.0, 0.0));
        fits.iter().map(Fit::likeliest).find_map(|attempt| {
            let (quarry, traps) =
                (Quarry::Predicted(attempt.clone()), suspects::traps_for(attempt, self.likeness));
            Some((self.hunt(&quarry).first_failing(&mut traps.into_iter())?, quarry))
        })
    }

    /// A map like the user's that fails as theirs does.
    fn reproduce(&mut self, quarry: Quarry) -> Option<(Specimen, Quarry)> {
        let (likeness, own) = (self.likeness, self.own);
        let lessons: Vec<Specimen> =
            self.tried.iter().map(|(map, _)| map).filter(|map| self.is_like_own(map)).cloned().collect();
        let whole = std::iter::once_with(|| {
            Some(own)
                .filter(|own| own.size().longer_side() <= MAX_OWN_SIDE)
                .and_then(|own| Plan::of(own).build())
        });
        let mut suspects = suspects::traps(likeness)
            .chain(suspects::at_random(&[6, 7, 8, 10, 12], 6, likeness))
            .chain(lessons)
            .chain(suspects::at_random(&[16, 22, 32, 48], 6, likeness));
        let mut hunt = self.hunt(&quarry);
        Some((
            hunt.first_failing(&mut suspects).or_else(|| hunt.first_failing(&mut whole.flatten()))?,
            quarry,
        ))
    }

    /// An `S` on an inward bend takes room. Where a known mistake vouches that the bug stays the same,
    /// the loop may run the other way round from it.
    fn reversed_if_smaller(&mut self, map: &Specimen, quarry: &Quarry) -> Option<Specimen> {
        let Quarry::Predicted(attempt) = quarry else { return None };
        let traps = suspects::traps_for(attempt, self.likeness.reversed());
        self.hunt(quarry).first_failing(
            &mut traps.into_iter().filter(|trap| trap.map.size().area() < map.map.size().area()),
        )
    }

    fn hunt<'i>(&'i mut self, quarry: &'i Quarry) -> Hunt<'i, 'a, P> {
        Hunt { inquiry: self, quarry }
    }

    /// A map on which a program fails that is right on the user's. Those like theirs come first.
    fn probe(&mut self) -> Option<(Specimen, Quarry)> {
        let likeness = self.likeness;
        let lessons: Vec<Specimen> = self.tried.iter().map(|(map, _)| map.clone()).collect();
        let mut suspects = suspects::traps(likeness)
            .chain(suspects::at_random(&[8, 12, 20], 5, likeness))
            .chain(suspects::oddities(likeness))
            .chain(lessons);
        let failing = self.first(&mut suspects, |map, outcome| outcome.symptom(&map.solution).is_some())?;
        let quarry = Quarry::like(self.outcomes[&failing.map.to_string()], &failing.solution)?;
        Some((failing, quarry))
    }

    /// The first of `maps` that `fails`. No map is run twice.
    fn first(
        &mut self,
        maps: &mut dyn Iterator<Item = Specimen>,
        fails: impl Fn(&Specimen, Outcome) -> bool,
    ) -> Option<Specimen> {
        while self.tried.len() + RESERVE < MAX_RUNS {
            let batch: Vec<Specimen> = maps.take(self.program.lanes()).collect();
            if batch.is_empty() {
                break;
            }
            self.run_unknown(&batch);
            if let Some(failing) =
                batch.into_iter().find(|map| fails(map, self.outcomes[&map.map.to_string()]))
            {
                return Some(failing);
            }
        }
        None
    }

    fn run_unknown(&mut self, maps: &[Specimen]) {
        // Most inquiries end within a hundred runs, and the bar slows down for those that do not.
        self.progress.report(self.tried.len(), self.tried.len() + 30);
        let unknown: Vec<Specimen> =
            maps.iter().filter(|map| !self.outcomes.contains_key(&map.map.to_string())).cloned().collect();
        let responses = self.program.run(&unknown);
        for (map, response) in unknown.into_iter().zip(responses) {
            self.note(map, response.outcome);
        }
    }

    /// A failure that does not come again was chance, and is not reported.
    fn confirm(&mut self, map: &Specimen, symptom: Symptom) -> Option<Response> {
        self.program
            .run(std::slice::from_ref(map))
            .pop()
            .filter(|response| response.outcome.shows(symptom, &map.solution))
    }

    /// `None` if the run fails in some other way, which says nothing.
    fn passes(&mut self, map: Specimen, symptom: Symptom) -> Option<bool> {
        self.run_unknown(std::slice::from_ref(&map));
        let (outcome, Specimen { solution, .. }) = (self.outcomes[&map.map.to_string()], map);
        let has_answered = match symptom {
            Symptom::Wrong(part) => outcome.answer(part).is_some(),
            Symptom::Crash | Symptom::Timeout => matches!(outcome, Outcome::Answers(_)),
        };
        if outcome.shows(symptom, &solution) { Some(false) } else { has_answered.then_some(true) }
    }

    fn fails_at_full_size(&mut self, map: &Specimen, symptom: Symptom) -> bool {
        let size = Some(self.own.size()).filter(|size| size.longer_side() <= MAX_OWN_SIDE);
        let large = size.and_then(|size| Plan::of(&map.solution).centred_in(size).build());
        large.and_then(|large| self.passes(large, symptom)) == Some(false)
    }

    fn is_like_own(&self, map: &Specimen) -> bool {
        Rules::kept_by(map) == Rules::REALISTIC && Likeness::of(&map.solution) == self.likeness
    }

    fn fits(&self, symptom: Option<Symptom>) -> Vec<Fit> {
        let Some(Symptom::Wrong(part)) = symptom else { return Vec::new() };
        let alike = self
            .tried
            .iter()
            .filter(|(map, _)| self.is_like_own(map))
            .map(|(map, outcome)| (&map.solution, *outcome));
        let answered =
            |part: Part, (solution, outcome): (_, Outcome)| Some((solution, outcome.answer(part)?));
        let runs: Vec<(&Solution, Amount)> =
            alike.chain([(self.own, self.own_outcome)]).filter_map(|run| answered(part, run)).collect();
        let is_ever_wrong = runs.iter().any(|&(solution, answer)| answer != solution.answer(part).into());
        if is_ever_wrong {
            pipes::explain_runs(part, &runs, &self.progress.stage(0.0, 0.0))
        } else {
            Vec::new()
        }
    }
}

/// An inquiry that looks for one failure.
struct Hunt<'i, 'a, P> {
    inquiry: &'i mut Inquiry<'a, P>,
    quarry: &'i Quarry,
}

impl<P: Program> Judge for Hunt<'_, '_, P> {
    fn first_failing(&mut self, candidates: &mut dyn Iterator<Item = Specimen>) -> Option<Specimen> {
        let mut promising = candidates.filter(|map| self.quarry.may_show_on(&map.solution));
        let failing = self
            .inquiry
            .first(&mut promising, |map, outcome| self.quarry.shows_in(outcome, &map.solution))?;
        self.inquiry.program.fails_on(&failing);
        Some(failing)
    }
}
