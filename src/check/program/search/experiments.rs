//! Finding the clues to a failure, by changing one thing at a time.
//!
//! A change to a small map changes many things at once, and often hides a bug by chance. So it only raises
//! a suspicion. A clue also has to predict fresh maps both ways: they fail with it, and pass without.
//! And on the user's input, the same change must take away most of the error.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::clue::{Clue, start_moved};
use super::trials::{MAIN_SHARE, TargetFailure, Trial, Trials};
use super::{fresh, maps};
use crate::check::pipes::{StartKind, TestMap, count_of};
use crate::check::program::form::Rewrite;
use crate::check::program::response::Symptom;
use crate::solver::Part;
use crate::solver::pipes::Tile;
use crate::solver::pipes::pockets::pockets;

/// The fresh maps that must fail with a cause. Half as many may pass, since two errors can cancel out.
const PROOFS: usize = 4;
/// Each of these takes the whole time limit.
const PROOFS_OF_HANG: usize = 2;
/// One bug can harm several kinds of `S`. If this many leave the user's input as wrong, `S` is not the cause.
const MAX_AS_WRONG: usize = 3;
/// These bound a program's error, divided by the tiles in pockets. A diagonal fill gets into most pockets.
const SOME_POCKETS: RangeInclusive<f64> = 0.25..=1.25;
const ALL_POCKETS: RangeInclusive<f64> = 0.85..=1.05;
/// A loop on a smaller map has too few forms to be fresh.
const MIN_FRESH_SIDE: usize = 6;

/// What `S` may have to do with a failure.
pub enum StartRole {
    /// The failure goes with `S` on this pipe.
    Main(Tile),
    /// Another `S` mends the small map, and leaves the user's input about as wrong. This is that run.
    Lesser(Rc<Trial>),
    Unknown,
}

pub struct Experiments<'s, 'a> {
    pub trials: &'s mut Trials<'a>,
    pub target: &'s TargetFailure,
    pub smallest: &'s Rc<Trial>,
    /// Whether the target's original is the user's input, and can be run with changes.
    pub can_vary_original: bool,
}

impl Experiments<'_, '_> {
    pub fn clues(&mut self) -> Vec<Clue> {
        let mut clues: Vec<Clue> = Vec::new();
        for clue in Rewrite::ALL.map(Clue::Writing).into_iter().chain(self.candidates_in_map()) {
            if !clues.iter().any(|found| found.covers(clue)) && self.is_suspect(clue) && self.predicts(clue) {
                clues.push(clue);
            }
        }
        // Moving S would also move it off an edge, or away from a decoy.
        if !self.smallest.map.has_start_on_edge() && !self.smallest.map.has_decoy() {
            clues.extend(self.clue_about_start());
        }
        clues
    }

    fn clue_about_start(&mut self) -> Option<Clue> {
        let failing = self.smallest.map.start_kind().shape;
        let mut others = self.other_starts();
        while let StartRole::Main(harmless) = self.role_of_next(&mut others) {
            let shape = Clue::StartShape { failing, harmless };
            if self.predicts(shape) {
                return Some(shape);
            }
            if self.predicts(Clue::Direction) && self.is_direction_for_every_start() {
                return Some(Clue::Direction);
            }
        }
        None
    }

    /// Whether a change that leaves `S` on its pipe mends the small map, and the user's input too.
    pub fn has_suspect_besides_start(&mut self) -> bool {
        // With a second bug, the stretched map fails too. Then the size of the error has to tell.
        let is_about_pockets = self.fits_pockets(self.smallest, SOME_POCKETS)
            && self.fits_pockets(&self.target.original, ALL_POCKETS);
        is_about_pockets || self.candidates_in_map().into_iter().any(|clue| self.is_suspect(clue))
    }

    /// What the small map has that could matter, the narrowest first.
    fn candidates_in_map(&self) -> Vec<Clue> {
        let map = &self.smallest.map;
        let size = map.map.size();
        let may_have_spare_room = size.longer_side() > MIN_FRESH_SIDE && self.trials.frame.is_none();
        let may_be_pockets =
            [self.smallest, &self.target.original].iter().all(|trial| self.fits_pockets(trial, SOME_POCKETS));
        let all = [
            (Clue::StartOnEdge, map.has_start_on_edge()),
            (Clue::LoopOnEdge, !map.has_margin()),
            (Clue::NotSquare, size.width != size.height),
            (Clue::Size(size), may_have_spare_room),
            (Clue::Decoy, map.has_decoy()),
            (Clue::StrayPipes, map.stray_count() > 0),
            (Clue::Squeeze, may_be_pockets),
        ];
        all.into_iter().filter(|&(_, is_there)| is_there).map(|(clue, _)| clue).collect()
    }

    /// Stretching a map changes much else. So the tiles that are counted too many must also be about as
    /// many as the pockets have.
    fn fits_pockets(&self, trial: &Trial, shares: RangeInclusive<f64>) -> bool {
        let solution = &trial.map.solution;
        let error = trial.outcome().error(Part::Two, solution).map(|error| error - self.target.offset);
        let share = error.map(|error| f64::from(error) / count_of(&pockets(solution)) as f64);
        self.target.symptom == Symptom::Wrong(Part::Two) && share.is_some_and(|share| shares.contains(&share))
    }

    /// Whether the failure goes from the small map without `clue`, and does not stay on the user's input.
    fn is_suspect(&mut self, clue: Clue) -> bool {
        // The smallest loops have no tile off the edge, for S to move to.
        let change = if clue == Clue::StartOnEdge { Clue::LoopOnEdge } else { clue };
        let changed = self.run_without(change, &self.smallest.map);
        if changed.is_empty() || !changed.iter().all(|trial| self.target.is_gone_in(trial)) {
            return false;
        }
        // The user's input has no room to spare, and stretched it would take too long.
        let is_vouched_for =
            self.target.wrong_solver.is_some() || matches!(clue, Clue::Size(_) | Clue::Squeeze);
        if !self.can_vary_original || is_vouched_for {
            return true;
        }
        let changed = self.run_without(clue, &self.target.original.map);
        changed.iter().all(|trial| self.target.share_in(trial).is_none_or(|left| left < MAIN_SHARE))
    }

    /// It is empty if the map has no such form.
    fn run_without(&mut self, clue: Clue, map: &TestMap) -> Vec<Rc<Trial>> {
        match clue {
            Clue::Writing(rewrite) => Vec::from_iter(self.trials.run_rewritten(map, rewrite)),
            _ => self.trials.run_all(clue.taken_from(map).unwrap_or_default()),
        }
    }

    /// Whether fresh maps fail with `clue`, and every one of them passes without.
    fn predicts(&mut self, clue: Clue) -> bool {
        if !self.trials.can_afford_clue() {
            return false;
        }
        let needed = if self.target.symptom == Symptom::Timeout { PROOFS_OF_HANG } else { PROOFS };
        let mut failed = 0;
        let mut passed = 0;
        for map in self.fresh_maps(clue) {
            let Some(harmless) = clue.taken_from(&map) else { continue };
            let all = [vec![map.clone()], harmless].concat();
            let has_cause = clue != Clue::Squeeze || pockets(&map.solution).cells().contains(&true);
            let may_show =
                self.trials.as_given(&map).is_some_and(|given| self.target.may_show_on(&map, &given));
            if !has_cause || !may_show || !all.iter().all(|map| self.trials.fits(map)) {
                continue;
            }
            // They are run side by side. What follows finds these runs made.
            let with = self.trials.run_all(all).remove(0);
            if !self.run_without(clue, &map).iter().all(|trial| self.target.is_gone_in(trial)) {
                return false;
            }
            if self.target.is_gone_in(&with) {
                passed += 1;
            } else {
                failed += 1;
            }
            if failed == needed || 2 * passed > needed {
                break;
            }
        }
        failed == needed
    }

    fn fresh_maps(&self, clue: Clue) -> impl Iterator<Item = TestMap> + use<> {
        let workable = self.trials.workable_side();
        let side = match clue {
            Clue::Size(size) => fresh::SIDE.min(size.width.min(size.height) - 1),
            Clue::Squeeze => fresh::SIDE.min(workable / 2),
            Clue::StrayPipes => fresh::SIDE_FOR_STRAYS.min(workable),
            _ => fresh::SIDE.min(workable),
        };
        fresh::like(&self.smallest.map, side.max(MIN_FRESH_SIDE))
    }

    /// Which side of `S` is inside also matters to a scan that mistakes `S`, but only on some pipes.
    /// A program that depends on the way round fails on just one of the two, whatever the pipe.
    fn is_direction_for_every_start(&mut self) -> bool {
        let own = self.smallest.map.start_kind();
        self.other_starts().all(|other| {
            let both_ways = Clue::StartShape { failing: own.shape, harmless: other.shape };
            let pair = self.fresh_maps(both_ways).find_map(|map| both_ways.taken_from(&map));
            let trials = self.trials.run_all(pair.unwrap_or_default());
            let errors: Vec<f64> =
                trials.iter().filter_map(|trial| self.target.share_in(trial)).map(f64::abs).collect();
            match errors[..] {
                [one, other] => one.min(other) < MAIN_SHARE * one.max(other),
                // A program that cannot leave such an S says nothing of this.
                _ => true,
            }
        })
    }

    /// One kind of `S` for each pipe that the small map's is not on.
    fn other_starts(&self) -> impl Iterator<Item = StartKind> + use<> {
        let own = self.smallest.map.start_kind();
        StartKind::all().filter(move |other| other.shape != own.shape && other.is_inside_north_east)
    }

    pub fn role_of_start(&mut self) -> StartRole {
        self.role_of_next(&mut self.other_starts())
    }

    /// Puts `S` on each of the `others` in turn, until one takes the failure away.
    fn role_of_next(&mut self, others: &mut impl Iterator<Item = StartKind>) -> StartRole {
        let mut as_wrong = Vec::new();
        for other in others {
            let Some(harmless) = self.harmless_form_of(other) else { continue };
            let model = self.loop_with_every_start();
            let Some(moved) = start_moved(&model.map, harmless).and_then(|map| self.trials.run(map)) else {
                continue;
            };
            let Some(left) = self.share_left(&model, &moved) else { continue };
            if left.abs() < MAIN_SHARE {
                return StartRole::Main(harmless.shape);
            }
            if (left - 1.0).abs() < MAIN_SHARE && self.can_vary_original {
                as_wrong.push(moved);
            }
            if as_wrong.len() == MAX_AS_WRONG {
                break;
            }
        }
        as_wrong.into_iter().next().map_or(StartRole::Unknown, StartRole::Lesser)
    }

    /// `kind` or its reverse, if the failure goes with such an `S`. A small loop may have a place for neither.
    fn harmless_form_of(&mut self, kind: StartKind) -> Option<StartKind> {
        let placed = |trial: &Trial| {
            [kind, kind.reversed()].into_iter().find_map(|kind| start_moved(&trial.map, kind))
        };
        let map = match placed(self.smallest) {
            Some(map) => map,
            None => placed(&*self.failing_cross()?)?,
        };
        // A known mistake can tell without a run that the failure would stay.
        if self.target.wrong_solver.is_some() && self.target.may_show_on(&map, &map) {
            return None;
        }
        let moved = self.trials.run(map)?;
        self.target.is_gone_in(&moved).then(|| moved.map.start_kind())
    }

    fn loop_with_every_start(&mut self) -> Rc<Trial> {
        if self.can_vary_original {
            return Rc::clone(&self.target.original);
        }
        self.failing_cross().unwrap_or_else(|| Rc::clone(self.smallest))
    }

    fn failing_cross(&mut self) -> Option<Rc<Trial>> {
        let cross = self.trials.run(maps::cross(self.smallest.map.start_kind())?)?;
        self.target.shows_in(&cross, self.trials).then_some(cross)
    }

    /// The error after a change, divided by the one before it.
    fn share_left(&self, before: &Trial, after: &Trial) -> Option<f64> {
        Some(self.target.share_in(after)? / self.target.share_in(before)?)
    }
}
