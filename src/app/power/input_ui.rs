//! The open serial in the side panel: its name and its answers.

use egui::Ui;

use super::grid::follow::Target;
use super::grid::is_example;
use super::{PowerPage, ties};
use crate::app::page::{Page, input_panel};
use crate::app::session::Session;
use crate::app::widgets::answer_card::{self, AnswerCard};
use crate::app::widgets::{self};
use crate::render::palette::Palette;
use crate::render::swatch::Swatch;
use crate::solver::Part;
use crate::wording::signed;

impl PowerPage {
    pub(super) fn input_ui(&mut self, ui: &mut Ui, session: &mut Session) {
        let name = self.name();
        let serial = format!("Serial {}", self.grid.serial().abbreviated());
        let about = if !self.grid.is_at_home() {
            format!("Yours is {}", self.grid.own_serial().abbreviated())
        } else if name == serial {
            "300 × 300 fuel cells".to_owned()
        } else {
            serial
        };
        input_panel::header(
            ui,
            &name,
            &about,
            self.grid.shows_source() && self.grid.input.reloader.outdated.is_some(),
            session,
        );
        let cards = [(Part::One, "best 3×3 square"), (Part::Two, "best of any size")];
        for ((part, meaning), place) in cards.into_iter().zip(answer_card::places(ui)) {
            let hidden = session.settings.hidden.power;
            let spoilers = self.grid.spoilers(&session.settings);
            let is_hidden = self.own_spoilers(&session.settings).hides(part);
            let answer = self.grid.answer(part, &session.settings);
            let card = AnswerCard {
                part,
                answer,
                swatch: Swatch::Outline(Palette::of_part(part)),
                is_hidden,
                is_example: is_example(self.grid.serial()),
            };
            let mut response = card.show(ui, place, &mut session.messages);
            let best = self.grid.dials.survey().solved.answers.of(part).clone();
            if spoilers.hides(part) {
                widgets::note(&mut response.foot, meaning);
            } else {
                widgets::note(&mut response.foot, format!("total {}", signed(best.total())));
                ties::show(&mut response.foot, &part.to_string(), &best, part, &mut self.grid);
            }
            if response.is_located {
                self.grid.locate(Target::Answer(part));
            } else if response.is_toggled {
                self.hide(hidden.with(part, !is_hidden), session);
            }
        }
        input_panel::offer_hiding(ui, session);
        input_panel::notices(ui, &mut self.grid.input.source.notices);
    }
}
