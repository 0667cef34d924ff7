//! From a program's response to the user's own map, to the smallest map on which it fails.
//!
//! A program can have several bugs, and a small map may show one that does the user's input little harm.
//! So that input is varied too: without its stray pipes, and with `S` on another pipe. What leaves most of
//! the error in place is not its cause, and is kept out of the small map.
//!
//! ```text
//! maps         the maps to try, the likeliest to fail first
//! trials       the runs of a search, in which a program is just a function, and the failure that it looks for
//! fresh        other maps, on which all that is said of the failure has to hold
//! clue         what a failure can depend on
//! experiments  which of that it does depend on
//! naming       which known mistake it is
//! findings     what that comes to
//! ```

pub mod clue;
mod experiments;
pub mod findings;
mod fresh;
pub mod maps;
mod naming;
pub mod trials;

use std::rc::Rc;

use self::experiments::{Experiments, StartRole};
use self::findings::{FailingMap, Findings, Flaky, LesserBug};
use self::maps::{Frame, LIKE_OWN};
use self::naming::{Naming, is_near_answer};
use self::trials::{MAIN_SHARE, StrayRole, TargetFailure, Trial, Trials};
use super::response::{Program, Response, Symptom};
use crate::check::mistake::Cause;
use crate::check::pipes::shrink::{Judge, Rules, shrink};
use crate::check::pipes::{self, PipeMaze, TestMap};
use crate::solver::Progress;

/// The failing map is run this often again, and as many that passed once each.
const REPEATS: usize = 4;
/// A larger map of the user's is not worth taking apart.
pub const MAX_OWN_SIDE: usize = 400;
/// A map up to this side can be traced by hand. Shrinking it is given up after a few runs in vain.
const HANDY_SIDE: usize = 8;
const MAX_MISSES: usize = 8;

/// The smallest map that shows a failure.
struct FoundFailure {
    target: TargetFailure,
    smallest: Rc<Trial>,
}

pub struct Search<'a> {
    trials: Trials<'a>,
    own: Rc<Trial>,
    progress: Progress,
}

impl<'a> Search<'a> {
    /// `response` is the program's to the user's `own` map.
    pub fn new(
        program: &'a mut dyn Program,
        own: &TestMap,
        response: Response,
        frame: Option<Frame>,
        progress: &'a Progress,
    ) -> Self {
        let mut trials = Trials::new(program, frame, progress);
        let own = trials.add(Trial { map: own.clone(), given: own.clone(), response });
        Self { trials, own, progress: progress.unseen() }
    }

    /// Takes in a run that was made already.
    pub fn add(&mut self, trial: Trial) {
        self.trials.add(trial);
    }

    pub fn conclude(mut self) -> Findings {
        let found = match TargetFailure::like(Rc::clone(&self.own)) {
            Some(target) if may_be_about_size(&target) => self.reproduce_or_find_wrong(&target),
            Some(target) => self.reproduce(target),
            None => self.probe(),
        };
        let Some(mut found) = found else { return self.without_map() };
        let mut lesser_bug = None;
        if let Some((lesser, target)) = self.without_lesser_bug(&found) {
            match self.reproduce(target) {
                Some(main) => {
                    found = main;
                    lesser_bug = Some(lesser);
                }
                None => self.trials.announce(&found.smallest),
            }
        }
        let FoundFailure { target, smallest } = &found;
        let causes = self.causes(target);
        if !self.repeats(&found, !causes.is_empty()) {
            // A run that is near its time limit can end either way.
            return if target.symptom == Symptom::Timeout { Findings::default() } else { self.flaky() };
        }
        let clues = self.experiments(&found).clues();
        let failure = FailingMap {
            test_map: smallest.given.clone(),
            symptom: target.symptom,
            response: smallest.response.clone(),
        };
        Findings { failure: Some(failure), clues, causes, lesser_bug, flaky: None }
    }

    /// A small map may also be the only place where chance comes in, as when it leaves an array half filled.
    fn flaky(&mut self) -> Findings {
        let is_own_steady =
            self.own.symptom().is_none() && self.trials.all_repeat(&vec![Rc::clone(&self.own); 2 * REPEATS]);
        Findings::flaky(if is_own_steady { Flaky::OnSmallMaps } else { Flaky::Anywhere })
    }

    /// A failure that no other map shows may not even repeat on the user's.
    fn without_map(&mut self) -> Findings {
        match TargetFailure::like(Rc::clone(&self.own)) {
            Some(target) if target.symptom == Symptom::Timeout => Findings::default(),
            Some(_) if !self.trials.all_repeat(&[Rc::clone(&self.own)]) => Findings::flaky(Flaky::Anywhere),
            Some(target) => Findings { causes: self.causes(&target), ..Findings::default() },
            None => Findings::default(),
        }
    }

    fn reproduce(&mut self, mut target: TargetFailure) -> Option<FoundFailure> {
        if let Some(found) = self.predict(&target) {
            return Some(found);
        }
        // The user gets a map to look at before their input is run again, which may be slow.
        let start_kind = target.original.map.start_kind();
        let original = Rc::clone(&target.original);
        let first = self.first_failing(&target, &mut maps::traps(start_kind));
        self.learn_role_of_strays(&mut target);
        if !Rc::ptr_eq(&original, &target.original)
            && let Some(found) = self.predict(&target)
        {
            return Some(found);
        }
        let failing = self.first_failing(&target, &mut self.candidates(&target)).or(first)?;
        Some(self.shrunk(target, failing))
    }

    /// A trap on which the program does just what a mistake does that gives the original's answer.
    fn predict(&mut self, target: &TargetFailure) -> Option<FoundFailure> {
        let part = target.symptom.part()?;
        let original = &target.original;
        let answer = original.outcome().answer(part)? - target.offset;
        let mut causes = pipes::explain(&original.given.solution, part, answer, &self.progress);
        causes.retain(|cause| is_near_answer(cause, &self.own));
        causes.iter().map(Cause::likeliest).find_map(|wrong_solver| {
            let target = TargetFailure { wrong_solver: Some(wrong_solver.clone()), ..target.clone() };
            let traps = maps::traps_for(wrong_solver, original.map.start_kind());
            let failing = self.first_failing(&target, &mut traps.into_iter())?;
            let mut found = self.shrunk(target, failing);
            // An `S` on an inward bend takes room, and the mistake vouches that the bug is the same without.
            let area = found.smallest.map.map.size().area();
            let mut reversed = maps::traps_for(wrong_solver, original.map.start_kind().reversed());
            reversed.retain(|trap| trap.map.size().area() < area);
            if let Some(smaller) = self.first_failing(&found.target, &mut reversed.into_iter()) {
                found.smallest = smaller;
            }
            Some(found)
        })
    }

    fn learn_role_of_strays(&mut self, target: &mut TargetFailure) {
        let original = &target.original;
        if original.map.stray_count() == 0 {
            target.strays = StrayRole::Idle;
        } else if original.map.map.size().longer_side() <= MAX_OWN_SIDE
            && let Some(bare) = self.trials.build_and_run(&original.recipe().without_strays())
            && let Some(share) = target.share_in(&bare)
        {
            if share < MAIN_SHARE {
                target.strays = StrayRole::Needed;
            } else {
                target.strays = StrayRole::Idle;
                target.original = bare;
            }
        }
    }

    /// Maps like the original, the simplest first, and then the original itself.
    fn candidates(&self, target: &TargetFailure) -> impl Iterator<Item = TestMap> + use<> {
        let original = target.original.map.clone();
        let start_kind = target.original.map.start_kind();
        let side = original.map.size().longer_side();
        let are_strays_idle = target.strays == StrayRole::Idle;

        let on_edge = (!original.has_margin()).then(|| maps::on_edge(start_kind));
        // A failure that only needs room shows on this at once, and on no small map.
        let roomy = if side <= MAX_OWN_SIDE { maps::shortest_loop_for(&original) } else { None };
        let small = maps::traps(start_kind)
            .chain(roomy)
            .chain(maps::at_random(&[7, 8, 10, 12], 4, start_kind))
            .chain(on_edge.into_iter().flatten());
        let large =
            self.plain_maps(&original).into_iter().chain(maps::at_random(&[16, 22, 32, 48], 4, start_kind));
        small
            .chain(large.filter(move |map| map.map.size().width < side))
            .filter_map(
                move |map| if are_strays_idle { map.recipe().without_strays().build() } else { Some(map) },
            )
            .chain((side <= MAX_OWN_SIDE).then_some(original))
    }

    /// The maps that have been run and are like `model`, but for the user's own.
    fn plain_maps(&self, model: &TestMap) -> Vec<TestMap> {
        let alike = self.trials.all()[1..].iter().filter(|trial| trial.is_like(model));
        alike.map(|trial| trial.map.clone()).collect()
    }

    /// A hang has a small map, and mere slowness has none. A slow program may still be wrong on one,
    /// but a part that it printed for the user's input before it stalled is right.
    fn reproduce_or_find_wrong(&mut self, target: &TargetFailure) -> Option<FoundFailure> {
        let start_kind = self.own.map.start_kind();
        let candidates = || maps::traps(start_kind).chain(maps::at_random(&[8, 12, 16], 3, start_kind));
        let own = self.own.outcome();
        let is_wrong = |trial: &Trial| {
            trial.symptom().and_then(Symptom::part).is_some_and(|part| own.answer(part).is_none())
        };
        let plain = self.plain_maps(&self.own.map);
        let first = self.trials.first(&mut candidates().chain(plain), |trials, trial| {
            is_wrong(trial) || target.shows_in(trial, trials)
        });
        self.trials.announce(first.as_ref()?);
        let broken = self.trials.first(&mut candidates(), |trials, trial| target.shows_in(trial, trials));
        let is_hang = |broken: &Trial| {
            let is_larger = |trial: &Trial| trial.map.map.size().area() > broken.map.map.size().area();
            self.trials.all().iter().any(|trial| target.is_gone_in(trial) && is_larger(trial))
        };
        let mut tried = self.trials.all().iter().filter(|trial| trial.is_like(&self.own.map));
        let wrong =
            first.filter(|first| is_wrong(first)).or_else(|| tried.find(|trial| is_wrong(trial)).cloned());
        let failing = match broken {
            Some(broken) if is_hang(&broken) => broken,
            Some(broken) if wrong.is_none() && broken.map.map.size().width <= HANDY_SIDE => broken,
            _ => wrong?,
        };
        self.shrunk_as_it_fails(failing)
    }

    /// A map on which a program fails that is right on the user's. Those like theirs come first.
    fn probe(&mut self) -> Option<FoundFailure> {
        let start_kind = self.own.map.start_kind();
        let tried: Vec<TestMap> = self.trials.all().iter().map(|trial| trial.map.clone()).collect();
        // In a frame, a map has no edge and no shape of its own.
        let unusual = if self.trials.frame.is_some() { Vec::new() } else { maps::unusual_maps(start_kind) };
        let mut candidates = maps::traps(start_kind)
            .chain(maps::at_random(&[8, 12, 20], 5, start_kind))
            .chain(unusual)
            .chain(tried);
        let failing = self.trials.first(&mut candidates, |_, trial| trial.symptom().is_some())?;
        self.shrunk_as_it_fails(failing)
    }

    /// What to look for instead, if the failure that was found accounts for little of the user's.
    fn without_lesser_bug(&mut self, found: &FoundFailure) -> Option<(LesserBug, TargetFailure)> {
        let target = &found.target;
        if target.wrong_solver.is_some() || !self.is_about_own(target) {
            return None;
        }
        // A change that mends the user's input too has met what matters there.
        if self.experiments(found).has_suspect_besides_start() {
            return None;
        }
        match self.experiments(found).role_of_start() {
            StartRole::Lesser(original) => {
                Some((LesserBug::AtStart, TargetFailure { original, ..target.clone() }))
            }
            StartRole::Main(_) => None,
            StartRole::Unknown => {
                let part = target.symptom.part()?;
                let error = |trial: &Trial| trial.outcome().error(part, &trial.map.solution);
                let offset = error(&found.smallest)?;
                // The runs that follow the user's are on plain maps, far larger than the smallest.
                let is_constant =
                    self.trials.all().get(1..=LIKE_OWN)?.iter().all(|plain| error(plain) == Some(offset));
                let is_lesser = target.share_in(&found.smallest)? < MAIN_SHARE;
                (is_constant && is_lesser)
                    .then(|| (LesserBug::Offset(offset), TargetFailure { offset, ..target.clone() }))
            }
        }
    }

    /// Whether the target is the failure on the user's input, and that can be tried with changes.
    fn is_about_own(&self, target: &TargetFailure) -> bool {
        let size = self.own.map.map.size();
        self.own.symptom() == Some(target.symptom)
            && !may_be_about_size(target)
            && size.longer_side() <= MAX_OWN_SIDE
    }

    fn experiments<'s>(&'s mut self, found: &'s FoundFailure) -> Experiments<'s, 'a> {
        let can_vary_original = self.is_about_own(&found.target) && self.trials.frame.is_none();
        Experiments {
            trials: &mut self.trials,
            target: &found.target,
            smallest: &found.smallest,
            can_vary_original,
        }
    }

    fn first_failing(
        &mut self,
        target: &TargetFailure,
        candidates: &mut dyn Iterator<Item = TestMap>,
    ) -> Option<Rc<Trial>> {
        first_failing(&mut self.trials, target, candidates)
    }

    /// Shrinks a failure that is not the one on the user's input, and so is its own target.
    fn shrunk_as_it_fails(&mut self, failing: Rc<Trial>) -> Option<FoundFailure> {
        self.trials.announce(&failing);
        Some(self.shrunk(TargetFailure::like(Rc::clone(&failing))?, failing))
    }

    fn shrunk(&mut self, target: TargetFailure, failing: Rc<Trial>) -> FoundFailure {
        let rules = Rules::kept_by(&failing.map);
        let mut search =
            FailureSearch { trials: &mut self.trials, target: &target, smallest: failing, misses: 0 };
        // If only the map's size matters, this saves many runs.
        if search.smallest.map.map.size().longer_side() > HANDY_SIDE && rules == Rules::REALISTIC {
            search.first_failing(&mut maps::shortest_loop_for(&search.smallest.map).into_iter());
        }
        shrink(search.smallest.map.clone(), rules, &mut search);
        FoundFailure { smallest: search.smallest, target }
    }

    /// Whether the failure comes again, and the passes too. A known mistake has ruled out most chance already.
    fn repeats(&mut self, found: &FoundFailure, is_explained: bool) -> bool {
        let count = match found.target.symptom {
            Symptom::Timeout => 1,
            _ if is_explained => REPEATS / 2,
            _ => REPEATS,
        };
        let mut again = vec![Rc::clone(&found.smallest); count];
        let mut passed = self.trials.all().to_vec();
        passed.retain(|trial| trial.symptom().is_none());
        passed.sort_by_key(|trial| trial.map.map.size().area());
        again.extend(passed.into_iter().cycle().take(count));
        self.trials.all_repeat(&again)
    }

    fn causes(&mut self, target: &TargetFailure) -> Vec<Cause<PipeMaze>> {
        Naming { trials: &mut self.trials, target, own: &self.own, progress: &self.progress }.causes()
    }
}

/// Whether a map can fail so just by being large.
fn may_be_about_size(target: &TargetFailure) -> bool {
    target.symptom.part().is_none() && target.original.outcome().may_be_about_size()
}

fn first_failing(
    trials: &mut Trials<'_>,
    target: &TargetFailure,
    candidates: &mut dyn Iterator<Item = TestMap>,
) -> Option<Rc<Trial>> {
    let frame = trials.frame;
    let mut promising = candidates
        .filter(|map| Frame::put_in(frame, map).is_some_and(|given| target.may_show_on(map, &given)));
    let failing = trials.first(&mut promising, |trials, trial| target.shows_in(trial, trials))?;
    trials.announce(&failing);
    Some(failing)
}

/// A search that looks for one failure, on ever smaller maps.
struct FailureSearch<'s, 'a> {
    trials: &'s mut Trials<'a>,
    target: &'s TargetFailure,
    smallest: Rc<Trial>,
    /// The runs that have been made since that one.
    misses: usize,
}

impl Judge for FailureSearch<'_, '_> {
    fn first_failing(&mut self, candidates: &mut dyn Iterator<Item = TestMap>) -> Option<TestMap> {
        let is_handy = self.smallest.map.map.size().longer_side() <= HANDY_SIDE;
        let before = self.trials.all().len();
        let patience = if is_handy { MAX_MISSES.saturating_sub(self.misses) } else { usize::MAX };
        let failing = first_failing(self.trials, self.target, &mut candidates.take(patience));
        self.misses += self.trials.all().len() - before;
        self.smallest = failing?;
        self.misses = 0;
        Some(self.smallest.map.clone())
    }
}
