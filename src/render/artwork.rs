//! Either kind of picture file, ready to write.

use std::io::{self, Write};

use super::animation::Animation;
use super::figure::Figure;
use super::png;
use crate::solver::Progress;

#[allow(clippy::large_enum_variant, reason = "there is one at a time, and it is made to be written")]
pub enum Artwork {
    Still(Figure),
    Moving(Animation),
}

impl Artwork {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Still(_) => "png",
            Self::Moving(_) => "gif",
        }
    }

    pub fn can_draw_title(&self) -> bool {
        match self {
            Self::Still(figure) => figure.can_draw_title(),
            Self::Moving(animation) => animation.can_draw_title(),
        }
    }

    /// The picture, or that of one frame.
    pub fn figure(&self, frame: usize, progress: &Progress) -> Option<Figure> {
        match self {
            Self::Still(figure) => Some(figure.clone()),
            Self::Moving(animation) => animation.frame(frame, progress).ok(),
        }
    }

    pub fn write(&self, file: &mut dyn Write, progress: &Progress) -> io::Result<()> {
        match self {
            Self::Still(figure) => png::write(file, figure, progress),
            Self::Moving(animation) => animation.write(file, progress),
        }
    }
}
