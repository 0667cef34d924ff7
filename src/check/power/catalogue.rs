//! Known ways to get Chronal Charge wrong, each run for real on the grid at hand.
//!
//! To add one, add a row to [`MISTAKES`] and the function in `variants` that lists its variants.

use super::mistake::Mistake;
use super::variants;

/// The likeliest first.
pub static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "zero-based",
        title: "Counted from 0",
        fix: "X and Y both start at 1.",
        variants: variants::zero_based,
    },
    Mistake {
        name: "swapped-xy",
        title: "X and Y are swapped",
        fix: "Give the column first, then the row.",
        variants: variants::swapped_xy,
    },
    Mistake {
        name: "wrong-corner",
        title: "Not the top-left cell",
        fix: "Give the top-left cell of the square.",
        variants: variants::wrong_corner,
    },
    Mistake {
        name: "shifted-by-one",
        title: "1 is added once too often",
        fix: "Positions that went into the formula already count from 1, so give them as they are.",
        variants: variants::shifted_by_one,
    },
    Mistake {
        name: "total-not-position",
        title: "The total is in the answer",
        fix: "Give X,Y for part 1 and X,Y,size for part 2. The total is not part of either.",
        variants: variants::total_not_position,
    },
    Mistake {
        name: "example-serial",
        title: "The wrong serial is used",
        fix: "Put the serial from your own input in place of the one that you tested with.",
        variants: variants::example_serial,
    },
    Mistake {
        name: "wrong-size",
        title: "The size is wrong",
        fix: "Note the size in the same place as X and Y, when a square beats the best so far. It is the number of cells along one side.",
        variants: variants::wrong_size,
    },
    Mistake {
        name: "table-off-by-one",
        title: "The table is read one cell off",
        fix: "With T(x, y) the sum up to and including that cell, the total is T(x+k−1, y+k−1) − T(x−1, y+k−1) − T(x+k−1, y−1) + T(x−1, y−1).",
        variants: variants::table_off_by_one,
    },
    Mistake {
        name: "stopped-early",
        title: "The search stops too early",
        fix: "The total rises again after a dip, so try every size.",
        variants: variants::stopped_early,
    },
    Mistake {
        name: "size-capped",
        title: "Large squares are never tried",
        fix: "Try every size up to 300. With a summed-area table that takes under a second.",
        variants: variants::size_capped,
    },
    Mistake {
        name: "edge-skipped",
        title: "An edge is skipped",
        fix: "X and Y run from 1 to 300, and a square of size k can start as late as 301 − k.",
        variants: variants::edge_skipped,
    },
    Mistake {
        name: "overhang",
        title: "Squares hang over the edge",
        fix: "A square must lie wholly on the grid, so one of size k starts at 301 − k at the latest.",
        variants: variants::overhang,
    },
    Mistake {
        name: "corner-miscounted",
        title: "A corner cell is miscounted",
        fix: "When a square grows by a row and a column, the cell that they share is added exactly once.",
        variants: variants::corner_miscounted,
    },
    Mistake {
        name: "wrong-digit",
        title: "The wrong digit is taken",
        fix: "The hundreds digit is n / 100 % 10, in whole numbers. Then take away 5.",
        variants: variants::wrong_digit,
    },
];
