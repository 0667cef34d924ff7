//! The processor's work for one whole frame: input, layout, painting, tessellation, and the copy
//! of each changed texture that an upload makes. No display is needed, so the GPU's share is not in it.
//!
//! Each line is the slowest frame of a gesture, as the median of several gestures.

#![allow(clippy::print_stdout, reason = "this is its report")]

use std::time::{Duration, Instant};

use eframe::App as _;
use gridlens::internals::{
    App, Axis, Camera, Command, Dialogs, Input, Page, Part, PipesCheck, Puzzle, Reply, SAMPLES, Store, Target,
};
use gridlens::solver::power::{Serial, SquareSize};
use gridlens::solver::{Point, Size};

/// Points per tile, from the fit of a full-size map to the nearest view.
const ZOOMS: [f64; 5] = [6.8, 12.5, 24.5, 48.5, 95.5];
/// The further ones that only a vast map has: overview, flat colours, and the smallest sprites.
const FAR_ZOOMS: [f64; 6] = [0.0, 0.26, 0.51, 1.01, 2.01, 3.1];
const GESTURES: usize = 9;

struct Screen {
    context: egui::Context,
    window: gridlens::internals::Window,
    /// Pixels per point, on a screen of 1920×1080 points.
    scale: f32,
    uploaded: Vec<egui::Color32>,
}

impl Screen {
    fn new(scale: f32, opening: impl FnOnce(&mut App)) -> Self {
        let context = egui::Context::default();
        let no_dialogs: Dialogs = Box::new(|_| Box::pin(async { Reply::Unavailable }));
        let window = gridlens::internals::Window::new(&context, Store::default(), no_dialogs);
        let mut screen = Self { window, context, scale, uploaded: Vec::new() };
        screen.settle_after(opening);
        screen
    }

    fn settle_after(&mut self, act: impl FnOnce(&mut App)) {
        act(&mut self.window.app);
        self.frame();
        while !self.window.app.session.workers.activities().is_empty() {
            std::thread::sleep(Duration::from_millis(20));
            self.frame();
        }
    }

    fn frame(&mut self) {
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1920.0, 1080.0));
        let mut input =
            egui::RawInput { screen_rect: Some(screen), max_texture_side: Some(8192), ..Default::default() };
        input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point = Some(self.scale);
        let mut frame = eframe::Frame::_new_kittest();
        let mut output = self.context.run_ui(input, |ui| {
            self.window.logic(ui, &mut frame);
            self.window.ui(ui, &mut frame);
        });
        std::hint::black_box(
            self.context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        for delta in output.textures_delta.set.values().flatten() {
            let egui::ImageData::Color(image) = &delta.image;
            self.uploaded.clear();
            self.uploaded.extend_from_slice(std::hint::black_box(image.pixels()));
        }
        output.drop_without_applying_deltas();
    }

    /// `act` is given the count of frames so far.
    fn report(&mut self, name: &str, frames: usize, act: impl Fn(&mut App, usize)) {
        let mut timed = |count: usize| {
            let began = Instant::now();
            act(&mut self.window.app, count);
            self.frame();
            began.elapsed()
        };
        let mut slowest = [Duration::ZERO; GESTURES];
        for (gesture, slowest) in slowest.iter_mut().enumerate() {
            *slowest = (0..frames).map(|frame| timed(gesture * frames + frame)).max().unwrap_or_default();
        }
        slowest.sort();
        println!(
            "{}p  {name:<40} {:5.1} ms",
            1080.0 * self.scale,
            1000.0 * slowest[GESTURES / 2].as_secs_f64()
        );
    }
}

fn serials(scale: f32) {
    let mut screen = Screen::new(scale, |app| app.show(Puzzle::Power));
    for size in [1, 3, 16, 150].into_iter().filter_map(|side| SquareSize::new(side).ok()) {
        screen.settle_after(|app| app.power.grid_mut().dials.set_size(size));
        screen.report(&format!("a step of the serial, size {size}"), 4, |app, count| {
            app.power.grid_mut().dials.set_serial(Serial::from(count as u32));
        });
    }
    for first in [1, 14, 100, 297] {
        screen.report(&format!("a step of the size, from {first}"), 4, |app, count| {
            app.power.grid_mut().dials.set_size(SquareSize::new(first + count % 4).expect("it is a size"));
        });
    }
    screen.settle_after(|app| app.power.grid_mut().locate(Target::Answer(Part::Two)));
    screen.report("a step of the serial, after Locate", 4, |app, count| {
        app.power.grid_mut().dials.set_serial(Serial::from(count as u32));
    });
    // This is the farthest view in which cells have numbers, so it has the most.
    screen.settle_after(|app| {
        app.power.run(Command::PanLeft, &mut app.session);
        app.power.grid_mut().camera = Camera::Free { centre: (150.0, 150.0).into(), zoom: 16.0 };
    });
    screen.report("a step of the serial, most numbers", 4, |app, count| {
        app.power.grid_mut().dials.set_serial(Serial::from(count as u32));
    });
    screen.settle_after(|app| app.power.grid_mut().camera = Camera::Fitted);
    screen.settle_after(|app| app.power.grid_mut().dials.play(Some(Axis::Serial)));
    screen.report("playing through serials", 4, |app, _| _ = app.power.advance(Duration::from_millis(200)));
}

fn pan_and_zoom(scale: f32) {
    for (side, far_zooms) in [(140, &[][..]), (10_000, &FAR_ZOOMS)] {
        let map = Input::Generated { size: Size::new(side, side), seed: 1 };
        let mut screen = Screen::new(scale, |app| app.session.open(map));
        for &zoom in far_zooms.iter().chain(&ZOOMS) {
            // Four frames zoom and pan, and then twelve only pan, while the picture sharpens.
            screen.report(&format!("pan and zoom, {side} a side, at {zoom}"), 16, |app, count| {
                let (side, drift) = (side as f64, (count % 16) as f64);
                let zoom = zoom.max(980.0 / side) * (1.0 + drift.min(3.0) / 100.0);
                let centre = (0.45 * side + 20.0 * drift / zoom, 0.5 * side).into();
                app.pipes.maps_mut().input.camera = Camera::Free { centre, zoom };
            });
        }
    }
}

fn tools(scale: f32) {
    let mut screen = Screen::new(scale, |app| app.pipes.maps_mut().input.set_editing(true));
    screen.settle_after(|app| app.pipes.maps_mut().input.press(Point::new(20, 70)));
    screen.report("an edit, by dragging", 4, |app, count| {
        app.pipes.maps_mut().input.drag_to(Point::new(21 + count, 70));
    });

    let mut screen =
        Screen::new(scale, |app| app.check_output(Input::pasted(SAMPLES[0].text.replace('.', "I"))));
    let check = screen.window.app.pipes.tools().get::<PipesCheck>();
    assert!(check.and_then(|check| check.review().focus()).is_some(), "the picture should have wrong tiles");
    screen.report("a comparison, to the next wrong tile", 4, |app, _| {
        app.pipes.run(Command::Next, &mut app.session);
    });

    let mut screen = Screen::new(scale, |app| app.pipes.select(Point::new(139, 50), &mut app.session));
    assert!(screen.window.app.pipes.maps().input.ray().is_some(), "the tile should have a ray");
    screen.report("a magnified ray, to the next crossing", 4, |app, _| {
        app.pipes.run(Command::Next, &mut app.session);
    });
}

fn main() {
    for scale in [1.0, 2.0] {
        serials(scale);
        pan_and_zoom(scale);
        tools(scale);
    }
}
