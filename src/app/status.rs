//! The status bar, and the cards that show progress and confirmations.

use egui::{Align2, Area, Frame, Label, ProgressBar, RichText, Ui, vec2};

use super::canvas::Canvas;
use super::widgets;
use crate::state::command::Command;
use crate::state::{Puzzle, Session};
use crate::wording::grouped;

const CARD_WIDTH: f32 = 360.0;

pub fn show(ui: &mut Ui, session: &mut Session, canvas: &Canvas) {
    let text = match canvas.hovered().filter(|&point| session.extent().contains(point)) {
        Some(point) => RichText::new(session.describe(point)),
        None if ui.input(|input| !input.raw.hovered_files.is_empty()) => {
            RichText::new("Drop the file to open it.")
        }
        None if session.puzzle == Puzzle::Pipes && !session.allows(Command::Walk) => {
            RichText::new("Scroll to zoom, and drag to pan.").weak()
        }
        None if session.puzzle == Puzzle::Pipes => {
            RichText::new("Scroll to zoom, drag to pan, and click a tile to see why it is inside or outside.")
                .weak()
        }
        None => RichText::new("Scroll to zoom, drag to pan, and click a cell to see its arithmetic.").weak(),
    };
    let percent = 100.0 * canvas.magnification(*session.camera()).unwrap_or(1.0);
    let zoom = RichText::new(format!("{}   ·   {} %", session.extent(), grouped(percent.round() as usize)))
        .small()
        .weak();
    egui::Sides::new().shrink_left().truncate().height(16.0).show(
        ui,
        |ui| ui.label(text.small()),
        |ui| ui.label(zoom),
    );
}

/// Slow jobs and the latest confirmation, over the bottom of the canvas.
pub fn show_activity(ui: &Ui, session: &mut Session) {
    if !session.jobs.has_slow() && session.toast.is_none() {
        return;
    }
    let area = Area::new(ui.scope_id().with("activity"))
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(ui.max_rect().center_bottom() - vec2(0.0, 28.0));
    area.order(egui::Order::Foreground).show(ui, |ui| {
        ui.set_width(CARD_WIDTH);
        let card = Frame::popup(ui.style()).inner_margin(10);
        session.jobs.review_slow(|job| {
            let mut is_cancelled = false;
            card.show(ui, |ui| {
                widgets::split_row(
                    ui,
                    |ui| drop(ui.label(&job.label)),
                    |ui| is_cancelled = ui.button("Cancel").clicked(),
                );
                let bar = ProgressBar::new(job.progress.fraction())
                    .desired_height(6.0)
                    .fill(super::theme::palette(ui).loop_pipe.into());
                ui.add(bar).accessible_name("Progress");
            });
            is_cancelled
        });
        session.toast.take_if(|toast| {
            let text = |ui: &mut Ui| ui.add(Label::new(&toast.text).wrap());
            card.show(ui, |ui| {
                egui::Sides::new()
                    .shrink_left()
                    .wrap()
                    .show(ui, text, |ui| widgets::dismiss_button(ui, "Dismiss"))
                    .1
            })
            .inner
        });
    });
}
