//! A tile's pixels at one scale, kept from one piece of a picture to the next.
//!
//! At a fractional scale, tiles are n or n + 1 pixels wide. A sprite is drawn for n and runs on
//! for one more pixel, where every pipe is straight, so a narrow tile just leaves that pixel out.
//! Straight strokes lie on whole pixels. So pipes are crisp, and meet exactly, at every zoom.

use kurbo::Vec2;

use super::layers::Layers;
use super::look::{Look, TileShape, TileStyle};
use super::stencil::{DETAIL, Stencil, coverage, cut, rounded_corner};
use crate::render::palette::{Colour, Palette};
use crate::solver::{Point, Size};

/// Makes sprites, and keeps the geometry that they share.
struct SpriteRenderer {
    /// The width of a narrow tile.
    width: f64,
    side: usize,
    stencils: Vec<(TileShape, Vec<Stencil>)>,
    plate: Vec<u8>,
}

impl SpriteRenderer {
    pub fn new(scale: f64) -> Self {
        let width = scale.floor();
        let side = scale.ceil() as usize;
        let gap = (width / 16.0).round();
        let radius = width / 6.0;
        let plate = pixel_centres(side).map(|pixel| {
            let from_middle = pixel - Vec2::splat(width / 2.0);
            let inset = Vec2::splat(width / 2.0 - gap) - Vec2::new(from_middle.x.abs(), from_middle.y.abs());
            if width < DETAIL { u8::MAX } else { coverage(-rounded_corner(inset, radius)) }
        });
        Self { width, side, stencils: Vec::new(), plate: plate.collect() }
    }

    pub fn suits(&self, scale: f64) -> bool {
        (self.width as usize, self.side) == (scale as usize, scale.ceil() as usize)
    }

    /// Appends the sprite's pixels, row by row.
    pub fn render(&mut self, style: &TileStyle, pixels: &mut Vec<Colour>) {
        let known = self.stencils.iter().position(|(shape, _)| *shape == style.shape).unwrap_or_else(|| {
            let stencil = pixel_centres(self.side).map(|pixel| cut(style.shape, self.width, pixel)).collect();
            self.stencils.push((style.shape, stencil));
            self.stencils.len() - 1
        });
        let layer = |under: Colour, over: Colour, coverage: u8| {
            if coverage == 0 { under } else { under.under(over, coverage) }
        };
        pixels.extend(self.stencils[known].1.iter().zip(&self.plate).map(|(stencil, &on_plate)| {
            let paper = style.corners[usize::from(stencil.corner) % 4];
            match style.plate {
                Some(plate) if self.width < DETAIL => plate,
                Some(plate) => layer(paper, layer(plate, style.ink, stencil.coverage), on_plate),
                None => layer(paper, style.ink, stencil.coverage),
            }
        }));
    }
}

fn pixel_centres(side: usize) -> impl Iterator<Item = Vec2> {
    Size::square(side).points().map(|Point { x, y }| Vec2::new(x as f64 + 0.5, y as f64 + 0.5))
}

#[derive(Default)]
pub struct Sprites(Option<SpriteAtlas>);

pub(super) struct SpriteAtlas {
    renderer: SpriteRenderer,
    layers: Layers,
    palette: &'static Palette,
    /// One sprite after another.
    pub pixels: Vec<Colour>,
    /// Where the sprite of each look starts, once it has been made.
    starts: Vec<Option<u32>>,
}

impl Sprites {
    pub(super) fn atlas(
        &mut self,
        scale: f64,
        layers: Layers,
        palette: &'static Palette,
    ) -> &mut SpriteAtlas {
        self.0.take_if(|atlas| {
            !atlas.renderer.suits(scale) || atlas.layers != layers || atlas.palette != palette
        });
        self.0.get_or_insert_with(|| SpriteAtlas {
            renderer: SpriteRenderer::new(scale),
            layers,
            palette,
            pixels: Vec::new(),
            starts: vec![None; Look::COUNT],
        })
    }
}

impl SpriteAtlas {
    /// The side of every sprite.
    pub fn side(&self) -> usize {
        self.renderer.side
    }

    #[inline]
    pub fn start_of(&mut self, look: Look) -> u32 {
        self.starts[look.index()].unwrap_or_else(|| self.render(look))
    }

    #[cold]
    fn render(&mut self, look: Look) -> u32 {
        let start = self.pixels.len() as u32;
        self.renderer.render(&look.style(self.layers, self.palette), &mut self.pixels);
        self.starts[look.index()] = Some(start);
        start
    }
}
