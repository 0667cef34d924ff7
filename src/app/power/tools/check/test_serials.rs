//! Other serials to test a program with.

use egui::Ui;

use crate::app::session::task::{Task, Workers};
use crate::app::widgets::{self, bold, note};
use crate::check::power::{Guess, TestSerial};
use crate::solver::power::Serial;

pub struct TestSerials {
    solving: Task<Vec<(TestSerial, [Guess; 2])>>,
    solved: Vec<(TestSerial, [Guess; 2])>,
}

impl TestSerials {
    /// None of them shares an answer with the user's `own`.
    pub fn new(own: Serial, workers: &Workers) -> Self {
        let solving = workers.start("Solving the test serials", move |_| {
            TestSerial::apart_from(&own).into_iter().map(|test| (test, test.answers())).collect()
        });
        Self { solving, solved: Vec::new() }
    }

    pub fn update(&mut self) {
        if let Some(solved) = self.solving.take() {
            self.solved = solved;
        }
    }

    pub fn ui(&self, ui: &mut Ui) {
        note(
            ui,
            "They catch what the examples miss. If your program prints something else for one, type that serial under the picture, and check that answer against it.",
        );
        for (test, [one, two]) in &self.solved {
            widgets::card(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(bold(format!("Serial {}", test.serial)));
                ui.label(format!("Part 1 is {one}, and part 2 is {two}."));
                note(ui, format!("{}.", test.reason));
            });
        }
    }
}
