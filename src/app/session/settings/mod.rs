//! What is remembered between runs, and the format in which it is stored.
//!
//! Every released version is a promise. A new field needs only a default. Any other change needs a new
//! [`VERSION`], a migration in `store`, and a fixture.

mod store;
pub mod stored;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
pub use store::Store;

use self::stored::{StoredPath, as_optional_text, as_text};
use super::Puzzle;
use super::spoilers::Spoilers;
use crate::render::power::ColourMap;
use crate::solver::power::{Serial, SquareSize};
use crate::wording::Numbering;

const VERSION: u32 = 2;
const MAX_RECENT: usize = 10;
const MAX_PROGRAMS: usize = 30;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter, strum::Display,
)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeChoice {
    #[default]
    #[strum(to_string = "Follow the system")]
    System,
    Light,
    Dark,
}

/// What scrolling over the picture does. Pinching, and scrolling with Ctrl, always zoom.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter, strum::Display,
)]
#[serde(rename_all = "kebab-case")]
pub enum Scrolling {
    #[default]
    #[strum(to_string = "A wheel zooms, a trackpad pans")]
    ByDevice,
    #[strum(to_string = "Always zooms")]
    Zooms,
    #[strum(to_string = "Always pans")]
    Pans,
}

/// The size of the window, in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

/// What the user does not want to see of their own input, in each puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hidden {
    pub pipes: Spoilers,
    pub power: Spoilers,
}

impl Hidden {
    pub fn of(self, puzzle: Puzzle) -> Spoilers {
        if puzzle == Puzzle::Pipes { self.pipes } else { self.power }
    }

    pub fn of_mut(&mut self, puzzle: Puzzle) -> &mut Spoilers {
        if puzzle == Puzzle::Pipes { &mut self.pipes } else { &mut self.power }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Panel {
    pub is_open: bool,
    /// Its width in points, where the window has room for that.
    pub width: u16,
    /// The open tool, by name, so that one that a release does not have is no damage.
    pub tool: Option<String>,
}

impl Default for Panel {
    fn default() -> Self {
        Self { is_open: true, width: 360, tool: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub window: WindowSize,
    pub theme: ThemeChoice,
    pub colour_map: ColourMap,
    pub scrolling: Scrolling,
    #[serde(with = "as_text")]
    pub serial: Serial,
    /// The user's own serial, which they have opened or typed.
    #[serde(with = "as_optional_text")]
    pub home_serial: Option<Serial>,
    #[serde(with = "as_text")]
    pub size: SquareSize,
    pub hidden: Hidden,
    /// What was hidden before H hid the rest. A second H goes back to it.
    pub hidden_before: Hidden,
    /// It holds until the user has said whether to hide the answers.
    pub offers_hiding: bool,
    pub numbering: Numbering,
    /// The size of the interface, in percent.
    pub ui_zoom: u16,
    pub panel: Panel,
    pub puzzle: Puzzle,
    last_file: Option<StoredPath>,
    /// Both lists have the newest first.
    recent: Vec<StoredPath>,
    programs: Vec<StoredProgram>,
}

/// How the user runs their program, as they typed it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedProgram {
    pub command: String,
    pub folder: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct StoredProgram {
    input: StoredPath,
    program: TypedProgram,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            window: WindowSize { width: 1280, height: 840 },
            theme: ThemeChoice::default(),
            colour_map: ColourMap::default(),
            scrolling: Scrolling::default(),
            // A first start shows an example at the size of its part 2.
            serial: Serial::from(42),
            home_serial: None,
            size: SquareSize::clamped(12),
            hidden: Hidden::default(),
            hidden_before: Hidden::default(),
            offers_hiding: true,
            numbering: Numbering::default(),
            ui_zoom: 100,
            panel: Panel::default(),
            puzzle: Puzzle::default(),
            last_file: None,
            recent: Vec::new(),
            programs: Vec::new(),
        }
    }
}

impl Settings {
    /// These settings, with the lists that another window has `stored` since these were `base`.
    fn with_lists_merged(&self, base: &Self, stored: &Self) -> Self {
        let mut merged = self.clone();
        merged.recent = merge(&self.recent, &base.recent, &stored.recent, StoredPath::path);
        merged.recent.truncate(MAX_RECENT);
        merged.programs =
            merge(&self.programs, &base.programs, &stored.programs, |stored| stored.input.path());
        merged.programs.truncate(MAX_PROGRAMS);
        merged
    }

    pub fn recent(&self) -> Vec<PathBuf> {
        self.recent.iter().map(StoredPath::path).collect()
    }

    pub fn program_for(&self, input: &Path) -> Option<&TypedProgram> {
        self.programs.iter().find(|stored| stored.input.path() == input).map(|stored| &stored.program)
    }

    pub fn set_program(&mut self, input: &Path, program: TypedProgram) {
        self.programs.retain(|stored| stored.input.path() != input);
        self.programs.insert(0, StoredProgram { input: StoredPath::new(input), program });
        self.programs.truncate(MAX_PROGRAMS);
    }

    pub fn last_file(&self) -> Option<PathBuf> {
        self.last_file.as_ref().map(StoredPath::path)
    }

    pub fn set_last_file(&mut self, path: Option<&Path>) {
        self.last_file = path.map(StoredPath::new);
    }

    pub fn clear_recent(&mut self) {
        self.recent.clear();
    }

    pub fn add_recent(&mut self, path: &Path) {
        self.recent.retain(|stored| stored.path() != path);
        self.recent.insert(0, StoredPath::new(path));
        self.recent.truncate(MAX_RECENT);
    }
}

/// Joins lists with the newest first: what we have put in front since `base`, and then theirs, without
/// what we have cleared.
fn merge<T: Clone + PartialEq>(ours: &[T], base: &[T], theirs: &[T], key: impl Fn(&T) -> PathBuf) -> Vec<T> {
    let is_as_before = |rest: &[T]| {
        let mut base = base.iter();
        rest.iter().all(|entry| base.any(|old| old == entry))
    };
    let fresh = &ours[..(0..ours.len()).find(|&start| is_as_before(&ours[start..])).unwrap_or(ours.len())];
    let is_kept = |entry: &&T| {
        fresh.iter().all(|new| key(new) != key(entry)) && (ours.contains(entry) || !base.contains(entry))
    };
    fresh.iter().chain(theirs.iter().filter(is_kept)).cloned().collect()
}
