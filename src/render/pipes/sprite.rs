//! How a tile looks, and its pixels at one scale, kept from one piece of a picture to the next.
//!
//! At a fractional scale, tiles are n or n + 1 pixels wide. A sprite is drawn for n and runs on
//! for one more pixel, where every pipe is straight, so a narrow tile just leaves that pixel out.
//! Straight strokes lie on whole pixels. So pipes are crisp, and meet exactly, at every zoom.

use kurbo::Vec2;

use crate::render::palette::{Colour, Palette};
use crate::render::swatch::Swatch;
use crate::solver::pipes::{Class, Tile, TileBits};
use crate::solver::{Direction, Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Layer {
    Loop,
    Enclosed,
    Pocket,
    Stray,
    Start,
    Farthest,
    Letters,
}

impl Layer {
    pub fn swatch(self) -> Swatch {
        match self {
            Self::Loop => Swatch::Loop,
            Self::Enclosed => Swatch::Enclosed,
            Self::Pocket => Swatch::Pocket,
            Self::Stray => Swatch::Stray,
            Self::Start => Swatch::Start,
            Self::Farthest => Swatch::Farthest,
            Self::Letters => Swatch::Letters,
        }
    }
}

/// The layers that are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layers(u8);

impl Layers {
    pub const USUAL: Self = Self(!(1 << Layer::Letters as u8));

    pub fn shows(self, layer: Layer) -> bool {
        self.0 & 1 << layer as u8 != 0
    }

    pub fn set(&mut self, layer: Layer, shown: bool) {
        self.0 = self.0 & !(1 << layer as u8) | u8::from(shown) << layer as u8;
    }
}

/// What an effect adds to one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accent {
    None,
    Unwalked,
    /// The tile is not yet known to be inside or outside.
    Unscanned,
    Wrong,
    Pocket,
    /// A bit for each wet corner, clockwise from north-west.
    Wet(u8),
    /// A shade from 0 at the start to [`Self::FARTHEST`].
    Distance(u8),
}

impl Accent {
    pub const FARTHEST: u8 = 44;
}

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub tile: TileBits,
    pub accent: Accent,
}

impl Look {
    pub const COUNT: usize = TileBits::COUNT * (22 + Accent::FARTHEST as usize);

    /// A different number below [`Self::COUNT`] for each look.
    #[inline]
    pub fn index(self) -> usize {
        let accent = match self.accent {
            Accent::None => 0,
            Accent::Unwalked => 1,
            Accent::Wrong => 2,
            Accent::Unscanned => 3,
            Accent::Pocket => 4,
            Accent::Wet(corners) => 5 + corners,
            Accent::Distance(shade) => 21 + shade,
        };
        usize::from(accent) * TileBits::COUNT + self.tile.index()
    }

    pub fn style(self, mut layers: Layers, palette: &Palette) -> TileStyle {
        let Self { tile, accent } = self;
        if accent == Accent::Unscanned {
            layers.set(Layer::Enclosed, false);
        }
        let is_enclosed = tile.class() == Class::Enclosed;
        let plate = match accent {
            Accent::Wrong => Some(if is_enclosed { palette.missed } else { palette.fault }),
            _ => (is_enclosed && layers.shows(Layer::Enclosed)).then_some(palette.enclosed),
        };
        let stray = match (plate, accent) {
            (Some(plate), _) => plate.toward(Colour::INK, 0.3),
            (None, Accent::Wet(1..)) => palette.water.toward(palette.loop_pipe, 0.25),
            // With no loop to stand out from, the pipes are the picture.
            _ if !layers.shows(Layer::Loop) => palette.stray_pipe.toward(palette.faint_text, 0.5),
            _ => palette.stray_pipe,
        };
        let (shape, ink) = match accent {
            Accent::Wrong => (self.mark(layers), plate.unwrap_or(stray).legible_ink()),
            Accent::Pocket => (TileShape::Ring, palette.pocket),
            _ if tile.is_on_loop() && layers.shows(Layer::Loop) => {
                (TileShape::Thick(tile.tile()), self.loop_colour(palette))
            }
            _ if layers.shows(Layer::Stray) => (TileShape::Thin(tile.tile()), stray),
            _ => (TileShape::Thin(Tile::Ground), stray),
        };
        TileStyle { shape, ink, plate, corners: self.corner_colours(layers, palette) }
    }

    fn mark(self, layers: Layers) -> TileShape {
        let mark = if self.tile.class() == Class::Enclosed { SpriteMark::Plus } else { SpriteMark::Cross };
        if self.tile.is_stray() && layers.shows(Layer::Stray) {
            TileShape::MarkedPipe(mark, self.tile.tile())
        } else {
            TileShape::Mark(mark)
        }
    }

    pub(super) fn loop_colour(self, palette: &Palette) -> Colour {
        match self.accent {
            Accent::Unwalked => palette.unwalked(),
            Accent::Distance(shade) => palette.at_distance(f64::from(shade) / f64::from(Accent::FARTHEST)),
            _ => palette.loop_pipe,
        }
    }

    /// The corners go clockwise from north-west. The sides change wherever the loop leaves between two corners.
    fn corner_colours(self, layers: Layers, palette: &Palette) -> [Colour; 4] {
        let north_east = self.tile.is_north_east_corner_inside();
        let north_west = north_east != self.tile.carries_loop(Direction::North);
        let inside = [
            north_west,
            north_east,
            north_east != self.tile.carries_loop(Direction::East),
            north_west != self.tile.carries_loop(Direction::West),
        ];
        let washes = layers.shows(Layer::Enclosed) && layers.shows(Layer::Loop);
        std::array::from_fn(|corner| match self.accent {
            Accent::Wet(corners) if corners & 1 << corner != 0 => palette.water,
            _ if inside[corner] && washes => palette.inner_side,
            _ => palette.paper,
        })
    }
}

/// Below this many pixels, a tile is too small for anything but its pipe.
const DETAIL: f64 = 8.0;
/// From this many pixels on, a tile has room for both a stray pipe and a mark.
const ROOMY: f64 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileShape {
    Thick(Tile),
    Thin(Tile),
    Mark(SpriteMark),
    /// The pipe may be just why the tile is marked.
    MarkedPipe(SpriteMark, Tile),
    Ring,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpriteMark {
    Plus,
    Cross,
}

/// A tile's layers from the bottom up: the paper around each corner, a rounded plate, and a shape.
#[derive(Clone, Copy, Debug)]
pub struct TileStyle {
    /// They go clockwise from north-west.
    pub corners: [Colour; 4],
    pub plate: Option<Colour>,
    pub shape: TileShape,
    pub ink: Colour,
}

impl TileStyle {
    /// The one colour that stands for the tile when it is too small to draw.
    pub fn flat(&self) -> Colour {
        let [north_west, north_east, south_east, south_west] = self.corners;
        let paper = north_west.toward(south_east, 0.5).toward(north_east.toward(south_west, 0.5), 0.5);
        match (self.plate, self.shape) {
            (Some(plate), _) => plate,
            (None, TileShape::Thick(_) | TileShape::Ring) => paper.toward(self.ink, 0.8),
            (None, TileShape::Thin(Tile::Ground)) => paper,
            (None, _) => paper.toward(self.ink, 0.35),
        }
    }
}

/// A pixel of a shape, before it has colours.
#[derive(Clone, Copy)]
struct Stencil {
    coverage: u8,
    /// The corner whose paper shows here.
    corner: u8,
}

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
        let (width, side) = (scale.floor(), scale.ceil() as usize);
        let (gap, radius) = ((width / 16.0).round(), width / 6.0);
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

#[inline]
fn cut(shape: TileShape, width: f64, pixel: Vec2) -> Stencil {
    let stroke = (width * if matches!(shape, TileShape::Thick(_)) { 0.36 } else { 0.13 } + 0.5) as usize;
    let stroke = stroke.max(1);
    let middle = ((width as usize - stroke) / 2) as f64 + stroke as f64 / 2.0;
    let at = pixel - Vec2::splat(middle);
    let (across, down) = (at.x.abs(), at.y.abs());
    let mut corner = corner_toward(at);

    let distance = match shape {
        TileShape::MarkedPipe(mark, pipe) => return cut_marked_pipe(mark, pipe, width, pixel),
        TileShape::Mark(SpriteMark::Plus) => across.min(down).max(across.max(down) - 0.22 * width),
        TileShape::Mark(SpriteMark::Cross) => {
            ((across - down).abs() * 0.7).max((across + down) * 0.7 - 0.24 * width)
        }
        // A ring that small would be lost among the pipes.
        TileShape::Ring if width < DETAIL => (at.length() - 0.3 * width).max(0.0),
        TileShape::Ring => (at.length() - 0.24 * width).abs() - 0.4,
        TileShape::Thick(tile) | TileShape::Thin(tile) => match tile {
            Tile::Ground if width < DETAIL => f64::INFINITY,
            Tile::Ground => at.length(),
            Tile::Start => across.min(down),
            Tile::Vertical => across,
            Tile::Horizontal => down,
            bend => {
                let sign = |direction| if bend.opens(direction) { 1.0 } else { -1.0 };
                let inward = Vec2::new(sign(Direction::East), sign(Direction::South));
                let distance =
                    rounded_corner(Vec2::new(at.x * inward.x, at.y * inward.y), middle.min(width - middle));
                if distance > 0.0 && corner == corner_toward(inward) {
                    corner = corner_toward(-inward);
                }
                distance.abs()
            }
        },
    };
    Stencil { coverage: coverage(stroke as f64 / 2.0 - distance), corner }
}

/// The mark is small, and stands in a corner that the pipe leaves free.
fn cut_marked_pipe(mark: SpriteMark, pipe: Tile, width: f64, pixel: Vec2) -> Stencil {
    if width < ROOMY {
        return cut(TileShape::Mark(mark), width, pixel);
    }
    let offset = |side: Direction| if pipe.opens(side) { 0.03 * width } else { 0.52 * width };
    let corner = Vec2::new(offset(Direction::East), offset(Direction::South));
    let mark = cut(TileShape::Mark(mark), (0.45 * width).round(), pixel - corner.round());
    let pipe = cut(TileShape::Thin(pipe), width, pixel);
    Stencil { coverage: pipe.coverage.max(mark.coverage), ..pipe }
}

/// The distance from the edge of the positive quadrant with its corner rounded. Negative within.
#[inline]
fn rounded_corner(at: Vec2, radius: f64) -> f64 {
    let beyond = Vec2::splat(radius) - at;
    let distance = if beyond.x > 0.0 && beyond.y > 0.0 {
        beyond.length_squared().sqrt()
    } else {
        beyond.x.max(beyond.y)
    };
    distance - radius
}

/// How much of a pixel a shape covers, given how deep its centre lies within.
#[inline]
fn coverage(depth: f64) -> u8 {
    ((depth + 0.5) * 255.0) as u8
}

#[inline]
fn corner_toward(direction: Vec2) -> u8 {
    [[0, 1], [3, 2]][usize::from(direction.y > 0.0)][usize::from(direction.x > 0.0)]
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
