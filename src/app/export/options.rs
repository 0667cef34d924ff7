//! What the user has asked of exports, and the export that follows from it.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Export, FigureChoices};
use crate::app::session::spoilers::Spoilers;
use crate::render::Picture;
use crate::render::export::animation::{Animation, Story, Sweep};
use crate::render::export::artwork::Artwork;
use crate::render::export::figure::{Figure, Framing, Options};
use crate::render::palette::Theme;
use crate::render::view::Block;
use crate::solver::Size;
use crate::solver::power::SquareSize;
use crate::text::Problem;
use crate::wording::{escaped, sentence};

/// The least that is shown of the rows around a ray.
const RAY_ROWS: usize = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Area {
    #[default]
    Whole,
    InView,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sizing {
    #[default]
    Automatic,
    PerCell(NonZeroU32),
    Exactly(Size),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Still,
    /// What the open tool plays.
    Film,
    Serials,
    Sizes,
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a checkbox of its own")]
pub struct ExportOptions {
    pub area: Area,
    /// Whether the view is widened to take in all of a ray's crossings.
    pub holds_whole_ray: bool,
    pub sizing: Sizing,
    pub plain: bool,

    /// With no theme, it has the window's.
    pub theme: Option<Theme>,
    /// Whether it has the marks of the pin and the open tool.
    pub has_marks: bool,
    pub has_side_pictures: bool,
    pub motion: Motion,
    /// A multiple of the normal speed of a GIF.
    pub speed: f64,
    pub serials: RangeInclusive<u32>,
    pub sizes: RangeInclusive<SquareSize>,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            area: Area::default(),
            holds_whole_ray: true,
            sizing: Sizing::default(),
            plain: false,

            theme: None,
            has_marks: true,
            has_side_pictures: true,
            motion: Motion::default(),
            speed: 1.0,
            serials: 1..=30,
            sizes: SquareSize::PART_ONE..=SquareSize::clamped(20),
        }
    }
}

/// What a page hands over to be exported.
#[derive(Clone)]
pub struct Scene {
    pub picture: Picture,
    /// Whether the open tool has marks, be they in the picture or left out.
    pub has_tool_marks: bool,
    pub choices: FigureChoices,
    pub hidden_in_window: Spoilers,
    pub in_view: Option<InView>,
    pub film: Option<FilmToExport>,
    pub hide_spoilers: HideSpoilers,
}

/// Takes what is hidden out of each frame of an animation, which is made later and on another thread.
pub type HideSpoilers = Arc<dyn Fn(&mut Picture) + Send + Sync>;

/// The part of a picture that the screen shows.
#[derive(Clone, Copy)]
pub struct InView {
    pub block: Block,
    /// The points per cell.
    pub zoom: f64,
}

/// What the open tool plays.
#[derive(Clone)]
pub struct FilmToExport {
    pub name: &'static str,
    pub last_step: usize,
    /// It is `None` for a film that takes about the same time on any map.
    pub seconds_a_step: Option<f64>,
}

impl Scene {
    pub fn has(&self, motion: Motion) -> bool {
        match motion {
            Motion::Still => true,
            Motion::Film => self.film.is_some(),
            Motion::Serials | Motion::Sizes => matches!(self.picture, Picture::Power(_)),
        }
    }
}

impl ExportOptions {
    /// A motion that the scene does not have gives a still picture.
    pub fn export(&self, scene: Scene) -> Result<Export, Problem> {
        let stem = scene.picture.file_stem();
        let layout = self.layout(&scene);
        let (stem, story) = match (scene.picture, self.motion, scene.film) {
            (Picture::Power(heatmap), Motion::Serials, _) => {
                let first = self.serials.start();
                let last = self.serials.end();
                let size = heatmap.cells.survey.size;
                (
                    format!("power-{first}-to-{last}-size-{size}"),
                    Story::Sweep(heatmap, Sweep::Serials(self.serials.clone())),
                )
            }
            (Picture::Power(heatmap), Motion::Sizes, _) => {
                let serial = heatmap.cells.survey.serial().abbreviated().replace('…', "-");
                (format!("power-{serial}-sizes"), Story::Sweep(heatmap, Sweep::Sizes(self.sizes.clone())))
            }
            (picture, Motion::Film, Some(FilmToExport { name, last_step, seconds_a_step })) => {
                (format!("{stem}-{name}"), Story::Film { picture, last_step, seconds_a_step })
            }
            (picture, ..) => {
                let figure = Figure::new(picture, &layout).map_err(|error| refusal(&error))?;
                return Ok(Export { stem, artwork: Artwork::Still(figure) });
            }
        };
        let animation =
            Animation::new(story, layout, self.speed, move |picture| (scene.hide_spoilers)(picture));
        Ok(Export { stem, artwork: Artwork::Moving(animation.map_err(|error| refusal(&error))?) })
    }

    fn layout(&self, scene: &Scene) -> Options {
        let ray = if self.holds_whole_ray { scene.picture.ray_block() } else { None };
        let in_view = if self.area == Area::InView { scene.in_view } else { None };
        let framing = match (in_view.map(|view| view.block), ray, &scene.picture) {
            (Some(view), Some(ray), _) => {
                // With a tile to spare, so that the last number is not cut by the edge.
                let ray = ray.grown_to(Size::new(ray.size.width + 2, RAY_ROWS), scene.picture.extent());
                Framing::AtLeast(ray.union(view))
            }
            (Some(view), None, Picture::Power(heatmap)) if self.plain => {
                Framing::AtLeast(heatmap.cells.corners_of(view))
            }
            (Some(view), None, _) => Framing::AtLeast(view),
            (None, ..) => Framing::Whole,
        };
        let is_heatmap = matches!(scene.picture, Picture::Power(_));
        Options {
            plain: self.plain,
            scale: if let Sizing::PerCell(scale) = self.sizing { Some(scale) } else { None },
            pixels: if let Sizing::Exactly(size) = self.sizing { Some(size) } else { None },
            framing,
            omits_side_pictures: !self.has_side_pictures,
            screen_zoom: if is_heatmap { in_view.map(|view| view.zoom) } else { None },
            title: Some(escaped(scene.choices.title.trim())).filter(|title| !title.is_empty()),
        }
    }
}

fn refusal(error: &impl ToString) -> Problem {
    Problem::new(sentence(error), "Change that under File > Export with options.")
}
