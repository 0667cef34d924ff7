//! How a tile looks: its shape and its colours, at any scale.

use super::layers::{Layer, Layers};
use crate::render::palette::{Colour, Palette};
use crate::solver::Direction;
use crate::solver::pipes::{Tile, TileBits};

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
        let is_enclosed = tile.is_enclosed();
        let plate = match accent {
            Accent::Wrong => Some(if is_enclosed { palette.missed } else { palette.fault }),
            _ => (is_enclosed && layers.shows(Layer::Enclosed)).then_some(palette.enclosed),
        };
        let stray = match (plate, accent) {
            (Some(plate), _) => plate.toward(Colour::INK, 0.3),
            (None, Accent::Wet(1..)) => palette.water.toward(palette.loop_pipe, 0.25),
            // With no loop to stand out from, the pipes are the picture.
            _ if !layers.shows(Layer::Loop) => palette.stray_pipe.toward(palette.faint_text, 0.8),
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
        let mark = if self.tile.is_enclosed() { SpriteMark::Plus } else { SpriteMark::Cross };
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
