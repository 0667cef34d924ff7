//! How a tile looks, given what it is and what the picture is showing.

use super::sprite::{SpriteMark, TileShape, TileStyle};
use crate::render::colour::Colour;
use crate::render::palette::Palette;
use crate::render::swatch::Swatch;
use crate::solver::Direction;
use crate::solver::pipes::{Class, Tile, TileBits};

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
            TileShape::SpriteMark(mark)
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
