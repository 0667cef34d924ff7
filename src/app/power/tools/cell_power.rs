//! A cell's power, step by step. The pin is all that it needs.

use egui::Ui;
use lucide_icons::Icon;

use crate::app::page::tool::{AfterClick, Opener, Section, Tool, ToolContext, ToolRow};
use crate::app::power::grid::OpenGrid;
use crate::app::session::settings::Settings;
use crate::app::widgets::{self, bold, note};
use crate::render::power::{Heatmap, Place};
use crate::solver::power::Arithmetic;
use crate::wording::{Numbering, signed};

#[derive(Default)]
pub struct CellPower;

impl Tool<OpenGrid> for CellPower {
    fn row(&self) -> ToolRow {
        ToolRow {
            name: "cell-power",
            section: Section::Explore,
            icon: Icon::Calculator,
            title: "A cell's power",
            summary: "Each step of its arithmetic",
            opener: Some(Opener::Click),
        }
    }

    fn ui(&mut self, ui: &mut Ui, heatmap: &Heatmap, _: &mut ToolContext<'_, OpenGrid>) {
        let Some(cell) = heatmap.explained else {
            ui.label(bold("Click a cell."));
            ui.label("Each step from its position to its power is then shown here.");
            return;
        };
        let serial = heatmap.cells.survey.serial();
        let arithmetic = Arithmetic::new(serial, cell);
        // The arithmetic needs the puzzle's own X and Y, however the user counts positions.
        ui.label(bold(format!("{} has power {}", Numbering::FromOne.cell(cell), signed(arithmetic.power))));
        widgets::card(ui, |ui| widgets::working(ui, &arithmetic.steps(cell)));
        if heatmap.numbering != Numbering::FromOne {
            note(
                ui,
                format!("The formula counts from 1. On the axes, this is {}.", heatmap.numbering.cell(cell)),
            );
        }
        if u64::from(serial.saturating_value()) != arithmetic.serial {
            note(ui, "Only the serial's last three digits can change a hundreds digit.");
        }
    }

    fn mark(&self, heatmap: &mut Heatmap, grid: &OpenGrid) {
        heatmap.explained = grid.pin.map(|place| place.cell);
    }

    fn click(&mut self, _: Place, _: &mut OpenGrid, _: &Settings) -> AfterClick {
        AfterClick::Explain
    }
}
