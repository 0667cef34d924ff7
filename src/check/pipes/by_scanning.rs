//! Mistakes of programs that scan rows, columns or diagonals, and change sides at each crossing.
//!
//! Along a row, the loop is a lone `|` or a stretch between two bends. A scan is right if it changes
//! sides at `|`, `L-7` and `F-J`, and not at `L-J` or `F-7`. Other directions are the same, turned.

use super::count::{Count, PipeVariant};
use super::selection::ground_among;
use crate::solver::Direction::{self, East, North, South, West};
use crate::solver::pipes::{Class, Solution, Tile, TileBits};
use crate::solver::{Grid, Point};

/// What a scan does at the end of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LineEnd {
    Resets,
    /// One place past the last tile is counted too: padding, or a line end that was never stripped.
    IsCounted,
    /// Whether it is inside carries over to the next line.
    CarriesOver,
}

#[derive(Clone, Copy)]
struct WrongScan {
    toward: Direction,
    line_end: LineEnd,
}

impl WrongScan {
    const fn toward(toward: Direction) -> Self {
        Self { toward, line_end: LineEnd::Resets }
    }

    /// The two sides of the line. Along a row they are north and south.
    fn sides(self) -> [Direction; 2] {
        if matches!(self.toward, East | West) { [North, South] } else { [West, East] }
    }

    fn name(self) -> &'static str {
        match self.toward {
            East => "The row scan",
            West => "The row scan, which counts from the right,",
            South => "The column scan",
            North => "The column scan, which counts from the bottom,",
        }
    }

    fn describe(self, what: &str) -> String {
        let besides = match self.line_end {
            LineEnd::Resets => "",
            LineEnd::IsCounted => {
                " It also counts one place past the end of a line, where padding or a line end would be."
            }
            LineEnd::CarriesOver => " It also starts each line on the side where the last one ended.",
        };
        format!("{} {what}.{besides}", self.name())
    }

    /// `step` moves the cursor over a tile, and returns whether that is counted if it is off the loop.
    fn run(self, solution: &Solution, step: &dyn Fn(&mut Cursor, Place) -> bool) -> Count {
        let outcome = |mut cursor: Cursor, place: Place| {
            let is_counted = step(&mut cursor, place) && !place.tile.is_on_loop();
            Outcome { cursor: cursor.index(), is_counted }
        };
        // The tiles come at random, so a table is several times as fast as the branches of `step`.
        let outcomes: [[Outcome; TileBits::COUNT]; Cursor::COUNT] = std::array::from_fn(|cursor| {
            std::array::from_fn(|tile| {
                outcome(
                    Cursor::from_index(cursor),
                    Place { tile: TileBits::from_index(tile), is_start: false },
                )
            })
        });
        let size = solution.size();
        let tiles = solution.tiles().cells();
        let start = size.index_of(solution.start());
        let (lines, length) = if matches!(self.toward, East | West) {
            (size.height, size.width)
        } else {
            (size.width, size.height)
        };
        let stride = [-size.width.cast_signed(), 1, size.width.cast_signed(), -1][self.toward as usize];
        let mut counted = vec![false; size.area()];
        let mut cursor = Cursor::default();
        let mut line_ends = 0;
        for line in 0..lines {
            let mut at = size.index_of(match self.toward {
                East => Point::new(0, line),
                West => Point::new(length - 1, line),
                South => Point::new(line, 0),
                North => Point::new(line, length - 1),
            });
            let mut state = cursor.index();
            for _ in 0..length {
                let next = if at == start {
                    outcome(Cursor::from_index(state.into()), Place { tile: tiles[at], is_start: true })
                } else {
                    outcomes[usize::from(state)][tiles[at].index()]
                };
                counted[at] = next.is_counted;
                state = next.cursor;
                at = at.wrapping_add_signed(stride);
            }
            cursor = Cursor::from_index(state.into());
            line_ends += usize::from(cursor.is_inside && self.line_end == LineEnd::IsCounted);
            cursor.is_inside &= self.line_end == LineEnd::CarriesOver;
        }
        Count::Padded(Box::new(Count::Tiles(Grid::from_cells(size, counted))), line_ends)
    }

    fn toggling(self, solution: &Solution, toggles: impl Fn(&mut Cursor, Place) -> bool) -> Count {
        self.run(solution, &|cursor, place| {
            cursor.is_inside ^= toggles(cursor, place);
            cursor.is_inside
        })
    }
}

/// All that a scan remembers.
#[derive(Clone, Copy, Default)]
struct Cursor {
    is_inside: bool,
    /// Whether the stretch that it is on came from the second of the line's two sides.
    came_from_other: bool,
}

impl Cursor {
    const COUNT: usize = 4;

    fn from_index(index: usize) -> Self {
        Self { is_inside: index & 1 != 0, came_from_other: index & 2 != 0 }
    }

    fn index(self) -> u8 {
        u8::from(self.is_inside) + 2 * u8::from(self.came_from_other)
    }
}

/// All that a scan sees. Under `S`, the tile is the pipe that it stands for.
#[derive(Clone, Copy)]
struct Place {
    tile: TileBits,
    is_start: bool,
}

/// What comes of one step.
#[derive(Clone, Copy)]
struct Outcome {
    /// The index of the cursor after it.
    cursor: u8,
    is_counted: bool,
}

/// What a scan makes of `S`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum StartRule {
    Replaced,
    Crosses,
    Ignored,
}

/// The stretches at which a scan changes sides, named as along a row from the left.
#[derive(Clone, Copy)]
struct Stretches(u8);

impl Stretches {
    const NONE: Self = Self(0);
    const L_J: Self = Self(1);
    const L_7: Self = Self(2);
    const F_J: Self = Self(4);
    const F_7: Self = Self(8);
    const TOUCHING: Self = Self::L_J.and(Self::F_7);
    const ALL: Self = Self(15);

    const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    fn describe(self, scan: WrongScan) -> String {
        let is_row = matches!(scan.toward, East | West);
        let names = if is_row {
            ["L-J", "L-7", "F-J", "F-7"]
        } else {
            ["7 over J", "7 over L", "F over J", "F over L"]
        };
        let names: Vec<&str> = (0..4).filter(|bit| self.0 & 1 << bit != 0).map(|bit| names[bit]).collect();
        let straight = if is_row { '|' } else { '-' };
        if names.is_empty() {
            format!("changes sides only at the loop's {straight}, and never at bends")
        } else {
            format!("changes sides at {straight} and at {}", names.join(", "))
        }
    }

    fn scan(self, scan: WrongScan, start: StartRule, solution: &Solution) -> Count {
        let [one, other] = scan.sides();
        let is_reversed = matches!(scan.toward, West | North);
        scan.toggling(solution, |cursor, Place { tile, is_start }| {
            match (tile.carries_loop(one), tile.carries_loop(other)) {
                _ if is_start && start != StartRule::Replaced => start == StartRule::Crosses,
                (true, true) => true,
                (false, false) => false,
                (_, is_other) if tile.opens(scan.toward) => {
                    cursor.came_from_other = is_other;
                    false
                }
                (_, is_other) => {
                    let (first, last) = if is_reversed {
                        (is_other, cursor.came_from_other)
                    } else {
                        (cursor.came_from_other, is_other)
                    };
                    self.0 & 1 << (2 * u8::from(first) + u8::from(last)) != 0
                }
            }
        })
    }
}

pub fn bends_miscounted() -> Vec<PipeVariant> {
    let variant = |scan: WrongScan, stretches: Stretches| {
        PipeVariant::new(scan.describe(&stretches.describe(scan)), move |solution| {
            stretches.scan(scan, StartRule::Replaced, solution)
        })
    };
    let every_tile = |scan: WrongScan| {
        PipeVariant::new(scan.describe("changes sides at every tile of the loop"), move |solution| {
            scan.toggling(solution, |_, place| place.tile.is_on_loop())
        })
    };
    let rows = WrongScan::toward(East);
    let from_right = WrongScan::toward(West);
    let columns = WrongScan::toward(South);
    let usual = [Stretches::NONE, Stretches::F_J, Stretches::L_7, Stretches::TOUCHING, Stretches::ALL];

    let mut variants = Vec::from(usual.map(|stretches| variant(rows, stretches)));
    variants.push(PipeVariant::varying(
        rows.describe("changes sides only at the loop's |, and does not look under S"),
        [StartRule::Crosses, StartRule::Ignored],
        move |solution, start| Stretches::NONE.scan(rows, start, solution),
    ));
    variants.extend([
        every_tile(rows),
        variant(from_right, Stretches::NONE),
        variant(columns, Stretches::NONE),
    ]);

    // A scan that toggles on | and one kind of bend counts the two stretches that have that bend.
    let one_bend = [
        Stretches::L_J.and(Stretches::L_7),
        Stretches::F_J.and(Stretches::F_7),
        Stretches::L_J.and(Stretches::F_J),
        Stretches::L_7.and(Stretches::F_7),
    ];
    let rare = (one_bend.map(|stretches| variant(rows, stretches)).into_iter())
        .chain(usual[1..].iter().map(|&stretches| variant(from_right, stretches)))
        .chain([
            variant(columns, Stretches::TOUCHING),
            variant(WrongScan::toward(North), Stretches::NONE),
            every_tile(from_right),
        ])
        .chain(
            [LineEnd::IsCounted, LineEnd::CarriesOver]
                .map(|line_end| variant(WrongScan { line_end, ..rows }, Stretches::NONE)),
        );
    variants.extend(rare.map(PipeVariant::rare));
    variants
}

pub fn junk_crosses() -> Vec<PipeVariant> {
    /// What the scan does about counting a stray pipe on which it also toggles.
    #[derive(Clone, Copy)]
    enum Counting {
        BeforeToggling,
        AfterToggling,
        Never,
    }
    const ALL: [Counting; 3] = [Counting::BeforeToggling, Counting::AfterToggling, Counting::Never];
    const WHAT: &str = "also changes sides at pipes that are not on the loop";
    let count = |solution: &Solution, scan: WrongScan, side: Direction, counting: Counting| {
        scan.run(solution, &|cursor, place| {
            let before = cursor.is_inside;
            cursor.is_inside ^= place.tile.opens(side);
            match counting {
                Counting::BeforeToggling => before,
                Counting::AfterToggling => cursor.is_inside,
                Counting::Never => before && cursor.is_inside,
            }
        })
    };
    let rows = WrongScan::toward(East);
    let others = [WrongScan::toward(West), WrongScan::toward(South)];
    let mut variants = vec![
        PipeVariant::varying(rows.describe(WHAT), ALL, move |solution, counting| {
            count(solution, rows, North, counting)
        }),
        PipeVariant::varying(rows.describe(WHAT), ALL, move |solution, counting| {
            count(solution, rows, South, counting)
        }),
        PipeVariant::varying(
            rows.describe(&format!("{WHAT}, and counts only ground")),
            [North, South],
            move |solution, side| {
                let counted = count(solution, rows, side, Counting::Never).into_tiles(solution);
                counted.map_or(Count::Flipped(Vec::new()), |counted| {
                    Count::Tiles(ground_among(solution, &counted))
                })
            },
        ),
    ];
    variants.extend(others.map(|scan| {
        PipeVariant::varying(scan.describe(WHAT), scan.sides(), move |solution, side| {
            count(solution, scan, side, Counting::BeforeToggling)
        })
        .rare()
    }));
    variants
}

pub fn start_not_replaced() -> Vec<PipeVariant> {
    let ways = [(false, "never counts S as a crossing"), (true, "always counts S as a crossing")];
    let straight = |scan: WrongScan| {
        ways.map(|(crosses, what)| {
            PipeVariant::varying(scan.describe(what), scan.sides(), move |solution, side| {
                if scan.line_end == LineEnd::CarriesOver {
                    return scan.toggling(solution, |_, place| {
                        if place.is_start { crosses } else { place.tile.carries_loop(side) }
                    });
                }
                let is_wrong = crosses != solution.start_shape().opens(side);
                let step = [(0, -1), (1, 0), (0, 1), (-1, 0)][scan.toward as usize];
                Count::Padded(
                    Box::new(beyond_start(solution, step, is_wrong)),
                    usize::from(is_wrong && scan.line_end == LineEnd::IsCounted),
                )
            })
        })
    };
    // A ray from a tile meets S if the tile lies the opposite way from S. Two bends only graze it.
    let diagonal = |name: &'static str, step: (isize, isize)| {
        let grazed = if step.0 == step.1 {
            [Tile::NorthEast, Tile::SouthWest]
        } else {
            [Tile::NorthWest, Tile::SouthEast]
        };
        ways.map(|(crosses, what)| {
            PipeVariant::new(format!("The diagonal ray, which runs {name}, {what}."), move |solution| {
                beyond_start(solution, step, crosses == grazed.contains(&solution.start_shape()))
            })
        })
    };
    let rows = WrongScan::toward(East);
    let usual = [
        rows,
        WrongScan::toward(West),
        WrongScan { line_end: LineEnd::IsCounted, ..rows },
        WrongScan::toward(South),
    ]
    .into_iter()
    .flat_map(straight);
    let diagonals = [
        ("down and to the right", (-1, -1)),
        ("up and to the left", (1, 1)),
        ("up and to the right", (-1, 1)),
        ("down and to the left", (1, -1)),
    ];
    let rare = [WrongScan::toward(North), WrongScan { line_end: LineEnd::CarriesOver, ..rows }]
        .into_iter()
        .flat_map(straight);
    usual
        .chain(
            diagonals
                .into_iter()
                .flat_map(|(name, step)| diagonal(name, step))
                .chain(rare)
                .map(PipeVariant::rare),
        )
        .collect()
}

/// A scan that takes `S` the wrong way is on the wrong side for the rest of that one line.
fn beyond_start(solution: &Solution, (dx, dy): (isize, isize), is_wrong: bool) -> Count {
    let next = |at: &Point| {
        Some(Point::new(at.x.checked_add_signed(dx)?, at.y.checked_add_signed(dy)?))
            .filter(|&next| solution.size().contains(next))
    };
    let line = std::iter::successors(is_wrong.then_some(solution.start()), next);
    Count::Flipped(line.filter(|&at| solution.class(at) != Some(Class::Loop)).collect())
}
