//! Every way in, and what happens when it goes wrong.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Key, Modifiers};
use gridlens::internals::{Camera, Palette, Part, Puzzle, Reply, SAMPLES};
use gridlens::solver::Point;

use super::Window;
use crate::maps::{SQUEEZE, TINY, ring, strays_around_tiny_loop};

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the app reads by path".to_owned())
    }
}

#[test]
fn the_first_start_shows_a_solved_sample_and_then_rests() {
    let mut window = Window::new();
    window.assert_shows("7755");
    assert_eq!(window.harness.run(), 1);
    assert_eq!(
        window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay,
        std::time::Duration::MAX
    );
}

#[test]
fn the_dialog_a_typed_path_and_a_drop_all_open_by_content() {
    let mut window = Window::new();
    let [map, serial, other] = [("day11.txt", TINY), ("day10.txt", "42"), ("input", SQUEEZE)]
        .map(|(name, text)| window.write(name, text));
    window.open(&map);
    assert_eq!((window.answers(), window.app().page().name().as_str()), (Some((7, 4)), "day11.txt"));

    window.choose("Recent files and samples", "Type a path…");
    window.submit("Path", &format!("\"{}\"", serial.display()));
    window.assert_shows("232,251,12");

    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(other)));
    window.settle();
    assert_eq!((window.answers(), window.app().puzzle()), (Some((29, 26)), Puzzle::Pipes));

    window.click("Recent files and samples");
    window.click(&format!("day11.txt {}", window.folder.path().file_name().unwrap().display()));
    assert_eq!(window.answers(), Some((7, 4)));
}

#[test]
fn every_sample_opens_cleanly() {
    let mut window = Window::new();
    for sample in SAMPLES {
        window.click("Recent files and samples");
        window.click(sample.name);
        let expected = match sample.text.trim() {
            "18" => ["33,45", "90,269,16"].map(str::to_owned),
            "42" => ["21,61", "232,251,12"].map(str::to_owned),
            map => <[usize; 2]>::from(crate::plain::pipes::solve(map).unwrap().answers())
                .map(|count| count.to_string()),
        };
        assert_eq!(window.app().page().name(), sample.name);
        assert!(!window.shows("Dismiss the notice"));
        assert_eq!(Part::BOTH.map(|part| crate::session::answer(window.app(), part)), expected);
    }
}

#[test]
fn the_window_works_on_while_a_dialog_is_open() {
    let mut window = Window::new();
    window.click("Open…");
    window.paste(TINY);
    assert_eq!(window.answers(), Some((7, 4)));
}

#[test]
fn a_dialog_that_never_answers_leaves_a_typed_path() {
    let mut window = Window::new();
    let path = window.write("map", TINY);
    window.click("Open…");
    window.click("Open…");
    window.assert_shows("A file dialog is open already");
    window.submit("Path", &path.to_string_lossy());
    assert_eq!(window.answers(), Some((7, 4)));
}

#[cfg(unix)]
#[test]
fn a_pasted_address_opens_its_file() {
    let mut window = Window::new();
    let host = rustix::system::uname().nodename().to_string_lossy().into_owned();
    let on_this_host = format!("file://{host}");
    let gnome = "x-special/nautilus-clipboard\ncopy\nfile://";
    let starts = ["file:", "file://", "FILE://localhost", &on_this_host, gnome];
    for (index, start) in starts.into_iter().enumerate() {
        let path = window.write(&format!("día {index}"), TINY);
        let address = path.to_string_lossy().replace(' ', "%20").replace('í', "%C3%AD");
        window.paste(&format!("{start}{address}\r\n"));
        assert_eq!(window.app().page().path(), Some(path.as_path()), "{start}");
    }
    window.paste(&format!("file://elsewhere.invalid{}", window.write("map", TINY).display()));
    window.assert_shows("Could not open map");
}

#[test]
fn with_no_dialog_a_path_can_be_typed() {
    let mut window = Window::new();
    let path = window.write("map", TINY);
    window.will_reply(Reply::Unavailable);
    window.press_with(Modifiers::COMMAND, Key::O);
    window.assert_shows("No file dialog");
    window.submit("Path", &path.to_string_lossy());
    assert_eq!(window.answers(), Some((7, 4)));
}

#[test]
fn a_bad_file_leaves_the_current_one_open_and_says_why() {
    let mut window = Window::showing(TINY);
    window.open(&window.write("bad", "S-7\n|x|\nL-J"));
    window.assert_shows("“x” at line 2, column 2");
    window.assert_shows("What is shown below is still Pasted text.");
    window.assert_shows("2: |x|\n    ^");
    assert_eq!(window.answers(), Some((7, 4)));
    window.click("Dismiss the error");
    assert!(!window.shows("is not a tile"));
}

#[test]
fn a_notice_stands_until_it_is_dismissed() {
    let mut window = Window::showing(&format!("Title\n{TINY}"));
    window.assert_shows("Skipped line 1");
    window.click("Dismiss the notice");
    assert!(!window.shows("Skipped line 1"));
}

#[test]
fn a_break_is_brought_into_view() {
    let mut window = Window::showing(&ring(400, 400).replace("-J", ".J"));
    window.assert_shows("The loop does not close");
    assert_eq!(window.map().solved().drawing().dead_ends.len(), 2);
    window.hover(Point::new(397, 399));
    window.assert_shows("Column 398, row 400   ·   pipe from east to west -");
}

#[test]
fn an_unsolved_map_has_no_inner_side() {
    let mut window = Window::showing("S--7\n|..|\nL-.J");
    assert!(window.pixels().pixels().all(|pixel| pixel.0 != Palette::DARK.inner_side.0));
}

#[test]
fn several_maps_have_a_chooser() {
    let mut window = Window::showing(&format!("{TINY}\n{SQUEEZE}"));
    window.click("Next map");
    assert_eq!(window.answers(), Some((29, 26)));
}

#[test]
fn a_click_settles_an_ambiguous_map() {
    for (map, click) in [
        ("F7F-7\nLJ|.|\n..L-J", Point::new(4, 1)),
        ("S7F-7\nLJS.|\n..L-J", Point::new(2, 1)),
        ("F7..\nLS-7\n.|.|\n.L-J", Point::new(3, 2)),
    ] {
        let mut window = Window::showing(map);
        window.assert_shows("that you mean");
        window.click_cell(click);
        assert_eq!(window.answers(), Some((4, 1)), "{map}");
        window.click("Choose another loop");
        window.click_cell(Point::new(0, 0));
        assert_eq!(window.answers(), Some((2, 0)), "{map}");
    }
}

#[test]
fn one_click_solves_a_doubted_map_as_it_stands() {
    let mut window = Window::showing(&strays_around_tiny_loop(80, 80));
    window.assert_shows("Rows may be lost or wrapped");
    assert_eq!(window.answers(), None);
    window.click("Solve it as it stands");
    assert_eq!(window.answers(), Some((2, 0)));
    assert!(!window.shows("Rows may be lost or wrapped"));
}

#[test]
fn a_changed_file_reloads_under_the_same_camera_unless_it_is_half_written() {
    let mut window = Window::new();
    let path = window.write("input.txt", TINY);
    window.open(&path);
    let camera = Camera::Free { centre: (1.0, 1.0).into(), zoom: 96.0 };
    window.map().camera = camera;

    std::fs::rename(window.write("input.txt.new", SQUEEZE), &path).unwrap();
    window.run_until(|window| window.answers() == Some((29, 26)));
    assert_eq!(window.map().camera, camera);

    for (half, complaint) in [(&SQUEEZE[..45], "no S"), ("", "empty"), ("7", "other puzzle")] {
        window.write("input.txt", half);
        window.run_until(|window| window.shows(complaint));
        assert_eq!(window.answers(), Some((29, 26)));
    }
    std::fs::remove_file(&path).unwrap();
    window.run_until(|window| window.shows("no such file"));
    window.write("input.txt", "S7\nL.");
    window.run_until(|window| window.shows("does not close"));
    window.press_with(Modifiers::COMMAND, Key::R);
    assert_eq!(window.answers(), None);
}

#[test]
fn a_new_map_comes_from_the_menu() {
    let mut window = Window::new();
    window.click("File");
    window.click("New map…");
    window.click("Create");
    assert_eq!(
        window.answers(),
        crate::plain::pipes::solve(&crate::maps::generated(140, 140, 1)).map(|solved| solved.answers())
    );
}

#[cfg(unix)]
#[test]
fn slow_work_shows_its_progress_and_can_be_cancelled() {
    let mut window = Window::showing(TINY);
    // Opening a named pipe blocks until something writes to it.
    let pipe = window.folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    window.app().session.open(gridlens::internals::Input::File(pipe));
    window.run_until(|window| window.shows("Progress"));
    window.click("Cancel");
    window.settle();
    assert!(!window.shows("Progress"));
    assert!(window.app().session.messages.alert().is_none());
    assert_eq!(window.answers(), Some((7, 4)));
}

#[test]
fn no_field_cuts_a_paste() {
    let mut window = Window::new();
    window.click("Chronal Charge");
    for (digits, refusal) in [(1001, "1,000 characters at most"), (100_000, "too long for this field")] {
        window.type_into("Serial number", "42");
        window.paste(&"7".repeat(digits));
        window.assert_shows(refusal);
        assert_eq!(window.app().power.grid().serial(), &42.into());
    }
}

#[test]
fn a_printout_is_checked_when_it_is_pasted_and_offered_to_check_when_it_is_opened() {
    let (map, printout) = ("S---7.\n|...|.\n|...|.\nL---J.", "#####.\n#xxx#.\n#xx.#.\n#####.");
    let mut window = Window::showing(map);
    window.paste(printout);
    window.assert_shows("1 tile missed");

    let mut window = Window::showing(map);
    window.open(&window.write("out.txt", printout));
    window.click("Check it against the open map");
    window.assert_shows("1 tile missed");
}

#[test]
fn a_pasted_path_opens_its_file() {
    let mut window = Window::new();
    window.paste(&format!("{}\n", window.write("mine.txt", TINY).display()));
    assert_eq!(window.app().page().name(), "mine.txt");
}

#[test]
fn the_side_panel_goes_on_saying_that_a_file_has_changed() {
    let mut window = Window::new();
    window.open(&window.write("input.txt", TINY));
    window.write("input.txt", "");
    window.run_until(|window| window.shows("This is its last good version"));
    window.click("Dismiss the error");
    window.assert_shows("The file has changed since");
}

#[test]
fn an_empty_paste_an_error_and_a_verdict_are_told_to_a_screen_reader() {
    use egui_kittest::kittest::{NodeT, Queryable};

    let is_live = |window: &Window, text: &str| {
        window
            .harness
            .get_all_by_label_contains(text)
            .any(|node| node.accesskit_node().live() != egui::accesskit::Live::Off)
    };
    let mut window = Window::new();
    let (key, modifiers) = (egui::Key::V, egui::Modifiers::COMMAND);
    window.send(egui::Event::Key { key, physical_key: None, pressed: false, repeat: false, modifiers });
    assert!(is_live(&window, "There is no text on the clipboard."));
    window.paste(TINY);
    window.paste("Please log in.");
    assert!(is_live(&window, "request to log in"));
    window.check("5");
    assert!(is_live(&window, "too high"));
}

#[test]
fn a_refusal_in_the_window_names_its_tools_and_no_subcommand() {
    let window = Window::showing("Dear reader, this is a letter.\nIt has two lines.\n");
    window.assert_shows("Test my program takes a program");
    assert!(!window.shows("gridlens "));
    crate::reading::assert_refuses("Dear reader, this is a letter.\nIt has two lines.\n", "gridlens compare");
}
