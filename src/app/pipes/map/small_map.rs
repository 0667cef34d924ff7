//! A small map that a tool shows in place of the user's: a hint's, or one on which a program goes wrong.

use std::sync::Arc;

use super::maps::Maps;
use super::open_map::OpenMap;
use crate::app::session::map::document::Document;
use crate::check::mistake::Cause;
use crate::check::pipes::{Differences, PipeMaze, TestMap, Trap};
use crate::check::program::{Response, TestReport};
use crate::render::camera::Camera;
use crate::render::pipes::WrongTiles;
use crate::render::view::Block;
use crate::solver::pipes::{PipeMap, Solution};
use crate::solver::{Point, Progress};

/// A map with a longer side may be the user's own, barely shrunk, and so give their answer away.
const HARMLESS_SIDE: usize = 50;

#[derive(Clone)]
pub struct SmallMap {
    map: PipeMap,
    /// The name, without an extension, of the file that it is saved as.
    pub stem: String,
    /// The bytes on which a program failed. A saved file has to fail in the same way.
    pub bytes_as_tested: Option<Vec<u8>>,
    pub wrong_tiles: Option<Arc<WrongTiles>>,
    /// The first of those is pinned, if a program was seen to get it wrong.
    pub pin: Option<Point>,
    /// All else is ground, with which the map has the size that a program expects.
    shown: Block,
    /// This is what a program made of the map.
    pub response: Option<Response>,
    /// Its answers and the program's, in sentences.
    pub account: Vec<String>,
}

impl SmallMap {
    fn new(test_map: &TestMap, wrong: Option<Differences>, account: Vec<String>) -> Self {
        let mask = wrong.map(|differences| Arc::clone(differences.tiles()));
        let wrong_tiles =
            mask.map(|mask| Arc::new(WrongTiles::new(&test_map.solution, mask, &Progress::default())));
        Self {
            map: test_map.map.clone(),
            stem: "test-map".to_owned(),
            bytes_as_tested: None,
            wrong_tiles,
            pin: None,
            shown: Block::whole(test_map.map.size()),
            response: None,
            account,
        }
    }

    /// The failing map of a test, if it has one.
    pub fn for_report(report: &TestReport) -> Option<Self> {
        let failure = report.findings.failure.as_ref()?;
        let wrong = report.wrong_tiles();
        let [first, last] = failure.corners();
        Some(Self {
            bytes_as_tested: report.failing_bytes(),
            pin: wrong.as_ref().and_then(Differences::first_tile),
            shown: Block::spanning(first, last),
            response: Some(failure.response.clone()),
            ..Self::new(&failure.test_map, wrong, report.answers().into_iter().collect())
        })
    }

    /// A trap for one of `causes`, which fit what was done with the user's `own` map.
    pub fn for_cause(
        causes: &[Cause<PipeMaze>],
        index: usize,
        own: &Solution,
        progress: &Progress,
    ) -> Option<Self> {
        let trap = Trap::for_cause(causes.get(index)?, causes, own, progress)?;
        let solver = trap.wrong_solver();
        let small = Self::new(&trap.test_map, solver.differences(&trap.test_map.solution), trap.account());
        Some(Self { stem: format!("{}-{}", small.stem, solver.mistake.name), ..small })
    }

    pub fn for_hint(text: &str) -> Self {
        let Ok(map) = text.parse::<PipeMap>() else { unreachable!("the hints have maps of their own") };
        Self {
            shown: Block::whole(map.size()),
            map,
            stem: "hint-map".to_owned(),
            bytes_as_tested: Some(text.into()),
            wrong_tiles: None,
            pin: None,
            response: None,
            account: Vec::new(),
        }
    }

    pub fn is_harmless(&self) -> bool {
        self.shown.size.longer_side() <= HARMLESS_SIDE
    }

    /// Whether the canvas shows this map, unedited and with all that is known of it.
    pub fn is_on_canvas(&self, maps: &Maps) -> bool {
        let printed = |map: &Self| map.response.as_ref().map(|response| Arc::clone(&response.transcript));
        maps.unedited_small_map().is_some_and(|shown| {
            shown.map == self.map
                && shown.account == self.account
                && shown.pin == self.pin
                && printed(shown) == printed(self)
        })
    }

    pub fn open(&self) -> OpenMap {
        let mut document = Document::of_map("Small map", self.map.clone());
        document.is_own = !self.is_harmless();
        let mut map = OpenMap::new(document.solve(&Progress::default()));
        map.set_pin(self.pin);
        if self.shown.size != self.map.size() {
            map.camera = Camera::Holding(self.shown);
        }
        map
    }
}
