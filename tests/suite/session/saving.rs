//! Saving a map: neither the edits nor what another program wrote may be lost.

use std::fs;
use std::path::Path;

use gridlens::internals::PendingDiscard;
use proptest::prelude::*;
use proptest::sample::select;

use super::Rig;
use crate::maps::{SQUEEZE, TINY, ring};
use crate::seeded;

fn text_of(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_change_that_no_watch_saw_is_not_saved_over() {
    let (mut rig, path) = Rig::with_file(&ring(3, 3));
    let other_name = path.with_file_name("link.txt");
    fs::hard_link(&path, &other_name).unwrap();
    rig.add_row();
    let theirs = ring(3, 3) + "A note\n";
    fs::write(&other_name, &theirs).unwrap();
    for name in [&path, &other_name] {
        rig.save_to(name);
        assert_eq!(text_of(&path), theirs);
        assert_eq!(rig.save_conflict(), Some(name.as_path()));
        rig.cancel_save();
        assert!(rig.has_unsaved_edits());
    }
}

#[test]
fn only_the_change_that_the_user_agreed_to_is_replaced() {
    let (mut rig, path) = Rig::with_file(&ring(3, 3));
    rig.add_row();
    rig.rewrite(&path, TINY);
    rig.keep_edits();
    rig.quit();
    rig.save();
    assert_eq!(text_of(&path), TINY);

    fs::write(&path, SQUEEZE).unwrap();
    rig.replace_changed_file();
    assert_eq!(text_of(&path), SQUEEZE);
    assert!(!rig.may_close());

    rig.replace_changed_file();
    assert_eq!(text_of(&path), ring(3, 4));
    assert!(rig.may_close());
}

#[test]
fn the_same_bytes_are_no_change() {
    let (mut rig, path) = Rig::with_file(&ring(3, 3));
    rig.add_row();
    rig.rewrite(&path, &ring(3, 3));
    assert!(rig.question().is_none());
    rig.save();
    assert_eq!(text_of(&path), ring(3, 4));
}

#[test]
fn a_change_is_asked_about_once_and_no_longer_when_it_is_taken_back() {
    let (mut rig, path) = Rig::with_file(&ring(3, 3));
    rig.add_row();
    rig.rewrite(&path, TINY);
    rig.keep_edits();
    rig.rewrite(&path, TINY);
    assert!(rig.question().is_none());
    rig.rewrite(&path, SQUEEZE);
    assert!(matches!(rig.question(), Some(PendingDiscard::ChangeOnDisk)));
    rig.rewrite(&path, &ring(3, 3));
    assert!(rig.question().is_none());
}

#[test]
fn a_file_that_was_moved_away_and_back_can_be_saved() {
    let (mut rig, path) = Rig::with_file(&ring(3, 3));
    rig.add_row();
    rig.save();
    let away = path.with_file_name("away.txt");
    for (from, to) in [(&path, &away), (&away, &path)] {
        fs::rename(from, to).unwrap();
        rig.notice_change(&path);
    }
    assert_eq!(rig.alert(), None);
    rig.add_row();
    rig.save();
    assert_eq!(text_of(&path), ring(3, 5));
}

#[test]
fn a_file_that_is_gone_is_written_again() {
    let (mut rig, path) = Rig::with_file(&ring(3, 3));
    rig.add_row();
    fs::remove_file(&path).unwrap();
    rig.notice_change(&path);
    assert!(rig.question().is_none());
    rig.save();
    assert_eq!(text_of(&path), ring(3, 4));
    assert_eq!(rig.alert(), None);
}

#[test]
fn quick_saves_land_in_order() {
    let (mut rig, path) = Rig::with_file(&ring(3, 3));
    for _ in 0..2 {
        rig.add_row();
        rig.start_saving(&path);
    }
    // The later task gets its turn first, if it has been started.
    rig.run_task(1);
    rig.settle();
    assert_eq!(text_of(&path), ring(3, 5));
    assert!(!rig.has_unsaved_edits());
}

#[test]
fn saving_before_the_next_map_keeps_the_work_and_goes_on_in_the_same_file() {
    let (mut rig, path) = Rig::with_file(&format!("{}\n{TINY}", ring(3, 3)));
    rig.add_row();
    rig.choose_map(1);
    let copy = path.with_file_name("copy.txt");
    rig.save_to(&copy);
    assert_eq!(text_of(&copy), ring(3, 4));
    assert_eq!(rig.path(), Some(path.as_path()));
    assert_eq!(rig.path_to_save(), None);
    assert_eq!(rig.answers(), Some((7, 4)));
}

#[test]
fn an_edit_during_that_save_stays_with_the_new_file() {
    let (mut rig, path) = Rig::with_file(&format!("{}\n{TINY}", ring(3, 3)));
    rig.add_row();
    rig.choose_map(1);
    let copy = path.with_file_name("copy.txt");
    rig.start_saving(&copy);
    rig.add_row();
    rig.settle();
    assert!(rig.question().is_none());
    rig.save();
    assert_eq!(text_of(&copy), ring(3, 5));
}

#[test]
fn quitting_asks_about_an_undo_that_came_during_a_save() {
    let (mut rig, path) = Rig::with_file(&ring(3, 3));
    rig.add_row();
    rig.start_saving(&path);
    rig.undo();
    rig.quit();
    assert!(!rig.may_close());
    assert!(matches!(rig.question(), Some(PendingDiscard::Close)));
}

#[test]
fn a_save_that_fails_calls_off_the_quit_that_waited_for_it() {
    let (mut rig, path) = Rig::with_file(TINY);
    rig.start_saving(&path.with_file_name("no folder/copy.txt"));
    rig.quit();
    assert_eq!(rig.alert(), Some("Could not save copy.txt"));
    assert!(!rig.may_close());
}

#[derive(Clone, Copy, Debug)]
enum Event {
    Edit,
    Undo,
    Save,
    OtherProgramWrites,
    WatchReports,
    KeepEdits,
    RunTask(usize),
    CatchUp,
}

fn any_event() -> impl Strategy<Value = Event> {
    prop_oneof![
        1 => select(&[Event::OtherProgramWrites, Event::WatchReports, Event::KeepEdits, Event::Undo][..]),
        2 => select(&[Event::Edit, Event::Save, Event::CatchUp][..]),
        2 => any::<usize>().prop_map(Event::RunTask),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Edits change the map's height and the other program its width, which tells whose text is whose.
    #[test]
    fn what_the_user_has_not_seen_is_never_saved_over(events in prop::collection::vec(any_event(), 0..60)) {
        let mut width = 3;
        let (mut rig, path) = Rig::with_file(&ring(width, 3));
        for event in events {
            match event {
                Event::Edit => rig.add_row(),
                Event::Undo => rig.undo(),
                Event::Save => rig.start_saving(&path),
                Event::OtherProgramWrites => {
                    width += 1;
                    fs::write(&path, ring(width, 3)).unwrap();
                }
                Event::WatchReports => rig.report_change(&path),
                Event::KeepEdits => rig.keep_edits(),
                Event::RunTask(which) => _ = rig.run_task(which),
                Event::CatchUp => rig.catch_up(),
            }
            prop_assert_eq!(text_of(&path).find('\n'), Some(width));
        }
        rig.settle();
        if width == 3 {
            prop_assert!(rig.save_conflict().is_none());
            prop_assert!(rig.question().is_none());
            prop_assert!(rig.has_unsaved_edits() || text_of(&path) == rig.text());
        }
    }
}
