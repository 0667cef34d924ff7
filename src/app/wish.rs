//! A note from a command to a control that is drawn later, such as "take the keyboard".

use egui::{Context, Id};

use crate::state::command::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    FocusAnswerField,
    OpenMenu(Command),
    FocusFirstItem,
}

impl Wish {
    pub fn make(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
        context.request_repaint();
    }

    /// Whether it is the wish that is waiting. If so, it waits no longer.
    pub fn grant(self, context: &Context) -> bool {
        context.data_mut(|data| {
            let is_waiting = data.get_temp(Id::NULL) == Some(self);
            if is_waiting {
                data.remove::<Self>(Id::NULL);
            }
            is_waiting
        })
    }
}
