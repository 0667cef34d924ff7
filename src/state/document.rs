//! What is open, and what the user has chosen within it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Puzzle;
use super::disk_file::DiskFile;
use super::editing::{Easel, History, Version};
use crate::input::{FoundMap, Notice};
use crate::solver::Point;
use crate::solver::pipes::Solution;
use crate::solver::power::{Serial, SerialError};
use crate::wording::file_name;

/// A longer serial is solved, but is not put in the field or the settings.
pub const MAX_EDITABLE_DIGITS: usize = 1000;

/// Which loop of which map is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    /// From 0. It stands even while the file has too few maps, as it may when half written.
    pub map: usize,
    /// Where the user pointed, for a map that is ambiguous.
    pub pointed_at: Option<Point>,
}

/// The text of the serial field. While it is no serial, the last good one stays chosen.
#[derive(Clone, Debug)]
pub struct SerialField {
    pub text: String,
    pub error: Option<SerialError>,
}

#[derive(Clone)]
pub enum Content {
    /// Never empty.
    Maps {
        maps: Arc<[FoundMap]>,
        choice: Choice,
    },
    Serial {
        in_source: Option<Serial>,
        chosen: Serial,
        field: SerialField,
    },
}

impl Content {
    /// The chosen map.
    pub fn map(&self) -> Option<&FoundMap> {
        let Self::Maps { maps, choice } = self else { return None };
        maps.get(choice.map).or(maps.last())
    }

    pub fn of_serial(chosen: Serial, in_source: Option<Serial>) -> Self {
        let text = if chosen.digit_count() <= MAX_EDITABLE_DIGITS {
            chosen.to_string()
        } else {
            chosen.abbreviated()
        };
        Self::Serial { in_source, chosen, field: SerialField { text, error: None } }
    }
}

/// Where a document came from.
#[derive(Clone, Default)]
pub struct Origin {
    /// Safe to show.
    pub name: String,
    pub file: Option<DiskFile>,
    /// Whether the user brought it, so that its answers could be a spoiler.
    pub is_own: bool,
    /// The file that the user's program reads. A small map has that of the map that it was made for.
    pub program_input: Option<PathBuf>,
}

pub struct Document {
    origin: Origin,
    content: Content,
    notices: Vec<Notice>,
    dismissed: Vec<Notice>,
    /// Of the chosen map.
    history: History,
}

impl Document {
    pub fn new(origin: Origin, content: Content, notices: Vec<Notice>) -> Self {
        Self { origin, content, notices, dismissed: Vec::new(), history: History::default() }
    }

    /// A document whose content is not what its file holds.
    pub fn unsaved(origin: Origin, content: Content) -> Self {
        Self { history: History::unsaved(), ..Self::new(origin, content, Vec::new()) }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn puzzle(&self) -> Puzzle {
        match self.content {
            Content::Maps { .. } => Puzzle::Pipes,
            Content::Serial { .. } => Puzzle::Power,
        }
    }

    /// The source's name, unless the user has moved on to another serial.
    pub fn name(&self) -> String {
        match &self.content {
            Content::Serial { in_source, chosen, .. } if in_source.as_ref() != Some(chosen) => {
                format!("Serial {}", chosen.abbreviated())
            }
            _ => self.origin.name.clone(),
        }
    }

    pub fn file(&self) -> Option<&DiskFile> {
        self.origin.file.as_ref()
    }

    pub fn path(&self) -> Option<&Path> {
        self.file().map(DiskFile::path)
    }

    pub fn is_own(&self) -> bool {
        self.origin.is_own
    }

    /// Its file, if opening that again would give what is on show.
    pub fn path_to_reopen(&self) -> Option<&Path> {
        self.path().filter(|_| self.name() == self.origin.name)
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn choice(&self) -> Choice {
        if let Content::Maps { choice, .. } = self.content { choice } else { Choice::default() }
    }

    pub fn notices(&self) -> impl Iterator<Item = &Notice> {
        self.notices.iter().filter(|notice| !self.dismissed.contains(notice))
    }

    pub fn dismiss(&mut self, notice: Notice) {
        self.dismissed.push(notice);
    }

    /// Keeps the content, and stops standing for a file that has become the other puzzle's.
    pub fn release_file(&mut self) {
        self.origin.file = None;
    }

    /// Takes in a later reading of the source. If that holds the same serial as before, the one
    /// that the user has moved on to stays.
    pub fn revise(&mut self, reading: Self) {
        self.notices = reading.notices;
        self.origin.file = reading.origin.file;
        self.history = History::default();
        match (&self.content, &reading.content) {
            (Content::Serial { in_source: old, .. }, Content::Serial { in_source: new, .. })
                if old == new => {}
            _ => self.content = reading.content,
        }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Whether the map is the user's own work, in which a broken loop is no error.
    pub fn is_work_in_progress(&self) -> bool {
        !self.history.is_at_start() || !self.history.is_saved()
    }

    pub fn program_input(&self) -> Option<&Path> {
        self.origin.program_input.as_deref()
    }

    pub fn inherit_program_input(&mut self, from: &Self) {
        self.origin.program_input.clone_from(&from.origin.program_input);
    }

    /// Its file, if the map may be written over that.
    pub fn path_to_save(&self) -> Option<&Path> {
        self.file().filter(|file| file.form().is_some()).map(DiskFile::path)
    }

    pub fn map(&self) -> Option<&FoundMap> {
        self.content.map()
    }

    /// Returns whether `work` has changed the chosen map.
    pub fn edit(&mut self, solution: Option<&Solution>, work: impl FnOnce(Easel<'_>)) -> bool {
        let before = self.history.version();
        if let Content::Maps { maps, choice } = &mut self.content {
            let index = choice.map.min(maps.len() - 1);
            work(Easel { map: &mut Arc::make_mut(maps)[index].map, history: &mut self.history, solution });
        }
        self.history.version() != before
    }

    /// Undoes every edit, and forgets them. Returns whether there were any.
    pub fn rewind(&mut self) -> bool {
        let had_edits = !self.history.is_at_start();
        while !self.history.is_at_start() {
            self.edit(None, |easel| easel.history.undo(easel.map.tiles_mut()));
        }
        self.history = History::default();
        had_edits
    }

    /// From now on, the document is that file's one map. Returns whether `version` was of this document.
    pub fn take_saved(&mut self, file: DiskFile, version: Version) -> bool {
        if !self.history.mark_saved(version) {
            return false;
        }
        if self.path_to_save().is_none()
            && let Some(found) = self.map()
        {
            let maps = Arc::from([FoundMap::unwritten(found.map.clone())]);
            self.content = Content::Maps { maps, choice: Choice { map: 0, ..self.choice() } };
        }
        self.origin.program_input.get_or_insert_with(|| file.path().to_owned());
        self.origin.name = file_name(file.path());
        self.origin.file = Some(file);
        self.notices.clear();
        true
    }

    pub fn choose_map(&mut self, wanted: Choice) {
        if let Content::Maps { choice, .. } = &mut self.content {
            *choice = wanted;
        }
    }

    pub fn choose_serial(&mut self, serial: Serial) {
        if let Content::Serial { in_source, .. } = &mut self.content {
            self.content = Content::of_serial(serial, in_source.take());
        }
    }

    pub fn type_serial(&mut self, text: String) {
        if let Content::Serial { chosen, field, .. } = &mut self.content {
            let error = text.parse().map(|serial| *chosen = serial).err();
            *field = SerialField { text, error };
        }
    }
}
