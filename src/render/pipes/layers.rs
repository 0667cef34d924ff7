//! The kinds of thing on a map, each of which can be turned off.

use crate::render::swatch::Swatch;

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
