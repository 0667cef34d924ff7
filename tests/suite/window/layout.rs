//! Room for everything, and nothing in the way.

use egui::{Key, Modifiers, Rect};
use gridlens::internals::{Camera, ViewAction};
use gridlens::solver::Point;

use super::Window;
use crate::maps::SQUEEZE;

#[test]
fn the_canvas_keeps_its_room_and_previous_and_next_stay_put() {
    for (size, least_width) in [((1400.0, 900.0), 700.0), ((900.0, 600.0), 480.0), ((450.0, 300.0), 180.0)] {
        let mut window = Window::with(|builder| builder.with_size(size));
        window.paste(SQUEEZE);
        window.press_with(Modifiers::COMMAND, Key::K);
        let places = ["Previous", "Next"].map(|label| window.rect_of(label));
        window.submit("Your answer to Part 2", "38");
        window.click("Next");
        window.assert_shows("2 of 12");
        assert_eq!(["Previous", "Next"].map(|label| window.rect_of(label)), places);
        let screen = Rect::from_min_size(egui::Pos2::ZERO, size.into());
        assert!(
            places.iter().all(|place| screen.contains_rect(*place))
                && window.rect_of("Pipe map").width() >= least_width
        );
    }
}

#[test]
fn the_inspector_folds_away_and_a_tool_brings_it_back() {
    let mut window = Window::new();
    let width = window.rect_of("Pipe map").width();
    window.click("Tools");
    assert!(window.rect_of("Pipe map").width() > width + 300.0 && !window.shows("Understand"));
    window.press(Key::W);
    window.assert_shows("Two walkers");
}

#[test]
fn the_minimap_gives_way_to_the_pinned_tile() {
    let mut window = Window::new();
    window.session().apply(ViewAction::Look(Camera::Free { centre: (70.0, 70.0).into(), zoom: 30.0 }));
    window.settle();
    let corner = window.rect_of("Minimap");
    let tiles = (70..90).flat_map(|x| (70..90).map(move |y| Point::new(x, y)));
    let covered =
        tiles.into_iter().find(|&tile| corner.shrink(20.0).contains(window.position_of(tile))).unwrap();
    window.session().apply(gridlens::internals::DeskAction::Select(covered));
    window.settle();
    assert!(!window.rect_of("Minimap").expand(15.0).contains(window.position_of(covered)));
}

#[test]
fn a_confirmation_covers_nothing() {
    let mut window = Window::new();
    window.click("Copy Part 2");
    assert!(!window.rect_of("Copied 396").intersects(window.rect_of("Pipe map").shrink(1.0)));
}
