//! Reduced copies of a map, for views in which a tile is smaller than a pixel.
//!
//! Each level halves the one before. A view uses the first level whose blocks are at least a pixel
//! wide, so every block is shown. Shares round up, so one loop tile or enclosed tile among
//! thousands still colours its block.

use super::{Layer, Layers};
use crate::render::colour::Colour;
use crate::render::palette::Palette;
use crate::render::view::View;
use crate::render::{Bitmap, raster};
use crate::solver::pipes::{Class, TileBits, Tiles};
use crate::solver::{Grid, Progress, Size};

const FULL: u8 = 15;

/// How much of a block is loop (high four bits) and how much is enclosed (low four), in 15ths.
#[derive(Clone, Copy)]
struct Shares(u8);

pub struct Overview {
    /// Blocks of 2, 4, 8 and so on tiles a side, up to one block.
    levels: Vec<Grid<Shares>>,
}

impl Overview {
    pub fn new(tiles: &Tiles, progress: &Progress) -> Self {
        let shares_of = |_, tile: TileBits| match tile.class() {
            Class::Loop => Shares(FULL << 4),
            Class::Enclosed => Shares(FULL),
            Class::Outside => Shares(0),
        };
        let merge = |four: [Shares; 4]| {
            let mean = |shift: u8| {
                four.iter().map(|shares| shares.0 >> shift & FULL).sum::<u8>().div_ceil(4) << shift
            };
            Shares(mean(4) | mean(0))
        };
        Self { levels: pyramid(tiles, progress, shares_of, merge) }
    }

    pub fn paint(&self, view: &View, layers: Layers, palette: &Palette) -> Bitmap {
        let (view, blocks) = level_for(view, &self.levels);
        let colours: &[Colour; 256] =
            &std::array::from_fn(|shares| colour(Shares(shares as u8), layers, palette));
        raster::paint_flat(&view, blocks.size(), palette.backdrop, |y| {
            let row = blocks.row(y);
            move |x| colours[usize::from(row[x].0)]
        })
    }
}

/// Among `levels` that each halve the last, the first whose blocks are at least a pixel wide, and
/// the same view of those blocks.
pub fn level_for<'a, T>(view: &View, levels: &'a [Grid<T>]) -> (View, &'a Grid<T>) {
    let level = ((1.0 / view.scale).log2().ceil() as usize).clamp(1, levels.len());
    (View { scale: view.scale * f64::from(1 << level), ..*view }, &levels[level - 1])
}

/// Reduced copies of `grid`, down to one block. `merge` makes a block of four smaller ones.
pub fn pyramid<T: Copy, B: Copy>(
    grid: &Grid<T>,
    progress: &Progress,
    block_of: impl Fn(usize, T) -> B,
    merge: impl Fn([B; 4]) -> B,
) -> Vec<Grid<B>> {
    let mut levels = vec![halve(grid, progress, block_of, &merge)];
    while let Some(last) = levels.last().filter(|last| last.size().area() > 1) {
        levels.push(halve(last, &progress.unseen(), |_, block| block, &merge));
    }
    levels
}

/// `block_of` is given each cell with its index.
fn halve<T: Copy, B>(
    grid: &Grid<T>,
    progress: &Progress,
    block_of: impl Fn(usize, T) -> B,
    merge: impl Fn([B; 4]) -> B,
) -> Grid<B> {
    let Size { width, height } = grid.size();
    let size = Size::new(width.div_ceil(2), height.div_ceil(2));
    let mut blocks = Vec::with_capacity(size.area());
    for y in 0..size.height {
        progress.report(y, size.height);
        let (upper, lower) = (2 * y * width, (2 * y + 1).min(height - 1) * width);
        blocks.extend((0..size.width).map(|x| {
            let (left, right) = (2 * x, (2 * x + 1).min(width - 1));
            merge(
                [upper + left, upper + right, lower + left, lower + right]
                    .map(|index| block_of(index, grid.cells()[index])),
            )
        }));
    }
    Grid::from_cells(size, blocks)
}

fn colour(shares: Shares, layers: Layers, palette: &Palette) -> Colour {
    let share =
        |bits: u8, layer| if layers.shows(layer) { f64::from(bits & FULL) / f64::from(FULL) } else { 0.0 };
    let (on_loop, enclosed) = (share(shares.0 >> 4, Layer::Loop), share(shares.0, Layer::Enclosed));
    let paper = palette.paper.toward(palette.stray_pipe, if layers.shows(Layer::Stray) { 0.3 } else { 0.0 });
    if on_loop + enclosed == 0.0 {
        return paper;
    }
    // Any loop at all outweighs the inside that it borders, so that an outline never breaks up.
    let enclosed_weight = if on_loop > 0.0 { (enclosed / (enclosed + on_loop)).min(0.4) } else { 1.0 };
    let ink = palette.loop_pipe.toward(palette.enclosed, enclosed_weight);
    paper.toward(ink, (0.6 + 0.2 * on_loop + 0.4 * enclosed).min(1.0))
}
