//! A slider that reaches every value: a track for the whole range, over a ruler for single steps.
//!
//! ```text
//! ━━━━━━━━━━━━━━━━━━━━━━━━●─────────
//!  7340 ╵ ╵ ╵ ╵ 7345 ╵ ┃ ╵ ╵ 7350 ╵
//! ```
//!
//! The wheel over it steps by one, and so do the arrow keys once it has been touched.

use std::ops::RangeInclusive;

use egui::accesskit::{self, ActionData};
use egui::{
    Align2, CursorIcon, Event, EventFilter, FontId, Id, Key, Modifiers, MouseWheelUnit, Rangef, Rect,
    Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::theme;

/// All lengths here are in points.
const TRACK_HEIGHT: f32 = 18.0;
const RULER_HEIGHT: f32 = 20.0;
const HANDLE_RADIUS: f32 = 8.0;
/// How near to the home mark a click means it.
const HOME_REACH: f32 = 5.0;
/// The distance from one value to the next on the ruler.
const NOTCH: f32 = 10.0;
/// How far a trackpad scrolls for one step.
const SCROLL_PER_STEP: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    To(u32),
    /// A number of steps from the true value, which may lie beyond the range.
    By(i32),
    /// Back to the marked value, which may lie beyond the range too.
    Home,
}

pub struct Slider<'a> {
    pub name: &'a str,
    pub value: u32,
    pub range: RangeInclusive<u32>,
    /// Whether the small values get more of the track.
    pub is_logarithmic: bool,
    pub has_ruler: bool,
    /// A value that is marked on the track and the ruler. A click on the mark goes there.
    pub home: Option<u32>,
}

/// Where a drag began: the pointer's x, and the value then.
#[derive(Clone, Copy)]
struct Grip {
    x: f32,
    value: u32,
}

impl Slider<'_> {
    pub fn show(&self, ui: &mut Ui, width: f32) -> Option<Turn> {
        let height = if self.has_ruler { TRACK_HEIGHT + RULER_HEIGHT } else { TRACK_HEIGHT };
        let (_, whole) = ui.allocate_space(vec2(width.max(4.0 * HANDLE_RADIUS), height));
        let (upper, lower) = whole.split_top_bottom_at_y(whole.top() + TRACK_HEIGHT);
        let track = ui.interact(upper, Id::unique(("slider", self.name)), Sense::click_and_drag());
        self.declare(ui, &track);
        self.paint_track(ui, upper);
        let mut pointed = self.pointed_on_track(ui, &track).or_else(|| requested_value(ui, &track));
        let mut is_touched = track.is_pointer_button_down_on() || track.clicked();
        if self.has_ruler {
            let ruler = ui.interact(lower, track.id.with("ruler"), Sense::CLICK | Sense::DRAG);
            ruler.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("{} ruler", self.name)));
            self.paint_ruler(ui, lower);
            pointed = pointed.or_else(|| self.pointed_on_ruler(ui, &ruler));
            is_touched |= ruler.is_pointer_button_down_on() || ruler.clicked();
            ruler.on_hover_cursor(CursorIcon::ResizeHorizontal);
        }
        if is_touched {
            track.request_focus();
        }
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(track.id, arrows));
        let steps = steps(ui, &track, ui.rect_contains_pointer(whole));
        if self.is_home_clicked(ui, &track) {
            return Some(Turn::Home);
        }
        let moved = pointed.map(|value| self.clamped(value)).filter(|&value| value != self.value);
        moved.map(Turn::To).or((steps != 0).then_some(Turn::By(steps)))
    }

    fn declare(&self, ui: &Ui, track: &Response) {
        track.widget_info(|| {
            WidgetInfo::slider(true, self.clamped(self.value as f32).into(), format!("{} slider", self.name))
        });
        ui.accesskit_node_builder(track.id, |node| {
            node.set_min_numeric_value((*self.range.start()).into());
            node.set_max_numeric_value((*self.range.end()).into());
            node.set_numeric_value_step(1.0);
            for action in
                [accesskit::Action::SetValue, accesskit::Action::Increment, accesskit::Action::Decrement]
            {
                node.add_action(action);
            }
        });
    }

    /// Taking hold of the handle does not move it, so a value that was set finely survives a touch.
    fn pointed_on_track(&self, ui: &Ui, track: &Response) -> Option<f32> {
        let (x, grip) = self.held(ui, track)?;
        let handle = self.place_of(grip.value, track.rect);
        let x = if (grip.x - handle).abs() <= HANDLE_RADIUS { handle + x - grip.x } else { x };
        Some(self.value_at(egui::remap_clamp(x, span_of(track.rect), 0.0..=1.0)))
    }

    /// A click on the handle is not one on the mark under it.
    fn is_home_clicked(&self, ui: &Ui, track: &Response) -> bool {
        let (Some(home), Some((x, grip))) = (self.home, self.held(ui, track)) else { return false };
        let distance = |value: u32| (x - self.place_of(value, track.rect)).abs();
        track.clicked() && distance(home) <= HOME_REACH && distance(grip.value) > HANDLE_RADIUS
    }

    fn pointed_on_ruler(&self, ui: &Ui, ruler: &Response) -> Option<f32> {
        let (x, grip) = self.held(ui, ruler)?;
        let shift = if ruler.clicked() { x - ruler.rect.center().x } else { grip.x - x };
        (ruler.clicked() || ruler.dragged()).then_some(grip.value as f32 + shift / NOTCH)
    }

    fn held(&self, ui: &Ui, part: &Response) -> Option<(f32, Grip)> {
        let x = part.interact_pointer_pos()?.x;
        let fresh = Grip {
            x: ui.input(|input| input.pointer.press_origin()).map_or(x, |origin| origin.x),
            value: self.clamped(self.value as f32),
        };
        let is_new = ui.input(|input| input.pointer.any_pressed());
        let grip = ui.data_mut(|data| {
            if is_new {
                data.insert_temp(part.id, fresh);
            }
            *data.get_temp_mut_or(part.id, fresh)
        });
        Some((x, grip))
    }

    fn paint_track(&self, ui: &Ui, rect: Rect) {
        let tokens = theme::tokens(ui);
        let painter = ui.painter();
        let handle = pos2(self.place_of(self.value, rect), rect.center().y);
        let rail = Rect::from_center_size(rect.center(), vec2(rect.width(), 4.0));
        painter.rect_filled(rail, 2, tokens.outline);
        painter.rect_filled(rail.with_max_x(handle.x), 2, tokens.accent);
        if let Some(home) = self.home {
            let mark = Rect::from_center_size(pos2(self.place_of(home, rect), handle.y), vec2(4.0, 16.0));
            painter.rect(mark, 2, tokens.good, Stroke::new(1.5, tokens.panel), StrokeKind::Outside);
        }
        painter.circle_filled(handle, HANDLE_RADIUS, tokens.text);
    }

    fn paint_ruler(&self, ui: &Ui, rect: Rect) {
        let tokens = theme::tokens(ui);
        let painter = ui.painter_at(rect);
        let middle = self.clamped(self.value as f32);
        let reach = (rect.width() / 2.0 / NOTCH) as u32;
        for value in
            middle.saturating_sub(reach).max(*self.range.start())..=(middle + reach).min(*self.range.end())
        {
            let x = (rect.center().x + (value as f32 - middle as f32) * NOTCH).floor() + 0.5;
            if Some(value) == self.home {
                painter.vline(x, rect.top()..=rect.top() + 8.0, Stroke::new(3.0, tokens.good));
            }
            let length = if value.is_multiple_of(5) { 6.0 } else { 3.0 };
            painter.vline(x, rect.top()..=rect.top() + length, Stroke::new(1.0, tokens.outline));
            if value.is_multiple_of(10) && rect.x_range().shrink(16.0).contains(x) {
                let font = FontId::proportional(10.0);
                painter.text(pos2(x, rect.bottom()), Align2::CENTER_BOTTOM, value, font, tokens.faint.into());
            }
        }
        let x = rect.center().x.floor() + 0.5;
        painter.vline(x, rect.top()..=rect.top() + 8.0, Stroke::new(3.0, tokens.accent));
    }

    fn clamped(&self, value: f32) -> u32 {
        (value.round() as u32).clamp(*self.range.start(), *self.range.end())
    }

    fn ends(&self) -> RangeInclusive<f32> {
        self.warped(*self.range.start() as f32)..=self.warped(*self.range.end() as f32)
    }

    fn warped(&self, value: f32) -> f32 {
        if self.is_logarithmic { value.ln() } else { value }
    }

    /// The x of a value on the track.
    fn place_of(&self, value: u32, track: Rect) -> f32 {
        egui::remap_clamp(self.warped(value as f32), self.ends(), span_of(track))
    }

    fn value_at(&self, share: f32) -> f32 {
        let warped = egui::lerp(self.ends(), share);
        if self.is_logarithmic { warped.exp() } else { warped }
    }
}

/// Where the middle of the handle can be.
fn span_of(track: Rect) -> Rangef {
    track.x_range().shrink(HANDLE_RADIUS)
}

/// The value that a screen reader has asked for.
fn requested_value(ui: &Ui, track: &Response) -> Option<f32> {
    ui.input(|input| {
        match input.accesskit_action_requests(track.id, accesskit::Action::SetValue).last()?.data {
            Some(ActionData::NumericValue(value)) => Some(value as f32),
            _ => None,
        }
    })
}

/// The steps that come from the arrow keys, the wheel and screen readers.
fn steps(ui: &Ui, track: &Response, is_under_pointer: bool) -> i32 {
    let has_focus = track.has_focus();
    let (pressed, scrolled) = ui.input_mut(|input| {
        let mut count = |keys: [Key; 2], action| {
            let mut count = input.num_accesskit_action_requests(track.id, action);
            if has_focus {
                for key in keys {
                    count += input.count_and_consume_key(Modifiers::NONE, key);
                }
            }
            count as i32
        };
        let pressed = count([Key::ArrowRight, Key::ArrowUp], accesskit::Action::Increment)
            - count([Key::ArrowLeft, Key::ArrowDown], accesskit::Action::Decrement);
        let scrolls = input.events.iter().map(|event| match event {
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                (delta.y - delta.x) / SCROLL_PER_STEP
            }
            Event::MouseWheel { delta, .. } => (delta.y - delta.x).clamp(-1.0, 1.0),
            _ => 0.0,
        });
        (pressed, if is_under_pointer { scrolls.sum::<f32>() } else { 0.0 })
    });
    // A trackpad, or a fine wheel, moves by less than a step at a time.
    ui.data_mut(|data| {
        let carried = data.get_temp_mut_or(track.id.with("scrolled"), 0.0_f32);
        let total = *carried + scrolled;
        *carried = total.fract();
        pressed + total as i32
    })
}
