//! One desk's tools, of which at most one is open.

use std::path::Path;

use super::behaviour::{Behaviour, Bench};
use super::table::{Tool, ToolAction, ToolKind};

#[derive(Default)]
pub struct Toolbox {
    open: Option<Tool>,
    /// Closed, with only what the user typed or chose.
    shelved: Vec<Tool>,
}

impl Toolbox {
    pub fn open(&self) -> Option<&Tool> {
        self.open.as_ref()
    }

    pub fn open_mut(&mut self) -> Option<&mut dyn Behaviour> {
        self.open.as_mut().map(Tool::behaviour_mut)
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.open.iter().chain(&self.shelved).filter_map(|tool| tool.behaviour().file())
    }

    /// Opens one tool or none, and clears away what the last one showed.
    pub fn switch_to(&mut self, kind: Option<ToolKind>, bench: &mut Bench<'_>) {
        if kind == self.open.as_ref().map(Tool::kind) {
            return;
        }
        if let Some(mut tool) = self.open.take() {
            tool.behaviour().restore(bench);
            tool.behaviour_mut().close();
            self.shelved.push(tool);
        }
        bench.view.set_pin(None);
        self.open = kind.map(|kind| match self.shelved.iter().position(|tool| tool.kind() == kind) {
            Some(place) => self.shelved.swap_remove(place),
            None => kind.create(),
        });
        if let Some(tool) = self.open_mut() {
            tool.start(bench);
        }
    }

    /// Opens the action's tool first, if it is not open.
    pub fn act(&mut self, action: ToolAction, bench: &mut Bench<'_>) {
        self.switch_to(Some(action.kind()), bench);
        if let Some(tool) = &mut self.open {
            tool.act(action, bench);
        }
    }
}
