//! A map prepared for drawing, whether or not it could be solved.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::{Layer, Layers};
use crate::render::export::animation::can_animate;
use crate::render::palette::{Colour, Palette};
use crate::render::view::View;
use crate::render::{Bitmap, raster};
use crate::solver::pipes::pockets::pockets;
use crate::solver::pipes::{Class, DeadEnd, LoopError, PipeMap, Solution, TileBits, Tiles};
use crate::solver::{Grid, Point, Progress, Size};

/// More markers than this would hide the map.
const MAX_START_MARKERS: usize = 200;
const FULL: u8 = 15;
/// More rings than this would bury the map, and so many tiles show well enough without.
const MAX_RINGS: usize = 60;

pub struct Drawing {
    pub tiles: Arc<Tiles>,
    pub solution: Option<Solution>,
    pub starts: Vec<Point>,
    pub dead_ends: Vec<DeadEnd>,
    /// The tiles that look enclosed and are outside, if the map has any and is not too large.
    pub pockets: Option<Grid<bool>>,
    pub(super) overview: Overview,
}

impl Drawing {
    pub fn solved(solution: Solution, progress: &Progress) -> Self {
        let tiles = Arc::clone(solution.tiles());
        let pockets = can_animate(solution.size()).then(|| pockets(&solution));
        Self {
            pockets: pockets.filter(|pockets| pockets.cells().contains(&true)),
            overview: Overview::new(&tiles, progress),
            tiles,
            starts: vec![solution.start()],
            dead_ends: Vec::new(),
            solution: Some(solution),
        }
    }

    /// With no `error`, a loop closes and is not believed.
    pub fn unsolved(map: &PipeMap, error: Option<&LoopError>, progress: &Progress) -> Self {
        let tiles = Arc::new(map.with_candidates_marked(&progress.unseen()));
        let dead_ends = match error {
            Some(&LoopError::Broken { end, other_end, .. }) => [end].into_iter().chain(other_end).collect(),
            _ => Vec::new(),
        };
        let overview = Overview::new(&tiles, progress);
        Self {
            overview,
            tiles,
            starts: map.starts().take(MAX_START_MARKERS).collect(),
            dead_ends,
            solution: None,
            pockets: None,
        }
    }

    pub fn is_pocket(&self, tile: Point) -> bool {
        self.pockets.as_ref().is_some_and(|pockets| pockets.get(tile) == Some(&true))
    }

    /// The layers that have anything on them.
    pub fn layers(&self) -> impl Iterator<Item = Layer> {
        Layer::iter().filter(|layer| match layer {
            Layer::Loop | Layer::Stray | Layer::Letters => true,
            Layer::Pocket => self.pockets.is_some(),
            Layer::Start => !self.starts.is_empty(),
            Layer::Enclosed | Layer::Farthest => self.solution.is_some(),
        })
    }

    pub fn name_of(&self, layer: Layer) -> &'static str {
        match layer {
            Layer::Loop if self.solution.is_some() => "Loop",
            Layer::Loop if self.starts.is_empty() => "Closed loops",
            Layer::Loop => "Pipes from S",
            Layer::Enclosed => "Enclosed",
            Layer::Pocket => "Outside pocket",
            Layer::Stray => "Stray pipes",
            Layer::Start => "Start",
            Layer::Farthest => "Farthest tile",
            Layer::Letters => "Letters",
        }
    }
}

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

/// Among `levels` that each halve the last, the first whose blocks are at least a pixel wide, and
/// the same view of those blocks.
fn level_for<'a, T>(view: &View, levels: &'a [Grid<T>]) -> (View, &'a Grid<T>) {
    let level = ((1.0 / view.scale).log2().ceil() as usize).clamp(1, levels.len());
    (View { scale: view.scale * f64::from(1 << level), ..*view }, &levels[level - 1])
}

/// Reduced copies of `grid`, down to one block. `merge` makes a block of four smaller ones.
fn pyramid<T: Copy, B: Copy>(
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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worst {
    Right,
    Extra,
    Missed,
}

/// The tiles that someone gets wrong, prepared so that none is lost at any zoom.
pub struct WrongTiles {
    mask: Arc<Grid<bool>>,
    /// All of them if they are few, or else none.
    few: Vec<Point>,
    levels: Vec<Grid<Worst>>,
}

impl WrongTiles {
    pub fn new(solution: &Solution, mask: Arc<Grid<bool>>, progress: &Progress) -> Self {
        let worst_of = |index: usize, is_wrong: bool| match solution.tiles().cells()[index].class() {
            _ if !is_wrong => Worst::Right,
            Class::Enclosed => Worst::Missed,
            _ => Worst::Extra,
        };
        let levels =
            pyramid(&mask, progress, worst_of, |four| four.into_iter().fold(Worst::Right, Worst::max));
        let first: Vec<Point> = mask.size().points().filter(|&tile| mask[tile]).take(MAX_RINGS + 1).collect();
        Self { few: if first.len() <= MAX_RINGS { first } else { Vec::new() }, mask, levels }
    }

    pub fn mask(&self) -> &Grid<bool> {
        &self.mask
    }

    pub(super) fn few(&self) -> &[Point] {
        &self.few
    }

    /// Colours every pixel that has a wrong tile in it, where a tile is smaller than a pixel.
    pub(super) fn paint_over(&self, bitmap: &mut Bitmap, view: &View, palette: &Palette) {
        let (view, blocks) = level_for(view, &self.levels);
        let marks = raster::paint_flat(&view, blocks.size(), Colour::CLEAR, |y| {
            let row = blocks.row(y);
            move |x| [Colour::CLEAR, palette.fault, palette.missed][row[x] as usize]
        });
        for (pixel, &mark) in bitmap.cells_mut().iter_mut().zip(marks.cells()) {
            if mark != Colour::CLEAR {
                *pixel = mark;
            }
        }
    }
}
