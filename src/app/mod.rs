//! The window: the only user of egui and rfd.

mod answer_card;
mod banner;
mod brush;
mod canvas;
mod cells;
mod commands;
mod context_menu;
mod dial;
mod editor;
mod export_sheet;
mod field;
mod files;
mod inset;
mod inspector;
pub mod keys;
mod launch;
mod layout;
mod leaving;
mod legend;
mod link;
mod menu;
mod minimap;
mod notices;
mod paint;
mod pipes;
pub mod platform;
mod power;
mod prompts;
mod purpose;
mod shortcut_sheet;
mod side_panel;
mod status;
mod theme;
mod timeline;
mod tools;
mod widgets;
mod wish;

use std::sync::Arc;
use std::time::Duration;

use egui::{CentralPanel, Frame, Panel, Ui, UserAttentionType, ViewportCommand};
pub use launch::run;

use self::canvas::Canvas;
use self::files::Files;
use self::layout::Layout;
use self::link::Outbox;
use self::platform::Display;
use self::platform::clipboard::{self, PasteWatch};
use self::platform::request::Dialogs;
use self::platform::window_size::SizeWatch;
use self::prompts::Prompt;
use self::side_panel::SidePanel;
use crate::render::Bitmap;
use crate::state::action::{Action, DeskAction};
use crate::state::settings::{Preference, ThemeChoice};
use crate::state::task::Workers;
use crate::state::{Session, Store};

/// Seconds. A stalled frame should not skip a scene.
const LONGEST_FRAME: f32 = 0.25;

pub struct App {
    pub session: Session,
    pub canvas: Canvas,
    /// Runs on any thread.
    pub copy_picture: fn(&Bitmap, Display) -> Result<(), String>,
    display: Display,
    paste_watch: PasteWatch,
    size_watch: SizeWatch,
    outbox: Outbox,
    files: Files,
    prompt: Option<Prompt>,
    side_panel: SidePanel,
    has_inspector: bool,
    inspector_was_asked_for: bool,
    /// Whether a field had the keyboard at the end of the last frame.
    was_typing: bool,
    title: String,
    theme: ThemeChoice,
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
        context.set_zoom_factor((f32::from(session.settings().ui_zoom) / 100.0).clamp(0.5, 3.0));
        Self {
            session,
            canvas: Canvas::default(),
            copy_picture: clipboard::copy_picture,
            display: Display::default(),
            paste_watch: PasteWatch::default(),
            size_watch: SizeWatch::default(),
            outbox: Outbox::default(),
            theme,
            files: Files::new(dialogs),
            prompt: None,
            side_panel: SidePanel::default(),
            has_inspector: false,
            inspector_was_asked_for: false,
            was_typing: false,
            title: String::new(),
            paste_wait: None,
        }
    }

    fn play_on(&mut self, context: &egui::Context) {
        if self.session.shown().is_playing() {
            let seconds = context.input(|input| input.stable_dt.min(LONGEST_FRAME));
            self.session.apply(DeskAction::Advance(Duration::from_secs_f32(seconds)));
            context.request_repaint();
        }
    }

    fn show_panels(&mut self, ui: &mut Ui) {
        let link = self.outbox.link(&self.session);
        let layout = Layout::new(ui.available_width(), &self.session, self.inspector_was_asked_for);
        self.has_inspector = layout.inspector.is_some();
        Panel::top("menu")
            .frame(theme::bar_frame(ui))
            .show(ui, |ui| menu::show(ui, link, self.has_inspector));
        Panel::bottom("status")
            .frame(theme::bar_frame(ui).inner_margin(egui::Margin::symmetric(12, 3)))
            .show(ui, |ui| status::show(ui, link, &self.canvas));
        if layout.has_side_panel {
            self.side_panel.show(ui, link);
        }
        if let Some(widths) = layout.inspector {
            inspector::show(ui, link, widths);
        }
        if !layout.has_side_panel && ui.available_width() >= answer_card::LEAST_STRIP_WIDTH {
            Panel::top("answers").frame(theme::bar_frame(ui)).show(ui, |ui| answer_card::strip(ui, link));
        }
        banner::show(ui, link);
        timeline::show(ui, link);
    }

    fn show_canvas(&mut self, ui: &mut Ui) {
        CentralPanel::default().frame(Frame::new().fill(theme::palette(ui).backdrop.into())).show(ui, |ui| {
            let surface = self.canvas.steer(ui, self.outbox.link(&self.session));
            self.serve_requests(ui);
            self.canvas.paint(ui, self.outbox.link(&self.session), &surface);
        });
    }

    fn close_when_free(&mut self, context: &egui::Context) {
        let is_asked = context.input(|input| input.viewport().close_requested());
        if is_asked && !self.session.may_close() {
            self.session.apply(Action::Quit);
        }
        match (is_asked, self.session.may_close()) {
            (true, false) => {
                context.send_viewport_cmd(ViewportCommand::CancelClose);
                // The question must be seen. Wayland lets a window do no more than ask for attention.
                context.send_viewport_cmd(ViewportCommand::Minimized(false));
                context.send_viewport_cmd(ViewportCommand::Focus);
                context.send_viewport_cmd(ViewportCommand::RequestUserAttention(
                    UserAttentionType::Informational,
                ));
            }
            (false, true) => context.send_viewport_cmd(ViewportCommand::Close),
            _ => {}
        }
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
        let zoom = (100.0 * context.zoom_factor()).round() as u16;
        if zoom != self.session.settings().ui_zoom {
            self.session.apply(Preference::UiZoom(zoom));
        }
        let mark = if self.session.shown().has_unsaved_edits() { "*" } else { "" };
        let title = format!("{mark}{} – gridlens", self.session.shown().name());
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        if let Some(size) = self.size_watch.ordinary_size(context) {
            self.session.apply(Preference::Window(size));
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
        self.close_when_free(context);
        self.schedule(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if ui.input(|input| self.paste_watch.came_up_empty(input)) {
            self.session.apply(Action::Warn(commands::NOTHING_TO_PASTE.to_owned()));
        }
        field::screen_pastes(ui, self.outbox.link(&self.session));
        if self.prompt.is_none() && !leaving::has_question(&self.session) {
            self.take_input(ui);
            self.play_on(ui);
        }
        self.show_panels(ui);
        self.serve_requests(ui);
        self.show_canvas(ui);
        if self.prompt.is_none() {
            leaving::ask(ui, self.outbox.link(&self.session));
        }
        self.prompt = self.prompt.take().and_then(|prompt| prompt.show(ui, self.outbox.link(&self.session)));
        self.serve_requests(ui);
        self.was_typing = ui.text_edit_focused();
        self.track_window(ui);
        self.schedule(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.session.apply(Action::Close);
    }
}
