//! The Pipe Maze page.
//!
//! ```text
//! PipesPage ─┬─ Maps ─┬─ OpenMap, the user's input ─── Document, SolvedMap, Editor, camera, pin
//!            │        ├─ OpenMap, a small map in its place
//!            │        └─ saves, drafts, and what waits for the user's word
//!            ├─ its tools, which work on the maps
//!            └─ the canvas, and the layers that are drawn on it
//! ```

mod edit_bar;
mod film;
mod input_ui;
pub mod map;
mod page_ui;
mod pointer;
mod small_map_ui;
mod tile_card;
pub mod tools;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use by_address::ByAddress;
use egui::Ui;

use self::map::maps::Maps;
use crate::app::command::{Command, Group};
use crate::app::export::{FigureChoices, HideSpoilers};
use crate::app::page::Page;
use crate::app::page::canvas::Canvas;
use crate::app::page::player::{Player, Step};
use crate::app::page::tool::{AfterClick, Subject, Tool, ToolRow};
use crate::app::page::tool_list::ToolList;
use crate::app::session::map::solved::LoopStatus;
use crate::app::session::opening::{Input, Reread};
use crate::app::session::settings::Settings;
use crate::app::session::spoilers::{Spoilers, announcement};
use crate::app::session::task::Workers;
use crate::app::session::{Puzzle, Session};
use crate::render::Picture;
use crate::render::palette::Palette;
use crate::render::pipes::{Effect, Layer, Layers, PipePicture};
use crate::solver::{Point, Size};

pub struct PipesPage {
    maps: Maps,
    tools: ToolList<Maps>,
    canvas: Canvas,
    layers: Layers,
    /// Whether the drag under way edits the map, and so does not pan.
    is_drawing: bool,
}

impl Subject for Maps {
    type Picture = PipePicture;
    type Place = Point;

    fn is_solved(&self) -> bool {
        self.shown().solution().is_some()
    }

    fn has_pin(&self) -> bool {
        self.shown().pin().is_some()
    }

    fn unpin(&mut self) {
        self.input.set_pin(None);
        self.shown_mut().set_pin(None);
    }
}

impl PipesPage {
    pub fn new(drafts_folder: Option<&Path>) -> Self {
        Self {
            maps: Maps::new(drafts_folder),
            tools: ToolList::new(tools::all()),
            canvas: Canvas::default(),
            layers: Layers::USUAL,
            is_drawing: false,
        }
    }

    pub fn maps(&self) -> &Maps {
        &self.maps
    }

    pub fn maps_mut(&mut self) -> &mut Maps {
        &mut self.maps
    }

    #[cfg(feature = "internals")]
    pub fn tools(&self) -> &ToolList<Maps> {
        &self.tools
    }

    #[cfg(feature = "internals")]
    pub fn tools_mut(&mut self) -> (&mut ToolList<Maps>, &mut Maps) {
        (&mut self.tools, &mut self.maps)
    }

    /// Whether the user has a map of their own open, against which a printout could be held.
    pub fn has_own_loop(&self) -> bool {
        self.maps.input.document.is_own && self.maps.input.solution().is_some()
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
        match self.tools.click(tile, &mut self.maps, &session.settings) {
            AfterClick::Nothing => return,
            AfterClick::Explain if !is_editing && self.maps.is_solved() => {
                self.tools.explain(&mut self.maps, session);
            }
            AfterClick::Explain | AfterClick::Pin => {}
        }
        self.maps.shown_mut().set_pin(Some(tile));
    }

    fn map_picture(&self, palette: &'static Palette, has_marks: bool, settings: &Settings) -> PipePicture {
        let map = self.maps.shown();
        let solved = map.solved();
        let name = match solved.map_count() {
            1 => map.document.name.clone(),
            _ => format!("{}, map {}", map.document.name, solved.index() + 1),
        };
        let mut picture = PipePicture::new(name, Arc::clone(solved.drawing()), palette);
        picture.cells.layers = self.layers;
        picture.numbering = settings.numbering;
        if !map.is_current() {
            picture.answers = [None; 2];
        }
        if has_marks {
            self.mark(&mut picture);
        }
        map.spoilers(settings).hide_in_map(&mut picture);
        picture
    }

    fn mark(&self, picture: &mut PipePicture) {
        let map = self.maps.shown();
        picture.pinned = map.pin();
        // While the user edits, the pin is a cursor, and explains itself only to a tool.
        if map.brush().is_none() || self.tools.current().is_some() {
            picture.ray = map.ray().cloned();
            picture.crossing = map.crossing();
            picture.way_out = map.way_out().cloned();
        }
        if let Some(wrong) = self.maps.unedited_small_map().and_then(|small| small.wrong_tiles.clone()) {
            picture.cells.effect = Effect::Wrong(ByAddress(wrong));
        }
        self.tools.mark(picture, &self.maps);
    }

    /// Carries out a command that no tool has taken.
    fn run_on_map(&mut self, command: Command, session: &mut Session) {
        let map = self.maps.shown_mut();
        match command {
            Command::Reload => self.maps.reload(session),
            Command::Edit => map.set_editing(map.brush().is_none()),
            Command::Undo => map.undo(),
            Command::Redo => map.redo(),
            Command::ClearStrays => map.clear_strays(),
            Command::Unpin => map.set_pin(None),
            Command::Letters => self.layers.set(Layer::Letters, !self.layers.shows(Layer::Letters)),
            Command::HideAnswers => self.toggle_hiding(session),
            Command::Previous => map.step_along_ray(Step::Back),
            Command::Next => map.step_along_ray(Step::Forward),
            _ => self.canvas.run(command, &mut map.camera),
        }
    }
}

impl Page for PipesPage {
    fn name(&self) -> String {
        self.maps.input.document.name.clone()
    }

    fn path(&self) -> Option<&Path> {
        self.maps.input.document.path()
    }

    fn files(&self) -> Vec<&Path> {
        [self.path(), self.maps.shown().document.path(), self.tools.followed()]
            .into_iter()
            .flatten()
            .collect()
    }

    fn file_changed(&mut self, path: &Path, workers: &Workers) {
        if self.path() == Some(path) {
            self.maps.input.reread(Reread::Changed, workers);
        }
        self.tools.file_changed(path);
    }

    fn update(&mut self, session: &mut Session) {
        self.maps.update(session);
        self.tools.update(&mut self.maps, session);
    }

    fn advance(&mut self, time: Duration) -> bool {
        self.tools.advance(time)
    }

    fn can_run(&self, command: Command) -> bool {
        let document = &self.maps.shown().document;
        match command {
            Command::Reload => self.path().is_some(),
            Command::Save => document.has_unsaved_edits() || document.path_to_save().is_none(),
            Command::Undo => !document.history.is_at_start(),
            Command::Redo => document.history.can_redo(),
            Command::ClearStrays => self.maps.is_solved(),
            _ => command.group() != Group::Power && self.tools.can_run(command, &self.maps),
        }
    }

    fn is_on(&self, command: Command) -> bool {
        match command {
            Command::Edit => self.maps.shown().brush().is_some(),
            Command::Letters => self.layers.shows(Layer::Letters),
            _ => false,
        }
    }

    fn run(&mut self, command: Command, session: &mut Session) {
        if !self.tools.run(command, &mut self.maps, session) {
            self.run_on_map(command, session);
        }
    }

    fn hide(&mut self, spoilers: Spoilers, session: &mut Session) {
        self.maps.input.given = [None; 2];
        self.maps.input.figure_choices.stop_showing_answers();
        session.hide(Puzzle::Pipes, spoilers, !self.maps.input.document.is_own);
    }

    fn own_spoilers(&self, settings: &Settings) -> Spoilers {
        let input = &self.maps.input;
        if input.document.is_own { input.spoilers(settings) } else { settings.hidden.pipes }
    }

    fn shown_spoilers(&self, settings: &Settings) -> Spoilers {
        self.maps.shown().spoilers(settings)
    }

    fn announcement(&self, settings: &Settings) -> Option<String> {
        let map = &self.maps.input;
        map.is_current().then(|| announcement(&map.document.name, |part| map.answer(part, settings)))
    }

    fn cells(&self) -> Size {
        self.maps.shown().size()
    }

    fn go_to(&mut self, tile: Point, session: &mut Session) {
        self.select(tile, session);
        self.maps.shown_mut().visit(tile);
    }

    fn tool(&self) -> Option<ToolRow> {
        self.tools.current().map(Tool::row)
    }

    fn open_tool(&mut self, name: &str, session: &mut Session) {
        self.tools.open_named(name, &mut self.maps, session);
    }

    fn check_output(&mut self, output: Input, session: &mut Session) {
        self.tools.check_output(output, &mut self.maps, session);
    }

    fn player(&self) -> Option<&Player> {
        self.tools.player()
    }

    fn ui(&mut self, ui: &mut Ui, session: &mut Session) {
        self.page_ui(ui, session);
    }

    fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    fn describe_pointed(&self, settings: &Settings) -> Option<String> {
        self.maps.shown().describe(self.canvas.hovered()?, settings)
    }

    fn pointer_advice(&self) -> String {
        if self.maps.shown().brush().is_some() {
            "and drag with the right button to pan.".to_owned()
        } else if self.maps.is_solved() {
            let of_tool = self.tools.current().and_then(Tool::click_advice);
            format!(
                "drag to pan, and {}.",
                of_tool.unwrap_or("click a tile to see why it is inside or outside")
            )
        } else {
            "and drag to pan.".to_owned()
        }
    }

    fn picture(&self, palette: &'static Palette, has_marks: bool, settings: &Settings) -> Picture {
        Picture::Pipes(self.map_picture(palette, has_marks, settings))
    }

    fn figure_choices(&self) -> &FigureChoices {
        &self.maps.shown().figure_choices
    }

    fn figure_choices_mut(&mut self) -> &mut FigureChoices {
        &mut self.maps.shown_mut().figure_choices
    }

    fn hide_spoilers(&self, settings: &Settings) -> HideSpoilers {
        let spoilers = self.maps.shown().spoilers(settings);
        Arc::new(move |picture| spoilers.hide_in(picture))
    }
}
