//! Finding the stage of a bug, by asking for values from within the program.

use egui::{Id, Ui};
use lucide_icons::Icon;

use crate::app::page::check_box::verdicts;
use crate::app::session::messages::Messages;
use crate::app::session::task::{Task, Workers};
use crate::app::widgets::field::{self, Field};
use crate::app::widgets::{self, note};
use crate::check::power::{Checkpoint, ProgramStage};
use crate::solver::power::Serial;
use crate::text::Problem;

/// Three checkpoints, asked in turn until one differs.
pub struct Checkpoints {
    choosing: Task<[Checkpoint; 3]>,
    all: Vec<Checkpoint>,
    /// How many the program has got right.
    passed: usize,
    typed: String,
    /// What came of the last value that was entered for the next one.
    outcome: Option<Result<bool, Problem>>,
}

impl Checkpoints {
    pub fn new(serial: Serial, workers: &Workers) -> Self {
        let choosing = workers.start("Choosing the checkpoints", move |_| Checkpoint::all(&serial));
        Self { choosing, all: Vec::new(), passed: 0, typed: String::new(), outcome: None }
    }

    /// Returns the stage that the user asks to see on the grid.
    pub fn ui(&mut self, ui: &mut Ui, messages: &mut Messages) -> Option<ProgramStage> {
        self.all.extend(self.choosing.take().into_iter().flatten());
        for checkpoint in &self.all[..self.passed] {
            note(ui, checkpoint.confirmation());
        }
        let Some(checkpoint) = self.all.get(self.passed) else {
            if self.passed > 0 {
                ui.label(format!("{} The serials below try those.", Checkpoint::LAST_DIAGNOSIS));
            }
            return None;
        };
        let mut is_passed = false;
        let mut shown = None;
        widgets::card(ui, |ui| {
            note(ui, format!("Checkpoint {} of {}", self.passed + 1, self.all.len()));
            ui.label(checkpoint.question());
            let id = Id::unique("checkpoint");
            let field = Field::new(id, "Your program's value").hint("Type it, and press Enter");
            let response = field.show(ui, &mut self.typed, messages);
            if field::is_entered(&response) && !self.typed.trim().is_empty() {
                self.outcome = Some(checkpoint.is_met_by(&self.typed));
                field::focus(ui, id);
            }
            match &self.outcome {
                None => {}
                Some(Ok(true)) => is_passed = true,
                Some(Err(problem)) => verdicts::refusal(ui, problem),
                Some(Ok(false)) => {
                    widgets::error(ui, checkpoint.diagnosis());
                    widgets::working(ui, &checkpoint.working);
                    shown = widgets::link(ui, Icon::LocateFixed, "Show it on the grid")
                        .then_some(checkpoint.stage);
                }
            }
        });
        if is_passed {
            self.passed += 1;
            self.typed.clear();
            self.outcome = None;
            ui.request_repaint();
        }
        shown
    }
}
