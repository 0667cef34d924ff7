//! Editing the map, with the analysis, the pin and the open tool kept in step.

use super::{Desk, Services, Succession};
use crate::solver::{Progress, Size};
use crate::state::Puzzle;
use crate::state::analysis::Analysis;
use crate::state::disk_file::DiskFile;
use crate::state::editing::{EditAction, Line, Version};
use crate::state::messages::Topic;
use crate::state::revision::{Reread, Revision};

/// A map of up to this many tiles is solved well within a frame.
const LIVE_AREA: usize = 250_000;

impl Desk {
    pub(super) fn edit(&mut self, action: EditAction, services: &mut Services<'_>) {
        let Some(size) = self.document.map().map(|found| found.map.size()) else { return };
        let plan = self.revision.plan(&self.document);
        match action {
            EditAction::Switch(is_on) => self.editor.switch(is_on),
            EditAction::Choose(brush) => self.editor.choose(brush),
            EditAction::Release => self.editor.end_gesture(),
            EditAction::MovePin(heading) => {
                self.view.set_pin(self.view.pin().map(|pin| size.neighbour(pin, heading).unwrap_or(pin)));
            }
            EditAction::DragTo(tile) if !self.editor.is_moved_by(tile) => {}
            // The map is about to give way to another.
            _ if plan.choice != self.document.choice() || plan.reread == Some(Reread::Discarding) => {}
            _ => {
                let solution = self.analysis.solution().filter(|_| self.is_current);
                if self.document.edit(solution, |easel| self.editor.edit(action, easel)) {
                    self.keep_pin_on_its_tile(action, size);
                    self.follow_edit(services);
                }
            }
        }
    }

    /// Undoes every edit for good, before another map of the file is chosen.
    pub(super) fn rewind(&mut self, services: &mut Services<'_>) {
        self.editor.end_gesture();
        if self.document.rewind() {
            self.follow_edit(services);
        }
    }

    pub fn take_saved(&mut self, file: DiskFile, version: Version, services: &mut Services<'_>) {
        if self.document.take_saved(file, version) {
            services.messages.settle(Topic::Reloading(Puzzle::Pipes));
            self.revision = Revision::default();
            if self.analysis.map().is_some_and(|map| map.map_count() > 1) {
                self.follow_edit(services);
            }
        }
    }

    fn follow_edit(&mut self, services: &mut Services<'_>) {
        let content = self.document.content().clone();
        if self.document.map().is_some_and(|found| found.map.size().area() <= LIVE_AREA) {
            self.replace_analysis(
                Analysis::of(&content, &Progress::default()),
                Succession::LaterState,
                services,
            );
        } else {
            self.is_current = false;
            self.solving =
                services.workers.start("Solving the map", move |progress| Analysis::of(&content, progress));
        }
    }

    fn keep_pin_on_its_tile(&mut self, action: EditAction, before: Size) {
        let Some(mut pin) = self.view.pin() else { return };
        let (EditAction::Insert(line, index) | EditAction::Remove(line, index)) = action else { return };
        let place = if line == Line::Row { &mut pin.y } else { &mut pin.x };
        match action {
            EditAction::Insert(..) => *place += usize::from(*place >= index),
            _ => *place -= usize::from(*place > index || *place + 1 == line.count(before)),
        }
        self.view.set_pin(Some(pin));
    }
}
