//! Problems and offers, shown above the picture so that they never cover it.

use egui::{Frame, Margin, Panel, RichText, Ui};

use super::link::Link;
use super::theme;
use super::widgets::{self, bold};
use crate::input::{Problem, Remedy};
use crate::render::colour::Colour;
use crate::state::action::Action;
use crate::state::command::Command;
use crate::state::settings::{Hidden, Preference};
use crate::state::tools::ToolAction;
use crate::state::{Puzzle, Standing};

pub fn show(ui: &mut Ui, link: Link<'_>) {
    let palette = theme::palette(ui);
    if let Some(name) = link.session.offered_draft() {
        offer_draft(ui, link, name);
    }
    if link.session.settings().offers_hiding {
        offer(ui, link);
    }
    if let Some(alert) = link.session.messages().alert() {
        banner(ui, link, &alert.title, &alert.problem, palette.fault, true);
    } else if let Some(map) = link.shown().map().filter(|_| !link.shown().is_work_in_progress()) {
        match map.standing() {
            Standing::Solved { .. } => {}
            Standing::Ambiguous { problem, prompt } => {
                banner(ui, link, prompt.trim_end_matches('.'), problem, palette.enclosed, false);
            }
            Standing::Unsolvable(problem) => {
                banner(ui, link, "There is no answer", problem, palette.fault, false);
            }
        }
    }
}

fn offer_draft(ui: &mut Ui, link: Link<'_>, name: &str) {
    Panel::top("draft").resizable(false).frame(frame(ui, theme::palette(ui).enclosed)).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(bold("Restore your edits?"));
            widgets::announce(&ui.label(format!("gridlens ended before your edits to {name} were saved.")));
        });
        ui.horizontal_wrapped(|ui| {
            if ui.add(widgets::primary(ui, "Restore")).clicked() {
                link.send(Action::RestoreDraft);
            }
            if ui.button("Discard").accessible_name("Discard the draft").clicked() {
                link.send(Action::DiscardDraft);
            }
        });
    });
}

/// It asks without blocking. Until it has an answer, the user's own input shows none.
fn offer(ui: &mut Ui, link: Link<'_>) {
    Panel::top("offer").resizable(false).frame(frame(ui, theme::palette(ui).loop_pipe)).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(bold("Still solving?"));
            ui.label("gridlens can give hints without showing the answers to your input.");
        });
        ui.horizontal_wrapped(|ui| {
            let part_two = Hidden { part1: false, part2: true };
            for (label, hidden) in [
                ("Hide my answers", Hidden::BOTH),
                ("Hide only part 2", part_two),
                ("Show my answers", Hidden::NEITHER),
            ] {
                if ui.button(label).on_hover_text("H changes this at any time").clicked() {
                    link.send(Preference::Hide(hidden));
                }
            }
        });
    });
}

fn frame(ui: &Ui, tint: Colour) -> Frame {
    Frame::new()
        .fill(theme::palette(ui).paper.toward(tint, 0.14).into())
        .inner_margin(Margin::symmetric(16, 10))
}

fn banner(ui: &mut Ui, link: Link<'_>, title: &str, problem: &Problem, tint: Colour, can_dismiss: bool) {
    let mut is_dismissed = false;
    Panel::top("banner").resizable(false).frame(frame(ui, tint)).show(ui, |ui| {
        widgets::split_row(
            ui,
            |ui| drop(ui.label(bold(title).size(theme::HEADING))),
            |ui| is_dismissed = can_dismiss && widgets::dismiss_button(ui, "Dismiss the error"),
        );
        widgets::announce(&ui.label(&problem.cause));
        widgets::excerpts(ui, problem);
        ui.label(RichText::new(&problem.advice).weak());
        if problem.remedy == Some(Remedy::Export) && ui.button("Export it…").clicked() {
            is_dismissed = true;
            link.run(Command::ExportPng);
        }
        if let Some(printout) = link.session.refused().filter(|_| problem.remedy == Some(Remedy::Compare))
            && ui.button("Compare it with the open map").clicked()
        {
            is_dismissed = true;
            link.send(Action::Show(Puzzle::Pipes));
            link.send(ToolAction::Compare(printout.clone().into()));
        }
    });
    if is_dismissed {
        link.send(Action::DismissAlert);
    }
}
