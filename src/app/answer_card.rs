//! One answer, large, with the means to copy it and to find it in the picture.

use egui::{Label, RichText, Ui};

use super::theme;
use super::widgets::{self, bold, copy_button};
use crate::picture::swatch::Swatch;
use crate::solver::Part;
use crate::state::Session;

pub struct AnswerCard {
    pub part: Part,
    pub meaning: String,
    /// As it is submitted, or `None` if there is none to show.
    pub answer: Option<String>,
    pub swatch: Swatch,
}

impl AnswerCard {
    /// Returns whether the user asked to be shown the answer in the picture.
    pub fn show(self, ui: &mut Ui, session: &mut Session) -> bool {
        let Self { part, meaning, answer, swatch } = self;
        let absence = if session.hides_answers { "Hidden" } else { "No answer" };
        let answer = answer.filter(|_| !session.hides_answers);
        let mut wants_shown = false;
        theme::card_frame(ui).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding.x = 7.0;
            ui.horizontal(|ui| {
                widgets::swatch(ui, swatch);
                ui.label(bold(part.to_string()).small());
                ui.add(Label::new(RichText::new(meaning).small().weak()).truncate());
            });
            let value = answer.as_ref().map_or(RichText::new(absence).weak(), bold).size(theme::ANSWER);
            let buttons = |ui: &mut Ui| {
                let Some(answer) = &answer else { return };
                if copy_button(ui, &format!("Copy {part}"), answer) {
                    session.confirm(format!("Copied {answer}"));
                }
                let show = ui.button(RichText::new("Show").small()).accessible_name(format!("Show {part}"));
                wants_shown = show.on_hover_text("Go to it in the picture").clicked();
            };
            egui::Sides::new().height(30.0).spacing(2.0).show(ui, |ui| ui.label(value), buttons);
        });
        wants_shown
    }
}
