//! A tour of the tiles that someone's answer or picture gets wrong.

use std::sync::Arc;

use by_address::ByAddress;

use super::behaviour::Bench;
use crate::diagnosis::pipes::{Differences, Stop, Tally};
use crate::picture::Picture;
use crate::picture::camera::Camera;
use crate::picture::pipes::Effect;
use crate::state::Step;
use crate::state::disclosure::{Guarded, Secret};

/// With no more wrong tiles than this, they are too few to spot, and the view goes to the first.
const FEW: usize = 12;

/// How far a tour has come.
#[derive(Clone, Copy, Debug)]
pub struct Itinerary {
    pub tally: Tally,
    pub stop: Option<Stop>,
}

#[derive(Default)]
pub struct Review {
    differences: Option<Differences>,
    stop: Option<Stop>,
    /// Whether the user has been shown an earlier result, and should not be moved for the next.
    is_under_way: bool,
}

impl Review {
    pub fn itinerary(&self) -> Option<Guarded<Itinerary>> {
        let tally = self.differences.as_ref()?.tally();
        Some(Guarded::new(Secret::Solution, Itinerary { tally, stop: self.stop }))
    }

    pub(super) fn begin(&mut self, differences: Differences, bench: &mut Bench<'_>) {
        let total = differences.tally().total();
        let earlier = self.stop.take();
        self.stop = earlier.and_then(|stop| differences.nearest_from(stop.tile));
        self.differences = Some(differences);
        if std::mem::replace(&mut self.is_under_way, true) {
            if let Some(earlier) =
                earlier.filter(|earlier| self.stop.is_none_or(|stop| stop.tile != earlier.tile))
            {
                self.leave(earlier, bench);
            }
        } else if bench.disclosure.allows(Secret::Solution) {
            match total {
                0 => {}
                1..=FEW => self.step(Step::Forward, bench),
                _ => bench.view.set_camera(Camera::Fitted),
            }
        }
    }

    /// Drops the tiles, which are of an earlier analysis, and keeps the user's place among them.
    pub(super) fn suspend(&mut self) {
        self.differences = None;
    }

    pub(super) fn end(&mut self, bench: &mut Bench<'_>) {
        if std::mem::take(self).is_under_way {
            bench.view.set_pin(None);
        }
    }

    pub(super) fn can_step(&self) -> bool {
        self.differences.as_ref().is_some_and(|differences| differences.tally().total() > 0)
    }

    pub(super) fn step(&mut self, step: Step, bench: &mut Bench<'_>) {
        let Some(differences) = &self.differences else { return };
        self.stop = match step {
            Step::Forward => differences.after(self.stop),
            Step::Back => differences.before(self.stop),
        };
        if let Some(stop) = self.stop {
            bench.view.visit(stop.tile);
        }
    }

    pub(super) fn mark(&self, picture: &mut Picture) {
        if let (Picture::Pipes(map), Some(differences)) = (picture, &self.differences) {
            map.cells.effect = Effect::Wrong(ByAddress(Arc::clone(differences.tiles())));
        }
    }

    /// Moves on from a tile that is no longer wrong, if the user was still looking at it.
    fn leave(&self, mended: Stop, bench: &mut Bench<'_>) {
        match self.stop {
            _ if bench.view.pin() != Some(mended.tile) => {}
            Some(next) => bench.view.visit(next.tile),
            None => bench.view.set_pin(None),
        }
    }
}
