//! What a right click on the picture offers.

use egui::Ui;

use super::link::Link;
use super::{menu, widgets};
use crate::render::camera::Camera;
use crate::solver::power::Square;
use crate::solver::{Part, Point, Size};
use crate::state::Standing;
use crate::state::action::{Action, DeskAction};
use crate::state::command::Command;
use crate::state::tools::submission::CheckAction;
use crate::state::tools::{ToolAction, ToolKind};
use crate::state::view::ViewAction;

/// `cell` is the one that was clicked, if the click was on one.
pub fn show(ui: &mut Ui, link: Link<'_>, cell: Option<Point>) {
    if let Some(cell) = cell {
        ui.horizontal(|ui| {
            ui.add_space(8.0);
            ui.weak(link.shown().position(cell));
        });
        for_cell(ui, link, cell);
        ui.separator();
    }
    if link.shown().view().pin().is_some() {
        menu::items(ui, link, &[Command::Unpin]);
    }
    menu::items(ui, link, &[Command::Fit, Command::CopyPicture, Command::ExportWithOptions]);
}

fn for_cell(ui: &mut Ui, link: Link<'_>, cell: Point) {
    let shown = link.shown();
    if shown.map().is_some_and(|map| matches!(map.standing(), Standing::Ambiguous { .. }))
        && item(ui, "Use this loop")
    {
        link.send(DeskAction::Select(cell));
    }
    for (kind, label) in
        [(ToolKind::Crossings, "Explain this tile"), (ToolKind::Arithmetic, "Explain this cell's power")]
    {
        if shown.can_use(kind) && item(ui, label) {
            link.send(DeskAction::OpenTool(Some(kind)));
            link.send(DeskAction::Select(cell));
        }
    }
    if let Some(square) = shown.grid().and(Square::new(cell, shown.view().size())) {
        let part = if square.size().get() == 3 { Part::One } else { Part::Two };
        if item(ui, &format!("Check {} as {}", square.submission(part), part.to_string().to_lowercase())) {
            link.send(ToolAction::CheckSquare(CheckAction::Type(part, square.submission(part))));
            link.send(ToolAction::CheckSquare(CheckAction::Submit(part)));
        }
    }
    if item(ui, "Zoom in here") {
        link.send(ViewAction::Look(Camera::framing(cell, Size::square(1))));
    }
    if item(ui, "Copy the position") {
        ui.copy_text(shown.position(cell));
        link.send(Action::Confirm(format!("Copied “{}”", shown.position(cell))));
    }
}

fn item(ui: &mut Ui, label: &str) -> bool {
    let is_clicked = ui.button(label).clicked();
    if is_clicked {
        widgets::close_menu(ui);
    }
    is_clicked
}
