//! One frame of the window: input, the bars, the page on show, and whatever is being asked.

mod alerts;
pub mod app;
mod clipboard;
mod dispatch;
pub mod file_dialog;
mod go_to;
mod help;
mod keyboard;
pub mod launch;
pub mod prompts;
mod questions;
mod status_bar;
mod top_bar;

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Context, Id, Rect, Role, Sense, Ui, UserAttentionType, Vec2, ViewportCommand, WidgetInfo};

use self::app::App;
use self::clipboard::AwaitedPaste;
use self::file_dialog::FileDialog;
use self::prompts::Prompt;
use crate::app::command::Command;
use crate::app::platform::Display;
use crate::app::platform::clipboard::{PasteWatch, copy_picture};
use crate::app::platform::dialogs::Dialogs;
use crate::app::platform::scrolling::WholeNotches;
use crate::app::platform::window_size::SizeWatch;
use crate::app::session::Puzzle;
use crate::app::session::settings::Store;
use crate::app::session::task::Workers;
use crate::app::widgets::{self, field, focus, prompt, theme};
use crate::render::Bitmap;

/// A stalled frame counts as this many seconds at most, so that it does not skip a scene.
const MAX_FRAME_SECONDS: f32 = 0.25;

/// The app, with what only a real window needs.
pub struct Window {
    pub app: App,
    /// Puts a picture on the clipboard, from any thread.
    pub copy_picture: fn(&Bitmap, Display) -> Result<(), String>,
    pub(super) display: Display,
    pub(super) dialog: FileDialog,
    pub(super) prompt: Option<Prompt>,
    pub(super) awaited_paste: Option<AwaitedPaste>,
    /// The menu whose key has been pressed.
    pub(super) menu_to_open: Option<Command>,
    /// Whether a field had the keyboard at the end of the last frame.
    pub(super) was_typing: bool,
    /// Whether any control had it. Escape has taken it away by the time that its key is read.
    pub(super) had_focus: bool,
    paste_watch: PasteWatch,
    size_watch: SizeWatch,
    title: String,
    /// What a screen reader was last told of the answers.
    announcement: String,
}

impl Window {
    pub fn new(context: &Context, store: Store, dialogs: Dialogs) -> Self {
        let waker = context.clone();
        let app = App::new(store, Workers::new(Arc::new(move || waker.request_repaint())));
        context.add_plugin(WholeNotches);
        theme::install(context);
        theme::apply(context, app.session.settings.theme);
        context.set_zoom_factor((f32::from(app.session.settings.ui_zoom) / 100.0).clamp(0.5, 3.0));
        Self {
            app,
            copy_picture,
            display: Display::default(),
            dialog: FileDialog::new(dialogs),
            prompt: None,
            awaited_paste: None,
            menu_to_open: None,
            was_typing: false,
            had_focus: false,
            paste_watch: PasteWatch::default(),
            size_watch: SizeWatch::default(),
            title: String::new(),
            announcement: String::new(),
        }
    }

    fn play_on(&mut self, context: &Context) {
        // What is exported has to stay what its preview shows.
        if let Some(Prompt::Export(_)) = self.prompt {
            return;
        }
        let time = Duration::from_secs_f32(context.input(|input| input.stable_dt.min(MAX_FRAME_SECONDS)));
        let (page, _) = self.app.page_mut();
        if page.advance(time) {
            context.request_repaint();
        }
    }

    /// The parts are made in reading order, which is then the order of Tab.
    fn show_parts(&mut self, ui: &mut Ui) {
        let whole = ui.max_rect();
        let (top, rest) = whole.split_top_bottom_at_y(whole.top() + theme::TOP_BAR_HEIGHT);
        let (middle, bottom) = rest.split_top_bottom_at_y(rest.bottom() - theme::STATUS_BAR_HEIGHT);
        let tokens = theme::tokens(ui);
        self.top_bar(&mut widgets::region(ui, "top bar", top, tokens.panel));
        let middle = &mut widgets::region(ui, "page", middle, tokens.palette.backdrop);
        self.alerts(middle);
        let (page, session) = self.app.page_mut();
        page.ui(middle, session);
        self.status_bar(&mut widgets::region(ui, "status bar", bottom, tokens.panel));
        ui.painter().hline(whole.x_range(), top.bottom() + 0.5, tokens.rule());
        ui.painter().hline(whole.x_range(), bottom.top() + 0.5, tokens.rule());
    }

    /// The answers are told from a node of their own, which is there even while the side panel is folded away.
    fn announce_answers(&mut self, ui: &Ui) {
        // A drag in the editor changes them at every tile.
        if !ui.input(|input| input.pointer.any_down())
            && let Some(text) = self.app.page().announcement(&self.app.session.settings)
        {
            self.announcement = text;
        }
        let node = ui.interact(
            Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0)),
            Id::unique("announcement"),
            Sense::hover(),
        );
        node.widget_info(|| WidgetInfo::labeled(Role::Status, true, &self.announcement));
        widgets::announce(&node);
    }

    fn close_when_free(&mut self, context: &Context) {
        let is_asked = context.input(|input| input.viewport().close_requested());
        if is_asked && !self.app.may_close() {
            self.run(context, Command::Quit);
        }
        match (is_asked, self.app.may_close()) {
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

    fn catch_up(&mut self, context: &Context) {
        self.app.catch_up();
        if let Some(wait) = self.app.time_to_next_event() {
            context.request_repaint_after(wait);
        }
    }

    fn track_window(&mut self, context: &Context) {
        let is_edited = self.app.puzzle() == Puzzle::Pipes && self.app.pipes.maps().has_unsaved_edits();
        let title = format!("{}{} – gridlens", if is_edited { "*" } else { "" }, self.app.page().name());
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        let settings = &mut self.app.session.settings;
        settings.ui_zoom = (100.0 * context.zoom_factor()).round() as u16;
        if let Some(size) = self.size_watch.ordinary_size(context) {
            settings.window = size;
        }
    }
}

impl eframe::App for Window {
    /// Runs even while the window is hidden, as it may be behind a file dialog.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.poll_dialog(context);
        self.catch_up(context);
        self.close_when_free(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let began = Instant::now();
        if ui.input(|input| self.paste_watch.came_up_empty(input)) {
            self.report_empty_paste();
        }
        if self.prompt.is_none() && !self.has_question() {
            self.take_input(ui);
            self.play_on(ui);
        }
        field::refuse_long_pastes(ui, &mut self.app.session.messages);
        self.show_parts(ui);
        if self.prompt.is_some() {
            self.show_prompt(ui);
        } else if self.has_question() {
            self.ask_question(ui);
        } else {
            prompt::give_back_focus(ui);
        }
        for command in Command::take_queued(ui) {
            self.run(ui, command);
        }
        self.announce_answers(ui);
        focus::draw_ring(ui);
        self.was_typing = ui.text_edit_focused();
        self.had_focus = focus::focused(ui).is_some();
        self.track_window(ui);
        self.catch_up(ui);
        log::trace!("A frame was laid out in {:.2?}", began.elapsed());
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.close();
    }
}
