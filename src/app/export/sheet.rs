//! Export with options: the choices on the right, and a live preview on the left.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use egui::{DragValue, Id, Image, Rect, TextureFilter, TextureHandle, TextureOptions, Ui, Vec2, vec2};
use lucide_icons::Icon;

use super::Export;
use super::options::{Area, ExportOptions, Motion, Scene, Sizing};
use crate::app::command::Command;
use crate::app::power::sliders::LAST_SERIAL;
use crate::app::session::Session;
use crate::app::session::task::{Task, Workers};
use crate::app::widgets::field::Field;
use crate::app::widgets::{self, paint, segments, theme};
use crate::app::window::prompts::{self, Reaction};
use crate::render::camera::Camera;
use crate::render::export::artwork::Artwork;
use crate::render::palette::Theme;
use crate::render::{Bitmap, Picture};
use crate::solver::Size;
use crate::solver::power::{SIDE, SquareSize};
use crate::text::Problem;
use crate::wording::grouped;

const OPTIONS_WIDTH: f32 = 330.0;
const LARGEST: Vec2 = vec2(1040.0, 560.0);
const SLIDE: Size = Size::new(1920, 1080);
const SQUARE: Size = Size::square(1440);
const MAX_TITLE: usize = 200;
const SPEEDS: [(f64, &str); 5] = [(0.25, "0.25×"), (0.5, "0.5×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×")];
/// The pixels on the longer side of a preview, at most. A usual figure is drawn just as it is saved.
const MAX_SIDE: usize = 2048;
/// The points around the picture.
const PADDING: f32 = 12.0;

#[derive(Default)]
pub struct ExportSheet {
    /// What the preview was last asked for.
    asked: Option<Asked>,
    preview: Preview,
    has_own_size: bool,
}

struct Asked {
    options: ExportOptions,
    picture: Picture,
    /// The format and size of what would be saved, or why nothing can be.
    summary: Result<String, Problem>,
}

#[derive(Clone, Copy, PartialEq)]
enum Preset {
    Automatic,
    Slide,
    Square,
    Own,
    PerCell,
}

/// The way from a tool that plays something to its GIF, of what the `camera` shows.
pub fn offer_gif(ui: &mut Ui, camera: Camera, session: &mut Session) {
    if widgets::link(ui, Icon::Film, "Export as a GIF…") {
        session.export_options.motion = Motion::Film;
        session.export_options.area = if camera == Camera::Fitted { Area::Whole } else { Area::InView };
        session.queue(Command::ExportWithOptions);
    }
}

impl ExportSheet {
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, session: &mut Session) -> Reaction {
        let room = (ui.content_rect().size() - vec2(72.0, 170.0)).min(LARGEST).max(vec2(OPTIONS_WIDTH, 80.0));
        ui.set_width(room.x);
        self.ask_for_preview(scene, session);
        ui.horizontal_top(|ui| {
            let preview = vec2(room.x - OPTIONS_WIDTH - 2.0 * theme::GAP, room.y);
            if preview.x > 60.0 {
                self.preview.ui(ui, preview, &session.workers);
                ui.add_space(theme::GAP);
            }
            let column = egui::Layout::top_down(egui::Align::Min);
            ui.allocate_ui_with_layout(vec2(OPTIONS_WIDTH, room.y), column, |ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                widgets::scrolling(ui, "options", room.y, |ui| self.choices(ui, scene, session));
            });
        });
        let summary = self.asked.as_ref().map(|asked| &asked.summary);
        match summary {
            Some(Ok(summary)) => widgets::note(ui, summary),
            Some(Err(problem)) => widgets::error(ui, &problem.cause),
            None => {}
        }
        prompts::buttons(ui, "Save…", summary.is_some_and(Result::is_ok), false)
    }

    fn ask_for_preview(&mut self, scene: &Scene, session: &Session) {
        let options = &session.export_options;
        if let Some(asked) = &self.asked
            && asked.options == *options
            && asked.picture.paints_like(&scene.picture)
        {
            return;
        }
        let export = options.export(scene.clone());
        let summary = export.as_ref().map(Export::summary).map_err(Problem::clone);
        self.asked = Some(Asked { options: options.clone(), picture: scene.picture.clone(), summary });
        self.preview.set(export.ok().map(|export| export.artwork));
    }

    fn choices(&mut self, ui: &mut Ui, scene: &Scene, session: &mut Session) {
        let options = &mut session.export_options;
        motion(ui, scene, options);

        widgets::heading(ui, "Area");
        segments(ui, &mut options.area, &[(Area::Whole, "Whole picture"), (Area::InView, "Current view")]);
        if options.area == Area::InView && scene.picture.ray_block().is_some() {
            ui.checkbox(&mut options.holds_whole_ray, "Widen it to the whole ray");
        }

        section(ui, "Size");
        self.sizing(ui, &mut options.sizing);

        section(ui, "Look");
        let mut theme = options.theme.unwrap_or(theme::current(ui));
        if segments(ui, &mut theme, &[(Theme::Dark, "Dark"), (Theme::Light, "Light")]) {
            options.theme = Some(theme).filter(|&theme| theme != theme::current(ui));
        }
        ui.checkbox(&mut options.plain, "Plain: the cells alone");
        if options.motion == Motion::Still && !matches!(scene.picture, Picture::Small(_)) {
            ui.checkbox(&mut options.has_marks, "Include the open tool's marks");
        }
        if !options.plain {
            if matches!(&scene.picture, Picture::Power(heatmap) if heatmap.chart.is_none()) {
                ui.checkbox(&mut options.has_side_pictures, "Include the side pictures, if they fit");
            }
            let usual = scene.picture.caption().title;
            let field = Field::new(Id::unique("title"), "Title").hint(&usual).limit(MAX_TITLE);
            field.show(ui, &mut options.title, &mut session.messages);
        }
    }

    fn sizing(&mut self, ui: &mut Ui, sizing: &mut Sizing) {
        let mut preset = match *sizing {
            Sizing::Automatic => Preset::Automatic,
            Sizing::PerCell(_) => Preset::PerCell,
            Sizing::Exactly(SLIDE) if !self.has_own_size => Preset::Slide,
            Sizing::Exactly(SQUARE) if !self.has_own_size => Preset::Square,
            Sizing::Exactly(_) => Preset::Own,
        };
        let presets = [
            (Preset::Automatic, "Auto"),
            (Preset::Slide, "16:9"),
            (Preset::Square, "Square"),
            (Preset::Own, "Other"),
            (Preset::PerCell, "By cell"),
        ];
        if segments(ui, &mut preset, &presets) {
            self.has_own_size = preset == Preset::Own;
            *sizing = match (preset, *sizing) {
                (Preset::Automatic, _) => Sizing::Automatic,
                (Preset::Own, exact @ Sizing::Exactly(_)) => exact,
                (Preset::Slide | Preset::Own, _) => Sizing::Exactly(SLIDE),
                (Preset::Square, _) => Sizing::Exactly(SQUARE),
                (Preset::PerCell, _) => Sizing::PerCell(NonZeroU32::MIN.saturating_add(7)),
            };
        }
        match sizing {
            Sizing::Automatic => {}
            Sizing::PerCell(scale) => {
                ui.horizontal(|ui| {
                    widgets::number(ui, "Pixels per cell", DragValue::new(scale).range(1..=1000).speed(0.1));
                });
            }
            Sizing::Exactly(Size { width, height }) => {
                two_numbers(ui, ["Width", "Height"], [width, height], 1..=100_000);
            }
        }
    }
}

fn motion(ui: &mut Ui, scene: &Scene, options: &mut ExportOptions) {
    let all = [
        (Motion::Still, "Picture"),
        (Motion::Film, "Tool's GIF"),
        (Motion::Serials, "Serials GIF"),
        (Motion::Sizes, "Sizes GIF"),
    ];
    let possible: Vec<(Motion, &str)> = all.into_iter().filter(|&(motion, _)| scene.has(motion)).collect();
    if !scene.has(options.motion) {
        options.motion = Motion::Still;
    }
    if possible.len() == 1 {
        return;
    }
    widgets::heading(ui, "Kind");
    segments(ui, &mut options.motion, &possible);
    match options.motion {
        Motion::Serials => {
            let (mut first, mut last) = (*options.serials.start() as usize, *options.serials.end() as usize);
            two_numbers(ui, ["From", "to"], [&mut first, &mut last], 0..=LAST_SERIAL as usize);
            options.serials = first as u32..=last as u32;
        }
        Motion::Sizes => {
            let (mut first, mut last) = (options.sizes.start().get(), options.sizes.end().get());
            two_numbers(ui, ["From", "to"], [&mut first, &mut last], 1..=SIDE);
            options.sizes = SquareSize::clamped(first)..=SquareSize::clamped(last);
        }
        Motion::Still | Motion::Film => {}
    }
    if options.motion != Motion::Still {
        section(ui, "Speed");
        segments(ui, &mut options.speed, &SPEEDS);
    }
    ui.add_space(theme::GAP);
}

fn two_numbers(ui: &mut Ui, names: [&str; 2], values: [&mut usize; 2], range: RangeInclusive<usize>) {
    ui.horizontal(|ui| {
        for (name, value) in names.into_iter().zip(values) {
            widgets::number(ui, name, DragValue::new(value).range(range.clone()));
        }
    });
}

fn section(ui: &mut Ui, title: &str) {
    ui.add_space(theme::GAP);
    widgets::heading(ui, title);
}

/// The preview of an export. It draws the file's own frames, one at a time, and plays them at the file's pace.
#[derive(Default)]
pub struct Preview {
    artwork: Option<Arc<Artwork>>,
    /// The frame that was last asked for.
    frame: Option<usize>,
    frame_on_show: usize,
    drawing: Task<Option<Bitmap>>,
    /// The last picture stays until the next is ready.
    texture: Option<TextureHandle>,
    played: Duration,
    /// The toolkit's time at the last frame, in seconds.
    last_time: Option<f64>,
    is_paused: bool,
}

impl Preview {
    /// Starts again with another artwork, or with none.
    pub fn set(&mut self, artwork: Option<Artwork>) {
        let texture = if artwork.is_some() { self.texture.take() } else { None };
        *self =
            Self { artwork: artwork.map(Arc::new), texture, is_paused: self.is_paused, ..Self::default() };
    }

    pub fn ui(&mut self, ui: &mut Ui, size: Vec2, workers: &Workers) {
        let (_, whole) = ui.allocate_space(size);
        ui.painter().rect_filled(whole, theme::RADIUS, theme::tokens(ui).hovered);
        let Some(artwork) = self.artwork.clone() else { return };
        let (mut room, mut due) = (whole.shrink(PADDING), 0);
        if let Artwork::Moving(animation) = &*artwork {
            self.keep_time(ui);
            let wait;
            (due, wait) = animation.frame_at(self.played);
            if !self.is_paused {
                ui.request_repaint_after(wait);
            }
            let controls;
            (room, controls) = room.split_top_bottom_at_y(room.bottom() - theme::ICON_BUTTON);
            self.controls(&mut widgets::row_at(ui, controls), animation.frames());
        }
        if self.frame != Some(due) && !self.drawing.is_awaited() {
            self.frame = Some(due);
            self.drawing = workers.start("Drawing the preview", move |progress| {
                Some(artwork.figure(due, progress)?.reduced(MAX_SIDE).render(progress))
            });
        } else if let Some(bitmap) = self.drawing.take() {
            let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
            self.texture = bitmap.map(|bitmap| ui.load_texture("preview", paint::image_of(bitmap), smooth));
            self.frame_on_show = self.frame.unwrap_or(0);
            // The clock starts with the first picture. The next frame may be due already.
            self.last_time.get_or_insert(ui.input(|input| input.time));
            ui.request_repaint();
        }
        if let Some(texture) = &self.texture {
            let fitted = texture.resolution_vec2() * (room.size() / texture.resolution_vec2()).min_elem();
            let image = Image::new(texture).fit_to_exact_size(fitted).alt_text("Preview of the export");
            ui.place(Rect::from_center_size(room.center(), fitted), image);
        }
    }

    fn keep_time(&mut self, ui: &Ui) {
        let Some(last_time) = &mut self.last_time else { return };
        let now = ui.input(|input| input.time);
        if !self.is_paused {
            self.played += Duration::from_secs_f64((now - *last_time).max(0.0));
        }
        *last_time = now;
    }

    fn controls(&mut self, ui: &mut Ui, frames: usize) {
        let (icon, name) = if self.is_paused {
            (Icon::Play, "Play the preview")
        } else {
            (Icon::Pause, "Pause the preview")
        };
        self.is_paused ^= widgets::icon_button(ui, icon, name).clicked();
        widgets::note(ui, format!("Frame {} of {}", grouped(self.frame_on_show + 1), grouped(frames)));
    }
}
