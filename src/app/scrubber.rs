//! The controls of the walk and the flood, under the picture.

use std::time::Duration;

use egui::{Button, ComboBox, Panel, Slider, Ui, vec2};

use super::link::Link;
use super::{theme, widgets};
use crate::state::command::Command;
use crate::state::tools::player::PlayerAction;
use crate::wording::grouped;

const SPEEDS: [f64; 7] = [0.01, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0];
/// Seconds. A stalled frame should not skip a scene.
const LONGEST_FRAME: f32 = 0.25;

pub fn show(ui: &mut Ui, link: Link<'_>) {
    let Some(player) = link.shown().player() else { return };
    if player.is_playing() {
        link.send(PlayerAction::Advance(Duration::from_secs_f32(
            ui.input(|input| input.stable_dt.min(LONGEST_FRAME)),
        )));
    }
    let action = if player.is_playing() { "Pause" } else { "Play" };
    Panel::bottom("scrubber").frame(theme::bar_frame(ui).inner_margin(10)).show(ui, |ui| {
        ui.horizontal(|ui| {
            let play = Button::new((egui::Atom::grow(), action, egui::Atom::grow()))
                .gap(0.0)
                .min_size(vec2(64.0, 0.0));
            widgets::styled_command(ui, link, Command::PlayPause, play);
            widgets::styled_command(ui, link, Command::Previous, Button::new("←"));
            widgets::styled_command(ui, link, Command::Next, Button::new("→"));
            let speeds = ComboBox::from_id_salt("speed")
                .width(70.0)
                .selected_text(format!("{}×", player.speed()))
                .show_ui(ui, |ui| {
                    for speed in SPEEDS {
                        if ui
                            .selectable_label(speed.total_cmp(&player.speed()).is_eq(), format!("{speed}×"))
                            .clicked()
                        {
                            link.send(PlayerAction::SetSpeed(speed));
                        }
                    }
                });
            speeds.response.accessible_name("Speed").on_hover_text("Speed");
            widgets::row_from_right(ui, |ui| {
                ui.label(format!("Step {} of {}", grouped(player.step()), grouped(player.last_step())))
            });
        });
        let mut step = player.step();
        if widgets::slider(ui, "Step", Slider::new(&mut step, 0..=player.last_step())).changed() {
            link.send(PlayerAction::Seek(step));
        }
    });
}
