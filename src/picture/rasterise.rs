//! Drawing a sketch onto a bitmap, for exports.

use ab_glyph::{Font, ScaleFont};
use kurbo::{PathEl, Shape as _, Vec2};
use tiny_skia::{FillRule, PathBuilder, PixmapMut, Stroke, Transform};

use super::Bitmap;
use super::sketch::{Anchor, Lettering, Paint, Shape, Sketch};
use super::view::Pixel;
use crate::solver::{Point, Progress};

/// Pixels by which a drawn curve may stray from the true one.
const TOLERANCE: f64 = 0.05;

/// Draws `sketch` with its origin at `shift`.
pub fn draw(bitmap: &mut Bitmap, sketch: &Sketch, shift: Vec2, progress: &Progress) {
    for (done, shape) in sketch.shapes.iter().enumerate() {
        progress.report(done, sketch.shapes.len());
        match shape {
            Shape::Rect { rect, radius: 0.0, paint } => {
                draw_path(bitmap, rect.path_elements(TOLERANCE), *paint, shift)
            }
            Shape::Rect { rect, radius, paint } => {
                draw_path(bitmap, rect.to_rounded_rect(*radius).path_elements(TOLERANCE), *paint, shift)
            }
            Shape::Circle { centre, radius, paint } => draw_path(
                bitmap,
                kurbo::Circle::new(*centre, *radius).path_elements(TOLERANCE),
                *paint,
                shift,
            ),
            Shape::Polygon { corners, paint } => {
                let outline = corners.iter().enumerate().map(|(index, &corner)| {
                    if index == 0 { PathEl::MoveTo(corner) } else { PathEl::LineTo(corner) }
                });
                draw_path(bitmap, outline, *paint, shift)
            }
            Shape::Text { at, anchor, text, lettering } => {
                draw_text(bitmap, *at + shift, *anchor, text, *lettering);
                Some(())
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

    let size = bitmap.size();
    let mut pixmap = PixmapMut::from_bytes(
        bytemuck::cast_slice_mut(bitmap.cells_mut()),
        size.width as u32,
        size.height as u32,
    )?;
    let (Paint::Fill(colour) | Paint::Stroke { colour, .. }) = paint;
    let [red, green, blue, alpha] = colour.0;
    let mut brush = tiny_skia::Paint::default();
    brush.set_color_rgba8(red, green, blue, alpha);
    match paint {
        Paint::Fill(_) => pixmap.fill_path(&path, &brush, FillRule::Winding, Transform::identity(), None),
        Paint::Stroke { width, .. } => {
            pixmap.stroke_path(
                &path,
                &brush,
                &Stroke { width: width as f32, ..Stroke::default() },
                Transform::identity(),
                None,
            );
        }
    }
    Some(())
}

fn draw_text(
    bitmap: &mut Bitmap,
    at: Pixel,
    anchor: Anchor,
    text: &str,
    Lettering { size, weight, colour }: Lettering,
) {
    let font = weight.font(size);
    let lead = match anchor {
        Anchor::Left => 0.0,
        Anchor::Centre => weight.width(text, size) / 2.0,
        Anchor::Right => weight.width(text, size),
    };
    let baseline = at.y + f64::from(font.ascent() + font.descent()) / 2.0;
    let start = Pixel::new(at.x - lead, baseline).round();
    let mut pen = 0.0;
    for character in text.chars() {
        let glyph = font.glyph_id(character).with_scale_and_position(font.scale(), (pen, 0.0));
        pen += font.h_advance(glyph.id);
        let Some(outline) = font.font().outline_glyph(glyph) else { continue };
        let corner = start + (f64::from(outline.px_bounds().min.x), f64::from(outline.px_bounds().min.y));
        outline.draw(|x, y, coverage| {
            let shifted = |pixel: u32, by: f64| (pixel as usize).wrapping_add_signed(by as isize);
            let pixel = Point::new(shifted(x, corner.x), shifted(y, corner.y));
            if bitmap.size().contains(pixel) {
                bitmap[pixel] = bitmap[pixel].toward(colour, f64::from(coverage));
            }
        });
    }
}
