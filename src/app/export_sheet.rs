//! Export with options: the choices on the right, and a live preview on the left.

use std::num::NonZeroU32;
use std::sync::Arc;

use by_address::ByAddress;
use egui::{DragValue, Image, ScrollArea, TextureHandle, TextureOptions, Ui, Vec2, vec2};

use super::field::Field;
use super::link::Link;
use super::widgets::{self, segments};
use super::{paint, theme};
use crate::input::Problem;
use crate::render::palette::Theme;
use crate::render::{Bitmap, Picture};
use crate::solver::Size;
use crate::solver::power::{SIDE, SquareSize};
use crate::state::action::Action;
use crate::state::export::Export;
use crate::state::export_options::{Area, ExportOptions, Motion, Scene, Sizing};
use crate::state::play::LAST_SERIAL;

const OPTIONS_WIDTH: f32 = 292.0;
const LARGEST: Vec2 = vec2(1040.0, 560.0);
const SLIDE: Size = Size::new(1920, 1080);
const SQUARE: Size = Size::square(1440);
const MAX_TITLE: usize = 200;

pub struct ExportSheet {
    scene: Scene,
    /// What the preview was last asked for.
    asked: Option<Asked>,
    texture: Option<(ByAddress<Arc<Bitmap>>, TextureHandle)>,
    has_own_size: bool,
}

struct Asked {
    options: ExportOptions,
    picture: Picture,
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

impl ExportSheet {
    pub fn new(scene: Scene) -> Self {
        Self { scene, asked: None, texture: None, has_own_size: false }
    }

    pub fn export(&self, link: Link<'_>) -> Result<Export, Problem> {
        link.shown().export(link.session.export_options(), self.scene)
    }

    /// The format and size of what would be saved, or why nothing can be.
    pub fn summary(&self) -> Result<&str, &Problem> {
        self.asked.as_ref().map_or(Ok(""), |asked| asked.summary.as_deref())
    }

    pub fn show(&mut self, ui: &mut Ui, link: Link<'_>) {
        let room = (ui.content_rect().size() - vec2(72.0, 150.0)).min(LARGEST).max(vec2(OPTIONS_WIDTH, 80.0));
        ui.set_width(room.x);
        ui.heading("Export");
        let picture = link.shown().picture(Theme::Dark.palette(), None);
        let mut options = link.session.export_options().clone();
        self.ask_for_preview(link, &options, &picture);
        ui.horizontal_top(|ui| {
            let preview = vec2(room.x - OPTIONS_WIDTH - 16.0, room.y);
            if preview.x > 60.0 {
                self.preview(ui, link, preview);
                ui.add_space(10.0);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = theme::GAP;
                let choices = |ui: &mut Ui| self.choices(ui, link, &picture, &mut options);
                ScrollArea::vertical()
                    .max_height(room.y)
                    .min_scrolled_height(room.y)
                    .auto_shrink([false, true])
                    .show(ui, choices);
            });
        });
        if options != *link.session.export_options() {
            link.send(Action::SetExportOptions(options));
        }
    }

    fn ask_for_preview(&mut self, link: Link<'_>, options: &ExportOptions, picture: &Picture) {
        if self
            .asked
            .as_ref()
            .is_none_or(|asked| asked.options != *options || !asked.picture.paints_like(picture))
        {
            let export = self.export(link);
            let summary = export.as_ref().map(Export::summary).map_err(Problem::clone);
            self.asked = Some(Asked { options: options.clone(), picture: picture.clone(), summary });
            link.send(Action::Preview(export.ok().map(Box::new)));
        }
    }

    fn preview(&mut self, ui: &mut Ui, link: Link<'_>, size: Vec2) {
        let (_, frame) = ui.allocate_space(size);
        ui.painter().rect_filled(frame, theme::RADIUS, ui.visuals().widgets.inactive.bg_fill);
        let Some(bitmap) = link.session.preview().cloned().map(ByAddress) else { return };
        self.texture.take_if(|(shown, _)| *shown != bitmap);
        let (_, texture) = self.texture.get_or_insert_with(|| {
            let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
            let texture = ui.load_texture("preview", paint::image_of(Bitmap::clone(&bitmap)), smooth);
            (bitmap, texture)
        });
        let room = frame.shrink(12.0);
        let fitted = texture.resolution_vec2() * (room.size() / texture.resolution_vec2()).min_elem();
        ui.place(
            egui::Rect::from_center_size(room.center(), fitted),
            Image::new(&*texture).fit_to_exact_size(fitted).alt_text("Preview of the export"),
        );
    }

    fn choices(&mut self, ui: &mut Ui, link: Link<'_>, picture: &Picture, options: &mut ExportOptions) {
        motion(ui, link, options);

        widgets::section(ui, "Area");
        segments(ui, &mut options.area, &[(Area::Whole, "Whole picture"), (Area::InView, "Current view")]);
        if options.area == Area::InView && options.has_marks && picture.ray_block().is_some() {
            ui.checkbox(&mut options.holds_whole_ray, "Widen it to the whole ray");
        }

        widgets::section(ui, "Size");
        self.sizing(ui, &mut options.sizing);

        widgets::section(ui, "Look");
        let mut theme = options.theme.unwrap_or(self.scene.theme);
        if segments(ui, &mut theme, &[(Theme::Dark, "Dark"), (Theme::Light, "Light")]) {
            options.theme = Some(theme).filter(|&theme| theme != self.scene.theme);
        }
        let usual = picture.caption().title;
        ui.add_enabled_ui(!options.plain, |ui| {
            Field::new(&usual, MAX_TITLE).edit(ui, link, &mut options.title)
        })
        .inner
        .accessible_name("Title");
        ui.checkbox(&mut options.has_marks, "Include the open tool's marks");
        ui.checkbox(&mut options.plain, "Plain: the cells alone");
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
                widgets::numbers(ui, [("Pixels per cell", DragValue::new(scale).range(1..=1000).speed(0.1))]);
            }
            Sizing::Exactly(Size { width, height }) => widgets::numbers(
                ui,
                [("Width", width), ("Height", height)]
                    .map(|(name, side)| (name, DragValue::new(side).range(1..=100_000).speed(4))),
            ),
        }
    }
}

fn motion(ui: &mut Ui, link: Link<'_>, options: &mut ExportOptions) {
    let all = [
        (Motion::Still, "Picture"),
        (Motion::Film, "Animation"),
        (Motion::Serials, "GIF of serials"),
        (Motion::Sizes, "GIF of sizes"),
    ];
    let possible: Vec<(Motion, &str)> =
        all.into_iter().filter(|&(motion, _)| link.shown().can_export(motion)).collect();
    if !link.shown().can_export(options.motion) {
        options.motion = Motion::Still;
    }
    if possible.len() > 1 {
        widgets::section(ui, "Kind");
        segments(ui, &mut options.motion, &possible);
    }
    match options.motion {
        Motion::Serials => {
            let (mut first, mut last) = options.serials.clone().into_inner();
            widgets::numbers(
                ui,
                [("From", &mut first), ("to", &mut last)]
                    .map(|(name, end)| (name, DragValue::new(end).range(0..=LAST_SERIAL))),
            );
            options.serials = first..=last;
        }
        Motion::Sizes => {
            let (mut first, mut last) = (options.sizes.start().get(), options.sizes.end().get());
            widgets::numbers(
                ui,
                [("From", &mut first), ("to", &mut last)]
                    .map(|(name, end)| (name, DragValue::new(end).range(1..=SIDE).speed(0.2))),
            );
            options.sizes = SquareSize::clamped(first)..=SquareSize::clamped(last);
        }
        Motion::Still | Motion::Film => {}
    }
}
