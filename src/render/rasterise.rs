//! Drawing a sketch onto a bitmap, for exports.

use kurbo::{PathEl, Shape as _, Vec2};
use tiny_skia::{FillRule, PathBuilder, PixmapMut, Stroke, Transform};

use super::Bitmap;
use super::sketch::{Anchor, Paint, Shape, Sketch};
use super::typeface::Line;
use crate::solver::Progress;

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
                let line = Line::new(text, lettering.weight);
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
