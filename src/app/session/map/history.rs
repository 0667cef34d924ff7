//! The changes to a map that were made and undone, and where the last save stands among them.
//!
//! A [`Change`] is a value that can be inverted. It holds what changed and no more.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::solver::pipes::{MAX_TILES, Tile, TileBits, Tiles};
use crate::solver::{Direction, Grid, Point, Size};

/// A row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowOrColumn {
    Row,
    Column,
}

/// A tile that is to stand somewhere.
#[derive(Clone, Copy, Debug)]
pub struct PlacedTile {
    pub at: Point,
    pub tile: Tile,
}

#[derive(Debug)]
pub enum Change {
    Tiles(Vec<Swap>),
    Insert { line: RowOrColumn, index: usize, tiles: Vec<TileBits> },
    Remove { line: RowOrColumn, index: usize },
}

/// A [`PlacedTile`] in a third of the room.
#[derive(Clone, Copy, Debug)]
pub struct Swap {
    index: u32,
    tile: Tile,
}

impl Change {
    /// `None` if every tile is there already. No place may come twice.
    pub fn placing(map: &Tiles, placements: impl IntoIterator<Item = PlacedTile>) -> Option<Self> {
        let swaps: Vec<Swap> = placements
            .into_iter()
            .filter(|&PlacedTile { at, tile }| map.get(at).is_some_and(|old| old.tile() != tile))
            .map(|PlacedTile { at, tile }| Swap { index: map.size().index_of(at) as u32, tile })
            .collect();
        (!swaps.is_empty()).then_some(Self::Tiles(swaps))
    }

    /// A new line before the one at `index`. Pipes that ran across that gap run on through it.
    pub fn inserting(map: &Tiles, line: RowOrColumn, index: usize) -> Option<Self> {
        let (onward, straight) = match line {
            RowOrColumn::Row => (Direction::South, Tile::Vertical),
            RowOrColumn::Column => (Direction::East, Tile::Horizontal),
        };
        let opens = |index: Option<usize>, along: usize, direction: Direction| {
            index
                .and_then(|index| map.get(line.point(index, along)))
                .is_some_and(|tile| tile.opens(direction))
        };
        let tiles = (0..line.length(map.size())).map(|along| {
            let is_joined =
                opens(index.checked_sub(1), along, onward) && opens(Some(index), along, onward.opposite());
            TileBits::from(if is_joined { straight } else { Tile::Ground })
        });
        let fits = index <= line.count(map.size()) && map.size().area() + tiles.len() <= MAX_TILES;
        fits.then(|| Self::Insert { line, index, tiles: tiles.collect() })
    }

    /// `None` for a map's only line.
    pub fn removing(map: &Tiles, line: RowOrColumn, index: usize) -> Option<Self> {
        let count = line.count(map.size());
        (count > 1 && index < count).then_some(Self::Remove { line, index })
    }

    /// Makes the change, and returns the one that takes it back.
    pub fn apply(self, map: &mut Tiles) -> Self {
        let size = map.size();
        match self {
            Self::Tiles(mut swaps) => {
                for Swap { index, tile } in &mut swaps {
                    *tile = std::mem::replace(&mut map.cells_mut()[*index as usize], (*tile).into()).tile();
                }
                Self::Tiles(swaps)
            }
            Self::Insert { line, index, tiles } => {
                *map = Grid::from_fn(line.resized(size, line.count(size) + 1), |at| {
                    let here = line.index_of(at);
                    let along = line.across().index_of(at);
                    if here == index {
                        tiles[along]
                    } else {
                        map[line.point(here - usize::from(here > index), along)]
                    }
                });
                Self::Remove { line, index }
            }
            Self::Remove { line, index } => {
                let tiles = (0..line.length(size)).map(|along| map[line.point(index, along)]).collect();
                *map = Grid::from_fn(line.resized(size, line.count(size) - 1), |at| {
                    let here = line.index_of(at);
                    map[line.point(here + usize::from(here >= index), line.across().index_of(at))]
                });
                Self::Insert { line, index, tiles }
            }
        }
    }
}

impl RowOrColumn {
    /// How many of these a map has.
    pub fn count(self, size: Size) -> usize {
        self.index_of(Point::new(size.width, size.height))
    }

    /// Which of these a tile is in.
    pub fn index_of(self, tile: Point) -> usize {
        if self == Self::Row { tile.y } else { tile.x }
    }

    /// The tile of line `index` that is level with `tile`.
    pub fn moved(self, tile: Point, index: usize) -> Point {
        self.point(index, self.across().index_of(tile))
    }

    pub fn across(self) -> Self {
        if self == Self::Row { Self::Column } else { Self::Row }
    }

    pub fn point(self, index: usize, along: usize) -> Point {
        if self == Self::Row { Point::new(along, index) } else { Point::new(index, along) }
    }

    fn length(self, size: Size) -> usize {
        self.across().count(size)
    }

    fn resized(self, size: Size, count: usize) -> Size {
        let Point { x, y } = self.point(count, self.length(size));
        Size::new(x, y)
    }
}

/// One state of one document's map. No two documents share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    history: u64,
    state: u64,
}

struct HistoryEntry {
    change: Change,
    /// The state that it leads to.
    state: u64,
}

pub struct History {
    current: Version,
    saved: Version,
    undos: Vec<HistoryEntry>,
    redos: Vec<HistoryEntry>,
}

impl Default for History {
    fn default() -> Self {
        let first = unused_number();
        let current = Version { history: first, state: first };
        Self { current, saved: current, undos: Vec::new(), redos: Vec::new() }
    }
}

impl History {
    /// A history in which no state has been saved.
    pub fn unsaved() -> Self {
        let mut history = Self::default();
        history.saved.state = unused_number();
        history
    }

    pub fn version(&self) -> Version {
        self.current
    }

    pub fn is_saved(&self) -> bool {
        self.current == self.saved
    }

    /// Whether the map is still, or again, the one that it began with.
    pub fn is_at_start(&self) -> bool {
        self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    /// Whether a version is one of this history's.
    pub fn has(&self, version: Version) -> bool {
        version.history == self.current.history
    }

    pub fn mark_saved(&mut self, version: Version) {
        self.saved = version;
    }

    pub fn make(&mut self, change: Change, map: &mut Tiles) {
        self.redos.clear();
        let undo = self.take(HistoryEntry { change, state: unused_number() }, map);
        self.undos.push(undo);
    }

    pub fn undo(&mut self, map: &mut Tiles) {
        let redo = self.undos.pop().map(|undo| self.take(undo, map));
        self.redos.extend(redo);
    }

    pub fn redo(&mut self, map: &mut Tiles) {
        let undo = self.redos.pop().map(|redo| self.take(redo, map));
        self.undos.extend(undo);
    }

    /// Undoes the last change, as if it had never been made.
    pub fn retract(&mut self, map: &mut Tiles) {
        self.undo(map);
        self.redos.clear();
    }

    /// Makes a change, and returns the one that takes it back.
    fn take(&mut self, HistoryEntry { change, state }: HistoryEntry, map: &mut Tiles) -> HistoryEntry {
        HistoryEntry { change: change.apply(map), state: std::mem::replace(&mut self.current.state, state) }
    }
}

/// A number that no other call gives.
pub fn unused_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Relaxed)
}
