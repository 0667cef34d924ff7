//! A file as gridlens last read or wrote it.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::settings::stored::as_stored_path;
use crate::files::{Destination, is_same_file};
use crate::input::PlainForm;
use crate::text::Problem;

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

/// What the user is told when a map or an export could not be written.
pub fn save_problem(cause: String) -> Problem {
    Problem::new(cause, "Nothing was changed. Choose another name or folder.")
}
