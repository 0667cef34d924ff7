//! The one transform between cells and pixels, for drawing and for picking.

use kurbo::{Insets, Rect, Vec2};

use crate::solver::power::Square;
use crate::solver::{Direction, Point, Size};

/// A place in pixels, from the top left of a view.
pub type Pixel = kurbo::Point;

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub corner: Point,
    pub size: Size,
}

impl Block {
    pub fn whole(size: Size) -> Self {
        Self { corner: Point::new(0, 0), size }
    }

    /// The smallest that holds both cells.
    pub fn spanning(one: Point, other: Point) -> Self {
        let size = Size::new(one.x.abs_diff(other.x) + 1, one.y.abs_diff(other.y) + 1);
        Self { corner: Point::new(one.x.min(other.x), one.y.min(other.y)), size }
    }

    /// Its cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Point> {
        self.size.points().map(move |cell| Point::new(self.corner.x + cell.x, self.corner.y + cell.y))
    }

    /// The bottom-right cell.
    pub fn last(self) -> Point {
        Point::new(
            self.corner.x.saturating_add(self.size.width - 1),
            self.corner.y.saturating_add(self.size.height - 1),
        )
    }

    pub fn union(self, other: Self) -> Self {
        let one = self.last();
        let last = other.last();
        Self::spanning(
            Self::spanning(self.corner, other.corner).corner,
            Point::new(one.x.max(last.x), one.y.max(last.y)),
        )
    }

    /// The part of it that lies on a grid.
    pub fn within(self, cells: Size) -> Option<Self> {
        let last = Point::new(self.last().x.min(cells.width - 1), self.last().y.min(cells.height - 1));
        cells.contains(self.corner).then(|| Self::spanning(self.corner, last))
    }

    /// This block, grown evenly to `size`, as far as the grid allows, and moved if need be to stay on it.
    pub fn grown_to(self, size: Size, cells: Size) -> Self {
        let size = Size::new(
            size.width.max(self.size.width).min(cells.width),
            size.height.max(self.size.height).min(cells.height),
        );
        let start = |corner: usize, old: usize, new: usize, limit: usize| {
            corner.saturating_sub(new.saturating_sub(old) / 2).min(limit - new)
        };
        let x = start(self.corner.x, self.size.width, size.width, cells.width);
        Self {
            corner: Point::new(x, start(self.corner.y, self.size.height, size.height, cells.height)),
            size,
        }
    }
}

impl From<Square> for Block {
    fn from(square: Square) -> Self {
        Self { corner: square.corner(), size: Size::square(square.size().get()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub pixels: Size,
    /// Where the first cell's corner falls. Always whole pixels, so that a pan moves the picture
    /// rigidly and nothing shimmers.
    pub origin: Vec2,
    /// The pixels per cell.
    pub scale: f64,
    /// The pixels per point, which size text and markers.
    pub unit: f64,
}

impl View {
    /// `cells` in the middle of `pixels`.
    pub fn centred(cells: Size, scale: f64, pixels: Size, unit: f64) -> Self {
        Self { pixels, origin: ((extent(pixels) - extent(cells) * scale) / 2.0).floor(), scale, unit }
    }

    /// Exactly the cells of `block`.
    pub fn of_block(block: Block, scale: f64, unit: f64) -> Self {
        let rect =
            Self { pixels: block.size, origin: Vec2::ZERO, scale, unit }.block_rect(block.corner, block.size);
        let pixels = Size::new((rect.width() as usize).max(1), (rect.height() as usize).max(1));
        Self { pixels, origin: -rect.origin().to_vec2(), scale, unit }
    }

    /// This view cut into pieces no larger than `most`, each with the pixel at which it starts.
    pub fn pieces(self, most: Size) -> impl Iterator<Item = (Point, Self)> {
        let Size { width, height } = self.pixels;
        Size::new(width.div_ceil(most.width), height.div_ceil(most.height)).points().map(move |piece| {
            let corner = Point::new(piece.x * most.width, piece.y * most.height);
            let pixels = Size::new(most.width.min(width - corner.x), most.height.min(height - corner.y));
            (corner, Self { pixels, origin: self.origin - offset(corner), ..self })
        })
    }

    /// The part of this view that `cells` fill, and the pixel at which it starts.
    pub fn cropped_to(self, cells: Size) -> (Point, Self) {
        // An overview's last block may reach a little beyond the cells.
        let shown = (self.block_rect(Point::new(0, 0), cells) + Insets::new(0.0, 0.0, 2.0, 2.0))
            .intersect(self.rect());
        let corner = Point::new(shown.x0 as usize, shown.y0 as usize);
        let pixels = Size::new(shown.width() as usize, shown.height() as usize);
        (corner, Self { pixels, origin: self.origin - offset(corner), ..self })
    }

    pub fn rect(&self) -> Rect {
        Rect::from_origin_size(Pixel::ZERO, extent(self.pixels).to_size())
    }

    /// The cell under a pixel.
    pub fn cell_at(&self, pixel: Pixel, cells: Size) -> Option<Point> {
        let cell = ((pixel.floor().to_vec2() - self.origin) / self.scale).floor();
        let point = Point::new(cell.x as usize, cell.y as usize);
        (cell.x >= 0.0 && cell.y >= 0.0 && cells.contains(point)).then_some(point)
    }

    /// The cell under a pixel that is within the view.
    pub fn pick(&self, pixel: Pixel, cells: Size) -> Option<Point> {
        if self.rect().contains(pixel) { self.cell_at(pixel, cells) } else { None }
    }

    /// The pixels of a block of cells.
    pub fn block_rect(&self, corner: Point, cells: Size) -> Rect {
        let edge = |cell: Vec2| (self.origin + (cell * self.scale).ceil()).to_point();
        Rect::from_points(edge(offset(corner)), edge(offset(corner) + extent(cells)))
    }

    pub fn cell_rect(&self, cell: Point) -> Rect {
        self.block_rect(cell, Size::square(1))
    }

    pub fn square_rect(&self, square: Square) -> Rect {
        self.block_rect(square.corner(), Block::from(square).size)
    }

    /// The pixels of a whole grid that are in view.
    pub fn visible_rect(&self, cells: Size) -> Rect {
        self.block_rect(Point::new(0, 0), cells).intersect(self.rect())
    }

    /// Where labels may go: on the grid, or around a very small one, but never on its axes.
    pub fn room_for_labels(&self, cells: Size) -> Rect {
        let shown = self.visible_rect(cells);
        let is_roomy = shown.width() >= 240.0 * self.unit && shown.height() >= 100.0 * self.unit;
        if is_roomy {
            shown.inset(-2.0 * self.unit)
        } else {
            Rect { x0: shown.x0, y0: shown.y0, ..self.rect() }
        }
    }

    /// The cells of a grid that are at least partly in view.
    pub fn visible_block(&self, cells: Size) -> Option<Block> {
        let shown = self.visible_rect(cells);
        let last = self.cell_at(Pixel::new(shown.x1 - 1.0, shown.y1 - 1.0), cells)?;
        let first = self.cell_at(shown.origin(), cells)?;
        (shown.area() > 0.0).then(|| Block::spanning(first, last))
    }

    pub fn visible_cells(&self, cells: Size) -> impl Iterator<Item = Point> + use<> {
        self.visible_block(cells).into_iter().flat_map(Block::cells)
    }

    /// The points per cell, which say how much detail a reader can make out.
    pub fn zoom(&self) -> f64 {
        self.scale / self.unit
    }
}

pub fn offset(point: Point) -> Vec2 {
    Vec2::new(point.x as f64, point.y as f64)
}

/// One step in a direction.
pub fn heading(direction: Direction) -> Vec2 {
    match direction {
        Direction::North => Vec2::new(0.0, -1.0),
        Direction::East => Vec2::new(1.0, 0.0),
        Direction::South => Vec2::new(0.0, 1.0),
        Direction::West => Vec2::new(-1.0, 0.0),
    }
}

pub fn extent(size: Size) -> Vec2 {
    Vec2::new(size.width as f64, size.height as f64)
}
