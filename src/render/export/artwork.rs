//! Either kind of picture file, ready to write.

use std::io::{self, Write};

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

use super::animation::Animation;
use super::figure::Figure;
use crate::solver::Progress;

/// Above this many pixels, compress quickly rather than well.
const LARGE: usize = 16_000_000;
/// The usual level takes two to five times as long, to save at most a fifth of the bytes.
const LEVEL: u8 = 2;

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
            Self::Still(figure) => write_png(file, figure, progress),
            Self::Moving(animation) => animation.write(file, progress),
        }
    }
}

fn write_png(file: &mut dyn Write, figure: &Figure, progress: &Progress) -> io::Result<()> {
    let bitmap = figure.render(&progress.stage(0.0, 0.6));
    let size = bitmap.size();
    let compression = if size.area() > LARGE { CompressionType::Fast } else { CompressionType::Level(LEVEL) };
    // The encoder would lose the kind of a failed write, such as a closed pipe.
    let mut png = Vec::new();
    PngEncoder::new_with_quality(&mut png, compression, FilterType::Up)
        .write_image(
            bytemuck::cast_slice(bitmap.cells()),
            size.width as u32,
            size.height as u32,
            ExtendedColorType::Rgba8,
        )
        .map_err(io::Error::other)?;
    progress.report(1, 1);
    file.write_all(&png)
}
