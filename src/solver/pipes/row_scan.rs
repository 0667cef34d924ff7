//! The row scan, tile by tile: the right rule, and the known wrong ones beside it.

use super::{Solution, Tile, TileBits};
use crate::solver::Direction::{East, North, South};
use crate::solver::Point;

/// A wrong rule for where a scan changes sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::Display)]
pub enum WrongRule {
    #[strum(to_string = "Only | is a crossing")]
    BarsOnly,
    #[strum(to_string = "Every pair of bends crosses")]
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

/// A scan as it leaves one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The pipe of the loop on this tile, or `None` for ground or a stray pipe.
    pub pipe: Option<Tile>,
    pub is_inside: bool,
    pub has_flipped: bool,
    /// The tiles counted in this row so far.
    pub count: usize,
}

impl WrongRule {
    /// Where this rule first leaves the right one, in the first row that it then gets wrong.
    pub fn first_parting(self, solution: &Solution) -> Option<Point> {
        (0..solution.size().height).find_map(|y| {
            let right = scan(solution, y, None);
            let wrong = scan(solution, y, Some(self));
            let is_harmed = right.iter().zip(&wrong).any(|(right, wrong)| right.count != wrong.count);
            if is_harmed { parting(&right, &wrong).map(|x| Point::new(x, y)) } else { None }
        })
    }
}

/// A moment for each tile of a row. The right rule is the ray's.
pub fn scan(solution: &Solution, y: usize, rule: Option<WrongRule>) -> Vec<Moment> {
    let mut is_inside = false;
    let mut count = 0;
    let moment = |(x, &tile): (usize, &TileBits)| {
        let is_start = Point::new(x, y) == solution.start();
        let has_flipped = match rule {
            Some(WrongRule::BarsOnly) => tile.carries_loop(North) && tile.opens(South),
            Some(WrongRule::EveryStretch) => tile.is_on_loop() && !tile.opens(East),
            Some(WrongRule::EveryTile) => tile.is_on_loop(),
            Some(WrongRule::StrayPipes) => tile.opens(North),
            Some(WrongRule::StartIgnored) if is_start => false,
            Some(WrongRule::StartCrosses) if is_start => true,
            _ => tile.carries_loop(North),
        };
        is_inside ^= has_flipped;
        count += usize::from(is_inside && !tile.is_on_loop());
        Moment { pipe: tile.is_on_loop().then(|| tile.tile()), is_inside, has_flipped, count }
    };
    solution.tiles().row(y).iter().enumerate().map(moment).collect()
}

/// The first column after which two scans of a row are on different sides. Along a stretch of the loop that
/// does no harm, so only its end counts.
pub fn parting(one: &[Moment], other: &[Moment]) -> Option<usize> {
    let is_along_loop = |moment: &Moment| moment.pipe.is_some_and(|pipe| pipe.opens(East));
    one.iter().zip(other).position(|(one, other)| one.is_inside != other.is_inside && !is_along_loop(one))
}
