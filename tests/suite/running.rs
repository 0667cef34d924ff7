//! `gridlens test`, from outside, on a real process.

use std::fs::{self, File};
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::saving::names_in;
use crate::stand_in::{self, Project};
use crate::{gridlens, plain};

fn command(mut command: Command, project: &Project, scratch: &TempDir, options: &[&str]) -> Command {
    command
        .args(["test", "input.txt"])
        .args(options)
        .arg("--")
        .args(stand_in::command())
        .current_dir(project.folder());
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.path())));
    command
}

/// It also checks that nothing is changed or left behind.
fn test(project: &Project, options: &[&str]) -> Output {
    let (scratch, input) = (tempfile::tempdir().unwrap(), fs::read(project.input()).unwrap());
    let before = names_in(project.folder());
    let output = command(gridlens(), project, &scratch, options).output().unwrap();
    assert_eq!((names_in(project.folder()), fs::read(project.input()).unwrap()), (before, input));
    assert!(names_in(scratch.path()).is_empty());
    output
}

fn report(project: &Project, options: &[&str]) -> Value {
    let output = test(project, &[options, &["--json"]].concat());
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn refusal(project: &Project, options: &[&str]) -> String {
    let output = test(project, options);
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_wrong_program_gets_a_map_on_which_it_is_wrong() {
    let report = report(&Project::new("only-ground"), &[]);
    let (failure, map) = (&report["failure"], report["failure"]["map"].as_str().unwrap());
    assert_eq!(
        [&report["input"], &report["parts"], &report["mistakes"]],
        [&json!("wrong"), &json!([1, 2]), &json!(["only-ground"])]
    );
    assert_eq!(failure["expected"], plain::pipes::solve(map).unwrap().answers().1.to_string());
    assert_eq!(failure["got"], plain::wrong_pipes::answers("only-ground", map)[0].to_string());
    assert_eq!(map.lines().count(), 5);
}

#[test]
fn every_map_is_written_as_the_input_is() {
    let own = stand_in::own_input();
    let by_row = |written: fn(&str) -> String| own.lines().map(written).collect::<String>().into_bytes();
    for (habit, bytes) in [
        ("utf-16", format!("\u{FEFF}{own}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("titled", format!("Day 10 input\n{own}").into_bytes()),
        ("spaced", by_row(|row| row.chars().map(String::from).collect::<Vec<_>>().join(" ") + "\n")),
        ("quoted", by_row(|row| format!("  \"{row}\",\r\n"))),
    ] {
        let project = Project::new(habit);
        fs::write(project.input(), bytes).unwrap();
        let report = report(&project, &[]);
        assert_eq!([&report["input"], &report["failure"]], [&json!("right"), &Value::Null], "{habit}");
        assert!(report["tally"]["right"].as_u64().unwrap() > 30, "{habit}: {report}");
    }
}

#[test]
fn a_file_whose_form_cannot_be_copied_is_the_only_one_tried() {
    let project = Project::new("numbered says:\n{one}\n{two}");
    let own = stand_in::own_input();
    let rows: Vec<String> =
        own.lines().zip(10..).map(|(row, number)| format!("{number}: \"{row}\"\n")).collect();
    fs::write(project.input(), rows.concat()).unwrap();
    let said = String::from_utf8(test(&project, &[]).stdout).unwrap();
    assert!(said.contains("It is right on your input.\nNo other map was tried."), "{said}");
}

#[test]
fn a_program_that_lacks_something_in_the_copy_is_not_blamed() {
    let project = Project::new("says:\n{one}\nfails ModuleNotFoundError: No module named 'shapely'");
    let said = refusal(&project, &[]);
    assert!(said.contains("In a copy of its project"), "{said}");
    assert!(said.contains("shapely"), "{said}");
}

#[test]
fn what_a_tool_says_in_its_first_run_is_not_taken_for_the_programs() {
    let said = refusal(&Project::new("talks-at-first ignores-input"), &[]);
    assert!(said.contains("does not read input.txt"), "{said}");
}

#[test]
fn debug_numbers_are_not_taken_for_answers() {
    let report = report(&Project::new("chatty"), &[]);
    assert_eq!(
        [&report["input"], &report["parts"], &report["failure"]],
        [&json!("right"), &json!([2]), &Value::Null]
    );
}

#[test]
fn a_part_2_that_is_never_right_is_still_found_beside_a_right_part_1() {
    for habit in ["one-short", "in-words", "keyed"] {
        let report = report(&Project::new(habit), &[]);
        assert_eq!(
            [&report["input"], &report["parts"], &report["failure"]["part"]],
            [&json!("wrong"), &json!([1, 2]), &json!(2)],
            "{habit}"
        );
    }
}

#[test]
fn a_program_without_part_2_is_called_right_in_part_1_alone() {
    let said = String::from_utf8(test(&Project::new("part-1-only"), &[]).stdout).unwrap();
    assert!(said.contains("Part 2 was not read"), "{said}");
    assert!(said.contains("Part 1 is right on your input."), "{said}");
}

#[test]
fn a_date_or_a_coordinate_is_never_an_answer() {
    let runs = tempfile::tempdir().unwrap();
    for habit in ["timestamps", "traces"] {
        let report = report(&Project::new(&format!("{habit}\n{}", counting_in(&runs))), &[]);
        assert_eq!([&report["input"], &report["parts"]], [&json!("right"), &json!([2])], "{habit}");
    }
    let report = report(&Project::new("traces-then-pair only-ground"), &[]);
    assert_eq!([&report["input"], &report["parts"]], [&json!("wrong"), &json!([1, 2])]);
}

#[test]
fn a_number_that_is_labelled_as_a_part_is_that_part() {
    for (habit, part) in [("always-zero", 2), ("spoils-at-the-end", 1), ("wraps", 2)] {
        let report = report(&Project::new(habit), &[]);
        assert_eq!(
            [&report["input"], &report["failure"]["part"]],
            [&json!("wrong"), &json!(part)],
            "{habit}"
        );
        assert_eq!(report["failure"]["got"] == "18446744073709551615", habit == "wraps");
    }
}

/// How a program that says the lines of `script` does on its input, and the parts that were read.
fn verdict_on(habits: &str, script: &str) -> String {
    let report = report(&Project::new(&format!("{habits} says:\n{script}")), &[]);
    format!("{} {}", report["input"].as_str().unwrap(), report["parts"])
}

#[test]
fn the_right_number_beside_a_wrong_answer_is_no_pass() {
    for (script, verdict) in [
        ("Part 1: {one}\nPart 2: {off} (expected {expected})", "wrong [1,2]"),
        ("Part 1: {one}\nPart 2: 0 (expected {expected})", "wrong [1,2]"),
        ("{one}\n{off}, should be {right}", "wrong [1,2]"),
        ("{one}\nfails AssertionError: {off} != {expected}", "crash [1]"),
        ("{one}\n{right}\nfails AssertionError", "crash [1,2]"),
        ("{one}\ninside {right}\nfails got {off}", "wrong [1,2]"),
        ("Part 1: {one}\ninside: {right}\nPart 2: {two}", "wrong [1,2]"),
        ("Part 2: {two}\ninside: {right}", "wrong [2]"),
        ("Part 2: {two}\nPart 2: {right}", "wrong [2]"),
        ("inside: {right}\n{two}", "wrong [2]"),
        ("{right}\nEnclosed tiles: {off}", "wrong [2]"),
        ("{one}\n{off}\nPart 2: {expected}", "wrong [1,2]"),
        ("fails elsewhere\n{one}\n{off} (expected {expected})", "wrong [1,2]"),
        ("fails elsewhere\n{right}\n{off}", "wrong [2]"),
        // On a map this small, `{off}` could be a coordinate.
        ("fails elsewhere\n{one}\n60\n{right}", "right [1]"),
        ("Part 1: {one}\nPart 2: {expected}", "right [1]"),
    ] {
        assert_eq!(verdict_on("only-ground", script), verdict, "{script}");
    }
}

#[test]
fn other_numbers_beside_a_right_answer_are_no_failure() {
    for script in [
        "Part 1: {one}\nPart 2: {two} (my first try gave 9999)",
        "Part 1: {one}\nPart 2: {two}\nwith the border {off}",
        "{one}\npadded {off}\nenclosed {two}\n{clock}",
        "Part 1: {loop} / 2 = {one}\nPart 2: {off} - 3 = {two}",
        "Part 1: 4\nPart 2: 10\n{one}\n{two}",
        "{one}\nPart 2\n{off}\n{two}",
        "{one}\n{two}\nPart 2: {clock}",
        "{one}\n{two}\nfails EOFError",
        "fails elsewhere\nloop {loop}\n{one}\n{two}",
        "fails elsewhere\n{one}\nwidth 30\n{two}",
        "fails elsewhere\narea {off}\nPart 1: {one}\nPart 2: {two}",
    ] {
        assert_eq!(verdict_on("", script), "right [1,2]", "{script}");
    }
}

fn counting_in(folder: &TempDir) -> String {
    format!("counts in {}", folder.path().join("runs").display())
}

#[test]
fn every_run_is_in_the_tally_and_only_a_right_one_has_passed() {
    for (habit, fate, words) in [
        ("", "right", "It passed all"),
        ("crashes-every-fifth", "crash", "Its results change from run to run."),
        ("silent-when-small", "unread", "had no answer that could be read"),
    ] {
        let runs = tempfile::tempdir().unwrap();
        let project = Project::new(&format!("{habit}\n{}", counting_in(&runs)));
        let report = report(&project, &[]);
        let made = fs::metadata(runs.path().join("runs")).unwrap().len();
        let counted: u64 =
            report["tally"].as_object().unwrap().values().map(|count| count.as_u64().unwrap()).sum();
        assert_eq!((counted, &report["runs"]), (made, &json!(made)), "{habit}");
        assert!(report["tally"][fate].as_u64().unwrap() > 1, "{report}");
        assert_eq!([&report["failure"], &report["clues"]], [&Value::Null, &json!([])], "{habit}");

        let said = String::from_utf8(test(&project, &[]).stdout).unwrap();
        assert!(said.contains(words), "{said}");
        assert_eq!(said.contains("passed"), fate == "right", "{said}");
    }
}

#[test]
fn there_is_nothing_to_fix_only_if_both_parts_were_read() {
    for (habit, has_both) in [("", true), ("part-1-only", false)] {
        let output = test(&Project::new(&format!("crashes-on-oblongs {habit}")), &[]);
        let said = String::from_utf8(output.stdout).unwrap();
        assert!(said.contains("but your input does not meet that failure"), "{said}");
        assert!(said.contains("assertion failed"), "{said}");
        assert_eq!(said.contains("nothing that you have to fix"), has_both, "{said}");
    }
}

#[test]
fn a_program_that_wants_other_line_ends_is_told_so() {
    for (habit, words) in [("needs-crlf", r"goes with `\r\n`"), ("needs-no-final-line-end", "last line end")]
    {
        let said = String::from_utf8(test(&Project::new(habit), &[]).stdout).unwrap();
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn both_parts_are_found_though_no_map_with_the_users_s_gets_past_part_1() {
    let report = report(&Project::new("needs-another-start says:\n{one}\n{two}"), &[]);
    assert_eq!(
        [&report["input"], &report["parts"], &report["clues"]],
        [&json!("crash"), &json!([1, 2]), &json!(["start-shape"])]
    );
}

#[test]
fn a_file_of_several_maps_is_refused_with_advice_that_can_be_followed() {
    let project = Project::new("");
    fs::write(project.input(), "S7\nLJ\n\nF7\nLS\n").unwrap();
    let said = refusal(&project, &[]);
    assert!(said.contains("holds 2 maps"), "{said}");
    assert!(!said.contains("--map"), "{said}");
}

#[test]
fn a_guess_is_called_one_and_the_submitted_number_corrects_it() {
    let project = Project::new("obscure");
    let guessed = report(&project, &[]);
    assert_eq!([&guessed["guessed"], &guessed["failure"]["got"]], [&json!([2]), &json!("2000")]);

    let enclosed = plain::pipes::solve(&fs::read_to_string(project.input()).unwrap()).unwrap().answers().1;
    let told = report(&project, &["--part", "2", "--answer", &(7 * enclosed + 1000).to_string()]);
    assert_eq!([&told["guessed"], &told["failure"]["got"]], [&json!([]), &json!("1000")]);
}

#[test]
fn a_wrong_answer_is_found_under_a_long_log() {
    let report = report(&Project::new("unlabelled-under-log"), &[]);
    assert_eq!([&report["input"], &report["failure"]["part"]], [&json!("wrong"), &json!(2)]);
    assert!(report["failure"]["map"].as_str().unwrap().contains("L-7"));
}

#[test]
fn a_line_of_a_traceback_is_no_answer() {
    let report = report(&Project::new("traceback"), &[]);
    assert_eq!([&report["input"], &report["parts"]], [&json!("crash"), &json!([])]);
}

#[test]
fn a_program_with_the_place_of_s_written_in_is_tried_with_s_there() {
    assert_eq!(report(&Project::new("start-written-in"), &[])["input"], "right");
    let project = Project::new("start-written-in only-ground");
    let report = report(&project, &[]);
    let (map, own) =
        (report["failure"]["map"].as_str().unwrap(), fs::read_to_string(project.input()).unwrap());
    assert_eq!(report["mistakes"], json!(["only-ground"]));
    assert_eq!(map.find('S'), own.find('S'));
    assert!(plain::pipes::solve(map).unwrap().path.len() <= 16, "{map}");
}

#[test]
fn part_1_is_read_before_a_hang() {
    let said =
        String::from_utf8(test(&Project::new("stalls-after-part-1"), &["--timeout", "3"]).stdout).unwrap();
    assert!(said.contains("Part 1 is right, and then it does not finish on your input."), "{said}");
}

#[test]
fn a_bare_part_1_is_read_though_part_2_never_follows_it() {
    let output = test(&Project::new("says:\n{one}\nstalls\n{two}"), &["--timeout", "3"]);
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(said.contains("Part 1 is right, and then it does not finish on your input."), "{said}");
}

#[test]
fn a_program_that_ignores_the_input_or_floods_is_told_so() {
    assert!(refusal(&Project::new("ignores-input"), &[]).contains("does not read input.txt"));
    assert!(refusal(&Project::new("floods"), &[]).contains("prints without end"));
}

#[cfg(unix)]
#[test]
fn an_input_that_is_a_link_is_not_written_through() {
    let (project, elsewhere) = (Project::new("only-ground"), tempfile::tempdir().unwrap());
    fs::rename(project.input(), elsewhere.path().join("10.txt")).unwrap();
    std::os::unix::fs::symlink(elsewhere.path().join("10.txt"), project.input()).unwrap();
    std::os::unix::fs::symlink(project.input(), project.folder().join("output.txt")).unwrap();
    assert_eq!(report(&project, &[])["input"], "wrong");
}

/// The program locks `beacon` and then makes `ready`, so the lock is free again only once it has ended.
fn hanging(signals: &TempDir) -> Project {
    let [beacon, ready] = ["beacon", "ready"].map(|name| signals.path().join(name));
    Project::new(&format!("hangs {}\n{}", beacon.display(), ready.display()))
}

fn has_ended(signals: &TempDir) -> bool {
    File::open(signals.path().join("beacon")).unwrap().try_lock().is_ok()
}

#[test]
fn a_program_that_hangs_is_ended() {
    let signals = tempfile::tempdir().unwrap();
    let said = refusal(&hanging(&signals), &["--timeout", "1"]);
    assert!(said.contains("did not end"), "{said}");
    assert_eq!(said.matches("more time").count(), 1, "{said}");
    assert!(has_ended(&signals));
}

#[cfg(unix)]
#[test]
fn a_signal_ends_the_program_and_removes_the_copy() {
    use rustix::process::Signal;

    use crate::signals::{assert_dies_of_last, gridlens_ignoring};

    for (ignored, sent) in
        [("", &[Signal::INT][..]), ("", &[Signal::QUIT]), ("HUP", &[Signal::HUP, Signal::TERM])]
    {
        let [signals, scratch] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let project = hanging(&signals);
        let gridlens = command(gridlens_ignoring(ignored), &project, &scratch, &[]).spawn().unwrap();
        crate::wait_until(|| signals.path().join("ready").exists());
        assert_dies_of_last(gridlens, sent);
        assert!(has_ended(&signals), "{sent:?}");
        assert_eq!(names_in(scratch.path()), [""; 0], "{sent:?}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_best_map_so_far() {
    use crate::signals::{assert_dies_of_last, gridlens_ignoring};

    let [signals, scratch] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [ready, printed, saved] = ["ready", "printed", "saved"].map(|name| signals.path().join(name));
    let project = Project::stalling_after_first_failure(signals.path());
    let options = ["--json", "-o", saved.to_str().unwrap()];
    let mut gridlens = command(gridlens_ignoring(""), &project, &scratch, &options);
    let gridlens = gridlens.stdout(File::create(&printed).unwrap()).spawn().unwrap();
    crate::wait_until(|| ready.exists());
    assert_dies_of_last(gridlens, &[rustix::process::Signal::INT]);

    let report: Value = serde_json::from_slice(&fs::read(printed).unwrap()).unwrap();
    assert_eq!(report["stopped"], true);
    assert_eq!(report["failure"]["map"], fs::read_to_string(saved).unwrap());
    assert_eq!(names_in(scratch.path()), [""; 0]);
}
