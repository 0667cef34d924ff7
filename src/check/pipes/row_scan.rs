//! The row scan, tile by tile: the right rule, and the known wrong ones beside it.

use crate::solver::Direction::{East, North, South, West};
use crate::solver::Point;
use crate::solver::pipes::{Solution, Tile, TileBits};

/// A wrong rule for where a scan changes sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::Display)]
pub enum WrongRule {
    #[strum(to_string = "Only | is a crossing")]
    BarsOnly,
    #[strum(to_string = "L-J and F-7 cross too")]
    EveryStretch,
    #[strum(to_string = "Every loop tile crosses")]
    EveryTile,
    #[strum(to_string = "Stray pipes cross too")]
    StrayPipes,
    #[strum(to_string = "S never crosses")]
    StartIgnored,
    #[strum(to_string = "S always crosses")]
    StartCrosses,
}

/// What the scan meets at one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encounter {
    /// Ground or a stray pipe.
    Free,
    Bar,
    /// A stretch that began with this bend, and has not ended.
    Along(Tile),
    /// The end of a stretch, with its two bends.
    Bends(Tile, Tile),
}

/// A scan as it leaves one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub encounter: Encounter,
    pub is_inside: bool,
    pub has_flipped: bool,
    /// In this row, so far.
    pub count: usize,
}

impl WrongRule {
    /// Where this rule first leaves the right one, in the first row that it then gets wrong.
    pub fn first_parting(self, solution: &Solution) -> Option<Point> {
        (0..solution.size().height).find_map(|y| {
            let (right, wrong) = (scan(solution, y, None), scan(solution, y, Some(self)));
            let is_harmed = right.iter().zip(&wrong).any(|(right, wrong)| right.count != wrong.count);
            Some(Point::new(parting(&right, &wrong).filter(|_| is_harmed)?, y))
        })
    }
}

/// A moment for each tile of a row. A stretch is judged as a whole, at its last bend.
pub fn scan(solution: &Solution, y: usize, rule: Option<WrongRule>) -> Vec<Moment> {
    let (mut is_inside, mut parity, mut count, mut first_bend) = (false, false, 0, Tile::Ground);
    let moment = |(x, &tile): (usize, &TileBits)| {
        let is_start = Point::new(x, y) == solution.start();
        parity ^= match rule {
            Some(WrongRule::BarsOnly) => tile.carries_loop(North) && tile.opens(South),
            Some(WrongRule::EveryStretch) => tile.is_on_loop() && !tile.opens(East),
            Some(WrongRule::EveryTile) => tile.is_on_loop(),
            Some(WrongRule::StrayPipes) => tile.opens(North),
            Some(WrongRule::StartIgnored) if is_start => false,
            Some(WrongRule::StartCrosses) if is_start => true,
            _ => tile.carries_loop(North),
        };
        if !tile.carries_loop(West) {
            first_bend = tile.tile();
        }
        let encounter = match (tile.carries_loop(West), tile.carries_loop(East)) {
            _ if !tile.is_on_loop() => Encounter::Free,
            (_, true) => Encounter::Along(first_bend),
            (true, false) => Encounter::Bends(first_bend, tile.tile()),
            (false, false) => Encounter::Bar,
        };
        let has_flipped = !matches!(encounter, Encounter::Along(_)) && parity != is_inside;
        is_inside ^= has_flipped;
        count += usize::from(is_inside && encounter == Encounter::Free);
        Moment { encounter, is_inside, has_flipped, count }
    };
    solution.tiles().row(y).iter().enumerate().map(moment).collect()
}

/// The first column after which two scans of a row are on different sides.
pub fn parting(one: &[Moment], other: &[Moment]) -> Option<usize> {
    one.iter().zip(other).position(|(one, other)| one.is_inside != other.is_inside)
}

impl Moment {
    pub fn side(self) -> &'static str {
        if self.is_inside { "inside" } else { "outside" }
    }

    /// What happened here, in a few words.
    pub fn headline(self) -> String {
        let (side, verb) =
            (self.side(), if self.has_flipped { "crosses: now" } else { "only touches: still" });
        match self.encounter {
            Encounter::Free if self.is_inside => "Inside: count it".to_owned(),
            Encounter::Free => "Outside: skip it".to_owned(),
            Encounter::Bar => format!("| {verb} {side}"),
            Encounter::Along(first) => format!("Along the loop, since {first}"),
            Encounter::Bends(first, last) => format!("{first}-{last} {verb} {side}"),
        }
    }

    /// Why the right rule does that.
    pub fn reason(self) -> String {
        let way = |bend: Tile| if bend.opens(North) { "above" } else { "below" };
        match self.encounter {
            Encounter::Free => {
                "This tile is not on the loop, so the side stays. A stray pipe is no wall.".to_owned()
            }
            Encounter::Bar => "The loop runs straight through the row, so the scan steps over it.".to_owned(),
            Encounter::Along(first) => {
                format!(
                    "The loop came in from {}. Whether it crosses depends on where it leaves.",
                    way(first)
                )
            }
            Encounter::Bends(first, last) if way(first) == way(last) => {
                format!(
                    "The loop came from {} and goes back there, so the scan passes beside it.",
                    way(first)
                )
            }
            Encounter::Bends(first, last) => {
                format!(
                    "The loop came from {} and leaves {}. That is a | with a jog in it.",
                    way(first),
                    way(last)
                )
            }
        }
    }
}
