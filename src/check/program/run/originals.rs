//! Noticing that a file of the real project has been written. A full path in a program leads there.

use std::collections::{HashSet, VecDeque};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::project::{BUILD_TREES, ProjectFiles, is_named, is_vast};

const MAX_ENTRIES: usize = 30_000;
/// Other programs write here all the time: version control, editors, and gridlens's own settings.
const BUSY: [&str; 7] = [".git", ".hg", ".jj", ".idea", ".vs", "__pycache__", "gridlens"];

/// Changes whenever a file is written, even with the same bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileStamp {
    length: u64,
    modified: SystemTime,
}

impl FileStamp {
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self { length: metadata.len(), modified: metadata.modified().ok()? })
    }
}

/// Tells one state of a project's files from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProjectVersion(u64);

impl ProjectVersion {
    pub fn of(project: &ProjectFiles) -> Self {
        let mut hasher = DefaultHasher::new();
        for file in &project.files {
            (file, FileStamp::of(file)).hash(&mut hasher);
        }
        Self(hasher.finish())
    }
}

/// A file or folder, and its stamp when it was last looked at. A new one had none.
#[derive(Clone)]
pub struct Original {
    pub path: PathBuf,
    pub stamp: Option<FileStamp>,
}

pub struct Originals {
    /// The nearest to the program come first.
    watched: Vec<Original>,
    known: HashSet<PathBuf>,
}

impl Originals {
    pub fn new(folder: &Path, project: &ProjectFiles) -> Self {
        let mut originals = Self { watched: Vec::new(), known: HashSet::new() };
        for start in
            [folder, &project.root].into_iter().chain(project.surroundings.iter().map(PathBuf::as_path))
        {
            let mut pending = VecDeque::from([start.to_owned()]);
            if !originals.add(start) {
                continue;
            }
            while originals.watched.len() < MAX_ENTRIES
                && let Some(folder) = pending.pop_front()
            {
                let is_vast = is_vast(&folder);
                for path in entries(&folder) {
                    let is_hidden =
                        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
                    let is_folder = path.is_dir();
                    let is_left_out = is_vast && (is_folder || is_hidden)
                        || is_folder && (path.is_symlink() || is_busy(&path) && !project.holds(&path));
                    if is_left_out {
                        originals.known.insert(path);
                    } else if originals.add(&path) && is_folder {
                        pending.push_back(path);
                    }
                }
            }
            // New files cannot be told in a folder that was not listed.
            let unlisted: HashSet<PathBuf> = pending.into_iter().collect();
            originals.watched.retain(|original| !unlisted.contains(&original.path));
        }
        originals
    }

    /// What has been written, made or removed since the last look, among the `nearest` entries.
    pub fn take_changed(&mut self, nearest: usize) -> Vec<Original> {
        let mut changed = Vec::new();
        let mut new = Vec::new();
        for original in self.watched.iter_mut().take(nearest) {
            let stamp = FileStamp::of(&original.path);
            if stamp == original.stamp {
                continue;
            }
            if !original.path.is_dir() {
                changed.push(original.clone());
            } else if !is_vast(&original.path) {
                new.extend(
                    entries(&original.path).filter(|path| !is_busy(path) && !self.known.contains(path)),
                );
            }
            original.stamp = stamp;
        }
        for path in new {
            self.known.insert(path.clone());
            self.watched.insert(0, Original { stamp: FileStamp::of(&path), path: path.clone() });
            changed.push(Original { path, stamp: None });
        }
        changed
    }

    /// Stops watching a file that some other program writes.
    pub fn ignore(&mut self, path: &Path) {
        self.watched.retain(|original| original.path != path);
    }

    /// Returns whether it was not known yet.
    fn add(&mut self, path: &Path) -> bool {
        let is_new = self.known.insert(path.to_owned());
        if is_new {
            self.watched.push(Original { path: path.to_owned(), stamp: FileStamp::of(path) });
        }
        is_new
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn is_busy(folder: &Path) -> bool {
    is_named(folder, &BUSY) || is_named(folder, &BUILD_TREES)
}
