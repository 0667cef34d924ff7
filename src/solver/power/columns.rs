//! The kernel that finds each column's best score of one size, in a table of any precision.
//!
//! Let `across(y)` be the difference of two table entries of row y that are k columns apart. A
//! square of side k scores `across(y + k) - across(y)`. Going down the rows in steps of k, each
//! square's bottom edge is the next one's top edge, so a square costs two loads, not four.
//!
//! Each lane of a vector keeps to one column. Vectors side by side waste less of each cache line,
//! until the registers run out.

use fearless_simd::prelude::*;

use super::SquareSize;
use super::summed_area::Row;

/// Records the best score of the `N` vectors of columns from `left`, which start as the least there is.
#[inline(always)]
pub fn record<S: Simd, V: SimdInt<S>, const N: usize>(
    simd: S,
    rows: &[Row<V::Element>],
    size: SquareSize,
    left: usize,
    best_by_column: &mut [V::Element],
) {
    let (side, columns) = (size.get(), &mut best_by_column[left..][..N * V::LEN]);
    let mut best = [V::from_slice(simd, &columns[..V::LEN]); N];
    for first in 0..side.min(size.corners().height) {
        let mut top = across::<S, V, N>(simd, &rows[first], left, side);
        let mut y = first + side;
        while let Some(row) = rows.get(y) {
            let bottom = across::<S, V, N>(simd, row, left, side);
            for n in 0..N {
                best[n] = best[n].max(bottom[n] - top[n]);
            }
            top = bottom;
            y += side;
        }
    }
    for (best, columns) in best.iter().zip(columns.chunks_exact_mut(V::LEN)) {
        best.store_slice(columns);
    }
}

#[inline(always)]
fn across<S: Simd, V: SimdInt<S>, const N: usize>(
    simd: S,
    Row(row): &Row<V::Element>,
    left: usize,
    side: usize,
) -> [V; N] {
    let (near, far) = (&row[left..][..N * V::LEN], &row[left + side..][..N * V::LEN]);
    let mut differences = [V::from_slice(simd, &near[..V::LEN]); N];
    for (n, difference) in differences.iter_mut().enumerate() {
        *difference = V::from_slice(simd, &far[n * V::LEN..][..V::LEN])
            - V::from_slice(simd, &near[n * V::LEN..][..V::LEN]);
    }
    differences
}
