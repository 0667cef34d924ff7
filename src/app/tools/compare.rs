//! Compare my picture.

use super::page::Page;
use super::review;
use crate::app::widgets::{self, command_button};
use crate::state::command::Command;
use crate::state::tools::Shows;
use crate::state::tools::compare::Compare;

impl Shows<Compare> for Page<'_> {
    fn show(&mut self, tool: &Compare) {
        let (ui, link) = (&mut *self.ui, self.link);
        ui.label("Have your program print this map with I on the tiles that it counts.");
        ui.horizontal(|ui| {
            command_button(ui, link, Command::PasteComparison);
            command_button(ui, link, Command::OpenComparison);
        });
        if let Some(problem) = tool.problem() {
            widgets::error_note(ui, format!("{} {}", problem.cause, problem.advice));
            widgets::excerpts(ui, problem);
        }
        review::show(ui, link);
    }
}
