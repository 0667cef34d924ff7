//! The size at which a serial is shown when it is opened.

use gridlens::internals::{Command, Input, Spoilers, Store};

use super::Rig;
use crate::plain::power::{best_squares, search};

impl Rig {
    fn size(&self) -> usize {
        self.app.power.grid().size().get()
    }
}

fn best_size(serial: u32) -> usize {
    best_squares(&search(serial))[0][2]
}

#[test]
fn a_serial_opens_at_the_size_of_its_part_two_and_the_slider_keeps_that() {
    let (mut rig, path) = Rig::with_file("1718");
    assert_eq!(rig.size(), 15);
    rig.command(Command::SerialUp);
    assert_eq!(rig.size(), 15);
    rig.set_size(40);
    rig.rewrite(&path, "3");
    assert_eq!(rig.size(), best_size(3));
}

#[test]
fn the_size_is_three_while_part_two_is_hidden_until_the_user_chooses_one() {
    let mut rig = Rig::showing("1718");
    for (hidden, size) in [(Spoilers::PART_TWO, 3), (Spoilers::NONE, 15), (Spoilers::BOTH, 3)] {
        rig.hide(hidden);
        assert_eq!(rig.size(), size);
    }
    for (serial, size) in [("18", 16), ("1018", 3)] {
        rig.open(Input::pasted(serial));
        assert_eq!(rig.size(), size);
    }
    rig.set_size(7);
    rig.hide(Spoilers::NONE);
    assert_eq!(rig.size(), 7);
}

#[test]
fn a_serial_that_is_given_as_the_users_own_takes_its_size_unless_one_was_chosen() {
    let mut rig = Rig::new();
    for (chosen, serial, size) in [(None, 1718, 15), (Some(5), 18, 5)] {
        if let Some(side) = chosen {
            rig.set_size(side);
        }
        rig.app.power.grid_mut().set_home(serial.into());
        rig.settle();
        assert_eq!(rig.size(), size);
    }
}

#[test]
fn the_last_runs_file_comes_back_at_the_size_that_it_was_left_at() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Rig::with_store(Store::at(folder.path().join("settings.json")));
    let mut rig = start();
    let path = rig.write("input.txt", "1718");
    rig.open(Input::File(path.clone()));
    rig.set_size(40);
    rig.close();
    for (serial, size) in [("1718", 40), ("3", best_size(3))] {
        std::fs::write(&path, serial).unwrap();
        let mut next = start();
        next.start_resuming();
        next.settle();
        assert_eq!((next.name().as_str(), next.size()), ("input.txt", size));
    }
}
