//! A box over the window that has to be answered first, and the buttons that end it.

use egui::{Button, Context, Id, Modal, ModalResponse, RichText, Role, Stroke, TextStyle, Ui, vec2};

use super::{bold, focus, row_at, text_width, theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reaction {
    None,
    Accept,
    Dismiss,
}

/// The control that had the keyboard before a prompt took it.
#[derive(Clone, Copy, Default)]
struct FormerFocus(Option<Id>);

/// A screen reader knows it by its title. Its first field, or else its safe button, gets the keyboard.
pub fn show<R>(context: &Context, title: &str, contents: impl FnOnce(&mut Ui) -> R) -> ModalResponse<R> {
    let frame = egui::Frame::popup(&context.global_style()).inner_margin(18).corner_radius(2 * theme::RADIUS);
    let modal = Modal::new(Id::unique(title)).frame(frame);
    let (top, former) = context.memory(|memory| (memory.top_modal_layer(), memory.focused()));
    if top != Some(modal.area.layer()) {
        context.data_mut(|data| _ = data.get_temp_mut_or(Id::NULL, FormerFocus(former)));
        focus::offer(context);
    }
    modal.show(context, |ui| {
        ui.accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::Dialog);
            node.set_label(title);
            node.set_modal();
        });
        ui.set_width((ui.content_rect().width() - 60.0).min(400.0));
        ui.spacing_mut().item_spacing.y = theme::SECTION_GAP;
        ui.heading(title);
        contents(ui)
    })
}

/// Gives the keyboard back once the last prompt has gone. This is for the frames in which there is none.
pub fn give_back_focus(context: &Context) {
    if context.memory(|memory| memory.top_modal_layer().is_none())
        && let Some(FormerFocus(Some(former))) = context.data_mut(|data| data.remove_temp(Id::NULL))
        && focus::focused(context).is_none()
        && let Some(control) = context.read_response(former)
    {
        control.request_focus();
    }
}

/// The answers to a question, at the right. The last is the usual one. The keyboard starts on the one at `safe`,
/// which loses nothing. Returns which was clicked.
pub fn choices<const N: usize>(
    ui: &mut Ui,
    labels: [&str; N],
    safe: usize,
    is_last_possible: bool,
) -> [bool; N] {
    let tokens = theme::tokens(ui);
    let font = theme::bold_font(TextStyle::Button.resolve(ui.style()).size);
    let widths = labels.map(|label| text_width(ui, label, &font).ceil() + 26.0);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL_HEIGHT));
    let total = widths.iter().sum::<f32>() + theme::GAP * (N - 1) as f32;
    let ui = &mut row_at(ui, rect.with_min_x(rect.right() - total));
    std::array::from_fn(|index| {
        let centred = |text: RichText| {
            Button::new((egui::Atom::grow(), text, egui::Atom::grow()))
                .gap(0.0)
                .min_size(vec2(widths[index], 0.0))
        };
        let response = if index + 1 < N {
            ui.add(centred(labels[index].into()))
        } else {
            let button = centred(bold(labels[index]).color(tokens.on_accent)).fill(tokens.accent);
            ui.add_enabled(is_last_possible, button.stroke(Stroke::new(1.0, tokens.accent)))
        };
        if index == safe {
            focus::take_offer(ui, &response);
        }
        response.clicked()
    })
}

/// Cancel, and an `action` that loses nothing.
pub fn buttons(ui: &mut Ui, action: &str, is_possible: bool, is_entered: bool) -> Reaction {
    let [cancel, act] = choices(ui, ["Cancel", action], usize::from(is_possible), is_possible);
    reaction_to([cancel, act || is_possible && is_entered])
}

/// Cancel, and an `action` that cannot be undone.
pub fn confirmation(ui: &mut Ui, action: &str) -> Reaction {
    reaction_to(choices(ui, ["Cancel", action], 0, true))
}

fn reaction_to(clicked: [bool; 2]) -> Reaction {
    match clicked {
        [true, _] => Reaction::Dismiss,
        [_, true] => Reaction::Accept,
        _ => Reaction::None,
    }
}

pub fn close_button(ui: &mut Ui) -> Reaction {
    if choices(ui, ["Close"], 0, true) == [true] { Reaction::Dismiss } else { Reaction::None }
}
