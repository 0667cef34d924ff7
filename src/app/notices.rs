//! What the reader overlooked in the file, each with a way to dismiss it.

use egui::{Label, Margin, RichText, Ui};

use super::link::Link;
use super::{theme, widgets};
use crate::state::action::DeskAction;

pub fn show(ui: &mut Ui, link: Link<'_>) {
    let palette = theme::palette(ui);
    let frame = theme::card_frame(ui)
        .fill(palette.paper.toward(palette.enclosed, 0.16).into())
        .inner_margin(Margin { left: 10, ..Margin::same(4) });
    for notice in link.shown().notices() {
        let text = |ui: &mut Ui| ui.add(Label::new(RichText::new(notice.to_string()).small()).wrap());
        let dismiss = |ui: &mut Ui| widgets::dismiss_button(ui, "Dismiss the notice");
        if frame.show(ui, |ui| egui::Sides::new().shrink_left().wrap().show(ui, text, dismiss).1).inner {
            link.send(DeskAction::DismissNotice(notice.clone()));
        }
    }
}
