//! The top left of a grid beside its summed-area table, small enough for every number to be read.
//!
//! ```text
//!                  0  0  0  0
//!   2 −3  4        0  2 −1  3
//!   1  0 −5        0  3  0
//!
//!   T(2,2) = 0 + 3 + (−1) − 2 = 0
//! ```

use std::sync::Arc;

use kurbo::{Insets, Rect, Vec2};

use super::rectangles::{
    ADDED, Entry, OVERDRAWN_ALPHA, TAKEN_OFF, TableLayout, Term, dim_beyond, written_out,
};
use super::{GridExample, HeatCells, Rectangles};
use crate::render::palette::Colour;
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::swatch::Swatch;
use crate::render::view::{Pixel, View, offset};
use crate::render::{Bitmap, Caption, Key, raster};
use crate::solver::power::Square;
use crate::solver::power::lookups::neighbours;
use crate::solver::{Grid, Point, Size};
use crate::wording::signed;

/// The places of the grid, and of the table with its zeros, among the cells of the picture.
const GRID_CORNER: Point = Point::new(1, 2);
const TABLE_CORNER: Point = Point::new(8, 1);
const FILLING_RULE: &str = "T(X,Y) = power + left + above − corner";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridTopic {
    Filling,
    LookingUp(Square),
    /// A hint that has no table.
    Example(GridExample),
}

#[derive(Clone)]
pub struct SmallGrid {
    /// Their shading is by power.
    pub cells: HeatCells,
    pub topic: GridTopic,
    /// How many entries have been filled in, or how many lookups taken.
    pub step: usize,
}

impl SmallGrid {
    pub const CELLS: Size = Size::square(6);
    /// The cells of the whole picture.
    pub const EXTENT: Size = Size::new(15, 10);
    /// The points around the picture.
    pub const MARGINS: Insets = Insets::new(0.0, 12.0, 28.0, 12.0);

    /// The cell of the grid that a cell of the picture shows, or whose entry it shows.
    pub fn cell_at(place: Point) -> Option<Point> {
        let left = if place.x > TABLE_CORNER.x { TABLE_CORNER.x + 1 } else { GRID_CORNER.x };
        let cell = Point::new(place.x.checked_sub(left)?, place.y.checked_sub(GRID_CORNER.y)?);
        Self::CELLS.contains(cell).then_some(cell)
    }

    /// The square that is being looked up.
    pub fn square(&self) -> Option<Square> {
        if let GridTopic::LookingUp(square) = self.topic { Some(square) } else { None }
    }

    pub fn legend(&self) -> Vec<Key> {
        if let GridTopic::Example(_) = self.topic {
            return Vec::new();
        }
        let mut keys = Rectangles::legend();
        if self.square().is_none() {
            keys[0] = Key::new(Swatch::Outline(Colour::WHITE), "What the new entry sums");
        }
        keys
    }

    /// The sum of this step, with its numbers.
    pub fn equation(&self) -> String {
        if let Some(rectangles) = self.rectangles() {
            return rectangles.equation();
        }
        let Some(cell) = self.newest() else { return String::new() };
        let solved = &self.cells.survey.solved;
        let reach = reach_of(cell);
        let neighbours =
            neighbours(cell).map(|lookup| (lookup.sign, signed(solved.table().entry(lookup.reach))));
        let terms = written_out([(1, signed(solved.powers()[cell]))].into_iter().chain(neighbours));
        format!("T({cell}) = {terms} = {}", signed(solved.table().entry(reach)))
    }

    pub(in crate::render) fn paint(&self, view: &View) -> Bitmap {
        let scale = &self.cells.scale();
        let powers = self.cells.survey.solved.powers();
        let backdrop = self.cells.palette.backdrop;
        let colours = &Grid::from_fn(Self::EXTENT, |place| match Self::cell_at(place) {
            Some(cell) if place.x < TABLE_CORNER.x && !matches!(self.topic, GridTopic::Example(_)) => {
                scale.colour(powers[cell])
            }
            _ => backdrop,
        });
        raster::paint_flat(view, Self::EXTENT, backdrop, |y| move |x| colours.row(y)[x])
    }

    pub(in crate::render) fn draw(&self, sketch: &mut Sketch, view: &View) {
        if let GridTopic::Example(example) = self.topic {
            return example.draw(sketch, view, &self.cells);
        }
        let palette = self.cells.palette;
        let text_size = (0.36 * view.zoom()).floor();
        let on_grid = View { origin: view.cell_rect(GRID_CORNER).origin().to_vec2(), ..*view };
        let grid = on_grid.block_rect(Point::new(0, 0), Self::CELLS);
        let lines: Vec<Option<usize>> = (0..=Self::CELLS.width).map(Some).collect();
        let frame = view.block_rect(TABLE_CORNER, Size::square(lines.len()));
        let table = TableLayout { columns: &lines, rows: &lines, frame, text_size };
        TableLayout { columns: &lines[1..], rows: &lines[1..], frame: grid, text_size }
            .draw_headings(sketch, palette);

        if let Some(rectangles) = self.rectangles() {
            rectangles.draw_over(sketch, &on_grid, Self::CELLS, palette);
            table.draw(sketch, palette, |reach| rectangles.entry_at(reach));
        } else {
            self.draw_newest(sketch, &on_grid, grid);
            table.draw(sketch, palette, |reach| self.entry_while_filling(reach));
        }

        // The numbers come last, so that those of dimmed cells can still be read and added up.
        for cell in Self::CELLS.points() {
            let power = self.cells.survey.solved.powers()[cell];
            let colour = self.cells.scale().colour(power);
            let ink = match self.times_in_sum(cell) {
                0 => palette.text,
                1 => colour.legible_ink(),
                _ => colour.under(TAKEN_OFF, OVERDRAWN_ALPHA).legible_ink(),
            };
            let lettering = Lettering::regular(text_size, ink);
            sketch.text(on_grid.cell_rect(cell).center(), Anchor::Centre, signed(power), lettering);
        }

        self.draw_words(sketch, view, text_size);
    }

    fn draw_words(&self, sketch: &mut Sketch, view: &View, text_size: f64) {
        let palette = self.cells.palette;
        let at = |x: f64, y: f64| (view.origin + Vec2::new(x, y) * view.scale).to_point();
        let title = Lettering::bold(0.8 * text_size, palette.text);
        sketch.text(at(offset(GRID_CORNER).x, 0.25), Anchor::Left, "The power of each cell", title);
        sketch.text(at(offset(TABLE_CORNER).x, 0.25), Anchor::Left, "The table T", title);
        let rule = if self.square().is_some() { Rectangles::RULE } else { FILLING_RULE };
        let middle = (GRID_CORNER.x + Self::EXTENT.width) as f64 / 2.0;
        for (y, text, lettering) in [
            (8.7, rule.to_owned(), Lettering::regular(text_size, palette.faint_text)),
            (9.4, self.equation(), Lettering::bold(1.15 * text_size, palette.text)),
        ] {
            sketch.text(at(middle, y), Anchor::Centre, text, lettering);
        }
    }

    pub(in crate::render) fn caption(&self) -> Caption {
        let of_table = |subject: &str| {
            let serial = self.cells.survey.serial().abbreviated();
            ("a summed-area table", format!("{subject}   ·   The first cells of serial {serial}"))
        };
        let (title, subtitle) = match self.topic {
            GridTopic::Filling => of_table("Each entry is the sum of all cells from the top left up to it"),
            GridTopic::LookingUp(_) => of_table("Any square's total takes four of its entries"),
            GridTopic::Example(_) => ("a hint", String::new()),
        };
        Caption {
            title: format!("Chronal Charge: {title}"),
            subject: None,
            subtitle,
            // The rule is part of the picture.
            rule: None,
            legend: self.legend(),
        }
    }

    fn rectangles(&self) -> Option<Rectangles> {
        let table = Some(Arc::clone(self.cells.survey.solved.table()));
        Some(Rectangles { square: self.square()?, table, step: self.step })
    }

    /// The cell whose entry has just been filled in.
    fn newest(&self) -> Option<Point> {
        Some(Self::CELLS.point_at(self.step.checked_sub(1)?))
    }

    /// How often the sum of this step holds a cell.
    fn times_in_sum(&self, cell: Point) -> i32 {
        match self.rectangles() {
            Some(rectangles) => rectangles.times_in_sum(cell),
            None => self.newest().is_none_or(|newest| reach_of(newest).contains(cell)).into(),
        }
    }

    fn draw_newest(&self, sketch: &mut Sketch, on_grid: &View, grid: Rect) {
        let Some(cell) = self.newest() else { return };
        let summed = on_grid.block_rect(Point::new(0, 0), reach_of(cell));
        dim_beyond(sketch, grid, Pixel::new(summed.x1, summed.y1), self.cells.palette);
        sketch.edged_frame(summed, 3.0, Colour::WHITE);
        sketch.edged_frame(on_grid.cell_rect(cell).inset(-sketch.pixels(4.0)), 3.0, ADDED);
    }

    fn entry_while_filling(&self, reach: Size) -> Entry {
        let is_filled = reach.area() == 0
            || Self::CELLS.index_of(Point::new(reach.width - 1, reach.height - 1)) < self.step;
        if !is_filled {
            return Entry::default();
        }
        let term = self.newest().and_then(|cell| {
            if reach == reach_of(cell) {
                return Some(Term { name: "new", colour: self.cells.palette.text });
            }
            neighbours(cell).into_iter().find(|lookup| lookup.reach == reach).map(Term::from)
        });
        Entry { text: signed(self.cells.survey.solved.table().entry(reach)), term }
    }
}

/// The rectangle from the top left up to a cell.
fn reach_of(cell: Point) -> Size {
    Size::new(cell.column(), cell.row())
}
