//! The file behind a document, and saving a map without losing what another program wrote there.
//!
//! A watch can miss a change, so it is never relied on. A [`DiskFile`] remembers the bytes of the last
//! load or save, and [`Saves`] compares the disk with them before each write.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::editing::Version;
use super::stored::as_stored_path;
use super::task::{Task, Workers};
use crate::files::{Destination, is_same_file};
use crate::input::{PlainForm, Problem, source};
use crate::solver::Progress;
use crate::wording::{file_name, sentence};

/// A file as gridlens last read or wrote it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiskFile {
    #[serde(with = "as_stored_path")]
    path: PathBuf,
    fingerprint: Fingerprint,
    /// How the file is written, if it holds a map and nothing else. Only then may a save replace it.
    form: Option<PlainForm>,
}

/// Tells a file's bytes from others. If a later build hashes differently, a draft's file only seems changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

impl DiskFile {
    pub fn new(path: PathBuf, bytes: &[u8]) -> Self {
        let is_replaceable = Destination::new(&path, &[]).is_ok_and(|destination| !destination.is_stream());
        let form = if is_replaceable { PlainForm::of(bytes) } else { None };
        Self { path, fingerprint: Fingerprint::of(bytes), form }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    pub fn form(&self) -> Option<&PlainForm> {
        self.form.as_ref()
    }

    /// Whether `path` is this file, by any of its names.
    pub fn is_at(&self, path: &Path) -> bool {
        self.path == path || is_same_file(&self.path, path)
    }
}

/// A map as it was when the user asked to save it.
#[derive(Clone)]
pub struct MapText {
    pub text: Arc<String>,
    pub version: Version,
}

pub struct SaveRequest {
    pub map: MapText,
    pub path: PathBuf,
    /// Other files that are in use, and are never replaced.
    pub inputs: Vec<PathBuf>,
    /// What another program wrote, if the user has agreed to replace it.
    pub may_replace: Option<Fingerprint>,
}

/// A save that was held back, since the file holds something that gridlens has not read.
pub struct SaveConflict {
    pub request: SaveRequest,
    pub found: Fingerprint,
}

pub enum SaveOutcome {
    Saved { file: DiskFile, version: Version },
    Conflict(SaveConflict),
    Failed { path: PathBuf, problem: Problem },
}

/// Makes one save at a time, in the order that they were asked for.
#[derive(Default)]
pub struct Saves {
    running: Task<SaveOutcome>,
    waiting: VecDeque<SaveRequest>,
}

impl Saves {
    pub fn add(&mut self, request: SaveRequest) {
        self.waiting.push_back(request);
    }

    /// `own` is the document's file, with every earlier outcome taken in.
    pub fn start_next(&mut self, own: Option<&DiskFile>, workers: &Workers) {
        if self.running.has_ended()
            && let Some(request) = self.waiting.pop_front()
        {
            let own = own.cloned();
            let label = format!("Saving {}", file_name(&request.path));
            self.running = workers.start(label, move |progress| request.carry_out(own.as_ref(), progress));
        }
    }

    pub fn take_outcome(&mut self) -> Option<SaveOutcome> {
        self.running.take_even_if_cancelled()
    }

    pub fn is_idle(&self) -> bool {
        self.running.has_ended() && self.waiting.is_empty()
    }

    /// Blocks until the save under way has ended.
    pub fn finish(&mut self) {
        std::mem::take(&mut self.running).wait();
    }
}

impl SaveRequest {
    fn carry_out(self, own: Option<&DiskFile>, progress: &Progress) -> SaveOutcome {
        // A file that is gone holds nothing to lose.
        if let Some(own) = own
            && own.is_at(&self.path)
            && self.path.is_file()
        {
            if own.form.is_none() {
                return self.failure(format!("{} holds more than this map.", file_name(&own.path)));
            }
            let found = match source::load_file(&self.path, progress) {
                Ok(bytes) => Fingerprint::of(&bytes),
                Err(problem) => return self.failure(problem.cause),
            };
            if found != own.fingerprint && Some(found) != self.may_replace {
                return SaveOutcome::Conflict(SaveConflict { request: self, found });
            }
        }
        let bytes = self.map.text.as_bytes();
        let written = Destination::new(&self.path, &self.inputs)
            .and_then(|destination| destination.write(|file| file.write_all(bytes)));
        match written {
            Ok(()) => SaveOutcome::Saved { file: DiskFile::new(self.path, bytes), version: self.map.version },
            Err(error) => self.failure(sentence(&error)),
        }
    }

    fn failure(self, cause: String) -> SaveOutcome {
        SaveOutcome::Failed { path: self.path, problem: save_problem(cause) }
    }
}

/// What the user is told when a map or an export could not be written.
pub fn save_problem(cause: String) -> Problem {
    Problem::new(cause, "Nothing was changed. Choose another name or folder.")
}
