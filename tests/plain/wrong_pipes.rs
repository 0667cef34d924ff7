//! Pipe Maze programs with bugs, written as people write them, on the text of the map.

use std::collections::HashSet;

use gridlens::solver::pipes::Class;

use super::pipes::{Place, Solved, solve};

const SIDES: [Place; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// What programs with the named mistake answer on this map.
pub fn answers(mistake: &str, text: &str) -> Vec<usize> {
    let maze = Maze::new(text);
    match mistake {
        "loop-not-halved" => vec![maze.solved.path.len()],
        "no-squeeze" => vec![maze.off_loop().count() - maze.fill(maze.border()).len()],
        "only-ground" => {
            vec![maze.off_loop().filter(|&at| maze.is_enclosed(at) && maze.tile(at) == '.').count()]
        }
        "bends-miscounted" => vec![maze.scan(|at| maze.pipe(at) == '|')],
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
            maze.laps().map(|lap| maze.fill(beside(&lap).filter(|&at| maze.is_enclosed(at))).len()).to_vec()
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
