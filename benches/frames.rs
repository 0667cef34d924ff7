//! The processor's work for one whole frame: input, layout, painting, tessellation, and the copy
//! of each changed texture that an upload makes. No display is needed, so the GPU's share is not in it.
//!
//! Each line is the slowest frame of a gesture, as the median of several gestures.

#![allow(clippy::print_stdout, reason = "this is its report")]

use std::time::{Duration, Instant};

use eframe::App as _;
use gridlens::internals::{
    Action, App, Axis, Camera, DeskAction, Dialogs, EditAction, Input, PendingReply, Puzzle, Reply, Request,
    SAMPLES, Step, Store, ToolAction, ToolKind, ViewAction,
};
use gridlens::solver::power::{Serial, SquareSize};
use gridlens::solver::{Point, Size};

/// Points per tile, from the fit of a full-size map to the nearest view.
const ZOOMS: [f64; 5] = [6.8, 12.5, 24.5, 48.5, 95.5];
/// The further ones that only a vast map has: overview, flat colours, and the smallest sprites.
const FAR_ZOOMS: [f64; 6] = [0.0, 0.26, 0.51, 1.01, 2.01, 3.1];
const GESTURES: usize = 9;

struct NoDialogs;

impl Dialogs for NoDialogs {
    fn ask(&self, _: Request) -> PendingReply {
        Box::pin(async { Reply::Unavailable })
    }
}

struct Window {
    context: egui::Context,
    app: App,
    /// Pixels per point, on a screen of 1920×1080 points.
    scale: f32,
    uploaded: Vec<egui::Color32>,
}

impl Window {
    fn new(scale: f32, opening: impl Into<Action>) -> Self {
        let context = egui::Context::default();
        let mut window = Self {
            app: App::new(&context, Store::default(), NoDialogs),
            context,
            scale,
            uploaded: Vec::new(),
        };
        window.settle_after(opening);
        window
    }

    fn settle_after(&mut self, action: impl Into<Action>) {
        self.app.session.apply(action);
        while !self.app.session.activities().is_empty() {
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
            self.app.logic(ui, &mut frame);
            self.app.ui(ui, &mut frame);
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
    fn report(&mut self, name: &str, frames: usize, act: impl Fn(usize) -> Action) {
        let mut timed = |count: usize| {
            let began = Instant::now();
            self.app.session.apply(act(count));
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
    let mut window = Window::new(scale, Action::Show(Puzzle::Power));
    window.settle_after(DeskAction::OpenTool(Some(ToolKind::BySize)));
    for size in [1, 3, 16].into_iter().filter_map(|side| SquareSize::new(side).ok()) {
        window.settle_after(ViewAction::SetSize(size));
        window.report(&format!("a step of the serial, size {size}"), 4, |count| {
            DeskAction::ChooseSerial(Serial::from(count as u32)).into()
        });
    }
    window.settle_after(ViewAction::Play(Some(Axis::Serial)));
    window.report("playing through serials", 4, |_| DeskAction::Advance(Duration::from_millis(200)).into());
}

fn pan_and_zoom(scale: f32) {
    for (side, far_zooms) in [(140, &[][..]), (10_000, &FAR_ZOOMS)] {
        let mut window =
            Window::new(scale, Action::Open(Input::Generated { size: Size::new(side, side), seed: 1 }));
        for &zoom in far_zooms.iter().chain(&ZOOMS) {
            // Four frames that zoom and pan, and then twelve that only pan, while the picture sharpens.
            window.report(&format!("pan and zoom, {side} a side, at {zoom}"), 16, |count| {
                let (side, drift) = (side as f64, (count % 16) as f64);
                let zoom = zoom.max(980.0 / side) * (1.0 + drift.min(3.0) / 100.0);
                ViewAction::Look(Camera::Free {
                    centre: (0.45 * side + 20.0 * drift / zoom, 0.5 * side).into(),
                    zoom,
                })
                .into()
            });
        }
    }
}

fn tools(scale: f32) {
    let mut window = Window::new(scale, EditAction::Switch(true));
    window.settle_after(EditAction::Press(Point::new(20, 70)));
    window.report("an edit, by dragging", 4, |count| EditAction::DragTo(Point::new(21 + count, 70)).into());

    let mut window = Window::new(scale, Action::Show(Puzzle::Pipes));
    window.settle_after(ToolAction::Compare(Input::pasted(SAMPLES[0].text.replace('.', "I")).into()));
    assert!(window.app.session.shown().can_step(), "the picture should have wrong tiles");
    window.report("a comparison, to the next wrong tile", 4, |_| DeskAction::Step(Step::Forward).into());
}

fn main() {
    for scale in [1.0, 2.0] {
        serials(scale);
        pan_and_zoom(scale);
        tools(scale);
    }
}
