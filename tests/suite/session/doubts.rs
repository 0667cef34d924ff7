//! A loop that closes and is not believed: it is drawn, and solved only on the user's word.

use gridlens::internals::{Input, LoopStatus};
use gridlens::solver::pipes::Tile;

use super::Rig;
use crate::maps::{TINY, generated, ring, strays_around_tiny_loop, stretched_loop};
use crate::plain;

fn doubted_maps() -> [String; 3] {
    [
        strays_around_tiny_loop(80, 80),
        strays_around_tiny_loop(30, 30).replace('S', "F"),
        stretched_loop(&generated(60, 60, 1), 2, 2),
    ]
}

fn is_doubted(rig: &Rig) -> bool {
    matches!(rig.loop_status(), LoopStatus::Doubted(_)) && rig.answers().is_none()
}

#[test]
fn any_map_that_the_editor_could_save_opens_and_is_solved_on_request() {
    let right = [(2, 0), (2, 0), plain::pipes::solve(&doubted_maps()[2]).unwrap().answers()];
    for (map, right) in doubted_maps().iter().zip(right) {
        let (mut rig, _) = Rig::with_file(map);
        assert!(is_doubted(&rig));
        assert_eq!(&rig.text(), map);
        rig.solve_as_it_stands();
        assert_eq!(rig.answers(), Some(right));
        rig.reload();
        assert_eq!(rig.answers(), Some(right));
    }
}

#[test]
fn an_edited_map_is_always_solved() {
    let (mut rig, _) = Rig::with_file(&strays_around_tiny_loop(80, 80));
    rig.set(50, 50, Tile::Ground);
    assert_eq!(rig.answers(), Some((2, 0)));
    rig.undo();
    assert!(is_doubted(&rig));
    rig.redo();
    rig.save();
    assert_eq!(rig.answers(), Some((2, 0)));
}

#[test]
fn a_file_that_comes_into_doubt_keeps_its_last_good_version() {
    let (mut rig, path) = Rig::with_file(TINY);
    rig.rewrite(&path, &strays_around_tiny_loop(80, 80));
    assert_eq!(rig.answers(), Some((7, 4)));
    assert!(rig.map().outdated.is_some());
    rig.reload();
    assert!(is_doubted(&rig));
}

#[test]
fn the_word_on_one_map_does_not_hold_for_the_next() {
    let strays = strays_around_tiny_loop(80, 80);
    let (mut rig, _) = Rig::with_file(&format!("{strays}\n{strays}"));
    rig.solve_as_it_stands();
    rig.choose_map(1);
    assert!(is_doubted(&rig));
}

#[test]
fn a_stretched_printout_does_not_take_the_place_of_the_open_map() {
    let printout = stretched_loop(&generated(60, 60, 1), 2, 2);
    let (mut rig, _) = Rig::with_file(&ring(3, 3));
    let titled = rig.write("out.txt", &format!("Expanded:\n{printout}"));
    rig.open(Input::File(titled));
    assert_eq!(rig.alert(), Some("Could not open out.txt"));
    rig.open(Input::Pasted(printout));
    assert_eq!(rig.answers(), Some((4, 1)));
}
