//! One answer, large, with the means to copy it and to find it in the picture.

use egui::{Label, RichText, Ui};

use super::link::Link;
use super::theme;
use super::widgets::{self, bold, copy_button};
use crate::picture::swatch::Swatch;
use crate::solver::Part;
use crate::state::action::{Action, DeskAction};
use crate::state::shown::Answer;

pub struct AnswerCard {
    pub part: Part,
    pub meaning: String,
    pub swatch: Swatch,
}

impl AnswerCard {
    pub fn show(self, ui: &mut Ui, link: Link<'_>) {
        let Self { part, meaning, swatch } = self;
        let answer = link.shown().answer(part);
        theme::card_frame(ui).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding.x = 7.0;
            ui.horizontal(|ui| {
                widgets::swatch(ui, swatch);
                ui.label(bold(part.to_string()).small());
                ui.add(Label::new(RichText::new(meaning).small().weak()).truncate());
            });
            let value = match &answer {
                Answer::Known(answer) => bold(answer),
                Answer::Hidden => RichText::new("Hidden").weak(),
                Answer::Missing => RichText::new("No answer").weak(),
            };
            let buttons = |ui: &mut Ui| {
                let Answer::Known(answer) = &answer else { return };
                if copy_button(ui, &format!("Copy {part}"), answer) {
                    link.send(Action::Confirm(format!("Copied {answer}")));
                }
                let show = ui.button(RichText::new("Show").small()).accessible_name(format!("Show {part}"));
                if show.on_hover_text("Go to it in the picture").clicked() {
                    link.send(DeskAction::Locate(part));
                }
            };
            egui::Sides::new().height(30.0).spacing(2.0).show(
                ui,
                |ui| ui.label(value.size(theme::ANSWER)),
                buttons,
            );
        });
    }
}
