//! A file that changes, and what must outlast that.

use gridlens::internals::tools::player::PlayerAction;
use gridlens::internals::{
    Action, DeskAction, DifferenceCounts, Input, Part, Puzzle, Standing, Step, ToolAction, ToolKind,
};
use gridlens::solver::Point;

use super::Rig;
use crate::maps::{SQUEEZE, TINY, ring};

const TWO_LOOPS: &str = "F7F-7\nLJ|.|\n..L-J";

#[test]
fn a_change_is_taken_in_after_a_loop_was_picked() {
    let (mut rig, path) = Rig::with_file(TWO_LOOPS);
    rig.settle_after(DeskAction::Select(Point::new(4, 1)));
    rig.rewrite(&path, "F7F-7\nLJ|.|\n..|.|\n..L-J");
    assert_eq!((rig.answers(), rig.alert()), (Some((5, 2)), None));

    rig.rewrite(&path, "F7F7.\nLJLJ.");
    assert!(matches!(rig.session.shown().map().unwrap().standing(), Standing::Ambiguous { .. }));
    rig.rewrite(&path, TINY);
    assert!(matches!(rig.session.shown().map().unwrap().standing(), Standing::Solved { was_chosen: false }));
}

#[test]
fn the_choice_of_map_outlasts_a_reload_whichever_ends_first() {
    for first in 0..2 {
        let (mut rig, path) = Rig::with_file(&format!("{TINY}\n{SQUEEZE}"));
        std::fs::write(&path, format!("{TINY}\n{}", ring(4, 4))).unwrap();
        rig.session.apply(Action::FileChanged(path));
        rig.session.apply(DeskAction::ChooseMap(1));
        rig.run_task(first);
        rig.settle();
        assert_eq!(rig.answers(), Some((6, 4)));
    }
}

#[test]
fn the_choice_of_map_outlasts_a_half_written_file() {
    let both = format!("{TINY}\n{SQUEEZE}");
    let (mut rig, path) = Rig::with_file(&both);
    rig.settle_after(DeskAction::ChooseMap(1));
    for text in [TINY, "", &both] {
        rig.rewrite(&path, text);
    }
    assert_eq!(rig.answers(), Some((29, 26)));
}

#[test]
fn a_serial_that_the_user_moved_on_to_stays_until_the_file_holds_another() {
    let (mut rig, path) = Rig::with_file("18");
    rig.settle_after(DeskAction::StepSerial(Step::Forward));
    rig.rewrite(&path, "18\n");
    assert_eq!(rig.session.shown().name(), "Serial 19");
    rig.rewrite(&path, "42");
    assert_eq!(rig.session.shown().grid().unwrap().serial(), &42.into());
}

#[test]
fn a_reload_settles_its_own_error_and_no_other() {
    let (mut rig, path) = Rig::with_file(TINY);
    rig.settle_after(Action::Open(Input::File(path.with_file_name("nowhere"))));
    rig.rewrite(&path, "");
    assert_eq!(rig.alert(), Some("input.txt has changed. This is its last good version"));
    rig.rewrite(&path, SQUEEZE);
    assert_eq!(rig.alert(), Some("Could not open nowhere"));
}

#[test]
fn a_reload_checks_the_answer_again_and_keeps_the_place_among_its_tiles() {
    let (mut rig, path) = Rig::with_file(SQUEEZE);
    rig.check(Part::Two, "38");
    rig.settle_after(DeskAction::Step(Step::Forward));
    rig.settle_after(DeskAction::Reload);
    assert_eq!(rig.verdict().unwrap().causes[0].accounts()[0].name, "no-squeeze");
    assert_eq!((rig.tally().unwrap().extra, rig.session.shown().view().pin()), (12, Some(Point::new(5, 4))));

    rig.rewrite(&path, &ring(21, 4));
    assert!(rig.verdict().unwrap().is_right() && rig.tally().is_none());
}

#[test]
fn a_reload_compares_the_picture_again() {
    let (mut rig, path) = Rig::with_file("S--7.\n|..|.\nL--J.");
    rig.settle_after(ToolAction::Compare(Input::pasted("S--7.\n|I.|.\nL--J.").into()));
    rig.rewrite(&path, "S--7.\n|F7|.\nL--J-");
    assert_eq!(rig.tally(), Some(DifferenceCounts { missed: 1, extra: 0 }));
}

#[test]
fn a_reload_keeps_the_place_in_the_walk() {
    let (mut rig, path) = Rig::with_file(SQUEEZE);
    rig.settle_after(DeskAction::OpenTool(Some(ToolKind::Walk)));
    rig.settle_after(PlayerAction::Seek(11.0 / 29.0));
    rig.rewrite(&path, &ring(9, 9));
    let player = rig.session.shown().player().unwrap();
    assert_eq!((rig.session.shown().reveal(player.count()), player.is_playing()), (Some(11..=16), false));
}

#[test]
fn a_file_is_watched_once_and_belongs_to_one_puzzle() {
    let (mut rig, path) = Rig::with_file(TINY);
    rig.settle_after(ToolAction::Compare(Input::File(path.parent().unwrap().join("./input.txt")).into()));
    assert_eq!(rig.session.watch_count(), 1);

    std::fs::write(&path, "18").unwrap();
    rig.settle_after(DeskAction::Reload);
    rig.rewrite(&path, "42");
    assert_eq!(
        (rig.session.shown().puzzle(), rig.session.watch_count(), rig.alert()),
        (Puzzle::Power, 1, None)
    );
    rig.settle_after(Action::Show(Puzzle::Pipes));
    assert_eq!((rig.session.shown().path(), rig.answers()), (None, Some((7, 4))));
}

/// With the real watches, until these answers show.
fn await_answers(rig: &mut Rig, answers: (usize, usize)) {
    let started = std::time::Instant::now();
    while rig.answers() != Some(answers) {
        assert!(started.elapsed().as_secs() < 60, "the change was never taken in");
        std::thread::sleep(std::time::Duration::from_millis(10));
        rig.settle();
    }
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
    rig.settle_after(Action::Open(Input::File(link.clone())));

    fs::remove_dir_all(&tree).unwrap();
    while rig.alert().is_none() {
        rig.settle();
    }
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

#[cfg(unix)]
#[test]
fn waiting_on_a_named_pipe_can_be_cancelled() {
    use gridlens::internals::{Progress, load_file};

    let folder = tempfile::tempdir().unwrap();
    let (pipe, progress) = (folder.path().join("pipe"), Progress::default());
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| load_file(&pipe, &Progress::default()));
        std::fs::write(&pipe, "18").unwrap();
        assert_eq!(reader.join().unwrap(), Ok(b"18".to_vec()));
        let reader = scope.spawn(|| load_file(&pipe, &progress));
        progress.cancel();
        assert!(reader.join().is_err());
    });
}

#[test]
fn two_windows_keep_each_others_recent_files_and_a_byte_order_mark_is_no_damage() {
    use gridlens::internals::{Preference, Store};

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    std::fs::write(&path, "\u{FEFF}{\"version\": 1, \"recent\": [\"old\", \"older\"]}").unwrap();
    let mut windows = [(); 2].map(|()| Rig::with_store(Store::at(path.clone())));
    for (window, name) in [(0, "one"), (1, "two"), (0, "older")] {
        windows[window].session.apply(Preference::AddRecent(name.into()));
        windows[window].session.apply(Action::Close);
    }
    assert_eq!(
        Store::at(path).settings().recent(),
        ["older", "two", "one", "old"].map(std::path::PathBuf::from)
    );
}
