//! Check my answer, for Chronal Charge.

use super::page::Page;
use super::submission::Form;
use crate::app::widgets;
use crate::state::tools::check_square::CheckSquare;
use crate::state::tools::{Shows, ToolAction};
use crate::state::view::ViewAction;

impl Shows<CheckSquare> for Page<'_> {
    fn show(&mut self, tool: &CheckSquare) {
        let link = self.link;
        let form = Form {
            submission: tool.submission(),
            hints: ["X,Y", "X,Y,size"],
            action: ToolAction::CheckSquare,
        };
        form.show(self.ui, link, |_, _| {});
        let Some((square, grid)) = tool.square().zip(link.shown().grid()) else { return };
        widgets::split_row(
            self.ui,
            |ui| drop(ui.weak(format!("Your square's total is {}.", grid.total(square)))),
            |ui| {
                if ui.button("Show").accessible_name("Show your square").clicked() {
                    link.send(ViewAction::ShowSquare(square));
                }
            },
        );
    }
}
