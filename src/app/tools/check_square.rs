//! Check my answer, for Chronal Charge.

use super::causes;
use super::page::Page;
use super::submission::Form;
use crate::app::theme;
use crate::check::verdict::Verdict;
use crate::state::tools::check_square::CheckSquare;
use crate::state::tools::{Shows, ToolAction, ToolKind};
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
        if !tool.trial().is_empty() {
            theme::card_frame(self.ui).inner_margin(12).show(self.ui, |ui| {
                ui.set_width(ui.available_width());
                for sentence in tool.trial() {
                    ui.label(sentence);
                }
            });
        }
        if let Some(square) = tool.square()
            && self.ui.button("Locate your square").clicked()
        {
            link.send(ViewAction::ShowSquare(square));
        }
        if tool.submission().verdict().is_some_and(Verdict::needs_next_step) {
            let steps = [
                (ToolKind::Arithmetic, "Hold one of your program's cells against ours, step by step."),
                (ToolKind::TestSerials, "If the cells agree, try the search on other grids."),
            ];
            causes::next_steps(self.ui, link, &steps);
        }
    }
}
