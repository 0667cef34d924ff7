//! The walk and the flood. Their timeline is under the picture.

use super::page::Page;
use crate::app::widgets::{self, command_button, note};
use crate::picture::animation;
use crate::state::command::Command;
use crate::state::tools::film::{Flood, Walk, Walking};
use crate::state::tools::{Shows, ToolAction};

impl Shows<Walk> for Page<'_> {
    fn show(&mut self, tool: &Walk) {
        if self
            .introduce("Two walkers leave S in opposite ways. They meet at the farthest tile, halfway round.")
        {
            if let Some(by_distance) =
                widgets::checkbox(self.ui, tool.options().by_distance, "Colour the loop by distance")
            {
                self.link.send(ToolAction::Walk(Walking { by_distance }));
            }
            command_button(self.ui, self.link, Command::ExportGif);
        }
    }
}

impl Shows<Flood> for Page<'_> {
    fn show(&mut self, _: &Flood) {
        if self.introduce("Water comes in from the border, and runs between pipes that only touch. Exactly the enclosed tiles stay dry.") {
            command_button(self.ui, self.link, Command::ExportGif);
        }
    }
}

impl Page<'_> {
    /// Returns whether there is a film to show.
    fn introduce(&mut self, description: &str) -> bool {
        let has_film = self.link.shown().player().is_some();
        if has_film {
            note(self.ui, description);
        } else {
            note(
                self.ui,
                format!(
                    "This map is too large to animate: the limit is {} tiles a side.",
                    animation::MAX_SIDE
                ),
            );
        }
        has_film
    }
}
