//! Noticing that files have changed, by whatever way their names come to mean something new.
//!
//! A watch is on a folder, and not on its name. So every folder on the way to a file is watched, for
//! the one entry in it that the way goes through, and all watches are set anew after each change.

use std::collections::{BTreeSet, HashSet};
use std::path::{Component, Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant, SystemTime};

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::task::Wake;
use crate::files::link_chain;

/// How long a file must stay untouched before it counts as written.
const QUIET: Duration = Duration::from_millis(150);
/// A log is never quiet, so a file that keeps changing is reported after this long.
const LONGEST_BURST: Duration = Duration::from_secs(2);

pub struct Watches {
    wake: Wake,
    /// As they were asked for.
    files: Vec<Followed>,
    /// One for all, so that a file has one watch however many names it goes by.
    watcher: Option<RecommendedWatcher>,
    sender: mpsc::Sender<Touch>,
    touches: mpsc::Receiver<Touch>,
}

struct Followed {
    path: PathBuf,
    /// The folders, links and file through which the path leads, with no link among their folders.
    way: HashSet<PathBuf>,
    stamp: Option<Stamp>,
    first_touched: Option<Instant>,
    settles_at: Option<Instant>,
    /// Whether the file itself was named. Its stamp may not show that.
    was_written: bool,
}

#[derive(PartialEq)]
struct Stamp {
    target: PathBuf,
    length: u64,
    modified: Option<SystemTime>,
}

struct Touch {
    at: Instant,
    /// `None` if events were lost.
    entry: Option<PathBuf>,
}

impl Watches {
    pub fn new(wake: Wake) -> Self {
        let (sender, touches) = mpsc::channel();
        Self { wake, files: Vec::new(), watcher: None, sender, touches }
    }

    /// Watches these files and no others. Where the system cannot, they can still be reloaded by hand.
    pub fn follow(&mut self, paths: &[PathBuf]) {
        let before = self.files.len();
        self.files.retain(|file| paths.contains(&file.path));
        let kept = self.files.len();
        for path in paths {
            if self.files.iter().all(|file| file.path != *path) {
                self.files.push(Followed::new(path));
            }
        }
        if kept != before || kept != self.files.len() {
            self.set_watches();
        }
    }

    /// Looks again at where `path` leads, and watches it before anything reads it.
    pub fn renew(&mut self, path: &Path) {
        self.files.retain(|file| file.path != path);
        self.files.push(Followed::new(path));
        self.set_watches();
    }

    /// The names of each file whose burst of changes has ended.
    pub fn take_changed(&mut self) -> Vec<PathBuf> {
        for Touch { at, entry } in self.touches.try_iter() {
            for file in self
                .files
                .iter_mut()
                .filter(|file| entry.as_ref().is_none_or(|entry| file.way.contains(entry)))
            {
                file.settles_at =
                    Some((at + QUIET).min(*file.first_touched.get_or_insert(at) + LONGEST_BURST));
                file.was_written |=
                    entry.is_some() && entry.as_ref() == file.stamp.as_ref().map(|stamp| &stamp.target);
            }
        }
        let now = Instant::now();
        let mut changed = Vec::new();
        for index in 0..self.files.len() {
            if self.files[index].settles_at.is_some_and(|due| due <= now) {
                let renewed = Followed::new(&self.files[index].path);
                let old = std::mem::replace(&mut self.files[index], renewed);
                self.set_watches();
                // The stamp is taken once the watches stand, so that no write falls between the two.
                self.files[index].stamp = Stamp::of(&old.path);
                changed.extend((old.was_written || old.stamp != self.files[index].stamp).then_some(old.path));
            }
        }
        changed
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.files.iter().filter_map(|file| file.settles_at).min()
    }

    #[cfg(feature = "internals")]
    pub fn count(&self) -> usize {
        self.files.iter().filter_map(|file| Some(&file.stamp.as_ref()?.target)).collect::<HashSet<_>>().len()
    }

    fn set_watches(&mut self) {
        let entries: HashSet<PathBuf> = self.files.iter().flat_map(|file| file.way.iter().cloned()).collect();
        let folders: BTreeSet<PathBuf> =
            entries.iter().filter_map(|entry| Some(entry.parent()?.to_owned())).collect();
        let (sender, wake) = (self.sender.clone(), self.wake.clone());
        let report = move |event: notify::Result<Event>| {
            let touched: Vec<Option<PathBuf>> = match event {
                Ok(event) if !event.need_rescan() => {
                    event.paths.into_iter().filter(|path| entries.contains(path)).map(Some).collect()
                }
                _ => vec![None],
            };
            for entry in touched {
                drop(sender.send(Touch { at: Instant::now(), entry }));
                wake();
            }
        };
        let changes = Config::default().with_event_kinds(EventKindMask::CORE);
        let mut watcher =
            (!folders.is_empty()).then(|| RecommendedWatcher::new(report, changes).ok()).flatten();
        if let Some(watcher) = &mut watcher {
            for folder in &folders {
                drop(watcher.watch(folder, RecursiveMode::NonRecursive));
            }
        }
        self.watcher = watcher;
    }
}

impl Followed {
    fn new(path: &Path) -> Self {
        // Reading a pipe or a device again would not give the same.
        let is_stream = path.exists() && !path.is_file();
        let way = if is_stream { HashSet::new() } else { way_to(path) };
        Self {
            path: path.to_owned(),
            way,
            stamp: Stamp::of(path),
            first_touched: None,
            settles_at: None,
            was_written: false,
        }
    }
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
        Some(Self {
            target: dunce::canonicalize(path).ok()?,
            length: metadata.len(),
            modified: metadata.modified().ok(),
        })
    }
}

fn way_to(path: &Path) -> HashSet<PathBuf> {
    let home = std::env::home_dir().unwrap_or_default();
    let settled = |entry: &Path| match entry.components().next_back()? {
        Component::Normal(name) => Some(dunce::canonicalize(entry.parent()?).ok()?.join(name)),
        _ => None,
    };
    let names: Vec<PathBuf> =
        path.ancestors().flat_map(link_chain).chain(dunce::canonicalize(path)).collect();
    let entries = names.iter().flat_map(|name| name.ancestors()).filter_map(settled);
    // Nobody replaces the home folder or one at the root, and what holds them is busy.
    entries
        .filter(|entry| entry.is_file() || !home.starts_with(entry) && entry.ancestors().count() > 2)
        .collect()
}
