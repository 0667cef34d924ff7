//! Shapes and text over a picture, as a list that the window and the exports both draw.
//!
//! Places are in pixels. Line widths and text sizes are given in points, and stored in pixels.

use kurbo::{Rect, Vec2};

use super::colour::Colour;
use super::typeface::Weight;
use super::view::Pixel;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Fill(Colour),
    /// Centred on the outline.
    Stroke {
        colour: Colour,
        width: f64,
    },
}

/// Which part of a line of text stands at its place. It is always centred vertically.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lettering {
    pub size: f64,
    pub weight: Weight,
    pub colour: Colour,
}

impl Lettering {
    pub fn regular(size: f64, colour: Colour) -> Self {
        Self { size, weight: Weight::Regular, colour }
    }

    pub fn bold(size: f64, colour: Colour) -> Self {
        Self { size, weight: Weight::Bold, colour }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rect {
        rect: Rect,
        radius: f64,
        paint: Paint,
    },
    Circle {
        centre: Pixel,
        radius: f64,
        paint: Paint,
    },
    /// Convex, or for a stroke, a single segment.
    Polygon {
        corners: Vec<Pixel>,
        paint: Paint,
    },
    Text {
        at: Pixel,
        anchor: Anchor,
        text: String,
        lettering: Lettering,
    },
}

#[derive(Debug)]
pub struct Sketch {
    pub shapes: Vec<Shape>,
    /// Pixels per point.
    pub unit: f64,
    /// Where tags must not go.
    taken: Vec<Rect>,
}

impl Sketch {
    pub fn new(unit: f64) -> Self {
        Self { shapes: Vec::new(), unit, taken: Vec::new() }
    }

    /// A line width in whole pixels, which keeps straight lines crisp.
    pub fn pixels(&self, points: f64) -> f64 {
        (points * self.unit).round().max(1.0)
    }

    pub fn fill(&mut self, rect: Rect, radius: f64, colour: Colour) {
        self.shapes.push(Shape::Rect { rect, radius, paint: Paint::Fill(colour) });
    }

    /// A frame just outside `rect`.
    pub fn frame(&mut self, rect: Rect, points: f64, colour: Colour) {
        let width = self.pixels(points);
        self.shapes.push(Shape::Rect {
            rect: rect.inset(width / 2.0),
            radius: 0.0,
            paint: Paint::Stroke { colour, width },
        });
    }

    /// A frame edged in its opposite, which shows on any colour.
    pub fn edged_frame(&mut self, rect: Rect, points: f64, colour: Colour) {
        self.frame(rect.inset(self.pixels(points)), 1.0, colour.legible_ink());
        self.frame(rect, points, colour);
    }

    pub fn disc(&mut self, centre: Pixel, radius: f64, colour: Colour) {
        self.shapes.push(Shape::Circle { centre, radius, paint: Paint::Fill(colour) });
    }

    pub fn diamond(&mut self, centre: Pixel, radius: f64, colour: Colour) {
        let corners = [(0.0, -radius), (radius, 0.0), (0.0, radius), (-radius, 0.0)].map(|tip| centre + tip);
        self.shapes.push(Shape::Polygon { corners: corners.to_vec(), paint: Paint::Fill(colour) });
    }

    pub fn line(&mut self, from: Pixel, to: Pixel, points: f64, colour: Colour) {
        self.shapes.push(Shape::Polygon {
            corners: vec![from, to],
            paint: Paint::Stroke { colour, width: self.pixels(points) },
        });
    }

    pub fn text(&mut self, at: Pixel, anchor: Anchor, text: impl Into<String>, lettering: Lettering) {
        let lettering = Lettering { size: lettering.size * self.unit, ..lettering };
        self.shapes.push(Shape::Text { at, anchor, text: text.into(), lettering });
    }

    pub fn text_width(&self, text: &str, lettering: Lettering) -> f64 {
        lettering.weight.width(text, lettering.size * self.unit)
    }

    /// Keeps later tags off `rect`.
    pub fn reserve(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// A label beside `target`, within `room`, on the side where it covers least of the others.
    pub fn tag(&mut self, target: Rect, room: Rect, text: &str, colour: Colour) {
        if !target.overlaps(room) {
            return;
        }
        let lettering = Lettering::bold(12.0, colour.legible_ink());
        let size = Vec2::new(self.text_width(text, lettering) + 14.0 * self.unit, 20.0 * self.unit);
        let target = target.intersect(room);
        let reach = (target.size().to_vec2() + size) / 2.0 + Vec2::splat(6.0 * self.unit);
        let sides = [
            (0.0, -reach.y),
            (0.0, reach.y),
            (reach.x, 0.0),
            (-reach.x, 0.0),
            (0.0, -reach.y - 1.2 * size.y),
            (0.0, reach.y + 1.2 * size.y),
        ];
        let places = sides.map(|side| {
            let (wanted, limits) = (target.center() + side, room.inflate(-size.x / 2.0, -size.y / 2.0));
            let centre =
                Pixel::new(wanted.x.min(limits.x1).max(limits.x0), wanted.y.min(limits.y1).max(limits.y0));
            Rect::from_center_size(centre, size.to_size()).round()
        });
        let covered = |place: &Rect| {
            self.taken.iter().chain([&target]).map(|taken| taken.intersect(*place).area() as u64).sum::<u64>()
        };
        let place = places.into_iter().min_by_key(covered).unwrap_or(target);

        self.fill(place.inset(self.pixels(1.0)), 6.0 * self.unit, lettering.colour.with_alpha(170));
        self.fill(place, 5.0 * self.unit, colour);
        self.text(place.center(), Anchor::Centre, text, lettering);
        self.reserve(place);
    }
}
