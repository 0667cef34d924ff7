//! A map of pipes, and the solution that knows its loop.

use std::fmt::{self, Write};
use std::str::FromStr;
use std::sync::Arc;

use fearless_simd::Level;

use super::follow::{self, TrailStep};
use super::start::{self, Farthest, Start};
use super::{Class, LoopError, MapError, Tile, Tiles, enclosure, parse, walk};
use crate::solver::{Part, Point, Progress, Size};

/// A rectangle of [`Tile`]s.
///
/// It parses from, and displays as, the puzzle's own format: rows of equal length made of
/// `|-LJ7F.S`, all ending in LF or all in CRLF.
///
/// ```
/// use gridlens::solver::Point;
/// use gridlens::solver::pipes::{MapError, PipeMap};
///
/// let error = "S7\nL?".parse::<PipeMap>().unwrap_err();
/// assert!(matches!(error, MapError::ForeignCharacter { at, .. } if at == Point::new(1, 1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PipeMap {
    tiles: Tiles,
}

impl PipeMap {
    /// The map's width and height in tiles.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The tile at `point`, or `None` off the map.
    pub fn tile(&self, point: Point) -> Option<Tile> {
        self.tiles.get(point).map(|bits| bits.tile())
    }

    /// Finds the loop through `S`, or the only loop of a map that has no `S`, and classifies
    /// every tile. Time and memory are linear in the map's area.
    ///
    /// # Errors
    ///
    /// If the map has no such loop, or more than one.
    ///
    /// ```
    /// use gridlens::solver::pipes::{LoopError, PipeMap};
    ///
    /// let map: PipeMap = "S-7\n|.|\nL.J".parse()?;
    /// let Err(LoopError::Broken { end, .. }) = map.solve() else { panic!("it has a gap") };
    /// assert_eq!((end.at.column(), end.at.row()), (3, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self) -> Result<Solution, LoopError> {
        self.solve_choosing(None, &Progress::default())
    }

    /// Like [`Self::solve`], but where the map is ambiguous, `choice` points at what is meant.
    pub(crate) fn solve_choosing(
        &self,
        choice: Option<Point>,
        progress: &Progress,
    ) -> Result<Solution, LoopError> {
        self.solve_with(Level::new(), choice, progress)
    }

    pub(crate) fn solve_with(
        &self,
        level: Level,
        choice: Option<Point>,
        progress: &Progress,
    ) -> Result<Solution, LoopError> {
        let mut tiles = self.tiles.clone();
        let start = start::find(&mut tiles, choice, &progress.stage(0.0, 0.2))?;
        Solution::from_start(level, tiles, start, &progress.stage(0.2, 1.0))
            .ok_or_else(|| start::explain_break(&self.tiles, start.at, progress))
    }

    /// The tiles of a map that has no one loop, with the pipes that might be it marked as loop.
    pub(crate) fn with_candidates_marked(&self, progress: &Progress) -> Tiles {
        start::mark_candidates(&self.tiles, progress)
    }

    /// Where `S` stands, in reading order.
    pub(crate) fn starts(&self) -> impl Iterator<Item = Point> {
        start::positions(&self.tiles)
    }

    /// The pipe that joins the neighbours of `point` if exactly two open toward it, or else ground.
    pub(crate) fn implied_shape(&self, point: Point) -> Tile {
        start::implied_shape(&self.tiles, point)
    }

    pub(crate) fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    pub(crate) fn tiles_mut(&mut self) -> &mut Tiles {
        &mut self.tiles
    }

    pub(crate) fn from_tiles(tiles: Tiles) -> Self {
        Self { tiles }
    }

    pub(crate) fn parse_with(level: Level, text: &str) -> Result<Self, MapError> {
        parse::parse(level, text.as_bytes()).map(Self::from_tiles)
    }
}

impl FromStr for PipeMap {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        Self::parse_with(Level::new(), text)
    }
}

impl fmt::Display for PipeMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in 0..self.size().height {
            for bits in self.tiles.row(y) {
                f.write_char(bits.tile().symbol())?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

/// The loop of a [`PipeMap`], and the class of every tile. Cheap to clone.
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
