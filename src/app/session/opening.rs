//! From a file, a text or a seed to a solved map or a serial.

use std::path::{Path, PathBuf};

use super::disk_file::{DiskFile, Fingerprint};
use super::map::document::{Document, LoadedMap};
use super::map::solved::Choice;
use super::serial::SerialSource;
use crate::check::power::output::{Output, resembles_output};
use crate::input::source::{self, typed_path};
use crate::input::{self, Content};
use crate::solver::pipes::generate::generate;
use crate::solver::{Progress, Size};
use crate::text::{self, Problem, Remedy};
use crate::wording::{file_name, sentence};

/// No system has a longer path.
const MAX_PATH_BYTES: usize = 4096;
/// A log is told from an input by this much of it.
const GLANCE_BYTES: usize = 20_000;

/// An input that is built into the program.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub name: &'static str,
    pub text: &'static str,
}

/// The first is the one that the window starts with.
pub const SAMPLES: [Sample; 6] = [
    Sample { name: "Full-size sample", text: include_str!("../../../inputs/full-size.txt") },
    Sample { name: "Tiny loop", text: include_str!("../../../inputs/tiny-loop.txt") },
    Sample { name: "Among stray pipes", text: include_str!("../../../inputs/stray-pipes.txt") },
    Sample { name: "Squeezing through", text: include_str!("../../../inputs/squeeze.txt") },
    Sample { name: "Serial 18", text: include_str!("../../../inputs/serial-18.txt") },
    Sample { name: "Serial 42", text: include_str!("../../../inputs/serial-42.txt") },
];

/// Something to read.
#[derive(Clone, Debug)]
pub enum Input {
    File(PathBuf),
    Pasted(String),
    Sample(Sample),
    Generated { size: Size, seed: u64 },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OpenMode {
    Usual,
    /// The input is the last run's, and the user has not asked for it.
    Resumed,
}

pub enum Loaded {
    Map(Box<LoadedMap>),
    Serial(SerialSource),
}

impl Loaded {
    pub fn file(&self) -> Option<&DiskFile> {
        match self {
            Self::Map(map) => map.document.file.as_ref(),
            Self::Serial(source) => source.file.as_ref(),
        }
    }
}

/// Why a file is read again. A later reason outweighs an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reread {
    Changed,
    Asked,
    /// The user has agreed to lose their edits.
    Discarding,
}

impl Input {
    /// The clipboard's text, or the file that it names by its address or its full path.
    pub fn pasted(text: impl Into<String>) -> Self {
        let text = text.into();
        if text.len() <= MAX_PATH_BYTES {
            // A file manager may put a line or two of its own before the address.
            if let Some(path) = text.trim().lines().last().and_then(source::path_of_address) {
                return Self::File(path);
            }
            let path = typed_path(&text);
            if path.is_absolute() && !text.trim().contains('\n') && path.is_file() {
                return Self::File(path);
            }
        }
        Self::Pasted(text)
    }

    /// A name that is safe to show.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => file_name(path),
            Self::Pasted(_) => "Pasted text".to_owned(),
            Self::Sample(sample) => sample.name.to_owned(),
            Self::Generated { seed, .. } => format!("New map, seed {seed}"),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// The same input, with a path that means the same from any folder.
    pub fn anchored(self) -> Self {
        match self {
            Self::File(path) => Self::File(std::path::absolute(&path).unwrap_or(path)),
            other => other,
        }
    }

    pub fn into_bytes(self, progress: &Progress) -> Result<Vec<u8>, Problem> {
        match self {
            Self::File(path) => source::load_file(&path, progress),
            Self::Pasted(text) => Ok(text.into_bytes()),
            Self::Sample(sample) => Ok(sample.text.into()),
            Self::Generated { size, seed } => generate(size, seed, progress)
                .map(|map| map.to_string().into_bytes())
                .map_err(|error| Problem::new(sentence(&error), "Choose another size.")),
        }
    }

    pub fn load(self, progress: &Progress) -> Result<Loaded, Problem> {
        let fetched = if matches!(self, Self::Generated { .. }) { 0.7 } else { 0.1 };
        let origin = self.origin();
        let bytes = self.into_bytes(&progress.stage(0.0, fetched))?;
        origin.read(bytes, Choice::default(), &progress.stage(fetched, 1.0))
    }

    fn origin(&self) -> Origin {
        let is_own = matches!(self, Self::File(_) | Self::Pasted(_));
        Origin { name: self.name(), path: self.path().map(Path::to_owned), is_own }
    }
}

/// Reads an open file again. `None` if a change was reported, and the file holds the same bytes as before.
pub fn reread(
    file: &DiskFile,
    reason: Reread,
    choice: Choice,
    progress: &Progress,
) -> Option<Result<Loaded, Problem>> {
    let input = Input::File(file.path().to_owned());
    let origin = input.origin();
    match input.into_bytes(&progress.stage(0.0, 0.1)) {
        Ok(bytes) if reason == Reread::Changed && Fingerprint::of(&bytes) == file.fingerprint() => None,
        Ok(bytes) => Some(origin.read(bytes, choice, &progress.stage(0.1, 1.0))),
        Err(problem) => Some(Err(problem)),
    }
}

/// Why a file that has changed does not replace the view by itself. It may be only half written.
pub fn held_back(cause: &str) -> Problem {
    Problem::new(cause, "Choose File > Reload to see it as it is now.")
}

/// What is known of an input apart from its bytes.
struct Origin {
    name: String,
    path: Option<PathBuf>,
    is_own: bool,
}

impl Origin {
    fn read(self, bytes: Vec<u8>, choice: Choice, progress: &Progress) -> Result<Loaded, Problem> {
        let file = self.path.map(|path| DiskFile::new(path, &bytes));
        let start = text::decode(&bytes[..bytes.len().min(GLANCE_BYTES)]);
        let reading = input::read(bytes, &progress.stage(0.0, 0.3)).map_err(|problem| {
            if resembles_output(&start) {
                Problem { remedy: Some(Remedy::CheckLog), ..problem }
            } else if start.trim().is_empty() {
                Problem { remedy: Some(Remedy::CheckSilence), ..problem }
            } else {
                problem
            }
        })?;
        Ok(match reading.content {
            Content::Serial(serial) => {
                let heads_log =
                    resembles_output(&start) && Output::of(start.as_bytes(), &serial, progress).has_search();
                Loaded::Serial(SerialSource {
                    heads_log,
                    ..SerialSource::new(self.name, file, serial, reading.notices)
                })
            }
            Content::Maps(maps) => {
                let mut document = Document::new(self.name, file, maps);
                document.is_own = self.is_own;
                document.choice = choice;
                document.notices.replace(reading.notices);
                let loaded = document.solve(&progress.stage(0.3, 1.0));
                reject_printout(&loaded)?;
                Loaded::Map(Box::new(loaded))
            }
        })
    }
}

/// A printout must not take the place of the map that it is to be checked against. But any file that the
/// editor could have saved is opened.
fn reject_printout(LoadedMap { document, solved }: &LoadedMap) -> Result<(), Problem> {
    let could_be_saved = document.file.as_ref().is_some_and(|file| file.form().is_some());
    match solved.status().problem() {
        Some(problem)
            if problem.remedy == Some(Remedy::Compare) && solved.map_count() == 1 && !could_be_saved =>
        {
            Err(problem.clone())
        }
        _ => Ok(()),
    }
}
