//! The open grid: the user's input, the serial and the size on show, and the view of them.

pub mod dials;
pub mod follow;
mod input;
mod opening_size;
mod picture;

use std::path::Path;
use std::sync::Arc;

use self::dials::Dials;
use self::follow::Following;
use self::input::SerialInput;
use self::opening_size::OpeningSize;
use self::picture::Given;
use crate::app::export::FigureChoices;
use crate::app::session::Session;
use crate::app::session::opening::OpenMode;
use crate::app::session::serial::{Reloader, SerialSource};
use crate::app::session::settings::Settings;
use crate::check::power::EXAMPLE_SERIALS;
use crate::render::camera::Camera;
use crate::render::power::{GridTopic, Place, SolvedGrid, Survey};
use crate::solver::power::{Serial, SquareSize};

/// A longer serial is solved, but is not put in the field or the settings.
pub const MAX_DIGITS: usize = 1000;

pub struct OpenGrid {
    pub input: SerialInput,
    pub dials: Dials,
    pub camera: Camera,
    pub figure_choices: FigureChoices,
    pub pin: Option<Place>,
    /// Whether the user wants outputs checked against the serial on show, in place of their own.
    pub checks_shown_serial: bool,
    /// The serial that was last opened, typed or returned to.
    announced: Arc<SolvedGrid>,
    following: Option<Following>,
    /// It is `None` once the user has chosen a size.
    opening_size: Option<OpeningSize>,
    /// What a tool shows in place of the heatmap.
    small_grid: Option<SmallScene>,
    given: Vec<Given>,
}

/// A few cells, on which a hint or a lesson is shown.
pub struct SmallScene {
    pub topic: GridTopic,
    pub step: usize,
    /// The grid that the cells are of, if that is not the open one.
    pub other: Option<Arc<Survey>>,
}

impl OpenGrid {
    pub fn new(settings: &Settings) -> Self {
        let dials = Dials::new(settings.serial.clone(), settings.size);
        let mut grid = Self {
            input: SerialInput::new(settings.home_serial.clone()),
            announced: Arc::clone(&dials.survey().solved),
            dials,
            camera: Camera::Fitted,
            figure_choices: FigureChoices::default(),
            pin: None,
            checks_shown_serial: false,
            following: None,
            opening_size: None,
            small_grid: None,
            given: Vec::new(),
        };
        grid.take_stored_size(settings);
        grid
    }

    pub fn serial(&self) -> &Serial {
        self.dials.serial()
    }

    pub fn size(&self) -> SquareSize {
        self.dials.size()
    }

    /// The user's own serial. Until they have one, that is the one on show.
    pub fn own_serial(&self) -> &Serial {
        self.input.home.as_ref().unwrap_or(self.serial())
    }

    pub fn is_at_home(&self) -> bool {
        self.own_serial() == self.serial()
    }

    /// The source's name, unless the user has moved on to another serial.
    pub fn name(&self) -> String {
        if self.shows_source() {
            self.input.source.name.clone()
        } else {
            format!("Serial {}", self.serial().abbreviated())
        }
    }

    /// The source's file, if opening that again would give what is on show.
    pub fn path_to_reopen(&self) -> Option<&Path> {
        if self.shows_source() { self.input.source.path() } else { None }
    }

    pub fn shows_source(&self) -> bool {
        self.input.source.serial.as_ref() == Some(self.serial())
    }

    pub fn remember(&self, settings: &mut Settings) {
        settings.size = self.size();
        if self.serial().digit_count() <= MAX_DIGITS {
            settings.serial.clone_from(self.serial());
        }
        settings.home_serial = self.input.home.clone().filter(|home| home.digit_count() <= MAX_DIGITS);
    }

    /// The serial that outputs are judged against. There is none until the user has opened or typed one.
    pub fn checked_serial(&self) -> Option<&Serial> {
        if self.checks_shown_serial { Some(self.serial()) } else { self.input.home() }
    }

    pub fn open(&mut self, source: SerialSource, mode: OpenMode) {
        match source.serial.clone() {
            // The last run's serial comes back at the size that it was left at.
            Some(serial) if mode == OpenMode::Resumed && serial == *self.serial() => {
                self.input.home = Some(serial);
            }
            Some(serial) => self.open_serial(serial),
            None => {}
        }
        self.input.source = source;
        self.input.reloader = Reloader::default();
        self.figure_choices = FigureChoices::default();
        self.leave_small_grid();
        self.pin = None;
        self.camera = Camera::Fitted;
    }

    /// Goes to the serial that the source's file has come to hold.
    pub fn take_reload(&mut self, session: &mut Session) {
        if let Some(serial) = self.input.reloader.take(&mut self.input.source, session) {
            self.open_serial(serial);
        }
    }

    /// Goes to a serial that the user has given as their own. A size that they have chosen stays.
    pub fn set_home(&mut self, serial: Serial) {
        self.input.home = Some(serial.clone());
        self.checks_shown_serial = false;
        self.dials.set_serial(serial);
        if self.opening_size.is_some() {
            self.forget_chosen_size();
        }
    }

    /// Takes back a serial that was being typed as the user's own, and goes to the one that was on show before it.
    pub fn withdraw_home(&mut self, former_home: Option<Serial>, former_serial: Serial) {
        self.set_home(former_serial);
        self.input.home = former_home;
    }

    fn open_serial(&mut self, serial: Serial) {
        self.set_home(serial);
        self.forget_chosen_size();
        self.announce();
    }

    pub fn go_home(&mut self) {
        self.dials.set_serial(self.own_serial().clone());
        self.announce();
    }

    /// Has a screen reader say the answers of the serial on show.
    pub fn announce(&mut self) {
        self.announced = Arc::clone(&self.dials.survey().solved);
    }

    pub fn shows_small_grid(&self) -> bool {
        self.small_grid.is_some()
    }

    /// Gives the canvas to a small grid, or with `None` to the heatmap.
    pub fn show_small_grid(&mut self, scene: Option<SmallScene>) {
        self.small_grid = scene;
    }

    /// Gives the canvas back to the heatmap, for something that is to be seen there. The tool that had the canvas
    /// finds that out at its next update.
    pub fn leave_small_grid(&mut self) {
        if self.small_grid.take().is_some() {
            self.camera = Camera::Fitted;
        }
    }
}

pub fn is_example(serial: &Serial) -> bool {
    EXAMPLE_SERIALS.contains(&serial.saturating_value())
}
