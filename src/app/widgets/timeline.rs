//! The controls of whatever is playing.

use egui::{Button, Label, RichText, Ui, vec2};
use lucide_icons::Icon;

use super::slider::{Slider, Turn};
use super::{command_icon, menu, theme};
use crate::app::command::Command;
use crate::app::player::Player;
use crate::app::shared::Shared;
use crate::wording::grouped;

const SPEEDS: [f64; 7] = [0.01, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0];
/// The slider counts in these parts of the whole, since the number of steps can be an answer.
const PARTS: u32 = 10_000;
const COUNT_WIDTH: f32 = 130.0;

/// Fills a row. `tells_steps` says whether the number of steps may be shown.
pub fn show(ui: &mut Ui, player: &mut Player, tells_steps: bool, shared: &mut Shared) {
    ui.spacing_mut().item_spacing.x = 4.0;
    command_icon(ui, Icon::StepBack, Command::Previous, shared);
    command_icon(ui, if player.is_playing() { Icon::Pause } else { Icon::Play }, Command::PlayPause, shared);
    command_icon(ui, Icon::StepForward, Command::Next, shared);
    ui.spacing_mut().item_spacing.x = theme::GAP;

    let has_count = ui.available_width() > 380.0;
    let width = ui.available_width() - 64.0 - if has_count { COUNT_WIDTH + theme::GAP } else { 0.0 };
    let value = (player.share() * f64::from(PARTS)).round() as u32;
    let slider = Slider {
        name: "Timeline",
        value,
        range: 0..=PARTS,
        is_logarithmic: false,
        has_ruler: false,
        home: None,
    };
    match slider.show(ui, width) {
        Some(Turn::To(value)) => player.seek(f64::from(value) / f64::from(PARTS)),
        Some(Turn::By(steps)) => player.pause_at(player.step().saturating_add_signed(steps as isize)),
        Some(Turn::Home) | None => {}
    }
    if has_count {
        let count = format!("Step {} of {}", grouped(player.step()), grouped(player.end()));
        let text = RichText::new(if tells_steps { &count } else { "Steps hidden" }).small().weak();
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
