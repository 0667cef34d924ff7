//! Editing a map: the gestures, the history, and that no edit and no file is lost.

use std::fs;
use std::path::Path;

use gridlens::internals::{Brush, Input, Part, PendingDiscard, RowOrColumn};
use gridlens::solver::pipes::Tile;
use proptest::prelude::*;
use proptest::sample::select;

use super::Rig;
use crate::maps::{SQUEEZE, TINY, any_map, ring};
use crate::{plain, seeded};

const TILES: [Tile; 8] = [
    Tile::Ground,
    Tile::Vertical,
    Tile::Horizontal,
    Tile::NorthEast,
    Tile::NorthWest,
    Tile::SouthWest,
    Tile::SouthEast,
    Tile::Start,
];

#[derive(Clone, Debug)]
enum Gesture {
    Drag(Brush, Vec<(usize, usize)>),
    Set(usize, usize, Tile),
    Insert(RowOrColumn, usize),
    Remove(RowOrColumn, usize),
    ClearStrays,
    Undo,
    Redo,
}

fn any_gesture() -> impl Strategy<Value = Gesture> {
    let (place, line) =
        (|| (0..20_usize, 0..20_usize), || select(&[RowOrColumn::Row, RowOrColumn::Column][..]));
    let brush =
        prop_oneof![Just(Brush::Pipe), Just(Brush::Reshape), select(&TILES[..]).prop_map(Brush::Tile)];
    let single = prop_oneof![
        (place(), select(&TILES[..])).prop_map(|((x, y), tile)| Gesture::Set(x, y, tile)),
        (line(), 0..20_usize).prop_map(|(line, index)| Gesture::Insert(line, index)),
        (line(), 0..20_usize).prop_map(|(line, index)| Gesture::Remove(line, index)),
        select(vec![Gesture::ClearStrays, Gesture::Undo, Gesture::Redo]),
    ];
    prop_oneof![
        (brush, prop::collection::vec(place(), 1..6)).prop_map(|(brush, path)| Gesture::Drag(brush, path)),
        single,
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn edits_are_solved_at_once_and_undo_to_the_same_bytes(
        map in any_map(),
        line_end in select(&["\n", "\r\n"][..]),
        has_final_line_end in any::<bool>(),
        gestures in prop::collection::vec(any_gesture(), 1..12),
    ) {
        let bytes = map.trim_end().replace('\n', line_end) + if has_final_line_end { line_end } else { "" };
        let (mut rig, path) = Rig::with_file(&bytes);
        for gesture in &gestures {
            match gesture {
                Gesture::Drag(brush, corners) => rig.drag(*brush, corners),
                &Gesture::Set(x, y, tile) => rig.set(x, y, tile),
                &Gesture::Insert(line, index) => rig.insert(line, index),
                &Gesture::Remove(line, index) => rig.remove(line, index),
                Gesture::ClearStrays => rig.clear_strays(),
                Gesture::Undo => rig.undo(),
                Gesture::Redo => rig.redo(),
            }
            // The plain solver needs an S.
            if rig.text().contains('S') {
                assert_eq!(rig.answers(), plain::pipes::solve(&rig.text()).map(|solved| solved.answers()));
            }
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), bytes);
        rig.save_to(&path);
        let edited = rig.text();
        assert_eq!(fs::read_to_string(&path).unwrap().replace('\r', "").trim_end(), edited.trim_end());
        for _ in &gestures {
            rig.undo();
        }
        rig.save_to(&path);
        assert_eq!(fs::read_to_string(&path).unwrap(), bytes);
    }

    #[test]
    fn a_reshaped_loop_stays_closed(
        map in any_map(),
        pulls in prop::collection::vec((any::<prop::sample::Index>(), 0..32_usize, 0..32_usize), 1..20),
    ) {
        let mut rig = Rig::showing(&map);
        for (grip, x, y) in pulls {
            let path = plain::pipes::solve(&rig.text()).unwrap().path;
            let &(column, row) = grip.get(&path);
            let size = rig.extent();
            rig.drag(Brush::Reshape, &[(column as usize, row as usize), (x % size.width, y % size.height)]);
assert!(rig.answers().is_some(), "{}", rig.text());
assert!(rig.text().matches('S').count() == 1, "{}", rig.text());
        }
    }
}

#[test]
fn a_drag_makes_its_own_bends_and_is_one_step() {
    let mut rig = Rig::new();
    rig.open_blank();
    let blank = rig.text();
    // With a slip past the second corner, and back.
    rig.drag(Brush::Pipe, &[(0, 0), (5, 0), (3, 0), (3, 2), (0, 2), (0, 0)]);
    assert!(
        rig.text().lines().zip(["S--7..", "|..|..", "L--J.."]).all(|(row, start)| row.starts_with(start))
    );
    assert_eq!(rig.answers(), Some((5, 2)));
    rig.undo();
    assert!(rig.text() == blank);
    assert!(!rig.has_unsaved_edits());
    rig.redo();
    assert_eq!(rig.answers(), Some((5, 2)));
}

#[test]
fn a_drag_mends_a_gap_and_a_detour_cuts_out_what_it_goes_round() {
    let mut rig = Rig::showing("S---7\n|...|\nL.J.J\n.....");
    rig.drag(Brush::Pipe, &[(1, 2), (3, 2)]);
    assert_eq!(rig.answers(), Some((6, 3)));
    rig.drag(Brush::Pipe, &[(1, 2), (1, 3), (3, 3), (3, 2)]);
    assert_eq!(rig.text(), "S---7\n|...|\nL7-FJ\n.L-J.\n");
}

#[test]
fn a_stretch_moves_until_it_would_meet_the_loop_and_takes_s_along() {
    let mut rig = Rig::showing(&ring(4, 4));
    rig.drag(Brush::Reshape, &[(1, 0), (1, 3)]);
    assert_eq!(rig.text(), "....\n....\nS--7\nL--J\n");
}

#[test]
fn moving_s_leaves_its_pipe_and_new_lines_carry_the_pipes_on() {
    let mut rig = Rig::showing("S7-\nLJ|");
    rig.set(1, 1, Tile::Start);
    rig.clear_strays();
    rig.insert(RowOrColumn::Row, 1);
    rig.insert(RowOrColumn::Column, 1);
    assert_eq!(rig.text(), "F-7.\n|.|.\nL-S.\n");
}

#[test]
fn a_map_that_was_read_out_of_something_else_is_never_written_over_it() {
    for source in [format!("My map\n{TINY}"), format!("{TINY}\n{SQUEEZE}"), TINY.replace('-', "─")] {
        let (mut rig, path) = Rig::with_file(&source);
        rig.insert(RowOrColumn::Row, 0);
        assert_eq!(rig.path_to_save(), None);
        rig.save_to(&path);
        assert_eq!(
            (fs::read_to_string(&path).unwrap(), rig.alert()),
            (source, Some("Could not save input.txt"))
        );
        let copy = path.with_file_name("copy.txt");
        rig.save_to(&copy);
        assert_eq!((rig.path_to_save(), rig.answers()), (Some(copy.as_path()), Some((7, 4))));
    }
}

#[test]
fn our_own_save_is_no_change_on_disk_even_of_a_broken_map() {
    let (mut rig, path) = Rig::with_file(&ring(3, 3));
    rig.set(1, 0, Tile::Ground);
    rig.save_to(&path);
    rig.set(1, 1, Tile::Vertical);
    rig.notice_change(&path);
    assert!(rig.question().is_none());
    assert!(rig.alert().is_none());
    rig.undo();
    assert!(!rig.has_unsaved_edits());
    rig.undo();
    assert!(rig.answers() == Some((4, 1)));
    assert!(rig.has_unsaved_edits());
}

#[test]
fn whatever_would_lose_edits_asks_first() {
    type Way = fn(&mut Rig, &Path);
    // Each way, with the answers that it leads to. Quitting leads to none.
    let ways: [(Way, _); 5] = [
        (|rig, _| rig.open(Input::pasted(SQUEEZE)), Some((29, 26))),
        (|rig, _| rig.reload(), Some((4, 1))),
        (|rig, _| rig.choose_map(1), Some((7, 4))),
        (
            |rig, path| rig.rewrite(path, &format!("{}\n{}", ring(4, 4), fs::read_to_string(path).unwrap())),
            Some((6, 4)),
        ),
        (|rig, _| rig.quit(), None),
    ];
    for (lose_edits, answers) in ways {
        let (mut rig, path) = Rig::with_file(&format!("{}\n{TINY}", ring(3, 3)));
        rig.add_row();
        lose_edits(&mut rig, &path);
        assert!(rig.question().is_some());
        rig.keep_edits();
        rig.settle();
        assert_eq!(rig.answers(), Some((5, 2)));
        assert!(!rig.may_close());

        lose_edits(&mut rig, &path);
        rig.discard_edits();
        assert_eq!(rig.may_close(), answers.is_none());
        if answers.is_some() {
            assert_eq!(rig.answers(), answers);
            assert!(!rig.has_unsaved_edits());
        }
    }
}

#[test]
fn what_was_waiting_goes_ahead_after_a_save_that_worked() {
    let (mut rig, path) = Rig::with_file(&ring(3, 3));
    rig.add_row();
    rig.quit();
    rig.save_to(&path.join("no folder"));
    assert!(matches!(rig.question(), Some(PendingDiscard::Close)));
    assert!(!rig.may_close());
    rig.save_to(&path);
    assert!(rig.may_close());
    assert!(fs::read_to_string(path).unwrap() == ring(3, 4));
}

#[test]
fn the_open_tool_follows_an_edit() {
    let mut rig = Rig::showing(&ring(3, 3));
    rig.check(Part::Two, "2");
    rig.add_row();
    rig.settle();
    assert!(rig.verdict().unwrap().is_right());
}

#[test]
fn a_huge_map_states_no_old_answer_while_it_is_solved_again() {
    let mut rig = Rig::showing(&ring(600, 600));
    rig.add_row();
    rig.add_row();
    assert_eq!(rig.answer(Part::Two), "Solving…");
    rig.settle();
    assert_eq!(rig.answers(), Some((1200, 598 * 600)));
}

#[test]
fn a_solve_that_was_cancelled_says_so_and_can_be_taken_up_again() {
    let mut rig = Rig::showing(&ring(600, 600));
    rig.add_row();
    rig.cancel(0);
    assert_eq!(rig.answer(Part::Two), "Not solved");
    rig.app.pipes.maps_mut().input.solve();
    rig.settle();
    assert_eq!(rig.answers(), Some((1199, 598 * 599)));
}
