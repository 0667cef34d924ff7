//! Telling a trackpad from a wheel.
//!
//! On macOS and Wayland a trackpad reports points. On Windows and X11 it reports lines as a wheel
//! does, but in any fraction, where even a fine wheel moves in eighths.

use egui::{Context, Event, InputState, MouseWheelUnit, RawInput, vec2};

/// The seconds of rest that end a gesture. Within one, a trackpad may hit a round number by chance.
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
                let goes_on = input.time - self.last_scrolled < GESTURE_GAP;
                self.last_scrolled = input.time;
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

/// On macOS a notch of a wheel is anything from a tenth of a line up. This makes it whole lines, as elsewhere.
pub struct WholeNotches;

impl egui::Plugin for WholeNotches {
    fn debug_name(&self) -> &'static str {
        "whole notches"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let whole = |lines: f32| lines.abs().ceil().copysign(lines);
        for event in &mut input.events {
            if let Event::MouseWheel { unit: MouseWheelUnit::Line, delta, .. } = event
                && context.os().is_mac()
            {
                *delta = vec2(whole(delta.x), whole(delta.y));
            }
        }
    }
}
