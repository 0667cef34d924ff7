//! The window: the only user of egui and rfd.
//!
//! ```text
//! App ─┬─ PipesPage   the user's map, any small map in its place, and their tools
//!      ├─ PowerPage   the serial, the size, and their tools
//!      └─ Shared      settings, messages, tasks, and the input on its way in
//! ```
//!
//! This file has what the app does with no toolkit. `window` draws it, and `dispatch` carries out
//! keys and menus.

pub mod command;
pub mod export;
pub mod page;
pub mod pipes;
pub mod platform;
pub mod power;
pub mod session;
pub mod widgets;
pub mod window;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub use window::launch::run;

use self::export::{Export, Exports, Scene};
use self::pipes::PipesPage;
use self::power::{PowerPage, PowerTool};
use self::session::map::saves::MapText;
use self::session::messages::Topic;
use self::session::opening::{Input, Loaded, OpenMode};
use self::session::settings::Store;
use self::session::task::{Fault, Workers};
use self::session::{Puzzle, Shared};
use crate::render::palette::Theme;
use crate::text::{Problem, Remedy};

/// How often a running task's progress is drawn.
const REDRAW_INTERVAL: Duration = Duration::from_millis(50);

pub struct App {
    pub pipes: PipesPage,
    pub power: PowerPage,
    pub shared: Shared,
    pub exports: Exports,
    store: Store,
    /// The last input that was refused, if it may be what a program printed, and for which puzzle.
    refused_output: Option<(Puzzle, Input)>,
}

impl App {
    pub fn new(store: Store, workers: Workers) -> Self {
        let settings = store.settings().clone();
        let mut app = Self {
            pipes: PipesPage::new(store.drafts_folder()),
            power: PowerPage::new(&settings),
            shared: Shared::new(settings, workers),
            exports: Exports::default(),
            store,
            refused_output: None,
        };
        let tool = app.shared.settings.panel.tool.clone().unwrap_or_default();
        match app.puzzle() {
            Puzzle::Pipes => app.pipes.switch_tool(tool.parse().ok()),
            Puzzle::Power => app.power.switch_tool(tool.parse().ok()),
        }
        app.catch_up();
        app
    }

    /// The puzzle on show.
    pub fn puzzle(&self) -> Puzzle {
        self.shared.settings.puzzle
    }

    pub fn show(&mut self, puzzle: Puzzle) {
        self.shared.settings.puzzle = puzzle;
    }

    /// The name of the input on show.
    pub fn name(&self) -> String {
        match self.puzzle() {
            Puzzle::Pipes => self.pipes.maps.input.document.name.clone(),
            Puzzle::Power => self.power.name(),
        }
    }

    /// The file of the input on show.
    pub fn path(&self) -> Option<&Path> {
        match self.puzzle() {
            Puzzle::Pipes => self.pipes.maps.input.document.path(),
            Puzzle::Power => self.power.source.path(),
        }
    }

    /// Opens the file that was open when gridlens last ran, if it is still there.
    pub fn resume(&mut self) {
        // A pipe or a device would not hold the same again, and might never answer.
        if let Some(path) = self.shared.settings.last_file().filter(|path| path.is_file()) {
            self.shared.open_as(Input::File(path), OpenMode::Resumed);
        }
    }

    /// Takes in finished tasks, and does whatever has fallen due.
    pub fn catch_up(&mut self) {
        self.shared.messages.expire();
        self.take_opened();
        self.pipes.update(&mut self.shared);
        self.power.update(&mut self.shared);
        if self.pipes.maps.is_asking() {
            self.show(Puzzle::Pipes);
        }
        if self.exports.take_results(&mut self.shared.messages) {
            // The user has to see a failure, so the window stays.
            self.pipes.maps.stay();
        }
        self.report_faults();
        self.shared.watches.follow(&self.files());
        for path in self.shared.watches.take_changed() {
            self.file_changed(&path);
        }
        self.remember();
    }

    /// How long it is until [`Self::catch_up`] has something to do or to show, unless woken sooner.
    pub fn time_to_next_event(&self) -> Option<Duration> {
        let now = Instant::now();
        let redraw = (!self.shared.workers.activities().is_empty()).then_some(now + REDRAW_INTERVAL);
        let due = [self.shared.messages.next_due(), redraw];
        due.into_iter().flatten().min().map(|due| due.saturating_duration_since(now))
    }

    pub fn file_changed(&mut self, path: &Path) {
        if self.shared.path_being_opened() == Some(path) {
            self.shared.open(Input::File(path.to_owned()));
        }
        self.pipes.file_changed(path, &self.shared.workers);
        self.power.file_changed(path, &self.shared.workers);
    }

    /// Gives a program's output to Check my output, on the page that is on show.
    pub fn check_output(&mut self, output: Input) {
        self.shared.settings.panel.is_open = true;
        match self.puzzle() {
            Puzzle::Pipes => self.pipes.check_output(output),
            Puzzle::Power => self.power.check_output(output),
        }
    }

    /// What an export of the page on show is made from. `theme` is the window's.
    pub fn scene(&self, theme: Theme) -> Scene {
        let palette = self.shared.export_options.theme.unwrap_or(theme).palette();
        match self.puzzle() {
            Puzzle::Pipes => self.pipes.scene(palette, &self.shared),
            Puzzle::Power => self.power.scene(palette, &self.shared),
        }
    }

    pub fn export(&mut self, export: Export, path: PathBuf) {
        if self.is_free_to_write(&path) {
            let inputs = self.files();
            self.exports.save(export, path, inputs, &self.shared.workers);
        }
    }

    pub fn save_map(&mut self, map: MapText, path: PathBuf) {
        if self.is_free_to_write(&path) {
            let inputs = self.files();
            self.pipes.maps.save(map, path, inputs, &mut self.shared);
        }
    }

    /// Whether the user has asked to quit, and nothing stands in the way.
    pub fn may_close(&self) -> bool {
        self.pipes.maps.is_quitting() && self.exports.is_idle()
    }

    /// Lets saves and exports end, and writes the settings and the drafts.
    pub fn close(&mut self) {
        self.pipes.maps.close();
        self.exports.finish();
        self.remember();
        self.store.flush();
    }

    fn take_opened(&mut self) {
        let Some((opening, result)) = self.shared.take_opened() else { return };
        let name = opening.input.name();
        match result {
            Ok(loaded) => {
                let is_log = matches!(&loaded, Loaded::Serial(source) if source.heads_log);
                self.install(loaded, opening.mode);
                if is_log && opening.mode == OpenMode::Usual {
                    self.check_output(opening.input);
                }
            }
            Err(_) if opening.mode == OpenMode::Resumed => {
                self.shared.settings.set_last_file(None);
                self.shared.messages.warn(format!("{name} was open last time, and can no longer be read."));
            }
            Err(mut problem) => {
                let is_on_power = self.puzzle() == Puzzle::Power;
                if problem.remedy == Some(Remedy::CheckSilence) && !is_on_power {
                    problem.remedy = None;
                }
                // Output goes straight to Check, if nothing else can have been meant.
                let is_pasted = matches!(opening.input, Input::Pasted(_));
                let (puzzle, is_for_check) = match problem.remedy {
                    Some(Remedy::CheckLog) => (Puzzle::Power, is_on_power),
                    Some(Remedy::CheckSilence) => {
                        (Puzzle::Power, self.power.tool() == Some(PowerTool::Check))
                    }
                    remedy => (
                        Puzzle::Pipes,
                        remedy == Some(Remedy::Compare) && is_pasted && self.pipes.has_own_loop(),
                    ),
                };
                if is_for_check {
                    self.show(puzzle);
                    self.check_output(opening.input);
                } else {
                    self.refused_output = problem.remedy.is_some().then_some((puzzle, opening.input));
                    self.shared.messages.raise(Topic::Opening, format!("Could not open {name}"), problem);
                }
            }
        }
    }

    fn install(&mut self, loaded: Loaded, mode: OpenMode) {
        let puzzle = match loaded {
            Loaded::Map(map) => {
                self.power.release(map.document.path());
                self.pipes.maps.open(map, &mut self.shared);
                Puzzle::Pipes
            }
            Loaded::Serial(source) => {
                self.pipes.maps.input.release(source.path());
                self.power.open(source, &mut self.shared);
                Puzzle::Power
            }
        };
        // The last run's file goes to its page without bringing that to the front.
        if mode != OpenMode::Resumed {
            self.show(puzzle);
        }
    }

    fn is_free_to_write(&mut self, path: &Path) -> bool {
        self.shared.messages.settle(Topic::Saving);
        // The slower of two writes would win, whichever was asked for last.
        let is_taken = self.exports.is_writing(path);
        if is_taken {
            let problem = Problem::new(
                "An earlier export is still being written to it.",
                "Wait for that or cancel it, or choose another name.",
            );
            self.shared.messages.raise_failed_save(path, problem);
        }
        !is_taken
    }

    /// The files that are being read from. They are watched, and nothing is saved over them.
    fn files(&self) -> Vec<PathBuf> {
        let files = self.pipes.files().chain(self.power.files()).chain(self.shared.path_being_opened());
        files.map(Path::to_owned).collect()
    }

    fn report_faults(&mut self) {
        while let Some(Fault { label, reason }) = self.shared.workers.take_fault() {
            let problem = Problem::new(
                format!("gridlens ran into a fault: {reason}."),
                "Nothing was changed. Please report it, with your input.",
            );
            self.shared.messages.raise(Topic::Fault, format!("{label} failed"), problem);
        }
        if let Some(remark) = self.store.take_remark() {
            self.shared.messages.warn(remark);
        }
    }

    /// Brings the settings up to date with what the pages own, and hands them to the store.
    fn remember(&mut self) {
        let settings = &mut self.shared.settings;
        self.power.remember(settings);
        let (map, serial) = (self.pipes.maps.input.document.path(), self.power.path_to_reopen());
        let (tool, last_file) = match settings.puzzle {
            Puzzle::Pipes => (self.pipes.tool().map(|tool| tool.to_string()), map.or(serial)),
            Puzzle::Power => (self.power.tool().map(|tool| tool.to_string()), serial.or(map)),
        };
        settings.panel.tool = tool;
        // Until something is opened, the last run's file is still the last one.
        if self.shared.has_opened {
            settings.set_last_file(last_file);
        }
        self.store.save_soon(settings);
    }
}
