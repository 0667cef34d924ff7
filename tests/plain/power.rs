//! Chronal Charge by looking at every square of every size, in 32 bits.

pub fn cell(serial: u32, x: usize, y: usize) -> i32 {
    let rack = x + 10;
    ((rack * y + serial as usize) * rack / 100 % 10) as i32 - 5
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
    let mut sums = vec![[0; 301]; 301];
    for y in 1..=300 {
        for x in 1..=300 {
            sums[y][x] = cell(serial, x, y) + sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
        }
    }
    let of_size = |size: usize| {
        let mut found = OfSize { best: i32::MIN, worst: i32::MAX, corners: Vec::new() };
        for y in 0..=300 - size {
            let (top, bottom) = (&sums[y], &sums[y + size]);
            for x in 0..301 - size {
                let total = bottom[x + size] - bottom[x] - top[x + size] + top[x];
                found.worst = found.worst.min(total);
                if total >= found.best {
                    if total > found.best {
                        found.best = total;
                        found.corners.clear();
                    }
                    found.corners.push([x + 1, y + 1]);
                }
            }
        }
        found
    };
    (1..=300).map(of_size).collect()
}
