//! A cell's power, step by step. The pin is all that it needs.

use egui::{Grid, RichText, Ui};

use crate::app::widgets::{self, bold, note};
use crate::render::power::Heatmap;
use crate::solver::power::Arithmetic;
use crate::wording::{Numbering, signed};

pub fn ui(ui: &mut Ui, heatmap: &Heatmap) {
    let Some(cell) = heatmap.explained else {
        ui.label(bold("Click a cell."));
        ui.label("Each step from its position to its power is then shown here.");
        return;
    };
    let serial = heatmap.cells.survey.serial();
    let arithmetic = Arithmetic::new(serial, cell);
    // The arithmetic needs the puzzle's own X and Y, however the user counts positions.
    ui.label(bold(format!("{} has power {}", Numbering::FromOne.cell(cell), signed(arithmetic.power))));
    widgets::card(ui, |ui| working(ui, &arithmetic.steps(cell)));
    if u64::from(serial.saturating_value()) != arithmetic.serial {
        note(ui, "Only the serial's last three digits can change a hundreds digit.");
    }
}

/// Each step's name beside its sum.
pub fn working(ui: &mut Ui, steps: &[(impl AsRef<str>, String)]) {
    Grid::new("working").min_row_height(22.0).spacing([12.0, 2.0]).show(ui, |ui| {
        for (step, sum) in steps {
            note(ui, step.as_ref());
            ui.label(RichText::new(sum).monospace());
            ui.end_row();
        }
    });
}
