//! The status bar: what is under the pointer, progress or news, and the zoom. It covers nothing.

use egui::{Button, Label, ProgressBar, RichText, Ui, vec2};
use lucide_icons::Icon;

use super::Window;
use crate::app::command::Command;
use crate::app::session::Session;
use crate::app::session::task::Activity;
use crate::app::widgets::{self, bold, theme};
use crate::wording::grouped;

const ZOOM_WIDTH: f32 = 136.0;

impl Window {
    pub(super) fn status_bar(&mut self, ui: &mut Ui) {
        let app = &mut self.app;
        let bar = ui.max_rect().shrink2(vec2(theme::GAP, 2.0));
        let page = app.page();
        let canvas = page.canvas();
        let zooming = match (canvas.scrolls_to_pan(app.session.settings.scrolling), cfg!(target_os = "linux"))
        {
            (false, _) => "Scroll",
            (true, true) => "Scroll with Ctrl",
            (true, false) => "Pinch",
        };
        let tokens = theme::tokens(ui);
        let (text, ink) = match page.describe_pointed(&app.session.settings) {
            Some(description) => (description, tokens.text),
            None if ui.input(|input| !input.raw.hovered_files.is_empty()) => {
                ("Drop the file to open it.".to_owned(), tokens.text)
            }
            None => (format!("{zooming} to zoom, {}", page.pointer_advice()), tokens.faint),
        };
        let zoom = format!("{} %", grouped((100.0 * canvas.magnification()).round() as usize));

        let (left, right) = bar.split_left_right_at_x(bar.right() - ZOOM_WIDTH);
        let row = &mut widgets::row_at(ui, left);
        row.spacing_mut().interact_size.y = bar.height();
        let session = &mut app.session;
        if !session.settings.panel.is_open {
            widgets::command_icon(row, Icon::PanelLeftOpen, Command::SidePanel);
        }
        row.add_space(4.0);
        let room = 0.7 * left.width();
        let status = |ui: &mut Ui| ui.label(widgets::line_with_tiles(ui, &text, ink));
        egui::Sides::new()
            .shrink_left()
            .truncate()
            .height(bar.height())
            .show(row, status, |ui| news(ui, session, room));

        let row = &mut widgets::row_at(ui, right);
        row.spacing_mut().item_spacing.x = 2.0;
        row.add_sized([56.0, bar.height()], Label::new(RichText::new(zoom).small().weak()).truncate());
        for (icon, command) in
            [(Icon::Minus, Command::ZoomOut), (Icon::Plus, Command::ZoomIn), (Icon::Maximize, Command::Fit)]
        {
            widgets::command_icon(row, icon, command);
        }
    }
}

/// Slow work, or else passing news. Both are laid out from the right.
fn news(ui: &mut Ui, session: &mut Session, room: f32) {
    let tokens = theme::tokens(ui);
    if let Some(activity) = session.workers.activities().into_iter().rfind(Activity::is_slow) {
        ui.spacing_mut().button_padding.y = 0.0;
        if ui.add(Button::new(RichText::new("Cancel").small())).clicked() {
            activity.cancel();
        }
        let bar = ProgressBar::new(activity.fraction()).desired_height(6.0).desired_width(room / 4.0);
        ui.add(bar.fill(tokens.accent.into())).accessible_name("Progress");
        shortened(ui, bold(&activity.label), room / 2.0);
    } else if let Some(toast) = &session.messages.toast {
        let is_dismissed = widgets::icon_button(ui, Icon::X, "Dismiss").clicked();
        shortened(ui, bold(&toast.text).color(tokens.outcome(!toast.is_warning)), room);
        if is_dismissed {
            session.messages.toast = None;
        }
    }
}

fn shortened(ui: &mut Ui, text: RichText, room: f32) {
    ui.scope(|ui| {
        ui.set_max_width(room);
        widgets::announce(&ui.add(Label::new(text.small()).truncate()));
    });
}
