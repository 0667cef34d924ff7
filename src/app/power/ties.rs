//! The squares that tie for an answer.

use egui::{Button, RichText, Ui};

use super::grid::OpenGrid;
use crate::app::widgets::{self, menu};
use crate::solver::Part;
use crate::solver::power::Best;
use crate::wording::{counted, grouped, signed};

/// Says that squares tie, if they do, and opens the list of them, written as answers to `part`.
pub fn show(ui: &mut Ui, name: &str, best: &Best, part: Part, grid: &mut OpenGrid) {
    let squares = best.squares();
    if squares.len() == 1 {
        return;
    }
    let count = counted(squares.len(), "square");
    let link = ui.link(RichText::new(format!("{} tied", grouped(squares.len()))).small().underline());
    let link = link.accessible_name(format!("{name}: {count} tie"));
    menu::popup(&link, |ui| {
        ui.set_width(220.0);
        menu::heading(ui, &format!("{count} have the total {}", signed(best.total())));
        let height = ui.spacing().interact_size.y;
        let area = egui::ScrollArea::vertical().max_height(8.0 * height);
        area.show_rows(ui, height, squares.len(), |ui, rows| {
            for &square in &squares[rows] {
                if menu::item(ui, Button::new(RichText::new(square.submission(part).to_string()).monospace()))
                    .clicked()
                {
                    grid.show_square(square);
                }
            }
        });
        egui::Frame::new().inner_margin(8).show(ui, |ui| {
            let rule =
                "The answer is the one with the smallest size, then the smallest Y, then the smallest X.";
            ui.vertical(|ui| widgets::note(ui, rule));
        });
    });
}
