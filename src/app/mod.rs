//! The window: the only user of egui and rfd.

mod answer_card;
mod banner;
mod canvas;
mod check;
mod commands;
pub mod dialogs;
mod files;
pub mod keys;
mod launch;
mod menu;
mod minimap;
mod paint;
mod pipes;
mod power;
mod prompts;
mod side_panel;
mod status;
mod theme;
mod tools;
mod widgets;

use std::sync::Arc;

use egui::{CentralPanel, Frame, Panel, Ui, ViewportCommand};
pub use launch::run;

use self::canvas::Canvas;
use self::dialogs::Dialogs;
use self::files::Files;
use self::prompts::Prompt;
use crate::state::settings::WindowSize;
use crate::state::{Puzzle, Session, Store};

pub struct App {
    pub session: Session,
    pub canvas: Canvas,
    files: Files,
    prompt: Option<Prompt>,
    typed_path: String,
    title: String,
    /// Frames left in which the clipboard may answer a request to paste.
    paste_wait: Option<u8>,
}

impl App {
    pub fn new(context: &egui::Context, store: Store, dialogs: impl Dialogs + 'static) -> Self {
        theme::install(context);
        let waker = context.clone();
        let session = Session::new(store, Arc::new(move || waker.request_repaint()));
        theme::apply(context, session.settings.theme);
        Self {
            session,
            canvas: Canvas::default(),
            files: Files::new(dialogs),
            prompt: None,
            typed_path: String::new(),
            title: String::new(),
            paste_wait: None,
        }
    }

    fn show_panels(&mut self, ui: &mut Ui) {
        let session = &mut self.session;
        Panel::top("menu").frame(theme::bar_frame(ui)).show(ui, |ui| menu::show(ui, session));
        Panel::bottom("status")
            .frame(theme::bar_frame(ui))
            .show(ui, |ui| status::show(ui, session, &self.canvas));
        side_panel::show(ui, session, &mut self.typed_path);
        banner::show(ui, session);
        match session.puzzle {
            _ if session.hides_answers => {}
            Puzzle::Pipes => pipes::scrubber::show(ui, session),
            Puzzle::Power => power::chart::show(ui, &mut session.power),
        }
        CentralPanel::default().frame(Frame::new().fill(theme::palette(ui).backdrop.into())).show(ui, |ui| {
            self.canvas.show(ui, session);
            status::show_activity(ui, session);
        });
    }

    fn schedule(&mut self, context: &egui::Context) {
        if let Some(wait) = self.session.run_timers() {
            context.request_repaint_after(wait);
        }
    }

    fn track_window(&mut self, context: &egui::Context) {
        let title = format!("{} – gridlens", self.session.name());
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        let fills_screen = context.input(|input| {
            input.viewport().maximized == Some(true) || input.viewport().fullscreen == Some(true)
        });
        if !fills_screen {
            let size = (context.viewport_rect().size() * context.zoom_factor()).round();
            self.session.settings.window = WindowSize { width: size.x as u16, height: size.y as u16 };
        }
    }
}

impl eframe::App for App {
    /// Runs even while the window is hidden, as it may be behind a file dialog.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        if let Some(prompt) = self.files.poll(context, &mut self.session) {
            self.prompt = Some(prompt);
        }
        self.session.take_results();
        self.schedule(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if self.prompt.is_none() {
            self.take_input(ui);
        }
        self.show_panels(ui);
        self.prompt = self.prompt.take().and_then(|prompt| prompt.show(ui, &mut self.session));
        for command in std::mem::take(&mut self.session.requests) {
            self.run(ui, command);
        }
        self.track_window(ui);
        self.schedule(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.session.close();
    }
}
