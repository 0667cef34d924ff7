//! Test my program.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use gridlens::internals::{GRIDLENS, Settings};

use super::Window;
use crate::maps::generated;
use crate::plain;
use crate::stand_in::{self, Project};

/// The command has been typed, and not yet run.
fn about_to_test(project: &Project) -> Window {
    GRIDLENS.get_or_init(|| env!("CARGO_BIN_EXE_gridlens").into());
    let mut window = Window::new();
    window.open(&project.input());
    window.click("Test my program");
    window.type_into("Command", &shell_words::join(stand_in::command()).replace('\\', "/"));
    window
}

fn testing(project: &Project) -> Window {
    let mut window = about_to_test(project);
    window.press(Key::Enter);
    window
}

#[test]
fn a_bug_is_found_and_tried_again_until_it_is_fixed() {
    let project = Project::new("only-ground draws");
    let mut window = testing(&project);
    for text in [
        "Part 2 is wrong on your input.",
        "What it printed",
        "Part 2: 0",
        "Stray pipes matter",
        "Only ground is counted",
    ] {
        window.assert_shows(text);
    }
    window.click("Run again");
    window.assert_shows("It still fails on the small map.");
    project.set_habits("");
    window.click("Run again");
    window.assert_shows("It is right on your input.");
    window.assert_shows("It passed all");
}

#[test]
fn the_command_is_remembered_and_never_run_unasked() {
    let project = Project::new("obscure");
    let mut window = testing(&project);
    window.assert_shows("Part 2 seems to be wrong on your input.");
    let stored = serde_json::to_vec(&window.app().session.settings).unwrap();
    assert_eq!(serde_json::from_slice::<Settings>(&stored).unwrap(), window.app().session.settings);

    let other = Project::new("");
    window.open(&other.input());
    window.click("Run");
    window.assert_shows("There is no command.");
    window.open(&project.input());
    window.assert_shows("It is not a sandbox");
    window.click("Run");
    let answer =
        7 * plain::pipes::solve(&std::fs::read_to_string(project.input()).unwrap()).unwrap().answers().1
            + 1000;
    window.click(&format!("Part 2 is {answer}"));
    window.assert_shows("Part 2 is wrong on your input.");
    window.assert_shows("1000");
}

#[test]
fn the_failing_map_takes_the_canvas_and_the_program_runs_on_it_as_edited() {
    let project = Project::new("only-ground");
    let mut window = testing(&project);
    assert!(window.map().size().width < 10);
    assert_eq!(window.app().page().name(), "input.txt");
    window.click("Run on this map");
    window.assert_shows("Part 2 is wrong on this map.");
    window.choose("Edit", "Clear stray pipes");
    window.click("Run on this map");
    window.assert_shows("Part 2 is right on this map.");
}

#[test]
fn a_verdict_is_only_ever_about_the_map_on_show() {
    let project = Project::new("");
    let mut window = testing(&project);
    window.assert_shows("It is right on your input.");

    // The window keeps its map when the file becomes something that it cannot read.
    std::fs::write(project.input(), "S7\nL?").unwrap();
    window.click("Run again");
    window.assert_shows("no longer holds this map");

    std::fs::write(project.input(), generated(30, 30, 3)).unwrap();
    window.open(&project.input());
    window.click("Run");
    window.assert_shows("It is right on your input.");
    std::fs::write(project.input(), generated(30, 30, 4)).unwrap();
    window.press_with(Modifiers::COMMAND, Key::R);
    window.assert_shows("It is not a sandbox");
}

#[test]
fn the_first_failing_map_is_shown_at_once_and_stop_keeps_it() {
    let signals = tempfile::tempdir().unwrap();
    let project = Project::stalling_after_first_failure(signals.path());
    let mut window = about_to_test(&project);
    window.harness.get_by_label("Run").click_accesskit();
    window.run_until(|window| signals.path().join("ready").exists() && window.map().size().width < 10);
    window.step();
    window.assert_shows("The best failing map so far is on show.");
    window.click("Stop");
    window.assert_shows("The test was stopped after");
    assert!(window.map().size().width < 10);
}

#[test]
fn a_program_that_ran_out_of_time_can_be_allowed_more() {
    let signals = tempfile::tempdir().unwrap();
    let [beacon, ready] = ["beacon", "ready"].map(|name| signals.path().join(name));
    let project = Project::new(&format!("hangs {}\n{}", beacon.display(), ready.display()));
    let mut window = about_to_test(&project);
    window.harness.get_by_label("Seconds for one run").focus();
    window.settle();
    window.press_with(Modifiers::COMMAND, Key::A);
    window.send(egui::Event::Text("2".to_owned()));
    window.press(Key::Enter);
    window.click("Run");
    window.assert_shows("did not end");
    project.set_habits("");
    window.click("Allow it 10 seconds");
    window.assert_shows("It is right on your input.");
}

#[test]
fn an_output_with_no_answer_is_shown_and_the_user_is_asked() {
    let window = testing(&Project::new("no-numbers"));
    window.assert_shows("could not be found");
    window.assert_shows("all done");
}
