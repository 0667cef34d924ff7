//! The kinds of text.

use egui::text::LayoutJob;
use egui::{FontId, Grid, Label, Margin, Response, RichText, Sense, TextFormat, Ui};
use lucide_icons::Icon;

use super::{draw_icon, icon_button, theme};
use crate::app::session::messages::Messages;
use crate::render::palette::Colour;
use crate::render::typeface::Weight;
use crate::text::Problem;

pub fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).family(theme::family(Weight::Bold))
}

/// The name of a group of things.
pub fn heading(ui: &mut Ui, text: &str) {
    ui.label(bold(text).small().weak());
}

/// Secondary text.
pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).small().weak());
}

/// A paragraph in which tiles and formulas stand between backticks, to be set in monospace.
pub fn prose(ui: &mut Ui, text: &str) {
    let mut job = LayoutJob::default();
    let colour = ui.visuals().text_color();
    let fonts = [FontId::proportional(theme::BODY), FontId::monospace(theme::BODY - 1.0)];
    for (piece, font) in text.split('`').zip(fonts.iter().cycle()) {
        let format = TextFormat {
            line_height: Some(20.0),
            valign: egui::Align::Center,
            ..TextFormat::simple(font.clone(), colour)
        };
        job.append(piece, 0.0, format);
    }
    ui.label(job);
}

/// A small line in which a tile stands between backticks. A tile is a stroke or two, so it gets a plate.
pub fn line_with_tiles(ui: &Ui, text: &str, colour: Colour) -> LayoutJob {
    let words = TextFormat {
        valign: egui::Align::Center,
        ..TextFormat::simple(FontId::proportional(theme::SMALL), colour.into())
    };
    let tokens = theme::tokens(ui);
    let tile = TextFormat {
        font_id: FontId::monospace(theme::SMALL),
        color: tokens.text.into(),
        background: tokens.palette.rule.into(),
        expand_bg: 2.0,
        ..words.clone()
    };
    let mut job = LayoutJob::default();
    for (piece, format) in text.split('`').zip([words, tile].iter().cycle()) {
        job.append(piece, if job.is_empty() { 0.0 } else { 3.0 }, format.clone());
    }
    job
}

pub fn error(ui: &mut Ui, text: impl Into<String>) {
    announced_label(ui, RichText::new(text).color(theme::tokens(ui).bad));
}

/// The first line of a result. Its icon says as much as its colour.
pub fn verdict(ui: &mut Ui, text: &str, is_well: bool) {
    headline(ui, text, if is_well { Icon::Check } else { Icon::CircleX }, theme::tokens(ui).outcome(is_well));
}

/// The first line of a result that is neither good nor bad yet.
pub fn pending(ui: &mut Ui, text: &str) {
    headline(ui, text, Icon::Hourglass, theme::tokens(ui).accent);
}

fn headline(ui: &mut Ui, text: &str, icon: Icon, colour: Colour) {
    ui.horizontal_top(|ui| {
        let (_, place) = ui.allocate_space(egui::Vec2::splat(18.0));
        draw_icon(ui, place.center(), icon, 17.0, colour);
        announced_label(ui, bold(text).size(theme::HEADING).color(colour));
    });
}

/// What is wrong, the lines at fault, and what to do.
pub fn problem(ui: &mut Ui, problem: &Problem) {
    announced_label(ui, RichText::new(&problem.cause));
    excerpts(ui, problem);
    note(ui, &problem.advice);
}

/// The lines at fault, each over its caret.
pub fn excerpts(ui: &mut Ui, problem: &Problem) {
    if !problem.excerpts.is_empty() {
        let lines: Vec<String> = problem.excerpts.iter().map(ToString::to_string).collect();
        code_block(ui, &lines.join("\n"));
    }
}

pub fn code_block(ui: &mut Ui, text: &str) {
    let frame = theme::card(ui).inner_margin(Margin::symmetric(10, 8)).fill(ui.visuals().extreme_bg_color);
    frame.show(ui, |ui| {
        ui.spacing_mut().extra_text_line_spacing = 0.0;
        let area = egui::ScrollArea::horizontal().id_salt(text).auto_shrink([false, true]);
        area.show(ui, |ui| ui.add(Label::new(RichText::new(text).monospace()).extend()));
    });
}

/// Each step's name beside its sum.
pub fn working(ui: &mut Ui, steps: &[(impl AsRef<str>, String)]) {
    Grid::new("working").min_row_height(22.0).spacing([12.0, 2.0]).show(ui, |ui| {
        for (step, sum) in steps {
            note(ui, step.as_ref());
            ui.label(RichText::new(sum).monospace());
            ui.end_row();
        }
    });
}

/// A short text with a button that copies it.
pub fn copyable(ui: &mut Ui, text: &str, messages: &mut Messages) {
    theme::card(ui).inner_margin(Margin { left: 12, ..Margin::same(6) }).show(ui, |ui| {
        let label = |ui: &mut Ui| ui.label(RichText::new(text).font(FontId::monospace(theme::HEADING)));
        let button = |ui: &mut Ui| icon_button(ui, Icon::Copy, &format!("Copy {text}")).clicked();
        if egui::Sides::new().height(theme::ICON_BUTTON).show(ui, label, button).1 {
            copy(ui, text, messages);
        }
    });
}

/// Puts a short text on the clipboard, and says so.
pub fn copy(ui: &Ui, text: &str, messages: &mut Messages) {
    ui.copy_text(text.to_owned());
    messages.confirm(format!("Copied {text}"));
}

/// A few things that belong together, on a surface of their own.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let card = theme::card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        contents(ui)
    });
    card.inner
}

/// A text that a screen reader says when it arrives, and that Tab comes back to.
pub fn announced_label(ui: &mut Ui, text: RichText) {
    announce(&ui.add(Label::new(text).wrap().sense(Sense::focusable_noninteractive())));
}

/// Has a screen reader say the text whenever it appears or changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

pub fn text_width(ui: &Ui, text: &str, font: &FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font.clone(), egui::Color32::PLACEHOLDER).size().x
}
