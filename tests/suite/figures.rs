//! The look of exported figures. `UPDATE_SNAPSHOTS=1 cargo test` accepts a change.

use egui_kittest::{SnapshotOptions, image_snapshot_options};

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
