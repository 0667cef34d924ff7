//! The canvas, the keys and the menus.

use std::collections::HashSet;

use egui::{Event, Key, Modifiers, MouseWheelUnit, OutputCommand, vec2};
use egui_kittest::kittest::Queryable;
use gridlens::internals::{Camera, Command, Numbering, Palette, Puzzle, Scrolling};
use gridlens::solver::Point;
use strum::IntoEnumIterator;

use super::Window;
use crate::maps::{TINY, ring};

const TILE: Point = Point::new(40, 50);

impl Window {
    fn tile_width(&self) -> f32 {
        (self.position_of(Point::new(60, 50)).x - self.position_of(TILE).x) / 20.0
    }
}

#[test]
fn the_wheel_and_a_pinch_zoom_at_the_pointer() {
    let mut window = Window::new();
    let (width, position) = (window.tile_width(), window.position_of(TILE));
    window.hover(TILE);
    window.scroll(MouseWheelUnit::Line, 5.0);
    window.send(Event::Zoom(2.0));
    assert!(window.tile_width() > 4.0 * width);
    assert!(window.position_of(TILE).distance(position) < 4.0);
}

#[test]
fn a_trackpad_pans_unless_set_to_zoom() {
    let mut window = Window::new();
    let (width, position) = (window.tile_width(), window.position_of(TILE));
    window.hover(TILE);
    window.scroll(MouseWheelUnit::Point, 30.0);
    assert!((window.position_of(TILE) - position - vec2(0.0, 30.0)).length() <= 1.0);
    window.app().session.settings.scrolling = Scrolling::Zooms;
    window.scroll(MouseWheelUnit::Point, 100.0);
    assert!(window.tile_width() > 1.2 * width);
}

#[test]
fn a_trackpad_that_reports_lines_pans_too() {
    let mut window = Window::new();
    let (width, position) = (window.tile_width(), window.position_of(TILE));
    window.hover(TILE);
    window.scroll(MouseWheelUnit::Line, 0.93);
    assert!((window.tile_width() - width).abs() <= 1.0);
    assert!(window.position_of(TILE).y > position.y + 10.0);
}

#[test]
fn on_macos_a_tenth_of_a_line_is_a_notch_of_the_wheel() {
    let mut window = Window::with(|builder| builder.with_os(egui::os::OperatingSystem::Mac));
    let width = window.tile_width();
    window.hover(TILE);
    window.scroll(MouseWheelUnit::Line, 0.1);
    assert!(window.tile_width() > 1.1 * width);

    window.press_with(egui::Modifiers::COMMAND, Key::Num2);
    window.send(Event::PointerMoved(window.rect_of("Serial slider").center()));
    window.scroll(MouseWheelUnit::Line, 0.1);
    assert_eq!(*window.app().power.grid().serial(), 43.into());
}

#[test]
fn dragging_keys_and_buttons_move_the_camera() {
    let mut window = Window::new();
    let (width, start) = (window.tile_width(), window.position_of(TILE));
    window.set_button(start, true);
    window.send(Event::PointerMoved(start + vec2(50.0, 20.0)));
    window.set_button(start + vec2(50.0, 20.0), false);
    window.press(Key::ArrowRight);
    assert_eq!(window.position_of(TILE) - start, vec2(50.0 - 60.0, 20.0));

    window.click("Zoom in");
    window.press(Key::Plus);
    window.press(Key::Minus);
    assert!((window.tile_width() / width - 1.4).abs() < 0.02);
    window.press(Key::F);
    assert_eq!(window.position_of(TILE), start);
}

#[test]
fn hovering_tells_the_position_pipe_class_and_distance() {
    let mut window = Window::showing(&format!("Title\n{TINY}"));
    window.hover(Point::new(2, 1));
    window.assert_shows("Column 3, row 2   ·   pipe from north to east L   ·   on the loop, 5 steps from S   ·   line 3, column 3 of the file");
    window.hover(Point::new(3, 2));
    window.assert_shows("enclosed: 1 crossing to its left");
}

#[test]
fn the_last_tile_of_a_very_wide_map_can_be_reached_and_picked() {
    let mut window = Window::showing(&ring(1_000_000, 3));
    window.press_with(Modifiers::COMMAND, Key::G);
    window.submit("Column, row", "1000000, 3");
    window.hover(Point::new(999_999, 2));
    window.assert_shows(
        "Column 1000000, row 3   ·   pipe from north to west J   ·   on the loop, 1,000,001 steps from S",
    );
}

#[test]
fn a_canvas_larger_than_the_largest_texture_is_drawn_whole() {
    let mut window = Window::with(|builder| builder.with_size((2000.0, 600.0)).with_pixels_per_point(2.0));
    window.paste(&ring(200, 3));
    let (pixels, row) = (window.pixels(), window.position_of(Point::new(0, 1)).y);
    let is_enclosed = |x: usize| {
        pixels.get_pixel((2.0 * window.position_of(Point::new(x, 1)).x) as u32 + 3, (2.0 * row) as u32 + 3).0
            == Palette::DARK.enclosed.0
    };
    assert!((2..197).all(is_enclosed));
}

#[test]
fn the_minimap_appears_when_needed_and_moves_the_view() {
    let mut window = Window::new();
    assert!(!window.shows("Minimap"));
    window.click("Locate Part 1");
    window.click_at(window.harness.get_by_label("Minimap").rect().center());
    assert!(
        matches!(window.map().camera, Camera::Free { centre, .. } if (centre.x - 70.0).hypot(centre.y - 70.0) < 2.0)
    );
}

#[test]
fn the_legend_toggles_layers() {
    let mut window = Window::showing(TINY);
    let top = Point::new(1, 0);
    assert_eq!(window.colour_of(top), Palette::DARK.loop_pipe.0);
    window.click("Loop");
    assert_ne!(window.colour_of(top), Palette::DARK.loop_pipe.0);
}

#[test]
fn an_answer_can_be_copied() {
    let mut window = Window::showing(TINY);
    window.click("Copy Part 2");
    assert_eq!(window.copied, [OutputCommand::CopyText("4".to_owned())]);
}

#[test]
fn bare_keys_and_pasting_yield_to_a_text_field() {
    let mut window = Window::new();
    window.open(&window.write("input.txt", TINY));
    window.click("Test my program");
    window.type_into("Command", "x");
    window.press(Key::H);
    window.paste("18");
    assert!(window.answers().is_some());
    assert!(window.app().puzzle() == Puzzle::Pipes);
    window.press_with(Modifiers::COMMAND, Key::Num2);
    assert_eq!(window.app().puzzle(), Puzzle::Power);
}

#[test]
fn no_two_shortcuts_clash() {
    let all: Vec<_> = Command::iter().flat_map(Command::shortcuts).collect();
    assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len());
}

#[test]
fn the_menus_set_the_theme_and_list_the_keys() {
    let mut window = Window::new();
    window.click("View");
    window.harness.get_by_label_contains("Theme").click_accesskit();
    window.settle();
    window.click("Light");
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Light);
    window.press(Key::Escape);
    window.press(Key::F1);
    window.assert_shows("Next serial");
    window.assert_shows("Arrow keys");
}

#[test]
fn the_keyboard_alone_reaches_the_picture_and_pins_its_middle() {
    let mut window = Window::showing(&ring(5, 5));
    let reached = (0..60).any(|_| {
        window.press(Key::Tab);
        window.harness.get_by_label("Pipe map").is_focused()
    });
    assert!(reached);
    window.press(Key::Enter);
    assert_eq!(window.map().pin(), Some(Point::new(2, 2)));
}

#[test]
fn keys_pressed_within_one_frame_run_in_the_order_pressed() {
    let mut window = Window::new();
    let presses =
        [(Modifiers::COMMAND, Key::Num2), (Modifiers::NONE, Key::PageUp), (Modifiers::COMMAND, Key::Num1)];
    window.harness.input_mut().events.extend(presses.map(|(modifiers, key)| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    }));
    window.settle();
    assert_eq!(window.app().puzzle(), Puzzle::Pipes);
    assert_eq!(window.app().session.settings.serial, 43.into());
}

#[test]
fn positions_can_be_counted_from_zero_and_answers_stay() {
    let mut window = Window::showing("18");
    window.app().session.settings.numbering = Numbering::FromZero;
    window.press_with(Modifiers::COMMAND, Key::G);
    window.submit("X, Y", "Y 44, X 32");
    window.hover(Point::new(32, 44));
    for text in ["The cell at X 32, Y 44 has power 4", "X 33, Y 45 has power 4", "33,45"] {
        window.assert_shows(text);
    }
}

#[test]
fn escape_closes_one_thing_at_a_time() {
    let mut window = Window::showing(TINY);
    window.click("Check my output");
    window.click_cell(Point::new(1, 1));
    let is_pinned = |window: &mut Window| window.map().pin().is_some();
    window.click("File");
    window.press(Key::Escape);
    assert!(!window.shows("Blank map"));
    assert!(is_pinned(&mut window));
    window.press_with(Modifiers::COMMAND, Key::K);
    window.press(Key::Escape);
    assert!(!window.harness.ctx.text_edit_focused());
    assert!(is_pinned(&mut window));
    window.press(Key::Escape);
    assert!(!is_pinned(&mut window));
}

#[test]
fn a_menu_opens_and_is_used_from_the_keyboard() {
    let mut window = Window::new();
    window.press_with(Modifiers::ALT, Key::V);
    for _ in 0..3 {
        window.press(Key::ArrowDown);
    }
    window.press(Key::Enter);
    window.assert_shows("Go to a position");
    assert!(!window.shows("Interface size"));
}

#[test]
fn a_right_click_offers_what_applies_to_that_cell() {
    let mut window = Window::showing("18");
    window.submit("Size number", "3");
    let pos = window.position_of(Point::new(33, 45));
    window.send(Event::PointerMoved(pos));
    for pressed in [true, false] {
        window.harness.event(Event::PointerButton {
            pos,
            button: egui::PointerButton::Secondary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    window.settle();
    assert!(!window.shows("Explain this tile"));
    window.click("Check 33,45 as part 1");
    window.assert_shows("Part 1: that is right for serial 18.");
}

#[test]
fn a_large_screen_ends_as_sharp_after_a_zoom_and_a_pan_as_if_painted_at_once() {
    let mut window = Window::with(|builder| builder.with_size((2600.0, 1500.0)));
    for (x, zoom) in [(70.0, 31.3), (76.4, 31.3)] {
        window.map().camera = Camera::Free { centre: (x, 70.0).into(), zoom };
        // Each frame sharpens at least one block.
        (0..80).for_each(|_| window.step());
    }
    let in_blocks = window.pixels();
    // Another picture in the same view is painted at once.
    for _ in 0..2 {
        window.press(Key::T);
    }
    // The tests' renderer can miss a pixel on the diagonal that a block's two triangles share.
    let differing =
        window.pixels().pixels().zip(in_blocks.pixels()).filter(|(one, other)| one != other).count();
    assert!(differing <= 2, "{differing}");
}
