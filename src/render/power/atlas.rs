//! The answers of all 1000 grids together: their squares on the heatmap, and charts by serial.

use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Insets, Rect};

use super::GRID;
use super::overlay::{label_corner, outline};
use crate::render::axes::PlotArea;
use crate::render::palette::{Colour, Palette};
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::{Pixel, View};
use crate::solver::power::{CLASSES, Square};
use crate::solver::{Part, Point};

const TEXT: f64 = 12.0;
/// A pointer this many cells beside a square still means it.
const REACH: usize = 3;

/// One grid's answer to one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Winner {
    pub square: Square,
    pub total: i32,
}

#[derive(Clone, PartialEq)]
pub struct Atlas {
    pub part: Part,
    /// They are in the order of the serial's last three digits, while there is a `marked` one.
    winners: Arc<[Winner]>,
    /// `None` where no answer may be traced to its serial.
    marked: Option<usize>,
}

/// What one of the charts plots.
struct Series {
    name: &'static str,
    value: fn(&Winner) -> i32,
}

impl Atlas {
    pub fn new(part: Part, winners: Arc<[Winner]>, marked: usize) -> Self {
        Self { part, winners, marked: Some(marked) }
    }

    /// The same answers in an order that says nothing of their serials.
    pub fn anonymous(&self) -> Self {
        let mut winners = self.winners.to_vec();
        winners.sort_by_key(|Winner { square, total }| {
            (*total, square.size(), square.corner().y, square.corner().x)
        });
        Self { part: self.part, winners: winners.into(), marked: None }
    }

    pub fn winners(&self) -> &[Winner] {
        &self.winners
    }

    pub fn marked(&self) -> Option<usize> {
        self.marked
    }

    /// The serial whose square is most nearly centred on `cell`, among those at hand.
    pub fn serial_at(&self, cell: Point) -> Option<usize> {
        let off_centre = |serial: &usize| {
            let square = self.winners[*serial].square;
            let corner = square.corner();
            let side = square.size().get();
            let doubled = [(corner.x, cell.x), (corner.y, cell.y)]
                .map(|(near, at)| (2 * near + side - 1).abs_diff(2 * at));
            doubled.iter().all(|&off| off < side + 2 * REACH).then(|| doubled[0].pow(2) + doubled[1].pow(2))
        };
        self.marked?;
        (0..CLASSES).filter_map(|serial| Some((off_centre(&serial)?, serial))).min().map(|(_, serial)| serial)
    }

    /// The serial whose dot is nearest to a pixel of charts that were drawn in `frame`.
    pub fn serial_near(&self, frame: Rect, unit: f64, pixel: Pixel) -> Option<usize> {
        self.marked?;
        let (series, plot) =
            self.plots(frame, unit).into_iter().find(|(_, plot)| pixel.y <= plot.rect.y1 + 12.0 * unit)?;
        (0..CLASSES).min_by_key(|&serial| self.dot(&series, &plot, serial).distance_squared(pixel) as u64)
    }

    /// Every square over the dimmed heatmap, and the marked and the hovered one named.
    pub(super) fn draw_over(&self, sketch: &mut Sketch, view: &View, hovered: Option<Point>) {
        let shown = view.visible_rect(GRID);
        let ink = self.colour();
        sketch.fill(shown, 0.0, Colour::INK.with_alpha(165));
        let mut wins: HashMap<Square, usize> = HashMap::new();
        for winner in self.winners.iter() {
            let rect = view.square_rect(winner.square).intersect(shown);
            let times = *wins.entry(winner.square).and_modify(|times| *times += 1).or_insert(1);
            if times <= 3 && rect.area() > 0.0 {
                sketch.frame(rect.inset(-sketch.pixels(1.0)), 1.0, ink.with_alpha(110));
            }
        }
        let pointed =
            hovered.and_then(|cell| self.serial_at(cell)).filter(|&serial| Some(serial) != self.marked);
        for (serial, colour) in [(self.marked, Colour::WHITE), (pointed, Colour::INK)] {
            let Some(serial) = serial else { continue };
            let Winner { square, total } = self.winners[serial];
            outline(sketch, view, square, colour);
            let text = format!("Serial {serial}: {}, total {total}", square.submission(self.part));
            label_corner(sketch, view, square, &text, colour);
        }
    }

    pub(super) fn colour(&self) -> Colour {
        Palette::of_part(self.part)
    }

    pub fn draw(&self, sketch: &mut Sketch, frame: Rect, palette: &Palette) {
        let unit = sketch.unit;
        let name = Lettering::bold(TEXT, palette.faint_text);
        let plots = self.plots(frame, unit);
        for (series, plot) in &plots {
            sketch.text(Pixel::new(frame.x0, plot.rect.y0 - 16.0 * unit), Anchor::Left, series.name, name);
            plot.draw_levels(sketch, palette);
            for serial in 0..CLASSES {
                sketch.disc(self.dot(series, plot, serial), 1.3 * unit, palette.loop_pipe.with_alpha(200));
            }
            if let Some(dot) = self.marked.map(|serial| self.dot(series, plot, serial)) {
                let ends = [plot.rect.y0, plot.rect.y1].map(|y| Pixel::new(dot.x, y));
                sketch.line(ends[0], ends[1], 1.0, palette.faint_text);
                sketch.ring(dot, 4.5 * unit, palette.text);
            }
        }
        let Some((_, last)) = plots.last() else { return };
        if self.marked.is_some() {
            for serial in [0, 250, 500, 750, CLASSES - 1] {
                last.draw_tick(sketch, serial as f64 / CLASSES as f64, serial, palette);
            }
        }
        let across =
            if self.marked.is_some() { "Last three digits of the serial" } else { "All grids, by total" };
        sketch.text(Pixel::new(last.rect.center().x, frame.y1 - 8.0 * unit), Anchor::Centre, across, name);
    }

    fn plots(&self, frame: Rect, unit: f64) -> Vec<(Series, PlotArea)> {
        let size = Series { name: "Best size", value: |winner| winner.square.size().get() as i32 };
        let total = Series { name: "Best total", value: |winner| winner.total };
        let all = if self.part == Part::Two { vec![size, total] } else { vec![total] };
        let height = (frame.height() - 32.0 * unit) / all.len() as f64;
        let with_plot = |(index, series): (usize, Series)| {
            let band =
                Rect::from_origin_size((frame.x0, frame.y0 + index as f64 * height), (frame.width(), height));
            let rect = (band - Insets::new(32.0 * unit, 26.0 * unit, 14.0 * unit, 8.0 * unit)).round();
            let values = || self.winners.iter().map(series.value);
            let plot = PlotArea::new(rect, values().min().unwrap_or(0)..=values().max().unwrap_or(0), 0.0);
            (series, plot)
        };
        all.into_iter().enumerate().map(with_plot).collect()
    }

    fn dot(&self, series: &Series, plot: &PlotArea, serial: usize) -> Pixel {
        plot.place(serial as f64 / CLASSES as f64, (series.value)(&self.winners[serial]))
    }
}
