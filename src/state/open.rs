//! Opening files, pasted text, samples and new maps, and following a file as it changes.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::jobs::Lane;
use super::map::{OpenMap, Standing};
use super::pipes::PipeState;
use super::source::Source;
use super::watch::{Status, Watch};
use super::{Puzzle, Session};
use crate::input::{self, Content, Notice, Problem, source};
use crate::picture::camera::Camera;
use crate::solver::pipes::generate::generate;
use crate::solver::power::Serial;
use crate::solver::{Point, Progress, Size};
use crate::wording::{file_name, sentence};

enum Loaded {
    Map(OpenMap),
    Serial(Serial),
}

struct Opened {
    loaded: Loaded,
    notices: Vec<Notice>,
}

impl Opened {
    /// Reads, and solves the map at `index` or else the last.
    fn from_bytes(bytes: Vec<u8>, index: usize, progress: &Progress) -> Result<Self, Problem> {
        let reading = input::read(bytes, &progress.stage(0.1, 0.35))?;
        let loaded = match reading.content {
            Content::Serial(serial) => Loaded::Serial(serial),
            Content::Maps(maps) => {
                let index = index.min(maps.len() - 1);
                Loaded::Map(OpenMap::solve(maps.into(), index, None, &progress.stage(0.35, 1.0)))
            }
        };
        Ok(Self { loaded, notices: reading.notices })
    }

    fn from_file(path: &Path, index: usize, progress: &Progress) -> Result<Self, Problem> {
        Self::from_bytes(source::load_file(path, &progress.stage(0.0, 0.1))?, index, progress)
    }

    fn puzzle(&self) -> Puzzle {
        match self.loaded {
            Loaded::Map(_) => Puzzle::Pipes,
            Loaded::Serial(_) => Puzzle::Power,
        }
    }
}

impl Session {
    pub fn open_file(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or(path.to_owned());
        let wake = self.jobs.wake();
        self.open(file_name(&path), move |progress| {
            // Watch first, so that no change slips in after the read.
            let watch = Watch::new(&path, wake);
            Ok((
                Opened::from_file(&path, 0, progress)?,
                Source { path: Some(path), watch, ..Source::default() },
            ))
        });
    }

    pub fn open_text(&mut self, name: &str, text: String) {
        self.open(name.to_owned(), |progress| {
            Ok((Opened::from_bytes(text.into_bytes(), 0, progress)?, Source::default()))
        });
    }

    pub fn open_generated(&mut self, size: Size, seed: u64) {
        self.open(format!("New map, seed {seed}"), move |progress| {
            let map = generate(size, seed, &progress.stage(0.0, 0.7))
                .map_err(|error| Problem::new(sentence(&error), "Choose another size."))?;
            Ok((
                Opened::from_bytes(map.to_string().into_bytes(), 0, &progress.stage(0.7, 1.0))?,
                Source::default(),
            ))
        });
    }

    /// Shows one map of the open file. In an ambiguous map, `choice` points at what is meant.
    pub fn solve_map(&mut self, index: usize, choice: Option<Point>) {
        let maps = Arc::clone(&self.pipes.map.maps);
        let solve = move |progress: &Progress| OpenMap::solve(maps, index, choice, progress);
        self.jobs.start(Lane::Solve, "Solving the map", solve, move |session, map| {
            if choice.is_some() && map.drawing.solution.is_none() {
                session.confirm("That does not single out a closed loop.");
            }
            let camera = (index == session.pipes.map.index).then_some(session.pipes.camera);
            session.replace_map(map, camera);
        });
    }

    /// Reads the current puzzle's file again, and shows it in whatever state it is.
    pub fn reload(&mut self) {
        self.start_reload(self.puzzle, true);
    }

    /// Returns when to look again, if a file is still being written.
    pub(super) fn reload_changed_files(&mut self) -> Option<Duration> {
        let waits = [Puzzle::Pipes, Puzzle::Power].map(|puzzle| {
            match self.source_mut(puzzle).watch.as_mut()?.poll() {
                Status::Unchanged => None,
                Status::Settling(wait) => Some(wait),
                Status::Changed => {
                    self.start_reload(puzzle, false);
                    None
                }
            }
        });
        waits.into_iter().flatten().min()
    }

    fn open(
        &mut self,
        name: String,
        work: impl FnOnce(&Progress) -> Result<(Opened, Source), Problem> + Send + 'static,
    ) {
        self.jobs.start(Lane::Open, format!("Opening {name}"), work, move |session, outcome| match outcome {
            Err(problem) => session.raise(format!("Could not open {name}"), problem),
            Ok((opened, source)) => {
                if let Some(path) = &source.path {
                    session.settings.add_recent(path);
                }
                session.puzzle = opened.puzzle();
                session.jobs.cancel(Lane::Reload(session.puzzle));
                *session.source_mut(session.puzzle) = Source { name, ..source };
                session.show(opened, false);
            }
        });
    }

    fn start_reload(&mut self, puzzle: Puzzle, on_request: bool) {
        let Some(path): Option<PathBuf> = self.source(puzzle).path.clone() else { return };
        let (name, index) = (file_name(&path), self.pipes.map.index);
        let read = {
            let path = path.clone();
            move |progress: &Progress| Opened::from_file(&path, index, progress)
        };
        self.jobs.start(Lane::Reload(puzzle), format!("Reloading {name}"), read, move |session, opened| {
            let opened = opened.and_then(|opened| {
                session.setback(puzzle, &opened).filter(|_| !on_request).map_or(Ok(opened), Err)
            });
            match opened {
                Ok(opened) if opened.puzzle() != puzzle => session.open_file(&path),
                Ok(opened) => {
                    session.show(opened, true);
                    session.confirm(format!("Reloaded {name}"));
                }
                Err(problem) => {
                    session.raise(format!("{name} has changed. This is its last good version"), problem);
                }
            }
        });
    }

    /// Why a changed file should not replace the view by itself. It may be only half written.
    fn setback(&self, puzzle: Puzzle, opened: &Opened) -> Option<Problem> {
        const ADVICE: &str = "Choose File > Reload to see it as it is now.";
        let has_start = |map: &OpenMap| map.found().map.starts().next().is_some();
        match &opened.loaded {
            _ if opened.puzzle() != puzzle => Some(Problem::new("It now reads as the other puzzle.", ADVICE)),
            Loaded::Map(map) if self.pipes.solution().is_some() => match &map.standing {
                Standing::Ambiguous { problem, .. } | Standing::Unsolvable(problem) => {
                    Some(Problem { advice: ADVICE.to_owned(), ..problem.clone() })
                }
                Standing::Solved { .. } => (has_start(&self.pipes.map) && !has_start(map))
                    .then(|| Problem::new("Its S is gone.", ADVICE)),
            },
            _ => None,
        }
    }

    fn show(&mut self, opened: Opened, keeps_camera: bool) {
        self.alert = None;
        let source = self.source_mut(opened.puzzle());
        source.notices = opened.notices;
        match opened.loaded {
            Loaded::Map(map) => self.replace_map(map, keeps_camera.then_some(self.pipes.camera)),
            Loaded::Serial(serial) => {
                self.power.open(serial);
                if !keeps_camera {
                    self.power.camera = Camera::Fitted;
                }
            }
        }
    }

    /// Drops whatever was about the old map, and keeps how the user has set up the view.
    fn replace_map(&mut self, map: OpenMap, camera: Option<Camera>) {
        for lane in [Lane::Solve, Lane::Check(Puzzle::Pipes), Lane::Review, Lane::Ray] {
            self.jobs.cancel(lane);
        }
        let fresh = PipeState::new(std::mem::take(&mut self.pipes.source), map);
        let old = std::mem::replace(&mut self.pipes, fresh);
        self.pipes.camera = camera.unwrap_or(self.pipes.camera);
        (self.pipes.layers, self.pipes.tool, self.pipes.checker.typed) =
            (old.layers, old.tool, old.checker.typed);
        self.start_film();
    }
}
