//! Playing, pausing and scrubbing through steps, and the controls for that.

use std::time::Duration;

use egui::{Button, Label, RichText, Ui, vec2};
use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::export::FilmToExport;
use crate::app::widgets::slider::{Scale, Slider, Turn};
use crate::app::widgets::{command_icon, icon_button, link, menu, row_at, theme};
use crate::wording::grouped;

/// At normal speed a film lasts this long, unless that would make it slower than the rate below.
const FILM_SECONDS: f64 = 12.0;
const MIN_STEPS_PER_SECOND: f64 = 4.0;
const SPEEDS: [f64; 7] = [0.01, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0];
/// The slider counts in these parts of the whole, since the number of steps can be an answer.
const PARTS: u32 = 10_000;
const COUNT_WIDTH: f32 = 130.0;

/// One move along a sequence of serials, sizes, wrong tiles or frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
}

impl Step {
    pub fn taken_from(self, number: usize) -> usize {
        match self {
            Self::Back => number.saturating_sub(1),
            Self::Forward => number + 1,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Pace {
    /// The whole takes about the same time on any map.
    Film,
    /// Each step is there to be read.
    Lesson { steps_per_second: f64 },
}

pub struct Player {
    /// The last word in the file name of its GIF.
    name: &'static str,
    pub pace: Pace,
    /// A multiple of normal speed.
    pub speed: f64,
    /// Whether the number of steps would give an answer away.
    pub hides_steps: bool,
    /// Whether the keys for Previous and Next are its own. Among hints, they always go from hint to hint.
    pub has_step_keys: bool,
    /// The last step that may be shown.
    end: usize,
    is_playing: bool,
    /// The steps so far, with the part of one that has passed.
    position: f64,
}

impl Player {
    /// A player that is playing from its first step.
    pub fn new(name: &'static str, pace: Pace, end: usize) -> Self {
        Self {
            name,
            pace,
            speed: 1.0,
            hides_steps: false,
            has_step_keys: true,
            end,
            is_playing: true,
            position: 0.0,
        }
    }

    pub fn end(&self) -> usize {
        self.end
    }

    /// Keeps the place, or goes to the new end if that comes sooner.
    pub fn set_end(&mut self, end: usize) {
        self.end = end;
        self.position = self.position.min(end as f64);
    }

    pub fn position(&self) -> f64 {
        self.position
    }

    pub fn step(&self) -> usize {
        self.position as usize
    }

    /// How much has been played, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.step() as f64 / self.end.max(1) as f64
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Plays or pauses. At the end, it starts again.
    pub fn toggle(&mut self) {
        if self.step() >= self.end {
            self.play_from(0);
        } else {
            self.is_playing = !self.is_playing;
        }
    }

    pub fn play_from(&mut self, step: usize) {
        self.pause_at(step);
        self.is_playing = true;
    }

    pub fn pause_at(&mut self, step: usize) {
        self.position = step.min(self.end) as f64;
        self.is_playing = false;
    }

    pub fn seek(&mut self, share: f64) {
        self.pause_at((share * self.end as f64).round() as usize);
    }

    pub fn take_step(&mut self, step: Step) {
        self.pause_at(step.taken_from(self.step()));
    }

    /// An export has its own `end` if it hides other answers than the window does.
    pub fn to_export(&self, end: Option<usize>) -> FilmToExport {
        let seconds_a_step = match self.pace {
            Pace::Lesson { steps_per_second } => Some(steps_per_second.recip()),
            Pace::Film => None,
        };
        FilmToExport { name: self.name, last_step: end.unwrap_or(self.end), seconds_a_step }
    }

    pub fn advance(&mut self, time: Duration) {
        if self.is_playing {
            let end = self.end as f64;
            let steps_per_second = match self.pace {
                Pace::Film => (end / FILM_SECONDS).max(MIN_STEPS_PER_SECOND),
                Pace::Lesson { steps_per_second } => steps_per_second,
            };
            self.position = (self.position + time.as_secs_f64() * self.speed * steps_per_second).min(end);
            self.is_playing = self.position < end;
        }
    }
}

/// Fills the bar under the picture with the controls.
pub fn timeline_ui(bar: &mut Ui, player: &mut Player) {
    let row = bar.max_rect().shrink2(vec2(12.0, 0.0));
    controls_ui(&mut row_at(bar, row), player);
}

/// Fills a row.
pub fn controls_ui(ui: &mut Ui, player: &mut Player) {
    ui.spacing_mut().item_spacing.x = 4.0;
    step_button(ui, player, Step::Back);
    command_icon(ui, if player.is_playing() { Icon::Pause } else { Icon::Play }, Command::PlayPause);
    step_button(ui, player, Step::Forward);
    ui.spacing_mut().item_spacing.x = theme::GAP;

    let has_count = ui.available_width() > 380.0;
    let width = ui.available_width() - 64.0 - if has_count { COUNT_WIDTH + theme::GAP } else { 0.0 };
    let value = (player.share() * f64::from(PARTS)).round() as u32;
    let slider = Slider { name: "Timeline", value, range: 0..=PARTS, scale: Scale::Bare, marks: &[] };
    match slider.show(ui, width) {
        Some(Turn::To(value)) => player.seek(f64::from(value) / f64::from(PARTS)),
        Some(Turn::By(steps)) => player.pause_at(player.step().saturating_add_signed(steps as isize)),
        Some(Turn::ToMark(_)) | None => {}
    }
    if has_count {
        let count = format!("Step {} of {}", grouped(player.step()), grouped(player.end()));
        let text = RichText::new(if player.hides_steps { "Steps hidden" } else { &count }).small().weak();
        ui.add_sized([COUNT_WIDTH, theme::CONTROL_HEIGHT], Label::new(text).truncate());
    }
    ui.spacing_mut().button_padding.x = 4.0;
    let label = (egui::Atom::grow(), RichText::new(format!("{}×", player.speed)).small(), egui::Atom::grow());
    let speed =
        ui.add(Button::new(label).min_size(vec2(56.0, 0.0))).accessible_name("Speed").on_hover_text("Speed");
    menu::popup(&speed, |ui| {
        for speed in SPEEDS {
            if menu::item(ui, Button::new(format!("{speed}×"))).clicked() {
                player.speed = speed;
            }
        }
    });
}

fn step_button(ui: &mut Ui, player: &mut Player, step: Step) {
    let (icon, command, name) = match step {
        Step::Back => (Icon::StepBack, Command::Previous, "Step back"),
        Step::Forward => (Icon::StepForward, Command::Next, "Step forward"),
    };
    if player.has_step_keys {
        command_icon(ui, icon, command);
    } else if icon_button(ui, icon, name).clicked() {
        player.take_step(step);
    }
}

/// The way from a tool that plays something to its GIF.
pub fn offer_gif(ui: &mut Ui) {
    if link(ui, Icon::Film, Command::ExportGif.label()) {
        Command::ExportGif.queue(ui);
    }
}
