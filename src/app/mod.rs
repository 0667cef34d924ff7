//! The window: the only user of egui and rfd.

mod answer_card;
mod banner;
mod canvas;
mod chart;
mod commands;
pub mod dialogs;
mod files;
pub mod keys;
mod launch;
mod link;
mod menu;
mod minimap;
mod notices;
mod paint;
mod pipes;
mod power;
mod prompts;
mod purpose;
mod scrubber;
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
use self::link::Outbox;
use self::prompts::Prompt;
use crate::state::action::Action;
use crate::state::settings::{Preference, Theme, WindowSize};
use crate::state::task::Workers;
use crate::state::{Session, Store};

pub struct App {
    pub session: Session,
    pub canvas: Canvas,
    outbox: Outbox,
    files: Files,
    prompt: Option<Prompt>,
    typed_path: String,
    title: String,
    theme: Theme,
    /// Frames left in which the clipboard may answer a request to paste.
    paste_wait: Option<u8>,
}

impl App {
    pub fn new(context: &egui::Context, store: Store, dialogs: impl Dialogs + 'static) -> Self {
        theme::install(context);
        let waker = context.clone();
        let session = Session::new(store, Workers::new(Arc::new(move || waker.request_repaint())));
        let theme = session.settings().theme;
        theme::apply(context, theme);
        Self {
            session,
            canvas: Canvas::default(),
            outbox: Outbox::default(),
            theme,
            files: Files::new(dialogs),
            prompt: None,
            typed_path: String::new(),
            title: String::new(),
            paste_wait: None,
        }
    }

    fn show_panels(&mut self, ui: &mut Ui) {
        let link = self.outbox.link(&self.session);
        Panel::top("menu").frame(theme::bar_frame(ui)).show(ui, |ui| menu::show(ui, link));
        Panel::bottom("status")
            .frame(theme::bar_frame(ui))
            .show(ui, |ui| status::show(ui, link, &self.canvas));
        side_panel::show(ui, link, &mut self.typed_path);
        banner::show(ui, link);
        scrubber::show(ui, link);
        chart::show(ui, link);
    }

    fn show_canvas(&mut self, ui: &mut Ui) {
        CentralPanel::default().frame(Frame::new().fill(theme::palette(ui).backdrop.into())).show(ui, |ui| {
            let surface = self.canvas.steer(ui, self.outbox.link(&self.session));
            self.serve_requests(ui);
            let link = self.outbox.link(&self.session);
            self.canvas.paint(ui, link, &surface);
            status::show_activity(ui, link);
        });
    }

    fn schedule(&self, context: &egui::Context) {
        if let Some(wait) = self.session.time_to_next_event() {
            context.request_repaint_after(wait);
        }
    }

    fn track_window(&mut self, context: &egui::Context) {
        if self.theme != self.session.settings().theme {
            self.theme = self.session.settings().theme;
            theme::apply(context, self.theme);
        }
        let title = format!("{} – gridlens", self.session.shown().name());
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        let fills_screen = context.input(|input| {
            input.viewport().maximized == Some(true) || input.viewport().fullscreen == Some(true)
        });
        if !fills_screen {
            let size = (context.viewport_rect().size() * context.zoom_factor()).round();
            self.session
                .apply(Preference::Window(WindowSize { width: size.x as u16, height: size.y as u16 }));
        }
    }
}

impl eframe::App for App {
    /// Runs even while the window is hidden, as it may be behind a file dialog.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        if let Some(prompt) = self.files.poll(context, self.outbox.link(&self.session)) {
            self.prompt = Some(prompt);
        }
        self.serve_requests(context);
        self.session.apply(Action::CatchUp);
        self.schedule(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if self.prompt.is_none() {
            self.take_input(ui);
        }
        self.show_panels(ui);
        self.serve_requests(ui);
        self.show_canvas(ui);
        self.prompt = self.prompt.take().and_then(|prompt| prompt.show(ui, self.outbox.link(&self.session)));
        self.serve_requests(ui);
        self.track_window(ui);
        self.schedule(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.session.apply(Action::Close);
    }
}
