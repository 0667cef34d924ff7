//! Saving a map without losing what another program wrote to its file.
//!
//! A watch can miss a change, so it is never relied on. A [`DiskFile`] remembers the bytes of the last
//! load or save, and [`Saves`] compares the disk with them before each write.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use super::history::Version;
use crate::app::session::disk_file::{DiskFile, Fingerprint, save_problem};
use crate::app::session::task::{Task, Workers};
use crate::files::Destination;
use crate::input::source;
use crate::solver::Progress;
use crate::text::Problem;
use crate::wording::{file_name, sentence};

/// A map as it was when the user asked to save it.
#[derive(Clone)]
pub struct MapText {
    /// The name to suggest, without an extension.
    pub stem: String,
    pub bytes: Arc<Vec<u8>>,
    pub version: Version,
}

pub struct SaveRequest {
    pub map: MapText,
    pub path: PathBuf,
    /// Other files that are in use, and are never replaced.
    pub inputs: Vec<PathBuf>,
    /// What another program wrote, if the user has agreed to replace it.
    pub may_replace: Option<Fingerprint>,
}

/// A save that was held back, since the file holds something that gridlens has not read.
pub struct SaveConflict {
    pub request: SaveRequest,
    pub found: Fingerprint,
}

pub enum SaveOutcome {
    Saved { file: DiskFile, version: Version },
    Conflict(SaveConflict),
    Failed { path: PathBuf, problem: Problem },
}

/// Makes one save at a time, in the order that they were asked for.
#[derive(Default)]
pub struct Saves {
    running: Task<SaveOutcome>,
    waiting: VecDeque<SaveRequest>,
}

impl Saves {
    pub fn add(&mut self, request: SaveRequest) {
        self.waiting.push_back(request);
    }

    /// The save whose turn has come, once every earlier outcome has been taken.
    pub fn take_next(&mut self) -> Option<SaveRequest> {
        if self.running.has_ended() { self.waiting.pop_front() } else { None }
    }

    /// `own` is the file of the map's document, as it is now.
    pub fn start(&mut self, request: SaveRequest, own: Option<DiskFile>, workers: &Workers) {
        let label = format!("Saving {}", file_name(&request.path));
        self.running = workers.start(label, move |progress| request.carry_out(own.as_ref(), progress));
    }

    pub fn take_outcome(&mut self) -> Option<SaveOutcome> {
        self.running.take_even_if_cancelled()
    }

    pub fn is_idle(&self) -> bool {
        self.running.has_ended() && self.waiting.is_empty()
    }

    /// Blocks until the save under way has ended.
    pub fn finish(&mut self) {
        std::mem::take(&mut self.running).wait();
    }
}

impl SaveRequest {
    fn carry_out(self, own: Option<&DiskFile>, progress: &Progress) -> SaveOutcome {
        // A file that is gone holds nothing to lose.
        if let Some(own) = own
            && own.is_at(&self.path)
            && self.path.is_file()
        {
            if own.form().is_none() {
                return self.failure(format!("{} holds more than this map.", file_name(own.path())));
            }
            let found = match source::load_file(&self.path, progress) {
                Ok(bytes) => Fingerprint::of(&bytes),
                Err(problem) => return self.failure(problem.cause),
            };
            if found != own.fingerprint() && Some(found) != self.may_replace {
                return SaveOutcome::Conflict(SaveConflict { request: self, found });
            }
        }
        let bytes = self.map.bytes.as_slice();
        let written = Destination::new(&self.path, &self.inputs)
            .and_then(|destination| destination.write(|file| file.write_all(bytes)));
        match written {
            Ok(()) => SaveOutcome::Saved { file: DiskFile::new(self.path, bytes), version: self.map.version },
            Err(error) => self.failure(sentence(&error)),
        }
    }

    fn failure(self, cause: String) -> SaveOutcome {
        SaveOutcome::Failed { path: self.path, problem: save_problem(cause) }
    }
}
