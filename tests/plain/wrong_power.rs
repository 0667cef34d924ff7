//! Chronal Charge programs with bugs, each one a small change to a plain search.

use super::power::cell;

/// What a program with the named mistake prints for part 2.
pub fn answer(mistake: &str, serial: u32) -> String {
    let right = Table::new(300, |x, y| cell(serial, x, y));
    let every = |size: usize| 301 - size;
    let [x, y, size] = match mistake {
        "edge-skipped" => best(1..=300, |size| 300 - size, |x, y, size| right.total(x, y, size)),
        "size-capped" => best(1..=12, every, |x, y, size| right.total(x, y, size)),
        "example-serial" => return answer("none", 18),
        "overhang" => {
            let padded = Table::new(340, |x, y| if x.max(y) <= 300 { cell(serial, x, y) } else { 0 });
            best(1..=40, |_| 300, |x, y, size| padded.total(x, y, size))
        }
        "wrong-digit" => {
            let tens =
                Table::new(300, |x, y| (((x + 10) * y + serial as usize) * (x + 10) / 10 % 10) as i32 - 5);
            best(1..=300, every, |x, y, size| tens.total(x, y, size))
        }
        "corner-miscounted" => {
            // Each new row and column is added whole, so their shared cell is added twice.
            let mut diagonals = vec![[0; 301]; 301];
            for y in 1..=300 {
                for x in 1..=300 {
                    diagonals[y][x] = cell(serial, x, y) + diagonals[y - 1][x - 1];
                }
            }
            best(1..=300, every, |x, y, size| {
                let last = size.min(60) - 1;
                right.total(x, y, size) + diagonals[y + last][x + last] - diagonals[y][x]
            })
        }
        "table-terms" => best(1..=300, every, |x, y, size| right.total(x, y, size) - right.0[y - 1][x - 1]),
        "shared-rows" => {
            let last_row = Table::new(300, |x, _| cell(serial, x, 300));
            best(1..=300, every, |x, y, size| last_row.total(x, y, size))
        }
        "stopped-early" => {
            let of_size = |size| best(size..=size, every, |x, y, size| right.total(x, y, size));
            let total = |[x, y, size]: [usize; 3]| right.total(x, y, size);
            of_size((1..300).find(|&size| total(of_size(size + 1)) <= total(of_size(size))).unwrap_or(300))
        }
        _ => best(1..=300, every, |x, y, size| right.total(x, y, size)),
    };
    match mistake {
        "table-off-by-one" => format!("{},{},{size}", x - 1, y - 1),
        "wrong-size" => format!("{x},{y},{}", size - 1),
        _ => format!("{x},{y},{size}"),
    }
}

/// The most that the sum of a square's cells reaches while they are added, row by row or column by column.
pub fn highest_on_the_way(serial: u32, [x, y, size]: [usize; 3], is_by_rows: bool) -> i32 {
    let offsets = (0..size).flat_map(|outer| (0..size).map(move |inner| (outer, inner)));
    let (mut sum, mut highest) = (0, i32::MIN);
    for (outer, inner) in offsets {
        sum +=
            if is_by_rows { cell(serial, x + inner, y + outer) } else { cell(serial, x + outer, y + inner) };
        highest = highest.max(sum);
    }
    highest
}

/// The first of the best.
fn best(
    sizes: std::ops::RangeInclusive<usize>,
    last_corner: impl Fn(usize) -> usize,
    total: impl Fn(usize, usize, usize) -> i32,
) -> [usize; 3] {
    let mut best = (i32::MIN, [0; 3]);
    for size in sizes {
        for y in 1..=last_corner(size) {
            for x in 1..=last_corner(size) {
                let found = total(x, y, size);
                if found > best.0 {
                    best = (found, [x, y, size]);
                }
            }
        }
    }
    best.1
}

struct Table(Vec<[i32; 341]>);

impl Table {
    fn new(side: usize, cell: impl Fn(usize, usize) -> i32) -> Self {
        let mut sums = vec![[0; 341]; side + 1];
        for y in 1..=side {
            for x in 1..=side {
                sums[y][x] = cell(x, y) + sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
            }
        }
        Self(sums)
    }

    #[inline]
    fn total(&self, x: usize, y: usize, size: usize) -> i32 {
        let (above, below) = (&self.0[y - 1], &self.0[y - 1 + size]);
        below[x - 1 + size] - below[x - 1] - above[x - 1 + size] + above[x - 1]
    }
}
