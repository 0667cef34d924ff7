//! Export with options: the choices on the right, and a live preview on the left.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use egui::{Checkbox, Id, Ui, Vec2, vec2};

use super::options::{Area, ExportOptions, Motion, Scene, Sizing};
use super::preview::Preview;
use super::{Export, FigureChoices};
use crate::app::session::Session;
use crate::app::session::messages::Messages;
use crate::app::session::spoilers::Spoilers;
use crate::app::widgets::field::Field;
use crate::app::widgets::prompt::{self, Reaction};
use crate::app::widgets::{self, segments, theme};
use crate::render::Picture;
use crate::render::export::figure::MAX_SCALE;
use crate::render::palette::Theme;
use crate::solver::Size;
use crate::solver::power::{MAX_REAL_SERIAL, SIDE, SquareSize};
use crate::text::Problem;

const OPTIONS_WIDTH: f32 = 330.0;
const MAX_SIZE: Vec2 = vec2(1040.0, 560.0);
const SLIDE: Size = Size::new(1920, 1080);
const SQUARE: Size = Size::square(1440);
const MAX_TITLE: usize = 200;
const SPEEDS: [(f64, &str); 5] = [(0.25, "0.25×"), (0.5, "0.5×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×")];

#[derive(Default)]
pub struct ExportSheet {
    /// What the preview was last asked for.
    asked: Option<Asked>,
    preview: Preview,
    has_own_size: bool,
}

struct Asked {
    options: ExportOptions,
    choices: FigureChoices,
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

impl ExportSheet {
    /// The user's changes to the `scene`'s choices are left in it.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene,
        options: &mut ExportOptions,
        session: &mut Session,
    ) -> Reaction {
        let room =
            (ui.content_rect().size() - vec2(72.0, 170.0)).min(MAX_SIZE).max(vec2(OPTIONS_WIDTH, 80.0));
        ui.set_width(room.x);
        self.ask_for_preview(scene, options);
        ui.horizontal_top(|ui| {
            let preview = vec2(room.x - OPTIONS_WIDTH - 2.0 * theme::GAP, room.y);
            if preview.x > 60.0 {
                self.preview.ui(ui, preview, &session.workers);
                ui.add_space(theme::GAP);
            }
            let column = egui::Layout::top_down(egui::Align::Min);
            ui.allocate_ui_with_layout(vec2(OPTIONS_WIDTH, room.y), column, |ui| {
                ui.spacing_mut().item_spacing.y = 6.0;
                widgets::scrolling(ui, "options", room.y, |ui| {
                    self.choices(ui, scene, options, &mut session.messages);
                });
            });
        });
        let summary = self.asked.as_ref().map(|asked| &asked.summary);
        match summary {
            Some(Ok(summary)) => widgets::note(ui, summary),
            Some(Err(problem)) => widgets::error(ui, &problem.cause),
            None => {}
        }
        prompt::buttons(ui, "Save…", summary.is_some_and(Result::is_ok), false)
    }

    fn ask_for_preview(&mut self, scene: &Scene, options: &ExportOptions) {
        if let Some(asked) = &self.asked
            && asked.options == *options
            && asked.choices == scene.choices
            && asked.picture.paints_like(&scene.picture)
        {
            return;
        }
        let export = options.export(scene.clone());
        let summary = export.as_ref().map(Export::summary).map_err(Problem::clone);
        self.asked = Some(Asked {
            options: options.clone(),
            choices: scene.choices.clone(),
            picture: scene.picture.clone(),
            summary,
        });
        self.preview.set(export.ok().map(|export| export.artwork));
    }

    fn choices(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene,
        options: &mut ExportOptions,
        messages: &mut Messages,
    ) {
        motion(ui, scene, options, messages);

        widgets::heading(ui, "Area");
        segments(ui, &mut options.area, &[(Area::Whole, "Whole picture"), (Area::InView, "Current view")]);
        if options.area == Area::InView && scene.picture.ray_block().is_some() {
            ui.checkbox(&mut options.holds_whole_ray, "Widen it to the whole ray");
        }

        section(ui, "Size");
        self.sizing(ui, &mut options.sizing, messages);

        section(ui, "Look");
        let mut theme = options.theme.unwrap_or(theme::current(ui));
        if segments(ui, &mut theme, &[(Theme::Dark, "Dark"), (Theme::Light, "Light")]) {
            options.theme = Some(theme).filter(|&theme| theme != theme::current(ui));
        }
        if scene.picture.has_answers() {
            answers_checkbox(ui, scene);
        }
        ui.checkbox(&mut options.plain, "Plain: the cells alone");
        if options.motion == Motion::Still && scene.has_tool_marks {
            ui.checkbox(&mut options.has_marks, "Include the open tool's marks");
        }
        if !options.plain {
            if matches!(&scene.picture, Picture::Power(heatmap) if heatmap.chart.is_none()) {
                ui.checkbox(&mut options.has_side_pictures, "Include the side pictures, if they fit");
            }
            section(ui, "Title");
            let usual = scene.picture.caption().title;
            let field = Field::new(Id::unique("title"), "Title").hint(&usual).limit(MAX_TITLE);
            field.show(ui, &mut scene.choices.title, messages);
        }
    }

    fn sizing(&mut self, ui: &mut Ui, sizing: &mut Sizing, messages: &mut Messages) {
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
                    ui.label("Pixels per cell");
                    widgets::number(ui, "Pixels per cell", scale, NonZeroU32::MIN..=MAX_SCALE, messages);
                });
            }
            Sizing::Exactly(Size { width, height }) => {
                two_numbers(ui, ["Width", "Height"], [width, height], 1..=100_000, messages);
            }
        }
    }
}

fn motion(ui: &mut Ui, scene: &Scene, options: &mut ExportOptions, messages: &mut Messages) {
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
            let mut first = *options.serials.start() as usize;
            let mut last = *options.serials.end() as usize;
            two_numbers(ui, ["From", "to"], [&mut first, &mut last], 0..=MAX_REAL_SERIAL as usize, messages);
            options.serials = first as u32..=last as u32;
        }
        Motion::Sizes => {
            let mut first = options.sizes.start().get();
            let mut last = options.sizes.end().get();
            two_numbers(ui, ["From", "to"], [&mut first, &mut last], 1..=SIDE, messages);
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

/// With one part hidden in the window it is half ticked, and a click hides the other too.
fn answers_checkbox(ui: &mut Ui, scene: &mut Scene) {
    let by_eye = match scene.hidden_in_window {
        Spoilers::NONE => Some(true),
        Spoilers::BOTH => Some(false),
        _ => None,
    };
    let chosen = &mut scene.choices.shows_answers;
    let state = chosen.or(by_eye);
    let mut shows = state.unwrap_or(true);
    if ui.add(Checkbox::new(&mut shows, "Show the answers").indeterminate(state.is_none())).changed() {
        // Clicks come round to what the eye shows, which is then followed again.
        let is_back = if by_eye.is_none() { *chosen == Some(true) } else { by_eye == Some(shows) };
        *chosen = if is_back { None } else { Some(shows) };
    }
}

fn two_numbers(
    ui: &mut Ui,
    names: [&str; 2],
    values: [&mut usize; 2],
    range: RangeInclusive<usize>,
    messages: &mut Messages,
) {
    ui.horizontal(|ui| {
        for (name, value) in names.into_iter().zip(values) {
            ui.label(name);
            widgets::number(ui, name, value, range.clone(), messages);
        }
    });
}

fn section(ui: &mut Ui, title: &str) {
    ui.add_space(theme::GAP);
    widgets::heading(ui, title);
}
