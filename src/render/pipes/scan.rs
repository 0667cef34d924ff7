//! A row scan under way: the cursor, the side that it is on, and a wrong rule beside it.

use std::sync::Arc;

use kurbo::Rect;

use super::MapCells;
use crate::check::pipes::row_scan::{self, Moment, WrongRule};
use crate::render::colour::Colour;
use crate::render::sketch::Sketch;
use crate::render::swatch::Swatch;
use crate::render::view::{Pixel, View};
use crate::solver::pipes::{Class, Solution};
use crate::solver::{Point, Size};
use crate::wording::grouped;

#[derive(Clone)]
pub struct RowScan {
    pub cursor: Point,
    /// The enclosed tiles of the rows above, or `None` where no count may be told.
    pub counted_above: Option<usize>,
    moments: Arc<[Moment]>,
    rival: Option<(WrongRule, Arc<[Moment]>)>,
}

impl RowScan {
    pub fn new(solution: &Solution, row: usize, rule: Option<WrongRule>) -> Self {
        let above = &solution.tiles().cells()[..row * solution.size().width];
        Self {
            cursor: Point::new(0, row),
            counted_above: Some(above.iter().filter(|tile| tile.class() == Class::Enclosed).count()),
            moments: row_scan::scan(solution, row, None).into(),
            rival: rule.map(|rule| (rule, row_scan::scan(solution, row, Some(rule)).into())),
        }
    }

    pub fn moment(&self) -> Moment {
        self.moments[self.cursor.x]
    }

    pub fn rule(&self) -> Option<WrongRule> {
        self.rival.as_ref().map(|(rule, _)| *rule)
    }

    pub fn rival_moment(&self) -> Option<Moment> {
        self.rival.as_ref().map(|(_, moments)| moments[self.cursor.x])
    }

    /// The tile of this row at which the wrong rule leaves the right one.
    pub fn parting(&self) -> Option<Point> {
        Some(Point::new(row_scan::parting(&self.moments, &self.rival.as_ref()?.1)?, self.cursor.y))
    }

    /// From the top of the map.
    pub fn count(&self) -> Option<usize> {
        Some(self.counted_above? + self.moment().count)
    }

    pub(super) fn draw(&self, sketch: &mut Sketch, view: &View, map: &MapCells) {
        let (palette, cells) = (map.palette, map.size());
        let shown = view.visible_rect(cells);
        let row = view.block_rect(Point::new(0, self.cursor.y), Size::new(cells.width, 1));
        for other in [Rect { y1: row.y0, ..shown }, Rect { y0: row.y1, ..shown }] {
            if other.height() > 0.0 {
                sketch.fill(other.intersect(shown), 0.0, palette.paper.with_alpha(150));
            }
        }
        let lane = (0.2 * view.scale).clamp(4.0 * view.unit, 10.0 * view.unit).round();
        let upper = Rect { y0: row.y0 - lane - view.unit, y1: row.y0 - view.unit, ..row };
        draw_sides(sketch, view, map, upper, &self.moments[..=self.cursor.x], palette.enclosed);
        if let Some((_, moments)) = &self.rival {
            let lower = Rect { y0: row.y1 + view.unit, y1: row.y1 + lane + view.unit, ..row };
            draw_sides(sketch, view, map, lower, &moments[..=self.cursor.x], palette.fault);
        }
        sketch.reserve(row.inflate(0.0, lane + 2.0 * view.unit).intersect(view.rect()));

        let cursor = view.cell_rect(self.cursor);
        sketch.edged_frame(cursor, 2.0, palette.text);
        let count = self.count().map(|count| format!(" · count {}", grouped(count))).unwrap_or_default();
        let ink = if self.moment().is_inside { palette.enclosed } else { palette.text };
        sketch.tag(
            cursor.inflate(0.0, lane),
            view.room_for_labels(cells),
            &(self.moment().headline() + &count),
            ink,
        );
        if let Some(parting) = self.parting().filter(|parting| parting.x <= self.cursor.x) {
            let tile = view.cell_rect(parting);
            sketch.edged_frame(tile, 2.0, palette.fault);
            sketch.tag(
                tile.inflate(0.0, lane),
                view.room_for_labels(cells),
                "The two part here",
                palette.fault,
            );
        }
    }
}

/// A thick band where a scan is inside, a thin line where it is outside, and a dot at each flip.
fn draw_sides(
    sketch: &mut Sketch,
    view: &View,
    map: &MapCells,
    lane: Rect,
    moments: &[Moment],
    inside: Colour,
) {
    let (palette, shown) = (map.palette, view.visible_rect(map.size()));
    let middle_of = |x: usize| view.cell_rect(Point::new(x, 0)).center().x.round();
    let flips = (0..moments.len()).filter(|&x| moments[x].has_flipped).map(middle_of);
    let end = view.cell_rect(Point::new(moments.len() - 1, 0)).x1;
    let edges: Vec<f64> = [lane.x0].into_iter().chain(flips).chain([end]).collect();
    for (index, run) in edges.windows(2).enumerate() {
        let band = Rect { x0: run[0].max(shown.x0), x1: run[1].min(shown.x1), ..lane };
        match index % 2 {
            _ if band.width() <= 0.0 => {}
            0 => sketch.fill(band.inflate(0.0, view.unit - lane.height() / 2.0), 0.0, palette.faint_text),
            _ => sketch.fill(band, 0.0, inside),
        }
    }
    for &x in edges[1..edges.len() - 1].iter().filter(|x| (shown.x0..=shown.x1).contains(x)) {
        Swatch::Flip.draw(sketch, Pixel::new(x, lane.center().y), 1.4 * lane.height(), palette);
    }
}
