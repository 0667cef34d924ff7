//! Noticing that files have changed, by looking at them a few times a second.
//!
//! The system's own notifications miss too much: a write from another machine on NFS or from Windows
//! under WSL, a folder that is replaced, and a link that is pointed elsewhere.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, SystemTime};

use super::task::{Wake, lock};

const INTERVAL: Duration = Duration::from_millis(200);
/// A log is never still, so a file that keeps changing is reported after this many looks.
const LONGEST_BURST: u32 = 10;

pub struct Watches {
    files: Arc<Mutex<Vec<WatchedFile>>>,
}

struct WatchedFile {
    path: PathBuf,
    /// A state is `None` while the path leads to no ordinary file. Reading a pipe again would not give the same.
    reported: Option<FileState>,
    latest: Option<FileState>,
    looks_since_change: u32,
    has_changed: bool,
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
        let mut files = lock(&self.files);
        files.retain(|file| paths.contains(&file.path));
        for path in paths {
            if files.iter().all(|file| file.path != *path) {
                files.push(WatchedFile::new(path));
            }
        }
    }

    /// Notes how a file is now, before anything reads it.
    pub fn renew(&self, path: &Path) {
        let mut files = lock(&self.files);
        files.retain(|file| file.path != path);
        files.push(WatchedFile::new(path));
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
            // A server may be slow to answer, so the lock is not held meanwhile.
            let state = FileState::of(&path);
            if let Some(file) = lock(&files).iter_mut().find(|file| file.path == path)
                && file.take_in(state)
            {
                file.has_changed = true;
                wake();
            }
        }
        std::thread::sleep(INTERVAL);
    }
}

impl WatchedFile {
    fn new(path: &Path) -> Self {
        let latest = FileState::of(path);
        Self {
            path: path.into(),
            reported: latest.clone(),
            latest,
            looks_since_change: 0,
            has_changed: false,
        }
    }

    /// Returns whether a change is to be reported. A file that is half written waits until it is still.
    fn take_in(&mut self, state: Option<FileState>) -> bool {
        let is_still = state == self.latest;
        self.latest = state;
        self.looks_since_change = if self.latest == self.reported { 0 } else { self.looks_since_change + 1 };
        let is_due = self.looks_since_change > 0 && is_still || self.looks_since_change >= LONGEST_BURST;
        if is_due {
            self.reported.clone_from(&self.latest);
            self.looks_since_change = 0;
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
