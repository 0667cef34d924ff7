//! Unsaved edits outlast a window that ends with no chance to ask.

use std::fs;
use std::path::{Path, PathBuf};

use gridlens::internals::{Input, Store};
use tempfile::TempDir;

use super::Rig;
use crate::maps::{TINY, ring};
use crate::saving::names_in;
use crate::wait_until;

/// One user's configuration folder, and their map.
struct Home(TempDir);

impl Home {
    fn with_map(text: &str) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::write(home.map(), text).unwrap();
        home
    }

    fn map(&self) -> PathBuf {
        self.0.path().join("map.txt")
    }

    fn drafts(&self) -> PathBuf {
        self.0.path().join("drafts")
    }

    fn start(&self) -> Rig {
        Rig::with_store(Store::at(self.0.path().join("settings.json")))
    }

    fn start_editing(&self) -> Rig {
        let mut rig = self.start();
        rig.open(Input::File(self.map()));
        rig.add_row();
        rig
    }

    /// A window's own thread may hold its draft for a moment after the window has gone.
    fn start_with_offer(&self) -> Rig {
        wait_until(|| self.start().offered_draft().is_some());
        self.start()
    }

    fn draft_count(&self) -> usize {
        let entries = fs::read_dir(self.drafts()).into_iter().flatten();
        entries.filter(|entry| entry.as_ref().unwrap().path().extension() == Some("json".as_ref())).count()
    }
}

#[test]
fn a_draft_is_written_as_the_user_edits_and_no_other_window_takes_it() {
    let home = Home::with_map(&ring(3, 3));
    let _editing = home.start_editing();
    wait_until(|| home.draft_count() == 1);
    assert_eq!(home.start().offered_draft(), None);
    assert_eq!(fs::read_to_string(home.map()).unwrap(), ring(3, 3));
    #[cfg(unix)]
    for name in names_in(&home.drafts()) {
        let permissions = home.drafts().join(name).metadata().unwrap().permissions();
        assert_eq!(std::os::unix::fs::PermissionsExt::mode(&permissions) & 0o077, 0);
    }
}

#[test]
fn restored_edits_are_saved_to_their_file_in_its_own_form() {
    let in_form = |text: String| format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let home = Home::with_map(&in_form(ring(3, 3)));
    drop(home.start_editing());

    let mut next = home.start_with_offer();
    assert_eq!(next.offered_draft(), Some("map.txt"));
    next.start_resuming();
    next.restore_draft();
    assert!(next.question().is_none());
    assert!(next.has_unsaved_edits());
    next.save();
    assert_eq!(fs::read_to_string(home.map()).unwrap(), in_form(ring(3, 4)));
    next.close();
    assert!(names_in(&home.drafts()).is_empty());
}

#[test]
fn restored_edits_do_not_replace_what_was_written_since() {
    let home = Home::with_map(&ring(3, 3));
    drop(home.start_editing());
    fs::write(home.map(), TINY).unwrap();
    let mut next = home.start_with_offer();
    next.restore_draft();
    next.save();
    assert!(next.save_conflict().is_some());
    assert_eq!(fs::read_to_string(home.map()).unwrap(), TINY);
}

#[test]
fn a_draft_stays_until_it_is_saved_or_discarded() {
    let home = Home::with_map("");
    let mut first = home.start();
    first.open_blank();
    first.add_row();
    let edited = first.text();
    drop(first);

    home.start_with_offer().quit();
    for _ in 0..2 {
        let mut next = home.start_with_offer();
        next.restore_draft();
        assert_eq!(next.text(), edited);
        assert_eq!(home.draft_count(), 1);
    }
    home.start_with_offer().discard_draft();
    assert!(names_in(&home.drafts()).is_empty());
}

#[test]
fn restoring_asks_about_newer_edits_first() {
    let home = Home::with_map(&ring(3, 3));
    drop(home.start_editing());
    let mut next = home.start_with_offer();
    next.open(Input::pasted(TINY));
    next.add_row();
    next.restore_draft();
    next.keep_edits();
    assert_eq!(next.name(), "Pasted text");
    next.close();
    assert_eq!(home.draft_count(), 2);
}

#[test]
fn edits_that_were_undone_or_given_up_leave_no_draft() {
    let endings: [fn(&mut Rig); 2] = [
        |rig| rig.undo(),
        |rig| {
            rig.quit();
            rig.discard_edits();
        },
    ];
    for end in endings {
        let home = Home::with_map(&ring(3, 3));
        let mut rig = home.start_editing();
        wait_until(|| home.draft_count() == 1);
        end(&mut rig);
        rig.close();
        assert!(names_in(&home.drafts()).is_empty());
    }
}

#[test]
fn a_stored_draft_opens_beside_one_that_is_damaged() {
    let home = Home::with_map("");
    fs::create_dir(home.drafts()).unwrap();
    fs::write(home.drafts().join("1.json"), include_str!("../../fixtures/draft.json")).unwrap();
    fs::write(home.drafts().join("2.json"), "{").unwrap();
    let mut rig = home.start();
    rig.restore_draft();
    assert_eq!(rig.text(), ring(3, 4));
    assert_eq!(rig.path_to_save(), Some(Path::new("/puzzles/2023/10/input.txt")));
}
