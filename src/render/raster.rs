//! Filling a bitmap: from a grid, one row of cells at a time, or from a sketch.

use std::ops::Range;

use kurbo::{Circle, PathEl, Shape as _, Vec2};
use tiny_skia::{FillRule, PathBuilder, PixmapMut, PixmapPaint, PixmapRef, Stroke, Transform};

use super::palette::Colour;
use super::sketch::{Anchor, Paint, Shape, Sketch};
use super::typeface::TextLine;
use super::view::{Block, Pixel, View};
use crate::solver::{Grid, Progress, Size};

pub type Bitmap = Grid<Colour>;

/// What one column or row of pixels shows.
#[derive(Clone, Copy)]
pub struct CellSample {
    pub cell: usize,
    /// The pixels since that cell began.
    pub within: usize,
}

/// The pixels along one axis that show a cell, and what each shows.
fn sample_axis(pixels: usize, origin: f64, scale: f64, cells: usize) -> (Range<usize>, Vec<CellSample>) {
    let end = ((origin + (cells as f64 * scale).ceil()) as usize).min(pixels);
    let covered = (origin as usize).min(end)..end;
    let samples = covered.clone().map(|pixel| {
        let from_origin = pixel as f64 - origin;
        let cell = ((from_origin / scale) as usize).min(cells - 1);
        let within = (from_origin - (cell as f64 * scale).ceil()).min(scale.ceil() - 1.0);
        CellSample { cell, within: within as usize }
    });
    (covered, samples.collect())
}

/// Calls `paint_row` with each row of pixels that shows cells, to append one colour per column.
pub fn paint_rows(
    view: &View,
    cells: Size,
    backdrop: Colour,
    mut paint_row: impl FnMut(CellSample, &[CellSample], &mut Vec<Colour>),
) -> Bitmap {
    let Size { width, height } = view.pixels;
    let (across, columns) = sample_axis(width, view.origin.x, view.scale, cells.width);
    let (down, rows) = sample_axis(height, view.origin.y, view.scale, cells.height);
    let mut pixels = Vec::with_capacity(view.pixels.area());
    if !columns.is_empty() {
        for (y, row) in down.zip(rows) {
            pixels.resize(y * width + across.start, backdrop);
            paint_row(row, &columns, &mut pixels);
        }
    }
    pixels.resize(view.pixels.area(), backdrop);
    Grid::from_cells(view.pixels, pixels)
}

/// Paints each cell in one colour. `colours_of_row(y)` gives the colour of each x.
pub fn paint_flat<Row: Fn(usize) -> Colour>(
    view: &View,
    cells: Size,
    backdrop: Colour,
    colours_of_row: impl Fn(usize) -> Row,
) -> Bitmap {
    let mut painted: Option<(usize, Range<usize>)> = None;
    paint_rows(view, cells, backdrop, |row, columns, pixels| match &painted {
        Some((cell, above)) if *cell == row.cell => pixels.extend_from_within(above.clone()),
        _ => {
            painted = Some((row.cell, pixels.len()..pixels.len() + columns.len()));
            let colour = colours_of_row(row.cell);
            pixels.extend(columns.iter().map(|column| colour(column.cell)));
        }
    })
}

/// A drawn curve may stray this many pixels from the true one.
const TOLERANCE: f64 = 0.05;

/// Draws `sketch` with its origin at `shift`.
pub fn draw(bitmap: &mut Bitmap, sketch: Sketch, shift: Vec2, progress: &Progress) {
    let shapes = sketch.into_shapes();
    for (done, shape) in shapes.iter().enumerate() {
        progress.report(done, shapes.len());
        match shape {
            Shape::Rect { rect, radius: 0.0, paint } => {
                draw_path(bitmap, rect.path_elements(TOLERANCE), *paint, shift)
            }
            Shape::Rect { rect, radius, paint } => {
                draw_path(bitmap, rect.to_rounded_rect(*radius).path_elements(TOLERANCE), *paint, shift)
            }
            Shape::Circle { centre, radius, paint } => {
                draw_path(bitmap, Circle::new(*centre, *radius).path_elements(TOLERANCE), *paint, shift)
            }
            Shape::Polygon { corners, paint } => {
                let outline = corners.iter().enumerate().map(|(index, &corner)| {
                    if index == 0 { PathEl::MoveTo(corner) } else { PathEl::LineTo(corner) }
                });
                draw_path(bitmap, outline, *paint, shift)
            }
            Shape::Image { corner, scale, bitmap: image } => {
                draw_image(bitmap, image, *corner + shift, *scale)
            }
            Shape::Text { at, anchor, text, lettering } => {
                let line = TextLine::new(text, lettering.weight);
                let lead = line.width(lettering.size)
                    * match anchor {
                        Anchor::Left => 0.0,
                        Anchor::Centre => 0.5,
                        Anchor::Right => 1.0,
                    };
                let outline = line.outline(*at - (lead, 0.0), lettering.size);
                draw_path(bitmap, outline.iter(), Paint::Fill(lettering.colour), shift)
            }
        };
    }
}

/// `None` if the path covers nothing.
fn draw_path(
    bitmap: &mut Bitmap,
    outline: impl Iterator<Item = PathEl>,
    paint: Paint,
    shift: Vec2,
) -> Option<()> {
    let mut path = PathBuilder::new();
    for element in outline {
        match kurbo::Affine::translate(shift) * element {
            PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => path.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                path.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32);
            }
            PathEl::ClosePath => path.close(),
        }
    }
    let path = path.finish()?;

    let mut pixmap = pixmap_of(bitmap)?;
    let (Paint::Fill(colour) | Paint::Stroke { colour, .. }) = paint;
    let [red, green, blue, alpha] = colour.0;
    let mut brush = tiny_skia::Paint::default();
    brush.set_color_rgba8(red, green, blue, alpha);
    match paint {
        Paint::Fill(_) => pixmap.fill_path(&path, &brush, FillRule::Winding, Transform::identity(), None),
        Paint::Stroke { width, .. } => {
            let stroke = Stroke { width: width as f32, ..Stroke::default() };
            pixmap.stroke_path(&path, &brush, &stroke, Transform::identity(), None);
        }
    }
    Some(())
}

/// `None` if either has no pixels.
fn draw_image(bitmap: &mut Bitmap, image: &Bitmap, corner: Pixel, scale: f64) -> Option<()> {
    let view = View::of_block(Block::whole(image.size()), scale, 1.0);
    let image = paint_flat(&view, image.size(), Colour::CLEAR, |y| move |x| image.row(y)[x]);
    let Size { width, height } = image.size();
    let image = PixmapRef::from_bytes(bytemuck::cast_slice(image.cells()), width as u32, height as u32)?;
    let (x, y) = (corner.x as i32, corner.y as i32);
    pixmap_of(bitmap)?.draw_pixmap(x, y, image, &PixmapPaint::default(), Transform::identity(), None);
    Some(())
}

fn pixmap_of(bitmap: &mut Bitmap) -> Option<PixmapMut<'_>> {
    let Size { width, height } = bitmap.size();
    PixmapMut::from_bytes(bytemuck::cast_slice_mut(bitmap.cells_mut()), width as u32, height as u32)
}
