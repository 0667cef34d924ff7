//! The side panel: what is open, its answers, the legend, and export.

use egui::containers::menu::MenuButton;
use egui::{Frame, Label, Margin, Panel, ScrollArea, Ui, vec2};

use super::field::{Field, LONGEST};
use super::layout::SIDE_PANEL_WIDTH;
use super::link::Link;
use super::widgets::{self, bold, centred};
use super::{legend, menu, pipes, power, theme};
use crate::input::source::typed_path;
use crate::state::Input;
use crate::state::action::Action;
use crate::state::command::Command;

const MARGIN: Margin = Margin::symmetric(12, 10);

#[derive(Default)]
pub struct SidePanel {
    typed_path: String,
    /// How many inputs had been opened when the path was typed.
    documents_opened: usize,
}

impl SidePanel {
    pub fn show(&mut self, ui: &mut Ui, link: Link<'_>) {
        let frame = Frame::new().fill(ui.visuals().panel_fill);
        Panel::left("side").resizable(false).exact_size(SIDE_PANEL_WIDTH).frame(frame).show(ui, |ui| {
            Panel::bottom("export").frame(frame.inner_margin(MARGIN)).show(ui, |ui| export_row(ui, link));
            ScrollArea::vertical().id_salt(link.shown().puzzle() as usize).auto_shrink(false).show(
                ui,
                |ui| {
                    Frame::new().inner_margin(MARGIN).show(ui, |ui| {
                        self.open_rows(ui, link);
                        ui.add_space(theme::GAP);
                        ui.add(Label::new(bold(link.shown().name())).truncate());
                        link.shown().map().into_iter().for_each(|map| pipes::show(ui, link, map));
                        link.shown().grid().into_iter().for_each(|grid| power::show(ui, link, grid));
                        legend::show(ui, link);
                    });
                },
            );
        });
    }

    fn open_rows(&mut self, ui: &mut Ui, link: Link<'_>) {
        ui.horizontal(|ui| {
            let third = vec2((ui.available_width() - 2.0 * theme::GAP) / 3.0, 0.0);
            widgets::styled_command(
                ui,
                link,
                Command::Open,
                centred(Command::Open.entry().label).min_size(third),
            );
            MenuButton::from_button(centred("Samples").min_size(third)).ui(ui, |ui| menu::samples(ui, link));
            MenuButton::from_button(centred("Recent").min_size(third)).ui(ui, |ui| menu::recent(ui, link));
        });
        // A path stays to be corrected, until it or anything else has opened.
        if std::mem::replace(&mut self.documents_opened, link.session.documents_opened())
            != self.documents_opened
        {
            self.typed_path.clear();
        }
        let field = Field { takes_inputs: true, ..Field::new("Or type a path, and press Enter", LONGEST) }
            .edit(ui, link, &mut self.typed_path)
            .accessible_name("Path to open");
        if widgets::was_submitted(&field) && !self.typed_path.trim().is_empty() {
            link.send(Action::Open(Input::File(typed_path(&self.typed_path))));
        }
    }
}

fn export_row(ui: &mut Ui, link: Link<'_>) {
    ui.horizontal(|ui| {
        let export = widgets::primary(ui, Command::ExportPng.entry().label)
            .min_size(vec2(ui.available_width() - 92.0, 28.0));
        widgets::styled_command(ui, link, Command::ExportPng, export);
        widgets::styled_command(
            ui,
            link,
            Command::ExportWithOptions,
            centred("Options…").min_size(vec2(86.0, 28.0)),
        );
    });
}
