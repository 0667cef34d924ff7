//! Getting the bytes, within the limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::solver::Progress;
use crate::text::Problem;
use crate::wording::{escaped_path, io_reason};

pub const MAX_BYTES: usize = 512 << 20;
const CHUNK: usize = 4 << 20;

pub fn load_file(path: &Path, progress: &Progress) -> Result<Vec<u8>, Problem> {
    log::info!("Loading {}", escaped_path(path));
    let metadata = path.metadata().map_err(|error| unreadable(&error))?;
    if metadata.is_dir() {
        return Err(Problem::new("This is a folder.", "Choose the input file inside it."));
    }
    let length =
        usize::try_from(metadata.len()).ok().filter(|&length| length <= MAX_BYTES).ok_or_else(too_large)?;
    if metadata.is_file() {
        load_stream(File::open(path).map_err(|error| unreadable(&error))?, length, progress)
    } else {
        load_stream(open_stream(path, progress).map_err(|error| unreadable(&error))?, 0, progress)
    }
}

/// `expected` only sizes the buffer and the progress bar: a stream may be longer, or endless.
pub fn load_stream(mut stream: impl Read, expected: usize, progress: &Progress) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::with_capacity(expected + 1);
    loop {
        progress.report(bytes.len(), if expected == 0 { MAX_BYTES } else { expected });
        let wanted = CHUNK.min(MAX_BYTES - bytes.len());
        let chunk = stream.by_ref().take(wanted as u64).read_to_end(&mut bytes);
        let got = chunk.map_err(|error| unreadable(&error))?;
        if got < wanted {
            return Ok(bytes);
        }
        if bytes.len() == MAX_BYTES {
            let beyond =
                io::copy(&mut stream.take(1), &mut io::sink()).map_err(|error| unreadable(&error))?;
            return if beyond == 0 { Ok(bytes) } else { Err(too_large()) };
        }
    }
}

pub fn too_large() -> Problem {
    Problem::new(
        format!("The input is over the limit of {} MiB.", MAX_BYTES >> 20),
        "A puzzle input is about 20 kB at most. Check that this is the right file.",
    )
}

pub fn unreadable(error: &io::Error) -> Problem {
    log::warn!("It cannot be read: {error}");
    match error.kind() {
        ErrorKind::NotFound => {
            Problem::new("There is no such file.", "Check the name, and whether it was moved or deleted.")
        }
        ErrorKind::PermissionDenied => Problem::new(
            "You have no permission to read this file.",
            "Change its permissions, or open a copy.",
        ),
        _ => Problem::new(
            format!("The file cannot be read: {}.", io_reason(error)),
            "Check the path, and try again.",
        ),
    }
}

/// A path as people type or paste it: perhaps quoted, perhaps from `~`, perhaps a `file:` address.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    path_of_address(text).unwrap_or_else(|| from_home(text.as_ref()))
}

/// `path`, with the home folder in place of a leading `~`.
pub fn from_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

/// The path of `file:/path`, `file:///path` or `file://host/path`, as a file manager copies or passes one.
pub fn path_of_address(text: &str) -> Option<PathBuf> {
    let (scheme, rest) = text.split_once(':')?;
    if !scheme.eq_ignore_ascii_case("file") || !rest.starts_with('/') {
        return None;
    }
    let on_this_host = rest.strip_prefix("//").and_then(|after_slashes| {
        let (host, path) = after_slashes.split_at(after_slashes.find('/')?);
        is_this_host(host).then_some(path)
    });
    let bytes = percent_encoding::percent_decode_str(on_this_host.unwrap_or(rest));
    #[cfg(unix)]
    let path = <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes.collect());
    #[cfg(not(unix))]
    let path = match bytes.decode_utf8_lossy() {
        on_host if on_host.starts_with("//") => on_host.into_owned(),
        on_drive => on_drive[1..].to_owned(),
    };
    Some(path.into())
}

fn is_this_host(host: &str) -> bool {
    #[cfg(unix)]
    if host.as_bytes().eq_ignore_ascii_case(rustix::system::uname().nodename().to_bytes()) {
        return true;
    }
    host.is_empty() || host.eq_ignore_ascii_case("localhost")
}

#[cfg(not(unix))]
fn open_stream<'a>(path: &Path, _: &'a Progress) -> io::Result<impl Read + use<'a>> {
    File::open(path)
}

/// A named pipe that nobody writes would block for good, and could not be cancelled.
#[cfg(unix)]
fn open_stream<'a>(path: &Path, progress: &'a Progress) -> io::Result<impl Read + use<'a>> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::fs::{Mode, OFlags};

    struct Patient<'a>(File, &'a Progress);

    impl Read for Patient<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            const WAIT: Timespec = Timespec { tv_sec: 0, tv_nsec: 100_000_000 };
            loop {
                self.1.report(0, 1);
                if poll(&mut [PollFd::new(&self.0, PollFlags::IN)], Some(&WAIT))? > 0 {
                    match self.0.read(buffer) {
                        Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                        outcome => return outcome,
                    }
                }
            }
        }
    }

    let file = rustix::fs::open(path, OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty())?;
    Ok(Patient(file.into(), progress))
}
