//! Some rows and columns of a summed-area table, with their numbers.

use kurbo::{Rect, Size as PixelSize};

use crate::check::power::lookups::Lookup;
use crate::render::colour::Colour;
use crate::render::palette::Palette;
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::Pixel;
use crate::solver::Size;

/// The colours of what a sum adds and of what it takes off.
pub const ADDED: Colour = Palette::PART_ONE;
pub const TAKEN_OFF: Colour = Palette::WRONG_GUESS;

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
        let (lettering, gap) = (Lettering::regular(size, palette.faint_text), size * sketch.unit);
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
