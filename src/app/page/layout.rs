//! Where the parts of a page go. In a small window, everything else gives way to the picture.

use egui::{Id, Rangef, Rect, Ui, UiBuilder, vec2};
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

/// The column beside the picture. In a small window it is folded into a button, and when it is unfolded the
/// picture makes room, so it never covers anything.
pub struct Beside {
    /// The room that is left for the picture.
    pub picture: Rect,
    name: &'static str,
    area: Rect,
    column: Option<Rect>,
    can_fold: bool,
}

impl Beside {
    pub fn new(ui: &Ui, name: &'static str, area: Rect, width: f32) -> Self {
        Self::leaving(MIN_WIDTH, ui, name, area, width)
    }

    /// A map of a few tiles needs little room, so the column stays in a small window too.
    pub fn of_small_map(ui: &Ui, name: &'static str, area: Rect, width: f32) -> Self {
        Self::leaving(MIN_SMALL_MAP_WIDTH, ui, name, area, width)
    }

    fn leaving(min_picture_width: f32, ui: &Ui, name: &'static str, area: Rect, width: f32) -> Self {
        let edge = (area.right() - width - theme::MARGIN).max(area.left());
        let (picture, column) = area.split_left_right_at_x(edge);
        let can_fold = picture.width() < min_picture_width;
        let is_unfolded = ui.data(|data| data.get_temp(Id::unique(name))).unwrap_or(false);
        if can_fold && !is_unfolded {
            // The buttons in the corner need a little more room than the axes leave.
            let picture = area.with_min_y(area.top() + CORNER_ROOM);
            return Self { picture, name, area, column: None, can_fold };
        }
        Self { picture, name, area, column: Some(column), can_fold }
    }

    pub fn is_folded(&self) -> bool {
        self.column.is_none()
    }

    /// The place of a button in the top right corner. `index` counts leftward.
    pub fn corner(&self, index: usize) -> Rect {
        let corner = self.area.right_top() + vec2(-32.0 - 28.0 * index as f32, 3.0);
        Rect::from_min_size(corner, egui::Vec2::splat(theme::ICON_BUTTON))
    }

    pub fn show(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        if self.can_fold {
            self.fold_button(ui);
        }
        let Some(column) = self.column else { return };
        let top = if self.can_fold { self.corner(0).bottom() } else { column.top() };
        let room = column.with_min_y(top);
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(self.name).max_rect(room));
        widgets::scrolling(ui, self.name, room.height(), |ui| {
            ui.add_space(if self.can_fold { 0.0 } else { 38.0 });
            ui.vertical(|ui| {
                ui.set_width((room.width() - theme::MARGIN).max(0.0));
                ui.spacing_mut().item_spacing.y = theme::GAP;
                contents(ui);
            });
        });
    }

    fn fold_button(&self, ui: &Ui) {
        let id = Id::unique(self.name);
        let icon = if self.is_folded() { Icon::PanelRightOpen } else { Icon::PanelRightClose };
        let button = widgets::icon_button_at(ui, self.corner(0), id, icon, self.name);
        ui.accesskit_node_builder(id, |node| node.set_expanded(!self.is_folded()));
        if button.on_hover_text(self.name).clicked() {
            ui.data_mut(|data| data.insert_temp(id, self.is_folded()));
        }
    }
}
