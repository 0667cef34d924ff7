//! The Pipe Maze page.
//!
//! ```text
//! PipesPage ─┬─ Maps ─┬─ OpenMap, the user's input ─── Document, SolvedMap, Editor, camera, pin
//!            │        ├─ OpenMap, a small map in its place
//!            │        └─ saves, drafts, and what waits for the user's word
//!            └─ a field for each tool, and which of them is open
//! ```

mod edit_bar;
pub mod map;
mod page_ui;
mod picture;
mod small_map_ui;
pub mod tools;

use std::path::Path;
use std::time::Duration;

pub use tools::PipesTool;

use self::map::maps::Maps;
use self::tools::NextTool;
use self::tools::check::PipesCheck;
use self::tools::film::FilmTool;
use self::tools::hints::{MapScene, PipesHints};
use self::tools::scan::ScanTool;
use self::tools::test_program::TestProgram;
use crate::app::command::Command;
use crate::app::page::canvas::Canvas;
use crate::app::page::player::{Player, Step};
use crate::app::session::map::solved::LoopStatus;
use crate::app::session::opening::{Input, Reread};
use crate::app::session::spoilers::Spoilers;
use crate::app::session::task::Workers;
use crate::app::session::{Puzzle, Session};
use crate::render::camera::Camera;
use crate::render::pipes::{Film, Layer, Layers};
use crate::solver::{Part, Point, Size};

pub struct PipesPage {
    pub maps: Maps,
    pub canvas: Canvas,
    pub hints: PipesHints,
    pub check: PipesCheck,
    pub test_program: TestProgram,
    pub walk: FilmTool,
    pub flood: FilmTool,
    pub scan: ScanTool,
    pub layers: Layers,
    tool: Option<PipesTool>,
    /// Whether the drag under way edits the map, and so does not pan.
    is_drawing: bool,
}

impl PipesPage {
    pub fn new(drafts_folder: Option<&Path>) -> Self {
        Self {
            maps: Maps::new(drafts_folder),
            canvas: Canvas::default(),
            hints: PipesHints::default(),
            check: PipesCheck::default(),
            test_program: TestProgram::default(),
            walk: FilmTool::new(Film::Walk { by_distance: false }),
            flood: FilmTool::new(Film::Flood),
            scan: ScanTool::default(),
            tool: None,
            layers: Layers::USUAL,
            is_drawing: false,
        }
    }

    pub fn tool(&self) -> Option<PipesTool> {
        self.tool
    }

    /// The open tool, or the one whose picture the open hint borrows.
    fn tool_on_canvas(&self) -> Option<PipesTool> {
        if self.tool == Some(PipesTool::Hints)
            && let Some(MapScene::Played(tool)) = self.hints.scene(&self.maps)
        {
            return Some(tool);
        }
        self.tool
    }

    /// Opens one tool or none, and clears away what the last one showed.
    pub fn switch_tool(&mut self, tool: Option<PipesTool>) {
        if tool == self.tool {
            return;
        }
        match std::mem::replace(&mut self.tool, tool) {
            Some(PipesTool::Hints) => self.hints.close(&mut self.maps),
            Some(PipesTool::Check) => self.check.close(),
            Some(PipesTool::TestProgram) => self.test_program.close(),
            _ => {}
        }
        self.walk.close();
        self.flood.close();
        self.scan.close();
        self.maps.input.set_pin(None);
        self.maps.shown_mut().set_pin(None);
    }

    /// Opens a tool where the user can see it.
    pub fn open_tool(&mut self, tool: PipesTool, session: &mut Session) {
        session.settings.panel.is_open = true;
        self.switch_tool(Some(tool));
        self.update_tool(session);
    }

    /// Opens a tool that the user has been led to from another.
    fn follow(&mut self, next_tool: NextTool, session: &mut Session) {
        match next_tool {
            NextTool::Hints(part) => {
                self.hints.steps.choose_part(part);
                self.open_tool(PipesTool::Hints, session);
            }
            NextTool::TestProgram => self.open_tool(PipesTool::TestProgram, session),
            NextTool::Scan { from } => {
                self.open_tool(PipesTool::Scan, session);
                if let Some(tile) = from {
                    self.scan.play_row(tile.y, self.maps.shown());
                }
            }
        }
    }

    pub fn check_output(&mut self, output: Input) {
        self.switch_tool(Some(PipesTool::Check));
        self.check.output.submit(output);
    }

    /// Whether the user has a map of their own open, against which a printout could be held.
    pub fn has_own_loop(&self) -> bool {
        self.maps.input.document.is_own && self.maps.input.solution().is_some()
    }

    pub fn update(&mut self, session: &mut Session) {
        self.maps.update(session);
        self.update_tool(session);
    }

    /// Lets time pass for whatever is playing. Returns whether anything is.
    pub fn advance(&mut self, time: Duration) -> bool {
        let Some(player) = self.player_mut().filter(|player| player.is_playing()) else { return false };
        player.advance(time);
        true
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let maps = [&self.maps.input, self.maps.shown()];
        maps.into_iter().filter_map(|map| map.document.path()).chain(self.check.output.followed())
    }

    pub fn file_changed(&mut self, path: &Path, workers: &Workers) {
        if self.maps.input.document.path() == Some(path) {
            self.maps.input.reread(Reread::Changed, workers);
        }
        self.check.file_changed(path);
    }

    pub fn can_run(&self, command: Command) -> bool {
        let (map, document) = (self.maps.shown(), &self.maps.shown().document);
        match command {
            Command::Reload => self.maps.input.document.path().is_some(),
            Command::Save => document.has_unsaved_edits() || document.path_to_save().is_none(),
            Command::Undo => !document.history.is_at_start(),
            Command::Redo => document.history.can_redo(),
            Command::ClearStrays | Command::Walk | Command::Flood => map.solution().is_some(),
            Command::Check => self.maps.input.solution().is_some(),
            Command::SerialField
            | Command::SerialHome
            | Command::SerialUp
            | Command::SerialDown
            | Command::SizeDown
            | Command::SizeUp => false,
            _ => true,
        }
    }

    /// Carries out a command that is about this page alone.
    pub fn run(&mut self, command: Command, session: &mut Session) {
        let map = self.maps.shown_mut();
        match command {
            Command::Reload => self.maps.reload(session),
            Command::Edit => map.set_editing(map.brush().is_none()),
            Command::Undo => map.undo(),
            Command::Redo => map.redo(),
            Command::ClearStrays => map.clear_strays(),
            Command::Unpin => map.set_pin(None),
            Command::Letters => self.layers.set(Layer::Letters, !self.layers.shows(Layer::Letters)),
            Command::HideAnswers => self.hide(session.settings.hidden.pipes.toggled(), session),
            Command::Check => self.open_tool(PipesTool::Check, session),
            Command::Walk => self.toggle_tool(PipesTool::Walk, session),
            Command::Flood => self.toggle_tool(PipesTool::Flood, session),
            Command::Previous => self.step(Step::Back, session),
            Command::Next => self.step(Step::Forward, session),
            Command::PlayPause => {
                if let Some(player) = self.player_mut() {
                    player.toggle();
                }
            }
            _ => self.canvas.run(command, &mut map.camera),
        }
    }

    /// Sets what is hidden, which then holds for an answer that the user has given too.
    pub fn hide(&mut self, spoilers: Spoilers, session: &mut Session) {
        self.maps.input.given = [None; 2];
        session.hide(Puzzle::Pipes, spoilers, !self.maps.input.document.is_own);
    }

    /// A click on a tile. It chooses a loop if one has to be chosen, or else pins the tile and explains it.
    pub fn select(&mut self, tile: Point, session: &mut Session) {
        let map = self.maps.shown_mut();
        if !map.size().contains(tile) {
            return;
        }
        let is_editing = map.brush().is_some();
        if !is_editing && matches!(map.solved().status(), LoopStatus::Ambiguous { .. }) {
            return map.point_at(Some(tile), &session.workers);
        }
        let explains_pin = !matches!(self.tool, None | Some(PipesTool::Walk | PipesTool::Flood));
        if !is_editing && !explains_pin && map.solution().is_some() {
            self.open_tool(PipesTool::Inside, session);
        }
        self.maps.shown_mut().set_pin(Some(tile));
        if self.tool_on_canvas() == Some(PipesTool::Scan) {
            self.scan.go_to(tile, self.maps.shown());
        }
    }

    pub fn go_to(&mut self, tile: Point, session: &mut Session) {
        self.select(tile, session);
        self.maps.shown_mut().visit(tile);
    }

    /// Goes to an answer in the picture of the user's input.
    fn locate(&mut self, part: Part, session: &mut Session) {
        self.maps.show_input(session);
        let map = &mut self.maps.input;
        if part == Part::Two {
            map.camera = Camera::Fitted;
            self.layers.set(Layer::Enclosed, true);
        } else if let Some(solution) = map.solution() {
            map.camera = Camera::framing(solution.farthest(), Size::square(1));
            self.layers.set(Layer::Farthest, true);
        }
    }

    pub fn player(&self) -> Option<&Player> {
        match self.tool_on_canvas()? {
            PipesTool::Walk => self.walk.player(),
            PipesTool::Flood => self.flood.player(),
            PipesTool::Scan => self.scan.player(),
            _ => None,
        }
    }

    pub fn player_mut(&mut self) -> Option<&mut Player> {
        match self.tool_on_canvas()? {
            PipesTool::Walk => self.walk.player_mut(),
            PipesTool::Flood => self.flood.player_mut(),
            PipesTool::Scan => self.scan.player_mut(),
            _ => None,
        }
    }

    /// Brings the open tool in step with the map. This comes between any change and the next picture.
    fn update_tool(&mut self, session: &mut Session) {
        if self.tool == Some(PipesTool::Hints) && self.hints.update(&mut self.maps, session) {
            self.scan.close();
        }
        match self.tool_on_canvas() {
            Some(PipesTool::Check) => self.check.update(&mut self.maps, session),
            Some(PipesTool::TestProgram) => self.test_program.update(&mut self.maps, session),
            Some(PipesTool::Walk) => self.walk.update(self.maps.shown_mut(), &session.settings),
            Some(PipesTool::Flood) => self.flood.update(self.maps.shown_mut(), &session.settings),
            Some(PipesTool::Scan) => self.scan.update(self.maps.shown_mut()),
            Some(PipesTool::Hints | PipesTool::Inside) | None => {}
        }
    }

    fn toggle_tool(&mut self, tool: PipesTool, session: &mut Session) {
        if self.tool == Some(tool) {
            self.switch_tool(None);
        } else {
            self.open_tool(tool, session);
        }
    }

    /// Goes through the open tool's frames, wrong tiles or hints, or else the crossings of the ray.
    fn step(&mut self, step: Step, session: &Session) {
        if let Some(player) = self.player_mut() {
            player.take_step(step);
        } else if self.can_step_through_tiles(session) {
            self.check.review.step(step, &mut self.maps.input);
        } else if self.tool == Some(PipesTool::Hints) {
            self.hints.steps.step(step);
        } else {
            self.maps.shown_mut().step_along_ray(step);
        }
    }

    /// Stepping through all the wrong tiles would count them, so that needs part 2 to be shown.
    fn can_step_through_tiles(&self, session: &Session) -> bool {
        self.tool == Some(PipesTool::Check)
            && !self.maps.shows_small_map()
            && self.check.review.focus().is_some()
            && !self.maps.input.spoilers(&session.settings).part2
    }
}
