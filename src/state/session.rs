//! The owner of everything, and the one door through which it changes.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::action::Action;
use super::analysis::Analysis;
use super::desk::{Desk, Services};
use super::disclosure::Disclosure;
use super::document::{Choice, Content, Document, MAX_EDITABLE_DIGITS};
use super::export::Exports;
use super::loading::{Input, Loaded};
use super::messages::{Messages, Topic};
use super::samples::SAMPLES;
use super::settings::{Preference, Settings};
use super::task::{Activity, Fault, Task, Workers};
use super::view::View;
use super::watch::Watches;
use super::{Puzzle, Shown, Store};
use crate::input::Problem;
use crate::picture::figure;
use crate::solver::Progress;

/// How often a running task's progress is drawn.
const REDRAW_INTERVAL: Duration = Duration::from_millis(50);

pub struct Session {
    puzzle: Puzzle,
    /// By puzzle.
    desks: [Desk; 2],
    opening: Option<Opening>,
    hides_answers: bool,
    figure_options: figure::Options,
    settings: Settings,
    store: Store,
    messages: Messages,
    exports: Exports,
    watches: Watches,
    workers: Workers,
}

/// An input on its way in. Until it has been read, it is not known which desk it is for.
struct Opening {
    name: String,
    path: Option<PathBuf>,
    task: Task<Result<Loaded, Problem>>,
}

impl Session {
    pub fn new(store: Store, workers: Workers) -> Self {
        let (settings, progress) = (store.settings().clone(), Progress::default());
        let map = SAMPLES[0].input().load(Choice::default(), &progress).expect("the first sample is a map");
        let content = Content::of_serial(settings.serial.clone(), None);
        let grid = Loaded {
            analysis: Analysis::of(&content, &progress),
            document: Document::new(String::new(), None, content, Vec::new()),
        };
        let mut messages = Messages::default();
        if let Some(remark) = store.remark() {
            messages.confirm(remark);
        }
        Self {
            puzzle: Puzzle::Pipes,
            desks: [map, grid].map(|loaded| Desk::new(loaded, View::new(settings.size))),
            opening: None,
            hides_answers: false,
            figure_options: figure::Options::default(),
            settings,
            store,
            messages,
            exports: Exports::default(),
            watches: Watches::new(workers.wake()),
            workers,
        }
    }

    /// The puzzle on show.
    pub fn shown(&self) -> Shown<'_> {
        Shown::new(&self.desks[self.puzzle as usize], &self.settings, self.disclosure())
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn hides_answers(&self) -> bool {
        self.hides_answers
    }

    pub fn figure_options(&self) -> figure::Options {
        self.figure_options
    }

    pub fn messages(&self) -> &Messages {
        &self.messages
    }

    pub fn activities(&self) -> Vec<Activity> {
        self.workers.activities()
    }

    /// How long it is until [`Action::CatchUp`] has something to do or to show, unless woken sooner.
    pub fn time_to_next_event(&self) -> Option<Duration> {
        let now = Instant::now();
        let redraw = (!self.activities().is_empty()).then_some(now + REDRAW_INTERVAL);
        let due = [self.store.next_due(), self.watches.next_due(), self.messages.next_due(), redraw];
        due.into_iter().flatten().min().map(|due| due.saturating_duration_since(now))
    }

    #[cfg(feature = "internals")]
    pub fn watch_count(&self) -> usize {
        self.watches.count()
    }

    pub fn apply(&mut self, action: impl Into<Action>) {
        match action.into() {
            Action::Open(input) => self.open(input.anchored()),
            Action::Show(puzzle) => self.puzzle = puzzle,
            Action::Desk(action) => self.at_desk(self.puzzle, |desk, services| desk.apply(action, services)),
            Action::Prefer(preference) => self.settings.apply(preference),
            Action::HideAnswers(hides) => self.hides_answers = hides,
            Action::SetFigureOptions(options) => self.figure_options = options,
            Action::Save(export, path) => {
                self.messages.settle(Topic::Exporting);
                self.exports.save(*export, path, self.files(), &self.workers);
            }
            Action::CopyPicture(export, clipboard) => self.exports.copy(*export, clipboard, &self.workers),
            Action::RefuseExport(problem) => {
                self.messages.raise(Topic::Exporting, "Could not export the picture", problem);
            }
            Action::Cancel(activity) => activity.cancel(),
            Action::Confirm(text) => self.messages.confirm(text),
            Action::DismissAlert => self.messages.dismiss_alert(),
            Action::DismissToast => self.messages.dismiss_toast(),
            Action::FileChanged(path) => self.file_changed(&path),
            Action::CatchUp => self.catch_up(),
            Action::Close => {
                self.exports.finish();
                // The window is gone, so a failure has nowhere to show.
                drop(self.store.save());
            }
        }
        self.watches.follow(&self.files());
        self.remember();
    }

    fn disclosure(&self) -> Disclosure {
        Disclosure::hiding(self.hides_answers)
    }

    fn at_desk<T>(&mut self, puzzle: Puzzle, work: impl FnOnce(&mut Desk, &mut Services<'_>) -> T) -> T {
        let disclosure = self.disclosure();
        work(
            &mut self.desks[puzzle as usize],
            &mut Services { workers: &self.workers, messages: &mut self.messages, disclosure },
        )
    }

    /// The files that are being read from. They are watched, and an export never replaces one.
    fn files(&self) -> Vec<PathBuf> {
        let opening = self.opening.as_ref().and_then(|opening| opening.path.as_deref());
        self.desks.iter().flat_map(Desk::files).chain(opening).map(Path::to_owned).collect()
    }

    fn open(&mut self, input: Input) {
        let (name, path) = (input.name(), input.path().map(Path::to_owned));
        if let Some(path) = &path {
            self.watches.renew(path);
        }
        let task =
            self.workers.start(format!("Opening {name}"), |progress| input.load(Choice::default(), progress));
        self.opening = Some(Opening { name, path, task });
    }

    fn file_changed(&mut self, path: &Path) {
        if self
            .opening
            .as_ref()
            .is_some_and(|opening| opening.task.is_awaited() && opening.path.as_deref() == Some(path))
        {
            self.open(Input::File(path.to_owned()));
        }
        for puzzle in [Puzzle::Pipes, Puzzle::Power] {
            self.at_desk(puzzle, |desk, services| desk.file_changed(path, services));
        }
    }

    fn catch_up(&mut self) {
        self.messages.expire();
        self.take_opened();
        for puzzle in [Puzzle::Pipes, Puzzle::Power] {
            // What the user has asked to open since then comes first.
            if let Some(strayed) = self.at_desk(puzzle, Desk::take_results).filter(|_| self.opening.is_none())
            {
                self.open(Input::File(strayed));
            }
        }
        self.exports.take_results(&mut self.messages);
        while let Some(Fault { label, reason }) = self.workers.take_fault() {
            let problem = Problem::new(
                format!("gridlens ran into a fault: {reason}."),
                "Nothing was changed. Please report it, with your input.",
            );
            self.messages.raise(Topic::Fault, format!("{label} failed"), problem);
        }
        for path in self.watches.take_changed() {
            self.file_changed(&path);
        }
        if let Err(error) = self.store.save_if_due() {
            self.messages.confirm(format!("The settings were not saved: {error}."));
        }
    }

    fn take_opened(&mut self) {
        let Some(mut opening) = self.opening.take() else { return };
        match opening.task.take() {
            None => self.opening = Some(opening).filter(|opening| opening.task.is_awaited()),
            Some(Err(problem)) => {
                self.messages.raise(Topic::Opening, format!("Could not open {}", opening.name), problem);
            }
            Some(Ok(loaded)) => {
                if let Some(path) = opening.path {
                    self.desks.iter_mut().for_each(|desk| desk.release(&path));
                    self.settings.apply(Preference::AddRecent(path));
                }
                self.messages.settle_all();
                self.puzzle = loaded.document.puzzle();
                self.at_desk(self.puzzle, |desk, services| desk.open(loaded, services));
            }
        }
    }

    /// Brings the settings up to date with what the desks own, and hands them to the store.
    fn remember(&mut self) {
        let desk = &self.desks[Puzzle::Power as usize];
        self.settings.size = desk.view().size();
        if let Some(grid) =
            desk.analysis().grid().filter(|grid| grid.serial().digit_count() <= MAX_EDITABLE_DIGITS)
        {
            self.settings.serial = grid.serial().clone();
        }
        self.store.note(&self.settings);
    }
}
