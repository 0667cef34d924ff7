//! A file that changes, and what must outlast that.

use gridlens::internals::{Command, DifferenceCounts, Input, LoopStatus, Part, Puzzle};
use gridlens::solver::Point;

use super::Rig;
use crate::maps::{SQUEEZE, TINY, ring};

const TWO_LOOPS: &str = "F7F-7\nLJ|.|\n..L-J";

#[test]
fn a_change_is_taken_in_after_a_loop_was_picked() {
    let (mut rig, path) = Rig::with_file(TWO_LOOPS);
    rig.select(Point::new(4, 1));
    rig.rewrite(&path, "F7F-7\nLJ|.|\n..|.|\n..L-J");
    assert_eq!((rig.answers(), rig.alert()), (Some((5, 2)), None));

    rig.rewrite(&path, "F7F7.\nLJLJ.");
    assert!(matches!(rig.loop_status(), LoopStatus::Ambiguous { .. }));
    rig.rewrite(&path, TINY);
    assert!(matches!(rig.loop_status(), LoopStatus::Solved { was_chosen: false }));
}

#[test]
fn the_choice_of_map_outlasts_a_reload_whichever_ends_first() {
    for first in 0..2 {
        let (mut rig, path) = Rig::with_file(&format!("{TINY}\n{SQUEEZE}"));
        std::fs::write(&path, format!("{TINY}\n{}", ring(4, 4))).unwrap();
        rig.report_change(&path);
        rig.start_choosing_map(1);
        rig.run_task(first);
        rig.settle();
        assert_eq!(rig.answers(), Some((6, 4)));
    }
}

#[test]
fn the_choice_of_map_outlasts_a_half_written_file() {
    let both = format!("{TINY}\n{SQUEEZE}");
    let (mut rig, path) = Rig::with_file(&both);
    rig.choose_map(1);
    for text in [TINY, "", &both] {
        rig.rewrite(&path, text);
    }
    assert_eq!(rig.answers(), Some((29, 26)));
}

#[test]
fn a_serial_that_the_user_moved_on_to_stays_until_the_file_holds_another() {
    let (mut rig, path) = Rig::with_file("18");
    rig.command(Command::SerialUp);
    rig.rewrite(&path, "18\n");
    assert_eq!(rig.name(), "Serial 19");
    rig.rewrite(&path, "42");
    assert_eq!(rig.serial(), &42.into());
}

#[test]
fn a_reload_settles_its_own_error_and_no_other() {
    let (mut rig, path) = Rig::with_file(TINY);
    rig.open(Input::File(path.with_file_name("nowhere")));
    rig.rewrite(&path, "");
    assert!(rig.map().outdated.is_some());
    rig.rewrite(&path, SQUEEZE);
    assert!(rig.map().outdated.is_none());
    assert_eq!(rig.alert(), Some("Could not open nowhere"));
}

#[test]
fn the_word_on_a_broken_file_lasts_as_long_as_its_old_answers() {
    for (good, other_puzzle) in [(TINY, "42"), ("18", SQUEEZE)] {
        let (mut rig, path) = Rig::with_file(good);
        let puzzle = rig.puzzle();
        rig.rewrite(&path, "");
        rig.open(Input::pasted(other_puzzle));
        assert_eq!(rig.alert(), None);
        rig.show(puzzle);
        assert_eq!(rig.alert(), Some("outdated"));
        rig.open(Input::pasted(good));
        assert_eq!(rig.alert(), None);
    }
}

#[test]
fn a_reload_checks_the_answer_again_and_keeps_the_place_among_its_tiles() {
    let (mut rig, path) = Rig::with_file(SQUEEZE);
    rig.check(Part::Two, "38");
    rig.command(Command::Next);
    rig.reload();
    assert_eq!(rig.verdict().unwrap().causes[0].likeliest().mistake.name, "no-squeeze");
    assert_eq!((rig.tally().unwrap().extra, rig.pin()), (12, Some(Point::new(5, 4))));

    rig.rewrite(&path, &ring(21, 4));
    assert!(rig.verdict().unwrap().is_right());
    assert!(rig.tally().is_none());
}

#[test]
fn a_reload_compares_the_picture_again() {
    let (mut rig, path) = Rig::with_file("S--7.\n|..|.\nL--J.");
    rig.check_output(Input::pasted("S--7.\n|I.|.\nL--J."));
    rig.rewrite(&path, "S--7.\n|F7|.\nL--J-");
    assert_eq!(rig.tally(), Some(DifferenceCounts { missed: 1, extra: 0 }));
}

#[test]
fn a_reload_keeps_the_place_in_the_walk() {
    let (mut rig, path) = Rig::with_file(SQUEEZE);
    rig.open_tool("walk");
    rig.seek(11.0 / 29.0);
    rig.rewrite(&path, &ring(9, 9));
    let player = rig.app.page().player().unwrap();
    assert_eq!((player.step(), player.end(), player.is_playing()), (11, 16, false));
}

#[test]
fn a_file_is_watched_once_and_belongs_to_one_puzzle() {
    let (mut rig, path) = Rig::with_file(TINY);
    rig.check_output(Input::File(path.parent().unwrap().join("./input.txt")));
    assert_eq!(rig.watch_count(), 1);

    std::fs::write(&path, "18").unwrap();
    rig.reload();
    rig.rewrite(&path, "42");
    assert_eq!((rig.puzzle(), rig.watch_count(), rig.alert()), (Puzzle::Power, 1, None));
    rig.show(Puzzle::Pipes);
    assert_eq!((rig.path(), rig.answers()), (None, Some((7, 4))));
}

/// With the real watches, until these answers show.
#[cfg(unix)]
fn await_answers(rig: &mut Rig, answers: (usize, usize)) {
    crate::wait_until(|| {
        rig.settle();
        rig.answers() == Some(answers)
    });
}

#[cfg(unix)]
#[test]
fn a_file_is_followed_through_a_new_folder_and_a_new_link() {
    use std::fs;
    use std::os::unix::fs::symlink;

    let mut rig = Rig::new();
    let [tree, link] = ["tree", "link"].map(|name| rig.folder.path().join(name));
    fs::create_dir_all(tree.join("day")).unwrap();
    symlink(rig.write("tree/day/input", TINY), &link).unwrap();
    rig.open(Input::File(link.clone()));

    fs::remove_dir_all(&tree).unwrap();
    crate::wait_until(|| {
        rig.settle();
        rig.alert().is_some()
    });
    fs::create_dir_all(tree.join("day")).unwrap();
    rig.write("tree/day/input", SQUEEZE);
    await_answers(&mut rig, (29, 26));
    rig.write("tree/day/input", &ring(3, 3));
    await_answers(&mut rig, (4, 1));

    fs::remove_file(&link).unwrap();
    symlink(rig.write("other", TINY), &link).unwrap();
    await_answers(&mut rig, (7, 4));
    rig.write("other", SQUEEZE);
    await_answers(&mut rig, (29, 26));
}

/// As on NFS, no notification tells of a write through a name in another folder.
#[cfg(unix)]
#[test]
fn a_write_from_elsewhere_is_followed_even_if_it_keeps_the_length_and_the_time() {
    let (mut rig, path) = Rig::with_file(TINY);
    let elsewhere = tempfile::tempdir().unwrap();
    let other_name = elsewhere.path().join("link.txt");
    std::fs::hard_link(&path, &other_name).unwrap();
    std::fs::write(&other_name, "S--7\n|..|\n|..|\nL--J\n").unwrap();
    let modified = path.metadata().unwrap().modified().unwrap();
    await_answers(&mut rig, (6, 4));

    std::fs::write(&other_name, "S-7.\n|.|.\nL-J.\n....\n").unwrap();
    std::fs::File::open(&other_name).unwrap().set_modified(modified).unwrap();
    await_answers(&mut rig, (4, 1));
}

#[cfg(unix)]
#[test]
fn waiting_on_a_named_pipe_can_be_cancelled() {
    use gridlens::internals::{Progress, load_file};

    let folder = tempfile::tempdir().unwrap();
    let (pipe, progress) = (folder.path().join("pipe"), Progress::default());
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let read = |progress: Progress| {
        let pipe = pipe.clone();
        std::thread::spawn(move || load_file(&pipe, &progress))
    };
    let (reader, written) = (read(Progress::default()), pipe.clone());
    std::thread::spawn(|| std::fs::write(written, "18"));
    crate::wait_until(|| reader.is_finished());
    assert_eq!(reader.join().unwrap(), Ok(b"18".to_vec()));

    let reader = read(progress.clone());
    progress.cancel();
    crate::wait_until(|| reader.is_finished());
    assert!(reader.join().is_err());
}

#[test]
fn two_windows_keep_each_others_recent_files_and_a_byte_order_mark_is_no_damage() {
    use gridlens::internals::Store;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    std::fs::write(&path, "\u{FEFF}{\"version\": 1, \"recent\": [\"old\", \"older\"]}").unwrap();
    let mut windows = [(); 2].map(|()| Rig::with_store(Store::at(path.clone())));
    for (window, name) in [(0, "one"), (1, "two"), (0, "older")] {
        windows[window].app.session.settings.add_recent(name.as_ref());
        windows[window].close();
    }
    assert_eq!(
        Store::at(path).settings().recent(),
        ["older", "two", "one", "old"].map(std::path::PathBuf::from)
    );
}
