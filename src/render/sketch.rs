//! Shapes and text over a picture, as a list that the window and the exports both draw.
//!
//! Places are in pixels. Line widths and text sizes are given in points, and stored in pixels.

use std::borrow::Cow;

use kurbo::{Rect, Vec2};

use super::Bitmap;
use super::palette::Colour;
use super::typeface::{TextLine, Weight};
use super::view::Pixel;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Fill(Colour),
    /// A stroke is centred on the outline.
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

    /// The width of a text, in the unit of the size.
    pub fn width_of(self, text: &str) -> f64 {
        TextLine::new(text, self.weight).width(self.size)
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
    /// A filled polygon is convex, and a stroked one is an open line.
    Polygon {
        corners: Vec<Pixel>,
        paint: Paint,
    },
    /// Each pixel of an image is drawn as a block of `scale` pixels a side.
    Image {
        corner: Pixel,
        scale: f64,
        bitmap: Bitmap,
    },
    Text {
        at: Pixel,
        anchor: Anchor,
        text: Cow<'static, str>,
        lettering: Lettering,
    },
}

#[derive(Debug)]
pub struct Sketch {
    shapes: Vec<Shape>,
    /// The pixels per point.
    pub unit: f64,
    /// What the picture is pointing out. Nothing should cover it.
    evidence: Vec<Rect>,
    /// What already lies over the picture.
    labels: Vec<Rect>,
    tags: Vec<Tag>,
}

/// A label that has no place yet.
#[derive(Debug)]
struct Tag {
    target: Rect,
    room: Rect,
    text: String,
    colour: Colour,
    /// How many rings of places around the target it may choose from.
    rings: u8,
}

impl Sketch {
    pub fn new(unit: f64) -> Self {
        Self { shapes: Vec::new(), unit, evidence: Vec::new(), labels: Vec::new(), tags: Vec::new() }
    }

    /// The shapes from the bottom up. Tags are placed last, so they know of every mark and none covers them.
    pub fn into_shapes(mut self) -> Vec<Shape> {
        let tags = std::mem::take(&mut self.tags);
        let placed: Vec<(Rect, Tag)> =
            tags.into_iter().filter_map(|tag| Some((self.place(&tag)?, tag))).collect();
        for (place, Tag { text, colour, .. }) in placed {
            let lettering = tag_lettering(colour);
            self.fill(place.inset(self.pixels(1.0)), 6.0 * self.unit, lettering.colour.with_alpha(170));
            self.fill(place, 5.0 * self.unit, colour);
            self.text(place.center(), Anchor::Centre, text, lettering);
        }
        self.shapes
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
        let paint = Paint::Stroke { colour, width };
        self.shapes.push(Shape::Rect { rect: rect.inset(width / 2.0), radius: 0.0, paint });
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
        self.path(vec![from, to], points, colour);
    }

    pub fn path(&mut self, corners: Vec<Pixel>, points: f64, colour: Colour) {
        self.shapes
            .push(Shape::Polygon { corners, paint: Paint::Stroke { colour, width: self.pixels(points) } });
    }

    /// A circle edged in its opposite, which shows on any colour.
    pub fn ring(&mut self, centre: Pixel, radius: f64, colour: Colour) {
        for (points, colour) in [(4.0, colour.legible_ink()), (2.0, colour)] {
            let paint = Paint::Stroke { colour, width: self.pixels(points) };
            self.shapes.push(Shape::Circle { centre, radius, paint });
        }
    }

    pub fn image(&mut self, corner: Pixel, scale: f64, bitmap: Bitmap) {
        self.shapes.push(Shape::Image { corner, scale, bitmap });
    }

    /// Takes in another sketch's shapes, moved by `shift`.
    pub fn inlay(&mut self, other: Self, shift: Vec2) {
        for mut shape in other.into_shapes() {
            match &mut shape {
                Shape::Rect { rect, .. } => *rect = *rect + shift,
                Shape::Circle { centre: at, .. }
                | Shape::Image { corner: at, .. }
                | Shape::Text { at, .. } => *at += shift,
                Shape::Polygon { corners, .. } => {
                    for corner in corners {
                        *corner += shift;
                    }
                }
            }
            self.shapes.push(shape);
        }
    }

    pub fn text(
        &mut self,
        at: Pixel,
        anchor: Anchor,
        text: impl Into<Cow<'static, str>>,
        lettering: Lettering,
    ) {
        let lettering = Lettering { size: lettering.size * self.unit, ..lettering };
        self.shapes.push(Shape::Text { at, anchor, text: text.into(), lettering });
    }

    pub fn text_width(&self, text: &str, lettering: Lettering) -> f64 {
        lettering.width_of(text) * self.unit
    }

    /// Marks `rect` as evidence.
    pub fn reserve(&mut self, rect: Rect) {
        self.evidence.push(rect);
    }

    /// Keeps later tags off something that lies over the picture.
    pub fn avoid(&mut self, rect: Rect) {
        self.labels.push(rect);
    }

    pub fn hides_evidence(&self, rect: Rect) -> bool {
        self.evidence.iter().any(|evidence| evidence.intersect(rect).area() > 0.0)
    }

    /// A label near `target` and within `room`, at the nearest place where it covers least.
    pub fn tag(&mut self, target: Rect, room: Rect, text: &str, colour: Colour) {
        self.tags.push(Tag { target, room, text: text.to_owned(), colour, rings: 5 });
    }

    /// The same right beside `target`, whatever that covers. Any further off, it would seem to name something else.
    pub fn tag_beside(&mut self, target: Rect, room: Rect, text: &str, colour: Colour) {
        self.tags.push(Tag { target, room, text: text.to_owned(), colour, rings: 1 });
    }

    /// The first of the places that cover least of the evidence and of `subject`. Covering a label is far worse,
    /// since then neither can be read.
    pub fn clearest(&self, places: impl IntoIterator<Item = Rect>, subject: Rect) -> Option<Rect> {
        places.into_iter().min_by_key(|place| {
            let place = place.inset(2.0 * self.unit);
            let covered = |rect: &Rect| rect.intersect(place).area() as u64;
            let of_labels: u64 = self.labels.iter().map(covered).sum();
            (of_labels, self.evidence.iter().chain([&subject]).map(covered).sum::<u64>())
        })
    }

    /// Takes a place for a tag, and draws its leader if that is far from its target.
    fn place(&mut self, &Tag { target, room, ref text, colour, rings }: &Tag) -> Option<Rect> {
        let width = self.text_width(text, tag_lettering(colour));
        let size = Vec2::new(width + 14.0 * self.unit, 20.0 * self.unit);
        // In very little room, a label would bury the picture.
        if !target.overlaps(room) || size.x > room.width() || 2.0 * size.y > room.height() {
            return None;
        }
        let target = target.intersect(room);
        let reach = (target.size().to_vec2() + size) / 2.0 + Vec2::splat(7.0 * self.unit);
        let limits = room.inflate(-size.x / 2.0, -size.y / 2.0);
        let places = (0..rings).flat_map(|ring| {
            let (x, y) = (reach.x, reach.y + f64::from(ring) * 1.2 * size.y);
            [(0.0, -y), (0.0, y), (x, 0.0), (-x, 0.0), (x, -y), (x, y), (-x, -y), (-x, y)].map(|side| {
                let wanted = target.center() + side;
                let centre = Pixel::new(
                    wanted.x.min(limits.x1).max(limits.x0),
                    wanted.y.min(limits.y1).max(limits.y0),
                );
                Rect::from_center_size(centre, size.to_size()).round()
            })
        });
        let place = self.clearest(places, target).unwrap_or(target);

        let nearest_on =
            |rect: Rect, to: Pixel| Pixel::new(to.x.clamp(rect.x0, rect.x1), to.y.clamp(rect.y0, rect.y1));
        let (from, to) = (nearest_on(place, target.center()), nearest_on(target, place.center()));
        if from.distance(to) > 16.0 * self.unit {
            self.line(from, to, 1.0, colour);
        }
        self.avoid(place);
        Some(place)
    }
}

fn tag_lettering(colour: Colour) -> Lettering {
    Lettering::bold(12.0, colour.legible_ink())
}
