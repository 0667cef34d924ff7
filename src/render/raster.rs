//! Filling a view's pixels from a grid, one row of cells at a time.

use std::ops::Range;

use super::colour::Colour;
use super::view::View;
use crate::solver::{Grid, Size};

pub type Bitmap = Grid<Colour>;

/// What one column or row of pixels shows.
#[derive(Clone, Copy)]
pub struct Sample {
    pub cell: usize,
    /// Pixels since that cell began.
    pub within: usize,
}

/// The pixels along one axis that show a cell, and what each shows.
fn sample_axis(pixels: usize, origin: f64, scale: f64, cells: usize) -> (Range<usize>, Vec<Sample>) {
    let end = ((origin + (cells as f64 * scale).ceil()) as usize).min(pixels);
    let covered = (origin as usize).min(end)..end;
    let samples = covered.clone().map(|pixel| {
        let from_origin = pixel as f64 - origin;
        let cell = ((from_origin / scale) as usize).min(cells - 1);
        let within = (from_origin - (cell as f64 * scale).ceil()).min(scale.ceil() - 1.0);
        Sample { cell, within: within as usize }
    });
    (covered, samples.collect())
}

/// Calls `paint_row` with each row of pixels that shows cells, to append one colour per column.
pub fn paint_rows(
    view: &View,
    cells: Size,
    backdrop: Colour,
    mut paint_row: impl FnMut(Sample, &[Sample], &mut Vec<Colour>),
) -> Bitmap {
    let Size { width, height } = view.pixels;
    let (across, columns) = sample_axis(width, view.origin.x, view.scale, cells.width);
    let (down, rows) = sample_axis(height, view.origin.y, view.scale, cells.height);
    let mut pixels = Vec::with_capacity(view.pixels.area());
    if !columns.is_empty() {
        for (y, row) in down.zip(rows) {
            pixels.resize(y * width + across.start, backdrop);
            paint_row(row, &columns, &mut pixels);
        }
    }
    pixels.resize(view.pixels.area(), backdrop);
    Grid::from_cells(view.pixels, pixels)
}

/// Paints each cell in one colour. `colours_of_row(y)` gives the colour of each x.
pub fn paint_flat<Row: Fn(usize) -> Colour>(
    view: &View,
    cells: Size,
    backdrop: Colour,
    colours_of_row: impl Fn(usize) -> Row,
) -> Bitmap {
    let mut painted: Option<(usize, Range<usize>)> = None;
    paint_rows(view, cells, backdrop, |row, columns, pixels| match &painted {
        Some((cell, above)) if *cell == row.cell => pixels.extend_from_within(above.clone()),
        _ => {
            painted = Some((row.cell, pixels.len()..pixels.len() + columns.len()));
            let colour = colours_of_row(row.cell);
            pixels.extend(columns.iter().map(|column| colour(column.cell)));
        }
    })
}
