//! How a cell's power is found.

use egui::Grid;

use super::page::Page;
use crate::app::widgets::{bold, note};
use crate::solver::power::Arithmetic;
use crate::state::tools::{Shows, arithmetic};
use crate::wording::{capitalised, signed};

impl Shows<arithmetic::Arithmetic> for Page<'_> {
    fn show(&mut self, _: &arithmetic::Arithmetic) {
        let (ui, shown) = (&mut *self.ui, self.link.shown());
        let Some((cell, grid)) = shown.view().pin().zip(shown.grid()) else {
            ui.label("Click a cell to see each step from its position to its power.");
            return;
        };
        let arithmetic = Arithmetic::new(grid.serial(), cell);
        ui.label(bold(format!(
            "{} has power {}",
            capitalised(&shown.position(cell)),
            signed(arithmetic.power)
        )));
        note(ui, format!("The puzzle calls this cell X = {}, Y = {}.", cell.column(), cell.row()));
        Grid::new("arithmetic").min_row_height(22.0).spacing([14.0, 4.0]).show(ui, |ui| {
            for (step, sum) in arithmetic.steps(cell) {
                ui.label(egui::RichText::new(step).weak());
                ui.label(sum);
                ui.end_row();
            }
        });
        if u64::from(grid.serial().saturating_value()) != arithmetic.serial {
            note(ui, "Only the serial's last three digits can change a hundreds digit.");
        }
        if let Some(total) = grid.total_from(cell) {
            ui.label(format!("The {0}×{0} square from here totals {total}.", shown.view().size()));
        }
    }
}
