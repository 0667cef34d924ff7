//! A source's maps, which of them the user has chosen, and that one's edits and solution.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::history::{History, Version};
use crate::app::pipes::map::editor::EditedMap;
use crate::app::session::disk_file::DiskFile;
use crate::app::session::messages::Notices;
use crate::input::FoundMap;
use crate::render::camera::Camera;
use crate::render::pipes::Drawing;
use crate::render::view::Block;
use crate::solver::pipes::timeline::Milestones;
use crate::solver::pipes::{Class, LoopError, PipeMap, Solution};
use crate::solver::{Point, Progress};
use crate::text::Problem;
use crate::wording::file_name;

/// Which loop of which map is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    /// The map, from 0. It stands even while the file has too few maps, as it may when half written.
    pub map: usize,
    /// Where the user pointed, for a map that is ambiguous.
    pub pointed_at: Option<Point>,
    /// Whether the user wants the answers even if the loop is in doubt.
    pub as_it_stands: bool,
}

impl Choice {
    /// Whether the user has asked for this loop, so that it needs no other evidence.
    fn vouches_for(self, solution: &Solution) -> bool {
        self.as_it_stands || self.pointed_at.is_some_and(|tile| solution.class(tile) == Some(Class::Loop))
    }
}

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

    pub fn edited_map(&mut self) -> EditedMap<'_> {
        let index = self.index();
        EditedMap { map: &mut Arc::make_mut(&mut self.maps)[index].map, history: &mut self.history }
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

pub struct SolvedMap {
    maps: Arc<[FoundMap]>,
    index: usize,
    drawing: Arc<Drawing>,
    milestones: Option<Milestones>,
    status: LoopStatus,
}

pub enum LoopStatus {
    Solved {
        was_chosen: bool,
    },
    /// A click can say which loop is meant.
    Ambiguous {
        problem: Problem,
        prompt: &'static str,
    },
    /// A loop closes, but the file may be damaged. A click can have it solved as it stands.
    Doubted(Problem),
    Unsolvable(Problem),
}

impl SolvedMap {
    /// Solves the chosen map, or the last if there are too few.
    pub fn new(maps: &Arc<[FoundMap]>, choice: Choice, progress: &Progress) -> Self {
        let index = choice.map.min(maps.len() - 1);
        let found = &maps[index];
        let choice = if index == choice.map { choice } else { Choice { pointed_at: None, ..choice } };
        let solve = |pointed_at| found.map.solve_choosing(pointed_at, &progress.stage(0.0, 0.4));
        let unaided = solve(None);
        let was_chosen = unaided.is_err() && choice.pointed_at.is_some();
        let outcome = if was_chosen { solve(choice.pointed_at) } else { unaided };
        let doubt = match &outcome {
            Ok(solution) if !choice.vouches_for(solution) => found.doubt_about(solution),
            _ => None,
        };
        let unsolved =
            |error: Option<&LoopError>| Drawing::unsolved(&found.map, error, &progress.stage(0.4, 1.0));
        let (drawing, milestones, status) = match (outcome, doubt) {
            (Err(error), _) => (unsolved(Some(&error)), None, LoopStatus::after(&error, found)),
            (Ok(_), Some(problem)) => (unsolved(None), None, LoopStatus::Doubted(problem)),
            (Ok(solution), None) => {
                let milestones = Milestones::new(&solution, &progress.stage(0.4, 0.85));
                let drawing = Drawing::solved(solution, &progress.stage(0.85, 1.0));
                (drawing, Some(milestones), LoopStatus::Solved { was_chosen })
            }
        };
        Self { maps: Arc::clone(maps), index, drawing: Arc::new(drawing), milestones, status }
    }

    pub fn found(&self) -> &FoundMap {
        &self.maps[self.index]
    }

    /// Which of the document's maps this is, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn map_count(&self) -> usize {
        self.maps.len()
    }

    pub fn drawing(&self) -> &Arc<Drawing> {
        &self.drawing
    }

    pub fn status(&self) -> &LoopStatus {
        &self.status
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.drawing.solution.as_ref()
    }

    /// The steps from `S` by the shorter way, or `None` off the loop.
    pub fn distance(&self, tile: Point) -> Option<usize> {
        self.milestones.as_ref()?.distance(self.solution()?, tile)
    }

    /// The whole map, or if it is too large to show a break, the break.
    pub fn first_camera(&self) -> Camera {
        const READABLE_SIDE: usize = 30;
        let ends = &self.drawing.dead_ends;
        match (ends.first(), ends.last()) {
            (Some(one), Some(other)) if self.found().map.size().longer_side() > READABLE_SIDE => {
                let block = Block::spanning(one.at, other.at);
                Camera::framing(block.corner, block.size)
            }
            _ => Camera::Fitted,
        }
    }
}

impl LoopStatus {
    /// Why there is no answer.
    pub fn problem(&self) -> Option<&Problem> {
        match self {
            Self::Solved { .. } => None,
            Self::Ambiguous { problem, .. } | Self::Doubted(problem) | Self::Unsolvable(problem) => {
                Some(problem)
            }
        }
    }

    fn after(error: &LoopError, found: &FoundMap) -> Self {
        let problem = found.problem(error);
        match error {
            LoopError::SeveralLoops { .. } | LoopError::TwoLoops { .. } => {
                Self::Ambiguous { problem, prompt: "Click the loop that you mean" }
            }
            // Also where the S that was clicked led nowhere, so that another can be tried.
            _ if found.map.starts().nth(1).is_some() => {
                Self::Ambiguous { problem, prompt: "Click the S that you mean" }
            }
            _ => Self::Unsolvable(problem),
        }
    }
}
