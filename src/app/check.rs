//! Check my answer, as far as both puzzles share it.

use egui::Ui;

use super::theme;
use super::widgets::{self, bold};
use crate::solver::Part;
use crate::solver::verdict::Cause;
use crate::state::{Puzzle, Session};

/// The two fields and the verdict. `evidence` adds to the cause with that index.
pub fn show(ui: &mut Ui, session: &mut Session, mut evidence: impl FnMut(&mut Ui, &mut Session, usize)) {
    for part in Part::BOTH {
        answer_row(ui, session, part);
    }
    let palette = theme::palette(ui);
    match session.checker().result.clone() {
        None => widgets::note(
            ui,
            "Type what you submitted. If it is wrong, gridlens looks for a known mistake that gives exactly that.",
        ),
        Some((_, Err(problem))) => widgets::error_note(ui, format!("{} {}", problem.cause, problem.advice)),
        Some((_, Ok(verdict))) => {
            ui.label(bold(verdict.headline()).color(if verdict.is_right() {
                palette.start
            } else {
                palette.fault
            }));
            verdict.lack_of_cause().into_iter().for_each(|remark| widgets::note(ui, remark));
            for (index, Cause { name, habit, fix, .. }) in verdict.causes.into_iter().enumerate() {
                ui.separator();
                ui.label(bold(name));
                ui.label(format!("{habit} {fix}"));
                evidence(ui, session, index);
            }
        }
    }
}

fn answer_row(ui: &mut Ui, session: &mut Session, part: Part) {
    let hint = match (session.puzzle, part) {
        (Puzzle::Pipes, Part::One) => "Steps",
        (Puzzle::Pipes, Part::Two) => "Tiles",
        (Puzzle::Power, Part::One) => "X,Y",
        (Puzzle::Power, Part::Two) => "X,Y,size",
    };
    ui.horizontal(|ui| {
        ui.add_sized([40.0, 24.0], egui::Label::new(part.to_string()));
        let checker = session.checker();
        let typed = &mut checker.typed[part as usize];
        let field =
            widgets::text_field(typed, hint).desired_width(ui.available_width() - 70.0).char_limit(80);
        let field = ui.add(field).accessible_name(format!("Your answer to {part}"));
        let has_text = !typed.trim().is_empty();
        if std::mem::take(&mut checker.wants_focus) {
            field.request_focus();
        }
        let button =
            ui.add_enabled(has_text, egui::Button::new("Check")).accessible_name(format!("Check {part}"));
        if field.changed() {
            session.clear_check();
        }
        if button.clicked() || has_text && widgets::was_submitted(&field) {
            session.check(part);
        }
    });
}
