//! The side panel of both pages: a place for the open input, and under it the list of tools or the open one.

use egui::{
    Align2, Context, CursorIcon, FontId, Id, Label, Margin, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2,
};
use lucide_icons::Icon;
use strum::IntoEnumIterator;

use super::layout::PANEL_WIDTHS;
use super::tool::{Opener, Section, ToolRow};
use crate::app::session::Session;
use crate::app::widgets::{self, focus, theme};

/// In a panel of fewer points than this, an open tool takes the place of the answers too.
const HEIGHT_FOR_BOTH: f32 = 440.0;
const ROW_HEIGHT: f32 = 52.0;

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
        let has_focus = if let Some(focused) = focus::focused(ui) {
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

    /// Gives the keyboard to a tool's row in the list.
    pub fn focus_row(context: &Context, row: &ToolRow) {
        context.memory_mut(|memory| memory.request_focus(Id::unique(row.title)));
    }

    /// Gives the keyboard to the open tool.
    pub fn focus_title(context: &Context) {
        context.memory_mut(|memory| memory.request_focus(title_id()));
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

    /// Every tool as a row, under its heading. Returns the place in `rows` of the one that was clicked.
    pub fn list(&mut self, rows: &[ToolRow]) -> Option<usize> {
        let mut clicked = None;
        self.body("tools", 0.0, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for section in Section::iter() {
                ui.add_space(14.0);
                widgets::heading(ui, &section.to_string());
                ui.add_space(6.0);
                for (index, row) in rows.iter().enumerate() {
                    if row.section == section && tool_row(ui, row) {
                        clicked = Some(index);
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
        let back = widgets::icon_button_at(
            ui,
            place,
            Id::unique("back to the tools"),
            Icon::ArrowLeft,
            "Back to the tools",
        );
        let title = ui.add(Label::new(RichText::new(row.title).heading()).truncate());
        // The keyboard comes in on the title. On Back, Space would leave the tool instead of pausing it.
        let title = ui.interact(title.rect, title_id(), Sense::focusable_noninteractive());
        title.widget_info(|| WidgetInfo::labeled(Role::Heading, true, row.title));
        if back.clicked() && back.has_focus() {
            Self::focus_row(ui, row);
        }
        back.on_hover_text("Back to the tools (Escape)").clicked()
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

fn title_id() -> Id {
    Id::unique("title of the tool")
}

/// Returns whether it was clicked.
fn tool_row(ui: &mut Ui, &ToolRow { icon, title, summary, opener, .. }: &ToolRow) -> bool {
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
    if let Some(Opener::Command(command)) = opener
        && let Some(keys) = command.keys(ui)
    {
        let font = FontId::proportional(theme::SMALL);
        ui.painter().text(rect.right_center(), Align2::RIGHT_BOTTOM, keys, font, tokens.faint.into());
    }
    let below = Rect::from_min_max(at, rect.max - vec2(0.0, 7.0));
    widgets::row_at(ui, below).add(Label::new(RichText::new(summary).small().weak()).truncate());
    if response.clicked() && response.has_focus() {
        SidePanel::focus_title(ui);
    }
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
