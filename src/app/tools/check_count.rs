//! Check my answer, for Pipe Maze.

use super::page::Page;
use super::submission::Form;
use super::{causes, review, small_map};
use crate::check::verdict::Verdict;
use crate::solver::Part;
use crate::state::tools::check_count::CheckCount;
use crate::state::tools::submission::CheckAction;
use crate::state::tools::{Shows, ToolAction, ToolKind};

impl Shows<CheckCount> for Page<'_> {
    fn show(&mut self, tool: &CheckCount) {
        let link = self.link;
        let form =
            Form { submission: tool.submission(), hints: ["Steps", "Tiles"], action: ToolAction::CheckCount };
        form.show(self.ui, link, |ui, cause| {
            if cause == tool.shown_cause() {
                review::show(ui, link);
                tool.trap().into_iter().for_each(|trap| small_map::show(ui, link, trap));
            } else if ui.button("Look into this one").clicked() {
                link.send(ToolAction::CheckCount(CheckAction::ShowCause(cause)));
            }
        });
        if tool.submission().verdict().is_some_and(Verdict::needs_next_step) {
            let step = if tool.submission().submitted() == Some(Part::One) {
                (
                    ToolKind::Walk,
                    "Print the first tiles that your program visits, and hold them against the walk.",
                )
            } else {
                (
                    ToolKind::Compare,
                    "If your program can print the map, its picture shows the very tiles that it gets wrong.",
                )
            };
            let test = (
                ToolKind::TestProgram,
                "Most bugs are one of a kind. gridlens can run your program, and find a small map on which it fails.",
            );
            causes::next_steps(self.ui, link, &[test, step]);
        }
    }
}
