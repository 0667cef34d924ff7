//! The open map in the side panel: its name, its answers, and the choice among a file's maps.

use egui::Ui;
use lucide_icons::Icon;

use super::PipesPage;
use crate::app::page::{Page, input_panel};
use crate::app::session::Session;
use crate::app::session::map::solved::LoopStatus;
use crate::app::widgets;
use crate::app::widgets::answer_card::{self, AnswerCard};
use crate::render::camera::Camera;
use crate::render::pipes::Layer;
use crate::render::swatch::Swatch;
use crate::solver::{Part, Size};
use crate::wording::grouped;

impl PipesPage {
    pub(super) fn input_ui(&mut self, ui: &mut Ui, session: &mut Session) {
        let map = &self.maps.input;
        let spoilers = self.maps.input.spoilers(&session.settings);
        let about = match map.solution() {
            Some(solution) if !spoilers.part1 => {
                format!("{} tiles, loop of {}", map.size(), grouped(solution.loop_length()))
            }
            _ => format!("{} tiles", map.size()),
        };
        input_panel::header(ui, &map.document.name, &about, map.outdated.is_some(), session);
        self.map_chooser(ui, session);
        let cards = [(Part::One, Swatch::Farthest, "steps"), (Part::Two, Swatch::Enclosed, "enclosed tiles")];
        for ((part, swatch, meaning), place) in cards.into_iter().zip(answer_card::places(ui)) {
            let map = &self.maps.input;
            let hidden = session.settings.hidden.pipes;
            let is_hidden = self.own_spoilers(&session.settings).hides(part);
            let card = AnswerCard {
                part,
                answer: map.answer(part, &session.settings),
                swatch,
                is_hidden,
                is_example: !map.document.is_own,
            };
            let mut response = card.show(ui, place, &mut session.messages);
            widgets::note(&mut response.foot, meaning);
            if response.is_located {
                self.locate(part, session);
            } else if response.is_toggled {
                self.hide(hidden.with(part, !is_hidden), session);
            }
        }
        let map = &mut self.maps.input;
        if matches!(map.solved().status(), LoopStatus::Solved { was_chosen: true })
            && widgets::link(ui, Icon::MousePointerClick, "Choose another loop")
        {
            map.point_at(None, &session.workers);
        }
        input_panel::offer_hiding(ui, session);
        input_panel::notices(ui, &mut map.document.notices);
    }

    fn map_chooser(&mut self, ui: &mut Ui, session: &mut Session) {
        let solved = self.maps.input.solved();
        let count = solved.map_count();
        let shown = solved.index() + 1;
        if count == 1 {
            return;
        }
        let mut number = shown;
        ui.horizontal(|ui| {
            ui.label("Map");
            widgets::number(ui, "Map", &mut number, 1..=count, &mut session.messages);
            ui.label(format!("of {}", grouped(count)));
            for (icon, name, next) in
                [(Icon::ChevronLeft, "Previous map", shown - 1), (Icon::ChevronRight, "Next map", shown + 1)]
            {
                let is_there = (1..=count).contains(&next);
                if ui.add_enabled_ui(is_there, |ui| widgets::icon_button(ui, icon, name)).inner.clicked() {
                    number = next;
                }
            }
        });
        if number != shown {
            self.maps.choose_map(number - 1, session);
        }
    }

    /// Goes to an answer in the picture of the user's input.
    fn locate(&mut self, part: Part, session: &mut Session) {
        self.maps.show_input(session);
        let map = &mut self.maps.input;
        if part == Part::Two {
            map.camera = Camera::Fitted;
            self.layers.set(Layer::Enclosed, true);
        } else if let Some(solution) = map.solution() {
            map.camera = Camera::framing(solution.farthest(), Size::square(1));
            self.layers.set(Layer::Farthest, true);
        }
    }
}
