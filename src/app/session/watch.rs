//! Noticing that files have changed, by looking at them a few times a second.
//!
//! The system's own notifications miss too much: a write from another machine on NFS or from Windows
//! under WSL, a folder that is replaced, and a link that is pointed elsewhere.
//!
//! A slow disk can hold up any look, so none is taken on the window's thread.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, SystemTime};

use super::task::{Wake, lock};
use crate::wording::escaped_path;

const INTERVAL: Duration = Duration::from_millis(200);
/// A log is never still, so a file that keeps changing is reported after this many looks.
const MAX_BURST: u32 = 10;

pub struct Watches {
    files: Arc<Mutex<Vec<WatchedFile>>>,
}

struct WatchedFile {
    path: PathBuf,
    /// It is `None` until the first look.
    looks: Option<Looks>,
    has_changed: bool,
}

/// What has been seen of a file.
struct Looks {
    /// A state is `None` while the path leads to no ordinary file. Reading a pipe again would not give the same.
    reported: Option<FileState>,
    latest: Option<FileState>,
    since_change: u32,
}

/// The look that changes to a file are measured from. Whoever reads the file takes it first, so that no write
/// can fall between the two unnoticed.
pub struct FirstLook {
    path: PathBuf,
    files: Arc<Mutex<Vec<WatchedFile>>>,
}

#[derive(Clone, PartialEq)]
struct FileState {
    length: u64,
    modified: SystemTime,
    /// Where times are whole seconds, a second write can hide in the same one. It is looked for after that.
    may_hide_write: bool,
    /// These tell of a copy that keeps both the length and the time.
    #[cfg(unix)]
    inode: u64,
    #[cfg(unix)]
    status_changed: [i64; 2],
}

impl Watches {
    pub fn new(wake: Wake) -> Self {
        let files = Arc::default();
        let for_thread = Arc::downgrade(&files);
        std::thread::spawn(move || keep_looking(&for_thread, &wake));
        Self { files }
    }

    /// Watches these files and no others.
    pub fn follow(&self, paths: &[PathBuf]) {
        for file in lock(&self.files).extract_if(.., |file| !paths.contains(&file.path)) {
            log::info!("No longer watching {}", escaped_path(file.path));
        }
        for path in paths {
            if lock(&self.files).iter().all(|file| file.path != *path) {
                let first_look = self.add(path);
                std::thread::spawn(move || first_look.take());
            }
        }
    }

    /// Watches a file that is about to be read.
    pub fn add(&self, path: &Path) -> FirstLook {
        let mut files = lock(&self.files);
        if files.iter().all(|file| file.path != path) {
            log::info!("Watching {}", escaped_path(path));
            files.push(WatchedFile { path: path.into(), looks: None, has_changed: false });
        }
        FirstLook { path: path.into(), files: Arc::clone(&self.files) }
    }

    /// Drops all that has been seen of a file.
    pub fn forget(&self, path: &Path) {
        lock(&self.files).retain(|file| file.path != path);
    }

    /// The files whose burst of changes has ended.
    pub fn take_changed(&self) -> Vec<PathBuf> {
        let mut changed = Vec::new();
        for file in lock(&self.files).iter_mut() {
            if std::mem::take(&mut file.has_changed) {
                changed.push(file.path.clone());
            }
        }
        changed
    }

    #[cfg(feature = "internals")]
    pub fn count(&self) -> usize {
        lock(&self.files).len()
    }
}

fn keep_looking(files: &Weak<Mutex<Vec<WatchedFile>>>, wake: &Wake) {
    while let Some(files) = files.upgrade() {
        let paths: Vec<PathBuf> = lock(&files).iter().map(|file| file.path.clone()).collect();
        for path in paths {
            log::trace!("Looking at {}", escaped_path(&path));
            // A server may be slow to answer, so the lock is not held meanwhile.
            let state = FileState::of(&path);
            let news = if state.is_some() { "has changed" } else { "is no longer a file that can be read" };
            if let Some(file) = lock(&files).iter_mut().find(|file| file.path == path)
                && file.looks.get_or_insert_with(|| Looks::new(state.clone())).take_in(state)
            {
                log::info!("{} {news}", escaped_path(&path));
                file.has_changed = true;
                wake();
            }
        }
        std::thread::sleep(INTERVAL);
    }
}

impl FirstLook {
    pub fn take(self) {
        let state = FileState::of(&self.path);
        if let Some(file) = lock(&self.files).iter_mut().find(|file| file.path == self.path) {
            file.looks.get_or_insert_with(|| Looks::new(state));
        }
    }
}

impl Looks {
    fn new(first: Option<FileState>) -> Self {
        Self { reported: first.clone(), latest: first, since_change: 0 }
    }

    /// Returns whether a change is to be reported. A file that is half written waits until it is still.
    fn take_in(&mut self, state: Option<FileState>) -> bool {
        let is_still = state == self.latest;
        self.latest = state;
        self.since_change = if self.latest == self.reported { 0 } else { self.since_change + 1 };
        let is_due = self.since_change > 0 && is_still || self.since_change >= MAX_BURST;
        if is_due {
            self.reported.clone_from(&self.latest);
            self.since_change = 0;
        }
        is_due
    }
}

impl FileState {
    fn of(path: &Path) -> Option<Self> {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;

        let mut metadata = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
        // NFS answers from a cache for up to a minute, unless the file is opened.
        if cfg!(unix) {
            metadata = std::fs::File::open(path).ok()?.metadata().ok()?;
        }
        let modified = metadata.modified().ok()?;
        let is_whole_second =
            modified.duration_since(SystemTime::UNIX_EPOCH).is_ok_and(|time| time.subsec_nanos() == 0);
        Some(Self {
            length: metadata.len(),
            modified,
            may_hide_write: is_whole_second && modified.elapsed().is_ok_and(|age| age.as_secs() < 2),
            #[cfg(unix)]
            inode: metadata.ino(),
            #[cfg(unix)]
            status_changed: [metadata.ctime(), metadata.ctime_nsec()],
        })
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::mpsc;

    use super::*;

    /// Watches with no thread, so that only the caller can have looked at a file.
    fn unattended() -> Watches {
        Watches { files: Arc::default() }
    }

    #[test]
    fn the_first_look_is_left_to_the_reader() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let watches = unattended();
        let first_look = watches.add(file.path());
        watches.follow(&[file.path().to_owned()]);
        assert!(lock(&watches.files)[0].looks.is_none());
        first_look.take();
        assert!(lock(&watches.files)[0].looks.is_some());
    }

    #[test]
    fn a_write_just_after_the_first_look_is_reported_though_another_reader_looks_too() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let watches = unattended();
        watches.add(file.path()).take();
        fs::write(file.path(), "18").unwrap();
        watches.add(file.path()).take();

        let (sender, wakes) = mpsc::channel();
        let wake: Wake = Arc::new(move || _ = sender.send(()));
        let files = Arc::downgrade(&watches.files);
        std::thread::spawn(move || keep_looking(&files, &wake));
        wakes.recv_timeout(Duration::from_mins(2)).unwrap();
        assert_eq!(watches.take_changed(), [file.path()]);
    }
}
