//! Which control has the keyboard, and handing it to one that is still to be drawn.

use egui::{Context, EventFilter, Id, Rect, Response, Stroke, StrokeKind, Ui};

use super::theme;

/// This is kept in egui's memory from the opening of a menu or a prompt until its first control has been drawn.
#[derive(Clone, Copy, Default)]
struct Offer;

#[derive(Clone, Copy, PartialEq)]
struct LeavesSpace(Id);

/// The round part of a control that its ring goes around.
#[derive(Clone, Copy)]
struct Knob {
    control: Id,
    place: Rect,
}

/// The control that has the keyboard.
pub fn focused(context: &Context) -> Option<Response> {
    context.read_response(context.memory(egui::Memory::focused)?)
}

/// Draws the one ring that shows where the keyboard is, whatever kind of control has it.
pub fn draw_ring(context: &Context) {
    if let Some(focused) = focused(context)
        && focused.interact_rect.is_positive()
    {
        // A text field has an edge of its own for this, which the ring takes the place of.
        let gap = if context.text_edit_focused() { -0.5 } else { 2.0 };
        let ring = focused.interact_rect.expand(gap).intersect(context.content_rect().shrink(1.0));
        let stroke = Stroke::new(2.0, theme::tokens(context).accent);
        let painter = context.layer_painter(focused.layer_id);
        match context.data(|data| data.get_temp(Id::NULL)) {
            Some(Knob { control, place }) if control == focused.id => {
                painter.circle_stroke(place.center(), place.width() / 2.0 + 2.5, stroke)
            }
            _ => painter.rect_stroke(ring, theme::RADIUS, stroke, StrokeKind::Middle),
        };
    }
}

/// Offers the keyboard to the next control that would [take](take_offer) it.
pub fn offer(context: &Context) {
    context.data_mut(|data| data.insert_temp(Id::NULL, Offer));
    context.request_repaint();
}

pub fn take_offer(ui: &Ui, control: &Response) {
    if ui.is_enabled()
        && !ui.is_sizing_pass()
        && ui.data_mut(|data| data.remove_temp::<Offer>(Id::NULL)).is_some()
    {
        control.request_focus();
    }
}

/// Has the arrow keys stay with a control while it has the keyboard, and Space go to the commands, though the
/// control can be clicked.
pub fn take_arrows_and_leave_space(control: &Response) {
    let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    control.ctx.memory_mut(|memory| memory.set_focus_lock_filter(control.id, arrows));
    if control.has_focus() {
        control.ctx.data_mut(|data| data.insert_temp(Id::NULL, LeavesSpace(control.id)));
    }
}

/// Whether Space would press the control that has the keyboard.
pub fn takes_space(context: &Context) -> bool {
    let leaves_space = context.data(|data| data.get_temp(Id::NULL));
    focused(context)
        .is_some_and(|control| control.sense.senses_click() && leaves_space != Some(LeavesSpace(control.id)))
}

/// Has the ring go around the knob at `place`, while `control` has the keyboard.
pub fn ring_knob(control: &Response, place: Rect) {
    if control.has_focus() {
        control.ctx.data_mut(|data| data.insert_temp(Id::NULL, Knob { control: control.id, place }));
    }
}
