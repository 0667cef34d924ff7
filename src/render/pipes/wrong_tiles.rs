//! The tiles that someone gets wrong, at any zoom.

use std::sync::Arc;

use super::pyramid::{level_for, pyramid};
use crate::render::palette::{Colour, Palette};
use crate::render::view::View;
use crate::render::{Bitmap, raster};
use crate::solver::pipes::{Class, Solution};
use crate::solver::{Grid, Point, Progress};

/// More rings than this would bury the map, and so many tiles show well enough without.
const MAX_RINGS: usize = 60;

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
