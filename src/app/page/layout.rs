//! Where the parts of a page go. In a small window, everything else gives way to the picture.

use egui::{Id, Popup, PopupCloseBehavior, Rangef, Rect, Ui, UiBuilder, vec2};
use lucide_icons::Icon;

use crate::app::session::Session;
use crate::app::widgets::{self, theme};

/// All lengths here are in points.
pub const PANEL_WIDTHS: Rangef = Rangef { min: 300.0, max: 560.0 };
/// The side panel narrows so that the picture keeps this much.
const PICTURE_WIDTH: f32 = 600.0;
/// Only in a window that is magnified does the panel become this narrow.
const MIN_PANEL_WIDTH: f32 = 240.0;
/// What stands beside the picture folds away before the picture is narrower than this.
const MIN_WIDTH: f32 = 540.0;
const MIN_SMALL_MAP_WIDTH: f32 = 280.0;
const CORNER_ROOM: f32 = 10.0;

pub struct PageLayout {
    pub panel: Option<Rect>,
    /// The picture, with whatever stands above and beside it.
    pub main: Rect,
    pub under: Rect,
}

impl PageLayout {
    /// Divides the room that is left in `ui`. The bar under the picture is `under_height` high.
    pub fn new(ui: &Ui, session: &Session, under_height: f32) -> Self {
        let page = ui.available_rect_before_wrap();
        let panel = &session.settings.panel;
        let max_width = (page.width() - PICTURE_WIDTH).max(PANEL_WIDTHS.min).min(0.47 * page.width());
        let width = if panel.is_open {
            f32::from(panel.width).min(max_width).clamp(MIN_PANEL_WIDTH, PANEL_WIDTHS.max)
        } else {
            0.0
        };
        let (mut side, rest) = page.split_left_right_at_x(page.left() + width.round());
        let (main, mut under) = rest.split_top_bottom_at_y(rest.bottom() - under_height);
        // Where the bar would be too short for its controls, it runs under the panel too.
        if under.width() < 420.0 {
            under.set_left(page.left());
            side.set_bottom(under.top());
        }
        Self { panel: panel.is_open.then_some(side), main, under }
    }
}

/// What stands beside the picture: a column, or in a small window a button that opens the same.
pub struct Beside {
    /// The room that is left for the picture.
    pub picture: Rect,
    column: Option<Rect>,
    width: f32,
}

impl Beside {
    pub fn new(area: Rect, width: f32) -> Self {
        Self::leaving(MIN_WIDTH, area, width)
    }

    /// A map of a few tiles needs little room, so the column stays in a small window too.
    pub fn of_small_map(area: Rect, width: f32) -> Self {
        Self::leaving(MIN_SMALL_MAP_WIDTH, area, width)
    }

    fn leaving(min_picture_width: f32, area: Rect, width: f32) -> Self {
        let (picture, column) = area.split_left_right_at_x(area.right() - width - theme::MARGIN);
        if picture.width() < min_picture_width {
            // The buttons in the corner need a little more room than the axes leave.
            return Self { picture: area.with_min_y(area.top() + CORNER_ROOM), column: None, width };
        }
        Self { picture, column: Some(column), width }
    }

    pub fn is_folded(&self) -> bool {
        self.column.is_none()
    }

    /// The place of a button in the picture's top right corner. `index` counts leftward.
    pub fn corner(&self, index: usize) -> Rect {
        let corner = self.picture.right_top() + vec2(-32.0 - 28.0 * index as f32, 3.0 - CORNER_ROOM);
        Rect::from_min_size(corner, egui::Vec2::splat(theme::ICON_BUTTON))
    }

    pub fn show(&self, ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
        let fill = |ui: &mut Ui| {
            ui.set_width(self.width);
            ui.spacing_mut().item_spacing.y = theme::GAP;
            contents(ui);
        };
        if let Some(column) = self.column {
            let ui = &mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(column));
            widgets::scrolling(ui, name, column.height(), |ui| {
                ui.add_space(38.0);
                ui.vertical(fill);
            });
            return;
        }
        let button = widgets::icon_button_at(ui, self.corner(0), Id::unique(name), Icon::List, name)
            .on_hover_text(name);
        let popup = Popup::from_toggle_button_response(&button)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        popup
            .width(self.width)
            .show(|ui| widgets::scrolling(ui, name, ui.content_rect().height() - 110.0, fill));
    }
}
