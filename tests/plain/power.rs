//! Chronal Charge by looking at every square of every size, in 32 bits.

pub fn cell(serial: u32, x: usize, y: usize) -> i32 {
    let rack = x + 10;
    ((rack * y + serial as usize) * rack / 100 % 10) as i32 - 5
}

/// For each X and Y, the sum of all cells up to there.
pub struct Sums(Vec<[i32; 301]>);

impl Sums {
    pub fn new(serial: u32) -> Self {
        let mut sums = vec![[0; 301]; 301];
        for y in 1..=300 {
            for x in 1..=300 {
                sums[y][x] = cell(serial, x, y) + sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
            }
        }
        Self(sums)
    }

    pub fn total(&self, x: usize, y: usize, size: usize) -> i32 {
        let (top, bottom) = (&self.0[y - 1], &self.0[y - 1 + size]);
        bottom[x - 1 + size] - bottom[x - 1] - top[x - 1 + size] + top[x - 1]
    }
}

/// What all squares of one size come to.
pub struct OfSize {
    pub best: i32,
    pub worst: i32,
    /// X and Y, from 1, of each best square, in reading order.
    pub corners: Vec<[usize; 2]>,
}

/// By size, from 1.
pub fn search(serial: u32) -> Vec<OfSize> {
    let Sums(sums) = Sums::new(serial);
    let of_size = |size: usize| {
        let mut found = OfSize { best: i32::MIN, worst: i32::MAX, corners: Vec::new() };
        for y in 0..=300 - size {
            let count = 301 - size;
            let (top_left, top_right) = (&sums[y][..count], &sums[y][size..][..count]);
            let (bottom_left, bottom_right) = (&sums[y + size][..count], &sums[y + size][size..][..count]);
            // No sum comes near overflowing, and checks for that would make all 1000 grids a slow test.
            let total_at = |x: usize| {
                bottom_right[x]
                    .wrapping_sub(bottom_left[x])
                    .wrapping_sub(top_right[x])
                    .wrapping_add(top_left[x])
            };
            let mut worst = i32::MAX;
            let mut best = i32::MIN;
            for x in 0..count {
                worst = worst.min(total_at(x));
                best = best.max(total_at(x));
            }
            found.worst = found.worst.min(worst);
            if best > found.best {
                found.best = best;
                found.corners.clear();
            }
            if best == found.best {
                found.corners.extend((0..count).filter(|&x| total_at(x) == best).map(|x| [x + 1, y + 1]));
            }
        }
        found
    };
    (1..=300).map(of_size).collect()
}

/// X, Y and size of each best square, by size and then in reading order.
pub fn best_squares(sizes: &[OfSize]) -> Vec<[usize; 3]> {
    let total = sizes.iter().map(|found| found.best).max();
    let winners = sizes.iter().zip(1..).filter(|(found, _)| Some(found.best) == total);
    winners.flat_map(|(found, size)| found.corners.iter().map(move |&[x, y]| [x, y, size])).collect()
}

/// The first serial on which two squares tie in part 2, and those squares.
pub fn first_tie() -> (u32, Vec<[usize; 3]>) {
    (0..1000)
        .map(|serial| (serial, best_squares(&search(serial))))
        .find(|(_, best)| best.len() == 2)
        .expect("135 serials tie")
}
