//! The Chronal Charge page.
//!
//! ```text
//! PowerPage ─┬─ OpenGrid ─┬─ the user's input, and their own serial
//!            │            ├─ Dials: the serial and the size on show
//!            │            └─ the camera, the pin, and any small grid in the heatmap's place
//!            ├─ its tools, which work on the grid
//!            └─ the canvas, the sliders under it and the column beside it
//! ```

mod beside;
pub mod grid;
mod input_ui;
pub mod lesson;
mod page_ui;
mod pointer;
mod sliders;
mod ties;
pub mod tools;

use std::path::Path;
use std::time::Duration;

use egui::Ui;
pub use sliders::Sliders;

use self::beside::Column;
use self::grid::dials::Axis;
use self::grid::{OpenGrid, is_example};
use self::pointer::Pointer;
use crate::app::command::{Command, Group};
use crate::app::export::{FigureChoices, HideSpoilers};
use crate::app::page::Page;
use crate::app::page::canvas::Canvas;
use crate::app::page::player::Player;
use crate::app::page::tool::{AfterClick, Subject, Tool, ToolRow};
use crate::app::page::tool_list::ToolList;
use crate::app::session::opening::{Input, OpenMode};
use crate::app::session::serial::SerialSource;
use crate::app::session::settings::Settings;
use crate::app::session::spoilers::Spoilers;
use crate::app::session::task::Workers;
use crate::app::session::{Puzzle, Session};
use crate::render::Picture;
use crate::render::palette::Palette;
use crate::render::power::{GRID, Heatmap, Place};
use crate::solver::power::{SquareSize, cell_power};
use crate::solver::{Point, Size};
use crate::wording::signed;

pub struct PowerPage {
    grid: OpenGrid,
    tools: ToolList<OpenGrid>,
    canvas: Canvas,
    pointer: Pointer,
    sliders: Sliders,
    column: Column,
}

impl Subject for OpenGrid {
    type Picture = Heatmap;
    type Place = Place;

    fn is_solved(&self) -> bool {
        true
    }

    fn has_pin(&self) -> bool {
        self.pin.is_some()
    }

    fn unpin(&mut self) {
        self.pin = None;
    }
}

impl PowerPage {
    pub fn new(settings: &Settings) -> Self {
        Self {
            grid: OpenGrid::new(settings),
            tools: ToolList::new(tools::all()),
            canvas: Canvas::default(),
            pointer: Pointer::default(),
            sliders: Sliders::default(),
            column: Column::default(),
        }
    }

    pub fn grid(&self) -> &OpenGrid {
        &self.grid
    }

    pub fn grid_mut(&mut self) -> &mut OpenGrid {
        &mut self.grid
    }

    #[cfg(feature = "internals")]
    pub fn tools(&self) -> &ToolList<OpenGrid> {
        &self.tools
    }

    #[cfg(feature = "internals")]
    pub fn tools_mut(&mut self) -> (&mut ToolList<OpenGrid>, &mut OpenGrid) {
        (&mut self.tools, &mut self.grid)
    }

    pub fn open(&mut self, source: SerialSource, mode: OpenMode, session: &mut Session) {
        session.note_opened(source.path());
        self.grid.open(source, mode);
        if let Some(output_box) = self.tools.output_box_mut() {
            output_box.withdraw();
        }
    }

    /// A click on the heatmap. It pins the place, and explains its cell's power unless another tool is open.
    pub fn select(&mut self, place: Place, session: &mut Session) {
        match self.tools.click(place, &mut self.grid, &session.settings) {
            AfterClick::Nothing => return,
            AfterClick::Explain => self.tools.explain(&mut self.grid, session),
            AfterClick::Pin => {}
        }
        self.grid.set_pin(place);
    }

    /// The finished heatmap. Marks are those of the pin and the open tool.
    pub fn heatmap(&self, palette: &'static Palette, has_marks: bool, settings: &Settings) -> Heatmap {
        self.grid.heatmap(palette, settings, |heatmap| {
            heatmap.by_size.shows_all_sizes = self.column.charts_all_sizes;
            if has_marks {
                heatmap.pinned = self.grid.pin.map(|place| place.square(self.grid.size()));
                self.tools.mark(heatmap, &self.grid);
            }
        })
    }

    /// One line for the status bar. It is read from the finished picture, which tells no hidden total.
    pub fn describe(&self, place: Place, settings: &Settings) -> Option<String> {
        let square = place.square(self.grid.size());
        let total = self.heatmap(&Palette::DARK, true, settings).cells.total(square);
        let cell = settings.numbering.cell(place.cell);
        let power = cell_power(self.grid.serial(), place.cell)?;
        Some(format!(
            "Square {square} has the total {total}   ·   The cell at {cell} has power {}",
            signed(power)
        ))
    }

    /// Brings the view and the open tool in step with the grid. This comes between any change and the next picture.
    fn follow_changes(&mut self, session: &mut Session) {
        if self.canvas.take_pan() {
            self.grid.stop_following();
        }
        self.grid.update_opening_size(&session.settings);
        self.grid.follow(&session.settings);
        self.tools.update(&mut self.grid, session);
    }

    /// Carries out a command that no tool has taken.
    fn run_on_grid(&mut self, command: Command, session: &mut Session) {
        let grid = &mut self.grid;
        match command {
            Command::Reload => grid.input.reload(true, &session.workers),
            Command::Unpin => grid.unpin(),
            Command::SerialField => {
                grid.leave_small_grid();
                self.sliders.axis_on_show = Axis::Serial;
            }
            Command::SerialHome => grid.go_home(),
            Command::SerialUp => grid.dials.set_serial(grid.serial().next()),
            Command::SerialDown => grid.dials.set_serial(grid.serial().previous()),
            Command::SizeUp => grid.dials.set_size(SquareSize::clamped(grid.size().get() + 1)),
            Command::SizeDown => grid.dials.set_size(SquareSize::clamped(grid.size().get() - 1)),
            Command::HideAnswers => self.toggle_hiding(session),
            Command::PlayPause if grid.shows_small_grid() => {}
            Command::PlayPause => grid.dials.toggle_play(),
            _ => self.canvas.run(command, &mut grid.camera),
        }
    }
}

impl Page for PowerPage {
    fn name(&self) -> String {
        self.grid.name()
    }

    fn path(&self) -> Option<&Path> {
        self.grid.input.source.path()
    }

    fn files(&self) -> Vec<&Path> {
        [self.path(), self.tools.followed()].into_iter().flatten().collect()
    }

    fn file_changed(&mut self, path: &Path, workers: &Workers) {
        if self.path() == Some(path) {
            self.grid.input.reload(false, workers);
        }
        self.tools.file_changed(path);
    }

    fn update(&mut self, session: &mut Session) {
        self.grid.take_reload(session);
        self.follow_changes(session);
    }

    fn advance(&mut self, time: Duration) -> bool {
        let is_tool_playing = self.tools.advance(time);
        self.grid.dials.advance(time) || is_tool_playing
    }

    fn can_run(&self, command: Command) -> bool {
        match command {
            Command::Reload => self.path().is_some(),
            Command::SerialHome => !self.grid.is_at_home(),
            Command::SizeUp | Command::SizeDown => !self.grid.shows_small_grid(),
            Command::Letters => false,
            _ => command.group() != Group::Editing && self.tools.can_run(command, &self.grid),
        }
    }

    fn run(&mut self, command: Command, session: &mut Session) {
        if !self.tools.run(command, &mut self.grid, session) {
            self.run_on_grid(command, session);
        }
        self.follow_changes(session);
    }

    fn hide(&mut self, spoilers: Spoilers, session: &mut Session) {
        self.grid.forget_given();
        self.grid.figure_choices.stop_showing_answers();
        session.hide(Puzzle::Power, spoilers, is_example(self.grid.serial()));
    }

    fn own_spoilers(&self, settings: &Settings) -> Spoilers {
        if is_example(self.grid.serial()) { settings.hidden.power } else { self.grid.spoilers(settings) }
    }

    fn shown_spoilers(&self, settings: &Settings) -> Spoilers {
        self.grid.spoilers(settings)
    }

    fn announcement(&self, settings: &Settings) -> Option<String> {
        Some(self.grid.announcement(settings))
    }

    fn cells(&self) -> Size {
        GRID
    }

    fn go_to(&mut self, cell: Point, session: &mut Session) {
        self.select(Place::named(cell), session);
        self.grid.show_cell(cell);
    }

    fn tool(&self) -> Option<ToolRow> {
        self.tools.current().map(Tool::row)
    }

    fn open_tool(&mut self, name: &str, session: &mut Session) {
        self.tools.open_named(name, &mut self.grid, session);
    }

    fn check_output(&mut self, output: Input, session: &mut Session) {
        self.tools.check_output(output, &mut self.grid, session);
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
        if self.sliders.is_pointed && !self.grid.shows_small_grid() {
            return Some(Sliders::ADVICE.to_owned());
        }
        self.describe(self.pointer.hovered?, settings)
    }

    fn pointer_advice(&self) -> String {
        match self.tools.current().and_then(Tool::click_advice) {
            Some(of_tool) => format!("drag to pan, and {of_tool}."),
            None if self.grid.shows_small_grid() => "and drag to pan.".to_owned(),
            None => "drag to pan, and click to pin a square.".to_owned(),
        }
    }

    fn picture(&self, palette: &'static Palette, has_marks: bool, settings: &Settings) -> Picture {
        self.grid.picture(self.heatmap(palette, has_marks, settings))
    }

    fn figure_choices(&self) -> &FigureChoices {
        &self.grid.figure_choices
    }

    fn figure_choices_mut(&mut self) -> &mut FigureChoices {
        &mut self.grid.figure_choices
    }

    fn hide_spoilers(&self, settings: &Settings) -> HideSpoilers {
        self.grid.hide_spoilers(settings)
    }
}
