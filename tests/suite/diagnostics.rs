//! The log and the crash report, which people send to others.

use std::fs;
use std::process::Command;

use gridlens::internals::report_panics;

use crate::saving::names_in;
use crate::stand_in::{self, Project};
use crate::{gridlens, plain};

const OWN_GRID: &str = "7654321";

/// What `RUST_LOG` adds to standard error, without the times.
fn log_of(project: &Project, filter: &str, arguments: &[String]) -> String {
    let run = |mut command: Command| command.args(arguments).current_dir(project.folder()).output().unwrap();
    let mut logging = gridlens();
    logging.env("RUST_LOG", filter);
    let quiet = String::from_utf8(run(gridlens()).stderr).unwrap();
    let loud = String::from_utf8(run(logging).stderr).unwrap();
    let added = loud.lines().filter(|line| !quiet.contains(line));
    let without_time = |line: &str| line.trim_start().split_once(' ').unwrap().1.to_owned() + "\n";
    added.map(without_time).collect()
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

#[test]
fn the_log_is_silent_until_it_is_asked_for() {
    let project = Project::new("");
    let quiet = gridlens().args(["solve", "input.txt"]).current_dir(project.folder()).output().unwrap();
    assert_eq!(quiet.stderr, b"");
    assert_eq!(log_of(&project, "warn", &words("solve input.txt")), "");
    let log = log_of(&project, "gridlens=info", &words("solve input.txt nowhere"));
    for step in [env!("CARGO_PKG_VERSION"), "Loading input.txt", "Found 1 map", "WARN", "solve has failed"] {
        assert!(log.contains(step), "{log}");
    }
}

#[test]
fn the_log_holds_no_input_and_no_answer() {
    let project = Project::new("only-ground");
    let map = stand_in::own_input();
    fs::write(project.folder().join("serial.txt"), OWN_GRID).unwrap();
    fs::write(project.folder().join("broken.txt"), map.replace('S', "?")).unwrap();
    let (one, two) = plain::pipes::solve(&map).unwrap().answers();
    let solved = gridlens().args(["solve", "--json", "--serial", OWN_GRID]).output().unwrap();
    let squares: serde_json::Value = serde_json::from_slice(&solved.stdout).unwrap();
    let square = squares["part2"].as_str().unwrap();
    for arguments in [
        words("solve input.txt serial.txt broken.txt"),
        words(&format!("export --serial {OWN_GRID} --plain -o power-{OWN_GRID}.png")),
        words(&format!("check serial.txt --part 2 {square}")),
        words(&format!("check input.txt --part 2 {two}")),
        words("compare input.txt input.txt"),
        [words("test input.txt --"), stand_in::command()].concat(),
    ] {
        let log = log_of(&project, "trace", &arguments);
        assert!(log.contains(&format!("Running {}", arguments[0])), "{log}");
        for secret in map.lines().map(|row| &row[..8]).chain([OWN_GRID, square]) {
            assert!(!log.contains(secret), "{secret} in {log}");
        }
        // A test counts its runs and their bytes, and any small number can come up there by chance.
        let steps: String = log.lines().filter(|line| !line.contains(": Run ")).collect();
        for answer in [one, two, 2 * one].map(|number| number.to_string()) {
            assert!(
                !steps.split(|letter: char| !letter.is_ascii_digit()).any(|number| number == answer),
                "{log}"
            );
        }
    }
}

#[test]
#[ignore = "not a test, but a program that panics twice"]
fn panics() {
    if let Ok(input) = std::env::var("INPUT_TO_QUOTE") {
        report_panics();
        drop(std::thread::spawn(move || input[1..].to_owned()).join());
        panic!("the answer is not {OWN_GRID}");
    }
}

#[test]
fn a_panic_says_where_its_report_is_and_quotes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let output = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", "diagnostics::panics", "--ignored", "--nocapture"])
        .env("INPUT_TO_QUOTE", "éF--7")
        .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder.path())))
        .output()
        .unwrap();
    let [name] = &names_in(folder.path())[..] else { panic!("there should be one report") };
    let report = fs::read_to_string(folder.path().join(name)).unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains(name) && said.contains("RUST_LOG"), "{said}");
    assert!(report.starts_with(concat!("gridlens ", env!("CARGO_PKG_VERSION"))), "{report}");
    for text in [said, report] {
        assert!(text.contains("diagnostics.rs") && text.contains(": the answer is not."), "{text}");
        assert_eq!(text.matches("ran into a fault").count(), 2, "{text}");
        assert!(!text.contains("F--7") && !text.contains(OWN_GRID), "{text}");
    }
}
