//! A source's maps, which of them the user has chosen, and that one's edits.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::history::{History, Version};
use super::solved::{Choice, SolvedMap};
use crate::app::session::disk_file::DiskFile;
use crate::app::session::messages::Notices;
use crate::input::FoundMap;
use crate::solver::Progress;
use crate::solver::pipes::PipeMap;
use crate::wording::file_name;

pub struct Document {
    /// A name that is safe to show.
    pub name: String,
    pub file: Option<DiskFile>,
    /// Whether the user brought it, so that its answers could be a spoiler.
    pub is_own: bool,
    /// The file that the user's program reads. A blank map has that of the map that it replaced.
    pub program_input: Option<PathBuf>,
    /// The list is never empty.
    pub maps: Arc<[FoundMap]>,
    pub choice: Choice,
    pub notices: Notices,
    /// The edits to the chosen map.
    pub history: History,
}

/// A document that is ready to be shown.
pub struct LoadedMap {
    pub document: Document,
    pub solved: SolvedMap,
}

impl Document {
    pub fn new(name: String, file: Option<DiskFile>, maps: Vec<FoundMap>) -> Self {
        Self {
            name,
            program_input: file.as_ref().map(|file| file.path().to_owned()),
            file,
            is_own: false,
            maps: maps.into(),
            choice: Choice::default(),
            notices: Notices::default(),
            history: History::default(),
        }
    }

    /// A document of one map that was read from no text.
    pub fn of_map(name: &str, map: PipeMap) -> Self {
        Self::new(name.to_owned(), None, vec![FoundMap::unwritten(map)])
    }

    pub fn solve(self, progress: &Progress) -> LoadedMap {
        LoadedMap { solved: SolvedMap::new(&self.maps, self.vouched(self.choice), progress), document: self }
    }

    /// The choice to solve by. A loop that is the user's own work is never in doubt.
    pub fn vouched(&self, choice: Choice) -> Choice {
        Choice { as_it_stands: choice.as_it_stands || self.is_edited(), ..choice }
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(DiskFile::path)
    }

    /// Its file, if the map may be written over that.
    pub fn path_to_save(&self) -> Option<&Path> {
        self.file.as_ref().filter(|file| file.form().is_some()).map(DiskFile::path)
    }

    /// The place of the chosen map, or of the last if there are too few.
    pub fn index(&self) -> usize {
        self.choice.map.min(self.maps.len() - 1)
    }

    pub fn map(&self) -> &PipeMap {
        &self.maps[self.index()].map
    }

    pub fn has_unsaved_edits(&self) -> bool {
        !self.history.is_saved()
    }

    /// Whether the map is the user's own work, in which a broken loop is no error.
    pub fn is_edited(&self) -> bool {
        !self.history.is_at_start() || self.has_unsaved_edits()
    }

    /// Whether the user's program would read this very map.
    pub fn is_program_input(&self) -> bool {
        !self.has_unsaved_edits() && self.path().is_some() && self.path() == self.program_input.as_deref()
    }

    /// Takes in a later reading of the file, and forgets the edits.
    pub fn revise(&mut self, reading: Self) {
        self.notices.replace(reading.notices.shown());
        self.file = reading.file;
        self.maps = reading.maps;
        self.choice = reading.choice;
        self.history = History::default();
    }

    /// From now on, the document is that file's one map.
    pub fn take_saved(&mut self, file: DiskFile, version: Version) {
        self.history.mark_saved(version);
        if self.path_to_save().is_none() {
            self.maps = Arc::from([FoundMap::unwritten(self.map().clone())]);
            self.choice.map = 0;
        }
        self.program_input.get_or_insert_with(|| file.path().to_owned());
        self.name = file_name(file.path());
        self.file = Some(file);
        self.notices = Notices::default();
    }
}
