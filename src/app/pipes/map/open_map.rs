//! One open map: its document, solution, editor, camera and pin, kept in step with each other.

use std::path::Path;
use std::sync::Arc;

use super::editor::{Brush, EditedMap, Editor};
use super::reloading::Revision;
use crate::app::export::FigureChoices;
use crate::app::page::player::Step;
use crate::app::session::map::document::{Document, LoadedMap};
use crate::app::session::map::history::{RowOrColumn, unused_number};
use crate::app::session::map::solved::SolvedMap;
use crate::app::session::messages::Outdated;
use crate::app::session::settings::Settings;
use crate::app::session::spoilers::{Answer, Spoilers};
use crate::app::session::task::{Task, Workers};
use crate::render::camera::Camera;
use crate::render::pipes::READABLE_ZOOM;
use crate::render::view::Block;
use crate::solver::pipes::enclosure::Ray;
use crate::solver::pipes::timeline::Timeline;
use crate::solver::pipes::{Solution, Tile};
use crate::solver::{Direction, Part, Point, Progress, Size};

/// A map of up to this many tiles is solved well within a frame.
const LIVE_AREA: usize = 250_000;
/// A ray this many tiles long is cast well within a frame.
pub const SHORT_RAY: usize = 50_000;
/// A ray this many tiles long can be read when all of it is in view.
const READABLE_RAY: usize = 40;

pub struct OpenMap {
    pub document: Document,
    pub camera: Camera,
    pub figure_choices: FigureChoices,
    pub outdated: Option<Outdated>,
    /// The right answer that the user has given for each part. There is no point in hiding it.
    pub given: [Option<usize>; 2],
    pub(super) revision: Revision,
    pub(super) editor: Editor,
    solved: SolvedMap,
    solving: Solving,
    stamp: Stamp,
    pin: Option<Point>,
    ray: Option<Arc<Ray>>,
    /// The crossing of the ray that the user has stepped to, from 0.
    crossing: Option<usize>,
    /// The way out from the pinned tile, if that is in a pocket.
    way_out: Option<Arc<[Point]>>,
    /// It is `None` until a long ray has been asked for.
    casting: Option<Task<Option<Ray>>>,
}

/// How the solution stands to the last edit. A huge map is solved in the background.
enum Solving {
    Done,
    Due,
    Running(Task<SolvedMap>),
    Cancelled,
}

/// Says which map something was worked out for, and in which state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    map: u64,
    state: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MapChange {
    /// It is a later state of the same map, in which the user's place should be kept.
    Revised,
    Replaced,
}

impl OpenMap {
    pub fn new(LoadedMap { document, solved }: LoadedMap) -> Self {
        Self {
            document,
            camera: solved.first_camera(),
            figure_choices: FigureChoices::default(),
            outdated: None,
            given: [None; 2],
            revision: Revision::default(),
            editor: Editor::default(),
            solved,
            solving: Solving::Done,
            stamp: Stamp { map: unused_number(), state: 0 },
            pin: None,
            ray: None,
            crossing: None,
            way_out: None,
            casting: None,
        }
    }

    /// What is drawn. After an edit of a huge map, it is behind for a while.
    pub fn solved(&self) -> &SolvedMap {
        &self.solved
    }

    /// The solution of the map as it is now.
    pub fn solution(&self) -> Option<&Solution> {
        if self.is_current() { self.solved.solution() } else { None }
    }

    pub fn is_current(&self) -> bool {
        matches!(self.solving, Solving::Done)
    }

    pub fn is_solving_cancelled(&self) -> bool {
        matches!(self.solving, Solving::Cancelled)
    }

    /// The size of what is drawn.
    pub fn size(&self) -> Size {
        self.solved.found().map.size()
    }

    /// How the map differs from when it was last `seen`, which is now.
    pub fn change_since(&self, seen: &mut Option<Stamp>) -> Option<MapChange> {
        match seen.replace(self.stamp) {
            Some(seen) if seen == self.stamp => None,
            Some(seen) if seen.map == self.stamp.map => Some(MapChange::Revised),
            _ => Some(MapChange::Replaced),
        }
    }

    pub fn spoilers(&self, settings: &Settings) -> Spoilers {
        let is_hidden = |part: Part| {
            let right = self.solved.solution().map(|solution| solution.answer(part));
            let is_given = right.is_some() && self.given[part as usize] == right;
            self.document.is_own && settings.hidden.pipes.hides(part) && !is_given
        };
        Spoilers { part1: is_hidden(Part::One), part2: is_hidden(Part::Two) }
    }

    pub fn answer(&self, part: Part, settings: &Settings) -> Answer<usize> {
        match (&self.solving, self.solved.solution()) {
            _ if self.spoilers(settings).hides(part) => Answer::Hidden,
            (Solving::Cancelled, _) => Answer::Unsolved,
            (Solving::Due | Solving::Running(_), _) => Answer::Pending,
            (Solving::Done, Some(solution)) => Answer::Known(solution.answer(part)),
            (Solving::Done, None) => Answer::Missing,
        }
    }

    pub fn pin(&self) -> Option<Point> {
        self.pin
    }

    /// The ray of the pinned tile.
    pub fn ray(&self) -> Option<&Arc<Ray>> {
        self.ray.as_ref()
    }

    pub fn crossing(&self) -> Option<usize> {
        self.crossing
    }

    pub fn way_out(&self) -> Option<&Arc<[Point]>> {
        self.way_out.as_ref()
    }

    pub fn set_pin(&mut self, pin: Option<Point>) {
        self.pin = pin;
        self.casting = None;
        self.crossing = None;
        self.ray = None;
        self.way_out = None;
        let (Some(solution), Some(tile)) = (self.solved.solution(), pin) else { return };
        if tile.x <= SHORT_RAY {
            self.ray = Ray::cast(solution, tile).map(Arc::new);
        }
        if self.solved.drawing().is_pocket(tile) {
            self.way_out = Some(Timeline::of_flood(solution).way_out(solution, tile).into());
        }
    }

    /// Goes to a tile and pins it, with the whole of its ray in view if that can be read.
    pub fn visit(&mut self, tile: Point) {
        self.set_pin(Some(tile));
        self.camera = if tile.x <= READABLE_RAY {
            Camera::Holding(Block::spanning(Point::new(0, tile.y), tile))
        } else {
            Camera::framing(tile, Size::square(1))
        };
    }

    /// Pins a tile, with `S` in view too. A magnified row is centred as near to `S` as it can be.
    pub fn visit_with_start(&mut self, tile: Point, start: Point) {
        self.set_pin(Some(tile));
        self.camera = Camera::Holding(Block::spanning(tile, start));
        if tile.y == start.y
            && let Some(ray) = &self.ray
        {
            self.crossing =
                (0..ray.crossings.len()).min_by_key(|&index| ray.crossings[index].abs_diff(start.x));
        }
    }

    /// Pins a pocket without its ray, which would only distract from its way out.
    pub fn pin_way_out(&mut self, pocket: Point) {
        self.set_pin(Some(pocket));
        self.ray = None;
    }

    /// Brings all of the way out of the pinned pocket into view.
    pub fn show_way_out(&mut self) {
        if let (Some(tile), Some(corners)) = (self.pin, &self.way_out) {
            let blocks = corners.iter().map(|&corner| Block::spanning(tile, corner));
            self.camera = blocks.reduce(Block::union).map_or(self.camera, Camera::Holding);
        }
    }

    /// Goes along the ray's crossings, round and round. The magnified row follows, and so does a view that is
    /// near enough to have none.
    pub fn step_along_ray(&mut self, step: Step) {
        let Some(ray) = self.ray.as_ref().filter(|ray| !ray.crossings.is_empty()) else { return };
        let count = ray.crossings.len();
        let index = match (step, self.crossing) {
            (Step::Forward, None) => 0,
            (Step::Forward, Some(index)) => (index + 1) % count,
            (Step::Back, index) => (index.unwrap_or(0) + count - 1) % count,
        };
        self.crossing = Some(index);
        if let Camera::Near { zoom, .. } | Camera::Free { zoom, .. } = self.camera
            && zoom >= READABLE_ZOOM
            && let Some(tile) = ray.crossing(index)
        {
            self.camera.move_to(Block::spanning(tile, tile));
        }
    }

    /// Lets go of the document's file if it is `path`, which the other page has now opened.
    pub fn release(&mut self, path: Option<&Path>) {
        if self.document.file.take_if(|file| path.is_some_and(|path| file.is_at(path))).is_some() {
            self.revision = Revision::default();
            self.outdated = Some(Outdated::by_other_puzzle());
        }
    }

    /// Starts the background work that is due, and takes in what has ended.
    pub fn update(&mut self, workers: &Workers) {
        if matches!(self.solving, Solving::Due) {
            let maps = Arc::clone(&self.document.maps);
            let choice = self.document.vouched(self.document.choice);
            self.solving = Solving::Running(
                workers.start("Solving the map", move |progress| SolvedMap::new(&maps, choice, progress)),
            );
        }
        if let Solving::Running(task) = &mut self.solving {
            match task.take() {
                Some(solved) => self.set_solved(solved, MapChange::Revised),
                None if task.is_awaited() => {}
                None => self.solving = Solving::Cancelled,
            }
        }
        if let (Some(solution), Some(tile)) = (self.solved.solution(), self.pin)
            && tile.x > SHORT_RAY
        {
            let casting = self.casting.get_or_insert_with(|| {
                let solution = solution.clone();
                workers.start("Casting the ray", move |_| Ray::cast(&solution, tile))
            });
            if let Some(ray) = casting.take() {
                self.ray = ray.map(Arc::new);
            }
        }
    }

    /// Solves the map as it is now: at once, or if it is huge, from the next update.
    pub fn solve(&mut self) {
        if self.document.map().size().area() <= LIVE_AREA {
            let choice = self.document.vouched(self.document.choice);
            let solved = SolvedMap::new(&self.document.maps, choice, &Progress::default());
            self.set_solved(solved, MapChange::Revised);
        } else {
            self.solving = Solving::Due;
            self.stamp.state += 1;
        }
    }

    pub(super) fn set_solved(&mut self, solved: SolvedMap, change: MapChange) {
        self.solved = solved;
        self.solving = Solving::Done;
        self.stamp.state += 1;
        if change == MapChange::Replaced {
            self.stamp.map = unused_number();
            self.pin = None;
        }
        self.set_pin(self.pin.filter(|&pin| self.size().contains(pin)));
    }
}

/// Editing.
impl OpenMap {
    /// The brush is `None` while the user is not editing.
    pub fn brush(&self) -> Option<Brush> {
        self.editor.is_on.then_some(self.editor.brush)
    }

    pub fn set_editing(&mut self, is_on: bool) {
        self.editor.is_on = is_on;
        self.editor.release();
    }

    pub fn choose_brush(&mut self, brush: Brush) {
        self.editor.brush = brush;
        self.editor.release();
    }

    /// Begins a gesture. All up to its release is one step of the history.
    pub fn press(&mut self, tile: Point) {
        self.edit(|editor, map, solution| editor.press(tile, map, solution));
    }

    pub fn drag_to(&mut self, tile: Point) {
        if self.editor.is_moved_by(tile) {
            self.edit(|editor, map, _| editor.drag_to(tile, map));
        }
    }

    pub fn end_gesture(&mut self) {
        self.editor.release();
    }

    pub fn set_tile(&mut self, at: Point, tile: Tile) {
        self.edit_once(|mut map, solution| map.set(at, tile, solution));
    }

    /// The pin, while it is the editor's cursor.
    pub fn pin_to_edit(&self) -> Option<Point> {
        self.brush().and(self.pin)
    }

    pub fn set_pinned_tile(&mut self, tile: Tile) {
        if let Some(pin) = self.pin_to_edit() {
            self.set_tile(pin, tile);
        }
    }

    pub fn move_pin(&mut self, heading: Direction) {
        if let Some(next) = self.pin.and_then(|pin| self.size().neighbour(pin, heading)) {
            self.set_pin(Some(next));
        }
    }

    /// Adds a line before the one at `index`. The pin stays on its tile.
    pub fn insert(&mut self, line: RowOrColumn, index: usize) {
        let pin = self.pin;
        if self.edit_once(|mut map, _| map.insert(line, index))
            && let Some(pin) = pin
        {
            let place = line.index_of(pin);
            self.set_pin(Some(line.moved(pin, place + usize::from(place >= index))));
        }
    }

    pub fn remove(&mut self, line: RowOrColumn, index: usize) {
        let pin = self.pin;
        if self.edit_once(|mut map, _| map.remove(line, index))
            && let Some(pin) = pin
        {
            let place = line.index_of(pin);
            let last = line.count(self.document.map().size()) - 1;
            self.set_pin(Some(line.moved(pin, (place - usize::from(place > index)).min(last))));
        }
    }

    pub fn clear_strays(&mut self) {
        self.edit_once(|mut map, solution| {
            if let Some(solution) = solution {
                map.clear_strays(solution);
            }
        });
    }

    pub fn undo(&mut self) {
        self.edit_once(|map, _| map.history.undo(map.map.tiles_mut()));
    }

    pub fn redo(&mut self) {
        self.edit_once(|map, _| map.history.redo(map.map.tiles_mut()));
    }

    fn edit_once(&mut self, change: impl FnOnce(EditedMap<'_>, Option<&Solution>)) -> bool {
        self.editor.release();
        self.edit(|_, map, solution| change(map, solution))
    }

    /// Returns whether the map has changed.
    fn edit(&mut self, change: impl FnOnce(&mut Editor, EditedMap<'_>, Option<&Solution>)) -> bool {
        if self.revision.replaces_map(&self.document) {
            return false;
        }
        let before = self.document.history.version();
        let solution = if self.is_current() { self.solved.solution() } else { None };
        change(&mut self.editor, EditedMap::of(&mut self.document), solution);
        let has_changed = self.document.history.version() != before;
        if has_changed {
            self.solve();
        }
        has_changed
    }
}
