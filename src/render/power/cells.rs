//! The colours of a heatmap, and where on the grid they lie.
//!
//! A square's total is drawn at its centre, so that its outline lies around that colour. With an
//! even size, the centre is where four cells meet:
//!
//! ```text
//! ●───┬───┐      ● the top-left corner, which names the square
//! │  ▒▒▒  │
//! ├──▒▒▒──┤      ▒ its total
//! │  ▒▒▒  │
//! └───┴───┘
//! ```

use std::sync::Arc;

use by_address::ByAddress;
use kurbo::Vec2;

use super::{ColourMap, ColourScale, Spread, Survey, Total};
use crate::render::palette::{Colour, Palette};
use crate::render::view::{Block, Pixel, View};
use crate::render::{Bitmap, raster};
use crate::solver::power::{MAX_POWER, MIN_POWER, SIDE, Square, SquareSize};
use crate::solver::{Grid, Point, Size};

pub const GRID: Size = Size::square(SIDE);
const MEDIAN_POWER: f64 = -0.5;
/// How far along the colour map the veiled totals are. In its brightest colour, so many would glare.
const VEILED_TOP: f64 = 0.62;

/// What the colours stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shading {
    /// Each square's total, at its centre.
    Totals,
    /// Each cell's own power.
    Powers,
    /// Each square's total at its top-left cell, on an even scale, as data for programs.
    Plain,
}

/// All that decides the pixels of a heatmap.
#[derive(Clone, PartialEq)]
pub struct HeatCells {
    pub survey: ByAddress<Arc<Survey>>,
    pub shading: Shading,
    pub colours: ColourMap,
    /// The spread that the colours of totals follow, if not the survey's own.
    pub locked: Option<Spread>,
    /// Whether the best few totals all look and read alike.
    pub is_veiled: bool,
    pub palette: &'static Palette,
}

impl HeatCells {
    /// The values that have a colour.
    pub fn values(&self) -> &Grid<i32> {
        if self.shading == Shading::Powers { self.survey.solved.powers() } else { &self.survey.totals }
    }

    /// The view of the [`values`](Self::values), for a view of the picture.
    pub fn placed(&self, view: &View) -> View {
        if self.shading == Shading::Totals { on_centres(view, self.survey.size) } else { *view }
    }

    /// The top-left cells of the squares whose totals are drawn in `block`, or else nearest to it.
    pub fn corners_of(&self, block: Block) -> Block {
        let size = self.survey.size;
        let back = |cell: Point, cells: usize| {
            Square::nearest(Point::new(cell.x.saturating_sub(cells), cell.y.saturating_sub(cells)), size)
                .corner()
        };
        Block::spanning(back(block.corner, size.get() / 2), back(block.last(), (size.get() - 1) / 2))
    }

    pub fn scale(&self) -> ColourScale {
        let spread = self.locked.unwrap_or(self.survey.spread);
        let (high, top) = if self.is_veiled { (spread.ceiling, VEILED_TOP) } else { (spread.high, 1.0) };
        match self.shading {
            Shading::Totals => ColourScale::glowing(self.colours, spread.low, spread.median, high, top),
            Shading::Powers => ColourScale::glowing(self.colours, MIN_POWER, MEDIAN_POWER, MAX_POWER, 1.0),
            Shading::Plain => ColourScale::even(self.colours, spread.low, high),
        }
    }

    pub fn total(&self, square: Square) -> Total {
        let total = self.survey.solved.grid.total(square);
        let ceiling = self.survey.spread.ceiling;
        if self.is_veiled && total >= ceiling { Total::AtLeast(ceiling) } else { Total::Exactly(total) }
    }

    pub fn paint(&self, view: &View) -> Bitmap {
        let values = self.values();
        let colour_of = &self.colours_by_value();
        raster::paint_flat(&self.placed(view), values.size(), self.palette.backdrop, |y| {
            let row = values.row(y);
            move |x| colour_of(row[x])
        })
    }

    /// One pixel for each of the [`values`](Self::values).
    pub fn paint_values(&self) -> Bitmap {
        let values = self.values();
        Grid::from_cells(values.size(), values.cells().iter().copied().map(self.colours_by_value()).collect())
    }

    fn colours_by_value(&self) -> impl Fn(i32) -> Colour + use<> {
        let Spread { low, ceiling, high, .. } = self.survey.spread;
        let (low, ceiling, high) = match self.shading {
            Shading::Powers => (MIN_POWER, MAX_POWER, MAX_POWER),
            _ if self.is_veiled => (low, ceiling, high),
            _ => (low, high, high),
        };
        let scale = self.scale();
        let colours: Vec<_> = (low..=high).map(|value| scale.colour(value.min(ceiling))).collect();
        move |value| colours[(value - low) as usize]
    }
}

/// A place on the heatmap, which means both a cell and a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub cell: Point,
    /// The top-left cell of the square. It stays when the size changes.
    corner: Point,
}

impl Place {
    /// A cell, and the square that it names.
    pub fn named(cell: Point) -> Self {
        Self { cell, corner: cell }
    }

    /// The cell under a pixel, and the square whose total is drawn there or else nearest.
    pub fn under(pixel: Pixel, view: &View, size: SquareSize) -> Option<Self> {
        let totals = on_centres(view, size);
        let corner = (pixel.floor().to_vec2() - totals.origin) / totals.scale;
        let corner = Point::new(corner.x as usize, corner.y as usize);
        Some(Self { cell: view.pick(pixel, GRID)?, corner: Square::nearest(corner, size).corner() })
    }

    pub fn square(self, size: SquareSize) -> Square {
        Square::nearest(self.corner, size)
    }
}

/// The view in which a top-left cell lies at the centre of its square.
fn on_centres(view: &View, size: SquareSize) -> View {
    let shift = (size.get() - 1) as f64 / 2.0 * view.scale;
    View { origin: view.origin + Vec2::splat(shift.round()), ..*view }
}
