//! What a search comes to.

use super::clue::Clue;
use crate::check::mistake::Cause;
use crate::check::pipes::{HalfInteger, PipeMaze, TestMap};
use crate::check::program::response::{Response, Symptom};
use crate::solver::Point;
use crate::solver::pipes::Tile;

/// A map up to this side is shown with all of its ground.
const MAX_SHOWN_WHOLE: usize = 24;

#[derive(Clone, Debug)]
pub struct FailingMap {
    pub test_map: TestMap,
    pub symptom: Symptom,
    pub response: Response,
}

impl FailingMap {
    /// The top-left and the bottom-right tile of what is worth showing: all but the ground of a frame.
    pub fn corners(&self) -> [Point; 2] {
        let tiles = self.test_map.solution.tiles();
        let size = self.test_map.map.size();
        let last = Point::new(size.width - 1, size.height - 1);
        if size.longer_side() <= MAX_SHOWN_WHOLE {
            return [Point::new(0, 0), last];
        }
        let pipes = || size.points().filter(|&at| tiles[at].tile() != Tile::Ground);
        let least = |along: fn(Point) -> usize| pipes().map(along).min().unwrap_or(0).saturating_sub(1);
        let most = |along: fn(Point) -> usize| along(last).min(pipes().map(along).max().unwrap_or(0) + 1);
        [Point::new(least(|at| at.x), least(|at| at.y)), Point::new(most(|at| at.x), most(|at| at.y))]
    }
}

/// A second bug, which accounts for little of the error on the user's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LesserBug {
    /// Every answer is too high by this much.
    Offset(HalfInteger),
    /// The failing map has another kind of `S` than the user's, so that this cannot show.
    AtStart,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub failure: Option<FailingMap>,
    pub clues: Vec<Clue>,
    /// The known mistakes that give the program's answer on every map like the user's.
    pub causes: Vec<Cause<PipeMaze>>,
    pub lesser_bug: Option<LesserBug>,
    /// A map failed in one run and not in another. Nothing else is then found.
    pub flaky: Option<Flaky>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaky {
    Anywhere,
    /// The user's own input was right in each of several runs.
    OnSmallMaps,
}

impl Findings {
    pub fn flaky(flaky: Flaky) -> Self {
        Self { flaky: Some(flaky), ..Self::default() }
    }
}
