//! The look of the window. `UPDATE_SNAPSHOTS=1 cargo test` accepts a change.

use egui::os::OperatingSystem;
use egui::{Key, Modifiers, Theme};
use egui_kittest::SnapshotOptions;

use super::Window;

fn assert_look(name: &str, theme: Theme, arrange: impl FnOnce(&mut Window)) {
    let mut window = Window::with(|builder| {
        builder.with_size((1180.0, 720.0)).with_theme(theme).with_os(OperatingSystem::Nix)
    });
    window.harness.ctx.set_theme(theme);
    arrange(&mut window);
    window.settle();
    // Processors round the edges of glyphs a little differently.
    window.harness.snapshot_options(name, &SnapshotOptions::new().max_failed_pixels(40));
}

fn show_power(window: &mut Window) {
    window.press_with(Modifiers::COMMAND, Key::Num2);
    window.click("Locate Part 2");
}

#[test]
fn pipes_dark() {
    assert_look("pipes-dark", Theme::Dark, |_| {});
}

#[test]
fn pipes_light() {
    assert_look("pipes-light", Theme::Light, |window| {
        window.paste(include_str!("../../../inputs/stray-pipes.txt"));
    });
}

#[test]
fn power_dark() {
    assert_look("power-dark", Theme::Dark, show_power);
}

#[test]
fn power_light() {
    assert_look("power-light", Theme::Light, show_power);
}

#[test]
fn broken_loop() {
    assert_look("broken-loop", Theme::Dark, |window| window.paste("My map\nS---7\n|.F.|\nL-.-J"));
}

#[test]
fn a_hint_with_the_answers_hidden() {
    assert_look("hint", Theme::Dark, |window| {
        window.paste(crate::maps::SQUEEZE);
        window.press(Key::H);
        window.check("38");
    });
}
