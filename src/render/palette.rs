//! Every colour of the pictures, named by its role.
//!
//! The loop and the enclosed tiles are blue against orange, a pair that every common kind of colour
//! blindness keeps apart.

use crate::solver::Part;

/// sRGB with straight alpha. Every pixel of a bitmap is opaque.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(4))]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const WHITE: Self = Self::hex(0xFFFFFF);
    pub const INK: Self = Self::hex(0x0B0F14);
    pub const CLEAR: Self = Self([0; 4]);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xFF).to_be_bytes())
    }

    pub const fn with_alpha(self, alpha: u8) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, alpha])
    }

    /// This colour with `coverage` 255ths of `other` over it.
    #[inline]
    pub fn under(self, other: Self, coverage: u8) -> Self {
        let over = u16::from(coverage);
        let under = u16::from(255 - coverage);
        Self(std::array::from_fn(|channel| {
            ((u16::from(self.0[channel]) * under + u16::from(other.0[channel]) * over + 127) / 255) as u8
        }))
    }

    /// The colour `share` of the way from this one to `other`.
    pub fn toward(self, other: Self, share: f64) -> Self {
        self.under(other, (share * 255.0).round() as u8)
    }

    /// Black or white, whichever reads better on this colour.
    pub fn legible_ink(self) -> Self {
        let [red, green, blue, _] = self.0.map(|channel| (f32::from(channel) / 255.0).powi(2));
        if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22 { Self::INK } else { Self::WHITE }
    }
}

impl From<colorous::Color> for Colour {
    fn from(colorous::Color { r, g, b }: colorous::Color) -> Self {
        Self([r, g, b, 255])
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Palette {
    /// The colour around the cells.
    pub backdrop: Colour,
    /// The colour under the cells.
    pub paper: Colour,
    /// The colour of a heatmap where no square is centred.
    pub margin: Colour,
    pub text: Colour,
    pub faint_text: Colour,
    pub rule: Colour,
    pub loop_pipe: Colour,
    pub stray_pipe: Colour,
    pub enclosed: Colour,
    /// The wash on the inner side of the loop's own tiles.
    pub inner_side: Colour,
    /// A tile that looks enclosed, and is outside.
    pub pocket: Colour,
    pub water: Colour,
    pub walker: Colour,
    pub start: Colour,
    pub farthest: Colour,
    pub fault: Colour,
    /// A tile that should have been counted.
    pub missed: Colour,
    /// The loop's colours from the start to the farthest tile.
    pub distance: [Colour; 3],
}

/// Which of the two palettes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumIter, strum::Display)]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

impl Theme {
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Dark => &Palette::DARK,
            Self::Light => &Palette::LIGHT,
        }
    }
}

impl Palette {
    pub const DARK: Self = Self {
        backdrop: Colour::hex(0x0C1016),
        paper: Colour::hex(0x111720),
        margin: Colour::hex(0x161D27),
        text: Colour::hex(0xE9EEF5),
        faint_text: Colour::hex(0x98A4B5),
        rule: Colour::hex(0x303A48),
        loop_pipe: Colour::hex(0x58CCF5),
        stray_pipe: Colour::hex(0x333E4D),
        enclosed: Colour::hex(0xFFA53D),
        inner_side: Colour::hex(0x402A47),
        pocket: Colour::hex(0xE3E9F2),
        water: Colour::hex(0x1A4FB8),
        walker: Colour::hex(0xF2F55C),
        start: Colour::hex(0x6FF2A8),
        farthest: Colour::hex(0xFFFFFF),
        fault: Colour::hex(0xFF5C85),
        missed: Colour::hex(0xFFF7D6),
        distance: [Colour::hex(0x6FF2A8), Colour::hex(0x4AA8FF), Colour::hex(0xF0A8FF)],
    };

    pub const LIGHT: Self = Self {
        backdrop: Colour::hex(0xFFFFFF),
        paper: Colour::hex(0xF7F9FC),
        margin: Colour::hex(0xE9EDF3),
        text: Colour::hex(0x151C26),
        faint_text: Colour::hex(0x566274),
        rule: Colour::hex(0xCBD3DE),
        loop_pipe: Colour::hex(0x0F68B0),
        stray_pipe: Colour::hex(0xC9D1DC),
        enclosed: Colour::hex(0xF58F1A),
        inner_side: Colour::hex(0xFDE3BF),
        pocket: Colour::hex(0x1A0A24),
        water: Colour::hex(0x8FD0FF),
        walker: Colour::hex(0xA3128F),
        start: Colour::hex(0x0A7D46),
        farthest: Colour::hex(0x151C26),
        fault: Colour::hex(0xD0174F),
        missed: Colour::hex(0x4A2580),
        distance: [Colour::hex(0x0A9A57), Colour::hex(0x1260C4), Colour::hex(0x8E1387)],
    };

    /// The squares on a heatmap lie on its colours in either theme, so theirs are fixed.
    pub const BEST_OF_SIZE: Colour = Colour::WHITE;
    pub const PART_ONE: Colour = Colour::hex(0x6FE3FF);
    pub const PART_TWO: Colour = Colour::hex(0x6FF2A8);
    pub const WRONG_GUESS: Colour = Colour::hex(0xFF7A9C);
    pub const PINNED: Colour = Colour::hex(0xF2F55C);

    /// The colour of a part's square on a heatmap.
    pub fn of_part(part: Part) -> Colour {
        if part == Part::One { Self::PART_ONE } else { Self::PART_TWO }
    }

    /// The loop ahead of the walkers.
    pub fn unwalked(&self) -> Colour {
        self.stray_pipe.toward(self.loop_pipe, 0.15)
    }

    /// The loop's colour at `share` of the way to the farthest tile.
    pub fn at_distance(&self, share: f64) -> Colour {
        let [near, middle, far] = self.distance;
        if share < 0.5 { near.toward(middle, 2.0 * share) } else { middle.toward(far, 2.0 * share - 1.0) }
    }
}
