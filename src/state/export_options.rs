//! What the user has asked of exports, and the export that follows from it.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use super::export::Export;
use super::tools::player::{Pace, Player};
use super::{Puzzle, Shown};
use crate::input::Problem;
use crate::render::Picture;
use crate::render::animation::{Animation, Story};
use crate::render::artwork::Artwork;
use crate::render::figure::{Figure, Framing, Options};
use crate::render::palette::Theme;
use crate::render::power::Sweep;
use crate::render::view::Block;
use crate::solver::power::SquareSize;
use crate::solver::{Point, Size};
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportOptions {
    pub area: Area,
    /// Whether the view is widened to take in all of a ray's crossings.
    pub holds_whole_ray: bool,
    pub sizing: Sizing,
    pub plain: bool,
    /// Empty for the usual one.
    pub title: String,
    /// `None` for the window's.
    pub theme: Option<Theme>,
    /// Those of the pin and the open tool.
    pub has_marks: bool,
    pub motion: Motion,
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
            title: String::new(),
            theme: None,
            has_marks: true,
            motion: Motion::default(),
            serials: 1..=30,
            sizes: SquareSize::PART_ONE..=SquareSize::clamped(20),
        }
    }
}

/// What only the window knows of its picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub theme: Theme,
    pub in_view: Option<Block>,
}

impl Shown<'_> {
    pub fn can_export(self, motion: Motion) -> bool {
        match motion {
            Motion::Still => true,
            Motion::Film => self.player().is_some(),
            Motion::Serials | Motion::Sizes => self.puzzle() == Puzzle::Power,
        }
    }

    /// A motion that does not apply gives a still picture.
    pub fn export(self, options: &ExportOptions, scene: Scene) -> Result<Export, Problem> {
        let palette = options.theme.unwrap_or(scene.theme).palette();
        let motion = Some(options.motion).filter(|&motion| self.can_export(motion)).unwrap_or_default();
        let picture = if options.has_marks || motion == Motion::Film {
            self.picture(palette, None)
        } else {
            self.unmarked_picture(palette)
        };
        let (stem, layout) = (picture.file_stem(), options.layout(&picture, scene));
        let film = self.player().map(Player::reel).zip(self.tool());
        let (stem, story) = match (picture, motion) {
            (Picture::Power(heatmap), Motion::Serials) => {
                let stem = format!(
                    "power-{}-to-{}-size-{}",
                    options.serials.start(),
                    options.serials.end(),
                    self.view().size()
                );
                (stem, Story::Sweep(heatmap, Sweep::Serials(options.serials.clone())))
            }
            (Picture::Power(heatmap), Motion::Sizes) => {
                let serial = heatmap.cells.survey.serial.abbreviated().replace('…', "-");
                (format!("power-{serial}-sizes"), Story::Sweep(heatmap, Sweep::Sizes(options.sizes.clone())))
            }
            (picture, Motion::Film) if let Some((reel, tool)) = film => {
                let seconds_a_step = if let Pace::Lesson { steps_per_second } = reel.pace {
                    Some(steps_per_second.recip())
                } else {
                    None
                };
                (
                    format!("{stem}-{}", tool.kind()),
                    Story::Film { picture, last_step: reel.end, seconds_a_step },
                )
            }
            (picture, _) => {
                let figure = Figure::new(picture, &layout).map_err(|error| refusal(&error))?;
                return Ok(Export::artwork(stem, Artwork::Still(figure)));
            }
        };
        let animation = Animation::new(story, layout, self.censor()).map_err(|error| refusal(&error))?;
        Ok(Export::artwork(stem, Artwork::Moving(animation)))
    }
}

impl ExportOptions {
    fn layout(&self, picture: &Picture, scene: Scene) -> Options {
        let ray = picture.ray_block().filter(|_| self.holds_whole_ray);
        let framing = match (self.area, scene.in_view, ray) {
            (Area::InView, Some(view), Some(ray)) => {
                // With a tile to spare, so that the last number is not cut by the edge.
                let ray = ray.grown_to(Size::new(ray.size.width + 2, RAY_ROWS), picture.extent());
                // A page of another shape than the view is filled around the ray, and not zoomed out.
                let band = Block {
                    corner: Point::new(view.corner.x, ray.corner.y),
                    size: Size::new(view.size.width, 1),
                };
                Framing::AtLeast(ray.union(if matches!(self.sizing, Sizing::Exactly(_)) {
                    band
                } else {
                    view
                }))
            }
            (Area::InView, Some(view), None) => Framing::AtLeast(view),
            _ => Framing::Whole,
        };
        Options {
            plain: self.plain,
            scale: if let Sizing::PerCell(scale) = self.sizing { Some(scale) } else { None },
            pixels: if let Sizing::Exactly(size) = self.sizing { Some(size) } else { None },
            framing,
            title: Some(escaped(self.title.trim())).filter(|title| !title.is_empty()),
        }
    }
}

fn refusal(error: &impl ToString) -> Problem {
    Problem::new(sentence(error), "Change that under File > Export with options.")
}
