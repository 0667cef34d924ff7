//! The squares that share a best total.

use egui::Ui;

use super::page::Page;
use crate::app::link::Link;
use crate::app::theme;
use crate::app::widgets::{bold, note};
use crate::solver::Part;
use crate::solver::power::Best;
use crate::state::tools::Shows;
use crate::state::tools::ties::Ties;
use crate::state::view::ViewAction;
use crate::wording::{counted, signed};

impl Shows<Ties> for Page<'_> {
    fn show(&mut self, _: &Ties) {
        let Some(grid) = self.link.shown().grid() else { return };
        let of_size = grid.best_of_size();
        let mut lists: Vec<(String, &Best)> =
            Part::BOTH.into_iter().filter_map(|part| Some((part.to_string(), grid.best(part)?))).collect();
        if let Some(of_size) =
            of_size.as_deref().filter(|of_size| lists.iter().all(|(_, best)| best != of_size))
        {
            lists.push((format!("Size {}", of_size.square().size()), of_size));
        }
        for (name, best) in lists {
            self.ui.push_id(&name, |ui| tie_list(ui, self.link, &name, best));
        }
        self.ui
            .label("Among ties, the answer is the smallest size, then the smallest Y, then the smallest X.");
        for part in Part::BOTH.into_iter().filter(|&part| grid.best(part).is_none()) {
            note(
                self.ui,
                format!("{part} is hidden, and so are its ties. Check my answer accepts any of them."),
            );
        }
    }
}

fn tie_list(ui: &mut Ui, link: Link<'_>, name: &str, best: &Best) {
    const PER_ROW: usize = 3;
    let squares = best.squares();
    ui.label(bold(format!(
        "{name}: {} with total {}",
        counted(squares.len(), "square"),
        signed(best.total())
    )));
    ui.spacing_mut().button_padding.x = 7.0;
    ui.spacing_mut().item_spacing.y = theme::GAP;
    let (row_height, rows) = (ui.spacing().interact_size.y, squares.len().div_ceil(PER_ROW));
    egui::ScrollArea::vertical()
        .max_height(6.0 * row_height)
        .min_scrolled_height(6.0 * row_height)
        .show_rows(ui, row_height, rows, |ui, rows| {
            for row in squares.chunks(PER_ROW).skip(rows.start).take(rows.len()) {
                ui.horizontal(|ui| {
                    for &square in row {
                        if ui.button(square.to_string()).clicked() {
                            link.send(ViewAction::ShowSquare(square));
                        }
                    }
                });
            }
        });
}
