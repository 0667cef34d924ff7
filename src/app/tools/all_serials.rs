//! All serials.

use super::page::Page;
use super::plot::Plot;
use crate::app::theme;
use crate::app::widgets::{self, bold, note};
use crate::render::power::{Chart, Winner};
use crate::solver::Part;
use crate::solver::power::Serial;
use crate::state::action::DeskAction;
use crate::state::command::Command;
use crate::state::tools::all_serials::{AllSerials, AtlasAction};
use crate::state::tools::{Shows, ToolAction};

impl Shows<AllSerials> for Page<'_> {
    fn show(&mut self, tool: &AllSerials) {
        let (ui, link) = (&mut *self.ui, self.link);
        ui.label("Only a serial's last three digits matter. The picture outlines the best square of all 1000 grids.");
        let picture = link.shown().picture(theme::palette(ui), None);
        let Some(chart @ Chart::Serials(atlas)) = picture.chart() else { return };
        let mut part = atlas.part;
        if widgets::segments(ui, &mut part, &[(Part::One, "Part 1"), (Part::Two, "Part 2")]) {
            link.send(ToolAction::AllSerials(AtlasAction::Show(part)));
        }

        let plot = Plot::show(ui, "Charts of the answers by serial", chart, 340.0);
        let near = plot
            .response
            .hover_pos()
            .and_then(|at| atlas.serial_near(plot.frame, plot.unit, plot.screen.pixel(at)));
        let pointed = near.map(|class| Serial::from(class as u32));
        if let Some(serial) = pointed.clone().filter(|_| plot.response.clicked()) {
            link.send(DeskAction::ChooseSerial(serial));
        } else if pointed.as_ref() != tool.previewed() {
            link.send(ToolAction::AllSerials(AtlasAction::Preview(pointed)));
        }

        match atlas.marked().map(|class| (class, atlas.winners()[class])) {
            Some((class, Winner { square, total })) => {
                ui.label(bold(format!("Serial {class}: {}, total {total}", square.submission(atlas.part))));
                note(ui, "Point at a dot or a square to preview its serial, and click to go there.");
            }
            None => note(ui, format!("{} is hidden, so no answer is shown with its serial.", atlas.part)),
        }
        let sizes = || atlas.winners().iter().map(|winner| winner.square.size());
        if let Some((least, most)) = sizes().min().zip(sizes().max()).filter(|_| atlas.part == Part::Two) {
            ui.label(format!("Best sizes run from {least} to {most}."));
        }
        widgets::styled_command(
            ui,
            link,
            Command::ExportWithOptions,
            egui::Button::new("Export the figure…"),
        );
    }
}
