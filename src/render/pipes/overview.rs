//! A map from so far away that a tile is smaller than a pixel.

use super::pyramid::{level_for, pyramid};
use super::{Layer, Layers};
use crate::render::palette::{Colour, Palette};
use crate::render::view::View;
use crate::render::{Bitmap, raster};
use crate::solver::pipes::{Class, TileBits, Tiles};
use crate::solver::{Grid, Progress};

const FULL: u8 = 15;

/// How much of a block is loop (high four bits) and how much is enclosed (low four), in 15ths.
#[derive(Clone, Copy)]
struct Shares(u8);

/// Reduced copies of a map, for views in which a tile is smaller than a pixel.
///
/// Each level halves the one before. A view uses the first level whose blocks are at least a pixel
/// wide, so every block is shown. Shares round up, so one loop tile or enclosed tile among
/// thousands still colours its block.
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

fn colour(shares: Shares, layers: Layers, palette: &Palette) -> Colour {
    let share =
        |bits: u8, layer| if layers.shows(layer) { f64::from(bits & FULL) / f64::from(FULL) } else { 0.0 };
    let on_loop = share(shares.0 >> 4, Layer::Loop);
    let enclosed = share(shares.0, Layer::Enclosed);
    let paper = palette.paper.toward(palette.stray_pipe, if layers.shows(Layer::Stray) { 0.3 } else { 0.0 });
    if on_loop + enclosed == 0.0 {
        return paper;
    }
    // Any loop at all outweighs the inside that it borders, so that an outline never breaks up.
    let enclosed_weight = if on_loop > 0.0 { (enclosed / (enclosed + on_loop)).min(0.4) } else { 1.0 };
    let ink = palette.loop_pipe.toward(palette.enclosed, enclosed_weight);
    paper.toward(ink, (0.6 + 0.2 * on_loop + 0.4 * enclosed).min(1.0))
}
