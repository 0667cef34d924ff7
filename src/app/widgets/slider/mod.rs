//! A slider that reaches every value. Its handle, ticks and marks share one scale.
//!
//! ```text
//! ━━━━━━━━━━━━━┃━━━━━━━━━━●──────────
//! ╵   ╵   ╵    ┃   ╵   ╵   ╵   ╵   ╵
//! 0     2000 (3417)      6000     9999
//! ```
//!
//! Shift makes a drag fine. The wheel over it steps by one, and so do the arrow keys once it has been touched.

mod drag;
mod track;

use std::ops::RangeInclusive;

use egui::accesskit::{self, ActionData};
use egui::{
    Align2, CursorIcon, Event, FontId, Id, Key, Modifiers, MouseWheelUnit, PointerButton, Rect, Response,
    Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use lucide_icons::Icon;
pub use track::Scale;

use self::drag::Drag;
use self::track::Track;
use super::{draw_icon, focus, text_width, theme};
use crate::render::palette::Colour;

/// All lengths here are in points.
const TRACK_HEIGHT: f32 = 20.0;
/// The labels and the marks hang this far below the track.
const LABEL_HEIGHT: f32 = 15.0;
const LABEL_SIZE: f32 = 11.0;
const LABEL_SPACING: f32 = 44.0;
const HANDLE_RADIUS: f32 = 8.0;
/// How near to a mark's stem a press means that mark.
const MARK_REACH: f32 = 3.0;
/// How far a trackpad scrolls for one step.
const SCROLL_PER_STEP: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    To(u32),
    /// A number of steps from the true value, which may lie beyond the range.
    By(i32),
    /// To the mark at this value, which may lie beyond the range too.
    ToMark(u32),
}

pub struct Slider<'a> {
    pub name: &'a str,
    pub value: u32,
    pub range: RangeInclusive<u32>,
    pub scale: Scale,
    pub marks: &'a [Mark],
}

/// A value that is one click away.
pub struct Mark {
    pub value: u32,
    pub label: String,
    pub icon: Option<Icon>,
    /// What a click on it does, for its tooltip and for screen readers.
    pub name: &'static str,
    pub colour: Colour,
}

impl Slider<'_> {
    /// The track is centred in the row. The caller leaves room under it for the labels.
    pub fn show(&self, ui: &mut Ui, width: f32) -> Option<Turn> {
        let (_, rect) = ui.allocate_space(vec2(width.max(4.0 * HANDLE_RADIUS), TRACK_HEIGHT));
        let span = rect.x_range().shrink(HANDLE_RADIUS);
        let track = Track { scale: self.scale, range: self.range.clone(), span };
        let response = ui.interact(rect, Id::unique(("slider", self.name)), Sense::click_and_drag());
        self.declare(ui, &response, &track);
        if response.is_pointer_button_down_on() || response.clicked() {
            response.request_focus();
        }
        focus::take_arrows_and_leave_space(&response);

        let asked = requested_value(ui, &response).map(|value| track.nearest(value));
        let pointed = self.dragged_to(ui, &response, &track).or(asked);
        let chips: Vec<Rect> = self.marks.iter().map(|mark| mark.place(ui, &track, rect)).collect();
        paint_ticks(ui, &track, rect, &chips);
        let value = pointed.unwrap_or(self.value);
        self.paint_rail(ui, &track, rect, value);
        let handle = pos2(track.place_of(value), rect.center().y);
        focus::ring_knob(&response, Rect::from_center_size(handle, Vec2::splat(2.0 * HANDLE_RADIUS)));
        let mut marked = None;
        for (mark, chip) in self.marks.iter().zip(chips) {
            if mark.show(ui, chip, response.id.with(mark.name)) {
                marked = Some(Turn::ToMark(mark.value));
            }
        }
        let below = if self.scale == Scale::Bare { 0.0 } else { LABEL_HEIGHT };
        let steps = steps(ui, &response, ui.rect_contains_pointer(rect.with_max_y(rect.bottom() + below)));

        marked.or(pointed.map(Turn::To)).or((steps != 0).then_some(Turn::By(steps)))
    }

    fn declare(&self, ui: &Ui, response: &Response, track: &Track) {
        let value = track.nearest(self.value as f32);
        response.widget_info(|| WidgetInfo::slider(true, value.into(), format!("{} slider", self.name)));
        ui.accesskit_node_builder(response.id, |node| {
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

    /// The value that the pointer has moved the handle to in this frame. Events are taken in their order,
    /// since Shift may go down between two moves.
    fn dragged_to(&self, ui: &Ui, response: &Response, track: &Track) -> Option<u32> {
        let mut drag: Option<Drag> = ui.data(|data| data.get_temp(response.id));
        response.interact_pointer_pos()?;
        let held = track.nearest(self.value as f32);
        let mut value = drag.map_or(held, |drag| drag.value(track));
        for event in ui.input(|input| input.events.clone()) {
            match (event, &mut drag) {
                (Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers }, _) => {
                    drag = pressed.then(|| self.grip(track, pos.x, modifiers.shift));
                }
                (Event::PointerMoved(position), Some(drag)) => drag.move_to(position.x),
                (Event::ModifiersChanged(modifiers), Some(drag)) => drag.set_fine(modifiers.shift, track),
                _ => continue,
            }
            value = drag.map_or(value, |drag| drag.value(track));
        }
        ui.data_mut(|data| match drag {
            Some(drag) => _ = data.insert_temp(response.id, drag),
            None => data.remove::<Drag>(response.id),
        });
        (value != held).then_some(value)
    }

    /// A press on the handle, or with Shift, does not move it. So a value that was set finely survives a touch.
    fn grip(&self, track: &Track, x: f32, is_fine: bool) -> Drag {
        let is_near = |value: u32, reach: f32| (x - track.place_of(value)).abs() <= reach;
        let value = if is_fine || is_near(self.value, HANDLE_RADIUS) {
            self.value
        } else {
            let mut marked = self.marks.iter().map(|mark| mark.value);
            marked.find(|&value| is_near(value, MARK_REACH)).unwrap_or(track.value_at(x))
        };
        Drag::new(x, track.nearest(value as f32), is_fine)
    }

    fn paint_rail(&self, ui: &Ui, track: &Track, rect: Rect, value: u32) {
        let tokens = theme::tokens(ui);
        let painter = ui.painter();
        let handle = pos2(track.place_of(value), rect.center().y);
        let rail = Rect::from_x_y_ranges(track.span.expand(1.0), handle.y - 2.0..=handle.y + 2.0);
        painter.rect_filled(rail, 2, tokens.outline);
        painter.rect_filled(rail.with_max_x(handle.x), 2, tokens.accent);
        for mark in self.marks {
            let x = track.place_of(mark.value).round();
            let stem = Rect::from_x_y_ranges(x - 1.0..=x + 1.0, handle.y - 5.0..=rect.bottom() + 1.0);
            painter.rect(stem, 1, mark.colour, Stroke::new(1.0, Colour::INK), StrokeKind::Outside);
        }
        painter.circle_filled(handle, HANDLE_RADIUS, tokens.text);
        // At the end of the track, a plain handle would point at a value that it does not have.
        if value > *self.range.end() {
            draw_icon(ui, handle, Icon::ChevronsRight, theme::ICON, tokens.panel);
        }
    }
}

impl Mark {
    const ICON_WIDTH: f32 = 14.0;

    /// Its chip, under the `rect` of the track.
    fn place(&self, ui: &Ui, track: &Track, rect: Rect) -> Rect {
        let icon = if self.icon.is_some() { Self::ICON_WIDTH } else { 0.0 };
        let width = (text_width(ui, &self.label, &theme::bold_font(LABEL_SIZE)) + icon + 11.0).round();
        let left = (track.place_of(self.value) - width / 2.0).min(rect.right() + theme::GAP - width);
        Rect::from_min_size(pos2(left.round(), rect.bottom()), vec2(width, LABEL_HEIGHT))
    }

    /// Returns whether it was clicked.
    fn show(&self, ui: &Ui, chip: Rect, id: Id) -> bool {
        let response = ui.interact(chip, id, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.name));
        let ink = self.colour.legible_ink();
        let fill = if response.hovered() { self.colour.toward(Colour::WHITE, 0.4) } else { self.colour };
        ui.painter().rect(chip, 4, fill, Stroke::new(1.0, Colour::INK), StrokeKind::Inside);
        let mut words = chip;
        if let Some(icon) = self.icon {
            draw_icon(ui, chip.left_center() + vec2(10.0, 0.0), icon, LABEL_SIZE, ink);
            words.min.x += Self::ICON_WIDTH;
        }
        let font = theme::bold_font(LABEL_SIZE);
        ui.painter().text(words.center(), Align2::CENTER_CENTER, &self.label, font, ink.into());
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(self.name).clicked()
    }
}

/// A label is left out where it would touch one of the `chips` or an earlier label.
fn paint_ticks(ui: &Ui, track: &Track, rect: Rect, chips: &[Rect]) {
    let tokens = theme::tokens(ui);
    let painter = ui.painter();
    let mut taken = chips.to_vec();
    for tick in track.ticks() {
        let x = track.place_of(tick).floor() + 0.5;
        let mut length = 2.0;
        if track.is_labelled(tick, LABEL_SPACING) {
            length = 5.0;
            let label = painter.layout_no_wrap(
                tick.to_string(),
                FontId::proportional(LABEL_SIZE),
                tokens.faint.into(),
            );
            let place = Rect::from_center_size(pos2(x, rect.bottom() + LABEL_HEIGHT / 2.0), label.size());
            if taken.iter().all(|other| !other.expand(4.0).intersects(place)) {
                painter.galley(place.min, label, tokens.faint.into());
                taken.push(place);
            }
        }
        let top = rect.center().y + 4.0;
        painter.vline(x, top..=top + length, Stroke::new(1.0, tokens.outline));
    }
}

/// The value that a screen reader has asked for.
fn requested_value(ui: &Ui, response: &Response) -> Option<f32> {
    ui.input(|input| {
        match input.accesskit_action_requests(response.id, accesskit::Action::SetValue).last()?.data {
            Some(ActionData::NumericValue(value)) => Some(value as f32),
            _ => None,
        }
    })
}

/// The steps that come from the arrow keys, the wheel and screen readers.
fn steps(ui: &Ui, response: &Response, is_under_pointer: bool) -> i32 {
    let has_focus = response.has_focus();
    let (pressed, scrolled) = ui.input_mut(|input| {
        let mut count = |keys: [Key; 2], action| {
            let mut count = input.num_accesskit_action_requests(response.id, action);
            if has_focus {
                for key in keys {
                    count += input.count_and_consume_key(Modifiers::NONE, key);
                }
            }
            count as i32
        };
        let pressed = count([Key::ArrowRight, Key::ArrowUp], accesskit::Action::Increment)
            - count([Key::ArrowLeft, Key::ArrowDown], accesskit::Action::Decrement);
        (pressed, if is_under_pointer { scrolled_steps(&input.events) } else { 0.0 })
    });
    // A trackpad, or a fine wheel, moves by less than a step at a time.
    ui.data_mut(|data| {
        let carried = data.get_temp_mut_or(response.id.with("scrolled"), 0.0_f32);
        let total = *carried + scrolled;
        *carried = total.fract();
        pressed + total as i32
    })
}

/// A wheel gives one step a frame at most. Under X11, one that reports as a button, as over a remote desktop,
/// sends each notch twice.
fn scrolled_steps(events: &[Event]) -> f32 {
    let mut of_trackpad = 0.0;
    let mut of_wheel = 0.0_f32;
    for event in events {
        match event {
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                of_trackpad += (delta.y - delta.x) / SCROLL_PER_STEP;
            }
            Event::MouseWheel { delta, .. } => of_wheel += delta.y - delta.x,
            _ => {}
        }
    }
    of_trackpad + of_wheel.clamp(-1.0, 1.0)
}
