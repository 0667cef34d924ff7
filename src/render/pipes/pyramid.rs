//! Reduced copies of a grid, each half the size of the last, for views in which a cell is smaller than a pixel.

use crate::render::view::View;
use crate::solver::{Grid, Progress, Size};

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

/// Among `levels` that each halve the last, the first whose blocks are at least a pixel wide, and
/// the same view of those blocks.
pub fn level_for<'a, T>(view: &View, levels: &'a [Grid<T>]) -> (View, &'a Grid<T>) {
    let level = ((1.0 / view.scale).log2().ceil() as usize).clamp(1, levels.len());
    (View { scale: view.scale * f64::from(1 << level), ..*view }, &levels[level - 1])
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
