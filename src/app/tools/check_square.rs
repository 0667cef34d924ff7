//! Check my answer, for Chronal Charge.

use super::page::Page;
use super::submission::Form;
use crate::state::tools::check_square::CheckSquare;
use crate::state::tools::{Shows, ToolAction};
use crate::state::view::ViewAction;
use crate::wording::signed;

impl Shows<CheckSquare> for Page<'_> {
    fn show(&mut self, tool: &CheckSquare) {
        let link = self.link;
        let form = Form {
            submission: tool.submission(),
            hints: ["X,Y", "X,Y,size"],
            action: ToolAction::CheckSquare,
        };
        form.show(self.ui, link, |_, _| {});
        let total = tool.submission().result().and_then(|result| result.as_ref().ok()?.own_total);
        let Some((square, total)) = tool.square().zip(total) else { return };
        self.ui.separator();
        self.ui.label(format!("Your square's total is {}.", signed(total)));
        if self.ui.button("Locate your square").clicked() {
            link.send(ViewAction::ShowSquare(square));
        }
    }
}
