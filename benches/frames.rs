//! The processor's work for one whole frame at 1920×1080: input, layout, painting and
//! tessellation. No display is needed, so the upload and the GPU's share are not in it.

#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use criterion::{Criterion, criterion_group, criterion_main};
use eframe::App as _;
use gridlens::internals::{
    Action, App, Camera, DeskAction, Dialogs, Input, PendingReply, Puzzle, Reply, Request, Store, ToolKind,
    ViewAction,
};
use gridlens::solver::Size;
use gridlens::solver::power::{Serial, SquareSize};

/// Points per tile, from the fit of a full-size map to the nearest view.
const ZOOMS: [f64; 5] = [6.8, 12.5, 24.5, 48.5, 95.5];
/// The further ones that only a vast map has: overview, flat colours, and the smallest sprites.
const FAR_ZOOMS: [f64; 5] = [0.0, 0.51, 1.01, 2.01, 3.1];

struct NoDialogs;

impl Dialogs for NoDialogs {
    fn ask(&self, _: Request) -> PendingReply {
        Box::pin(async { Reply::Unavailable })
    }
}

struct Window {
    context: egui::Context,
    app: App,
    frames: u32,
}

impl Window {
    fn new() -> Self {
        let context = egui::Context::default();
        Self { app: App::new(&context, Store::default(), NoDialogs), context, frames: 0 }
    }

    fn frame(&mut self) -> Vec<egui::ClippedPrimitive> {
        self.frames += 1;
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1920.0, 1080.0));
        let input =
            egui::RawInput { screen_rect: Some(screen), max_texture_side: Some(8192), ..Default::default() };
        let mut frame = eframe::Frame::_new_kittest();
        let mut output = self.context.run_ui(input, |ui| {
            self.app.logic(ui, &mut frame);
            self.app.ui(ui, &mut frame);
        });
        let primitives = self.context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        output.drop_without_applying_deltas();
        primitives
    }

    /// A frame that both pans and zooms, so that nothing can be reused.
    fn moving_frame(&mut self, zoom: f64) -> Vec<egui::ClippedPrimitive> {
        let side = self.app.session.shown().extent().width as f64;
        let drift = f64::from(self.frames % 16);
        let zoom = zoom.max(980.0 / side) * (1.0 + drift / 4000.0);
        self.app.session.apply(ViewAction::Look(Camera::Free {
            centre: (0.3 * side + 7.0 * drift / zoom, 0.5 * side).into(),
            zoom,
        }));
        self.frame()
    }
}

fn serial_slider(criterion: &mut Criterion) {
    let mut window = Window::new();
    window.app.session.apply(Action::Show(Puzzle::Power));
    window.app.session.apply(DeskAction::OpenTool(Some(ToolKind::BySize)));
    for size in [1, 3, 16] {
        window.app.session.apply(ViewAction::SetSize(SquareSize::new(size).expect("the size is allowed")));
        criterion.bench_function(&format!("frame/serial step/size {size}"), |bencher| {
            bencher.iter(|| {
                window.app.session.apply(DeskAction::ChooseSerial(Serial::from(window.frames % 1000)));
                window.frame()
            });
        });
    }
}

fn pan_and_zoom(criterion: &mut Criterion) {
    for (side, far_zooms) in [(140, &[][..]), (10_000, &FAR_ZOOMS)] {
        let mut window = Window::new();
        window.app.session.apply(Action::Open(Input::Generated { size: Size::new(side, side), seed: 1 }));
        while !window.app.session.activities().is_empty() {
            std::thread::sleep(std::time::Duration::from_millis(20));
            window.frame();
        }
        for &zoom in far_zooms.iter().chain(&ZOOMS) {
            criterion.bench_function(&format!("frame/{side} a side/zoom {zoom}"), |bencher| {
                bencher.iter(|| window.moving_frame(zoom));
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(std::time::Duration::from_millis(500)).measurement_time(std::time::Duration::from_secs(2)).sample_size(30);
    targets = serial_slider, pan_and_zoom
}
criterion_main!(benches);
