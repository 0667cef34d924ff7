//! One answer, large, with the means to hide it, copy it and find it in the picture.

use egui::{Label, RichText, Ui};

use super::link::Link;
use super::theme;
use super::widgets::{self, bold, copy_button};
use crate::render::swatch::Swatch;
use crate::solver::Part;
use crate::state::action::{Action, DeskAction};
use crate::state::settings::Preference;
use crate::state::shown::Answer;

pub const LEAST_STRIP_WIDTH: f32 = 280.0;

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
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 2.0);
            ui.spacing_mut().button_padding.x = 8.0;
            ui.horizontal(|ui| {
                widgets::swatch(ui, swatch);
                ui.label(bold(part.to_string()).small());
                ui.add(Label::new(RichText::new(meaning).small().weak()).truncate());
            });
            ui.label(text_of(&answer).size(theme::ANSWER));
            ui.horizontal(|ui| {
                hide_button(ui, link, part);
                let Answer::Known(answer) = &answer else { return };
                let locate =
                    ui.button(RichText::new("Locate").small()).accessible_name(format!("Locate {part}"));
                if locate.on_hover_text("Go to it in the picture").clicked() {
                    link.send(DeskAction::Locate(part));
                }
                if copy_button(ui, &format!("Copy {part}"), answer) {
                    link.send(Action::Confirm(format!("Copied {answer}")));
                }
            });
        });
    }
}

/// The input's name and both answers in one line, for when the side panel has given way.
pub fn strip(ui: &mut Ui, link: Link<'_>) {
    let has_room = ui.available_width() > 440.0;
    let answers = |ui: &mut Ui| {
        for part in Part::BOTH.into_iter().rev() {
            if has_room {
                hide_button(ui, link, part);
            }
            ui.label(text_of(&link.shown().answer(part)));
            ui.weak(part.to_string());
            ui.add_space(theme::GAP);
        }
    };
    widgets::split_row(ui, |ui| drop(ui.label(bold(link.shown().name()))), answers);
}

fn text_of(answer: &Answer) -> RichText {
    match answer {
        Answer::Known(answer) => bold(answer),
        Answer::Hidden => RichText::new("Hidden").weak(),
        Answer::Pending => RichText::new("Not solved yet").weak(),
        Answer::Missing => RichText::new("No answer").weak(),
    }
}

fn hide_button(ui: &mut Ui, link: Link<'_>, part: Part) {
    let hidden = link.shown().hidden();
    let verb = if hidden.includes(part) { "Reveal" } else { "Hide" };
    if ui.button(RichText::new(verb).small()).accessible_name(format!("{verb} {part}")).clicked() {
        link.send(Preference::Hide(hidden.with(part, !hidden.includes(part))));
    }
}
