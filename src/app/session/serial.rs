//! Where a serial came from, and following its file.

use std::path::Path;

use super::Session;
use super::disk_file::DiskFile;
use super::map::solved::Choice;
use super::messages::{Notices, Outdated};
use super::opening::{self, Loaded, Reread, held_back};
use super::task::{Task, Workers};
use crate::input::Notice;
use crate::solver::power::Serial;
use crate::text::Problem;

/// The default is no source at all, for a serial that comes from the settings.
#[derive(Default)]
pub struct SerialSource {
    pub name: String,
    pub file: Option<DiskFile>,
    /// The serial that it holds. The user may have moved on to another.
    pub serial: Option<Serial>,
    pub notices: Notices,
    /// Whether the log of a search follows the serial.
    pub heads_log: bool,
}

impl SerialSource {
    pub fn new(name: String, file: Option<DiskFile>, serial: Serial, found: Vec<Notice>) -> Self {
        let mut notices = Notices::default();
        notices.replace(found);
        Self { name, file, serial: Some(serial), notices, heads_log: false }
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(DiskFile::path)
    }
}

/// Keeps a source in step with its file.
#[derive(Default)]
pub struct Reloader {
    pub outdated: Option<Outdated>,
    /// Whether the user asked for the reading that is under way.
    is_asked: bool,
    reading: Task<Option<Result<Loaded, Problem>>>,
}

impl Reloader {
    pub fn start(&mut self, source: &SerialSource, is_asked: bool, workers: &Workers) {
        let Some(file) = source.file.clone() else { return };
        self.is_asked = is_asked || self.is_asked && self.reading.is_awaited();
        let reason = if self.is_asked { Reread::Asked } else { Reread::Changed };
        self.reading = workers.start(format!("Reloading {}", source.name), move |progress| {
            opening::reread(&file, reason, Choice::default(), progress)
        });
    }

    /// Returns the serial to go to. If the file holds the same one as before, the user's stays unless they asked.
    pub fn take(&mut self, source: &mut SerialSource, session: &mut Session) -> Option<Serial> {
        let reading = self.reading.take()?;
        self.outdated = None;
        match reading? {
            Ok(Loaded::Serial(new)) => {
                session.messages.confirm(format!("Reloaded {}", source.name));
                source.file = new.file;
                source.notices.replace(new.notices.shown());
                let old = std::mem::replace(&mut source.serial, new.serial);
                if self.is_asked || old != source.serial {
                    return source.serial.clone();
                }
            }
            Ok(Loaded::Map(_)) if self.is_asked => session.open_on_other_page(source.path()?),
            Ok(Loaded::Map(_)) => {
                self.outdated = Some(Outdated::new(held_back("It now reads as the other puzzle.")));
            }
            Err(problem) => self.outdated = Some(Outdated::new(problem)),
        }
        None
    }
}
