//! A row scan under way: the cursor, the side that it is on, and a wrong rule beside it.

use std::sync::Arc;

use kurbo::Rect;

use super::MapCells;
use super::ray::{self, Numbered, READABLE_ZOOM};
use crate::render::palette::Colour;
use crate::render::sketch::Sketch;
use crate::render::view::View;
use crate::solver::pipes::Solution;
use crate::solver::pipes::row_scan::{self, Moment, WrongRule};
use crate::solver::{Point, Size};
use crate::wording::grouped;

/// What the steps of a scan go through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScanSpan {
    Row,
    WholeMap,
}

#[derive(Clone)]
pub struct RowScan {
    pub cursor: Point,
    pub span: ScanSpan,
    pub tells_count: bool,
    solution: Solution,
    /// The enclosed tiles of the rows above.
    counted_above: usize,
    moments: Arc<[Moment]>,
    rival: Option<(WrongRule, Arc<[Moment]>)>,
}

impl RowScan {
    pub fn new(solution: &Solution, row: usize, span: ScanSpan, rule: Option<WrongRule>) -> Self {
        let above = &solution.tiles().cells()[..row * solution.size().width];
        Self {
            cursor: Point::new(0, row),
            span,
            tells_count: true,
            solution: solution.clone(),
            counted_above: above.iter().filter(|tile| tile.is_enclosed()).count(),
            moments: row_scan::scan(solution, row, None).into(),
            rival: rule.map(|rule| (rule, row_scan::scan(solution, row, Some(rule)).into())),
        }
    }

    pub fn last_step(&self) -> usize {
        let size = self.solution.size();
        if self.span == ScanSpan::Row { size.width - 1 } else { size.area() - 1 }
    }

    /// The step at which it comes to a tile of its span.
    pub fn step_at(&self, tile: Point) -> usize {
        if self.span == ScanSpan::Row { tile.x } else { self.solution.size().index_of(tile) }
    }

    pub fn seek(&mut self, step: usize) {
        let tile = self.solution.size().point_at(step);
        if self.span == ScanSpan::WholeMap && tile.y != self.cursor.y {
            *self = Self {
                tells_count: self.tells_count,
                ..Self::new(&self.solution, tile.y, self.span, self.rule())
            };
        }
        self.cursor.x = tile.x;
    }

    /// Whether it has come to the last tile of the map, where its count is part 2.
    pub fn is_over(&self) -> bool {
        self.solution.size().index_of(self.cursor) + 1 == self.solution.size().area()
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

    /// The count from the top of the map, if that may be told.
    pub fn count(&self) -> Option<usize> {
        self.tells_count.then(|| self.counted_above + self.moment().count)
    }

    pub(super) fn draw(&self, sketch: &mut Sketch, view: &View, map: &MapCells) {
        let palette = map.palette;
        let cells = map.size();
        let y = self.cursor.y;
        let shown = view.visible_rect(cells);
        let room = view.room_for_labels(cells);
        let row = view.block_rect(Point::new(0, y), Size::new(cells.width, 1));
        let lane = |middle: f64| {
            Rect { y0: middle, y1: middle, ..row }
                .inflate(0.0, (0.07 * view.scale).max(1.5 * view.unit))
                .round()
        };
        let height = ray::height_in(view, y);
        let flips = self.flips(&self.moments);
        self.draw_sides(sketch, view, map, lane(height), &flips, palette.enclosed);
        if let Some((_, moments)) = &self.rival {
            let lower = lane(row.y1 - (height - row.y0));
            self.draw_sides(sketch, view, map, lower, &self.flips(moments), palette.fault);
        }
        let cuts = ray::cuts_in(view, shown, y, &flips, Numbered::Rightward);
        if view.zoom() >= READABLE_ZOOM {
            ray::draw_cuts(sketch, view, row, &cuts, None, palette);
        } else {
            ray::draw_dots(sketch, view, &cuts, palette);
        }
        sketch.reserve(row.intersect(view.rect()));

        let cursor = view.cell_rect(self.cursor);
        sketch.edged_frame(cursor, 2.0, palette.text);
        let text = match self.count() {
            Some(count) if self.is_over() => format!("Part 2: {count}"),
            // Words that change at every frame of a whole map cannot be read.
            Some(count) if self.span == ScanSpan::WholeMap => format!("Count {}", grouped(count)),
            Some(count) => format!("{} · count {}", self.moment().headline(), grouped(count)),
            None if self.span == ScanSpan::WholeMap => "Count hidden".to_owned(),
            None => self.moment().headline(),
        };
        let is_lit = self.moment().is_inside || self.span == ScanSpan::WholeMap;
        let target = if self.span == ScanSpan::WholeMap { row.intersect(shown) } else { cursor };
        sketch.tag(target, room, &text, if is_lit { palette.enclosed } else { palette.text });
        if let Some(parting) = self.parting().filter(|parting| parting.x <= self.cursor.x) {
            let tile = view.cell_rect(parting);
            sketch.edged_frame(tile, 2.0, palette.fault);
            sketch.tag(tile, room, "The two part here", palette.fault);
        }
    }

    /// The columns up to the cursor at which a scan has changed sides.
    fn flips(&self, moments: &[Moment]) -> Vec<usize> {
        (0..=self.cursor.x).filter(|&x| moments[x].has_flipped).collect()
    }

    /// A thick band where a scan is inside, and a thin line where it is outside.
    fn draw_sides(
        &self,
        sketch: &mut Sketch,
        view: &View,
        map: &MapCells,
        lane: Rect,
        flips: &[usize],
        inside: Colour,
    ) {
        let shown = view.visible_rect(map.size());
        let middles = flips.iter().map(|&x| view.cell_rect(Point::new(x, 0)).center().x.round());
        let edges: Vec<f64> =
            [lane.x0].into_iter().chain(middles).chain([view.cell_rect(self.cursor).x1]).collect();
        for (index, run) in edges.windows(2).enumerate() {
            let band = Rect { x0: run[0].max(shown.x0), x1: run[1].min(shown.x1), ..lane };
            if band.width() <= 0.0 {
                continue;
            }
            if index % 2 == 0 {
                sketch.fill(band.inflate(0.0, view.unit - lane.height() / 2.0), 0.0, map.palette.text);
            } else {
                sketch.fill(band.inflate(0.0, view.unit), 0.0, map.palette.paper);
                sketch.fill(band, 0.0, inside);
            }
        }
    }
}

/// The words for a moment.
impl Moment {
    pub fn side(self) -> &'static str {
        if self.is_inside { "inside" } else { "outside" }
    }

    /// What happened here, in a few words.
    pub fn headline(self) -> String {
        match self.pipe {
            None if self.is_inside => "Inside: count it".to_owned(),
            None => "Outside: skip it".to_owned(),
            Some(pipe) if self.has_flipped => format!("{pipe} is a crossing: now {}", self.side()),
            Some(pipe) => format!("{pipe} is no crossing: still {}", self.side()),
        }
    }

    /// Why the right rule does that.
    pub fn reason(self) -> &'static str {
        match self.pipe {
            None => "This tile is not on the loop, so the side stays. A stray pipe is no wall.",
            Some(_) if self.has_flipped => "This pipe opens north, so the scan cuts it and changes sides.",
            Some(_) => "This pipe does not open north, so the scan passes above it.",
        }
    }
}
