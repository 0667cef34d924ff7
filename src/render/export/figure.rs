//! A picture composed for export: alone, or with a title, axes and a legend.

use std::num::NonZeroU32;

use kurbo::{Rect, Vec2};

use super::page::{Arrangement, Contents, PADDING, Page};
use crate::render::camera::evened;
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::swatch::Swatch;
use crate::render::typeface::{TextLine, Weight};
use crate::render::view::{Block, Pixel, View, extent, offset};
use crate::render::{Bitmap, Caption, Picture, raster};
use crate::solver::{Grid, Point, Progress, Size};
use crate::wording::counted;

const MAX_PIXELS: usize = 256_000_000;
/// The limit of libpng, and so of most viewers.
const MAX_SIDE: usize = 1_000_000;
/// Larger tiles show nothing more, and their sprites would rival the picture in memory.
pub const MAX_SCALE: NonZeroU32 = NonZeroU32::new(1000).unwrap();
/// Below this side, a title and a legend cannot be read.
const MIN_COMPOSED_SIDE: usize = 200;
/// The pixels that the cells span when no size is asked for.
const DEFAULT_SPAN: f64 = 1200.0;
/// The least pixels per point of a figure that sizes itself.
const MIN_UNIT: f64 = 1.3;
/// The least room for the cells of a figure that sizes itself, in points.
const MIN_PLOT: kurbo::Size = kurbo::Size::new(720.0, 500.0);
/// The least page, in points, of a figure whose size is given. A slide then has text of about 20 pixels.
const MIN_PAGE: kurbo::Size = kurbo::Size::new(820.0, 660.0);
/// The same for a figure with side pictures. A given size has them only if it is this large and about this wide.
const MIN_WIDE_PAGE: kurbo::Size = kurbo::Size::new(1140.0, 780.0);
const PIXELS_PER_BAND: usize = 8_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Framing {
    #[default]
    Whole,
    Exactly(Block),
    /// These cells, and as many around them as fill the figure.
    AtLeast(Block),
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The cells alone.
    pub plain: bool,
    /// The pixels per cell.
    pub scale: Option<NonZeroU32>,
    /// The figure's exact size.
    pub pixels: Option<Size>,
    pub framing: Framing,
    /// The zoom of the screen, if this is its view of a heatmap. The figure then has numbers if the screen has.
    pub screen_zoom: Option<f64>,
    /// Whether a heatmap goes without its best square and its chart by size, even where there is room.
    pub omits_side_pictures: bool,
    /// A title in place of the picture's own.
    pub title: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FigureError {
    #[error("a picture of {0} pixels is over the limit of {limit} million", limit = MAX_PIXELS / 1_000_000)]
    TooManyPixels(Size),
    #[error("a picture of {size} pixels is over {MAX_SIDE} a side, which common programs cannot open. {}", remedy(*.fitting_scale))]
    TooLong { size: Size, fitting_scale: usize },
    #[error("the scale is over the limit of {MAX_SCALE} pixels per cell")]
    Scale,
    #[error("a figure with a title and a legend needs at least {MIN_COMPOSED_SIDE} pixels a side")]
    TooSmall,
    #[error("the region has none of the picture's {0} cells")]
    Empty(Size),
}

fn remedy(fitting_scale: usize) -> String {
    match fitting_scale {
        0 => "Export a part of it, or give it a width and a height".to_owned(),
        scale => format!("It fits with {} per cell", counted(scale, "pixel")),
    }
}

/// A figure that is laid out and within the limits, but not yet drawn.
#[derive(Clone)]
pub struct Figure {
    picture: Picture,
    size: Size,
    view: View,
    /// Where the view starts in the figure.
    corner: Point,
    /// A figure of the cells alone has none.
    trimmings: Option<(Caption, Page)>,
}

impl Figure {
    pub fn new(mut picture: Picture, options: &Options) -> Result<Self, FigureError> {
        if options.plain {
            picture.make_plain();
        }
        let cells = picture.extent();
        let block = match options.framing {
            Framing::Whole => Block::whole(cells),
            Framing::Exactly(block) | Framing::AtLeast(block) => {
                block.within(cells).ok_or(FigureError::Empty(cells))?
            }
        };
        let scale = options.scale.map(|scale| f64::from(scale.get()));
        let own_scale = scale.unwrap_or_else(|| default_scale(block.size, options));
        let span = View::of_block(block, own_scale, 1.0).pixels;
        match options.pixels.unwrap_or(span) {
            size if size.area() > MAX_PIXELS => return Err(FigureError::TooManyPixels(size)),
            _ if own_scale > MAX_SCALE.get().into() => return Err(FigureError::Scale),
            size if options.pixels.is_some()
                && !options.plain
                && size.width.min(size.height) < MIN_COMPOSED_SIDE =>
            {
                return Err(FigureError::TooSmall);
            }
            _ => {}
        }
        let fills = matches!(options.framing, Framing::AtLeast(_)) && options.pixels.is_some();
        let crop =
            Crop { block, cells, scale: scale.or(options.pixels.is_none().then_some(own_scale)), fills };
        let figure = if options.plain {
            let size = options.pixels.unwrap_or(span);
            let (corner, view) = crop.placed(extent(size).to_size().to_rect(), 1.0);
            Self { picture, size, view, corner, trimmings: None }
        } else {
            Self::composed(picture, options, crop, span)
        };
        if figure.size.longer_side() > MAX_SIDE {
            let margins = if options.pixels.is_some() {
                0
            } else {
                figure.size.longer_side().saturating_sub(span.longer_side())
            };
            Err(FigureError::TooLong {
                size: figure.size,
                fitting_scale: MAX_SIDE.saturating_sub(margins) / block.size.longer_side(),
            })
        } else if figure.size.area() > MAX_PIXELS {
            Err(FigureError::TooManyPixels(figure.size))
        } else {
            Ok(figure)
        }
    }

    fn composed(mut picture: Picture, options: &Options, crop: Crop, span: Size) -> Self {
        // The frames of an animation have the first one's pixels, and must be laid out as it was.
        let given = if options.scale.is_some() { None } else { options.pixels };
        let has_side_pictures = match &picture {
            Picture::Power(heatmap) if heatmap.chart.is_some() => true,
            Picture::Power(_) => !options.omits_side_pictures && given.is_none_or(is_wide_page),
            Picture::Pipes(_) | Picture::Small(_) => false,
        };
        let contents = Contents::new(&picture, has_side_pictures);
        let own_unit = (span.width.min(span.height) as f64 / 840.0).max(MIN_UNIT);
        let size = options.pixels.unwrap_or_else(|| {
            let plot = ((extent(span) + Vec2::splat(2.0)) / own_unit).to_size().max(MIN_PLOT);
            let page = (contents.page_size_for(plot) * own_unit).ceil();
            Size::new(page.width as usize, page.height as usize)
        });
        let least = if has_side_pictures { MIN_WIDE_PAGE } else { MIN_PAGE };
        let unit = given.map_or(own_unit, |size| {
            (size.width as f64 / least.width).min(size.height as f64 / least.height)
        });
        let points = (extent(size) / unit).to_size();
        let room = |arrangement| contents.room_on(points, arrangement).scale_from_origin(unit);
        let gains = crop.fitting_scale(room(Arrangement::SideBySide))
            > crop.fitting_scale(room(Arrangement::Stacked));
        let is_side_by_side = has_side_pictures || given.is_some() && !crop.fills && gains;
        let arrangement = if is_side_by_side { Arrangement::SideBySide } else { Arrangement::Stacked };
        let (corner, view) = crop.placed(room(arrangement), unit);
        let page = contents.arrange(points, arrangement, view.visible_rect(crop.cells).size() / unit);
        picture.look_from(options.screen_zoom.unwrap_or(view.zoom()));
        let caption = match options.title.clone() {
            Some(title) => picture.caption().retitled(title),
            None => picture.caption(),
        };
        Self { picture, size, view, corner, trimmings: Some((caption, page)) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[cfg(feature = "internals")]
    pub fn caption(&self) -> Option<&Caption> {
        self.trimmings.as_ref().map(|(caption, _)| caption)
    }

    /// Whether some font has every character of the title.
    pub fn can_draw_title(&self) -> bool {
        self.trimmings
            .as_ref()
            .is_none_or(|(caption, _)| TextLine::new(&caption.title, Weight::Bold).is_complete())
    }

    /// The same figure, with at most `longest` pixels on its longer side.
    pub fn reduced(self, longest: usize) -> Self {
        let factor = (longest as f64 / self.size.longer_side() as f64).min(1.0);
        let shrink = |length: usize| (length as f64 * factor) as usize;
        let shrunk = |size: Size| Size::new(shrink(size.width).max(1), shrink(size.height).max(1));
        let View { pixels, origin, scale, unit } = self.view;
        let view = View {
            pixels: shrunk(pixels),
            origin: (origin * factor).round(),
            scale: scale * factor,
            unit: unit * factor,
        };
        let size = shrunk(self.size);
        let corner = Point::new(shrink(self.corner.x), shrink(self.corner.y));
        let corner = Point::new(
            corner.x.min(size.width - view.pixels.width),
            corner.y.min(size.height - view.pixels.height),
        );
        Self { size, view, corner, ..self }
    }

    pub fn render(&self, progress: &Progress) -> Bitmap {
        let mut bitmap = Grid::filled(self.size, self.picture.palette().backdrop);
        self.paint_cells(&mut bitmap, &progress.stage(0.0, 0.7));
        if let Some((caption, page)) = &self.trimmings {
            let shift = offset(self.corner);
            raster::draw(
                &mut bitmap,
                self.picture.overlay(&self.view, None),
                shift,
                &progress.stage(0.7, 1.0),
            );
            self.clear_margins(&mut bitmap);
            raster::draw(&mut bitmap, self.picture.surround(&self.view), shift, &progress.unseen());
            raster::draw(&mut bitmap, self.words(caption, page), Vec2::ZERO, &progress.unseen());
        }
        bitmap
    }

    /// Paints in pieces, so that a vast figure is not held twice and can be cancelled.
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

    /// Markers on the outermost cells may overhang, but nothing of a picture that is cut off.
    fn clear_margins(&self, bitmap: &mut Bitmap) {
        let cells = self.picture.extent();
        if self.view.rect().inset(1.0).contains_rect(self.view.block_rect(Point::new(0, 0), cells)) {
            return;
        }
        let backdrop = self.picture.palette().backdrop;
        let Size { width, height } = self.view.pixels;
        for y in 0..self.size.height {
            let kept = if (self.corner.y..self.corner.y + height).contains(&y) { width } else { 0 };
            let row = bitmap.row_mut(y);
            row[..self.corner.x].fill(backdrop);
            row[self.corner.x + kept..].fill(backdrop);
        }
    }

    fn words(&self, caption: &Caption, page: &Page) -> Sketch {
        let palette = self.picture.palette();
        let unit = self.view.unit;
        let mut sketch = Sketch::new(unit);
        let room = self.size.width as f64 / unit - PADDING - page.plot.x0;
        for (text, down, lettering) in [
            (caption.title.as_str(), 12.0, Lettering::bold(24.0, palette.text)),
            (&caption.subtitle, 42.0, Lettering::regular(14.0, palette.faint_text)),
            (caption.rule.unwrap_or_default(), 69.0, Lettering::regular(17.0, palette.text)),
        ] {
            let (text, lettering) = fitted(text, lettering, room);
            let at = Pixel::new(page.plot.x0 * unit, (PADDING + down) * unit);
            sketch.text(at, Anchor::Left, text, lettering);
        }
        for (key, place) in caption.legend.iter().zip(&page.legend) {
            let centre = ((place.to_vec2() + Vec2::new(Swatch::RADIUS, 0.0)) * unit).round().to_point();
            key.swatch.draw(&mut sketch, centre, Swatch::RADIUS * unit, palette);
            let lettering = Lettering::regular(page.legend_size, palette.text);
            sketch.text(centre + (15.0 * unit, 0.0), Anchor::Left, key.in_full(), lettering);
        }
        if let (Picture::Power(heatmap), Some(frame)) = (&self.picture, page.side_pictures) {
            heatmap.draw_column(&mut sketch, frame.scale_from_origin(unit));
        }
        sketch
    }
}

/// Which cells a figure shows, and how large.
#[derive(Clone, Copy)]
struct Crop {
    block: Block,
    cells: Size,
    /// The pixels per cell, or `None` for as many as fit.
    scale: Option<f64>,
    /// Whether to take in more cells where there is room.
    fills: bool,
}

impl Crop {
    fn fitting_scale(self, room: Rect) -> f64 {
        (room.width().floor() / self.block.size.width as f64)
            .min(room.height().floor() / self.block.size.height as f64)
    }

    /// The view of the cells in the middle of `room`, and the pixel at which it starts.
    fn placed(self, room: Rect, unit: f64) -> (Point, View) {
        let pixels = Size::new((room.width() as usize).max(1), (room.height() as usize).max(1));
        let scale = self.scale.unwrap_or_else(|| {
            evened(self.fitting_scale(room)).clamp(f64::MIN_POSITIVE, MAX_SCALE.get().into())
        });
        let fitting =
            Size::new((pixels.width as f64 / scale) as usize, (pixels.height as f64 / scale) as usize);
        let block = if self.fills { self.block.grown_to(fitting, self.cells) } else { self.block };
        // The whole picture keeps the whole room, where its labels may go.
        let view = if block.size == self.cells {
            View::centred(self.cells, scale, pixels, unit)
        } else {
            View::of_block(block, scale, unit)
        };
        let view = View {
            pixels: Size::new(view.pixels.width.min(pixels.width), view.pixels.height.min(pixels.height)),
            ..view
        };
        let spare = Size::new(pixels.width - view.pixels.width, pixels.height - view.pixels.height);
        (Point::new(room.x0 as usize + spare.width / 2, room.y0 as usize + spare.height / 2), view)
    }
}

fn is_wide_page(size: Size) -> bool {
    let (width, height) = (size.width as f64, size.height as f64);
    width >= MIN_WIDE_PAGE.width && height >= 0.9 * MIN_WIDE_PAGE.height && width >= 1.3 * height
}

/// A line made smaller, and if need be shorter, until it is no wider than `room`.
fn fitted(text: &str, lettering: Lettering, room: f64) -> (String, Lettering) {
    let size = lettering.size * (room / lettering.width_of(text).max(1.0)).clamp(0.65, 1.0);
    let lettering = Lettering { size, ..lettering };
    if lettering.width_of(text) <= room + 0.5 {
        return (text.to_owned(), lettering);
    }
    let ends: Vec<usize> = text.char_indices().map(|(index, _)| index).collect();
    let cut_at = |end: usize| format!("{}…", &text[..end]);
    let kept = ends.partition_point(|&end| lettering.width_of(&cut_at(end)) <= room);
    (cut_at(ends[kept.saturating_sub(1)]), lettering)
}

/// Whole pixels per cell where that is possible, and no fewer than the screen has. A figure of a
/// vast map is reduced.
fn default_scale(cells: Size, options: &Options) -> f64 {
    let exact = DEFAULT_SPAN / cells.longer_side() as f64;
    if options.plain {
        return exact.ceil().min(160.0);
    }
    let most = (640.0 / cells.longer_side() as f64).max(160.0).floor();
    let wanted = exact.max(MIN_UNIT * options.screen_zoom.unwrap_or(0.0));
    if exact < 0.5 { 2.0 * exact } else { wanted.ceil().min(most) }
}
