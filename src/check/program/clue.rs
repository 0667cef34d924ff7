//! What a failure depends on, found by changing one thing at a time.
//!
//! On a small map, many a change hides a bug by chance. So a clue also has to hold on the user's input,
//! where the same change must take away most of the error.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::maps;
use super::trials::{MOST, TargetFailure, Trial, Trials};
use crate::check::pipes::{MapRecipe, StartKind, TestMap, count_of, pockets};
use crate::solver::{Part, Point, Size};

/// One bug can harm several kinds of `S`. If so many leave the user's input as wrong, `S` is not the cause.
const MAX_AS_WRONG: usize = 3;
/// These bound a program's error, divided by the tiles in pockets. A diagonal fill gets into most pockets.
const SOME_POCKETS: RangeInclusive<f64> = 0.25..=1.25;
const ALL_POCKETS: RangeInclusive<f64> = 0.85..=1.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Clue {
    StartShape,
    Direction,
    StrayPipes,
    Squeeze,
    LoopOnEdge,
    StartOnEdge,
    Decoy,
    NotSquare,
}

impl Clue {
    /// The clue's name in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn account(self) -> &'static str {
        match self {
            Self::StartShape => "The pipe under S matters: the failure goes with S on another kind of pipe.",
            Self::Direction => {
                "The way round matters: the failure goes when the loop leaves the same S the other way round."
            }
            Self::StrayPipes => "Stray pipes matter: the failure goes when they are cleared away.",
            Self::Squeeze => "Touching pipes matter: the failure goes when there is a gap between them.",
            Self::LoopOnEdge => "The edge matters: the failure goes with ground all around the loop.",
            Self::StartOnEdge => "S is on the edge: the failure goes when S has a neighbour on every side.",
            Self::Decoy => "A stray pipe points at S: the failure goes without that one.",
            Self::NotSquare => "The map is not square: the failure goes when it is.",
        }
    }
}

/// What `S` has to do with a failure.
pub enum StartRole {
    Main(Clue),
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
        let mut clues = self.clues_with_start_in_place();
        // Moving S would also move it off an edge, or away from a decoy.
        if !clues.iter().any(|clue| matches!(clue, Clue::StartOnEdge | Clue::Decoy))
            && let StartRole::Main(clue) = self.role_of_start()
        {
            clues.push(clue);
        }
        clues
    }

    pub fn clues_with_start_in_place(&mut self) -> Vec<Clue> {
        let map = &self.smallest.map;
        let size = map.map.size();
        let mut clues = Vec::new();
        if map.has_start_on_edge() && self.mends(with_start_off_edge) {
            clues.push(Clue::StartOnEdge);
        } else if !map.has_margin() && self.mends(|recipe| recipe.centred_in(grown(recipe.size(), 2))) {
            clues.push(Clue::LoopOnEdge);
        }
        if size.width != size.height && self.mends(MapRecipe::squared) {
            clues.push(Clue::NotSquare);
        }
        if map.has_decoy() && self.mends(|recipe| MapRecipe { keeps_decoys: false, ..recipe.clone() }) {
            clues.push(Clue::Decoy);
        } else if map.stray_count() > 0 && self.mends(MapRecipe::without_strays) {
            clues.push(Clue::StrayPipes);
        }
        if self.is_about_pockets() {
            clues.push(Clue::Squeeze);
        }
        clues
    }

    /// Puts `S` on each other pipe in turn, until one takes the failure away.
    pub fn role_of_start(&mut self) -> StartRole {
        let own = self.smallest.map.start_kind();
        let mut as_wrong = Vec::new();
        for other in StartKind::all().filter(|other| other.shape != own.shape && other.is_inside_north_east) {
            let Some(harmless) = self.harmless_form_of(other) else { continue };
            let model = self.loop_with_every_start();
            let Some(moved) = start_moved(&model.map, harmless).and_then(|map| self.trials.run(map)) else {
                continue;
            };
            let Some(left) = self.share_left(&model, &moved) else { continue };
            if left.abs() < MOST {
                return self.shape_or_direction(&model, harmless).map_or(StartRole::Unknown, StartRole::Main);
            }
            if (left - 1.0).abs() < MOST && self.can_vary_original {
                as_wrong.push(moved);
            }
            if as_wrong.len() == MAX_AS_WRONG {
                break;
            }
        }
        as_wrong.into_iter().next().map_or(StartRole::Unknown, StartRole::Lesser)
    }

    /// Another pipe under `S` may also send a program round the other way. So the `harmless` pipe and the
    /// model's own are each tried both ways round, on one and the same loop.
    fn shape_or_direction(&mut self, model: &Trial, harmless: StartKind) -> Option<Clue> {
        let is_mended_both_ways = self.is_mended_by(model, harmless.reversed());
        if is_mended_both_ways == Some(true) {
            return Some(Clue::StartShape);
        }
        match (self.is_mended_by(model, model.map.start_kind().reversed()), is_mended_both_ways) {
            (Some(false), _) => Some(Clue::StartShape),
            (Some(true), Some(false)) => Some(Clue::Direction),
            _ => None,
        }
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

    fn is_mended_by(&mut self, model: &Trial, kind: StartKind) -> Option<bool> {
        let moved = self.trials.run(start_moved(&model.map, kind)?)?;
        Some(self.share_left(model, &moved)?.abs() < MOST)
    }

    /// The error after a change, divided by the one before it.
    fn share_left(&self, before: &Trial, after: &Trial) -> Option<f64> {
        Some(self.target.share_in(after)? / self.target.share_in(before)?)
    }

    /// Whether `change` takes the failure from the small map, and does not leave it on the user's input.
    fn mends(&mut self, change: impl Fn(&MapRecipe) -> MapRecipe) -> bool {
        let Self { trials, target, .. } = self;
        let changed = trials.build_and_run(&change(&self.smallest.recipe()));
        if !changed.is_some_and(|changed| target.is_gone_in(&changed)) {
            return false;
        }
        if !self.can_vary_original || target.wrong_solver.is_some() {
            return true;
        }
        let changed = trials.build_and_run(&change(&target.original.recipe()));
        changed.and_then(|changed| target.share_in(&changed)).is_none_or(|left| left < MOST)
    }

    /// Stretching a map changes much else. So the tiles that are counted too many must also be about as
    /// many as the pockets have. If they are very nearly that, another bug may show in place of this one.
    fn is_about_pockets(&mut self) -> bool {
        let fits = |trial: &Trial, shares: RangeInclusive<f64>| {
            let solution = &trial.map.solution;
            let tiles = count_of(&pockets(solution)) as f64;
            let error = trial.outcome().error(Part::Two, solution).map(|error| error - self.target.offset);
            error.is_some_and(|error| shares.contains(&(f64::from(error) / tiles)))
        };
        let is_likely = self.target.symptom.part() == Some(Part::Two)
            && fits(self.smallest, SOME_POCKETS)
            && fits(&self.target.original, SOME_POCKETS);
        if !is_likely {
            return false;
        }
        let is_sure = self.can_vary_original && fits(&self.target.original, ALL_POCKETS);
        let stretched = self.trials.build_and_run(&stretched(&self.smallest.recipe()));
        let left = stretched.and_then(|stretched| self.target.share_in(&stretched));
        left.is_some_and(|left| left == 0.0 || is_sure && left < 0.0)
    }
}

/// A stray pipe that would point at the new `S` is cleared. Among few of them, that is a second change.
fn start_moved(map: &TestMap, kind: StartKind) -> Option<TestMap> {
    let moved = map.recipe().with_start(kind).build()?;
    (moved.stray_count() >= map.stray_count() - map.stray_count() / 10).then_some(moved)
}

fn grown(size: Size, by: usize) -> Size {
    Size::new(size.width + by, size.height + by)
}

fn with_start_off_edge(recipe: &MapRecipe) -> MapRecipe {
    let offset = Point::new(usize::from(recipe.start.x == 0), usize::from(recipe.start.y == 0));
    recipe.moved(offset, grown(recipe.size(), 1))
}

/// At twice the size, no two pipes touch.
fn stretched(recipe: &MapRecipe) -> MapRecipe {
    let size = Size::new(2 * recipe.size().width, 2 * recipe.size().height);
    let half = |new: usize| Some(new / 2);
    recipe.rearranged(size, [&half, &half])
}
