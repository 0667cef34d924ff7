//! Problems, shown above the picture so that they never cover it.

use egui::{Frame, Margin, Panel, RichText, Ui};

use super::theme;
use super::widgets::{self, bold};
use crate::input::Problem;
use crate::picture::colour::Colour;
use crate::state::map::Standing;
use crate::state::{Puzzle, Session};

pub fn show(ui: &mut Ui, session: &mut Session) {
    let palette = theme::palette(ui);
    if let Some(alert) = &session.alert {
        if banner(ui, &alert.title, &alert.problem, palette.fault, true) {
            session.alert = None;
        }
    } else if session.puzzle == Puzzle::Pipes {
        match &session.pipes.map.standing {
            Standing::Solved { .. } => false,
            Standing::Ambiguous { problem, prompt } => {
                banner(ui, prompt.trim_end_matches('.'), problem, palette.enclosed, false)
            }
            Standing::Unsolvable(problem) => {
                banner(ui, "This map has no answer", problem, palette.fault, false)
            }
        };
    }
}

/// Returns whether it was dismissed.
fn banner(ui: &mut Ui, title: &str, problem: &Problem, tint: Colour, can_dismiss: bool) -> bool {
    let frame = Frame::new()
        .fill(theme::palette(ui).paper.toward(tint, 0.14).into())
        .inner_margin(Margin::symmetric(16, 10));
    let mut is_dismissed = false;
    Panel::top("banner").resizable(false).frame(frame).show(ui, |ui| {
        widgets::split_row(
            ui,
            |ui| drop(ui.label(bold(title).size(theme::HEADING))),
            |ui| is_dismissed = can_dismiss && widgets::dismiss_button(ui, "Dismiss the error"),
        );
        ui.label(&problem.cause);
        widgets::excerpts(ui, problem);
        ui.label(RichText::new(&problem.advice).weak());
    });
    is_dismissed
}
