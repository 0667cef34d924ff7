//! A copy of the unsaved edits, for when gridlens ends with no chance to ask about them.
//!
//! Each window that has such edits keeps them in `drafts/ID.json`, and locks `drafts/ID.lock` meanwhile.
//! The system frees a lock however its process ends, so a draft that is not locked has been left behind.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::history::{History, Version};
use crate::app::session::autosave::Autosave;
use crate::app::session::disk_file::DiskFile;
use crate::app::session::settings::stored::as_text;
use crate::files::{self, SaveError};
use crate::input::FoundMap;
use crate::solver::pipes::PipeMap;

/// A draft as it is stored. `tests/fixtures/draft.json` must keep opening.
#[derive(Serialize, Deserialize)]
struct Draft {
    name: String,
    file: Option<DiskFile>,
    is_own: bool,
    #[serde(with = "as_text")]
    map: PipeMap,
}

/// What a draft is made from. It shares the maps, which may be huge, with the document.
struct Edits {
    name: String,
    file: Option<DiskFile>,
    is_own: bool,
    maps: Arc<[FoundMap]>,
    index: usize,
}

/// Keeps the draft of one open map.
pub struct DraftKeeper {
    /// It saves `None` when there are no longer any edits to keep.
    autosave: Option<Autosave<Option<Edits>>>,
    /// What the autosave was last given.
    kept: Option<(Version, Option<DiskFile>)>,
}

impl DraftKeeper {
    /// With no folder, it keeps nothing.
    pub fn new(folder: Option<&Path>) -> Self {
        let autosave = folder.map(Path::to_owned).map(|folder| {
            let mut own = None;
            Autosave::new(move |edits| {
                write(&folder, &mut own, edits).map_err(|error| SaveError::Io(folder.clone(), error))
            })
        });
        Self { autosave, kept: None }
    }

    /// Makes the draft that of a document, or removes it if that has no unsaved edits.
    pub fn keep(&mut self, document: &Document) {
        self.set(document.has_unsaved_edits().then_some(document));
    }

    pub fn clear(&mut self) {
        self.set(None);
    }

    fn set(&mut self, unsaved: Option<&Document>) {
        let wanted = unsaved.map(|document| (document.history.version(), document.file.clone()));
        if let Some(autosave) = &self.autosave
            && wanted != self.kept
        {
            self.kept = wanted;
            autosave.save(unsaved.map(|document| Edits {
                name: document.name.clone(),
                file: document.file.clone(),
                is_own: document.is_own,
                maps: Arc::clone(&document.maps),
                index: document.index(),
            }));
        }
    }

    /// Writes now, and returns whether the draft is up to date.
    pub fn flush(&self) -> bool {
        self.autosave.as_ref().is_some_and(Autosave::flush)
    }

    pub fn take_error(&self) -> Option<SaveError> {
        self.autosave.as_ref()?.take_error()
    }
}

fn write(folder: &Path, own: &mut Option<DraftFile>, edits: Option<Edits>) -> io::Result<()> {
    let Some(Edits { name, file, is_own, maps, index }) = edits else {
        if let Some(file) = own.take() {
            file.remove();
        }
        return Ok(());
    };
    let draft = Draft { name, file, is_own, map: maps[index].map.clone() };
    let file = if let Some(file) = own { file } else { own.insert(DraftFile::create(folder)?) };
    files::write_private(&file.path, &serde_json::to_vec_pretty(&draft)?)
}

/// A draft that an earlier window left behind.
pub struct LeftDraft {
    draft: Draft,
    file: DraftFile,
}

impl LeftDraft {
    /// The oldest comes first. One that cannot be read stays where it is.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        paths.sort();
        let read = |path| {
            let file = DraftFile::claim(path).ok()?;
            Some(Self { draft: serde_json::from_slice(&fs::read(&file.path).ok()?).ok()?, file })
        };
        paths.into_iter().filter_map(read).collect()
    }

    pub fn name(&self) -> &str {
        &self.draft.name
    }

    /// The draft as a document with unsaved edits.
    pub fn document(&self) -> Document {
        let Draft { name, file, is_own, map } = &self.draft;
        let document = Document::new(name.clone(), file.clone(), vec![FoundMap::unwritten(map.clone())]);
        Document { is_own: *is_own, history: History::unsaved(), ..document }
    }

    pub fn remove(self) {
        self.file.remove();
    }
}

/// The claim on a draft's file, which keeps other windows from offering it.
struct DraftFile {
    path: PathBuf,
    lock: File,
}

impl DraftFile {
    fn create(folder: &Path) -> io::Result<Self> {
        let time = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        Self::claim(folder.join(format!("{time}-{}.json", std::process::id())))
    }

    fn claim(path: PathBuf) -> io::Result<Self> {
        let lock = files::open_private(&path.with_extension("lock"))?;
        // Where the file system has no locks, a draft is still worth keeping.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        Ok(Self { path, lock })
    }

    fn remove(self) {
        drop(fs::remove_file(&self.path));
        drop(fs::remove_file(self.path.with_extension("lock")));
    }
}

impl Drop for DraftFile {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is just starting shares the file.
        drop(self.lock.unlock());
    }
}
