//! The Chronal Charge page.

mod beside;
pub mod follow;
mod page_ui;
mod picture;
pub mod sliders;
pub mod tools;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use tools::PowerTool;

use self::follow::Following;
use self::picture::{Given, is_example};
use self::sliders::{Axis, MAX_DIGITS, Play, Sliders};
use self::tools::all_serials::AllSerials;
use self::tools::check::PowerCheck;
use self::tools::hints::PowerHints;
use self::tools::summed_area::{Chapter, SummedAreaTool};
use crate::app::command::Command;
use crate::app::page::canvas::Canvas;
use crate::app::page::player::Step;
use crate::app::session::Session;
use crate::app::session::messages::Outdated;
use crate::app::session::opening::Input;
use crate::app::session::serial::{Reloader, SerialSource};
use crate::app::session::settings::Settings;
use crate::app::session::task::Workers;
use crate::render::camera::Camera;
use crate::render::palette::Palette;
use crate::render::power::{Chart, Place, SolvedGrid, Spread, Survey};
use crate::solver::power::{Serial, SquareSize};
use crate::solver::{Point, Size};

/// The largest square that a usual canvas holds with its numbers.
const LARGEST_READABLE: usize = 30;

pub struct PowerPage {
    pub source: SerialSource,
    pub canvas: Canvas,
    pub camera: Camera,
    pub pin: Option<Place>,
    pub hints: PowerHints,
    pub check: PowerCheck,
    pub summed_area: SummedAreaTool,
    pub all_serials: AllSerials,
    tool: Option<PowerTool>,
    reloader: Reloader,
    /// The user's own serial: the one that they opened, or first typed, or chose as theirs.
    home: Option<Serial>,
    /// The serial and the size on show.
    survey: Arc<Survey>,
    /// What the colours span, if the user has locked that.
    locked: Option<Spread>,
    following: Option<Following>,
    hovered: Option<Place>,
    /// The place that the open context menu is about.
    menu_place: Option<Place>,
    play: Option<Play>,
    sliders: Sliders,
    charts_all_sizes: bool,
    given: Vec<Given>,
}

impl PowerPage {
    pub fn new(settings: &Settings) -> Self {
        Self {
            source: SerialSource::default(),
            canvas: Canvas::default(),
            camera: Camera::Fitted,
            pin: None,
            hints: PowerHints::default(),
            check: PowerCheck::default(),
            summed_area: SummedAreaTool::at(Chapter::Build),
            all_serials: AllSerials::default(),
            tool: None,
            reloader: Reloader::default(),
            home: settings.home_serial.clone(),
            survey: Survey::new(SolvedGrid::new(settings.serial.clone()), settings.size),
            locked: None,
            following: None,
            hovered: None,
            menu_place: None,
            play: None,
            sliders: Sliders::default(),
            charts_all_sizes: false,
            given: Vec::new(),
        }
    }

    pub fn serial(&self) -> &Serial {
        self.survey.serial()
    }

    /// The user's own serial. Until they have one, that is the one on show.
    pub fn own_serial(&self) -> &Serial {
        self.home.as_ref().unwrap_or(self.serial())
    }

    /// Whether a serial that is typed now becomes the user's own. An example is nobody's own for long.
    pub fn lacks_own_serial(&self) -> bool {
        self.home.as_ref().is_none_or(is_example)
    }

    pub fn is_at_home(&self) -> bool {
        self.own_serial() == self.serial()
    }

    pub fn size(&self) -> SquareSize {
        self.survey.size
    }

    pub fn tool(&self) -> Option<PowerTool> {
        self.tool
    }

    /// The source's name, unless the user has moved on to another serial.
    pub fn name(&self) -> String {
        if self.shows_source() {
            self.source.name.clone()
        } else {
            format!("Serial {}", self.serial().abbreviated())
        }
    }

    /// The source's file, if opening that again would give what is on show.
    pub fn path_to_reopen(&self) -> Option<&Path> {
        if self.shows_source() { self.source.path() } else { None }
    }

    /// Why the source is no longer what its file holds.
    pub fn outdated(&self) -> Option<&Outdated> {
        self.reloader.outdated.as_ref()
    }

    pub fn remember(&self, settings: &mut Settings) {
        settings.size = self.size();
        if self.serial().digit_count() <= MAX_DIGITS {
            settings.serial.clone_from(self.serial());
        }
        settings.home_serial = self.home.clone().filter(|home| home.digit_count() <= MAX_DIGITS);
    }

    pub fn open(&mut self, source: SerialSource, session: &mut Session) {
        session.note_opened(source.path());
        if let Some(serial) = source.serial.clone() {
            self.set_home(serial);
        }
        self.source = source;
        self.reloader = Reloader::default();
        self.leave_small_grid();
        self.pin = None;
        self.camera = Camera::Fitted;
        self.check.output.withdraw();
    }

    /// Lets go of the source's file if it is `path`, which the other page has now opened.
    pub fn release(&mut self, path: Option<&Path>) {
        if self.source.file.take_if(|file| path.is_some_and(|path| file.is_at(path))).is_some() {
            self.reloader = Reloader::default();
            self.reloader.outdated = Some(Outdated::by_other_puzzle());
        }
    }

    /// Goes to a serial, and pauses. It is solved at once, which keeps its slider live.
    pub fn set_serial(&mut self, serial: Serial) {
        self.play = None;
        self.show_serial(serial);
    }

    /// Goes to a serial that the user has given as their own.
    pub fn set_home(&mut self, serial: Serial) {
        self.home = Some(serial.clone());
        self.check.is_against_shown = false;
        self.set_serial(serial);
    }

    pub fn go_home(&mut self) {
        self.set_serial(self.own_serial().clone());
    }

    pub fn set_size(&mut self, size: SquareSize) {
        self.play = None;
        self.show_size(size);
    }

    /// Keeps the colours' range while the serial changes, or lets it go.
    pub fn lock_scale(&mut self, is_locked: bool) {
        self.locked = is_locked.then_some(self.survey.spread);
    }

    pub fn playing(&self) -> Option<Axis> {
        self.play.as_ref().map(Play::axis)
    }

    /// Runs through serials or sizes, or with `None`, pauses.
    pub fn play(&mut self, axis: Option<Axis>) {
        self.play = axis.map(|axis| Play::new(axis, &self.survey));
    }

    /// Lets time pass for whatever is playing. Returns whether anything is.
    pub fn advance(&mut self, time: Duration) -> bool {
        let is_in_lesson = self.is_in_lesson() && self.summed_area.player.is_playing();
        if is_in_lesson {
            self.summed_area.player.advance(time);
        }
        let Some(play) = &mut self.play else { return is_in_lesson };
        match (play.axis(), play.advance(time)) {
            (Axis::Serial, Some(serial)) => self.show_serial(Serial::from(serial as u32)),
            (Axis::Size, Some(side)) => self.show_size(SquareSize::clamped(side)),
            (_, None) => self.play = None,
        }
        true
    }

    /// Opens one tool or none, and puts back what the last one changed.
    pub fn switch_tool(&mut self, tool: Option<PowerTool>) {
        if tool == self.tool {
            return;
        }
        self.pin = None;
        match std::mem::replace(&mut self.tool, tool) {
            Some(PowerTool::Check) => self.check.close(),
            Some(PowerTool::AllSerials) => self.all_serials.close(),
            Some(PowerTool::Hints | PowerTool::SummedArea) => self.camera = Camera::Fitted,
            Some(PowerTool::CellPower) | None => {}
        }
        match tool {
            Some(PowerTool::AllSerials) => self.camera = Camera::Fitted,
            Some(PowerTool::Hints) => {
                self.camera = Camera::Fitted;
                self.hints.steps.show_again();
            }
            Some(PowerTool::SummedArea) => self.start_chapter(Chapter::Build),
            _ => {}
        }
    }

    pub fn start_chapter(&mut self, chapter: Chapter) {
        self.summed_area = SummedAreaTool::at(chapter);
        self.camera = Camera::Fitted;
        self.play = None;
    }

    /// Whether the table's lesson plays, on its own or as a hint.
    fn is_in_lesson(&self) -> bool {
        self.tool == Some(PowerTool::SummedArea)
            || self.tool == Some(PowerTool::Hints) && self.hints.chapter().is_some()
    }

    /// Whether the small grid of a hint or of the lesson has taken the canvas.
    pub fn shows_small_grid(&self) -> bool {
        self.tool == Some(PowerTool::Hints)
            || self.tool == Some(PowerTool::SummedArea) && self.summed_area.is_on_small_grid()
    }

    /// Gives the canvas back to the heatmap, for something that is to be seen there.
    fn leave_small_grid(&mut self) {
        if self.tool == Some(PowerTool::Hints) {
            self.switch_tool(None);
        } else if self.shows_small_grid() {
            self.start_chapter(Chapter::OwnGrid);
        }
    }

    /// Opens a tool where the user can see it.
    pub fn open_tool(&mut self, tool: PowerTool, session: &mut Session) {
        session.settings.panel.is_open = true;
        self.switch_tool(Some(tool));
    }

    pub fn check_output(&mut self, output: Input) {
        self.switch_tool(Some(PowerTool::Check));
        self.check.output.submit(output);
    }

    pub fn update(&mut self, session: &mut Session) {
        if let Some(serial) = self.reloader.take(&mut self.source, session) {
            self.set_home(serial);
        }
        self.follow(&session.settings);
        self.update_tool(&session.workers);
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.source.path().into_iter().chain(self.check.output.followed())
    }

    pub fn file_changed(&mut self, path: &Path, workers: &Workers) {
        if self.source.path() == Some(path) {
            self.reloader.start(&self.source, false, workers);
        }
        self.check.file_changed(path);
    }

    pub fn can_run(&self, command: Command) -> bool {
        match command {
            Command::Reload => self.source.path().is_some(),
            Command::SerialHome => !self.is_at_home(),
            Command::SizeUp | Command::SizeDown => !self.shows_small_grid(),
            Command::Save
            | Command::SaveAs
            | Command::Edit
            | Command::Undo
            | Command::Redo
            | Command::ClearStrays
            | Command::CopyMap
            | Command::Letters
            | Command::Walk
            | Command::Flood => false,
            _ => true,
        }
    }

    /// Carries out a command that is about this page alone.
    pub fn run(&mut self, command: Command, session: &mut Session) {
        let is_in_lesson = self.is_in_lesson();
        match command {
            Command::Reload => self.reloader.start(&self.source, true, &session.workers),
            Command::Unpin => self.pin = None,
            Command::SerialField => {
                self.leave_small_grid();
                self.sliders.axis_on_show = Axis::Serial;
            }
            Command::SerialHome => self.go_home(),
            Command::SerialUp => self.set_serial(self.serial().next()),
            Command::SerialDown => self.set_serial(self.serial().previous()),
            Command::SizeUp => self.set_size(SquareSize::clamped(self.size().get() + 1)),
            Command::SizeDown => self.set_size(SquareSize::clamped(self.size().get() - 1)),
            Command::HideAnswers => self.hide(session.settings.hidden.power.toggled(), session),
            Command::Check => self.open_tool(PowerTool::Check, session),
            Command::PlayPause if is_in_lesson => self.summed_area.player.toggle(),
            Command::PlayPause if self.shows_small_grid() => {}
            Command::PlayPause => self.play(if self.play.is_some() { None } else { Some(Axis::Serial) }),
            Command::Previous if is_in_lesson => self.summed_area.player.take_step(Step::Back),
            Command::Next if is_in_lesson => match self.summed_area.next_chapter() {
                Some(_) if self.tool == Some(PowerTool::Hints) => self.hints.steps.step(Step::Forward),
                Some(chapter) => self.start_chapter(chapter),
                None => self.summed_area.player.take_step(Step::Forward),
            },
            Command::Previous if self.tool == Some(PowerTool::Hints) => self.hints.steps.step(Step::Back),
            Command::Next if self.tool == Some(PowerTool::Hints) => self.hints.steps.step(Step::Forward),
            _ => self.canvas.run(command, &mut self.camera),
        }
    }

    /// A click on the heatmap. It pins the place, and explains its cell's power unless another tool is open.
    pub fn select(&mut self, place: Place, session: &mut Session) {
        match self.tool {
            Some(PowerTool::AllSerials) => {
                let heatmap = self.heatmap(&Palette::DARK, true, &session.settings);
                if let Some(Chart::Serials(atlas)) = heatmap.chart
                    && let Some(class) = atlas.serial_at(place.cell)
                {
                    self.set_serial(Serial::from(class as u32));
                }
                return;
            }
            None | Some(PowerTool::CellPower) => self.open_tool(PowerTool::CellPower, session),
            Some(PowerTool::Hints | PowerTool::Check | PowerTool::SummedArea) => {}
        }
        self.pin = Some(place);
        self.following.take_if(|following| following.is_on_pin());
    }

    /// Pins a cell with the square that it names, and goes near enough for the cell to be read.
    pub fn go_to(&mut self, cell: Point, session: &mut Session) {
        let place = Place::named(cell);
        self.select(place, session);
        self.show_square(place.square(self.size()));
        if self.size().get() > LARGEST_READABLE {
            self.camera = Camera::framing(cell, Size::square(1));
        }
    }

    fn shows_source(&self) -> bool {
        self.source.serial.as_ref() == Some(self.serial())
    }

    fn show_serial(&mut self, serial: Serial) {
        if *self.serial() != serial {
            self.survey = Survey::new(SolvedGrid::new(serial), self.size());
        }
    }

    fn show_size(&mut self, size: SquareSize) {
        if self.size() != size {
            self.survey = Survey::new(Arc::clone(&self.survey.solved), size);
            // The range of another size would mean nothing here.
            self.lock_scale(self.locked.is_some());
        }
    }

    /// Brings the open tool in step with the serial. This comes between any change and the next picture.
    fn update_tool(&mut self, workers: &Workers) {
        match self.tool {
            Some(PowerTool::Check) => self.update_check(workers),
            Some(PowerTool::Hints) => {
                if let Some(chapter) = self.hints.update(&self.own_serial().clone()) {
                    self.start_chapter(chapter);
                }
            }
            Some(PowerTool::AllSerials) => self.all_serials.update(workers),
            _ => {}
        }
    }

    fn update_check(&mut self, workers: &Workers) {
        let Some(serial) = self.checked_serial().cloned() else { return };
        if !self.check.update(&serial, self.survey.serial(), workers) {
            return;
        }
        self.given.extend(self.check.right_parts().map(|part| Given { serial: serial.clone(), part }));
        // At another size, the colours under a square would say nothing about it.
        if serial == *self.serial()
            && let Some(square) = self.check.marked().and_then(|verdict| verdict.square)
        {
            self.set_size(square.size());
        }
    }
}
