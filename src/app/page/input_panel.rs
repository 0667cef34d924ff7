//! The top of the side panel: the open input, the way to another, and what the reader has to say of it.

use egui::{Button, FontId, Label, Margin, RichText, Ui, vec2};
use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::session::Session;
use crate::app::session::messages::Notices;
use crate::app::session::opening::{Input, SAMPLES};
use crate::app::session::settings::Hidden;
use crate::app::session::spoilers::Spoilers;
use crate::app::widgets::{self, SplitButton, bold, menu, theme};
use crate::wording::{escaped_path, file_name};

/// The input's name over a line about it, and the one way to open another.
pub fn header(ui: &mut Ui, name: &str, about: &str, is_outdated: bool, session: &mut Session) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 40.0));
    let label = if rect.width() < 260.0 { "" } else { Command::Open.label() };
    let open = SplitButton { icon: Icon::FolderOpen, label, command: Command::Open, has_accent: false };
    let place = open.place(ui, rect);
    let text = &mut ui.new_child(egui::UiBuilder::new().max_rect(rect.with_max_x(place.left() - theme::GAP)));
    text.spacing_mut().item_spacing.y = 0.0;
    text.add(Label::new(bold(name).size(theme::HEADING)).truncate());
    // A number that is cut short would be another number, so a clause that does not fit is left out.
    let fits =
        widgets::text_width(text, about, &FontId::proportional(theme::SMALL)) <= text.available_width();
    let about = if fits { about } else { about.split(", ").next().unwrap_or(about) };
    let about = if is_outdated {
        RichText::new("The file has changed since").color(theme::tokens(ui).warning)
    } else {
        RichText::new(about).weak()
    };
    text.add(Label::new(about.small()).truncate());
    let arrow = open.show(ui, place, "Recent files and samples");
    menu::popup(&arrow, |ui| open_menu(ui, session));
}

fn open_menu(ui: &mut Ui, session: &mut Session) {
    let recent = session.settings.recent();
    if !recent.is_empty() {
        menu::heading(ui, "Recent");
        for path in recent {
            // Most inputs are called input.txt, so the folder tells them apart.
            let folder = path.parent().map(file_name).unwrap_or_default();
            let item = menu::item(ui, Button::new(file_name(&path)).shortcut_text(folder));
            if item.on_hover_text(escaped_path(&path)).clicked() {
                session.open(Input::File(path));
            }
        }
        if menu::item(ui, Button::new(RichText::new("Clear the list").weak())).clicked() {
            session.settings.clear_recent();
        }
        ui.separator();
    }
    menu::heading(ui, "Samples");
    for sample in SAMPLES {
        if menu::item(ui, Button::new(sample.name)).clicked() {
            session.open(Input::Sample(sample));
        }
    }
    ui.separator();
    for command in [Command::TypePath, Command::Paste] {
        if menu::command(ui, command, true, false) {
            command.queue(ui);
        }
    }
}

/// The offer to hide the answers, until it is answered. It holds for both puzzles, so that neither is spoilt.
pub fn offer_hiding(ui: &mut Ui, session: &mut Session) {
    if !session.settings.offers_hiding {
        return;
    }
    let mut choice = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 0.0);
        ui.spacing_mut().interact_size.y = theme::ICON_BUTTON;
        ui.label(RichText::new("Still solving? Hide").small().weak());
        for (label, name, spoilers) in [
            ("both parts", "Hide my answers", Spoilers::BOTH),
            ("part 2", "Hide only my part 2", Spoilers::PART_TWO),
        ] {
            if spoilers == Spoilers::PART_TWO {
                ui.label(RichText::new("or").small().weak());
            }
            if ui.link(RichText::new(label).small().underline()).accessible_name(name).clicked() {
                choice = Some(spoilers);
            }
        }
        ui.add_space((ui.available_size_before_wrap().x - theme::ICON_BUTTON - 1.0).max(0.0));
        if widgets::icon_button(ui, Icon::X, "Keep showing my answers").clicked() {
            session.settings.offers_hiding = false;
        }
    });
    if let Some(spoilers) = choice {
        session.settings.offers_hiding = false;
        session.settings.hidden = Hidden { pipes: spoilers, power: spoilers };
        session.messages.confirm(format!("{} Examples always show theirs.", spoilers.account()));
    }
}

/// What the reader overlooked in the file, each with a way to dismiss it.
pub fn notices(ui: &mut Ui, notices: &mut Notices) {
    let tokens = theme::tokens(ui);
    let frame = theme::card(ui)
        .fill(tokens.tinted(tokens.warning).into())
        .inner_margin(Margin { left: 10, ..Margin::same(4) });
    for notice in notices.shown() {
        let text = |ui: &mut Ui| ui.add(Label::new(RichText::new(notice.to_string()).small()).wrap());
        let dismiss = |ui: &mut Ui| widgets::icon_button(ui, Icon::X, "Dismiss the notice").clicked();
        if frame.show(ui, |ui| egui::Sides::new().shrink_left().wrap().show(ui, text, dismiss).1).inner {
            notices.dismiss(notice);
        }
    }
}
