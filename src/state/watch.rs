//! Noticing that files have changed. A file has one watch, however many names it goes by.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::task::Wake;

/// How long a file must stay untouched before it counts as written.
const QUIET: Duration = Duration::from_millis(150);

pub struct Watches {
    wake: Wake,
    /// As they were asked for.
    names: Vec<Name>,
    live: Vec<Watch>,
}

struct Name {
    path: PathBuf,
    /// With links resolved, or `None` if it is not a file.
    target: Option<PathBuf>,
}

impl Watches {
    pub fn new(wake: Wake) -> Self {
        Self { wake, names: Vec::new(), live: Vec::new() }
    }

    /// Watches these files and no others. Where the system cannot, they can still be reloaded by hand.
    pub fn follow(&mut self, paths: &[PathBuf]) {
        self.names.retain(|name| paths.contains(&name.path));
        for path in paths {
            self.include(path);
        }
        self.live.retain(|watch| self.names.iter().any(|name| name.target.as_ref() == Some(&watch.target)));
    }

    /// Looks again at where `path` leads, and watches it before anything reads it.
    pub fn renew(&mut self, path: &Path) {
        self.names.retain(|name| name.path != path);
        self.include(path);
    }

    /// The names of each file whose burst of changes has ended.
    pub fn take_changed(&mut self) -> Vec<PathBuf> {
        let changed: Vec<&Path> = self.live.iter_mut().filter_map(Watch::take_change).collect();
        let names = self
            .names
            .iter()
            .filter(|name| name.target.as_deref().is_some_and(|target| changed.contains(&target)));
        names.map(|name| name.path.clone()).collect()
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.live.iter().filter_map(|watch| watch.settles_at).min()
    }

    #[cfg(feature = "internals")]
    pub fn count(&self) -> usize {
        self.live.len()
    }

    fn include(&mut self, path: &Path) {
        if self.names.iter().any(|name| name.path == path) {
            return;
        }
        let target = path.canonicalize().ok().filter(|target| target.is_file());
        if let Some(target) = &target
            && self.live.iter().all(|watch| watch.target != *target)
        {
            self.live.extend(Watch::new(target, self.wake.clone()));
        }
        self.names.push(Name { path: path.to_owned(), target });
    }
}

struct Watch {
    target: PathBuf,
    _watcher: RecommendedWatcher,
    changes: mpsc::Receiver<Instant>,
    settles_at: Option<Instant>,
}

impl Watch {
    fn new(target: &Path, wake: Wake) -> Option<Self> {
        let name = target.file_name()?.to_owned();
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
        watcher.watch(target.parent()?, RecursiveMode::NonRecursive).ok()?;
        Some(Self { target: target.to_owned(), _watcher: watcher, changes, settles_at: None })
    }

    fn take_change(&mut self) -> Option<&Path> {
        self.settles_at = self.changes.try_iter().last().map(|change| change + QUIET).or(self.settles_at);
        self.settles_at.take_if(|settles_at| *settles_at <= Instant::now()).map(|_| self.target.as_path())
    }
}
