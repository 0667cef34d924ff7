//! The walk and the flood. Their timeline is under the picture.

use super::page::Page;
use crate::app::widgets;
use crate::render::animation;
use crate::render::camera::Camera;
use crate::state::action::Action;
use crate::state::command::Command;
use crate::state::export_options::{Area, ExportOptions, Motion};
use crate::state::tools::film::{Flood, Walk, Walking};
use crate::state::tools::player::Player;
use crate::state::tools::{Shows, ToolAction};

impl Shows<Walk> for Page<'_> {
    fn show(&mut self, tool: &Walk) {
        self.ui.label("Two walkers leave S in opposite ways. They meet at the farthest tile, halfway round, so part 1 is half the length of the loop.");
        if let Some(by_distance) =
            widgets::checkbox(self.ui, tool.options().by_distance, "Colour the loop by distance")
        {
            self.link.send(ToolAction::Walk(Walking { by_distance }));
        }
        self.offer_gif();
    }
}

impl Shows<Flood> for Page<'_> {
    fn show(&mut self, _: &Flood) {
        self.ui.label("Water comes in from the border. It moves between the corners of tiles, so it also runs between pipes that only touch.");
        self.ui.label(
            "Exactly the enclosed tiles stay dry. A fill that moves from tile to tile would leave more.",
        );
        if self.link.shown().player().is_some_and(Player::is_cut_short) {
            widgets::note(
                self.ui,
                "With part 2 hidden, the water stops halfway, so that the dry tiles cannot be counted.",
            );
        }
        self.offer_gif();
    }
}

impl Page<'_> {
    pub(super) fn offer_gif(&mut self) {
        if self.link.shown().player().is_none() {
            self.ui.label(widgets::bold(format!(
                "This map is too large to animate: the limit is {} tiles a side.",
                animation::MAX_SIDE
            )));
        } else if self.ui.button("Export GIF…").clicked() {
            let area =
                if self.link.shown().view().camera() == Camera::Fitted { Area::Whole } else { Area::InView };
            self.link.send(Action::SetExportOptions(ExportOptions {
                motion: Motion::Film,
                area,
                ..self.link.session.export_options().clone()
            }));
            self.link.run(Command::ExportWithOptions);
        }
    }
}
