//! Taking in another choice of map, or a later state of the file.

use std::path::PathBuf;

use super::{Desk, Services, Succession};
use crate::input::Problem;
use crate::solver::Point;
use crate::state::Puzzle;
use crate::state::analysis::Analysis;
use crate::state::disk_file::Fingerprint;
use crate::state::document::Choice;
use crate::state::loading::Loaded;
use crate::state::messages::Topic;
use crate::state::revision::{self, Outcome, Plan, Reread, Revision};
use crate::wording::file_name;

/// What a desk cannot settle by itself.
pub enum Referral {
    /// Its file has been reloaded on request, and now belongs on the other desk.
    Strayed(PathBuf),
    /// Its file has come to hold these bytes under unsaved edits.
    Conflict(Fingerprint),
    /// Its file is as it was, or is so again.
    Unchanged,
}

impl Desk {
    pub fn take_revision(&mut self, services: &mut Services<'_>) -> Option<Referral> {
        match self.revision.take()? {
            (plan, Outcome::Solved(analysis)) => self.take_choice(plan.choice, analysis, services),
            (plan, Outcome::Read(reading)) => {
                if !self.document.history().is_saved()
                    && plan.reread != Some(Reread::Discarding)
                    && let Ok(loaded) = &*reading
                {
                    return Some(Referral::Conflict(loaded.document.file()?.fingerprint()));
                }
                return self.take_reading(plan, *reading, services).map(Referral::Strayed);
            }
            (plan, Outcome::Unchanged) => {
                services.messages.settle(Topic::Reloading(self.document.puzzle()));
                if plan.choice != self.document.choice() {
                    self.revise(Plan { reread: None, ..plan }, services);
                }
                return Some(Referral::Unchanged);
            }
        }
        None
    }

    pub(in crate::state) fn reread(&mut self, reason: Reread, services: &Services<'_>) {
        if self.document.path().is_some() {
            let plan = self.revision.plan(&self.document);
            self.revise(Plan { reread: plan.reread.max(Some(reason)), ..plan }, services);
        }
    }

    pub(super) fn choose(&mut self, choice: Choice, services: &Services<'_>) {
        if self.document.puzzle() == Puzzle::Pipes {
            self.revise(Plan { choice, ..self.revision.plan(&self.document) }, services);
        }
    }

    pub(super) fn point_at(&mut self, pointed_at: Option<Point>, services: &Services<'_>) {
        if let Some(map) = self.analysis.map() {
            self.choose(Choice { map: map.index(), pointed_at }, services);
        }
    }

    fn revise(&mut self, plan: Plan, services: &Services<'_>) {
        self.revision = Revision::start(plan, &self.document, services.workers);
    }

    fn take_choice(&mut self, choice: Choice, analysis: Analysis, services: &mut Services<'_>) {
        if choice.pointed_at.is_some() && analysis.solution().is_none() {
            services.messages.warn("That does not single out a closed loop.");
        }
        let camera = self.view.camera();
        let is_same_map = self.analysis.map().is_some_and(|map| map.index() == choice.map);
        self.document.choose_map(choice);
        self.replace_analysis(analysis, Succession::Unrelated, services);
        if is_same_map {
            self.view.set_camera(camera);
        }
    }

    fn take_reading(
        &mut self,
        plan: Plan,
        reading: Result<Loaded, Problem>,
        services: &mut Services<'_>,
    ) -> Option<PathBuf> {
        let path = self.document.path()?.to_owned();
        let (topic, name) = (Topic::Reloading(self.document.puzzle()), file_name(&path));
        let is_same_choice = plan.choice == self.document.choice();
        let reading = reading.and_then(|loaded| {
            // The standing of another map says nothing about the state of the file.
            let is_comparable = is_same_choice || loaded.document.puzzle() != self.document.puzzle();
            let is_wary = plan.reread == Some(Reread::Changed) && is_comparable;
            revision::setback(&self.analysis, &loaded.analysis).filter(|_| is_wary).map_or(Ok(loaded), Err)
        });
        match reading {
            Ok(loaded) if loaded.document.puzzle() != self.document.puzzle() => return Some(path),
            Ok(Loaded { document, analysis }) => {
                services.messages.settle(topic);
                services.messages.confirm(format!("Reloaded {name}"));
                self.document.revise(document);
                self.editor.end_gesture();
                match analysis {
                    Analysis::Grid(grid) if plan.reread >= Some(Reread::Asked) => {
                        self.document.choose_serial(grid.serial().clone());
                    }
                    Analysis::Grid(_) => {}
                    Analysis::Map(_) if is_same_choice => {
                        self.replace_analysis(analysis, Succession::LaterState, services);
                    }
                    Analysis::Map(_) => self.take_choice(plan.choice, analysis, services),
                }
                self.follow_serial(services);
            }
            Err(problem) => {
                let shown = if self.document.history().is_saved() {
                    "This is its last good version"
                } else {
                    "Your edits are still here"
                };
                services.messages.raise(topic, format!("{name} has changed. {shown}"), problem);
                if !is_same_choice {
                    self.revise(Plan { reread: None, ..plan }, services);
                }
            }
        }
        None
    }
}
