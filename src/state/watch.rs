//! Noticing that a file has changed.

use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::jobs::Wake;

/// How long a file must stay untouched before it counts as written.
const QUIET: Duration = Duration::from_millis(150);

pub enum Status {
    Unchanged,
    /// Ask again after this long.
    Settling(Duration),
    Changed,
}

pub struct Watch {
    _watcher: RecommendedWatcher,
    changes: mpsc::Receiver<Instant>,
    last_change: Option<Instant>,
}

impl Watch {
    /// `None` where the system cannot watch the file, which can then still be reloaded by hand.
    pub fn new(path: &Path, wake: Wake) -> Option<Self> {
        let path = path.canonicalize().ok().filter(|path| path.is_file())?;
        let name = path.file_name()?.to_owned();
        let (sender, changes) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let is_change = |event: Event| {
                !event.kind.is_access() && event.paths.iter().any(|path| path.file_name() == Some(&name))
            };
            if event.is_ok_and(is_change) && sender.send(Instant::now()).is_ok() {
                wake();
            }
        })
        .ok()?;
        // The folder, because many editors save by renaming a new file over the old one.
        watcher.watch(path.parent()?, RecursiveMode::NonRecursive).ok()?;
        Some(Self { _watcher: watcher, changes, last_change: None })
    }

    /// Gives [`Status::Changed`] once for each burst of changes.
    pub fn poll(&mut self) -> Status {
        self.last_change = self.changes.try_iter().last().or(self.last_change);
        let Some(last_change) = self.last_change else { return Status::Unchanged };
        QUIET.checked_sub(last_change.elapsed()).map_or_else(
            || {
                self.last_change = None;
                Status::Changed
            },
            Status::Settling,
        )
    }
}
