//! The canvas of both puzzles: zooming, panning, picking and drawing.

use egui::{CursorIcon, EventFilter, Popup, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::brush::BrushPointer;
use super::cells::Cells;
use super::link::Link;
use super::minimap::Minimap;
use super::paint::{self, Screen};
use super::platform::scrolling::Scroller;
use super::{context_menu, keys, menu, theme, widgets};
use crate::render::camera::{Camera, Stage};
use crate::render::view::{self, Block, Pixel, View};
use crate::solver::{Direction, Point, Size};
use crate::state::Puzzle;
use crate::state::action::DeskAction;
use crate::state::editing::Brush;
use crate::state::settings::Scrolling;
use crate::state::view::ViewAction;

const KEY_ZOOM: f64 = 1.4;
/// In points.
const KEY_PAN: f64 = 60.0;
const ZOOM_PER_SCROLLED_POINT: f32 = 0.004;

/// Where the picture was last drawn.
#[derive(Clone, Copy)]
struct Placement {
    stage: Stage,
    view: View,
    #[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "tests aim the pointer with it"))]
    screen: Screen,
}

#[derive(Default)]
pub struct Canvas {
    cells: Cells,
    minimap: Minimap,
    placement: Option<Placement>,
    pointer: Option<Pixel>,
    hovered: Option<Point>,
    /// The cell that the open context menu is about.
    menu_cell: Option<Point>,
    scroller: Scroller,
    brush: BrushPointer,
}

impl Canvas {
    pub fn hovered(&self) -> Option<Point> {
        self.hovered
    }

    /// Whether scrolling pans, with the device that last scrolled.
    pub(super) fn scrolls_to_pan(&self, link: Link<'_>) -> bool {
        match link.session.settings().scrolling {
            Scrolling::ByDevice => self.scroller.is_trackpad(),
            always => always == Scrolling::Pans,
        }
    }

    /// Where on screen the middle of a cell was last drawn.
    #[cfg(feature = "internals")]
    pub fn position_of(&self, cell: Point) -> Option<egui::Pos2> {
        self.placement.map(|Placement { view, screen, .. }| screen.position(view.cell_rect(cell).center()))
    }

    /// The cells that were last in view.
    pub(super) fn in_view(&self) -> Option<Block> {
        self.placement.and_then(|Placement { view, stage, .. }| view.visible_block(stage.cells))
    }

    pub fn magnification(&self, camera: Camera) -> Option<f64> {
        self.placement.map(|placement| camera.magnification(&placement.stage))
    }

    /// One step, at the pointer if it is over the picture.
    pub(super) fn zooming(&self, inward: bool) -> Option<ViewAction> {
        let Placement { stage, view, .. } = self.placement?;
        let factor = if inward { KEY_ZOOM } else { KEY_ZOOM.recip() };
        Some(ViewAction::Zoom { stage, pivot: self.pointer.unwrap_or(view.rect().center()), factor })
    }

    pub(super) fn panning(&self, toward: Direction) -> Option<ViewAction> {
        let stage = self.placement?.stage;
        Some(ViewAction::Pan { stage, pixels: -view::heading(toward) * KEY_PAN * stage.unit })
    }

    /// Lays the canvas out, and turns what the pointer does into actions. They should be applied
    /// before it is [painted](Self::paint), so that the picture keeps up with the hand.
    pub(super) fn steer(&mut self, ui: &Ui, link: Link<'_>) -> Surface {
        let (area, shown) = (ui.max_rect(), link.shown());
        let margins = shown.picture(theme::palette(ui), None).margins();
        let plot = Rect::from_min_max(
            area.min + vec2(margins.x0 as f32, margins.y0 as f32),
            area.max - vec2(margins.x1 as f32, margins.y1 as f32),
        );
        let pixels = (plot.size() * ui.pixels_per_point()).max(egui::Vec2::splat(1.0));
        let stage = Stage {
            cells: shown.extent(),
            pixels: Size::new(pixels.x as usize, pixels.y as usize),
            unit: ui.pixels_per_point().into(),
        };
        let screen = Screen::new(ui.painter(), plot.min);

        let response = ui.interact(area, keys::canvas_id(), Sense::click_and_drag());
        let name = if shown.puzzle() == Puzzle::Pipes { "Pipe map" } else { "Power heatmap" };
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
        self.pointer = response.hover_pos().map(|position| screen.pixel(position));
        self.brush.follow(ui, &response, link, stage, screen);
        self.move_camera(ui, &response, link, stage);
        let is_painted =
            matches!(shown.brush(), Some(Brush::Tile(_))) && response.interact_pointer_pos().is_some();
        // A click that closes a menu is for that alone.
        if response.clicked() && !is_painted && !Popup::is_any_open(ui) {
            let view = shown.view().camera().view(&stage);
            // Enter, from the keyboard, means the middle of the view.
            let pixel = response
                .interact_pointer_pos()
                .map_or(view.rect().center(), |position| screen.pixel(position));
            link.send(
                view.pick(pixel, stage.cells).map_or(DeskAction::View(ViewAction::Unpin), DeskAction::Select),
            );
        }
        if response.secondary_clicked() {
            self.menu_cell = self.hovered;
        }
        Popup::context_menu(&response)
            .style(menu::roomy)
            .show(|ui| context_menu::show(ui, link, self.menu_cell));
        Surface { response, plot, stage, screen }
    }

    pub(super) fn paint(&mut self, ui: &Ui, link: Link<'_>, surface: &Surface) {
        let &Surface { ref response, plot, stage, screen } = surface;
        let camera = link.shown().view().camera();
        let view = camera.view(&stage);
        self.placement = Some(Placement { stage, view, screen });
        let hovered = self
            .pointer
            .and_then(|pixel| view.pick(pixel, stage.cells))
            .filter(|_| self.brush.is_down() || !response.dragged());
        if std::mem::replace(&mut self.hovered, hovered) != hovered {
            // The status bar has been drawn already.
            ui.request_repaint();
        }

        let picture = link.shown().picture(theme::palette(ui), hovered);
        self.cells.show(ui.painter(), &picture, view, plot.min);
        paint::sketch(ui.painter(), picture.surround(&view), plot.min);
        let (overlay, minimap) = self.minimap.make_room(&picture, &view);
        // Markers on the outermost cells may overhang, but nothing of a picture that is cut off.
        let overhang = if camera == Camera::Fitted { 10.0 } else { 0.0 };
        paint::sketch(&ui.painter().with_clip_rect(plot.expand(overhang)), overlay, plot.min);
        if let Some(centre) =
            minimap.and_then(|place| self.minimap.show(ui, &picture, &view, screen.rect(place)))
        {
            link.send(ViewAction::Centre { stage, centre });
        }
        widgets::draw_focus(ui, response);
    }

    fn move_camera(&mut self, ui: &Ui, response: &Response, link: Link<'_>, stage: Stage) {
        let pan = |points: egui::Vec2| {
            if points != egui::Vec2::ZERO {
                link.send(ViewAction::Pan {
                    stage,
                    pixels: kurbo::Vec2::new(points.x.into(), points.y.into()) * stage.unit,
                });
            }
        };
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        if response.dragged() && !self.brush.is_down() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
            pan(response.drag_delta());
        }
        let Some(pivot) = self.pointer else { return };

        let (scroll, mut zoom) = ui.input(|input| {
            self.scroller.observe(input);
            (input.smooth_scroll_delta(), input.zoom_delta())
        });
        if self.scrolls_to_pan(link) {
            pan(scroll);
        } else {
            zoom *= (scroll.y * ZOOM_PER_SCROLLED_POINT).exp();
            pan(vec2(scroll.x, 0.0));
        }
        if (zoom - 1.0).abs() > f32::EPSILON {
            link.send(ViewAction::Zoom { stage, pivot, factor: zoom.into() });
        }
    }
}

/// The canvas as it is laid out in this frame.
pub(super) struct Surface {
    response: Response,
    plot: Rect,
    stage: Stage,
    screen: Screen,
}
