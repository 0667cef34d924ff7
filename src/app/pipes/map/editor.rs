//! Changing a map by hand: the brush, and what each of the user's gestures does to the map.
//!
//! `pen` turns a drag into a pipe, and `reshape` turns one into a moved stretch of the loop. The document's history
//! keeps the changes.

use std::collections::HashSet;
use std::sync::Arc;

use super::pen::{self, Pen};
use super::reshape;
use crate::app::session::map::document::Document;
use crate::app::session::map::history::{Change, History, PlacedTile, RowOrColumn};
use crate::solver::Point;
use crate::solver::pipes::{PipeMap, Solution, Tile};

/// What a drag does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    #[default]
    Pipe,
    Reshape,
    /// Ground erases, and `S` moves the start.
    Tile(Tile),
}

/// A map with its history, which every change goes through.
pub struct EditedMap<'a> {
    pub map: &'a mut PipeMap,
    pub history: &'a mut History,
}

#[derive(Default)]
pub struct Editor {
    pub is_on: bool,
    pub brush: Brush,
    gesture: Option<Gesture>,
}

/// A drag under way. Each move takes back what it has done, and does the whole of it anew.
struct Gesture {
    stroke: Stroke,
    last: Point,
    /// The solution of the map as it was before.
    solution: Option<Solution>,
    has_changed_map: bool,
}

enum Stroke {
    Pipe(Pen),
    Reshape { grip: Point },
    Paint { tile: Tile, places: HashSet<Point> },
}

/// A `solution` here is that of the map as it is, if it has one and that is known.
impl<'a> EditedMap<'a> {
    /// The chosen map of a document.
    pub fn of(document: &'a mut Document) -> Self {
        let index = document.index();
        Self { map: &mut Arc::make_mut(&mut document.maps)[index].map, history: &mut document.history }
    }

    pub fn set(&mut self, at: Point, tile: Tile, solution: Option<&Solution>) {
        self.make(Change::placing(self.map.tiles(), setting(self.map, solution, at, tile)));
    }

    /// Adds a line before the one at `index`.
    pub fn insert(&mut self, line: RowOrColumn, index: usize) {
        self.make(Change::inserting(self.map.tiles(), line, index));
    }

    pub fn remove(&mut self, line: RowOrColumn, index: usize) {
        self.make(Change::removing(self.map.tiles(), line, index));
    }

    pub fn clear_strays(&mut self, solution: &Solution) {
        let strays = self.map.size().points().filter(|&at| !solution.tiles()[at].is_on_loop());
        self.make(Change::placing(self.map.tiles(), strays.map(|at| PlacedTile { at, tile: Tile::Ground })));
    }

    fn make(&mut self, change: Option<Change>) {
        if let Some(change) = change {
            self.history.make(change, self.map.tiles_mut());
        }
    }
}

impl Editor {
    pub fn press(&mut self, tile: Point, edited: EditedMap<'_>, solution: Option<&Solution>) {
        self.gesture = edited.map.size().contains(tile).then(|| Gesture::new(self.brush, tile, solution));
        self.drag_to(tile, edited);
    }

    pub fn drag_to(&mut self, tile: Point, mut edited: EditedMap<'_>) {
        if let Some(gesture) = &mut self.gesture
            && edited.map.size().contains(tile)
        {
            let change = gesture.reach(tile, edited.map, edited.history);
            edited.make(change);
        }
    }

    pub fn release(&mut self) {
        self.gesture = None;
    }

    /// Whether the pointer has come to a tile that may change the map.
    pub fn is_moved_by(&self, tile: Point) -> bool {
        self.gesture.as_ref().is_some_and(|gesture| gesture.last != tile)
    }
}

impl Gesture {
    fn new(brush: Brush, first: Point, solution: Option<&Solution>) -> Self {
        let stroke = match brush {
            Brush::Pipe => Stroke::Pipe(Pen::new(first)),
            Brush::Reshape => Stroke::Reshape { grip: first },
            Brush::Tile(tile) => Stroke::Paint { tile, places: HashSet::from([first]) },
        };
        Self { stroke, last: first, solution: solution.cloned(), has_changed_map: false }
    }

    fn reach(&mut self, target: Point, map: &mut PipeMap, history: &mut History) -> Option<Change> {
        if self.has_changed_map {
            history.retract(map.tiles_mut());
        }
        let last = std::mem::replace(&mut self.last, target);
        let solution = self.solution.as_ref();
        let placements = match &mut self.stroke {
            Stroke::Pipe(pen) => {
                pen.draw_to(target);
                pen.placements(map.tiles(), solution.is_none() && map.starts().next().is_none())
            }
            Stroke::Reshape { grip } => {
                solution.map(|solution| reshape::placements(solution, *grip, target)).unwrap_or_default()
            }
            Stroke::Paint { tile: Tile::Start, .. } => setting(map, solution, target, Tile::Start),
            Stroke::Paint { tile, places } => {
                places.extend(pen::steps(last, target));
                places.iter().map(|&at| PlacedTile { at, tile: *tile }).collect()
            }
        };
        let change = Change::placing(map.tiles(), placements);
        self.has_changed_map = change.is_some();
        change
    }
}

/// A map has one `S`, so setting it moves it, and leaves the pipe that it hid.
fn setting(map: &PipeMap, solution: Option<&Solution>, at: Point, tile: Tile) -> Vec<PlacedTile> {
    let moves_start = tile == Tile::Start && map.size().contains(at);
    let uncovered = map.starts().filter(|&old| moves_start && old != at).map(|old| PlacedTile {
        at: old,
        tile: solution.map_or_else(|| map.implied_shape(old), |solution| solution.tiles()[old].tile()),
    });
    uncovered.chain([PlacedTile { at, tile }]).collect()
}
