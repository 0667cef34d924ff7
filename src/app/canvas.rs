//! The canvas of both puzzles: zooming, panning, picking and drawing.

use egui::{
    CursorIcon, Event, EventFilter, MouseWheelUnit, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2,
};

use super::minimap::Minimap;
use super::paint::{self, Cells, Screen};
use super::{theme, widgets};
use crate::picture::camera::{Camera, Stage};
use crate::picture::view::{self, Pixel, View};
use crate::solver::{Direction, Point, Size};
use crate::state::settings::Scrolling;
use crate::state::{Puzzle, Session};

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
    is_trackpad: bool,
}

impl Canvas {
    pub fn id() -> egui::Id {
        egui::Id::unique("canvas")
    }

    pub fn hovered(&self) -> Option<Point> {
        self.hovered
    }

    /// Where on screen the middle of a cell was last drawn.
    #[cfg(feature = "internals")]
    pub fn position_of(&self, cell: Point) -> Option<egui::Pos2> {
        self.placement.map(|Placement { view, screen, .. }| screen.position(view.cell_rect(cell).center()))
    }

    pub fn magnification(&self, camera: Camera) -> Option<f64> {
        self.placement.map(|placement| camera.magnification(&placement.stage))
    }

    /// Zooms one step, at the pointer if it is over the picture.
    pub fn zoom(&self, camera: &mut Camera, inward: bool) {
        if let Some(Placement { stage, view, .. }) = self.placement {
            camera.zoom_at(
                &stage,
                self.pointer.unwrap_or(view.rect().center()),
                if inward { KEY_ZOOM } else { KEY_ZOOM.recip() },
            );
        }
    }

    pub fn pan(&self, camera: &mut Camera, toward: Direction) {
        if let Some(Placement { stage, .. }) = self.placement {
            camera.pan(&stage, -view::heading(toward) * KEY_PAN * stage.unit);
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let palette = theme::palette(ui);
        let area = ui.max_rect();
        let bare = session.picture(palette, None);
        let margins = bare.margins();
        let plot = Rect::from_min_max(
            area.min + vec2(margins.x0 as f32, margins.y0 as f32),
            area.max - vec2(margins.x1 as f32, margins.y1 as f32),
        );
        let pixels = (plot.size() * ui.pixels_per_point()).max(egui::Vec2::splat(1.0));
        let stage = Stage {
            cells: bare.extent(),
            pixels: Size::new(pixels.x as usize, pixels.y as usize),
            unit: ui.pixels_per_point().into(),
        };
        let screen = Screen::new(ui.painter(), plot.min);

        let response = ui.interact(area, Self::id(), Sense::click_and_drag());
        let name = if session.puzzle == Puzzle::Pipes { "Pipe map" } else { "Power heatmap" };
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
        let before = (*session.camera(), self.hovered);
        self.steer(ui, &response, session, &stage, screen);
        let view = session.camera().view(&stage);
        self.placement = Some(Placement { stage, view, screen });

        let cell_at = |pixel: Pixel| view.cell_at(pixel, stage.cells).filter(|_| view.rect().contains(pixel));
        self.hovered = self.pointer.and_then(cell_at).filter(|_| !response.dragged());
        if response.clicked() {
            match response.interact_pointer_pos() {
                Some(position) => match cell_at(screen.pixel(position)) {
                    Some(cell) => session.select(cell),
                    None => session.unpin(),
                },
                // Enter, from the keyboard, means the middle of the view.
                None => cell_at(view.rect().center()).into_iter().for_each(|cell| session.select(cell)),
            }
        }

        let picture = session.picture(palette, self.hovered);
        self.cells.show(ui.painter(), &picture, view, plot.min);
        paint::sketch(ui.painter(), picture.surround(&view), plot.min);
        // Markers on the outermost cells may overhang, but nothing of a picture that is cut off.
        let overhang = if *session.camera() == Camera::Fitted { 10.0 } else { 0.0 };
        paint::sketch(&ui.painter().with_clip_rect(plot.expand(overhang)), picture.overlay(&view), plot.min);
        if let Some(centre) = self.minimap.show(ui, &picture, &view, screen.rect(view.rect())) {
            session.camera().centre_on(&stage, centre);
        }
        widgets::draw_focus(ui, &response);
        if before != (*session.camera(), self.hovered) {
            // The status bar has been drawn already.
            ui.request_repaint();
        }
    }

    fn steer(&mut self, ui: &Ui, response: &Response, session: &mut Session, stage: &Stage, screen: Screen) {
        let pixels = |points: egui::Vec2| kurbo::Vec2::new(points.x.into(), points.y.into()) * stage.unit;
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        if response.dragged() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
            session.camera().pan(stage, pixels(response.drag_delta()));
        }
        self.pointer = response.hover_pos().map(|position| screen.pixel(position));
        let Some(pointer) = self.pointer else { return };

        let (scroll, mut zoom) = ui.input(|input| {
            for event in &input.events {
                if let Event::MouseWheel { unit, .. } = event {
                    self.is_trackpad = *unit == MouseWheelUnit::Point;
                }
            }
            (input.smooth_scroll_delta(), input.zoom_delta())
        });
        let pan = match (session.settings.scrolling, self.is_trackpad) {
            (Scrolling::Pans, _) | (Scrolling::ByDevice, true) => scroll,
            _ => {
                zoom *= (scroll.y * ZOOM_PER_SCROLLED_POINT).exp();
                vec2(scroll.x, 0.0)
            }
        };
        if pan != egui::Vec2::ZERO {
            session.camera().pan(stage, pixels(pan));
        }
        if (zoom - 1.0).abs() > f32::EPSILON {
            session.camera().zoom_at(stage, pointer, zoom.into());
        }
    }
}
