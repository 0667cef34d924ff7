//! What part of a grid is in view. In `f64`, so that the last of a million tiles is still exact.

use kurbo::Vec2;

use super::view::{Block, Pixel, View, extent, offset};
use crate::solver::{Point, Size};

/// A cell is at most this many points wide.
const MAX_ZOOM: f64 = 96.0;
/// The smallest grid may span this many points.
const MIN_SPAN: f64 = 400.0;
/// The points per cell at which single cells are easy to read.
pub const READING_ZOOM: f64 = 30.0;

/// A grid and the pixels that show it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    pub cells: Size,
    pub pixels: Size,
    /// The pixels per point.
    pub unit: f64,
}

impl Stage {
    /// The zoom at which the whole grid just fits.
    fn fitting_zoom(&self) -> f64 {
        let room = extent(self.pixels);
        let cells = extent(self.cells);
        let scale = (room.x / cells.x).min(room.y / cells.y);
        (evened(scale) / self.unit).min(self.nearest_zoom())
    }

    /// A grid of very few cells may be shown larger, so that it does not get lost on the canvas.
    fn nearest_zoom(&self) -> f64 {
        MAX_ZOOM.max(MIN_SPAN / self.cells.longer_side() as f64)
    }
}

/// Whole pixels per cell look more even, and are worth a little room.
pub(super) fn evened(scale: f64) -> f64 {
    if scale.floor() >= 0.88 * scale { scale.floor() } else { scale }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Camera {
    /// Shows everything, whatever the size of the window.
    #[default]
    Fitted,
    /// Shows all of a block, as near as it fits.
    Holding(Block),
    /// Looks at `centre`, or as near to it as leaves no empty band at an edge of the grid.
    Near { centre: Vec2, zoom: f64 },
    /// `centre` is in cells, and `zoom` in points per cell.
    Free { centre: Vec2, zoom: f64 },
}

impl Camera {
    /// Looks at a block of cells, with some of its surroundings.
    pub fn framing(corner: Point, cells: Size) -> Self {
        const POINTS_ACROSS: f64 = 260.0;
        let zoom = (POINTS_ACROSS / cells.longer_side() as f64).min(READING_ZOOM);
        Self::Near { centre: offset(corner) + extent(cells) / 2.0, zoom }
    }

    pub fn view(self, stage: &Stage) -> View {
        let (centre, zoom) = self.settled(stage);
        let scale = zoom * stage.unit;
        // Undo the rounding error of a zoom that was meant to be whole pixels.
        let scale = if (scale - scale.round()).abs() < 1e-9 * scale { scale.round() } else { scale };
        View {
            pixels: stage.pixels,
            origin: (extent(stage.pixels) / 2.0 - centre * scale).round(),
            scale,
            unit: stage.unit,
        }
    }

    /// The zoom as a multiple of the one that fits.
    pub fn magnification(self, stage: &Stage) -> f64 {
        self.settled(stage).1 / stage.fitting_zoom()
    }

    /// Zooms, keeping the cell under `pivot` in its place.
    pub fn zoom_at(&mut self, stage: &Stage, pivot: Pixel, factor: f64) {
        let (centre, zoom) = self.settled(stage);
        let new_zoom = (zoom * factor).min(stage.nearest_zoom());
        let lever = (pivot.to_vec2() - extent(stage.pixels) / 2.0) / stage.unit;
        *self = if new_zoom <= stage.fitting_zoom() {
            Self::Fitted
        } else {
            Self::Free { centre: centre + lever / zoom - lever / new_zoom, zoom: new_zoom }
        };
    }

    /// Moves the picture by some pixels.
    pub fn pan(&mut self, stage: &Stage, pixels: Vec2) {
        let (centre, zoom) = self.settled(stage);
        *self = Self::Free { centre: centre - pixels / (zoom * stage.unit), zoom };
    }

    /// Moves to a place given in cells, at the same zoom.
    pub fn centre_on(&mut self, stage: &Stage, centre: Vec2) {
        *self = Self::Free { centre, zoom: self.settled(stage).1 };
    }

    /// Moves to a block, at the same zoom if the user has chosen that.
    pub fn move_to(&mut self, block: Block) {
        *self = match *self {
            Self::Near { zoom, .. } | Self::Free { zoom, .. } => {
                Self::Near { centre: offset(block.corner) + extent(block.size) / 2.0, zoom }
            }
            Self::Fitted | Self::Holding(_) => Self::Holding(block),
        };
    }

    /// The centre and the zoom, held within what keeps the grid in sight.
    fn settled(self, stage: &Stage) -> (Vec2, f64) {
        let cells = extent(stage.cells);
        let fitting = stage.fitting_zoom();
        match self {
            Self::Free { centre, zoom } if zoom >= fitting => {
                (Vec2::new(centre.x.clamp(0.0, cells.x), centre.y.clamp(0.0, cells.y)), zoom)
            }
            Self::Near { centre, zoom } if zoom >= fitting => {
                let reach = extent(stage.pixels) / (2.0 * stage.unit * zoom);
                let held = |centre: f64, reach: f64, cells: f64| {
                    if 2.0 * reach >= cells { cells / 2.0 } else { centre.clamp(reach, cells - reach) }
                };
                (Vec2::new(held(centre.x, reach.x, cells.x), held(centre.y, reach.y, cells.y)), zoom)
            }
            Self::Holding(Block { corner, size }) => {
                let room = extent(stage.pixels) / stage.unit;
                let held = extent(size) * 1.08 + Vec2::splat(2.0);
                let zoom = (room.x / held.x).min(room.y / held.y).min(READING_ZOOM);
                Self::Near { centre: offset(corner) + extent(size) / 2.0, zoom }.settled(stage)
            }
            _ => (cells / 2.0, fitting),
        }
    }
}
