//! The look of exported figures. `UPDATE_SNAPSHOTS=1 cargo test` accepts a change.

use std::path::Path;

use gridlens::internals::{TextLine, Weight};
use image::RgbaImage;

use crate::command_line::Desk;

/// How far the colour of a pixel may be from the snapshot's, as in the snapshots of the window.
const COLOUR_THRESHOLD: f32 = 0.6;
/// Processors round the edges of glyphs a little differently.
const MAX_OTHER_PIXELS: i32 = 40;

#[track_caller]
fn assert_look(name: &str, arguments: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots").join(name).with_extension("png");
    let picture = Desk::new().picture(arguments);
    if image::open(&path).is_ok_and(|snapshot| looks_alike(snapshot.into_rgba8(), picture.clone())) {
        return;
    }
    if std::env::var("UPDATE_SNAPSHOTS").is_ok_and(|value| value == "1") {
        picture.save(&path).unwrap();
    } else {
        picture.save(path.with_extension("new.png")).unwrap();
        panic!("{name}.new.png does not look like {}", path.display());
    }
}

fn looks_alike(snapshot: RgbaImage, picture: RgbaImage) -> bool {
    snapshot.dimensions() == picture.dimensions()
        && dify::diff::get_results(snapshot, picture, COLOUR_THRESHOLD, true, None, &None, &None)
            .is_none_or(|(other_pixels, _)| other_pixels <= MAX_OTHER_PIXELS)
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
