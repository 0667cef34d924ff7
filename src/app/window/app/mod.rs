//! Both pages and their session: what the window does, with plain methods that need no toolkit.

mod opening;
mod quitting;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::app::export::{Export, ExportOptions, Exports, Scene};
use crate::app::page::Page;
use crate::app::pipes::PipesPage;
use crate::app::power::PowerPage;
use crate::app::session::map::saves::MapText;
use crate::app::session::messages::Topic;
use crate::app::session::opening::{Input, OpenMode};
use crate::app::session::settings::Store;
use crate::app::session::task::{Fault, Workers};
use crate::app::session::{Puzzle, Session};
use crate::crash;
use crate::render::palette::Theme;
use crate::text::Problem;

/// How often a running task's progress is drawn.
const REDRAW_INTERVAL: Duration = Duration::from_millis(50);

pub struct App {
    pub pipes: PipesPage,
    pub power: PowerPage,
    pub session: Session,
    pub exports: Exports,
    pub export_options: ExportOptions,
    store: Store,
    /// Whether the user has asked to quit, and has saved or given up their edits.
    is_quitting: bool,
    /// The last input that was refused, if it may be what a program printed, and for which puzzle.
    refused_output: Option<(Puzzle, Input)>,
}

impl App {
    pub fn new(store: Store, workers: Workers) -> Self {
        let settings = store.settings().clone();
        let mut app = Self {
            pipes: PipesPage::new(store.drafts_folder()),
            power: PowerPage::new(&settings),
            session: Session::new(settings, workers),
            exports: Exports::default(),
            export_options: ExportOptions::default(),
            store,
            is_quitting: false,
            refused_output: None,
        };
        if let Some(tool) = app.session.settings.panel.tool.clone() {
            let (page, session) = app.page_mut();
            page.open_tool(&tool, session);
        }
        app.catch_up();
        app
    }

    /// The puzzle on show.
    pub fn puzzle(&self) -> Puzzle {
        self.session.settings.puzzle
    }

    pub fn show(&mut self, puzzle: Puzzle) {
        self.session.settings.puzzle = puzzle;
    }

    /// The page on show.
    pub fn page(&self) -> &dyn Page {
        match self.puzzle() {
            Puzzle::Pipes => &self.pipes,
            Puzzle::Power => &self.power,
        }
    }

    /// The page on show, with the session that its methods take.
    pub fn page_mut(&mut self) -> (&mut dyn Page, &mut Session) {
        match self.puzzle() {
            Puzzle::Pipes => (&mut self.pipes, &mut self.session),
            Puzzle::Power => (&mut self.power, &mut self.session),
        }
    }

    /// Opens the file that was open when gridlens last ran, if it is still there.
    pub fn resume(&mut self) {
        // A pipe or a device would not hold the same again, and might never answer.
        if let Some(path) = self.session.settings.last_file().filter(|path| path.is_file()) {
            self.session.open_as(Input::File(path), OpenMode::Resumed);
        }
    }

    /// Takes in finished tasks, and does whatever has fallen due.
    pub fn catch_up(&mut self) {
        self.session.messages.expire();
        self.take_opened();
        self.pipes.update(&mut self.session);
        self.power.update(&mut self.session);

        if self.pipes.maps().is_asking() {
            self.show(Puzzle::Pipes);
        }
        self.is_quitting |= self.pipes.maps_mut().take_consent_to_close();
        if self.exports.take_results(&mut self.session.messages) {
            // The user has to see a failure, so the window stays.
            self.stay();
        }
        self.keep_drafts();
        self.report_faults();
        self.session.watches.follow(&self.files());
        for path in self.session.watches.take_changed() {
            self.file_changed(&path);
        }
        self.remember();
    }

    /// How long it is until [`Self::catch_up`] has something to do or to show, unless woken sooner.
    pub fn time_to_next_event(&self) -> Option<Duration> {
        let now = Instant::now();
        let redraw = (!self.session.workers.activities().is_empty()).then_some(now + REDRAW_INTERVAL);
        let due = [self.session.messages.next_due(), redraw];
        due.into_iter().flatten().min().map(|due| due.saturating_duration_since(now))
    }

    pub fn file_changed(&mut self, path: &Path) {
        if self.session.path_being_opened() == Some(path) {
            self.session.open(Input::File(path.to_owned()));
        }
        self.pipes.file_changed(path, &self.session.workers);
        self.power.file_changed(path, &self.session.workers);
    }

    /// Gives a program's output to Check my output, on the page that is on show.
    pub fn check_output(&mut self, output: Input) {
        let (page, session) = self.page_mut();
        page.check_output(output, session);
    }

    /// What an export of the page on show is made from. `theme` is the window's.
    pub fn scene(&self, theme: Theme) -> Scene {
        let palette = self.export_options.theme.unwrap_or(theme).palette();
        self.page().scene(palette, &self.export_options, &self.session.settings)
    }

    pub fn export(&mut self, export: Export, path: PathBuf) {
        if self.is_free_to_write(&path) {
            let inputs = self.files();
            self.exports.save(export, path, inputs, &self.session.workers);
        }
    }

    pub fn save_map(&mut self, map: MapText, path: PathBuf) {
        if self.is_free_to_write(&path) {
            let inputs = self.files();
            self.pipes.maps_mut().save(map, path, inputs, &mut self.session);
        }
    }

    fn is_free_to_write(&mut self, path: &Path) -> bool {
        self.session.messages.settle(Topic::Saving);
        // The slower of two writes would win, whichever was asked for last.
        let is_taken = self.exports.is_writing(path);
        if is_taken {
            let problem = Problem::new(
                "An earlier export is still being written to it.",
                "Wait for that or cancel it, or choose another name.",
            );
            self.session.messages.raise_failed_save(path, problem);
        }
        !is_taken
    }

    /// The files that are being read from. They are watched, and nothing is saved over them.
    fn files(&self) -> Vec<PathBuf> {
        let files =
            self.pipes.files().into_iter().chain(self.power.files()).chain(self.session.path_being_opened());
        files.map(Path::to_owned).collect()
    }

    fn report_faults(&mut self) {
        while let Some(Fault { label, reason }) = self.session.workers.take_fault() {
            let problem = Problem::new(
                format!("gridlens ran into a fault: {reason}."),
                format!("Nothing was changed. {}", crash::advice()),
            );
            self.session.messages.raise(Topic::Fault, format!("{label} failed"), problem);
        }
        if let Some(remark) = self.store.take_remark() {
            log::warn!("{remark}");
            self.session.messages.warn(remark);
        }
    }

    /// Brings the settings up to date with what the pages own, and hands them to the store.
    fn remember(&mut self) {
        self.session.settings.panel.tool = self.page().tool().map(|tool| tool.name.to_owned());
        let settings = &mut self.session.settings;
        self.power.grid().remember(settings);
        // Until something is opened, the last run's file is still the last one.
        if self.session.has_opened {
            let map = self.pipes.path();
            let serial = self.power.grid().path_to_reopen();
            settings.set_last_file(match settings.puzzle {
                Puzzle::Pipes => map.or(serial),
                Puzzle::Power => serial.or(map),
            });
        }
        self.store.save_soon(settings);
    }
}
