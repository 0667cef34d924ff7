//! Telling a trackpad from a wheel.
//!
//! On macOS and Wayland a trackpad reports points. On Windows and X11 it reports lines as a wheel
//! does, but in any fraction, where even a fine wheel moves in eighths.

use egui::{Event, InputState, MouseWheelUnit};

/// Seconds. Within one gesture, a trackpad may hit a round number by chance.
const GESTURE_GAP: f64 = 0.4;

#[derive(Default)]
pub struct Scroller {
    is_trackpad: bool,
    last_scrolled: f64,
}

impl Scroller {
    pub fn observe(&mut self, input: &InputState) {
        for event in &input.events {
            if let Event::MouseWheel { unit, delta, .. } = event {
                let is_notched =
                    [delta.x, delta.y].iter().all(|lines| (8.0 * lines - (8.0 * lines).round()).abs() < 0.01);
                let goes_on =
                    input.time - std::mem::replace(&mut self.last_scrolled, input.time) < GESTURE_GAP;
                self.is_trackpad =
                    *unit == MouseWheelUnit::Point || !is_notched || self.is_trackpad && goes_on;
            }
        }
    }

    /// Whether the last scroll came from one.
    pub fn is_trackpad(&self) -> bool {
        self.is_trackpad
    }
}
