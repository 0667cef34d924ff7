//! Getting the bytes, within the limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::Problem;
use crate::solver::Progress;
use crate::wording::io_reason;

pub const MAX_BYTES: usize = 512 << 20;
const CHUNK: usize = 4 << 20;

pub fn load_file(path: &Path, progress: &Progress) -> Result<Vec<u8>, Problem> {
    let metadata = path.metadata().map_err(|error| unreadable(&error))?;
    if metadata.is_dir() {
        return Err(Problem::new("This is a folder.", "Choose the input file inside it."));
    }
    let length =
        usize::try_from(metadata.len()).ok().filter(|&length| length <= MAX_BYTES).ok_or_else(too_large)?;
    load_stream(File::open(path).map_err(|error| unreadable(&error))?, length, progress)
}

/// `expected` only sizes the buffer and the progress bar: a stream may be longer, or endless.
pub fn load_stream(mut stream: impl Read, expected: usize, progress: &Progress) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::with_capacity(expected + 1);
    loop {
        progress.report(bytes.len(), if expected == 0 { MAX_BYTES } else { expected });
        let wanted = CHUNK.min(MAX_BYTES - bytes.len());
        let got = stream
            .by_ref()
            .take(wanted as u64)
            .read_to_end(&mut bytes)
            .map_err(|error| unreadable(&error))?;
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

fn too_large() -> Problem {
    Problem::new(
        format!("The input is over the limit of {} MiB.", MAX_BYTES >> 20),
        "A puzzle input is about 20 kB at most. Check that this is the right file.",
    )
}

fn unreadable(error: &io::Error) -> Problem {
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
