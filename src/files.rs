//! Writing a file whole or not at all, and keeping gridlens's own files from other users.

use std::fs::{self, DirBuilder, File, Metadata, OpenOptions};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use crate::shutdown::{Cleanup, CleanupGuard};
use crate::solver::Progress;
use crate::wording::{escaped_path, io_reason};

/// Linux follows as many links.
const MAX_LINKS: usize = 40;
/// Names for what a process has open already.
const STREAMS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];

/// No message starts with a name, which a sentence would capitalise.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the file {} is the input, and is never replaced", escaped_path(.0))]
    IsInput(PathBuf),
    #[error("the path {} is a folder or a device, not a file", escaped_path(.0))]
    NotAFile(PathBuf),
    #[error("the folder {} does not exist", escaped_path(.0))]
    NoFolder(PathBuf),
    #[error("the name {} stands for another format. End it in .{extension}", escaped_path(.name))]
    WrongFormat { name: PathBuf, extension: &'static str },
    #[error("could not write {}: {}", escaped_path(.0), io_reason(.1))]
    Io(PathBuf, io::Error),
}

/// A path that is safe to write.
#[derive(Clone, Debug)]
pub struct Destination {
    /// The path as it was given, which may be a link.
    name: PathBuf,
    path: PathBuf,
    /// A stream is added to. It may be a log that the shell has opened with `>>`.
    is_stream: bool,
    /// Whether a new file is for its owner alone.
    is_private: bool,
}

/// A path, and each one that its links lead on to, whether or not the last exists.
fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS)
}

/// Whether two names lead to one ordinary file. Opening a pipe to compare it would block.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

impl Destination {
    pub fn new(path: &Path, inputs: &[PathBuf]) -> Result<Self, SaveError> {
        if inputs.iter().any(|input| is_same_file(input, path)) {
            return Err(SaveError::IsInput(path.to_owned()));
        }
        let name = path.to_owned();
        if link_chain(path).any(|link| STREAMS.iter().any(|stream| link.starts_with(stream))) {
            return Ok(Self { name, path: path.to_owned(), is_stream: true, is_private: false });
        }
        // Write through a link, as other programs do, and do not replace it.
        let target = link_chain(path).last().unwrap_or_default();
        if target.is_symlink() || target.exists() && !target.is_file() || target.file_name().is_none() {
            return Err(SaveError::NotAFile(path.to_owned()));
        }
        let destination = Self { name, path: target, is_stream: false, is_private: false };
        if destination.folder().is_dir() {
            Ok(destination)
        } else {
            Err(SaveError::NoFolder(destination.folder().to_owned()))
        }
    }

    /// Refuses a file whose name, or the name of a link to it, ends in another extension.
    pub fn for_format(self, extension: &'static str) -> Result<Self, SaveError> {
        let is_wrong =
            |name: &&PathBuf| name.extension().is_some_and(|own| !own.eq_ignore_ascii_case(extension));
        if !self.is_stream
            && let Some(name) = [&self.name, &self.path].into_iter().find(is_wrong)
        {
            return Err(SaveError::WrongFormat { name: name.clone(), extension });
        }
        Ok(self)
    }

    pub fn is_stream(&self) -> bool {
        self.is_stream
    }

    /// On any failure, a panic, a cancellation and Ctrl+C included, an existing file is untouched
    /// and nothing is left behind.
    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), SaveError> {
        let outcome = if self.is_stream {
            File::options().append(true).open(&self.path).and_then(|stream| buffered(&stream, fill))
        } else {
            self.replace(fill)
        };
        match &outcome {
            Ok(()) => log::info!("A file was written"),
            // The name of an export holds its serial, and an error can quote that name.
            Err(error) => log::warn!("A file could not be written: {}", error.kind()),
        }
        outcome.map_err(|error| SaveError::Io(self.path.clone(), error))
    }

    /// Fills a temporary file beside the destination, then renames it.
    fn replace(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let existing = fs::metadata(&self.path).ok();
        if existing.as_ref().is_some_and(|metadata| metadata.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let mut guard = None;
        // What replaces a private file must be private from the start. A new one is made as any other is.
        let mut options =
            if self.is_private || existing.is_some() { private_options() } else { File::options() };
        let temporary = tempfile::Builder::new().prefix(".gridlens-").make_in(self.folder(), |path| {
            guard = Some(CleanupGuard::new(Cleanup::Remove(path.to_owned())));
            options.read(true).write(true).create_new(true).open(path)
        })?;
        let file = temporary.as_file();
        buffered(file, fill)?;
        if let Some(old) = existing
            && self.make_like(file, &old).is_err()
        {
            return self.overwrite(file, old.len());
        }
        file.sync_all()?;
        temporary.persist(&self.path)?;
        Ok(())
    }

    /// Gives the new file all that the old one has besides its bytes.
    ///
    /// # Errors
    ///
    /// If something would be lost, were it to take the old one's place.
    #[cfg(unix)]
    fn make_like(&self, new: &File, old: &Metadata) -> io::Result<()> {
        use std::os::unix::fs::{MetadataExt, fchown};

        if old.nlink() > 1 {
            return Err(io::ErrorKind::TooManyLinks.into());
        }
        let own = new.metadata()?;
        if (own.uid(), own.gid()) != (old.uid(), old.gid()) {
            fchown(new, Some(old.uid()), Some(old.gid()))?;
        }
        copy_attributes(&self.path, new)?;
        new.set_permissions(old.permissions())
    }

    /// A new file would lack the old one's access rules and streams, which only gridlens's own files never have.
    #[cfg(not(unix))]
    fn make_like(&self, _: &File, _: &Metadata) -> io::Result<()> {
        if self.is_private { Ok(()) } else { Err(io::ErrorKind::Unsupported.into()) }
    }

    /// Keeps the file itself, with its owner, its attributes and its other names. The room is taken before a byte
    /// is changed, and a signal waits for the end.
    fn overwrite(&self, mut source: &File, old_length: u64) -> io::Result<()> {
        let _guard = CleanupGuard::new(Cleanup::Await(Progress::default()));
        let mut file = File::options().write(true).open(&self.path)?;
        let length = source.metadata()?.len();
        let mut copy_from = |start: u64| {
            source.seek(io::SeekFrom::Start(start))?;
            file.seek(io::SeekFrom::Start(start))?;
            io::copy(&mut source, &mut file)
                .and_then(|_| file.sync_all())
                .inspect_err(|_| drop(file.set_len(old_length)))
        };
        copy_from(old_length)?;
        copy_from(0)?;
        file.set_len(length)
    }

    fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
    }
}

/// Writes a file that only the user can read.
pub fn write_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_private(path);
    let destination = Destination::new(path, &[]).map_err(io::Error::other)?;
    Destination { is_private: true, ..destination }.replace(|file| file.write_all(bytes))
}

/// Opens a file as it is. If it or its folder is missing, that is made for the user alone.
pub fn open_private(path: &Path) -> io::Result<File> {
    let mut folders = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
    folders.recursive(true).create(path.parent().unwrap_or(path))?;
    private_options().write(true).create(true).truncate(false).open(path)
}

/// Takes away the rights of other users to a file, if it exists.
#[cfg(unix)]
pub fn make_private(path: &Path) {
    use std::os::unix::fs::PermissionsExt;

    if let Ok(metadata) = path.metadata()
        && metadata.is_file()
    {
        drop(fs::set_permissions(path, PermissionsExt::from_mode(metadata.permissions().mode() & 0o700)));
    }
}

/// The user's folders on Windows are private already.
#[cfg(not(unix))]
pub fn make_private(_: &Path) {}

fn private_options() -> OpenOptions {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

fn buffered(file: &File, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut buffer = BufWriter::new(file);
    fill(&mut buffer)?;
    buffer.flush()
}

/// Makes the extended attributes of `new` those of `old`. On Linux they include the access control list, so
/// one that the new file has from its folder is taken away.
#[cfg(unix)]
fn copy_attributes(old: &Path, new: &File) -> io::Result<()> {
    use xattr::FileExt;

    let old_names = match xattr::list(old) {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => return Ok(()),
        names => names?,
    };
    for name in old_names.chain(new.list_xattr()?) {
        match xattr::get(old, &name)? {
            value if value == new.get_xattr(&name)? => {}
            Some(value) => new.set_xattr(&name, &value)?,
            None => new.remove_xattr(&name)?,
        }
    }
    Ok(())
}
