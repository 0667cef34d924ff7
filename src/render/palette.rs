//! Every colour of the pictures, named by its role.
//!
//! The loop and the enclosed tiles are blue against orange, a pair that every common kind of colour
//! blindness keeps apart.

use super::colour::Colour;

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
        pocket: Colour::hex(0x414E62),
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
