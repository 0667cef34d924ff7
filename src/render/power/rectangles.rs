//! A square's total from four lookups: their rectangles on the grid, and their entries in the table.

use std::sync::Arc;

use kurbo::Rect;

use super::overlay::{outline, ring_cell};
use super::table::{ADDED, Entry, TAKEN_OFF, TableLayout, Term};
use crate::check::power::lookups::{Lookup, Table, lookups};
use crate::render::Key;
use crate::render::colour::Colour;
use crate::render::palette::Palette;
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::swatch::Swatch;
use crate::render::view::{Pixel, View};
use crate::solver::power::Square;
use crate::solver::{Point, Size};
use crate::wording::signed;

/// How strongly the cells that have been taken off once too often are tinted.
pub(super) const OVERDRAWN_ALPHA: u8 = 150;
/// These lengths are in points.
const ENTRY_HEIGHT: f64 = 32.0;
const LINE: f64 = 20.0;

#[derive(Clone)]
pub struct Rectangles {
    pub square: Square,
    /// It is `None` where the square's total may not be told.
    pub table: Option<Arc<Table>>,
    /// How many lookups have been taken.
    pub step: usize,
}

impl Rectangles {
    pub const STEPS: usize = 4;
    pub const RULE: &str = "The square = D − B − C + A";
    /// The points that [`draw`](Self::draw) needs.
    pub const HEIGHT: f64 = 4.5 * ENTRY_HEIGHT + 6.7 * LINE;

    /// The sum of the lookups that have been taken.
    pub fn sum(&self) -> Option<i32> {
        let table = self.table.as_ref()?;
        Some(self.taken().map(|lookup| lookup.sign * table.entry(lookup.reach)).sum())
    }

    /// The sum so far with its numbers, such as `D − B = 4 − (−8) = 12`.
    pub fn equation(&self) -> String {
        let (Some(table), Some(sum)) = (&self.table, self.sum()) else { return String::new() };
        let names = written_out(self.taken().map(|lookup| (lookup.sign, lookup.name.to_owned())));
        let numbers =
            written_out(self.taken().map(|lookup| (lookup.sign, signed(table.entry(lookup.reach)))));
        match self.step {
            0 => String::new(),
            1 => format!("{names} = {numbers}"),
            _ => format!("{names} = {numbers} = {}", signed(sum)),
        }
    }

    /// How often the sum so far holds a cell. Before the first lookup, the square stands for the sum.
    pub(super) fn times_in_sum(&self, cell: Point) -> i32 {
        let steps = if self.step == 0 { Self::STEPS } else { self.step };
        let holding =
            lookups(self.square).into_iter().take(steps).filter(|lookup| lookup.reach.contains(cell));
        holding.map(|lookup| lookup.sign).sum()
    }

    pub fn legend() -> Vec<Key> {
        let keys = [(Colour::WHITE, "The square"), (ADDED, "Added"), (TAKEN_OFF, "Taken off")];
        keys.map(|(colour, name)| Key::new(Swatch::Outline(colour), name)).to_vec()
    }

    /// The cells that the sum holds are left bright, and the others are dimmed.
    pub(super) fn draw_over(&self, sketch: &mut Sketch, view: &View, cells: Size, palette: &Palette) {
        let rect_of = |reach: Size| view.block_rect(Point::new(0, 0), reach);
        let (grid, square) = (rect_of(cells), view.square_rect(self.square));
        let corner = self.square.corner();
        dim_beyond(sketch, grid, Pixel::new(square.x1, square.y1), palette);
        // These are the corner, what is above the square, and what is left of it, each with one of its cells.
        for (rect, cell) in [
            (Rect { x1: square.x0, y1: square.y0, ..grid }, Point::new(0, 0)),
            (Rect { y0: grid.y0, y1: square.y0, ..square }, Point::new(corner.x, 0)),
            (Rect { x0: grid.x0, x1: square.x0, ..square }, Point::new(0, corner.y)),
        ] {
            match self.times_in_sum(cell) {
                0 => sketch.fill(rect, 0.0, dimming(palette)),
                -1 => sketch.fill(rect, 0.0, TAKEN_OFF.with_alpha(OVERDRAWN_ALPHA)),
                _ => {}
            }
        }
        for lookup in self.taken().filter(|lookup| lookup.reach.area() > 0) {
            let width = if self.taken().last() == Some(lookup) { 3.0 } else { 1.0 };
            sketch.edged_frame(rect_of(lookup.reach), width, Term::from(lookup).colour);
        }
        outline(sketch, view, self.square, Colour::WHITE);
    }

    /// Names each rectangle at its last cell, where the table has its sum. The square gets the result.
    pub(super) fn draw_labels(&self, sketch: &mut Sketch, view: &View, room: Rect) {
        for lookup in self.taken().filter(|lookup| lookup.reach.area() > 0) {
            let cell = Point::new(lookup.reach.width - 1, lookup.reach.height - 1);
            let (Term { name, colour }, rect) = (lookup.into(), view.cell_rect(cell));
            ring_cell(sketch, view, cell, colour);
            sketch.reserve(rect);
            sketch.tag(rect, room, &format!("{name} = {}", self.text_at(lookup.reach)), colour);
        }
        if self.step == Self::STEPS
            && let Some(total) = self.sum()
        {
            let text = format!("D − B − C + A = {}", signed(total));
            sketch.tag(view.square_rect(self.square), room, &text, Colour::WHITE);
        }
    }

    /// The table around the four entries, and under it their sum.
    pub fn draw(&self, sketch: &mut Sketch, frame: Rect, palette: &Palette) {
        let (unit, corner, side) = (sketch.unit, self.square.corner(), self.square.size().get());
        let around = |first: usize| -> Vec<Option<usize>> {
            if side <= 3 {
                return (first..=first + side).map(Some).collect();
            }
            vec![Some(first), Some(first + 1), None, Some(first + side - 1), Some(first + side)]
        };
        let top = frame.y0 + LINE * unit;
        let entries = Rect::new(frame.x0 + 30.0 * unit, top, frame.x1, top + 4.5 * ENTRY_HEIGHT * unit);
        let layout = TableLayout {
            columns: &around(corner.x),
            rows: &around(corner.y),
            frame: entries,
            text_size: 12.0,
        };
        layout.draw(sketch, palette, |reach| self.entry_at(reach));

        let mut line = |index: usize, [name, place, number]: [String; 3], lettering: Lettering| {
            let y = entries.y1 + (index as f64 + 0.9) * LINE * unit;
            sketch.text(Pixel::new(entries.x0, y), Anchor::Left, name, lettering);
            sketch.text(Pixel::new(entries.x0 + 56.0 * unit, y), Anchor::Left, place, lettering);
            sketch.text(Pixel::new(entries.x1, y), Anchor::Right, number, lettering);
        };
        for (index, lookup) in lookups(self.square).into_iter().enumerate() {
            let name = format!("{} {}", symbol_of(lookup.sign), lookup.name);
            let place = format!("T({},{})", lookup.reach.width, lookup.reach.height);
            let ink = if index < self.step { palette.text } else { palette.faint_text };
            line(index, [name, place, self.text_at(lookup.reach)], Lettering::regular(13.0, ink));
        }
        let (name, place) = if self.step == Self::STEPS {
            ("Total", self.square.to_string())
        } else {
            ("So far", String::new())
        };
        let sum = self.sum().map_or("hidden".to_owned(), signed);
        line(Self::STEPS, [name.to_owned(), place, sum], Lettering::bold(13.0, palette.text));
    }

    pub(super) fn entry_at(&self, reach: Size) -> Entry {
        let lookup = self.taken().find(|lookup| lookup.reach == reach);
        Entry { text: self.text_at(reach), term: lookup.map(Term::from) }
    }

    fn text_at(&self, reach: Size) -> String {
        self.table.as_ref().map_or("hidden".to_owned(), |table| signed(table.entry(reach)))
    }

    fn taken(&self) -> impl Iterator<Item = Lookup> + use<> {
        lookups(self.square).into_iter().take(self.step)
    }
}

/// Writes terms with their signs as a sum, such as `4 − (−8) + 1`. The first is always added.
pub(super) fn written_out(terms: impl Iterator<Item = (i32, String)>) -> String {
    let mut sum = String::new();
    for (sign, term) in terms {
        sum = if sum.is_empty() {
            term
        } else if term.starts_with('−') {
            format!("{sum} {} ({term})", symbol_of(sign))
        } else {
            format!("{sum} {} {term}", symbol_of(sign))
        };
    }
    sum
}

fn symbol_of(sign: i32) -> char {
    if sign > 0 { '+' } else { '−' }
}

/// Dims all of `grid` but the rectangle from its top left to `corner`.
pub(super) fn dim_beyond(sketch: &mut Sketch, grid: Rect, corner: Pixel, palette: &Palette) {
    for rect in [Rect { x0: corner.x, y1: corner.y, ..grid }, Rect { y0: corner.y, ..grid }] {
        sketch.fill(rect, 0.0, dimming(palette));
    }
}

fn dimming(palette: &Palette) -> Colour {
    palette.backdrop.with_alpha(180)
}
