//! Saving and copying pictures.

use std::fs;

use egui::{Key, Modifiers};
use gridlens::internals::{Camera, Palette, Part, Picture, Reply, Theme};
use gridlens::solver::power::SquareSize;

use super::Window;
use crate::command_line::{difference, frames_of};
use crate::maps::{SQUEEZE, TINY, ring};
use crate::saving::names_in;

impl Window {
    fn export_as(&mut self, name: &str) {
        self.will_reply(Reply::Chosen(self.folder.path().join(name)));
        self.press_with(Modifiers::COMMAND, Key::E);
    }

    fn exported(&self, name: &str) -> image::RgbaImage {
        image::open(self.folder.path().join(name)).unwrap().into_rgba8()
    }
}

#[test]
fn an_export_suggests_a_name_adds_the_extension_and_confirms() {
    let mut window = Window::showing("18");
    window.export_as("out");
    assert_eq!(window.dialogs.0.borrow().requests[0].save_as.as_deref(), Some("power-18-size-16.png"));
    window.assert_shows("Saved ");
    assert!(window.exported("out.png").width() > 1200);
}

#[test]
fn the_options_give_the_cells_alone_at_a_scale() {
    let mut window = Window::showing(TINY);
    for label in ["More ways to export", "Export with options…", "Plain: the cells alone", "By cell"] {
        window.click(label);
    }
    window.assert_shows("PNG, 40 × 32 pixels");
    window.press(Key::Escape);
    window.export_as("plain.png");
    assert_eq!(window.exported("plain.png").dimensions(), (40, 32));
}

#[test]
fn an_added_extension_never_replaces_a_file_unasked() {
    let mut window = Window::showing(TINY);
    let path = window.write("out.png", "old");
    window.export_as("out");
    window.click("Cancel");
    assert_eq!(fs::read(&path).unwrap(), b"old");
    window.export_as("out");
    window.click("Replace");
    assert!(window.exported("out.png").height() >= 900);
}

#[test]
fn a_failed_export_says_why_and_the_input_is_never_replaced() {
    let mut window = Window::new();
    let input = window.write("input.png", TINY);
    window.open(&input);
    window.export_as("input.png");
    window.assert_shows("is the input");
    window.export_as("nowhere/out.png");
    window.assert_shows("does not exist");
    assert_eq!(
        (fs::read_to_string(input).unwrap().as_str(), names_in(window.folder.path()).len()),
        (TINY, 1)
    );
}

#[test]
fn with_no_dialog_a_path_can_be_typed() {
    let mut window = Window::showing(TINY);
    window.will_reply(Reply::Unavailable);
    window.click("Export PNG");
    window.submit("Path", &window.folder.path().join("typed").to_string_lossy());
    assert_eq!(names_in(window.folder.path()), ["typed.png"]);
}

#[test]
fn hidden_answers_stay_out_of_exports() {
    for (input, giveaway) in
        [(TINY, Palette::DARK.enclosed), (TINY, Palette::DARK.loop_pipe), ("1018", Palette::PART_TWO)]
    {
        let mut window = Window::showing(input);
        window.export_as("shown.png");
        window.press(Key::H);
        window.export_as("hidden.png");
        assert_eq!(
            ["shown.png", "hidden.png"]
                .map(|name| window.exported(name).pixels().any(|pixel| pixel.0 == giveaway.0)),
            [true, false]
        );
    }
}

#[test]
fn copying_says_whether_it_worked_and_else_offers_export() {
    let mut window = Window::new();
    window.harness.state_mut().copy_picture =
        |bitmap, _| if bitmap.size().height >= 900 { Ok(()) } else { Err(String::new()) };
    window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::C);
    window.assert_shows("Copied the picture");
    window.harness.state_mut().copy_picture = |_, _| Err("Not on this desktop.".to_owned());
    window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::C);
    window.assert_shows("Not on this desktop.");
    window.click("Export it…");
    assert!(window.dialogs.0.borrow().requests[0].save_as.is_some());
}

#[test]
fn the_walk_exports_as_a_gif_with_a_frame_for_each_step() {
    let mut window = Window::showing(SQUEEZE);
    window.press(Key::W);
    window.will_reply(Reply::Chosen(window.folder.path().join("walk")));
    window.click("Export as a GIF…");
    window.click("Save…");
    let decoder = gif::DecodeOptions::new()
        .read_info(fs::File::open(window.folder.path().join("walk.gif")).unwrap())
        .unwrap();
    let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    assert!(frames.len() == 30);
    assert!(frames.windows(2).all(|pair| pair[0].buffer != pair[1].buffer));
    let in_legend_only = &Palette::DARK.enclosed.0[..3];
    assert!(frames[0].palette.as_ref().unwrap().chunks(3).any(|colour| colour == in_legend_only));
}

#[test]
fn the_current_view_goes_on_a_slide_as_previewed_and_the_options_stay() {
    let mut window = Window::showing(&ring(200, 200));
    window.press_with(Modifiers::COMMAND, Key::G);
    window.submit("Column, row", "100,100");
    window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    for label in ["Current view", "16:9", "Light"] {
        window.click(label);
    }
    let loop_in_preview = |window: &mut Window| {
        // The rows around a ray are dimmed, so the loop is known by its hue.
        window.pixels().pixels().filter(|pixel| pixel[2] > pixel[0].saturating_add(80)).count()
    };
    let widened = loop_in_preview(&mut window);
    window.click("Widen it to the whole ray");
    assert!(
        widened > loop_in_preview(&mut window) + 100,
        "the ray reaches the loop, and the view alone does not"
    );

    window.will_reply(Reply::Chosen(window.folder.path().join("slide")));
    window.click("Save…");
    window.export_as("again");
    let slide = window.exported("slide.png");
    assert!(slide.dimensions() == (1920, 1080));
    assert!(slide == window.exported("again.png"));
    assert_eq!(slide.get_pixel(0, 0).0, Palette::LIGHT.backdrop.0);
}

#[test]
fn the_preview_of_a_gif_plays_the_frames_of_the_file_at_the_chosen_speed() {
    for kind in ["Sizes GIF", "Serials GIF"] {
        let mut window = Window::showing("18");
        let options = &mut window.app().export_options;
        options.serials = 7..=9;
        options.sizes = SquareSize::new(2).unwrap()..=SquareSize::new(4).unwrap();
        for label in ["More ways to export", "Export with options…", kind, "0.25×"] {
            window.click(label);
        }
        window.assert_shows("3 frames in 5.7 seconds");
        window.run_until(|window| window.shows("Frame 1 of 3"));
        window.run_until(|window| window.shows("Frame 3 of 3"));
        window.click("Pause the preview");
        let shown = (1..=3).position(|frame| window.shows(&format!("Frame {frame} of 3"))).unwrap();
        let (place, screen) = (window.rect_of("Preview of the export"), window.pixels());
        window.will_reply(Reply::Chosen(window.folder.path().join("run")));
        window.click("Save…");

        let frames = frames_of(&fs::read(window.folder.path().join("run.gif")).unwrap());
        assert_eq!(frames.iter().map(|&(_, delay)| delay).collect::<Vec<_>>(), [160, 160, 250]);
        let (left, top) = (place.left().ceil() as u32, place.top().ceil() as u32);
        let preview = image::imageops::crop_imm(
            &screen,
            left,
            top,
            place.width() as u32 - 1,
            place.height() as u32 - 1,
        );
        let differences = frames.iter().map(|(frame, _)| {
            let small = |image: &image::RgbaImage| image::imageops::thumbnail(image, 68, 45);
            difference(&small(&preview.to_image()), &small(frame))
        });
        let differences: Vec<f64> = differences.collect();
        for (index, difference) in differences.iter().enumerate() {
            assert_eq!(*difference < 0.02, index == shown, "{kind}: {differences:?}");
        }
    }
}

#[test]
fn a_figure_has_the_side_pictures_unless_they_are_left_out() {
    let mut window = Window::showing("18");
    window.export_as("with.png");
    window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    window.click("Include the side pictures, if they fit");
    window.press(Key::Escape);
    window.export_as("without.png");
    let has_line = |name| window.exported(name).pixels().any(|pixel| pixel.0 == Palette::DARK.loop_pipe.0);
    assert_eq!(["without.png", "with.png"].map(has_line), [false, true]);
}

#[test]
fn the_current_view_of_a_heatmap_has_numbers_just_if_the_screen_has() {
    for (zoom, has_numbers) in [(15.0, false), (16.0, true)] {
        let mut window = Window::showing("18");
        window.app().power.grid_mut().camera = Camera::Free { centre: (150.0, 150.0).into(), zoom };
        window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
        for label in ["Current view", "Include the side pictures, if they fit"] {
            window.click(label);
        }
        window.press(Key::Escape);
        assert_eq!(window.shows("Power of each cell"), has_numbers);
        window.export_as("view.png");
        // One cell in ten has the greatest power, and no square near here has the best total.
        let figure = window.exported("view.png");
        let brightest = figure.pixels().filter(|pixel| pixel.0 == crate::heatmaps::BRIGHTEST).count();
        assert_eq!(brightest > figure.pixels().len() / 50, has_numbers);
    }
}

#[test]
fn a_chapter_of_the_lesson_exports_as_a_gif_with_a_frame_for_each_step() {
    let mut window = Window::showing("18");
    window.will_reply(Reply::Chosen(window.folder.path().join("lookups")));
    for label in ["Summed-area table", "Four lookups", "Export as a GIF…", "Save…"] {
        window.click(label);
    }
    let frames = frames_of(&fs::read(window.folder.path().join("lookups.gif")).unwrap());
    assert_eq!(frames.len(), 5);
    assert!(frames.windows(2).all(|pair| difference(&pair[0].0, &pair[1].0) > 0.002));
}

#[test]
fn widening_a_slide_to_the_whole_ray_never_crops_it() {
    let mut window = Window::showing(crate::maps::SQUEEZE);
    window.click_cell(gridlens::solver::Point::new(11, 2));
    for name in ["widened", "as it is"] {
        window.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
        window.click("Current view");
        window.click(if name == "widened" { "16:9" } else { "Widen it to the whole ray" });
        window.will_reply(Reply::Chosen(window.folder.path().join(name)));
        window.click("Save…");
    }
    assert!(window.exported("widened.png") == window.exported("as it is.png"));
}

impl Window {
    fn open_export_sheet(&mut self) {
        self.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    }
}

#[test]
fn a_title_stays_with_its_input() {
    let mut window = Window::showing("1718");
    let title = |window: &mut Window| window.app().scene(Theme::Dark).choices.title;
    let path = window.write("input.txt", TINY);
    window.open(&path);
    window.open_export_sheet();
    window.type_into("Title", "Lesson 1");
    window.click("Cancel");
    window.click("Chronal Charge");
    assert_eq!(title(&mut window), "");
    window.open_text("18");
    window.click("Pipe Maze");
    window.write("input.txt", SQUEEZE);
    window.press_with(Modifiers::COMMAND, Key::R);
    assert_eq!(title(&mut window), "Lesson 1");
    window.open_text(TINY);
    assert_eq!(title(&mut window), "");
}

impl Window {
    fn toggle_answers_of_export(&mut self) {
        self.open_export_sheet();
        self.click("Show the answers");
        self.click("Cancel");
    }

    fn exported_answers(&mut self) -> [bool; 2] {
        match self.app().scene(Theme::Dark).picture {
            Picture::Pipes(map) => map.answers.map(|answer| answer.is_some()),
            Picture::Power(heatmap) => {
                Part::BOTH.map(|part| heatmap.highlights.iter().any(|highlight| highlight.part == Some(part)))
            }
            Picture::Small(_) => panic!("a small grid has no answers"),
        }
    }
}

#[test]
fn the_answers_of_an_export_follow_the_eye_until_that_is_changed() {
    for input in [SQUEEZE, "1718"] {
        let mut window = Window::showing(input);
        assert_eq!(window.exported_answers(), [true, true]);
        window.click("Hide Part 2");
        for wanted in [[true, false], [false, false], [true, true], [true, false], [false, false]] {
            assert_eq!(window.exported_answers(), wanted);
            window.toggle_answers_of_export();
        }
        assert_eq!(window.exported_answers(), [true, true]);
        window.assert_shows("Reveal Part 2");
        window.press(Key::H);
        assert_eq!(window.exported_answers(), [false, false]);
        window.toggle_answers_of_export();
        window.open_text(input);
        assert_eq!(window.exported_answers(), [false, false]);
    }
}

#[test]
fn a_sample_makes_a_slide_that_asks_and_one_that_answers_with_the_picture_in_the_same_place() {
    for (tab, size) in
        [("Pipe Maze", "Auto"), ("Pipe Maze", "16:9"), ("Pipe Maze", "Square"), ("Chronal Charge", "16:9")]
    {
        let mut window = Window::new();
        window.click(tab);
        window.open_export_sheet();
        window.click(size);
        window.click("Cancel");
        window.export_as("answer.png");
        window.toggle_answers_of_export();
        assert_eq!(window.exported_answers(), [false, false]);
        window.export_as("question.png");
        let [answer, question] = ["answer.png", "question.png"].map(|name| window.exported(name));
        assert_eq!(answer.dimensions(), question.dimensions());
        assert!(answer != question);
        // The frame of the cells is the first long line in the colour of rules.
        let frame = |figure: &image::RgbaImage| {
            let rule = [Palette::DARK.rule.0; 300].concat();
            figure.as_raw().windows(rule.len()).step_by(4).position(|pixels| pixels == rule).unwrap()
        };
        assert_eq!(frame(&answer), frame(&question), "{tab} {size}");
    }
}

#[test]
fn a_flood_without_its_answers_gives_no_count_and_one_with_them_runs_to_its_end() {
    let mut window = Window::showing(SQUEEZE);
    window.press(Key::S);
    let exported = |window: &mut Window| {
        let scene = window.app().scene(Theme::Dark);
        let has_count = scene.picture.caption().legend.iter().any(|key| key.detail.contains("26"));
        (scene.film.unwrap().last_step, has_count)
    };
    let (whole, has_count) = exported(&mut window);
    assert!(has_count);
    window.toggle_answers_of_export();
    assert_eq!(exported(&mut window), (whole / 2, false));
    window.press(Key::H);
    window.toggle_answers_of_export();
    assert_eq!(exported(&mut window), (whole, true));
}

#[test]
fn a_tools_marks_are_offered_just_while_there_are_some() {
    let mut window = Window::showing("1718");
    let is_offered = |window: &mut Window| {
        window.open_export_sheet();
        let is_offered = window.shows("Include the open tool's marks");
        window.click("Cancel");
        is_offered
    };
    assert!(!is_offered(&mut window));
    window.click("A cell's power");
    assert!(!is_offered(&mut window));
    window.click_cell(gridlens::solver::Point::new(100, 100));
    window.app().export_options.has_marks = false;
    assert!(is_offered(&mut window));
}
