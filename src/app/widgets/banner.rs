//! Problems and offers, shown above the picture so that they never cover it.

use egui::{Frame, Label, Margin, Ui};
use lucide_icons::Icon;

use super::{bold, icon_button, theme};
use crate::app::session::messages::Outdated;
use crate::render::palette::Colour;

pub struct Banner<'a> {
    title: &'a str,
    tint: Colour,
    is_dismissed: Option<&'a mut bool>,
}

impl<'a> Banner<'a> {
    pub fn new(title: &'a str, tint: Colour) -> Self {
        Self { title, tint, is_dismissed: None }
    }

    /// Gives it a button that sets `is_dismissed`.
    pub fn closable(self, is_dismissed: &'a mut bool) -> Self {
        Self { is_dismissed: Some(is_dismissed), ..self }
    }

    pub fn show<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        bar(ui, theme::tokens(ui).tinted(self.tint), |ui| {
            let title = |ui: &mut Ui| ui.add(Label::new(bold(self.title).size(theme::HEADING)).wrap());
            let close = |ui: &mut Ui| {
                if let Some(is_dismissed) = self.is_dismissed {
                    *is_dismissed |= icon_button(ui, Icon::X, "Dismiss the error").clicked();
                }
            };
            egui::Sides::new().height(theme::ICON_BUTTON).shrink_left().wrap().show(ui, title, close);
            contents(ui)
        })
    }
}

/// A strip across the top of what is left of `ui`.
pub fn bar<R>(ui: &mut Ui, fill: Colour, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.spacing_mut().item_spacing.y = 0.0;
    let frame = Frame::new().fill(fill.into()).inner_margin(Margin::symmetric(theme::MARGIN as i8, 8));
    let bar = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        contents(ui)
    });
    let rect = bar.response.rect;
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, theme::tokens(ui).rule());
    bar.inner
}

/// Says that the file called `name` no longer holds what is on show, and why that was kept.
pub fn outdated(ui: &mut Ui, outdated: &mut Outdated, name: &str, kept: &str) {
    if !outdated.is_dismissed {
        let title = format!("{name} has changed. {kept}");
        let banner = Banner::new(&title, theme::tokens(ui).bad).closable(&mut outdated.is_dismissed);
        banner.show(ui, |ui| super::problem(ui, &outdated.problem));
    }
}
