//! What lies over a map: its landmarks, the walkers, and the ray from a pinned tile.

use kurbo::Rect;

use super::{Effect, Film, Layer, PipePicture, Playback};
use crate::picture::sketch::{Anchor, Lettering, Sketch};
use crate::picture::swatch::Swatch;
use crate::picture::view::{self, Pixel, View};
use crate::solver::pipes::DeadEnd;
use crate::solver::pipes::ray::{Contact, Ray};
use crate::solver::{Direction, Point, Size};
use crate::wording::counted;

/// The radius of a crossing's number, in points.
const BADGE: f64 = 8.5;

impl PipePicture {
    pub(in crate::picture) fn overlay(&self, view: &View) -> Sketch {
        let mut sketch = Sketch::new(view.unit);
        let palette = self.cells.palette;
        if let Some(ray) = &self.ray {
            self.draw_ray(&mut sketch, view, ray);
        }
        self.draw_landmarks(&mut sketch, view);
        if let Effect::Playing(playback @ Playback { film: Film::Walk { .. }, .. }) = &self.cells.effect {
            self.draw_walkers(&mut sketch, view, playback);
        }
        if let Some(tile) = self.hovered {
            sketch.frame(view.cell_rect(tile), 1.0, palette.text);
        }
        if let Some(tile) = self.pinned {
            let rect = view.cell_rect(tile);
            sketch.edged_frame(rect, 2.0, palette.text);
            if let Some(ray) = &self.ray {
                let side = if ray.is_inside() { "inside" } else { "outside" };
                let beside = Rect::new(view.rect().x0, rect.y0, rect.x0, rect.y1);
                sketch.reserve(beside.inflate(0.0, 2.0 * BADGE * view.unit));
                sketch.tag(
                    rect,
                    view.rect(),
                    &format!("{}: {side}", counted(ray.crossings, "crossing")),
                    palette.text,
                );
            }
        }
        sketch
    }

    fn draw_landmarks(&self, sketch: &mut Sketch, view: &View) {
        let (drawing, layers, palette) = (&self.cells.drawing, self.cells.layers, self.cells.palette);
        let radius = marker_radius(view);
        let mark = |sketch: &mut Sketch, swatch: Swatch, centre: Pixel, radius: f64| {
            let rect = Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius));
            swatch.draw(sketch, centre, radius, palette);
            sketch.reserve(rect);
            rect
        };
        for &start in drawing.starts.iter().filter(|_| layers.shows(Layer::Start)) {
            mark(sketch, Swatch::Start, view.cell_rect(start).center(), radius);
        }
        for &DeadEnd { at, heading } in &drawing.dead_ends {
            let mouth = view.cell_rect(at).center() + view::heading(heading) * view.scale * 0.4;
            mark(sketch, Swatch::DeadEnd, mouth, (0.7 * radius).max(Swatch::RADIUS * view.unit));
        }
        if let Some(solution) = drawing.solution.as_ref().filter(|_| layers.shows(Layer::Farthest)) {
            let marker = mark(sketch, Swatch::Farthest, view.cell_rect(solution.farthest()).center(), radius);
            if self.cells.effect == Effect::None && self.ray.is_none() {
                sketch.tag(
                    marker,
                    view.rect(),
                    &counted(solution.farthest_distance(), "step"),
                    palette.farthest,
                );
            }
        }
    }

    fn draw_walkers(&self, sketch: &mut Sketch, view: &View, playback: &Playback) {
        let (palette, radius) = (self.cells.palette, 0.8 * marker_radius(view));
        for tile in playback.timeline.places_reached_at(playback.step) {
            let centre = view.cell_rect(tile).center();
            sketch.disc(centre, radius + 1.5 * view.unit, palette.paper);
            sketch.disc(centre, radius, palette.enclosed);
            let marker = Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius));
            sketch.tag(marker, view.rect(), &playback.step.to_string(), palette.enclosed);
        }
    }

    fn draw_ray(&self, sketch: &mut Sketch, view: &View, ray: &Ray) {
        let (palette, shown) = (self.cells.palette, view.visible_rect(self.cells.size()));
        let origin = view.cell_rect(ray.origin);
        // Above the middle of the row, where a ray meets pipes only across, never along.
        let y = (origin.y0 + 0.14 * view.scale).round();
        let (from, to) = (Pixel::new(origin.x0.clamp(shown.x0, shown.x1), y), Pixel::new(shown.x0, y));
        sketch.line(from, to, 4.0, palette.paper.with_alpha(200));
        sketch.line(from, to, 2.0, palette.text);

        let rect_of = |contact: &Contact| {
            view.block_rect(
                Point::new(contact.left, ray.origin.y),
                Size::new(contact.right - contact.left + 1, 1),
            )
        };
        let spacing = 2.0 * BADGE * view.unit;
        let mut rest =
            &ray.contacts[ray.contacts.partition_point(|contact| rect_of(contact).x0 > shown.x1)..];
        let mut free_left_of = origin.x0 + view.unit;
        while let Some(contact) = rest.first().filter(|contact| rect_of(contact).x1 >= shown.x0) {
            let rect = rect_of(contact);
            match contact.crossing {
                Some(number) => {
                    let opens_north =
                        |x| self.cells.drawing.tiles[Point::new(x, ray.origin.y)].opens(Direction::North);
                    let column = if opens_north(contact.left) { contact.left } else { contact.right };
                    let at = Pixel::new(view.cell_rect(Point::new(column, 0)).center().x, y);
                    // Far out, the numbers thin out and every crossing keeps a dot.
                    if at.x + spacing / 2.0 <= free_left_of {
                        free_left_of = self.draw_badge(sketch, at, number);
                    } else if at.x < free_left_of {
                        sketch.disc(at, 2.5 * view.unit, palette.text);
                    }
                }
                None => self.draw_touch(sketch, view, rect.intersect(shown)),
            }
            // However many contacts share a pixel, draw one.
            rest = &rest[rest.partition_point(|next| rect_of(next).x1 > rect.x1 - 1.0).max(1)..];
        }
    }

    /// Returns the badge's left edge.
    fn draw_badge(&self, sketch: &mut Sketch, at: Pixel, number: usize) -> f64 {
        let (palette, text, radius) = (self.cells.palette, number.to_string(), BADGE * sketch.unit);
        let lettering = Lettering::bold(11.0, palette.paper);
        let width = (sketch.text_width(&text, lettering) + 0.5 * radius).max(2.0 * radius);
        let badge = Rect::from_center_size(at, (width, 2.0 * radius));
        sketch.fill(badge.inset(sketch.unit), radius + sketch.unit, palette.paper);
        sketch.fill(badge, radius, palette.text);
        sketch.text(at, Anchor::Centre, text, lettering);
        badge.x0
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

fn marker_radius(view: &View) -> f64 {
    (0.34 * view.scale).max(Swatch::RADIUS * view.unit)
}
