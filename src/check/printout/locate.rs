//! Finding the map on a sheet.
//!
//! Judging every scale and offset in full would cost the sheet's size times the map's. So each is
//! first tried on a few pairs of nearby tiles: pairs that are alike should have one symbol, and
//! pairs that differ should have two. Only the most promising are judged in full.

use std::collections::HashSet;

use super::fit::{Evidence, Fit, SymbolCounts};
use super::sheet::{BLANK, Sheet, SymbolId};
use super::split::Split;
use crate::solver::pipes::generate::Rng;
use crate::solver::pipes::{Class, Solution, Tile};
use crate::solver::{Direction, Point, Progress, Size};

/// The most cells from one tile to the next. Six cells is a tripled picture with spaces, and five a printed list.
const MAX_STEP: Size = Size::new(6, 4);
/// Cells that may stand before the picture on each line.
const MAX_INDENT: isize = 64;
/// The pairs of each sort that a first glance uses, and those that a second look does.
const FEW_PAIRS: usize = 12;
const PAIRS: usize = 192;
/// Tiles that may be looked at in full judgements, over all placements.
const BUDGET: usize = 400_000;
const TINY: usize = 64;
const MIN_JUDGED: usize = 16;
/// A vast map is judged from about this many of its tiles.
const MAX_WITNESSES: usize = 30_000;
/// The six pipes of the loop, then enclosed, then outside.
pub const KINDS: usize = 8;
pub const ENCLOSED: usize = 6;
pub const OUTSIDE: usize = 7;
/// A row of a picture may have this many other signs on its line, such as its number or its count.
const MAX_SIGNS_BESIDE: usize = 6;

pub struct Located {
    pub placement: Placement,
    pub fit: Fit,
}

/// The first and the last column and row of the picture that the loop reaches.
#[derive(Clone, Copy)]
pub struct LoopBounds {
    pub first: Point,
    pub last: Point,
}

impl LoopBounds {
    pub fn size(self) -> Size {
        Size::new(self.last.x - self.first.x + 1, self.last.y - self.first.y + 1)
    }

    pub fn contains(self, place: Point) -> bool {
        (self.first.x..=self.last.x).contains(&place.x) && (self.first.y..=self.last.y).contains(&place.y)
    }
}

pub struct MapLocator {
    orientation: Orientation,
    /// The columns and rows of a picture of the whole map.
    shown: Size,
    pub bounds: LoopBounds,
    pub witnesses: Vec<Witness>,
    alike: Vec<[Point; 2]>,
    unlike: Vec<[Point; 2]>,
}

impl MapLocator {
    pub fn new(solution: &Solution, orientation: Orientation) -> Self {
        let place = |tile| orientation.place(tile, solution.size());
        let [one, other] = solution.loop_corners().map(place);
        let bounds = LoopBounds {
            first: Point::new(one.x, one.y.min(other.y)),
            last: Point::new(other.x, one.y.max(other.y)),
        };
        let mut witnesses = Witness::all(solution, place);
        // A picture may be cropped to the loop, and then other text stands where the rest would be.
        witnesses.retain(|witness| (bounds.first.y..=bounds.last.y).contains(&witness.place.y));
        let (alike, unlike) = pairs(&witnesses);
        Self { orientation, shown: orientation.turn(solution.size()), bounds, witnesses, alike, unlike }
    }

    /// Reading the arms of tiles takes nine times as long, so that comes only when their centres show nothing.
    pub fn locate(&self, sheet: &Sheet, progress: &Progress) -> Option<Located> {
        let tripled = self
            .placements(sheet)
            .filter(|placement| placement.step.height == 3 && placement.step.width % 3 == 0);
        let by_arms = tripled.map(|placement| Placement { reads_arms: true, ..placement });
        self.best_of(self.placements(sheet), sheet, progress)
            .or_else(|| self.best_of(by_arms, sheet, progress))
    }

    /// The placement that says most among those that show this map. Of equals, the last in the text.
    fn best_of(
        &self,
        placements: impl Iterator<Item = Placement>,
        sheet: &Sheet,
        progress: &Progress,
    ) -> Option<Located> {
        let keep = (BUDGET / self.witnesses.len().max(1)).max(MIN_JUDGED);
        let mut promising: Vec<(isize, Placement)> = Vec::new();
        let mut bar = -(PAIRS as isize);
        let mut tried = 0;
        let best_first = |promising: &mut Vec<(isize, Placement)>| {
            promising.sort_by_key(|(score, placement)| (-score, -placement.top));
            promising.truncate(keep);
        };
        for placement in placements {
            if placement.left == 0 {
                progress.report(placement.step.height - 1, MAX_STEP.height);
            }
            tried += 1;
            // A tiny map has too few pairs to go by, and is cheap to judge in full.
            let passes = self.witnesses.len() < TINY || self.score(sheet, &placement, FEW_PAIRS) >= 2;
            let score = if passes { self.score(sheet, &placement, PAIRS) } else { isize::MIN };
            if score >= bar {
                promising.push((score, placement));
            }
            if promising.len() > 4 * keep {
                best_first(&mut promising);
                bar = promising[keep - 1].0;
            }
        }
        best_first(&mut promising);

        let mut counts = SymbolCounts::default();
        let judged = promising.into_iter().map(|(_, placement)| Located {
            fit: counts.judge(sheet, &placement, &self.witnesses, tried),
            placement,
        });
        let rank = |located: &Located| {
            (
                (located.fit.worth * 1000.0) as i64,
                std::cmp::Reverse(located.placement.step.area()),
                located.placement.top,
            )
        };
        let is_believed = |located: &Located| match located.fit.evidence {
            Evidence::None => false,
            Evidence::Some => self.stands_apart(sheet, &located.placement),
            Evidence::Proof => true,
        };
        judged.filter(is_believed).max_by_key(rank)
    }

    /// Whether the picture ends where the map does, give or take a tile of padding. Any long text or large picture
    /// has a patch that looks somewhat like a small map, but it goes on around that patch.
    pub fn stands_apart(&self, sheet: &Sheet, placement: &Placement) -> bool {
        let Size { width, height } = self.shown;
        let step = placement.step.width as isize;
        let columns = placement.left - step..placement.left + (width as isize + 1) * step;
        let rows = self.bounds.first.y..=self.bounds.last.y;
        let lines = rows.map(|y| sheet.line(placement.top + (y * placement.step.height) as isize));
        let signs_beside = |line: &[SymbolId]| {
            (0..).zip(line).filter(|&(column, &symbol)| symbol != BLANK && !columns.contains(&column)).count()
        };
        // Any picture falls into cells at one of its own symbols, but not into as many on each line.
        let is_ragged_table = matches!(sheet.split, Split::Table { .. })
            && lines.clone().map(<[_]>::len).min() != lines.clone().map(<[_]>::len).max();
        if is_ragged_table
            || lines.map(signs_beside).sum::<usize>() > MAX_SIGNS_BESIDE * self.bounds.size().height
        {
            return false;
        }

        let own: HashSet<SymbolId> =
            self.witnesses.iter().map(|witness| placement.symbol_at(sheet, witness.place)).collect();
        let is_clear = |y: isize| {
            let row = Placement { top: placement.top + y * placement.step.height as isize, ..*placement };
            let symbols = (0..width).map(|x| row.symbol_at(sheet, Point::new(x, 0)));
            2 * symbols.filter(|symbol| *symbol != BLANK && own.contains(symbol)).count() < width
        };
        let below = height as isize;
        (is_clear(-1) || is_clear(-2)) && (is_clear(below) || is_clear(below + 1))
    }

    /// Every scale and offset at which the loop has room.
    pub fn placements(&self, sheet: &Sheet) -> impl Iterator<Item = Placement> {
        let steps = MAX_STEP.points().map(|step| Size::new(step.column(), step.row()));
        let rows = steps.flat_map(|step| self.rows_of_placements(sheet, step));
        rows.flat_map(|(row, lefts)| lefts.map(move |left| Placement { left, ..row }))
    }

    /// Each line at which the loop has room below and to the right, with the offsets to try there.
    fn rows_of_placements(
        &self,
        sheet: &Sheet,
        step: Size,
    ) -> impl Iterator<Item = (Placement, std::ops::RangeInclusive<isize>)> {
        let LoopBounds { first, last } = self.bounds;
        let [left, right] = [first.x, last.x].map(|x| (x * step.width) as isize);
        let [top, bottom] = [first.y, last.y].map(|y| (y * step.height) as isize);
        let on_loop =
            || self.witnesses.iter().filter(|witness| witness.is_on_loop()).map(|witness| witness.place);
        let spread = on_loop().step_by(self.witnesses.len() / 16 + 1);
        let far: Vec<Point> = spread.chain(on_loop().max_by_key(|place| place.x)).collect();
        let orientation = self.orientation;
        (-top..sheet.line_count() as isize - bottom).map(move |top| {
            let room = |place: &Point| {
                sheet.line(top + (place.y * step.height) as isize).len() as isize
                    - 1
                    - (place.x * step.width) as isize
            };
            let last_left = far.iter().map(room).min().unwrap_or(-right).min(MAX_INDENT);
            (Placement { orientation, step, left: 0, top, reads_arms: false }, -left..=last_left)
        })
    }

    /// How many more of the like pairs have one symbol than of the unlike pairs.
    #[inline]
    fn score(&self, sheet: &Sheet, placement: &Placement, pairs: usize) -> isize {
        let same = |among: &[[Point; 2]]| {
            among
                .iter()
                .take(pairs)
                .filter(|[one, other]| placement.symbol_at(sheet, *one) == placement.symbol_at(sheet, *other))
                .count() as isize
        };
        same(&self.alike) - same(&self.unlike)
    }
}

/// Pairs of tiles that any picture draws alike, and pairs that most draw differently. Each pair is
/// close together, so that a placement which is nearly right does not pass for the right one.
fn pairs(witnesses: &[Witness]) -> (Vec<[Point; 2]>, Vec<[Point; 2]>) {
    const NEAR: usize = 40;
    let mut by_class = [Vec::new(), Vec::new(), Vec::new()];
    for (index, witness) in witnesses.iter().enumerate() {
        by_class[witness.kind.saturating_sub(5)].push(index);
    }
    let classes: Vec<&Vec<usize>> = by_class.iter().filter(|class| !class.is_empty()).collect();
    let mut alike = Vec::new();
    let mut unlike = Vec::new();
    let mut rng = Rng::new(0);
    // More pairs than tiles would only repeat themselves.
    let wanted = PAIRS.min(witnesses.len());
    for class in classes.into_iter().cycle().take(40 * PAIRS) {
        let index = class[rng.below(class.len())];
        let one = witnesses[index];
        let nearest = |is_wanted: &dyn Fn(&Witness) -> bool| {
            let around = (1..=NEAR)
                .flat_map(|gap| [index + gap, index.wrapping_sub(gap)])
                .filter_map(|other| witnesses.get(other));
            around.copied().find(is_wanted).map(|other| [one.place, other.place])
        };
        let twin = nearest(&|other| (other.kind, other.tile) == (one.kind, one.tile));
        let stranger = nearest(&|other| {
            other.tile != one.tile && other.kind.saturating_sub(5) != one.kind.saturating_sub(5)
        });
        if alike.len() < wanted
            && let Some(twin) = twin
            && let Some(stranger) = stranger.or_else(|| nearest(&|other| other.kind != one.kind))
        {
            alike.push(twin);
            unlike.push(stranger);
        }
    }
    (alike, unlike)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Upright,
    /// X and Y are swapped.
    Transposed,
    UpsideDown,
}

impl Orientation {
    /// The size of a map's picture.
    pub fn turn(self, map: Size) -> Size {
        if self == Self::Transposed { Size::new(map.height, map.width) } else { map }
    }

    /// The column and row of the picture in which a tile stands.
    #[inline]
    pub fn place(self, tile: Point, map: Size) -> Point {
        match self {
            Self::Upright => tile,
            Self::Transposed => Point::new(tile.y, tile.x),
            Self::UpsideDown => Point::new(tile.x, map.height - 1 - tile.y),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub orientation: Orientation,
    /// Cells and lines from one tile to the next.
    pub step: Size,
    /// The cell and the line of the first tile. Before 0 where the picture is cropped.
    pub left: isize,
    pub top: isize,
    /// Whether a tile of 3×3 cells is read by its arms, since a pipe need not pass through its centre.
    pub reads_arms: bool,
}

impl Placement {
    /// Whether it has a line for each row, or is enlarged alike both ways, with or without spaces.
    pub fn has_usual_scale(&self) -> bool {
        self.step.height == 1 || [1, 2].map(|spacing| spacing * self.step.height).contains(&self.step.width)
    }

    /// The symbol at a column and row of the picture.
    #[inline]
    pub fn symbol_at(&self, sheet: &Sheet, place: Point) -> SymbolId {
        if self.reads_arms { self.arm_at(sheet, place) } else { self.symbol_beside(sheet, place, [0, 0]) }
    }

    /// Where a tile has several cells each way, what lies at one of its corners, clear of any pipe. A picture may
    /// end with the centres of its last tiles, so those have their corner on the near side.
    pub fn corner_at(&self, sheet: &Sheet, place: Point, bounds: LoopBounds) -> SymbolId {
        let toward_loop = |index: usize, last: usize| if index < last { 1 } else { -1 };
        self.symbol_beside(
            sheet,
            place,
            [toward_loop(place.x, bounds.last.x), toward_loop(place.y, bounds.last.y)],
        )
    }

    /// What stands next to a tile's own cell, toward its neighbour in this direction of the map.
    pub fn symbol_toward(&self, sheet: &Sheet, place: Point, direction: Direction) -> SymbolId {
        let [across, down] = match direction {
            Direction::North => [0, -1],
            Direction::East => [1, 0],
            Direction::South => [0, 1],
            Direction::West => [-1, 0],
        };
        let offset = match self.orientation {
            Orientation::Upright => [across, down],
            Orientation::Transposed => [down, across],
            Orientation::UpsideDown => [across, -down],
        };
        self.symbol_beside(sheet, place, offset)
    }

    /// Whether the text reaches as far as this column and row of the picture.
    pub fn reaches(&self, sheet: &Sheet, place: Point) -> bool {
        self.cell_beside(sheet, place, [0, 0]).is_some()
    }

    /// The arm that differs from the corners on both sides of it, or else a corner.
    #[cold]
    fn arm_at(&self, sheet: &Sheet, place: Point) -> SymbolId {
        let clockwise = [[-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
        let ring = clockwise.map(|offset| self.symbol_beside(sheet, place, offset));
        let mut sides = ring.windows(3).step_by(2);
        sides.find(|side| side[1] != side[0] && side[1] != side[2]).map_or(ring[0], |side| side[1])
    }

    #[inline]
    fn symbol_beside(&self, sheet: &Sheet, place: Point, offset: [isize; 2]) -> SymbolId {
        self.cell_beside(sheet, place, offset).unwrap_or(BLANK)
    }

    /// `across` and `down` count cells from the tile's own. In a spaced picture, a cell is two characters.
    #[inline]
    fn cell_beside(&self, sheet: &Sheet, place: Point, [across, down]: [isize; 2]) -> Option<SymbolId> {
        let spacing = if self.step.width == 2 * self.step.height { 2 } else { 1 };
        let line = sheet.line(self.top + (place.y * self.step.height) as isize + down);
        line.get((self.left + (place.x * self.step.width) as isize + across * spacing) as usize).copied()
    }
}

/// A tile, by where it stands in the picture and what it is.
#[derive(Clone, Copy)]
pub struct Witness {
    pub place: Point,
    pub kind: usize,
    pub tile: Tile,
}

impl Witness {
    pub fn is_on_loop(self) -> bool {
        self.kind < ENCLOSED
    }

    /// All tiles but `S`, or whole stretches of rows from all over a vast map.
    pub fn all(solution: &Solution, place: impl Fn(Point) -> Point) -> Vec<Self> {
        const STRETCH: usize = 64;
        let tiles = solution.tiles();
        let size = solution.size();
        let stride = STRETCH * (size.area().div_ceil(MAX_WITNESSES) | 1);
        let chosen = (0..size.area())
            .step_by(stride)
            .flat_map(|first| first..size.area().min(first + STRETCH))
            .map(|index| size.point_at(index));
        let witness = |at: Point| {
            let tile = tiles[at].tile();
            let kind = match tiles[at].class() {
                Class::Loop => tile as usize - 1,
                Class::Enclosed => ENCLOSED,
                Class::Outside => OUTSIDE,
            };
            Self { place: place(at), kind, tile }
        };
        chosen.filter(|&at| at != solution.start()).map(witness).collect()
    }
}
