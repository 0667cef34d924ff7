//! Points, directions, sizes, and the flat grid that they index.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A cell of a grid, counted from 0 at the top left.
///
/// People and both puzzles count from 1: [`Point::column`], [`Point::row`] and `Display` do too.
///
/// ```
/// use gridlens::solver::Point;
///
/// assert_eq!(Point::new(2, 4).to_string(), "3,5");
/// assert_eq!(Point::from_column_and_row(3, 5), Some(Point::new(2, 4)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// Cells to the left of this one.
    pub x: usize,
    /// Cells above this one.
    pub y: usize,
}

impl Point {
    /// The point at these offsets from the top left.
    #[inline]
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// The point in a column and row counted from 1, or `None` if either is 0.
    pub fn from_column_and_row(column: usize, row: usize) -> Option<Self> {
        Some(Self::new(column.checked_sub(1)?, row.checked_sub(1)?))
    }

    /// The column, counted from 1.
    #[inline]
    pub const fn column(self) -> usize {
        self.x + 1
    }

    /// The row, counted from 1.
    #[inline]
    pub const fn row(self) -> usize {
        self.y + 1
    }

    /// The distance in steps along rows and columns.
    pub(crate) const fn distance_to(self, other: Self) -> usize {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.column(), self.row())
    }
}

/// One of the four ways out of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[inline]
    pub(crate) const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    #[inline]
    pub(crate) const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    /// This direction's member of a set of directions held in four bits.
    #[inline]
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["north", "east", "south", "west"][*self as usize])
    }
}

/// The width and height of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// Cells in a row.
    pub width: usize,
    /// Cells in a column.
    pub height: usize,
}

impl Size {
    /// A size from its two sides.
    #[inline]
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// The number of cells, saturating at `usize::MAX`.
    pub const fn area(self) -> usize {
        self.width.saturating_mul(self.height)
    }

    pub(crate) const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    pub(crate) fn longer_side(self) -> usize {
        self.width.max(self.height)
    }

    #[inline]
    pub(crate) const fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    #[inline]
    pub(crate) const fn is_on_border(self, point: Point) -> bool {
        point.x == 0 || point.y == 0 || point.column() == self.width || point.row() == self.height
    }

    #[inline]
    pub(crate) const fn index_of(self, point: Point) -> usize {
        point.y * self.width + point.x
    }

    pub(crate) const fn point_at(self, index: usize) -> Point {
        Point::new(index % self.width, index / self.width)
    }

    /// The next cell in `direction`, unless it lies off the grid.
    #[inline]
    pub(crate) fn neighbour(self, point: Point, direction: Direction) -> Option<Point> {
        let dx = [0, 1, 0, -1][direction as usize];
        let dy = [-1, 0, 1, 0][direction as usize];
        let next = Point::new(point.x.wrapping_add_signed(dx), point.y.wrapping_add_signed(dy));
        self.contains(next).then_some(next)
    }

    /// The cells that share an edge with `point`, clockwise from north.
    pub(crate) fn neighbours(self, point: Point) -> impl Iterator<Item = Point> {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(point, direction))
    }

    /// Every cell, in reading order.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.width, self.height)
    }
}

/// A rectangle of values, stored row after row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_cells(size: Size, cells: Vec<T>) -> Self {
        assert_eq!(cells.len(), size.area(), "the cells must fill the grid");
        Self { size, cells }
    }

    pub fn from_fn(size: Size, mut cell: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        for y in 0..size.height {
            cells.extend((0..size.width).map(|x| cell(Point::new(x, y))));
        }
        Self { size, cells }
    }

    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.area()] }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        self.size.contains(point).then(|| &self[point])
    }

    #[inline]
    pub fn row(&self, y: usize) -> &[T] {
        &self.cells[y * self.size.width..][..self.size.width]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [T] {
        &mut self.cells[y * self.size.width..][..self.size.width]
    }

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    pub fn into_cells(self) -> Vec<T> {
        self.cells
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        debug_assert!(self.size.contains(point));
        &self.cells[self.size.index_of(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        debug_assert!(self.size.contains(point));
        &mut self.cells[self.size.index_of(point)]
    }
}
