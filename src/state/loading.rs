//! From a file, a text or a seed to a document and its analysis.

use std::path::{Path, PathBuf};

use super::analysis::Analysis;
use super::disk_file::DiskFile;
use super::document::{Choice, Content, Document, Origin};
use super::samples::Sample;
use crate::input::{self, FoundMap, Problem, Reading, source};
use crate::solver::pipes::generate::generate;
use crate::solver::pipes::{PipeMap, Tile};
use crate::solver::{Grid, Progress, Size};
use crate::wording::{file_name, sentence};

/// Something to read.
#[derive(Clone, Debug)]
pub enum Input {
    File(PathBuf),
    Pasted(String),
    Sample(Sample),
    Generated {
        size: Size,
        seed: u64,
    },
    /// A small map that a tool has made.
    TestMap(String),
    Blank,
}

const BLANK_SIZE: Size = Size::new(16, 12);

/// How a document is opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Usual,
    /// The last run's file goes to its desk without coming to the front.
    Resumed,
    /// A map to work on opens in the editor, for the program of the map that it replaces.
    ToEdit,
}

pub struct Loaded {
    pub document: Document,
    pub analysis: Analysis,
}

impl Input {
    pub fn pasted(text: impl Into<String>) -> Self {
        Self::Pasted(text.into())
    }

    /// Safe to show.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => file_name(path),
            Self::Pasted(_) => "Pasted text".to_owned(),
            Self::TestMap(_) => "Test map".to_owned(),
            Self::Blank => "Blank map".to_owned(),
            Self::Sample(sample) => sample.name.to_owned(),
            Self::Generated { seed, .. } => format!("New map, seed {seed}"),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// With a path that means the same from any folder.
    pub(super) fn anchored(self) -> Self {
        match self {
            Self::File(path) => Self::File(std::path::absolute(&path).unwrap_or(path)),
            other => other,
        }
    }

    pub(super) fn into_bytes(self, progress: &Progress) -> Result<Vec<u8>, Problem> {
        match self {
            Self::File(path) => source::load_file(&path, progress),
            Self::Pasted(text) | Self::TestMap(text) => Ok(text.into_bytes()),
            Self::Blank => Ok(Vec::new()),
            Self::Sample(sample) => Ok(sample.text.into()),
            Self::Generated { size, seed } => generate(size, seed, progress)
                .map(|map| map.to_string().into_bytes())
                .map_err(|error| Problem::new(sentence(&error), "Choose another size.")),
        }
    }

    pub(super) fn load(self, choice: Choice, progress: &Progress) -> Result<Loaded, Problem> {
        let fetched = if matches!(self, Self::Generated { .. }) { 0.7 } else { 0.1 };
        let source = self.source();
        source.read(self.into_bytes(&progress.stage(0.0, fetched))?, choice, &progress.stage(fetched, 1.0))
    }

    pub(super) fn source(&self) -> Source {
        Source {
            name: self.name(),
            path: self.path().map(Path::to_owned),
            is_own: matches!(self, Self::File(_) | Self::Pasted(_)),
            is_blank: matches!(self, Self::Blank),
        }
    }
}

/// What is known of an input apart from its bytes.
pub(super) struct Source {
    name: String,
    path: Option<PathBuf>,
    is_own: bool,
    is_blank: bool,
}

impl Source {
    pub(super) fn read(self, bytes: Vec<u8>, choice: Choice, progress: &Progress) -> Result<Loaded, Problem> {
        let file = self.path.clone().map(|path| DiskFile::new(path, &bytes));
        let origin = Origin { name: self.name, file, is_own: self.is_own, program_input: self.path };
        let reading = if self.is_blank {
            let map = PipeMap::from_tiles(Grid::filled(BLANK_SIZE, Tile::Ground.into()));
            Reading { content: input::Content::Maps(vec![FoundMap::unwritten(map)]), notices: Vec::new() }
        } else {
            input::read(bytes, &progress.stage(0.0, 0.3))?
        };
        let content = match reading.content {
            input::Content::Maps(maps) => Content::Maps { maps: maps.into(), choice },
            input::Content::Serial(serial) => Content::of_serial(serial.clone(), Some(serial)),
        };
        let analysis = Analysis::of(&content, &progress.stage(0.3, 1.0));
        Ok(Loaded { document: Document::new(origin, content, reading.notices), analysis })
    }
}
