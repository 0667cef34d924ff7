//! A figure as a PNG.

use std::io::{self, Write};

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageError};

use super::figure::Figure;
use crate::solver::Progress;

/// Above this many pixels, compress quickly rather than well.
const LARGE: usize = 16_000_000;

pub fn write(file: &mut dyn Write, figure: &Figure, progress: &Progress) -> io::Result<()> {
    let bitmap = figure.render(&progress.stage(0.0, 0.6));
    let size = bitmap.size();
    let compression = if size.area() > LARGE { CompressionType::Fast } else { CompressionType::Default };
    let encoder = PngEncoder::new_with_quality(file, compression, FilterType::Adaptive);
    let pixels = bytemuck::cast_slice(bitmap.cells());
    encoder.write_image(pixels, size.width as u32, size.height as u32, ExtendedColorType::Rgba8).map_err(
        |error| match error {
            ImageError::IoError(error) => error,
            other => io::Error::other(other),
        },
    )?;
    progress.report(1, 1);
    Ok(())
}
