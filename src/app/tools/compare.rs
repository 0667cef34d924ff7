//! Compare my picture.

use egui::{RichText, Ui};

use super::crossings::pinned_tile;
use super::page::Page;
use super::{causes, review, side_by_side, small_map};
use crate::app::link::Link;
use crate::app::widgets::{self, bold, command_button};
use crate::check::printout::{Printout, Symbol};
use crate::state::command::Command;
use crate::state::tools::compare::{Compare, CompareAction};
use crate::state::tools::{Shows, ToolAction};
use crate::wording::{capitalised, counted, escaped};

/// A picture of distances has hundreds of marks. The commonest are offered, and all that are inside.
const MAX_CHOICES: usize = 12;

impl Shows<Compare> for Page<'_> {
    fn show(&mut self, tool: &Compare) {
        let (ui, link) = (&mut *self.ui, self.link);
        if tool.printout().is_none() {
            ui.label("Have your program print this map, with any mark or colour on the tiles that it counts. Scale and other output do not matter.");
        }
        ui.horizontal(|ui| {
            command_button(ui, link, Command::PasteComparison);
            command_button(ui, link, Command::OpenComparison);
        });
        if let Some(name) = tool.followed().and_then(|path| path.file_name()) {
            widgets::note(
                ui,
                format!(
                    "Following {}: each run of your program shows here.",
                    escaped(&name.to_string_lossy())
                ),
            );
        }
        if let Some(problem) = tool.problem() {
            widgets::error_note(ui, format!("{} {}", problem.cause, problem.advice));
            widgets::excerpts(ui, problem);
        }
        let Some(printout) = tool.printout() else { return };
        marks(ui, link, tool, printout);
        if let Some(count) = tool.counted().and_then(|count| link.shown().reveal(count)) {
            ui.label(bold(format!("Your picture counts {}.", counted(count, "tile"))));
        }
        review::tally(ui, link);
        side_by_side::show(ui, link, printout);
        pinned_tile(ui, link);
        for remark in tool.remarks() {
            ui.label(remark);
        }
        causes::show(ui, tool.causes(), |ui, cause| {
            if cause == tool.shown_cause() {
                tool.trap().into_iter().for_each(|trap| small_map::show(ui, link, trap));
            } else if ui.button("Look into this one").clicked() {
                link.send(ToolAction::Compare(CompareAction::ShowCause(cause)));
            }
        });
    }
}

/// How the picture was read, and a button for each mark to say otherwise.
fn marks(ui: &mut Ui, link: Link<'_>, tool: &Compare, printout: &Printout) {
    widgets::note(ui, format!("{} Click a mark to change that.", printout.account()));
    let offered =
        printout.marks().iter().enumerate().filter(|(index, mark)| *index < MAX_CHOICES || mark.is_inside);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
        for (index, mark) in offered.take(2 * MAX_CHOICES) {
            let name = capitalised(&mark.name());
            let label = match mark.symbols[..] {
                // Between quotation marks, a dot or a block is hard to make out.
                [Symbol { character, style }] if character != ' ' => {
                    RichText::new(format!("{}{style}", escaped(&character.to_string()))).monospace()
                }
                _ => RichText::new(&name).small(),
            };
            let button =
                ui.add(widgets::centred(label).selected(mark.is_inside).min_size(egui::vec2(36.0, 26.0)));
            if button.accessible_name(format!("{name} is inside")).clicked() {
                link.send(ToolAction::Compare(CompareAction::Toggle(index)));
            }
        }
        if tool.is_corrected() && ui.link("Work it out again").clicked() {
            link.send(ToolAction::Compare(CompareAction::WorkOutMarks));
        }
    });
}
