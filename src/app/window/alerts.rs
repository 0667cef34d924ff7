//! The banners that are about neither page: a draft that was left behind, and the newest problem.

use egui::Ui;

use super::Window;
use crate::app::command::Command;
use crate::app::session::Puzzle;
use crate::app::session::messages::Topic;
use crate::app::widgets::banner::Banner;
use crate::app::widgets::{self, theme};
use crate::text::Remedy;

impl Window {
    pub(super) fn alerts(&mut self, ui: &mut Ui) {
        let app = &mut self.app;
        let tokens = theme::tokens(ui);
        if let Some(name) = app.pipes.maps().offered_draft() {
            let text = format!("gridlens ended before your edits to {name} were saved.");
            let [restore, discard] = Banner::new("Restore your edits?", tokens.warning).show(ui, |ui| {
                widgets::announce(&ui.label(text));
                ui.horizontal(|ui| ["Restore", "Discard the draft"].map(|label| ui.button(label).clicked()))
                    .inner
            });
            if restore {
                app.show(Puzzle::Pipes);
                app.pipes.maps_mut().restore_draft(&mut app.session);
            } else if discard {
                app.pipes.maps_mut().discard_draft();
            }
        }
        let Some(alert) = app.session.messages.alert().cloned() else { return };
        let mut is_dismissed = false;
        let is_taken_up = Banner::new(&alert.title, tokens.bad).closable(&mut is_dismissed).show(ui, |ui| {
            widgets::problem(ui, &alert.problem);
            if alert.topic == Topic::Opening {
                widgets::note(ui, format!("What is shown below is still {}.", app.page().name()));
            }
            match alert.problem.remedy {
                Some(Remedy::Export) => ui.button("Export it…").clicked(),
                Some(Remedy::Compare) => ui.button("Check it against the open map").clicked(),
                Some(Remedy::CheckLog | Remedy::CheckSilence) => {
                    ui.button("Check it as a Chronal Charge program's output").clicked()
                }
                None => false,
            }
        });
        if is_taken_up && alert.problem.remedy == Some(Remedy::Export) {
            Command::ExportPng.queue(ui);
        } else if is_taken_up {
            app.check_refused_output();
        }
        if is_dismissed || is_taken_up {
            app.session.messages.settle(alert.topic);
        }
    }
}
