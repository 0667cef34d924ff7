//! The symbols of a legend. The markers among them are drawn on the pictures too.

use kurbo::Rect;

use super::palette::{Colour, Palette};
use super::sketch::{Anchor, Lettering, Sketch};
use super::view::Pixel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swatch {
    Loop,
    Enclosed,
    Pocket,
    WayOut,
    Stray,
    Start,
    Farthest,
    DeadEnd,
    Join,
    Water,
    Missed,
    CountedWrongly,
    Outline(Colour),
    Ring,
    Margin,
    InnerSide,
    Distance,
    Unwalked,
    Walker,
    Crossing,
    Letters,
    Scan,
    WrongScan,
}

impl Swatch {
    /// The radius in points at which a legend shows its symbols.
    pub const RADIUS: f64 = 8.0;

    /// `radius` is in pixels.
    pub fn draw(self, sketch: &mut Sketch, centre: Pixel, radius: f64, palette: &Palette) {
        let block = |width: f64, height: f64| {
            Rect::from_center_size(centre, (2.0 * width * radius, 2.0 * height * radius)).round()
        };
        let halo = 1.5 * sketch.unit;
        let points = radius / sketch.unit;
        let cross = |sketch: &mut Sketch, arms: [(f64, f64); 2], on: Colour| {
            for arm in arms.map(|arm| kurbo::Vec2::from(arm) * radius) {
                sketch.line(centre - arm, centre + arm, points / 4.5, on.legible_ink());
            }
        };
        let plus = [(0.5, 0.0), (0.0, 0.5)];
        let times = [(0.4, 0.4), (0.4, -0.4)];
        match self {
            Self::Loop => sketch.fill(block(1.0, 0.3), 0.3 * radius, palette.loop_pipe),
            Self::Stray => {
                sketch.fill(block(1.0, 0.14), 0.0, palette.stray_pipe.toward(palette.faint_text, 0.3));
            }
            Self::Enclosed => sketch.fill(block(0.85, 0.85), 0.3 * radius, palette.enclosed),
            Self::Pocket => {
                sketch.disc(centre, 0.7 * radius, palette.pocket);
                sketch.disc(centre, 0.42 * radius, palette.paper);
            }
            Self::WayOut => sketch.fill(block(1.0, 0.2), 0.2 * radius, palette.walker),
            Self::Water => sketch.fill(block(0.85, 0.85), 0.0, palette.water),
            Self::Missed => {
                sketch.fill(block(0.85, 0.85), 0.3 * radius, palette.missed);
                cross(sketch, plus, palette.missed);
            }
            Self::CountedWrongly => {
                sketch.fill(block(0.85, 0.85), 0.3 * radius, palette.fault);
                cross(sketch, times, palette.fault);
            }
            Self::Start => {
                sketch.disc(centre, radius + halo, palette.paper);
                sketch.disc(centre, radius, palette.start);
                let lettering = Lettering::bold(1.35 * points, palette.start.legible_ink());
                sketch.text(centre, Anchor::Centre, "S", lettering);
            }
            Self::Farthest => {
                sketch.diamond(centre, 1.1 * radius + 1.5 * halo, palette.paper);
                sketch.diamond(centre, 1.1 * radius, palette.farthest);
                sketch.disc(centre, 0.25 * radius, palette.paper);
            }
            Self::DeadEnd => {
                sketch.disc(centre, radius + halo, palette.paper);
                sketch.disc(centre, radius, palette.fault);
                cross(sketch, times, palette.fault);
            }
            Self::Join => {
                sketch.disc(centre, 0.7 * radius + halo, palette.paper);
                sketch.disc(centre, 0.7 * radius, palette.start);
            }
            Self::InnerSide => sketch.fill(block(0.85, 0.85), 0.3 * radius, palette.inner_side),
            Self::Unwalked => sketch.fill(block(1.0, 0.3), 0.3 * radius, palette.unwalked()),
            Self::Distance => {
                let bar = block(1.0, 0.3);
                for band in 0..8 {
                    let edge = |band: i32| (bar.x0 + bar.width() * f64::from(band) / 8.0).round();
                    let colour = palette.at_distance(f64::from(band) / 7.0);
                    sketch.fill(Rect { x0: edge(band), x1: edge(band + 1), ..bar }, 0.0, colour);
                }
            }
            Self::Walker => {
                sketch.disc(centre, 0.8 * radius + halo, palette.paper);
                sketch.disc(centre, 0.8 * radius, palette.walker);
            }
            Self::Crossing => {
                sketch.disc(centre, radius, palette.text);
                sketch.text(centre, Anchor::Centre, "1", Lettering::bold(1.35 * points, palette.paper));
            }
            Self::Scan => sketch.fill(block(1.0, 0.35), 0.0, palette.enclosed),
            Self::WrongScan => sketch.fill(block(1.0, 0.35), 0.0, palette.fault),
            Self::Letters => {
                sketch.text(centre, Anchor::Centre, "F7", Lettering::bold(1.4 * points, palette.text));
            }
            Self::Margin => {
                sketch.fill(block(0.75, 0.75), 0.0, palette.margin);
                sketch.frame(block(0.75, 0.75), 1.0, palette.faint_text);
            }
            Self::Ring => sketch.ring(centre, 0.7 * radius, Colour::WHITE),
            Self::Outline(colour) => {
                let inside = block(0.5, 0.5);
                sketch.fill(inside.inset(sketch.pixels(2.0) + sketch.pixels(1.0)), 0.0, Colour::INK);
                sketch.frame(inside, 2.0, colour);
            }
        }
    }
}
