//! How a cell's power is found.

use egui::Grid;

use super::page::Page;
use crate::app::widgets::{bold, note};
use crate::solver::power::{Arithmetic, Square};
use crate::state::tools::{Shows, arithmetic};

impl Shows<arithmetic::Arithmetic> for Page<'_> {
    fn show(&mut self, _: &arithmetic::Arithmetic) {
        let (ui, shown) = (&mut *self.ui, self.link.shown());
        let Some((cell, grid)) = shown.view().pin().zip(shown.grid()) else {
            return note(ui, "Click a cell to see each step from its position to its power.");
        };
        let Arithmetic { rack, times_y, serial, plus_serial, times_rack, hundreds, power } =
            Arithmetic::new(grid.serial(), cell);
        ui.label(bold(format!("Cell {cell} has power {power}")));
        Grid::new("arithmetic").min_row_height(18.0).spacing([10.0, 2.0]).show(ui, |ui| {
            for (step, sum) in [
                ("Rack", format!("{} + 10 = {rack}", cell.column())),
                ("Times Y", format!("{rack} × {} = {times_y}", cell.row())),
                ("Plus serial", format!("{times_y} + {serial} = {plus_serial}")),
                ("Times rack", format!("{plus_serial} × {rack} = {times_rack}")),
                ("Hundreds", hundreds.to_string()),
                ("Minus 5", format!("{hundreds} − 5 = {power}")),
            ] {
                ui.label(egui::RichText::new(step).small().weak());
                ui.small(sum);
                ui.end_row();
            }
        });
        if u64::from(grid.serial().saturating_value()) != serial {
            note(ui, "Only the serial's last three digits can change a hundreds digit.");
        }
        if let Some(square) = Square::new(cell, shown.view().size()) {
            note(ui, format!("The {0}×{0} square from here totals {1}.", square.size(), grid.total(square)));
        }
    }
}
