//! A square's total from four lookups: their rectangles on the grid, and their entries in the table.

use std::sync::Arc;

use kurbo::{Rect, Size as PixelSize};

use super::overlay::{outline, ring_cell};
use crate::render::Key;
use crate::render::palette::{Colour, Palette};
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::swatch::Swatch;
use crate::render::view::{Pixel, View};
use crate::solver::power::Square;
use crate::solver::power::lookups::{Lookup, Table, lookups};
use crate::solver::{Point, Size};
use crate::wording::signed;

/// How strongly the cells that have been taken off once too often are tinted.
pub(super) const OVERDRAWN_ALPHA: u8 = 150;
/// These lengths are in points.
const ENTRY_HEIGHT: f64 = 32.0;
const LINE: f64 = 20.0;
/// The colours of what a sum adds and of what it takes off.
pub const ADDED: Colour = Palette::PART_ONE;
pub const TAKEN_OFF: Colour = Palette::WRONG_GUESS;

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
        let grid = rect_of(cells);
        let square = view.square_rect(self.square);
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
            let Term { name, colour } = lookup.into();
            let rect = view.cell_rect(cell);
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
        let unit = sketch.unit;
        let corner = self.square.corner();
        let side = self.square.size().get();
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

/// How one entry is shown.
#[derive(Default)]
pub struct Entry {
    pub text: String,
    pub term: Option<Term>,
}

/// An entry's part in the sum at hand.
#[derive(Clone, Copy)]
pub struct Term {
    pub name: &'static str,
    pub colour: Colour,
}

impl From<Lookup> for Term {
    fn from(lookup: Lookup) -> Self {
        Self { name: lookup.name, colour: if lookup.sign > 0 { ADDED } else { TAKEN_OFF } }
    }
}

pub struct TableLayout<'a> {
    /// The X of each column and the Y of each row. `None` stands for those that are left out.
    pub columns: &'a [Option<usize>],
    pub rows: &'a [Option<usize>],
    /// The place of the entries. Their X and Y are written outside it.
    pub frame: Rect,
    /// The size of the numbers, in points.
    pub text_size: f64,
}

impl TableLayout<'_> {
    pub fn draw(&self, sketch: &mut Sketch, palette: &Palette, entry_at: impl Fn(Size) -> Entry) {
        self.draw_headings(sketch, palette);
        let small = (0.55 * self.text_size).max(9.0);
        for cell in Size::new(self.columns.len(), self.rows.len()).points() {
            let rect = self.cell_rect(cell.x, cell.y).inset(-sketch.pixels(1.0));
            let (Some(x), Some(y)) = (self.columns[cell.x], self.rows[cell.y]) else { continue };
            let Entry { text, term } = entry_at(Size::new(x, y));
            let fill = term.map_or(palette.backdrop.toward(palette.rule, 0.55), |term| term.colour);
            sketch.fill(rect, 3.0 * sketch.unit, fill);
            let mut centre = rect.center();
            let lettering = if let Some(term) = term {
                let top = Pixel::new(centre.x, rect.y0 + 0.8 * small * sketch.unit);
                sketch.text(top, Anchor::Centre, term.name, Lettering::bold(small, fill.legible_ink()));
                centre.y += 0.45 * small * sketch.unit;
                Lettering::bold(self.text_size, fill.legible_ink())
            } else {
                // The row and the column of zeros lie off the grid.
                Lettering::regular(self.text_size, if x * y == 0 { palette.faint_text } else { palette.text })
            };
            sketch.text(centre, Anchor::Centre, text, lettering);
        }
    }

    pub fn draw_headings(&self, sketch: &mut Sketch, palette: &Palette) {
        let size = (0.6 * self.text_size).max(10.0);
        let lettering = Lettering::regular(size, palette.faint_text);
        let gap = size * sketch.unit;
        let name = |number: &Option<usize>| number.map_or("…".to_owned(), |number| number.to_string());
        for (index, x) in self.columns.iter().enumerate() {
            let at = Pixel::new(self.cell_rect(index, 0).center().x, self.frame.y0 - gap);
            sketch.text(at, Anchor::Centre, name(x), lettering);
        }
        for (index, y) in self.rows.iter().enumerate() {
            let at = Pixel::new(self.frame.x0 - 0.6 * gap, self.cell_rect(0, index).center().y);
            sketch.text(at, Anchor::Right, name(y), lettering);
        }
    }

    /// What is left out takes half the room of an entry.
    fn cell_rect(&self, column: usize, row: usize) -> Rect {
        let length = |lines: &[Option<usize>]| {
            lines.iter().map(|line| if line.is_some() { 1.0 } else { 0.5 }).sum::<f64>()
        };
        let whole = PixelSize::new(
            self.frame.width() / length(self.columns),
            self.frame.height() / length(self.rows),
        );
        let corner = |column: usize, row: usize| {
            self.frame.origin()
                + (length(&self.columns[..column]) * whole.width, length(&self.rows[..row]) * whole.height)
        };
        Rect::from_points(corner(column, row), corner(column + 1, row + 1)).round()
    }
}
