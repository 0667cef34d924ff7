//! Pipe Maze programs with bugs, written as people write them, on the text of the map.

use std::collections::HashSet;

use gridlens::solver::pipes::Class;

use super::pipes::{Place, Solved, openings, solve};

const SIDES: [Place; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// What programs with the named mistake answer on this map.
pub fn answers(mistake: &str, text: &str) -> Vec<f64> {
    let maze = Maze::new(text);
    let (half, area) = (maze.solved.path.len() as isize / 2, twice_area(&maze.solved.path) / 2);
    if mistake == "start-left-out" {
        let corners: Vec<Place> =
            maze.solved.path.iter().copied().filter(|&at| maze.tile(at) != 'S').collect();
        return vec![twice_area(&corners) as f64 / 2.0 - half as f64 + 1.0];
    }
    let whole = match mistake {
        "start-opens-all-ways" => vec![maze.farthest_from_open_start()],
        "loop-not-halved" => vec![2 * half],
        "length-minus-one" => vec![2 * half - 1],
        "steps-off-by-one" => vec![half - 1, half + 1],
        "signed-area" => vec![-area - half + 1],
        "picks-theorem" => vec![area, area - half],
        _ => tile_counts(mistake, &maze).into_iter().map(|count| count as isize).collect(),
    };
    whole.into_iter().map(|number| number as f64).collect()
}

fn tile_counts(mistake: &str, maze: &Maze) -> Vec<usize> {
    match mistake {
        "wrong-side" => vec![maze.off_loop().filter(|&at| !maze.is_enclosed(at)).count()],
        "stray-loops" => {
            let is_dry = |(x, y): Place, (dx, dy): Place| maze.stays_dry((3 * x + dx, 3 * y + dy));
            [&[(0, 0)][..], &[(0, 0), (2, 0), (0, 2), (2, 2)]]
                .map(|corners| {
                    maze.off_loop()
                        .filter(|&at| {
                            maze.is_enclosed(at) || corners.iter().all(|&corner| is_dry(at, corner))
                        })
                        .count()
                })
                .to_vec()
        }
        "no-squeeze" => vec![maze.off_loop().count() - maze.fill(maze.border()).len()],
        "only-ground" => {
            vec![maze.off_loop().filter(|&at| maze.is_enclosed(at) && maze.tile(at) == '.').count()]
        }
        "only-strays" => {
            vec![maze.off_loop().filter(|&at| maze.is_enclosed(at) && maze.tile(at) != '.').count()]
        }
        "bends-miscounted" => {
            ["|", "|LJ7F", "|L7"].map(|walls| maze.scan(|at| walls.contains(maze.pipe(at)))).to_vec()
        }
        "junk-crosses" => {
            let toggles = |at| {
                "|LJ".contains(if maze.tile(at) == 'S' { maze.solved.start_shape } else { maze.tile(at) })
            };
            let is_odd = |end: isize, y: isize| (0..end).filter(|&x| toggles((x, y))).count() % 2 == 1;
            vec![
                maze.off_loop().filter(|&(x, y)| is_odd(x, y)).count(),
                maze.off_loop().filter(|&(x, y)| is_odd(x + 1, y)).count(),
                maze.off_loop().filter(|&(x, y)| is_odd(x, y) && !toggles((x, y))).count(),
            ]
        }
        "start-not-replaced" => ["|LJ", "|7F", "|LJS", "|7FS"]
            .map(|walls| maze.scan(|at| maze.on_loop.contains(&at) && walls.contains(maze.tile(at))))
            .to_vec(),
        "missed-corners" => {
            let from_inside =
                maze.laps().map(|lap| maze.fill(beside(&lap).filter(|&at| maze.is_enclosed(at))).len());
            let from_outside = maze.laps().map(|lap| {
                let seeds = beside(&lap).filter(|&at| !maze.is_enclosed(at)).chain(maze.border());
                maze.off_loop().count() - maze.fill(seeds).len()
            });
            [from_inside, from_outside].concat()
        }
        "side-not-filled" => {
            let marked = maze
                .laps()
                .map(|lap| beside(&lap).filter(|&at| maze.is_enclosed(at)).collect::<HashSet<_>>());
            vec![marked[0].len(), marked[1].len(), marked[0].union(&marked[1]).count()]
        }
        _ => panic!("no plain program makes the mistake {mistake}"),
    }
}

struct Maze {
    rows: Vec<Vec<char>>,
    solved: Solved,
    on_loop: HashSet<Place>,
}

impl Maze {
    fn new(text: &str) -> Self {
        let solved = solve(text).expect("the map has one loop");
        let rows = text.lines().map(|line| line.chars().collect()).collect();
        Self { rows, on_loop: solved.path.iter().copied().collect(), solved }
    }

    /// A blank off the map.
    fn tile(&self, (x, y): Place) -> char {
        self.rows.get(y as usize).and_then(|row| row.get(x as usize)).copied().unwrap_or(' ')
    }

    /// With S replaced, and stray pipes cleared away.
    fn pipe(&self, at: Place) -> char {
        match self.tile(at) {
            'S' => self.solved.start_shape,
            tile if self.on_loop.contains(&at) => tile,
            _ => '.',
        }
    }

    fn is_enclosed(&self, at: Place) -> bool {
        self.tile(at) != ' ' && self.solved.classes[at.1 as usize][at.0 as usize] == Class::Enclosed
    }

    fn off_loop(&self) -> impl Iterator<Item = Place> {
        let places =
            self.rows.iter().zip(0..).flat_map(|(row, y)| (0..row.len() as isize).map(move |x| (x, y)));
        places.filter(|at| !self.on_loop.contains(at))
    }

    fn border(&self) -> impl Iterator<Item = Place> {
        self.off_loop().filter(|at| SIDES.iter().any(|step| self.tile((at.0 + step.0, at.1 + step.1)) == ' '))
    }

    fn farthest_from_open_start(&self) -> isize {
        let (mut front, mut seen, mut steps) = (vec![self.solved.path[0]], HashSet::new(), -1);
        while !front.is_empty() {
            seen.extend(front.iter().copied());
            let onward = |&at: &Place| {
                let ways =
                    if self.tile(at) == 'S' { SIDES.to_vec() } else { openings(self.tile(at)).to_vec() };
                ways.into_iter().map(move |step| (at.0 + step.0, at.1 + step.1))
            };
            front = front
                .iter()
                .flat_map(onward)
                .filter(|at| !seen.contains(at) && !". ".contains(self.tile(*at)))
                .collect();
            steps += 1;
        }
        steps
    }

    /// Whether water from beyond the border, at three times the size, is kept from this place
    /// by any pipes at all.
    fn stays_dry(&self, place: Place) -> bool {
        let (width, height) = (3 * self.rows[0].len() as isize, 3 * self.rows.len() as isize);
        let is_wall = |(x, y): Place| {
            let at = (x.div_euclid(3), y.div_euclid(3));
            let pipe = if self.tile(at) == 'S' { self.solved.start_shape } else { self.tile(at) };
            let from_centre = (x.rem_euclid(3) - 1, y.rem_euclid(3) - 1);
            !openings(pipe).is_empty() && (from_centre == (0, 0) || openings(pipe).contains(&from_centre))
        };
        let (mut pending, mut seen) = (vec![place], HashSet::new());
        while let Some(at) = pending.pop() {
            if at.0 <= 0 || at.1 <= 0 || at.0 >= width - 1 || at.1 >= height - 1 {
                return false;
            }
            if !is_wall(at) && seen.insert(at) {
                pending.extend(SIDES.map(|step| (at.0 + step.0, at.1 + step.1)));
            }
        }
        true
    }

    fn laps(&self) -> [Vec<Place>; 2] {
        [self.solved.path.clone(), self.solved.path.iter().rev().copied().collect()]
    }

    fn scan(&self, is_wall: impl Fn(Place) -> bool) -> usize {
        self.off_loop().filter(|&(x, y)| (0..x).filter(|&left| is_wall((left, y))).count() % 2 == 1).count()
    }

    fn fill(&self, seeds: impl Iterator<Item = Place>) -> HashSet<Place> {
        let (mut pending, mut seen): (Vec<Place>, _) = (seeds.collect(), HashSet::new());
        while let Some(at) = pending.pop() {
            if self.tile(at) != ' ' && !self.on_loop.contains(&at) && seen.insert(at) {
                pending.extend(SIDES.map(|step| (at.0 + step.0, at.1 + step.1)));
            }
        }
        seen
    }
}

/// The tiles on either hand of a walker who has just arrived on each tile of the lap.
fn beside(lap: &[Place]) -> impl Iterator<Item = Place> {
    lap.iter().zip(lap.iter().cycle().skip(1)).flat_map(|(from, to)| {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        [(to.0 - dy, to.1 + dx), (to.0 + dy, to.1 - dx)]
    })
}

fn twice_area(corners: &[Place]) -> isize {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    edges.map(|(from, to)| from.0 * to.1 - to.0 * from.1).sum::<isize>().abs()
}
