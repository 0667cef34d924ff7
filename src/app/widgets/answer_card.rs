//! Both answers, large, each with the means to find it in the picture, to copy it and to hide it.

use std::fmt::Display;

use egui::{Align2, Id, Label, Rect, Response, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use lucide_icons::Icon;

use super::{bold, copy, icon_button_at, menu, paint, row_at, text_width, theme};
use crate::app::session::messages::Messages;
use crate::app::session::spoilers::Answer;
use crate::render::swatch::Swatch;
use crate::solver::Part;

const HEIGHT: f32 = 84.0;
/// In a narrower row, the cards stand one above the other.
const WIDTH_FOR_BOTH: f32 = 270.0;

pub struct AnswerCard<T> {
    pub part: Part,
    pub answer: Answer<T>,
    pub swatch: Swatch,
    /// Whether the user hides this part of their own input.
    pub is_hidden: bool,
    /// An example shows its answer all the same.
    pub is_example: bool,
}

pub struct CardResponse {
    pub is_located: bool,
    pub is_toggled: bool,
    /// The card's last line, for the page to say what the answer means.
    pub foot: Ui,
}

/// The places of the two cards.
pub fn places(ui: &mut Ui) -> [Rect; 2] {
    let width = ui.available_width();
    if width < WIDTH_FOR_BOTH {
        return [(); 2].map(|()| ui.allocate_space(vec2(width, HEIGHT)).1);
    }
    let (_, row) = ui.allocate_space(vec2(width, HEIGHT));
    // Part 2 is the longer answer, and gets what room there is to spare.
    let first = ((width - theme::GAP) / 2.0).min(0.45 * width).max(132.0).round();
    [row.with_max_x(row.left() + first), row.with_min_x(row.left() + first + theme::GAP)]
}

impl<T: Display> AnswerCard<T> {
    pub fn show(&self, ui: &mut Ui, place: Rect, messages: &mut Messages) -> CardResponse {
        let part = self.part;
        let tokens = theme::tokens(ui);
        ui.painter().rect_filled(place, theme::RADIUS + 2, tokens.card);
        let inner = place.shrink2(vec2(if place.width() < 140.0 { 8.0 } else { 11.0 }, 6.0));
        let line = |top: f32, height: f32| {
            Rect::from_min_size(inner.min + vec2(0.0, top), vec2(inner.width(), height))
        };

        let top = line(0.0, 22.0);
        paint::swatch(ui, top.left_center() + vec2(6.0, 0.0), 6.0, self.swatch);
        let name = top.left_center() + vec2(17.0, 0.0);
        let font = theme::bold_font(theme::SMALL);
        ui.painter().text(name, Align2::LEFT_CENTER, part, font, tokens.faint.into());
        let icon = |from_right: f32, icon: Icon, name: String| {
            let centre = top.right_center() - vec2(6.0 + 21.0 * from_right, 0.0);
            let rect = Rect::from_center_size(centre, Vec2::splat(21.0));
            let id = Id::unique(("answer card", part as usize, from_right as usize));
            icon_button_at(ui, rect, id, icon, &name).on_hover_text(name)
        };
        // The whole card is the answer's stop for Tab, and comes before its buttons.
        let card =
            ui.interact(place, Id::unique(("answer", part as usize)), Sense::focusable_noninteractive());
        card.widget_info(|| WidgetInfo::labeled(Role::Label, true, self.answer.of_part(part)));
        let mut is_located = false;
        if let Answer::Known(answer) = &self.answer {
            is_located = icon(2.0, Icon::LocateFixed, format!("Locate {part}")).clicked();
            if icon(1.0, Icon::Copy, format!("Copy {part}")).clicked() {
                copy(ui, &answer.to_string(), messages);
            }
        }
        let is_toggled = match (self.is_example, self.is_hidden) {
            (true, _) => self.own_input_menu(&icon(0.0, Icon::Eye, format!("Hide my own {part}…"))),
            (false, true) => icon(0.0, Icon::EyeOff, format!("Reveal {part}")).clicked(),
            (false, false) => icon(0.0, Icon::Eye, format!("Hide {part}")).clicked(),
        };

        let text = match &self.answer {
            Answer::Known(answer) => {
                let answer = answer.to_string();
                let excess = text_width(ui, &answer, &theme::bold_font(theme::ANSWER)) / inner.width();
                bold(answer).size((theme::ANSWER / excess.max(1.0)).floor())
            }
            other => RichText::new(other.to_string()).size(theme::HEADING).weak(),
        };
        row_at(ui, line(23.0, 30.0)).add(Label::new(text).extend());
        let mut foot = row_at(ui, line(53.0, 19.0));
        foot.spacing_mut().interact_size.y = 19.0;
        foot.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        CardResponse { is_located, is_toggled, foot }
    }

    /// The eye of an example stays open, so its menu says what would be hidden. Returns whether that was changed.
    fn own_input_menu(&self, eye: &Response) -> bool {
        let mut is_toggled = false;
        menu::popup(eye, |ui| {
            menu::heading(ui, "An example always shows its answers");
            let label = format!("Hide {} of my own input", self.part.to_string().to_lowercase());
            is_toggled = menu::tickable(ui, &label, "", self.is_hidden).clicked();
        });
        is_toggled
    }
}
