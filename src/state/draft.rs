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

use super::autosave::Autosave;
use super::disk_file::DiskFile;
use super::document::{Choice, Content, Document, Origin};
use super::editing::Version;
use super::stored::as_text;
use crate::files::{self, SaveError};
use crate::input::FoundMap;
use crate::solver::pipes::PipeMap;

/// As it is stored. `tests/fixtures/draft.json` must keep opening.
#[derive(Serialize, Deserialize)]
struct Draft {
    name: String,
    file: Option<DiskFile>,
    is_own: bool,
    #[serde(with = "as_text")]
    map: PipeMap,
}

/// What a draft is made from. It shares the map, which may be huge, with the document.
struct Edits {
    origin: Origin,
    content: Content,
}

/// This window's draft, and those that earlier ones left. The default keeps none.
#[derive(Default)]
pub struct Drafts {
    /// `None` is saved when there are no longer any edits to keep.
    autosave: Option<Autosave<Option<Edits>>>,
    /// What the autosave was last given.
    kept: Option<(Version, Option<DiskFile>)>,
    /// Newest last.
    left: Vec<(Draft, DraftFile)>,
}

impl Drafts {
    pub fn in_folder(folder: PathBuf) -> Self {
        let left = left_in(&folder);
        let mut own = None;
        let autosave = Autosave::new(move |edits| {
            write(&folder, &mut own, edits).map_err(|error| SaveError::Io(folder.clone(), error))
        });
        Self { autosave: Some(autosave), kept: None, left }
    }

    /// Makes the draft that of `unsaved`, or removes it if there is nothing to keep.
    pub fn keep(&mut self, unsaved: Option<&Document>) {
        let wanted = unsaved.map(|document| (document.history().version(), document.file().cloned()));
        if let Some(autosave) = &self.autosave
            && wanted != self.kept
        {
            self.kept = wanted;
            autosave.save(unsaved.map(|document| Edits {
                origin: document.origin().clone(),
                content: document.content().clone(),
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

    /// The name of the newest draft that was left behind.
    pub fn offered_name(&self) -> Option<&str> {
        self.left.last().map(|(draft, _)| draft.name.as_str())
    }

    /// The offered draft as a document with unsaved edits. Its file stays until this window has a copy.
    pub fn restore(&mut self) -> Option<Document> {
        let (Draft { name, file, is_own, map }, left_file) = self.left.pop()?;
        let program_input = file.as_ref().map(|file| file.path().to_owned());
        let content =
            Content::Maps { maps: Arc::from([FoundMap::unwritten(map)]), choice: Choice::default() };
        let document = Document::unsaved(Origin { name, file, is_own, program_input }, content);
        self.keep(Some(&document));
        if self.flush() {
            left_file.remove();
        }
        Some(document)
    }

    pub fn discard_offered(&mut self) {
        if let Some((_, file)) = self.left.pop() {
            file.remove();
        }
    }
}

fn write(folder: &Path, own: &mut Option<DraftFile>, edits: Option<Edits>) -> io::Result<()> {
    let Some(draft) = edits.and_then(Edits::into_draft) else {
        if let Some(file) = own.take() {
            file.remove();
        }
        return Ok(());
    };
    let file = if let Some(file) = own { file } else { own.insert(DraftFile::create(folder)?) };
    files::write_private(&file.path, &serde_json::to_vec_pretty(&draft)?)
}

impl Edits {
    fn into_draft(self) -> Option<Draft> {
        let Origin { name, file, is_own, .. } = self.origin;
        Some(Draft { name, file, is_own, map: self.content.map()?.map.clone() })
    }
}

/// Oldest first. One that cannot be read stays where it is.
fn left_in(folder: &Path) -> Vec<(Draft, DraftFile)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    let read = |path| {
        let file = DraftFile::claim(path).ok()?;
        Some((serde_json::from_slice(&fs::read(&file.path).ok()?).ok()?, file))
    };
    paths.into_iter().filter_map(read).collect()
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
