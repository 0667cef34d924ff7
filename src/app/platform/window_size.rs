//! The window's size: fitted to the monitor at the start, and remembered when it is the ordinary one.

use egui::{Context, Vec2, vec2};
use winit::dpi::{LogicalPosition, LogicalSize};
use winit::window::Window;

use super::Display;
use crate::app::session::settings::WindowSize;

/// A frame, a title bar, and a task bar or a dock take these points. No platform tells the free area.
const DESKTOP_MARGINS: Vec2 = vec2(24.0, 96.0);
/// The seconds for which a size has to last, since maximising passes through others before it is reported.
const SETTLING: f64 = 0.5;

/// Makes the window smaller than `wanted` if the monitor is. This comes before the window is shown.
pub fn fit_to_monitor(window: &Window, wanted: Vec2) {
    let Some(monitor) = window.current_monitor().or_else(|| window.available_monitors().next()) else {
        return;
    };
    let mut scale = monitor.scale_factor();
    // Wayland rounds a monitor's scale up, so 125% reads as 2. If the window is then too large, the
    // compositor says so.
    if Display::of(window) == Display::Wayland {
        scale = (scale - 1.0).max(1.0);
    }
    let screen = monitor.size().to_logical::<f32>(scale);
    let corner = monitor.position().to_logical::<f32>(scale);
    let size = wanted.min(vec2(screen.width, screen.height) - DESKTOP_MARGINS);
    if size.min_elem() > 0.0 && size != wanted {
        _ = window.request_inner_size(LogicalSize::new(size.x, size.y));
        let left = corner.x + (screen.width - size.x) / 2.0;
        window.set_outer_position(LogicalPosition::new(left, corner.y + DESKTOP_MARGINS.y / 4.0));
    }
}

#[derive(Default)]
pub struct SizeWatch {
    size: Option<Vec2>,
    settles_at: f64,
}

impl SizeWatch {
    /// The size, once it has settled, unless the window fills the screen.
    pub fn ordinary_size(&mut self, context: &Context) -> Option<WindowSize> {
        let points = context.viewport_rect().size();
        let viewport = context.input(|input| input.viewport().clone());
        let now = context.time();
        let size = (points * context.zoom_factor()).round();
        if self.size.replace(size).is_some_and(|last| last != size) {
            self.settles_at = now + SETTLING;
        }
        if now < self.settles_at {
            context.request_repaint_after_secs(SETTLING as f32);
            return None;
        }
        // On macOS the toolkit asks only once whether the window is maximised.
        let looks_maximised = context.os().is_mac()
            && viewport
                .monitor_size
                .is_some_and(|screen| points.x >= 0.92 * screen.x && points.y >= 0.82 * screen.y);
        let fills_screen =
            looks_maximised || viewport.maximized == Some(true) || viewport.fullscreen == Some(true);
        (!fills_screen).then_some(WindowSize { width: size.x as u16, height: size.y as u16 })
    }
}
