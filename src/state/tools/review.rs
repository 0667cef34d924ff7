//! A tour of the tiles that someone's answer or picture gets wrong.

use std::sync::Arc;

use by_address::ByAddress;

use crate::check::pipes::{DifferenceCounts, Differences, Stop};
use crate::render::Picture;
use crate::render::camera::Camera;
use crate::render::pipes::{Effect, WrongTiles};
use crate::solver::pipes::Solution;
use crate::solver::{Grid, Part, Point, Progress};
use crate::state::Step;
use crate::state::disclosure::{Disclosure, Guarded, Secret};
use crate::state::view::View;

/// With no more wrong tiles than this, they are too few to spot, and the view goes to the first.
const FEW: usize = 12;

/// How far a tour has come.
#[derive(Clone, Copy, Debug)]
pub struct Itinerary {
    pub tally: DifferenceCounts,
    pub stop: Option<Stop>,
}

/// The wrong tiles, both to count and to draw.
pub struct Findings {
    differences: Differences,
    first: Option<Stop>,
    tiles: Arc<WrongTiles>,
}

impl Findings {
    pub(super) fn new(solution: &Solution, differences: Differences, progress: &Progress) -> Self {
        let tiles = Arc::new(WrongTiles::new(solution, Arc::clone(differences.tiles()), progress));
        Self { first: differences.after(None), differences, tiles }
    }
}

#[derive(Default)]
pub struct Review {
    findings: Option<Findings>,
    stop: Option<Stop>,
    /// Whether the user has been shown an earlier result, and should not be moved for the next.
    is_under_way: bool,
}

impl Review {
    pub fn itinerary(&self) -> Option<Guarded<Itinerary>> {
        let tally = self.findings.as_ref()?.differences.tally();
        Some(Guarded::new(Secret::Answer(Part::Two), Itinerary { tally, stop: self.stop }))
    }

    pub fn wrong_tiles(&self) -> Option<Guarded<&Grid<bool>>> {
        Some(Guarded::new(Secret::Answer(Part::Two), self.findings.as_ref()?.differences.tiles()))
    }

    /// The wrong tile that the tour is at, or else the first. One tile gives no answer away.
    pub fn focus(&self) -> Option<Point> {
        let first = self.findings.as_ref()?.first?;
        Some(self.stop.unwrap_or(first).tile)
    }

    pub(super) fn begin(&mut self, findings: Findings, view: &mut View, disclosure: Disclosure) {
        let total = findings.differences.tally().total();
        let earlier = self.stop.take();
        self.stop = earlier.and_then(|stop| findings.differences.nearest_from(stop.tile));
        self.findings = Some(findings);
        if std::mem::replace(&mut self.is_under_way, true) {
            if let Some(earlier) =
                earlier.filter(|earlier| self.stop.is_none_or(|stop| stop.tile != earlier.tile))
            {
                self.leave(earlier, view);
            }
        } else if total > FEW && disclosure.allows(Secret::Answer(Part::Two)) {
            view.set_camera(Camera::Fitted);
        } else {
            self.step(Step::Forward, view);
        }
    }

    /// Drops the tiles, which are of an earlier analysis, and keeps the user's place among them.
    pub(super) fn suspend(&mut self) {
        self.findings = None;
    }

    pub(super) fn end(&mut self, view: &mut View) {
        if std::mem::take(self).is_under_way {
            view.set_pin(None);
        }
    }

    pub(in crate::state) fn step(&mut self, step: Step, view: &mut View) {
        let Some(Findings { differences, .. }) = &self.findings else { return };
        self.stop = match step {
            Step::Forward => differences.after(self.stop),
            Step::Back => differences.before(self.stop),
        };
        if let Some(stop) = self.stop {
            view.visit(stop.tile);
        }
    }

    pub(in crate::state) fn mark(&self, picture: &mut Picture) {
        if let (Picture::Pipes(map), Some(findings), Some(focus)) = (picture, &self.findings, self.focus()) {
            (map.cells.effect, map.focus) =
                (Effect::Wrong(ByAddress(Arc::clone(&findings.tiles))), Some(focus));
        }
    }

    /// Moves on from a tile that is no longer wrong, if the user was still looking at it.
    fn leave(&self, mended: Stop, view: &mut View) {
        match self.stop {
            _ if view.pin() != Some(mended.tile) => {}
            Some(next) => view.visit(next.tile),
            None => view.set_pin(None),
        }
    }
}
