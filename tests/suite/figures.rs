//! The look of exported figures. `UPDATE_SNAPSHOTS=1 cargo test` accepts a change.

use egui_kittest::{SnapshotOptions, image_snapshot_options};
use gridlens::internals::{TextLine, Weight};

use crate::command_line::Desk;

#[track_caller]
fn assert_look(name: &str, arguments: &str) {
    // Processors round the edges of glyphs a little differently.
    image_snapshot_options(
        &Desk::new().picture(arguments),
        name,
        &SnapshotOptions::new().max_failed_pixels(40),
    );
}

#[test]
fn a_map() {
    assert_look("figure-map", "both --map 2 --scale 40");
}

#[test]
fn a_heatmap() {
    assert_look("figure-heatmap", "--serial 42 --size 12 --scale 1");
}

#[test]
fn a_slide_of_large_squares() {
    assert_look("figure-slide", "--serial 18 --size 80 --pixels 1280x720 --theme light --title AVATAR");
}

#[test]
fn letters_that_fit_together_are_kerned() {
    let width = |text| TextLine::new(text, Weight::Bold).width(100.0);
    assert!(width("AV") < width("A") + width("V") - 3.0);
}

#[test]
fn a_character_that_no_font_has_is_noticed() {
    assert!(TextLine::new("Maze ×é→│☃", Weight::Bold).is_complete());
    assert!(!TextLine::new("Maze \u{3FFFD}", Weight::Bold).is_complete());
}

/// Only the Latin word is looked at, since this machine may have no font for the rest.
#[test]
fn a_right_to_left_title_starts_at_the_right() {
    let left_ends = |text: &str| {
        let outline = TextLine::new(text, Weight::Bold).outline(kurbo::Point::ZERO, 100.0);
        let points = outline.elements().iter().filter_map(kurbo::PathEl::end_point);
        points.filter(|point| point.x < 150.0).map(|point| point.round().x as i32).collect::<Vec<_>>()
    };
    assert_eq!(left_ends("יום 10 של gridlens"), left_ends("gridlens"));
    assert_eq!(left_ends("gridlens יום 10"), left_ends("gridlens"));
}
