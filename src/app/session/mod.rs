//! What keeps the user's work, with no toolkit in it.
//!
//! ```text
//! opening     from a file, a text or a seed to a solved map or a serial
//! disk_file   a file as it was last read or written
//! map/        a map's document and its edits, with the draft and the saves that keep those
//! serial      a serial's source, kept in step with its file
//! settings/   what is remembered between runs
//! autosave    writing the settings and the drafts soon after a change
//! watch       noticing that a file has changed
//! task        work off the window's thread
//! messages    what the user has to be told
//! spoilers    which answers are hidden, and the pass that takes them out of a picture
//! ```

pub mod autosave;
pub mod disk_file;
pub mod map;
pub mod messages;
pub mod opening;
pub mod serial;
pub mod settings;
pub mod spoilers;
pub mod task;
mod watch;

use std::path::Path;

use serde::{Deserialize, Serialize};

use self::messages::{Messages, Topic};
use self::opening::{Input, Loaded, OpenMode};
use self::settings::Settings;
use self::spoilers::Spoilers;
use self::task::{Task, Workers};
use self::watch::Watches;
use crate::solver::Progress;
use crate::text::Problem;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Puzzle {
    #[default]
    Pipes,
    Power,
}

/// What both pages use.
pub struct Session {
    pub settings: Settings,
    pub messages: Messages,
    pub workers: Workers,
    pub watches: Watches,
    /// Whether any input has been opened or saved in this run.
    pub has_opened: bool,
    /// What the user last typed as a path to open. It stays to be corrected until an input has opened.
    pub typed_path: String,
    opening: Option<(Opening, Task<Result<Loaded, Problem>>)>,
}

/// An input on its way in. Until it has been read, it is not known which page it is for.
pub struct Opening {
    pub input: Input,
    pub mode: OpenMode,
}

impl Session {
    pub fn new(settings: Settings, workers: Workers) -> Self {
        Self {
            settings,
            messages: Messages::default(),
            watches: Watches::new(workers.wake()),
            workers,
            has_opened: false,
            typed_path: String::new(),
            opening: None,
        }
    }

    /// Starts to read an input, in place of any other that is still being read.
    pub fn open(&mut self, input: Input) {
        self.open_as(input, OpenMode::Usual);
    }

    pub fn open_as(&mut self, input: Input, mode: OpenMode) {
        let input = input.anchored();
        if let Some(path) = input.path() {
            self.watches.forget(path);
        }
        let task = self.start_reading(format!("Opening {}", input.name()), input.clone(), Input::load);
        self.opening = Some((Opening { input, mode }, task));
    }

    /// Starts a task that reads `input`. Any change to its file from then on is noticed.
    #[track_caller]
    pub fn start_reading<T: Send + 'static>(
        &self,
        label: impl Into<String>,
        input: Input,
        read: impl FnOnce(Input, &Progress) -> T + Send + 'static,
    ) -> Task<T> {
        let first_look = input.path().map(|path| self.watches.add(path));
        self.workers.start(label, move |progress| {
            if let Some(first_look) = first_look {
                first_look.take();
            }
            read(input, progress)
        })
    }

    /// Opens a file that has turned out to be the other puzzle's, unless the user has asked for something since.
    pub fn open_on_other_page(&mut self, path: &Path) {
        if self.opening.is_none() {
            self.open(Input::File(path.to_owned()));
        }
    }

    pub fn stop_opening(&mut self) {
        self.opening = None;
    }

    pub fn path_being_opened(&self) -> Option<&Path> {
        self.opening.as_ref()?.0.input.path()
    }

    pub fn take_opened(&mut self) -> Option<(Opening, Result<Loaded, Problem>)> {
        let (opening, mut task) = self.opening.take()?;
        if let Some(result) = task.take() {
            return Some((opening, result));
        }
        if task.is_awaited() {
            self.opening = Some((opening, task));
        }
        None
    }

    /// Notes that a page has taken in an input, which may have come from `path`.
    pub fn note_opened(&mut self, path: Option<&Path>) {
        if let Some(path) = path {
            self.settings.add_recent(path);
        }
        self.has_opened = true;
        self.typed_path.clear();
        for topic in [Topic::Opening, Topic::Saving, Topic::Fault] {
            self.messages.settle(topic);
        }
    }

    /// Sets what is hidden in one puzzle. `is_exempt` says that the input on show never hides its answers.
    pub fn hide(&mut self, puzzle: Puzzle, spoilers: Spoilers, is_exempt: bool) {
        self.settings.offers_hiding = false;
        *self.settings.hidden.of_mut(puzzle) = spoilers;
        *self.settings.hidden_before.of_mut(puzzle) = Spoilers::NONE;
        if is_exempt {
            self.messages.confirm(format!("{} Examples always show theirs.", spoilers.account()));
        }
    }
}
