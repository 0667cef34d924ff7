//! What the user's program made of one map, beside the right answers.

use egui::{Label, RichText, Ui};

use super::NAME_WIDTH;
use crate::app::pipes::map::open_map::OpenMap;
use crate::app::session::settings::Settings;
use crate::app::session::spoilers::Answer;
use crate::app::widgets::{self, bold, note, theme};
use crate::check::program::{Breakdown, Response, RunOutcome, excerpt};
use crate::solver::Part;

pub fn trial_verdict(ui: &mut Ui, Response { outcome, .. }: &Response, map: &OpenMap, settings: &Settings) {
    for part in Part::BOTH {
        match (outcome.answer(part), map.answer(part, settings)) {
            (Some(theirs), Answer::Known(right)) => {
                let is_right = theirs == right.into();
                let word = if is_right { "right" } else { "wrong" };
                widgets::verdict(ui, &format!("{part} is {word} on this map."), is_right);
            }
            (Some(_), _) => note(ui, format!("Reveal {} to compare it.", part.to_string().to_lowercase())),
            (None, _) => {}
        }
    }
    match outcome.breakdown {
        Some(Breakdown::Crash(_)) => widgets::verdict(ui, "It crashes on this map.", false),
        Some(Breakdown::Timeout) => widgets::verdict(ui, "It does not finish on this map.", false),
        None => {}
    }
}

/// The right answers and the program's, and the end of what it printed.
pub fn response_ui(ui: &mut Ui, response: &Response, map: &OpenMap, settings: &Settings) {
    // The outline parts it from the canvas, which has a card's colour in the light theme.
    theme::card(ui).stroke(ui.visuals().widgets.noninteractive.bg_stroke).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        answers_ui(ui, response.outcome, map, settings);
        let printed = excerpt(&response.transcript);
        if !printed.is_empty() {
            ui.separator();
            ui.label(bold("What it printed").small().weak());
            ui.spacing_mut().extra_text_line_spacing = 0.0;
            ui.add(Label::new(RichText::new(printed).monospace()).wrap());
        }
    });
}

fn answers_ui(ui: &mut Ui, outcome: RunOutcome, map: &OpenMap, settings: &Settings) {
    let cell_width = (ui.available_width() - NAME_WIDTH) / 2.0;
    let row = |ui: &mut Ui, height: f32, cells: [RichText; 3]| {
        let (_, place) = ui.allocate_space(egui::vec2(ui.available_width(), height));
        let starts = [0.0, NAME_WIDTH, NAME_WIDTH + cell_width].map(|start| place.left() + start);
        for (start, text) in starts.into_iter().zip(cells) {
            let cell = place.with_min_x(start).with_max_x(start + cell_width);
            widgets::row_at(ui, cell).add(Label::new(text).truncate());
        }
    };
    let name = |text: &str| bold(text).small().weak();
    row(ui, 16.0, [name(""), name("Right"), name("Yours")]);
    let bad = theme::tokens(ui).bad;
    for part in Part::BOTH {
        let right = map.answer(part, settings);
        let theirs = match (outcome.answer(part), outcome.breakdown) {
            (Some(theirs), _) => match right {
                Answer::Known(right) if theirs != right.into() => {
                    bold(theirs.to_string()).size(theme::ANSWER).color(bad)
                }
                _ => bold(theirs.to_string()).size(theme::ANSWER),
            },
            (None, Some(Breakdown::Crash(_))) => bold("Crashes").color(bad),
            (None, Some(Breakdown::Timeout)) => bold("No end").color(bad),
            (None, None) => continue,
        };
        let right = match right {
            Answer::Known(right) => bold(right.to_string()).size(theme::ANSWER),
            other => RichText::new(other.to_string()).weak(),
        };
        row(ui, theme::CONTROL_HEIGHT, [name(&part.to_string()), right, theirs]);
    }
}
