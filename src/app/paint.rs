//! From a picture's pixels and shapes to egui's.

use egui::emath::GuiRounding;
use egui::{Align2, Color32, ColorImage, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};

use super::theme;
use crate::render::Bitmap;
use crate::render::sketch::{Anchor, Paint, Shape, Sketch};
use crate::render::view::Pixel;
use crate::solver::Size;

pub fn image_of(bitmap: Bitmap) -> ColorImage {
    let Size { width, height } = bitmap.size();
    ColorImage::new([width, height], bytemuck::cast_vec(bitmap.into_cells()))
}

/// Between the pixels of a view and the points of the window.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    origin: Pos2,
    pixels_per_point: f32,
}

impl Screen {
    pub fn new(painter: &Painter, origin: Pos2) -> Self {
        let pixels_per_point = painter.pixels_per_point();
        Self { origin: origin.round_to_pixels(pixels_per_point), pixels_per_point }
    }

    pub fn position(self, pixel: Pixel) -> Pos2 {
        self.origin + vec2(pixel.x as f32, pixel.y as f32) / self.pixels_per_point
    }

    pub fn pixel(self, position: Pos2) -> Pixel {
        let pixel = (position - self.origin) * self.pixels_per_point;
        Pixel::new(pixel.x.into(), pixel.y.into())
    }

    pub fn rect(self, rect: kurbo::Rect) -> Rect {
        Rect::from_min_max(self.position(rect.origin()), self.position(Pixel::new(rect.x1, rect.y1)))
    }

    fn length(self, pixels: f64) -> f32 {
        pixels as f32 / self.pixels_per_point
    }

    fn brush(self, paint: Paint) -> (Color32, Stroke) {
        match paint {
            Paint::Fill(colour) => (colour.into(), Stroke::NONE),
            Paint::Stroke { colour, width } => {
                (Color32::TRANSPARENT, Stroke::new(self.length(width), colour))
            }
        }
    }
}

pub fn sketch(painter: &Painter, sketch: Sketch, origin: Pos2) {
    let screen = Screen::new(painter, origin);
    let shapes: Vec<egui::Shape> = painter.fonts_mut(|fonts| {
        let convert = |shape| match shape {
            Shape::Rect { rect, radius, paint } => {
                let (fill, stroke) = screen.brush(paint);
                egui::epaint::RectShape::new(
                    screen.rect(rect),
                    screen.length(radius),
                    fill,
                    stroke,
                    StrokeKind::Middle,
                )
                .into()
            }
            Shape::Circle { centre, radius, paint } => {
                let (fill, stroke) = screen.brush(paint);
                egui::epaint::CircleShape {
                    center: screen.position(centre),
                    radius: screen.length(radius),
                    fill,
                    stroke,
                }
                .into()
            }
            Shape::Polygon { corners, paint } => {
                let corners = corners.into_iter().map(|corner| screen.position(corner)).collect();
                match screen.brush(paint) {
                    (fill, Stroke::NONE) => egui::Shape::convex_polygon(corners, fill, Stroke::NONE),
                    (_, stroke) => egui::Shape::line(corners, stroke),
                }
            }
            Shape::Text { at, anchor, text, lettering } => {
                let anchor = match anchor {
                    Anchor::Left => Align2::LEFT_CENTER,
                    Anchor::Centre => Align2::CENTER_CENTER,
                    Anchor::Right => Align2::RIGHT_CENTER,
                };
                // Whole sizes only, or zooming would fill the font atlas.
                let font =
                    FontId::new(screen.length(lettering.size).round(), theme::family(lettering.weight));
                egui::Shape::text(fonts, screen.position(at), anchor, text, font, lettering.colour.into())
            }
        };
        sketch.into_shapes().into_iter().map(convert).collect()
    });
    painter.extend(shapes);
}
