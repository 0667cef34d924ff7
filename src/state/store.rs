//! The settings file: reading it whatever its state, and writing it when things are quiet.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::settings::{Settings, Unreadable};
use crate::files::{Destination, SaveError};

/// How long settings must stay as they are before they are written, so a drag writes only once.
const QUIET: Duration = Duration::from_millis(600);

/// The default store keeps nothing.
#[derive(Default)]
pub struct Store {
    path: Option<PathBuf>,
    latest: Settings,
    /// As this window last read or wrote them.
    base: Settings,
    unsaved_since: Option<Instant>,
    remark: Option<&'static str>,
}

impl Store {
    /// The store in the user's configuration folder.
    pub fn of_user() -> Self {
        let folders = directories::ProjectDirs::from("", "", "gridlens");
        folders.map_or_else(Self::default, |folders| Self::at(folders.config_dir().join("settings.json")))
    }

    pub fn at(path: PathBuf) -> Self {
        let unused = |remark| Self { remark: Some(remark), ..Self::default() };
        match fs::read(&path).map(|json| Settings::from_json(&json)) {
            Ok(Ok(latest)) => Self { path: Some(path), base: latest.clone(), latest, ..Self::default() },
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Self { path: Some(path), latest: Settings::of_first_start(), ..Self::default() }
            }
            Ok(Err(Unreadable::Damaged))
                if fs::rename(&path, path.with_extension("damaged.json")).is_ok() =>
            {
                Self { path: Some(path), ..unused("The settings were damaged, and have been reset.") }
            }
            Ok(Err(Unreadable::FromLaterRelease)) => {
                unused("The settings belong to a later gridlens, and are left as they are.")
            }
            _ => unused("The settings could not be read, so the defaults apply."),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.latest
    }

    /// What the user should hear about how the settings were loaded.
    pub(super) fn remark(&self) -> Option<&'static str> {
        self.remark
    }

    pub(super) fn next_due(&self) -> Option<Instant> {
        self.unsaved_since.map(|since| since + QUIET)
    }

    pub(super) fn save_if_due(&mut self) -> Result<(), SaveError> {
        if self.next_due().is_some_and(|due| due <= Instant::now()) { self.save() } else { Ok(()) }
    }

    /// After a failure the store keeps nothing more, so that the failure is told only once.
    pub(super) fn save(&mut self) -> Result<(), SaveError> {
        let Some(path) = self.unsaved_since.take().and_then(|_| self.path.take()) else { return Ok(()) };
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .map_err(|error| SaveError::Io(path.clone(), error))?;
        let merged = match fs::read(&path).map(|json| Settings::from_json(&json)) {
            Ok(Ok(stored)) => self.latest.merged(&self.base, &stored),
            Ok(Err(Unreadable::FromLaterRelease)) => return Ok(()),
            _ => self.latest.clone(),
        };
        Destination::new(&path, &[])?
            .write(|file| serde_json::to_writer_pretty(file, &merged).map_err(io::Error::from))?;
        (self.path, self.base) = (Some(path), self.latest.clone());
        Ok(())
    }

    pub(super) fn note(&mut self, settings: &Settings) {
        if self.path.is_some() && *settings != self.latest {
            self.latest = settings.clone();
            self.unsaved_since = Some(Instant::now());
        }
    }
}
