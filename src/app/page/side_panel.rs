//! The side panel of both pages: a place for the open input, and under it the list of tools or the open one.

use egui::{
    Align2, Button, Context, CursorIcon, FontId, Id, Label, Margin, Rect, RichText, Role, Sense, Ui,
    WidgetInfo, vec2,
};
use lucide_icons::Icon;

use super::layout::PANEL_WIDTHS;
use crate::app::command::Command;
use crate::app::session::Session;
use crate::app::session::messages::Notices;
use crate::app::session::opening::{Input, SAMPLES};
use crate::app::session::settings::Hidden;
use crate::app::session::spoilers::Spoilers;
use crate::app::widgets::{self, SplitButton, bold, menu, theme};
use crate::wording::{escaped_path, file_name};

/// In a panel of fewer points than this, an open tool takes the place of the answers too.
const HEIGHT_FOR_BOTH: f32 = 440.0;
const ROW_HEIGHT: f32 = 52.0;

/// How a tool is listed.
pub struct ToolRow {
    pub icon: Icon,
    pub title: &'static str,
    pub summary: &'static str,
}

pub struct SidePanel {
    ui: Ui,
    has_tool: bool,
}

impl SidePanel {
    pub fn new(ui: &mut Ui, rect: Rect, has_tool: bool, session: &mut Session) -> Self {
        let tokens = theme::tokens(ui);
        let mut panel = widgets::region(ui, "side panel", rect, tokens.panel);
        panel.painter().vline(rect.right() - 0.5, rect.y_range(), tokens.rule());
        panel.spacing_mut().item_spacing.y = 0.0;
        let edge = Rect::from_x_y_ranges(rect.right()..=rect.right() + 5.0, rect.y_range());
        let edge = ui
            .interact(edge, Id::unique("panel edge"), Sense::DRAG)
            .on_hover_cursor(CursorIcon::ResizeHorizontal);
        if edge.dragged()
            && let Some(pointer) = edge.interact_pointer_pos()
        {
            session.settings.panel.width = PANEL_WIDTHS.clamp(pointer.x - rect.left()) as u16;
        }
        let has_focus = if let Some(focused) = widgets::focused(ui) {
            rect.x_range().contains(focused.rect.center().x)
                && (rect.top()..rect.bottom()).contains(&focused.interact_rect.top())
        } else if let Some(press) = ui.input(|input| input.pointer.press_origin()) {
            rect.contains(press)
        } else {
            Self::has_focus(ui)
        };
        Self::set_focus(ui, has_focus && has_tool);
        Self { ui: panel, has_tool }
    }

    /// Whether the user is at work in the open tool's panel, which then gets Page Up and Page Down.
    pub fn has_focus(context: &Context) -> bool {
        context.data(|data| data.get_temp(focus_id())).unwrap_or(false)
    }

    pub fn set_focus(context: &Context, has_focus: bool) {
        context.data_mut(|data| data.insert_temp(focus_id(), has_focus));
    }

    /// The top of the panel, which stays in place while the rest scrolls.
    pub fn input(&mut self, contents: impl FnOnce(&mut Ui)) {
        let height = self.ui.available_height();
        if self.has_tool && height < HEIGHT_FOR_BOTH {
            return;
        }
        let margin = Margin::symmetric(self.margin(), 14);
        let share = if self.has_tool { 0.55 } else { 0.7 };
        widgets::scrolling(&mut self.ui, "input", share * height, |ui| {
            egui::Frame::new().inner_margin(margin).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = theme::GAP;
                contents(ui);
            });
        });
        let tokens = theme::tokens(&self.ui);
        self.ui.painter().hline(self.ui.max_rect().x_range(), self.ui.cursor().top() + 0.5, tokens.rule());
    }

    /// Every tool as a row, under the two headings. Returns the one that was clicked.
    pub fn list<T: Copy>(&mut self, get_unstuck: &[T], explore: &[T], row_of: fn(T) -> ToolRow) -> Option<T> {
        let mut clicked = None;
        self.body("tools", 0.0, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (heading, tools) in [("Get unstuck", get_unstuck), ("Explore", explore)] {
                ui.add_space(14.0);
                widgets::heading(ui, heading);
                ui.add_space(6.0);
                for &tool in tools {
                    if tool_row(ui, &row_of(tool)) {
                        clicked = Some(tool);
                    }
                }
            }
        });
        clicked
    }

    /// The open tool's title, after Back. Returns whether Back was clicked.
    pub fn title(&mut self, row: &ToolRow) -> bool {
        let (_, rect) = self.ui.allocate_space(vec2(self.ui.available_width(), 46.0));
        let rect = rect.shrink2(vec2(f32::from(self.margin()) - 4.0, 0.0));
        let ui = &mut widgets::row_at(&mut self.ui, rect);
        let (_, place) = ui.allocate_space(egui::Vec2::splat(theme::ICON_BUTTON));
        let back = widgets::icon_button_at(ui, place, back_id(), Icon::ArrowLeft, "Back to the tools");
        ui.add(Label::new(RichText::new(row.title).heading()).truncate());
        if back.clicked() && back.has_focus() {
            ui.memory_mut(|memory| memory.request_focus(Id::unique(row.title)));
        }
        back.on_hover_text("Back to the tools").clicked()
    }

    /// The part that scrolls. It leaves `foot_height` for the [foot](Self::foot).
    pub fn body(&mut self, name: &str, foot_height: f32, contents: impl FnOnce(&mut Ui)) {
        let margin = Margin { top: 2, bottom: 14, ..Margin::symmetric(self.margin(), 0) };
        let height = self.ui.available_height() - foot_height;
        widgets::scrolling(&mut self.ui, name, height, |ui| {
            if Self::has_focus(ui) {
                widgets::scroll_by_page_keys(ui, height);
            }
            egui::Frame::new().inner_margin(margin).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = theme::SECTION_GAP;
                contents(ui);
            });
        });
    }

    /// A row at the foot of the panel, which stays put whatever the text above it does.
    pub fn foot(&mut self) -> Ui {
        let panel = self.ui.max_rect();
        let rect = panel.with_min_y(panel.bottom() - theme::BAR_HEIGHT);
        self.ui.painter().hline(rect.x_range(), rect.top() + 0.5, theme::tokens(&self.ui).rule());
        let margin = f32::from(self.margin());
        widgets::row_at(&mut self.ui, rect.shrink2(vec2(margin, 0.0)))
    }

    pub fn context(&self) -> &Context {
        self.ui.ctx()
    }

    fn margin(&self) -> i8 {
        if self.ui.max_rect().width() < 330.0 { 12 } else { theme::MARGIN as i8 }
    }
}

fn focus_id() -> Id {
    Id::unique("side panel has focus")
}

fn back_id() -> Id {
    Id::unique("back to the tools")
}

/// Returns whether it was clicked.
fn tool_row(ui: &mut Ui, &ToolRow { icon, title, summary }: &ToolRow) -> bool {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(rect.expand2(vec2(6.0, -2.0)), Id::unique(title), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, title));
    let tokens = theme::tokens(ui);
    if response.hovered() {
        ui.painter().rect_filled(response.rect, theme::RADIUS, tokens.hovered);
    }
    widgets::draw_icon(ui, rect.left_center() + vec2(12.0, 0.0), icon, 19.0, tokens.accent);
    let at = rect.left_center() + vec2(36.0, 0.0);
    let font = FontId::proportional(theme::BODY);
    ui.painter().text(at, Align2::LEFT_BOTTOM, title, font, tokens.text.into());
    let below = Rect::from_min_max(at, rect.max - vec2(0.0, 7.0));
    widgets::row_at(ui, below).add(Label::new(RichText::new(summary).small().weak()).truncate());
    if response.clicked() && response.has_focus() {
        ui.memory_mut(|memory| memory.request_focus(back_id()));
    }
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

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
