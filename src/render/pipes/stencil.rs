//! The geometry of a tile's shapes: how much of each pixel they cover.

use kurbo::Vec2;

use super::look::{SpriteMark, TileShape};
use crate::solver::Direction;
use crate::solver::pipes::Tile;

/// Below this many pixels, a tile is too small for anything but its pipe.
pub const DETAIL: f64 = 8.0;
/// From this many pixels on, a tile has room for both a stray pipe and a mark.
const ROOMY: f64 = 36.0;

/// A pixel of a shape, before it has colours.
#[derive(Clone, Copy)]
pub struct Stencil {
    pub coverage: u8,
    /// The corner whose paper shows here.
    pub corner: u8,
}

#[inline]
pub fn cut(shape: TileShape, width: f64, pixel: Vec2) -> Stencil {
    let stroke = (width * if matches!(shape, TileShape::Thick(_)) { 0.36 } else { 0.13 } + 0.5) as usize;
    let stroke = stroke.max(1);
    let middle = ((width as usize - stroke) / 2) as f64 + stroke as f64 / 2.0;
    let at = pixel - Vec2::splat(middle);
    let (across, down) = (at.x.abs(), at.y.abs());
    let mut corner = corner_toward(at);

    let distance = match shape {
        TileShape::MarkedPipe(mark, pipe) => return cut_marked_pipe(mark, pipe, width, pixel),
        TileShape::Mark(SpriteMark::Plus) => across.min(down).max(across.max(down) - 0.22 * width),
        TileShape::Mark(SpriteMark::Cross) => {
            ((across - down).abs() * 0.7).max((across + down) * 0.7 - 0.24 * width)
        }
        // A ring that small would be lost among the pipes.
        TileShape::Ring if width < DETAIL => (at.length() - 0.3 * width).max(0.0),
        TileShape::Ring => (at.length() - 0.24 * width).abs() - 0.4,
        TileShape::Thick(tile) | TileShape::Thin(tile) => match tile {
            Tile::Ground if width < DETAIL => f64::INFINITY,
            Tile::Ground => at.length(),
            Tile::Start => across.min(down),
            Tile::Vertical => across,
            Tile::Horizontal => down,
            bend => {
                let sign = |direction| if bend.opens(direction) { 1.0 } else { -1.0 };
                let inward = Vec2::new(sign(Direction::East), sign(Direction::South));
                let distance =
                    rounded_corner(Vec2::new(at.x * inward.x, at.y * inward.y), middle.min(width - middle));
                if distance > 0.0 && corner == corner_toward(inward) {
                    corner = corner_toward(-inward);
                }
                distance.abs()
            }
        },
    };
    Stencil { coverage: coverage(stroke as f64 / 2.0 - distance), corner }
}

/// The mark is small, and stands in a corner that the pipe leaves free.
fn cut_marked_pipe(mark: SpriteMark, pipe: Tile, width: f64, pixel: Vec2) -> Stencil {
    if width < ROOMY {
        return cut(TileShape::Mark(mark), width, pixel);
    }
    let offset = |side: Direction| if pipe.opens(side) { 0.03 * width } else { 0.52 * width };
    let corner = Vec2::new(offset(Direction::East), offset(Direction::South));
    let mark = cut(TileShape::Mark(mark), (0.45 * width).round(), pixel - corner.round());
    let pipe = cut(TileShape::Thin(pipe), width, pixel);
    Stencil { coverage: pipe.coverage.max(mark.coverage), ..pipe }
}

/// The distance from the edge of the positive quadrant with its corner rounded. Negative within.
#[inline]
pub fn rounded_corner(at: Vec2, radius: f64) -> f64 {
    let beyond = Vec2::splat(radius) - at;
    let distance = if beyond.x > 0.0 && beyond.y > 0.0 {
        beyond.length_squared().sqrt()
    } else {
        beyond.x.max(beyond.y)
    };
    distance - radius
}

/// How much of a pixel a shape covers, given how deep its centre lies within.
#[inline]
pub fn coverage(depth: f64) -> u8 {
    ((depth + 0.5) * 255.0) as u8
}

#[inline]
fn corner_toward(direction: Vec2) -> u8 {
    [[0, 1], [3, 2]][usize::from(direction.y > 0.0)][usize::from(direction.x > 0.0)]
}
