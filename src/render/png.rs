//! A figure as a PNG.

use std::io::{self, Write};

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

use super::figure::Figure;
use crate::solver::Progress;

/// Above this many pixels, compress quickly rather than well.
const LARGE: usize = 16_000_000;

pub fn write(file: &mut dyn Write, figure: &Figure, progress: &Progress) -> io::Result<()> {
    let bitmap = figure.render(&progress.stage(0.0, 0.6));
    let size = bitmap.size();
    let compression = if size.area() > LARGE { CompressionType::Fast } else { CompressionType::Default };
    // The encoder would lose the kind of a failed write, such as a closed pipe.
    let mut png = Vec::new();
    PngEncoder::new_with_quality(&mut png, compression, FilterType::Adaptive)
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
