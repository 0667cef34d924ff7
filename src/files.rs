//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::wording::{escaped_path, io_reason};

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("{} is the input, and is never replaced", escaped_path(.0))]
    IsInput(PathBuf),
    #[error("{} is a folder or a device, not a file", escaped_path(.0))]
    NotAFile(PathBuf),
    #[error("the folder {} does not exist", escaped_path(.0))]
    NoFolder(PathBuf),
    #[error("could not write {}: {}", escaped_path(.0), io_reason(.1))]
    Io(PathBuf, io::Error),
}

/// A path that is safe to write.
#[derive(Clone, Debug)]
pub struct Destination(PathBuf);

impl Destination {
    pub fn new(path: &Path, inputs: &[PathBuf]) -> Result<Self, SaveError> {
        if path.exists() && !path.is_file() || path.file_name().is_none() {
            return Err(SaveError::NotAFile(path.to_owned()));
        }
        if inputs.iter().any(|input| input.is_file() && same_file::is_same_file(input, path).unwrap_or(false))
        {
            return Err(SaveError::IsInput(path.to_owned()));
        }
        // Write through a link, as other programs do, and do not replace it.
        let destination = Self(if path.is_symlink() {
            path.canonicalize().unwrap_or(path.to_owned())
        } else {
            path.to_owned()
        });
        if destination.folder().is_dir() {
            Ok(destination)
        } else {
            Err(SaveError::NoFolder(destination.folder().to_owned()))
        }
    }

    /// Fills a temporary file beside the destination, then renames it. On any failure, a panic or
    /// a cancellation included, the temporary file is removed and an existing file is untouched.
    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), SaveError> {
        let attempt = || {
            let existing = fs::metadata(&self.0).ok().map(|metadata| metadata.permissions());
            if existing.as_ref().is_some_and(fs::Permissions::readonly) {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            // Made as any new file is, where `tempfile` alone would make it private.
            let temporary = tempfile::Builder::new()
                .prefix(".gridlens-")
                .make_in(self.folder(), |path| fs::File::create_new(path))?;
            let mut buffer = BufWriter::new(temporary.as_file());
            fill(&mut buffer)?;
            let file = buffer.into_inner()?;
            existing.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
            file.sync_all()?;
            temporary.persist(&self.0)?;
            Ok(())
        };
        attempt().map_err(|error| SaveError::Io(self.0.clone(), error))
    }

    fn folder(&self) -> &Path {
        self.0.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
    }
}
