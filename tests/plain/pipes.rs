//! Pipe Maze by trying every shape of S, then flooding a map of double resolution.

use gridlens::solver::pipes::Class;

pub type Place = (isize, isize);

pub struct Solved {
    /// In walking order, from S.
    pub path: Vec<Place>,
    /// By row, then column.
    pub classes: Vec<Vec<Class>>,
    pub start_shape: char,
}

impl Solved {
    pub fn answers(&self) -> (usize, usize) {
        (
            self.path.len() / 2,
            self.classes.iter().flatten().filter(|&&class| class == Class::Enclosed).count(),
        )
    }
}

pub fn openings(pipe: char) -> &'static [Place] {
    match pipe {
        '|' => &[(0, -1), (0, 1)],
        '-' => &[(-1, 0), (1, 0)],
        'L' => &[(0, -1), (1, 0)],
        'J' => &[(0, -1), (-1, 0)],
        '7' => &[(0, 1), (-1, 0)],
        'F' => &[(0, 1), (1, 0)],
        _ => &[],
    }
}

/// `None` unless exactly one shape of S closes a loop.
pub fn solve(text: &str) -> Option<Solved> {
    let rows: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
    let start = rows
        .iter()
        .zip(0..)
        .find_map(|(row, y)| Some((row.iter().position(|&tile| tile == 'S')? as isize, y)))?;
    let mut loops = "|-LJ7F".chars().filter_map(|shape| Some((shape, walk(&rows, start, shape)?)));
    let (start_shape, path) = loops.next().filter(|_| loops.next().is_none())?;
    Some(Solved { classes: flood(&path, rows[0].len(), rows.len()), path, start_shape })
}

fn walk(rows: &[Vec<char>], start: Place, shape: char) -> Option<Vec<Place>> {
    let mut path = vec![start];
    let (mut here, mut heading) = (start, openings(shape)[0]);
    loop {
        here = (here.0 + heading.0, here.1 + heading.1);
        let pipe = if here == start { shape } else { *rows.get(here.1 as usize)?.get(here.0 as usize)? };
        let entry = openings(pipe).iter().position(|&opening| opening == (-heading.0, -heading.1))?;
        if here == start {
            return Some(path);
        }
        heading = openings(pipe)[1 - entry];
        path.push(here);
    }
}

fn flood(path: &[Place], width: usize, height: usize) -> Vec<Vec<Class>> {
    let mut fine = vec![vec![Class::Enclosed; 2 * width + 1]; 2 * height + 1];
    for (here, next) in path.iter().zip(path.iter().cycle().skip(1)) {
        fine[(2 * here.1 + 1) as usize][(2 * here.0 + 1) as usize] = Class::Loop;
        fine[(here.1 + next.1 + 1) as usize][(here.0 + next.0 + 1) as usize] = Class::Loop;
    }
    let mut pending = vec![(0_usize, 0_usize)];
    while let Some((x, y)) = pending.pop() {
        if let Some(class @ Class::Enclosed) = fine.get_mut(y).and_then(|row| row.get_mut(x)) {
            *class = Class::Outside;
            pending.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
        }
    }
    (0..height).map(|y| (0..width).map(|x| fine[2 * y + 1][2 * x + 1]).collect()).collect()
}
