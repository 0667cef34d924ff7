//! The buttons that end a prompt.

use egui::Ui;

use super::choices;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reaction {
    None,
    Accept,
    Dismiss,
}

pub fn buttons(ui: &mut Ui, action: &str, is_possible: bool, is_entered: bool) -> Reaction {
    match choices(ui, ["Cancel", action], is_possible) {
        [true, _] => Reaction::Dismiss,
        [_, true] => Reaction::Accept,
        _ if is_possible && is_entered => Reaction::Accept,
        _ => Reaction::None,
    }
}

pub fn close_button(ui: &mut Ui) -> Reaction {
    if choices(ui, ["Close"], true) == [true] { Reaction::Dismiss } else { Reaction::None }
}
