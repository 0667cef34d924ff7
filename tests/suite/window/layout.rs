//! Room for everything, and nothing in the way.

use egui::{Key, Modifiers, Rect};
use gridlens::internals::{Camera, Spoilers};
use gridlens::solver::Point;

use super::Window;
use crate::maps::{FULL_SIZE, SQUEEZE};

/// The window at 1280×840 and at 900×600, and both again at 200%.
const SIZES: [(f32, f32); 4] = [(1280.0, 840.0), (900.0, 600.0), (640.0, 420.0), (450.0, 300.0)];

#[test]
fn the_canvas_keeps_its_room_and_previous_and_next_stay_put() {
    for (size, least_width) in SIZES.into_iter().zip([700.0, 560.0, 320.0, 190.0]) {
        let mut window = Window::with(|builder| builder.with_size(size));
        window.paste(SQUEEZE);
        window.check("38");
        let places = ["Previous", "Next"].map(|label| window.rect_of(label));
        window.click("Next");
        window.assert_shows("2 of 12");
        assert_eq!(["Previous", "Next"].map(|label| window.rect_of(label)), places);
        assert!(window.rect_of("Pipe map").width() >= least_width, "{size:?}");
    }
}

#[test]
fn at_every_size_the_main_controls_are_on_screen_and_apart() {
    for size in SIZES {
        let mut window = Window::with(|builder| builder.with_size(size));
        window.click("Chronal Charge");
        let screen = Rect::from_min_size(egui::Pos2::ZERO, size.into());
        let labels = [
            "Help",
            "Pipe Maze",
            "Chronal Charge",
            "Export PNG",
            "Open…",
            "Copy Part 1",
            "Power heatmap",
            "Serial number",
            "Serial slider",
            "Play through the serials",
            "Fit",
        ];
        let rects = labels.map(|label| window.rect_of(label));
        for (index, rect) in rects.iter().enumerate() {
            assert!(screen.contains_rect(*rect), "{} at {size:?}", labels[index]);
            assert!(
                rects[..index].iter().all(|other| !other.shrink(0.5).intersects(*rect)),
                "{} at {size:?}",
                labels[index]
            );
        }
    }
}

#[test]
fn the_heatmap_is_600_pixels_high_with_any_tool_open() {
    let mut window = Window::with(|builder| builder.with_size(SIZES[0]));
    window.click("Chronal Charge");
    for tool in ["Check my output", "A cell's power", "Summed-area table", "All serials"] {
        window.click(tool);
        if window.shows("Your grid") {
            window.click("Your grid");
        }
        window.click("Fit");
        let between_middles =
            window.position_of(Point::new(0, 299)).y - window.position_of(Point::new(0, 0)).y;
        assert!(between_middles * 300.0 / 299.0 >= 600.0, "{tool}");
        window.click("Back to the tools");
    }
}

#[test]
fn in_a_small_window_the_column_unfolds_beside_the_picture_and_stays_through_a_click() {
    for size in [(1024.0, 640.0), SIZES[1]] {
        let mut window = Window::with(|builder| builder.with_size(size));
        window.click("Chronal Charge");
        assert!(!window.shows("Best total by size"));
        window.click("Legend and chart");
        for label in ["Lock the scale", "The square, cell by cell"] {
            let place = window.rect_of(label);
            assert!(!place.intersects(window.rect_of("Power heatmap")));
            window.click_at(place.center());
            window.assert_shows("Best total by size");
        }
        window.click("Legend and chart");
        assert!(!window.shows("Best total by size"));
    }
}

#[test]
fn the_side_panel_folds_away_and_a_tool_brings_it_back() {
    let mut window = Window::new();
    let width = window.rect_of("Pipe map").width();
    window.press_with(Modifiers::COMMAND, Key::I);
    assert!(window.rect_of("Pipe map").width() > width + 300.0);
    window.press(Key::W);
    window.assert_shows("Two walkers leave S");
}

#[test]
fn the_minimap_shows_the_loop_just_while_the_map_does() {
    let mut window = Window::showing(FULL_SIZE);
    window.map().camera = Camera::Free { centre: (70.0, 70.0).into(), zoom: 30.0 };
    let is_blue = |pixel: &image::Rgba<u8>| pixel.0[2] > pixel.0[0].saturating_add(50);
    let [shown, hidden] = [Spoilers::PART_TWO, Spoilers::BOTH].map(|spoilers| {
        window.app().session.settings.hidden.pipes = spoilers;
        window.settle();
        let minimap = window.rect_of("Minimap");
        let pixels = window.pixels();
        let blue = pixels
            .enumerate_pixels()
            .filter(|(x, y, pixel)| minimap.contains(egui::pos2(*x as f32, *y as f32)) && is_blue(pixel));
        blue.count() as f32 / minimap.area()
    });
    assert!(shown > 1.0 / 3.0);
    assert!(hidden == 0.0);
}

#[test]
fn the_minimap_gives_way_to_the_pinned_tile() {
    let mut window = Window::new();
    window.map().camera = Camera::Free { centre: (70.0, 70.0).into(), zoom: 30.0 };
    window.settle();
    let corner = window.rect_of("Minimap");
    let tiles = (70..90).flat_map(|x| (70..90).map(move |y| Point::new(x, y)));
    let covered =
        tiles.into_iter().find(|&tile| corner.shrink(20.0).contains(window.position_of(tile))).unwrap();
    window.map().set_pin(Some(covered));
    window.settle();
    assert!(!window.rect_of("Minimap").expand(15.0).contains(window.position_of(covered)));
}

#[test]
fn a_confirmation_covers_nothing() {
    let mut window = Window::new();
    window.click("Copy Part 2");
    assert!(!window.rect_of("Copied 396").intersects(window.rect_of("Pipe map").shrink(1.0)));
}

#[test]
fn a_hint_is_drawn_even_where_the_unfolded_column_leaves_it_no_room() {
    let mut window = Window::with(|builder| builder.with_size((380.0, 260.0)));
    window.press(Key::G);
    window.click("Legend");
    window.assert_shows("Joined end");
}
