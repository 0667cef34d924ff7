//! The brush, and what each of the user's actions does to the map.

use std::collections::HashSet;

use super::change::{Change, Line, Placement};
use super::history::History;
use super::pen::{self, Pen};
use super::reshape;
use crate::solver::pipes::{PipeMap, Solution, Tile};
use crate::solver::{Direction, Point};

/// What a drag does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    #[default]
    Pipe,
    Reshape,
    /// Ground erases, and `S` moves the start.
    Tile(Tile),
}

#[derive(Clone, Copy, Debug)]
pub enum EditAction {
    /// Begins or ends editing.
    Switch(bool),
    Choose(Brush),
    /// The pointer goes down on a tile. All up to the release is one step of the history.
    Press(Point),
    DragTo(Point),
    Release,
    Set(Point, Tile),
    MovePin(Direction),
    /// Before the line with this index.
    Insert(Line, usize),
    Remove(Line, usize),
    ClearStrays,
    Undo,
    Redo,
}

/// What an edit works on.
pub struct Easel<'a> {
    pub map: &'a mut PipeMap,
    pub history: &'a mut History,
    /// Of the map as it is, if it has one and that is known.
    pub solution: Option<&'a Solution>,
}

#[derive(Default)]
pub struct Editor {
    is_on: bool,
    brush: Brush,
    gesture: Option<Gesture>,
}

/// A drag under way. Each move takes back what it has done, and does the whole of it anew.
struct Gesture {
    stroke: Stroke,
    last: Point,
    /// Of the map as it was before.
    solution: Option<Solution>,
    has_changed_map: bool,
}

enum Stroke {
    Pipe(Pen),
    Reshape { grip: Point },
    Paint { tile: Tile, places: HashSet<Point> },
}

impl Editor {
    /// `None` while the user is not editing.
    pub fn brush(&self) -> Option<Brush> {
        self.is_on.then_some(self.brush)
    }

    pub fn switch(&mut self, is_on: bool) {
        (self.is_on, self.gesture) = (is_on, None);
    }

    pub fn choose(&mut self, brush: Brush) {
        (self.brush, self.gesture) = (brush, None);
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    /// Whether the pointer has come to a tile that may change the map.
    pub fn is_moved_by(&self, tile: Point) -> bool {
        self.gesture.as_ref().is_some_and(|gesture| gesture.last != tile)
    }

    /// Carries out an action that may change the map.
    pub fn edit(&mut self, action: EditAction, easel: Easel<'_>) {
        let (gesture, Easel { map, history, solution }) = (self.gesture.take(), easel);
        let change = match action {
            EditAction::Press(tile) | EditAction::DragTo(tile) => {
                let is_new = matches!(action, EditAction::Press(_));
                self.gesture = if is_new { Some(Gesture::new(self.brush, tile, solution)) } else { gesture };
                let is_on_map = map.size().contains(tile);
                self.gesture.take_if(|_| is_new && !is_on_map);
                self.gesture
                    .as_mut()
                    .filter(|_| is_on_map)
                    .and_then(|gesture| gesture.reach(tile, map, history))
            }
            EditAction::Set(at, tile) => Change::placing(map.tiles(), setting(map, solution, at, tile)),
            EditAction::Insert(line, index) => Change::inserting(map.tiles(), line, index),
            EditAction::Remove(line, index) => Change::removing(map.tiles(), line, index),
            EditAction::ClearStrays => solution.and_then(|solution| {
                let strays = map.size().points().filter(|&at| !solution.tiles()[at].is_on_loop());
                Change::placing(map.tiles(), strays.map(|at| Placement { at, tile: Tile::Ground }))
            }),
            EditAction::Undo => return history.undo(map.tiles_mut()),
            EditAction::Redo => return history.redo(map.tiles_mut()),
            EditAction::Switch(_) | EditAction::Choose(_) | EditAction::Release | EditAction::MovePin(_) => {
                None
            }
        };
        if let Some(change) = change {
            history.make(change, map.tiles_mut());
        }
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
        let (last, solution) = (std::mem::replace(&mut self.last, target), self.solution.as_ref());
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
                places.iter().map(|&at| Placement { at, tile: *tile }).collect()
            }
        };
        let change = Change::placing(map.tiles(), placements);
        self.has_changed_map = change.is_some();
        change
    }
}

/// A map has one `S`, so setting it moves it, and leaves the pipe that it hid.
fn setting(map: &PipeMap, solution: Option<&Solution>, at: Point, tile: Tile) -> Vec<Placement> {
    let moves_start = tile == Tile::Start && map.size().contains(at);
    let uncovered = map.starts().filter(|&old| moves_start && old != at).map(|old| Placement {
        at: old,
        tile: solution.map_or_else(|| map.implied_shape(old), |solution| solution.tiles()[old].tile()),
    });
    uncovered.chain([Placement { at, tile }]).collect()
}
