//! The ray from a pinned tile, with its crossings numbered.

use kurbo::Rect;

use super::PipePicture;
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::{Pixel, View};
use crate::solver::pipes::ray::{Contact, Ray};
use crate::solver::{Direction, Point, Size};

/// The radius of a crossing's number, in points.
const BADGE: f64 = 8.5;
/// Where tiles are too narrow for the numbers to stand on the ray, they stand in these tiers around it.
const TIERS: [f64; 8] = [-1.0, 1.0, -2.0, 2.0, -3.0, 3.0, -4.0, 4.0];

struct Crossing {
    number: usize,
    at: Pixel,
}

impl PipePicture {
    pub(super) fn draw_ray(&self, sketch: &mut Sketch, view: &View, ray: &Ray) {
        let (palette, shown) = (self.cells.palette, view.visible_rect(self.cells.size()));
        let origin = view.cell_rect(ray.origin);
        if origin.y1 < shown.y0 || origin.y0 > shown.y1 {
            return;
        }
        // Above the middle of the row, where a ray meets pipes only across, never along.
        let y = (origin.y0 + 0.14 * view.scale).round();
        let (from, to) = (Pixel::new(origin.x0.clamp(shown.x0, shown.x1), y), Pixel::new(shown.x0, y));
        sketch.line(from, to, 4.0, palette.paper.with_alpha(200));
        sketch.line(from, to, 2.0, palette.text);
        sketch.reserve(Rect::new(to.x, origin.y0 - 2.0 * view.unit, from.x, origin.y1 + 2.0 * view.unit));

        let rect_of = |contact: &Contact| {
            view.block_rect(
                Point::new(contact.left, ray.origin.y),
                Size::new(contact.right - contact.left + 1, 1),
            )
        };
        let mut crossings = Vec::new();
        let mut rest =
            &ray.contacts[ray.contacts.partition_point(|contact| rect_of(contact).x0 > shown.x1)..];
        while let Some(contact) = rest.first().filter(|contact| rect_of(contact).x1 >= shown.x0) {
            let rect = rect_of(contact);
            match contact.crossing {
                Some(number) => {
                    let opens_north = self.cells.drawing.tiles[Point::new(contact.left, ray.origin.y)]
                        .opens(Direction::North);
                    let column = if opens_north { contact.left } else { contact.right };
                    crossings.push(Crossing {
                        number,
                        at: Pixel::new(view.cell_rect(Point::new(column, 0)).center().x, y),
                    });
                }
                None => self.draw_touch(sketch, view, rect.intersect(shown)),
            }
            // However many contacts share a pixel, draw one.
            rest = &rest[rest.partition_point(|next| rect_of(next).x1 > rect.x1 - 1.0).max(1)..];
        }
        crossings.retain(|crossing| (shown.x0..=shown.x1).contains(&crossing.at.x));
        self.draw_crossings(sketch, view, &crossings);
    }

    /// Only very far out does a crossing find no place for its number. It still has its dot.
    fn draw_crossings(&self, sketch: &mut Sketch, view: &View, crossings: &[Crossing]) {
        let (palette, radius) = (self.cells.palette, BADGE * view.unit);
        let lettering = Lettering::bold(11.0, palette.paper);
        let size_of = |number: usize| {
            (
                (sketch.text_width(&number.to_string(), lettering) + 0.6 * radius).max(2.0 * radius),
                2.0 * radius,
            )
        };
        let widest = crossings.last().map_or(0.0, |last| size_of(last.number).0);
        let tiers: &[f64] = if view.scale >= widest { &[0.0] } else { &TIERS };
        let mut free_left_of = [f64::INFINITY; TIERS.len()];
        let mut badges = Vec::new();
        for &Crossing { number, at } in crossings {
            let places = tiers
                .iter()
                .map(|tier| Rect::from_center_size(at + (0.0, tier * 2.3 * radius), size_of(number)));
            let has_room = |badge: &Rect| tiers.len() == 1 || badge.y0 >= 0.0 && badge.y1 <= view.rect().y1;
            if let Some((badge, free)) = places
                .zip(&mut free_left_of)
                .find(|(badge, free)| badge.x1 <= **free + 1.0 && has_room(badge))
            {
                *free = badge.x0;
                badges.push((number, at, badge));
            }
        }
        for (_, at, badge) in &badges {
            sketch.line(*at, badge.center(), 1.0, palette.text);
        }
        for crossing in crossings {
            sketch.disc(crossing.at, 2.5 * view.unit, palette.text);
        }
        for (number, _, badge) in badges {
            sketch.fill(badge.inset(view.unit), radius + view.unit, palette.paper);
            sketch.fill(badge, radius, palette.text);
            sketch.text(badge.center(), Anchor::Centre, number.to_string(), lettering);
            sketch.reserve(badge);
        }
    }

    /// Dims a stretch that does not count, and where there is room, says so.
    fn draw_touch(&self, sketch: &mut Sketch, view: &View, stretch: Rect) {
        let palette = self.cells.palette;
        let below_ray = Rect { y0: (stretch.y0 + 0.2 * view.scale).round(), ..stretch };
        sketch.fill(below_ray, 0.15 * view.scale, palette.paper.with_alpha(130));
        let (text, lettering) = ("touch", Lettering::regular(11.0, palette.text));
        let label = Rect::from_center_size(
            below_ray.center(),
            (sketch.text_width(text, lettering) + 8.0 * view.unit, 14.0 * view.unit),
        );
        if label.width() <= stretch.width() && label.height() <= below_ray.height() {
            sketch.fill(label, 4.0 * view.unit, palette.paper);
            sketch.text(label.center(), Anchor::Centre, text, lettering);
        }
    }
}
