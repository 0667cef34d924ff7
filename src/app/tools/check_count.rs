//! Check my answer, for Pipe Maze.

use egui::Ui;

use super::page::Page;
use super::review;
use super::submission::Form;
use crate::app::link::Link;
use crate::app::widgets::{self, note};
use crate::diagnosis::pipes::Trap;
use crate::state::action::Action;
use crate::state::export::Export;
use crate::state::tools::check_count::CheckCount;
use crate::state::tools::submission::CheckAction;
use crate::state::tools::{Shows, ToolAction};

impl Shows<CheckCount> for Page<'_> {
    fn show(&mut self, tool: &CheckCount) {
        let link = self.link;
        let form =
            Form { submission: tool.submission(), hints: ["Steps", "Tiles"], action: ToolAction::CheckCount };
        form.show(self.ui, link, |ui, cause| {
            if cause == tool.shown_cause() {
                review::show(ui, link, tool.review());
                tool.trap().into_iter().for_each(|trap| small_map(ui, link, trap));
            } else if ui.button("Show this one").clicked() {
                link.send(ToolAction::CheckCount(CheckAction::ShowCause(cause)));
            }
        });
    }
}

fn small_map(ui: &mut Ui, link: Link<'_>, trap: &Trap) {
    egui::CollapsingHeader::new("A small map to test with").show_unindented(ui, |ui| {
        let text = trap.map.to_string();
        widgets::code_block(ui, text.trim_end());
        note(
            ui,
            format!(
                "{} is {}. This mistake gives {}.",
                trap.mistake.part, trap.right_answer, trap.wrong_answer
            ),
        );
        ui.horizontal(|ui| {
            if widgets::copy_button(ui, "Copy the test map", &text) {
                link.send(Action::Confirm("Copied the test map".to_owned()));
            }
            if ui.button("Save…").on_hover_text("Save this test map").clicked() {
                link.save_as(Export::trap(trap));
            }
        });
    });
}
