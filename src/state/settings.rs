//! What is remembered between runs, and the format in which it is stored.
//!
//! Version 1 is a promise. A new field needs only a default. Any other change needs a new
//! [`VERSION`], a migration where the store reads the file, and a fixture beside the first.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::stored::{StoredPath, as_text};
use super::{Puzzle, Tab};
use crate::render::power::ColourMap;
use crate::solver::Part;
use crate::solver::power::{Serial, SquareSize};
use crate::wording::Numbering;

pub(super) const VERSION: u32 = 1;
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

/// In points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

/// The parts whose answers the user does not want to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hidden {
    pub part1: bool,
    pub part2: bool,
}

impl Hidden {
    pub const BOTH: Self = Self { part1: true, part2: true };
    pub const NEITHER: Self = Self { part1: false, part2: false };

    pub fn includes(self, part: Part) -> bool {
        if part == Part::One { self.part1 } else { self.part2 }
    }

    pub fn with(self, part: Part, is_hidden: bool) -> Self {
        if part == Part::One { Self { part1: is_hidden, ..self } } else { Self { part2: is_hidden, ..self } }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Inspector {
    pub is_open: bool,
    /// In points.
    pub width: u16,
    pub tab: Tab,
    /// By name, so that a tool that a release does not have is no damage.
    pub(super) tool: Option<String>,
}

impl Default for Inspector {
    fn default() -> Self {
        Self { is_open: true, width: 344, tab: Tab::default(), tool: None }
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
    #[serde(with = "as_text")]
    pub size: SquareSize,
    pub hidden: Hidden,
    /// From the first start until the user has said whether to hide the answers.
    pub offers_hiding: bool,
    pub numbering: Numbering,
    /// The size of the interface, in percent.
    pub ui_zoom: u16,
    pub inspector: Inspector,
    pub(super) puzzle: Puzzle,
    last_file: Option<StoredPath>,
    /// Newest first.
    recent: Vec<StoredPath>,
    /// Newest first.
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
            serial: Serial::from(18),
            size: SquareSize::PART_ONE,
            hidden: Hidden::NEITHER,
            offers_hiding: false,
            numbering: Numbering::default(),
            ui_zoom: 100,
            inspector: Inspector::default(),
            puzzle: Puzzle::default(),
            last_file: None,
            recent: Vec::new(),
            programs: Vec::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Preference {
    Window(WindowSize),
    Theme(ThemeChoice),
    ColourMap(ColourMap),
    Scrolling(Scrolling),
    Hide(Hidden),
    Numbering(Numbering),
    UiZoom(u16),
    OpenInspector(bool),
    InspectorWidth(u16),
    InspectorTab(Tab),
    AddRecent(PathBuf),
    ClearRecent,
    Program { input: PathBuf, program: TypedProgram },
}

impl Settings {
    /// These settings, with the lists that another window has `stored` since these were `base`.
    pub(super) fn with_lists_merged(&self, base: &Self, stored: &Self) -> Self {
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

    pub(super) fn program_for(&self, input: &Path) -> Option<&TypedProgram> {
        self.programs.iter().find(|stored| stored.input.path() == input).map(|stored| &stored.program)
    }

    /// For a user who has never run gridlens.
    pub(super) fn of_first_start() -> Self {
        Self { offers_hiding: true, ..Self::default() }
    }

    pub(super) fn last_file(&self) -> Option<PathBuf> {
        self.last_file.as_ref().map(StoredPath::path)
    }

    pub(super) fn set_last_file(&mut self, path: Option<&Path>) {
        self.last_file = path.map(StoredPath::new);
    }

    pub(super) fn apply(&mut self, preference: Preference) {
        match preference {
            Preference::Window(size) => self.window = size,
            Preference::Theme(theme) => self.theme = theme,
            Preference::ColourMap(map) => self.colour_map = map,
            Preference::Scrolling(scrolling) => self.scrolling = scrolling,
            Preference::Hide(hidden) => (self.hidden, self.offers_hiding) = (hidden, false),
            Preference::Numbering(numbering) => self.numbering = numbering,
            Preference::UiZoom(percent) => self.ui_zoom = percent,
            Preference::OpenInspector(is_open) => self.inspector.is_open = is_open,
            Preference::InspectorWidth(width) => self.inspector.width = width,
            Preference::InspectorTab(tab) => self.inspector.tab = tab,
            Preference::AddRecent(path) => self.add_recent(&path),
            Preference::ClearRecent => self.recent.clear(),
            Preference::Program { input, program } => {
                self.programs.retain(|stored| stored.input.path() != input);
                self.programs.insert(0, StoredProgram { input: StoredPath::new(&input), program });
                self.programs.truncate(MAX_PROGRAMS);
            }
        }
    }

    fn add_recent(&mut self, path: &Path) {
        self.recent.retain(|stored| stored.path() != path);
        self.recent.insert(0, StoredPath::new(path));
        self.recent.truncate(MAX_RECENT);
    }
}

/// Of lists with the newest first: what we have put in front since `base`, and then theirs, without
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
