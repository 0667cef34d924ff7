//! Serials to test with.

use super::page::Page;
use crate::app::theme;
use crate::app::widgets::{bold, note};
use crate::state::tools::Shows;
use crate::state::tools::test_serials::{Solved, TestSerials};

impl Shows<TestSerials> for Page<'_> {
    fn show(&mut self, tool: &TestSerials) {
        let ui = &mut *self.ui;
        ui.label("Run your program on each. If it prints something else, set that serial here and check that answer.");
        for Solved { test, answers: [one, two] } in tool.solved() {
            theme::card_frame(ui).inner_margin(12).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(bold(format!("Serial {}", test.serial)));
                ui.label(format!("Part 1 is {one}, and part 2 is {two}."));
                note(ui, format!("{}.", test.reason));
            });
        }
    }
}
