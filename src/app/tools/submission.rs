//! Check my answer, as far as both puzzles share it.

use egui::{Label, Ui};

use super::causes;
use crate::app::field::Field;
use crate::app::link::Link;
use crate::app::widgets::{self};
use crate::app::wish::Wish;
use crate::solver::Part;
use crate::state::action::Action;
use crate::state::tools::ToolAction;
use crate::state::tools::submission::{CheckAction, Submission};

pub struct Form<'a> {
    pub submission: &'a Submission,
    /// By part.
    pub hints: [&'static str; 2],
    pub action: fn(CheckAction) -> ToolAction,
}

impl Form<'_> {
    /// The two fields and the verdict. `evidence` adds to the cause with that index.
    pub fn show(&self, ui: &mut Ui, link: Link<'_>, evidence: impl Fn(&mut Ui, usize)) {
        for part in Part::BOTH {
            ui.horizontal(|ui| self.answer_row(ui, link, part));
        }
        match self.submission.result() {
            None => widgets::note(
                ui,
                "Type what you submitted. If it is wrong, gridlens looks for a known mistake that gives exactly that.",
            ),
            Some(Err(problem)) => widgets::error_note(ui, format!("{} {}", problem.cause, problem.advice)),
            Some(Ok(verdict)) => {
                widgets::verdict(ui, verdict.headline(), verdict.is_right());
                for remark in verdict.remarks() {
                    ui.label(remark);
                }
                if let Some(form) = verdict.form_to_submit()
                    && ui.add(widgets::primary(ui, &format!("Copy {form}"))).clicked()
                {
                    ui.copy_text(form.to_owned());
                    link.send(Action::Confirm(format!("Copied {form}")));
                }
                causes::show(ui, &verdict.causes, evidence);
            }
        }
    }

    fn answer_row(&self, ui: &mut Ui, link: Link<'_>, part: Part) {
        ui.add_sized([46.0, 24.0], Label::new(part.to_string()));
        let (typed, width) = (self.submission.typed(part), ui.available_width() - 70.0);
        let (field, edited) =
            Field { width, ..Field::new(self.hints[part as usize], 200) }.show(ui, link, typed);
        let field = field.accessible_name(format!("Your answer to {part}"));
        if Wish::FocusAnswerField.grant(ui) {
            field.request_focus();
        }
        let has_text = !edited.as_deref().unwrap_or(typed).trim().is_empty();
        let button =
            ui.add_enabled(has_text, egui::Button::new("Check")).accessible_name(format!("Check {part}"));
        if let Some(text) = edited {
            link.send((self.action)(CheckAction::Type(part, text)));
        }
        if button.clicked() || has_text && widgets::was_submitted(&field) {
            link.send((self.action)(CheckAction::Submit(part)));
        }
    }
}
