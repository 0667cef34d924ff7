//! What the user has given as their input: a source that is followed, and their own serial.

use std::path::Path;

use super::is_example;
use crate::app::session::messages::Outdated;
use crate::app::session::serial::{Reloader, SerialSource};
use crate::app::session::task::Workers;
use crate::solver::power::Serial;

pub struct SerialInput {
    pub source: SerialSource,
    pub reloader: Reloader,
    /// The user's own serial: the one that they opened, or first typed, or chose as theirs.
    pub(super) home: Option<Serial>,
}

impl SerialInput {
    pub fn new(home: Option<Serial>) -> Self {
        Self { source: SerialSource::default(), reloader: Reloader::default(), home }
    }

    pub fn home(&self) -> Option<&Serial> {
        self.home.as_ref()
    }

    /// Whether a serial that is typed now becomes the user's own. An example is nobody's own for long.
    pub fn lacks_own_serial(&self) -> bool {
        self.home.as_ref().is_none_or(is_example)
    }

    /// Lets go of the source's file if it is `path`, which the other page has now opened.
    pub fn release(&mut self, path: Option<&Path>) {
        if self.source.file.take_if(|file| path.is_some_and(|path| file.is_at(path))).is_some() {
            self.reloader = Reloader::default();
            self.reloader.outdated = Some(Outdated::by_other_puzzle());
        }
    }

    /// Reads the source's file again. `is_asked` says that the user wants it, and the file may not have changed.
    pub fn reload(&mut self, is_asked: bool, workers: &Workers) {
        self.reloader.start(&self.source, is_asked, workers);
    }
}
