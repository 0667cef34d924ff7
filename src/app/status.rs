//! The status bar, and the cards that show progress and confirmations.

use egui::{Align2, Area, Frame, Label, ProgressBar, RichText, Ui, vec2};

use super::canvas::Canvas;
use super::link::Link;
use super::widgets;
use crate::state::Puzzle;
use crate::state::action::Action;
use crate::state::task::Activity;
use crate::state::tools::ToolKind;
use crate::wording::grouped;

const CARD_WIDTH: f32 = 360.0;

pub fn show(ui: &mut Ui, link: Link<'_>, canvas: &Canvas) {
    let shown = link.shown();
    let text = match canvas.hovered().filter(|&point| shown.extent().contains(point)) {
        Some(point) => RichText::new(shown.describe(point)),
        None if ui.input(|input| !input.raw.hovered_files.is_empty()) => {
            RichText::new("Drop the file to open it.")
        }
        None if shown.puzzle() == Puzzle::Pipes && !shown.can_use(ToolKind::Crossings) => {
            RichText::new("Scroll to zoom, and drag to pan.").weak()
        }
        None if shown.puzzle() == Puzzle::Pipes => {
            RichText::new("Scroll to zoom, drag to pan, and click a tile to see why it is inside or outside.")
                .weak()
        }
        None => RichText::new("Scroll to zoom, drag to pan, and click a cell to see its arithmetic.").weak(),
    };
    let percent = 100.0 * canvas.magnification(shown.view().camera()).unwrap_or(1.0);
    let zoom = RichText::new(format!("{}   ·   {} %", shown.extent(), grouped(percent.round() as usize)))
        .small()
        .weak();
    egui::Sides::new().shrink_left().truncate().height(16.0).show(
        ui,
        |ui| ui.label(text.small()),
        |ui| ui.label(zoom),
    );
}

/// Slow tasks and the latest confirmation, over the bottom of the canvas.
pub fn show_activity(ui: &Ui, link: Link<'_>) {
    let slow: Vec<Activity> = link.session.activities().into_iter().filter(Activity::is_slow).collect();
    let toast = link.session.messages().toast();
    if slow.is_empty() && toast.is_none() {
        return;
    }
    let area = Area::new(ui.scope_id().with("activity"))
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(ui.max_rect().center_bottom() - vec2(0.0, 28.0));
    area.order(egui::Order::Foreground).show(ui, |ui| {
        ui.set_width(CARD_WIDTH);
        let card = Frame::popup(ui.style()).inner_margin(10);
        for activity in slow {
            card.show(ui, |ui| {
                let cancel = |ui: &mut Ui| {
                    if ui.button("Cancel").clicked() {
                        link.send(Action::Cancel(activity.clone()));
                    }
                };
                widgets::split_row(ui, |ui| drop(ui.label(&activity.label)), cancel);
                let bar = ProgressBar::new(activity.fraction())
                    .desired_height(6.0)
                    .fill(super::theme::palette(ui).loop_pipe.into());
                ui.add(bar).accessible_name("Progress");
            });
        }
        if let Some(toast) = toast {
            let text = |ui: &mut Ui| ui.add(Label::new(toast).wrap());
            let dismiss = |ui: &mut Ui| widgets::dismiss_button(ui, "Dismiss");
            if card.show(ui, |ui| egui::Sides::new().shrink_left().wrap().show(ui, text, dismiss).1).inner {
                link.send(Action::DismissToast);
            }
        }
    });
}
