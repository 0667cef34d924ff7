//! A map whose loop is known.

use std::sync::Arc;

use fearless_simd::Level;

use super::follow::{self, TrailStep};
use super::start::{Farthest, Start};
use super::{Class, Tile, Tiles, enclosure, walk};
use crate::solver::{Part, Point, Progress, Size};

/// The loop of a [`PipeMap`](super::PipeMap), and the class of every tile. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    tiles: Arc<Tiles>,
    start: Start,
    farthest: Farthest,
    enclosed_count: usize,
}

impl Solution {
    /// Part 1: the steps along the loop from the start to the farthest tile.
    pub fn farthest_distance(&self) -> usize {
        self.farthest.distance
    }

    /// Part 2: how many tiles the loop encloses.
    pub fn enclosed_count(&self) -> usize {
        self.enclosed_count
    }

    /// How many tiles the loop has.
    pub fn loop_length(&self) -> usize {
        2 * self.farthest.distance
    }

    /// Where `S` stands, or on a map without one, the loop's first tile in reading order.
    pub fn start(&self) -> Point {
        self.start.at
    }

    /// The pipe under the start.
    pub fn start_shape(&self) -> Tile {
        self.tiles[self.start.at].tile()
    }

    /// The tile halfway round the loop from the start.
    pub fn farthest(&self) -> Point {
        self.farthest.at
    }

    /// Where the tile at `point` lies, or `None` off the map.
    pub fn class(&self, point: Point) -> Option<Class> {
        self.tiles.get(point).map(|bits| bits.class())
    }

    /// `None` if the pipe from `start` does not come back to it.
    pub(super) fn from_start(
        level: Level,
        mut tiles: Tiles,
        start: Start,
        progress: &Progress,
    ) -> Option<Self> {
        let farthest = walk::mark_loop(level, &mut tiles, start, progress)?;
        let enclosed_count = enclosure::mark_inside(level, &mut tiles);
        Some(Self { tiles: Arc::new(tiles), start, farthest, enclosed_count })
    }

    pub(crate) fn answer(&self, part: Part) -> usize {
        match part {
            Part::One => self.farthest_distance(),
            Part::Two => self.enclosed_count(),
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.tiles.size()
    }

    pub(crate) fn tiles(&self) -> &Arc<Tiles> {
        &self.tiles
    }

    /// The top-left and the bottom-right tile of the smallest rectangle that holds the loop.
    pub(crate) fn loop_corners(&self) -> [Point; 2] {
        let [lap, _] = self.laps();
        lap.fold([self.start.at; 2], |[first, last], TrailStep { at, .. }| {
            [Point::new(first.x.min(at.x), first.y.min(at.y)), Point::new(last.x.max(at.x), last.y.max(at.y))]
        })
    }

    /// One lap in each direction of travel. A lap's last step is onto the start.
    pub(crate) fn laps(&self) -> [impl Iterator<Item = TrailStep>; 2] {
        self.start.exits.map(|exit| follow::steps(&self.tiles, self.start.at, exit))
    }
}
