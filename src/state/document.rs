//! What is open, and what the user has chosen within it.

use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Puzzle;
use super::editing::{Easel, History, Version};
use crate::input::{FoundMap, Notice, PlainForm};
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
#[derive(Default)]
pub struct Origin {
    /// Safe to show.
    pub name: String,
    pub path: Option<PathBuf>,
    /// Whether the user brought it, so that its answers could be a spoiler.
    pub is_own: bool,
    /// How the file is written, if it holds a map and nothing else. Only then may a save replace it.
    pub form: Option<PlainForm>,
    /// The file that the user's program reads. A small map has that of the map that it was made for.
    pub program_input: Option<PathBuf>,
}

/// Tells a file's bytes from others, so that our own save is not taken for a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

/// A map has been written to a file.
pub struct Receipt {
    pub path: PathBuf,
    pub version: Version,
    pub fingerprint: Fingerprint,
}

pub struct Document {
    origin: Origin,
    content: Content,
    notices: Vec<Notice>,
    dismissed: Vec<Notice>,
    /// Of the chosen map.
    history: History,
    last_save: Option<Fingerprint>,
}

impl Document {
    pub fn new(origin: Origin, content: Content, notices: Vec<Notice>) -> Self {
        Self { origin, content, notices, dismissed: Vec::new(), history: History::default(), last_save: None }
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

    pub fn path(&self) -> Option<&Path> {
        self.origin.path.as_deref()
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
        (self.origin.path, self.origin.form) = (None, None);
    }

    /// Takes in a later reading of the source. If that holds the same serial as before, the one
    /// that the user has moved on to stays.
    pub fn revise(&mut self, reading: Self) {
        (self.notices, self.origin.form) = (reading.notices, reading.origin.form);
        (self.history, self.last_save) = (History::default(), None);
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
    pub fn is_draft(&self) -> bool {
        !self.history.is_at_start() || !self.history.is_saved()
    }

    pub fn last_save(&self) -> Option<Fingerprint> {
        self.last_save
    }

    pub fn program_input(&self) -> Option<&Path> {
        self.origin.program_input.as_deref()
    }

    pub fn inherit_program_input(&mut self, from: &Self) {
        self.origin.program_input.clone_from(&from.origin.program_input);
    }

    pub fn form(&self) -> PlainForm {
        self.origin.form.clone().unwrap_or_default()
    }

    /// Its file, if the map may be written over that.
    pub fn path_to_save(&self) -> Option<&Path> {
        self.path().filter(|_| self.origin.form.is_some())
    }

    /// The file now holds something that gridlens has not read, so no save may replace it.
    pub fn distrust_file(&mut self) {
        self.origin.form = None;
    }

    /// The chosen one.
    pub fn map(&self) -> Option<&FoundMap> {
        let Content::Maps { maps, choice } = &self.content else { return None };
        maps.get(choice.map).or(maps.last())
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

    /// From now on, the document is that file's one map. Returns whether the receipt was for this document.
    pub fn take_receipt(&mut self, Receipt { path, version, fingerprint }: Receipt) -> bool {
        if !self.history.mark_saved(version) {
            return false;
        }
        if let Some(found) = self.map().filter(|_| self.origin.form.is_none()) {
            let maps = Arc::from([FoundMap::unwritten(found.map.clone())]);
            self.content = Content::Maps { maps, choice: Choice { map: 0, ..self.choice() } };
        }
        self.origin.program_input.get_or_insert_with(|| path.clone());
        (self.origin.form, self.origin.name, self.origin.path) =
            (Some(self.form()), file_name(&path), Some(path));
        (self.notices, self.last_save) = (Vec::new(), Some(fingerprint));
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
