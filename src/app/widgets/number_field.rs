//! A field for a number, whose value follows each key.
//!
//! Text that is refused changes nothing. On the way to `400`, the keys spell 4 and 40, so a refusal goes back
//! to the value from before the first key.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use egui::{Id, RichText, Tooltip, Ui};

use super::field::{self, Field};
use super::{announce, theme};
use crate::app::session::messages::Messages;

/// The width in points, and the most characters, of a field that [`number`] makes.
const WIDTH: f32 = 68.0;
const MAX_DIGITS: usize = 20;

pub struct NumberField<'a, T> {
    pub id: Id,
    pub name: &'a str,
    pub max_digits: usize,
    pub width: f32,
    /// It gives the value of a text, or a sentence on why there is none.
    pub parse: &'a dyn Fn(&str) -> Result<T, String>,
}

pub enum Entry<T> {
    Typed(T),
    /// The text is no number now, and this is the value from before it.
    Withdrawn(T),
    /// The user has left the field after typing in it.
    Finished,
}

/// What has been typed. It is kept in egui's memory while the field has the keyboard.
#[derive(Clone)]
struct Draft<T> {
    text: String,
    before: T,
    /// The value that the field was last shown with, and the one that its text has asked for. Any other has
    /// come from elsewhere, and replaces the text.
    shown: T,
    asked: T,
    refusal: Option<String>,
}

impl<T: Clone + PartialEq + Send + Sync + 'static> NumberField<'_, T> {
    /// `written` is the value as text.
    pub fn show(&self, ui: &mut Ui, value: &T, written: String, messages: &mut Messages) -> Option<Entry<T>> {
        let mut draft: Option<Draft<T>> = ui.data(|data| data.get_temp(self.id));
        ui.data_mut(|data| data.remove::<Draft<T>>(self.id));
        let mut entry = None;
        if draft.take_if(|draft| draft.shown != *value && draft.asked != *value).is_some() {
            entry = Some(Entry::Finished);
        }
        let mut text = draft.as_ref().map_or(written, |draft| draft.text.clone());
        let field = Field::new(self.id, self.name).for_number(self.max_digits, self.width);
        let response = field.show(ui, &mut text, messages);
        if response.changed() {
            let before = draft.map_or(value.clone(), |draft| draft.before);
            let parsed = (self.parse)(&text);
            entry = Some(parsed.clone().map_or(Entry::Withdrawn(before.clone()), Entry::Typed));
            let asked = parsed.clone().unwrap_or(before.clone());
            // An empty field is only the first step of typing another number.
            let refusal = if text.is_empty() { None } else { parsed.err() };
            draft = Some(Draft { text, before, shown: value.clone(), asked, refusal });
        }
        let Some(draft) = draft else { return entry };
        if draft.refusal.is_some() && field::is_entered(&response) {
            field::focus(ui, self.id);
        }
        if entry.is_none() && !ui.memory(|memory| memory.has_focus(self.id)) {
            if let Some(refusal) = draft.refusal {
                messages.warn(format!("{refusal} Nothing was changed."));
            }
            return Some(Entry::Finished);
        }
        if let Some(refusal) = &draft.refusal {
            Tooltip::for_widget(&response)
                .show(|ui| announce(&ui.label(RichText::new(refusal).color(theme::tokens(ui).bad))));
        }
        ui.data_mut(|data| data.insert_temp(self.id, Draft { shown: value.clone(), ..draft }));
        entry
    }
}

/// A field for a whole number within `range`. `name` is for screen readers.
pub fn number<T>(ui: &mut Ui, name: &str, value: &mut T, range: RangeInclusive<T>, messages: &mut Messages)
where
    T: Copy + PartialOrd + FromStr + Display + Send + Sync + 'static,
{
    let parse = &|text: &str| match text.trim().parse() {
        Ok(typed) if range.contains(&typed) => Ok(typed),
        _ => Err(format!("Give a whole number from {} to {}.", range.start(), range.end())),
    };
    let field =
        NumberField { id: Id::unique(("number", name)), name, max_digits: MAX_DIGITS, width: WIDTH, parse };
    if let Some(Entry::Typed(new) | Entry::Withdrawn(new)) =
        field.show(ui, value, value.to_string(), messages)
    {
        *value = new;
    }
}
