//! What holds for every tool, and the ways from one to another.

use std::collections::HashSet;

use gridlens::internals::{Camera, Command, Input, Part, Picture, Puzzle, Target};

use super::Rig;
use crate::maps::TINY;

#[test]
fn the_names_in_released_settings_open_the_same_tools() {
    let mut rig = Rig::new();
    for (puzzle, name, title) in [
        (Puzzle::Pipes, "hints", "Give me a hint"),
        (Puzzle::Pipes, "check", "Check my output"),
        (Puzzle::Pipes, "test-program", "Test my program"),
        (Puzzle::Pipes, "inside", "Inside or outside?"),
        (Puzzle::Pipes, "walk", "Walk the loop"),
        (Puzzle::Pipes, "flood", "Flood the outside"),
        (Puzzle::Pipes, "scan", "Scan the rows"),
        (Puzzle::Power, "hints", "Give me a hint"),
        (Puzzle::Power, "check", "Check my output"),
        (Puzzle::Power, "cell-power", "A cell's power"),
        (Puzzle::Power, "summed-area", "Summed-area table"),
        (Puzzle::Power, "all-serials", "All serials"),
    ] {
        rig.show(puzzle);
        rig.open_tool(name);
        assert_eq!(rig.app.page().tool().unwrap().title, title);
        assert_eq!(rig.app.session.settings.panel.tool.as_deref(), Some(name));
    }
}

#[test]
fn no_two_tools_of_a_page_share_a_name_or_a_title() {
    let app = Rig::new().app;
    for rows in [app.pipes.tools().rows(), app.power.tools().rows()] {
        assert_eq!(rows.iter().map(|row| row.name).collect::<HashSet<_>>().len(), rows.len());
        assert_eq!(rows.iter().map(|row| row.title).collect::<HashSet<_>>().len(), rows.len());
    }
}

#[test]
fn a_tools_key_leaves_it_again_and_that_of_check_does_not() {
    let mut rig = Rig::showing(TINY);
    for (command, tool) in [
        (Command::Walk, Some("walk")),
        (Command::Flood, Some("flood")),
        (Command::Flood, None),
        (Command::Check, Some("check")),
        (Command::Check, Some("check")),
    ] {
        rig.command(command);
        assert_eq!(rig.tool(), tool);
    }
}

#[test]
fn going_to_a_square_takes_the_canvas_back_from_a_small_grid() {
    for (tool, afterwards) in [("hints", None), ("summed-area", Some("summed-area"))] {
        let mut rig = Rig::showing("18");
        rig.open_tool(tool);
        assert!(matches!(rig.picture(), Picture::Small(_)));
        rig.app.power.grid_mut().locate(Target::Answer(Part::Two));
        rig.settle();
        assert!(matches!(rig.picture(), Picture::Power(_)));
        assert_eq!(rig.tool(), afterwards);
        assert_ne!(rig.app.power.grid().camera, Camera::Fitted);
    }
}

#[test]
fn an_output_that_changes_during_its_check_is_checked_again_afterwards() {
    let mut rig = Rig::showing(TINY);
    let log = rig.write("log", "Part 2: 5");
    rig.app.check_output(Input::File(log.clone()));
    rig.run_task(0);
    rig.write("log", "Part 2: 4");
    rig.report_change(&log);
    rig.catch_up();
    assert!(!rig.verdict().unwrap().is_right());
    rig.settle();
    assert!(rig.verdict().unwrap().is_right());
}
