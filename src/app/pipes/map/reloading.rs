//! Deriving an open map again, after a new choice of map or a change to its file.
//!
//! Both go through one task. A later request is folded into the one under way, so neither can undo
//! the other, and the document changes only together with its solution.

use std::sync::Arc;

use super::editor::EditedMap;
use super::open_map::{MapChange, OpenMap};
use crate::app::session::Session;
use crate::app::session::disk_file::Fingerprint;
use crate::app::session::map::document::{Document, LoadedMap};
use crate::app::session::map::history::History;
use crate::app::session::map::solved::{Choice, LoopStatus, SolvedMap};
use crate::app::session::messages::Outdated;
use crate::app::session::opening::{self, Loaded, Reread, held_back};
use crate::app::session::task::{Task, Workers};
use crate::solver::Point;
use crate::text::Problem;

#[derive(Default)]
pub struct Revision {
    request: RevisionRequest,
    task: Task<Revised>,
}

#[derive(Clone, Copy, Default)]
struct RevisionRequest {
    choice: Choice,
    reread: Option<Reread>,
}

enum Revised {
    Solved(Box<SolvedMap>),
    Read(Result<Loaded, Problem>),
    /// The file holds the same bytes as when it was last read or saved.
    Unchanged,
}

/// What the owner of an open map has to know about its file.
pub enum FileNews {
    /// The file has come to hold these bytes under unsaved edits.
    Conflict(Fingerprint),
    /// The file is as it was, or is so again.
    Unchanged,
}

impl Revision {
    /// What is under way, or else what `document` is already.
    fn request(&self, document: &Document) -> RevisionRequest {
        if self.task.is_awaited() {
            self.request
        } else {
            RevisionRequest { choice: document.choice, reread: None }
        }
    }

    /// Whether the map is about to give way to another, so that an edit would be lost.
    pub fn replaces_map(&self, document: &Document) -> bool {
        // After any other reading, unsaved edits are asked about.
        let asks_first = matches!(self.request.reread, Some(Reread::Changed | Reread::Asked));
        self.task.is_awaited() && (self.request.choice != document.choice || !asks_first)
    }
}

impl OpenMap {
    pub fn reread(&mut self, reason: Reread, workers: &Workers) {
        if self.document.file.is_some() {
            let request = self.revision.request(&self.document);
            self.revise(RevisionRequest { reread: request.reread.max(Some(reason)), ..request }, workers);
        }
    }

    /// Goes to another of the file's maps, and undoes every edit for good.
    pub fn choose_map(&mut self, index: usize, workers: &Workers) {
        self.editor.release();
        let had_edits = !self.document.history.is_at_start();
        while !self.document.history.is_at_start() {
            let edited = EditedMap::of(&mut self.document);
            edited.history.undo(edited.map.tiles_mut());
        }
        self.document.history = History::default();
        if had_edits {
            self.solve();
        }
        self.choose(Choice { map: index, ..Choice::default() }, workers);
    }

    /// Says which loop is meant, or with `None`, asks that again.
    pub fn point_at(&mut self, pointed_at: Option<Point>, workers: &Workers) {
        self.choose(Choice { map: self.document.index(), pointed_at, ..self.document.choice }, workers);
    }

    /// Sets aside the doubt about its loop.
    pub fn solve_as_it_stands(&mut self, workers: &Workers) {
        self.choose(
            Choice { map: self.document.index(), as_it_stands: true, ..self.document.choice },
            workers,
        );
    }

    pub fn take_revision(&mut self, session: &mut Session) -> Option<FileNews> {
        let request = self.revision.request;
        match self.revision.task.take()? {
            Revised::Solved(solved) => self.take_choice(request.choice, *solved, session),
            Revised::Read(Ok(loaded))
                if self.document.has_unsaved_edits() && request.reread != Some(Reread::Discarding) =>
            {
                return Some(FileNews::Conflict(loaded.file()?.fingerprint()));
            }
            Revised::Read(reading) => self.take_reading(request, reading, session),
            Revised::Unchanged => {
                self.outdated = None;
                self.go_on_without_file(request, &session.workers);
                return Some(FileNews::Unchanged);
            }
        }
        None
    }

    fn choose(&mut self, choice: Choice, workers: &Workers) {
        self.revise(RevisionRequest { choice, ..self.revision.request(&self.document) }, workers);
    }

    fn revise(&mut self, request: RevisionRequest, workers: &Workers) {
        let task = if let (Some(reason), Some(file)) = (request.reread, self.document.file.clone()) {
            workers.start(format!("Reloading {}", self.document.name), move |progress| {
                opening::reread(&file, reason, request.choice, progress)
                    .map_or(Revised::Unchanged, Revised::Read)
            })
        } else {
            let maps = Arc::clone(&self.document.maps);
            let choice = self.document.vouched(request.choice);
            workers.start("Solving the map", move |progress| {
                Revised::Solved(Box::new(SolvedMap::new(&maps, choice, progress)))
            })
        };
        self.revision = Revision { request, task };
    }

    /// A choice of map is carried out on the maps at hand, if the file has given no new ones.
    fn go_on_without_file(&mut self, request: RevisionRequest, workers: &Workers) {
        if request.choice != self.document.choice {
            self.revise(RevisionRequest { reread: None, ..request }, workers);
        }
    }

    fn take_choice(&mut self, choice: Choice, solved: SolvedMap, session: &mut Session) {
        if choice.pointed_at.is_some() && solved.solution().is_none() {
            session.messages.warn("That does not single out a closed loop.");
        }
        if self.solved().index() != choice.map {
            self.camera = solved.first_camera();
        }
        self.document.choice = choice;
        self.set_solved(solved, MapChange::Replaced);
    }

    fn take_reading(
        &mut self,
        request: RevisionRequest,
        reading: Result<Loaded, Problem>,
        session: &mut Session,
    ) {
        let is_asked = request.reread != Some(Reread::Changed);
        let is_same_choice = request.choice == self.document.choice;
        let problem = match reading {
            Err(problem) => problem,
            Ok(Loaded::Serial(source)) => match source.path() {
                Some(path) if is_asked => return session.open_on_other_page(path),
                _ => held_back("It now reads as the other puzzle."),
            },
            Ok(Loaded::Map(loaded)) => match setback(self.solved(), &loaded.solved) {
                // How another map stands says nothing about the state of the file.
                Some(problem) if !is_asked && is_same_choice => problem,
                _ => return self.take_map(*loaded, is_same_choice, session),
            },
        };
        self.outdated = Some(Outdated::new(problem));
        self.go_on_without_file(request, &session.workers);
    }

    fn take_map(
        &mut self,
        LoadedMap { document, solved }: LoadedMap,
        is_same_choice: bool,
        session: &mut Session,
    ) {
        session.messages.confirm(format!("Reloaded {}", self.document.name));
        self.outdated = None;
        self.editor.release();
        self.document.revise(document);
        if is_same_choice {
            self.set_solved(solved, MapChange::Revised);
        } else {
            self.take_choice(self.document.choice, solved, session);
        }
    }
}

/// Why a changed file should not replace the view by itself.
fn setback(old: &SolvedMap, new: &SolvedMap) -> Option<Problem> {
    let needs_choice_again = matches!(
        (old.status(), new.status()),
        (LoopStatus::Solved { was_chosen: true }, LoopStatus::Ambiguous { .. })
    );
    // A map that had no answer, or needed a choice, is no worse for being so again.
    if old.solution().is_none() || needs_choice_again {
        return None;
    }
    match new.status().problem() {
        Some(problem) => Some(held_back(&problem.cause).showing(problem.excerpts.clone())),
        None => (old.found().has_start() && !new.found().has_start()).then(|| held_back("Its S is gone.")),
    }
}
