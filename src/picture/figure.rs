//! A picture composed for export: alone, or under a title and above a legend.

use std::num::NonZeroU32;

use kurbo::Vec2;

use super::sketch::{Anchor, Lettering, Sketch};
use super::swatch::Swatch;
use super::typeface::Weight;
use super::view::{Pixel, View, offset};
use super::{Bitmap, Caption, Picture, rasterise};
use crate::solver::{Grid, Point, Progress, Size};

const MAX_PIXELS: usize = 256_000_000;
/// Larger tiles show nothing more, and their sprites would rival the picture in memory.
const MAX_SCALE: f64 = 1000.0;
/// The pixels that the cells span when no scale is asked for.
const DEFAULT_SPAN: f64 = 1200.0;
/// The least room for the cells of a composed figure, in points.
const MIN_PLOT: Size = Size::new(720, 500);
const PADDING: f64 = 28.0;
const HEADER: f64 = 62.0;
const LEGEND_LINE: f64 = 26.0;
const LEGEND_SIZE: f64 = 13.0;
const PIXELS_PER_BAND: usize = 8_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The cells alone.
    pub plain: bool,
    /// Pixels per cell.
    pub scale: Option<NonZeroU32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    #[error("a picture of {0} pixels is over the limit of {limit} million", limit = MAX_PIXELS / 1_000_000)]
    Pixels(Size),
    #[error("the scale is over the limit of {MAX_SCALE} pixels per cell")]
    Scale,
}

/// A figure that is laid out and within the limits, but not yet drawn.
pub struct Figure {
    picture: Picture,
    plain: bool,
    size: Size,
    view: View,
    /// Where the view starts in the figure.
    corner: Point,
}

impl Figure {
    pub fn new(picture: Picture, options: Options) -> Result<Self, TooLarge> {
        let cells = if options.plain { picture.filled_extent() } else { picture.extent() };
        let scale =
            options.scale.map_or_else(|| default_scale(cells, options.plain), |scale| scale.get().into());
        let span = Size::new(
            (cells.width as f64 * scale).ceil() as usize,
            (cells.height as f64 * scale).ceil() as usize,
        );
        let figure = if options.plain {
            Self {
                picture,
                plain: true,
                size: span,
                view: View::centred(cells, scale, span, 1.0),
                corner: Point::new(0, 0),
            }
        } else {
            let unit = (span.width.min(span.height) as f64 / 840.0).clamp(1.3, 12.0);
            Self::composed(picture, span, scale, unit)
        };
        match figure {
            Self { size, .. } if size.area() > MAX_PIXELS => Err(TooLarge::Pixels(size)),
            _ if scale > MAX_SCALE => Err(TooLarge::Scale),
            _ => Ok(figure),
        }
    }

    /// The cells over `span` pixels, with title, axes and legend at `unit` pixels per point.
    pub(super) fn composed(picture: Picture, span: Size, scale: f64, unit: f64) -> Self {
        let pixels = |points: f64| (points * unit).round() as usize;
        let plot = Size::new(
            span.width.max(pixels(MIN_PLOT.width as f64)),
            span.height.max(pixels(MIN_PLOT.height as f64)),
        );
        let margins = picture.margins();
        let corner = Point::new(pixels(PADDING + margins.x0), pixels(PADDING + HEADER + margins.y0));
        let legend_lines = legend_places(&picture.caption(), plot.width as f64 / unit)
            .last()
            .map_or(0.0, |place| place.y + LEGEND_LINE);
        let size = Size::new(
            plot.width.saturating_add(corner.x + pixels(margins.x1 + PADDING)),
            plot.height.saturating_add(corner.y + pixels(margins.y1 + legend_lines + PADDING)),
        );
        Self { view: View::centred(picture.extent(), scale, plot, unit), picture, plain: false, size, corner }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn render(&self, progress: &Progress) -> Bitmap {
        let mut bitmap = Grid::filled(self.size, self.picture.palette().backdrop);
        self.paint_cells(&mut bitmap, &progress.stage(0.0, 0.7));
        if !self.plain {
            let shift = offset(self.corner);
            rasterise::draw(
                &mut bitmap,
                &self.picture.surround(&self.view),
                shift,
                &progress.stage(0.7, 0.72),
            );
            rasterise::draw(&mut bitmap, &self.caption(), Vec2::ZERO, &progress.stage(0.72, 0.74));
            rasterise::draw(
                &mut bitmap,
                &self.picture.overlay(&self.view),
                shift,
                &progress.stage(0.74, 1.0),
            );
        }
        bitmap
    }

    /// In pieces, so that a vast figure is not held twice and can be cancelled.
    fn paint_cells(&self, bitmap: &mut Bitmap, progress: &Progress) {
        let width = self.view.pixels.width.min(PIXELS_PER_BAND / 64);
        let mut done = 0;
        for (corner, view) in self.view.pieces(Size::new(width, (PIXELS_PER_BAND / width).min(8192))) {
            progress.report(done, self.view.pixels.area());
            let piece = self.picture.paint(&view);
            for y in 0..view.pixels.height {
                let row = bitmap.row_mut(self.corner.y + corner.y + y);
                row[self.corner.x + corner.x..][..view.pixels.width].copy_from_slice(piece.row(y));
            }
            done += view.pixels.area();
        }
    }

    fn caption(&self) -> Sketch {
        let (palette, unit, caption) = (self.picture.palette(), self.view.unit, self.picture.caption());
        let plot = self.view.rect() + offset(self.corner);
        let mut sketch = Sketch::new(unit);
        sketch.text(
            Pixel::new(plot.x0, (PADDING + 12.0) * unit),
            Anchor::Left,
            &caption.title,
            Lettering::bold(24.0, palette.text),
        );
        sketch.text(
            Pixel::new(plot.x0, (PADDING + 42.0) * unit),
            Anchor::Left,
            &caption.subtitle,
            Lettering::regular(14.0, palette.faint_text),
        );

        let first = Pixel::new(
            plot.x0 + Swatch::RADIUS * unit,
            plot.y1 + (self.picture.margins().y1 + LEGEND_LINE / 2.0) * unit,
        );
        for ((swatch, label), place) in
            caption.legend.iter().zip(legend_places(&caption, plot.width() / unit))
        {
            let centre = (first + place * unit).round();
            swatch.draw(&mut sketch, centre, Swatch::RADIUS * unit, palette);
            sketch.text(
                centre + (15.0 * unit, 0.0),
                Anchor::Left,
                label,
                Lettering::regular(LEGEND_SIZE, palette.text),
            );
        }
        sketch
    }
}

/// Where each legend entry starts, in points, when lines wrap at `width`.
fn legend_places(caption: &Caption, width: f64) -> Vec<Vec2> {
    let mut next = Vec2::ZERO;
    let places = caption.legend.iter().map(|(_, label)| {
        let length = 23.0 + Weight::Regular.width(label, LEGEND_SIZE);
        let place = if next.x + length > width { Vec2::new(0.0, next.y + LEGEND_LINE) } else { next };
        next = place + Vec2::new(length + 22.0, 0.0);
        place
    });
    places.collect()
}

/// Whole pixels per cell where that is possible. A figure of a vast map is reduced.
fn default_scale(cells: Size, plain: bool) -> f64 {
    let exact = DEFAULT_SPAN / cells.longer_side() as f64;
    if exact < 0.5 && !plain { 2.0 * exact } else { exact.ceil().min(160.0) }
}
