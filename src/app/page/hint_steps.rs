//! The part of Give me a hint that both puzzles share: one hint at a time, each asked for.

use egui::{Button, Ui};
use lucide_icons::Icon;

use super::player::Step;
use super::tool::{Opener, Section, ToolRow};
use crate::app::command::Command;
use crate::app::session::spoilers::Spoilers;
use crate::app::widgets::{self, bold, theme};
use crate::solver::Part;

pub const ROW: ToolRow = ToolRow {
    name: "hints",
    section: Section::GetUnstuck,
    icon: Icon::Lightbulb,
    title: "Give me a hint",
    summary: "From a nudge to the whole method",
    opener: Some(Opener::Command(Command::Hint)),
};

/// `Shown` says what is on the canvas with it.
pub struct Hint<Shown> {
    pub title: &'static str,
    /// Tiles and formulas stand between backticks.
    pub paragraphs: &'static [&'static str],
    pub pseudocode: Option<&'static str>,
    pub shown: Shown,
}

pub struct HintSteps<Shown: 'static> {
    /// Each part's name and its hints.
    courses: [(&'static str, &'static [Hint<Shown>]); 2],
    part: Part,
    /// The hint that the user has come to in each part.
    places: [usize; 2],
    has_moved: bool,
}

impl<Shown> HintSteps<Shown> {
    pub fn new(courses: [(&'static str, &'static [Hint<Shown>]); 2]) -> Self {
        Self { courses, part: Part::One, places: [0; 2], has_moved: true }
    }

    pub fn current(&self) -> &'static Hint<Shown> {
        &self.hints()[self.place()]
    }

    /// Shows the hint that the user had come to. Whoever hides only part 2, or has given part 1, is past that part.
    pub fn open(&mut self, spoilers: Spoilers, has_given_part_one: bool) {
        if spoilers == Spoilers::PART_TWO || has_given_part_one {
            self.part = Part::Two;
        }
        self.show_again();
    }

    pub fn choose_part(&mut self, part: Part) {
        self.part = part;
        self.show_again();
    }

    pub fn step(&mut self, step: Step) {
        let place = step.taken_from(self.place()).min(self.hints().len() - 1);
        self.has_moved |= place != self.place();
        self.places[self.part as usize] = place;
    }

    /// Asks for the current hint's picture to be put on the canvas.
    pub fn show_again(&mut self) {
        self.has_moved = true;
    }

    /// Whether the canvas has to show another picture than when this was last asked.
    pub fn take_move(&mut self) -> bool {
        std::mem::take(&mut self.has_moved)
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        let mut part = self.part;
        if widgets::segments(ui, &mut part, &Part::BOTH.map(|part| (part, self.courses[part as usize].0))) {
            self.choose_part(part);
        }
        let hint = self.current();
        widgets::announced_label(ui, bold(hint.title).size(theme::HEADING));
        for paragraph in hint.paragraphs {
            widgets::prose(ui, paragraph);
        }
        if let Some(pseudocode) = hint.pseudocode {
            widgets::code_block(ui, pseudocode);
        }
    }

    /// The row at the panel's foot. After the last hint it leads on to Check.
    pub fn foot_ui(&mut self, ui: &mut Ui) {
        let place = self.place();
        let count = self.hints().len();
        let back =
            ui.add_enabled_ui(place > 0, |ui| widgets::icon_button(ui, Icon::ChevronLeft, "Previous hint"));
        if back.inner.clicked() {
            self.step(Step::Back);
        }
        widgets::note(ui, format!("Hint {} of {count}", place + 1));
        let is_last = place + 1 == count;
        let button = Button::new(if is_last { Command::Check.label() } else { "Next hint" });
        let mut next =
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| ui.add(button)).inner;
        if !is_last {
            next = next.on_hover_text(Command::Next.tooltip(ui));
        }
        let is_clicked = next.clicked();
        if is_clicked && is_last {
            Command::Check.queue(ui);
        } else if is_clicked {
            self.step(Step::Forward);
        }
    }

    fn hints(&self) -> &'static [Hint<Shown>] {
        self.courses[self.part as usize].1
    }

    fn place(&self) -> usize {
        self.places[self.part as usize]
    }
}
