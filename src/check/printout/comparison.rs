//! What a program's picture says about it: by the tiles that it counts, or else by the loop that it draws.

use super::Printout;
use super::locate::{MapLocator, Placement, Witness};
use super::sheet::{Sheet, Symbol, SymbolId};
use crate::check::mistake::Cause;
use crate::check::pipes::{self, Differences, PipeMaze, Trait};
use crate::solver::pipes::Solution;
use crate::solver::{Grid, Point, Progress};
use crate::text::Problem;
use crate::wording::Numbering;

/// A walk from `S` has to be this long to show where a picture stands.
const MIN_WALK: usize = 6;
/// The tiles off the loop that are sampled, which are enough to show the symbols of the ground.
const GROUND_TILES: usize = 48;

/// What there is to say about a picture of the open map.
pub enum PictureVerdict {
    Inside(Comparison),
    /// It marks no inside, as after part 1.
    LoopAlone(DrawnLoop),
}

impl PictureVerdict {
    /// # Errors
    ///
    /// If the picture marks neither an inside nor the loop.
    pub fn new(printout: &Printout, solution: &Solution, progress: &Progress) -> Result<Self, Problem> {
        match printout.counted(solution) {
            Ok(counted) => Ok(Self::Inside(Comparison::new(solution, counted, progress))),
            Err(problem) => printout.drawn_loop(solution).map(Self::LoopAlone).ok_or(problem),
        }
    }
}

#[derive(Clone)]
pub struct Comparison {
    pub counted: usize,
    pub differences: Differences,
    /// The known mistakes that give exactly these tiles, the likeliest first.
    pub causes: Vec<Cause<PipeMaze>>,
    /// What the wrong tiles share, if no known mistake gives them.
    pub traits: Vec<Trait>,
}

impl Comparison {
    pub fn new(solution: &Solution, counted: Grid<bool>, progress: &Progress) -> Self {
        let differences = Differences::new(solution, counted);
        let causes = pipes::explain_tiles(solution, &differences, progress);
        let traits = if causes.is_empty() { Trait::shared_by(&differences, solution) } else { Vec::new() };
        let tally = differences.tally();
        Self { counted: solution.enclosed_count() + tally.extra - tally.missed, differences, causes, traits }
    }

    pub fn is_right(&self) -> bool {
        self.differences.tally().total() == 0
    }

    /// What to say when no known mistake fits.
    pub fn remarks(&self) -> Vec<&'static str> {
        match &self.traits[..] {
            _ if self.is_right() || !self.causes.is_empty() => Vec::new(),
            [] => vec!["No known mistake gives exactly these tiles, and they have nothing plain in common."],
            traits => ["No known mistake gives exactly these tiles."]
                .into_iter()
                .chain(traits.iter().map(|shared| shared.account()))
                .collect(),
        }
    }
}

/// The loop as a picture draws it: whole, or going astray somewhere.
///
/// A symbol draws the loop if it stands on the loop and seldom anywhere else. So a picture may show the
/// loop on a bare ground, or its own marks over the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawnLoop {
    Right,
    /// It is not drawn beyond `last`, though it goes on to `next`.
    Stops {
        last: Point,
        next: Point,
    },
    /// It takes in a tile that is not on the loop.
    Leaves {
        to: Point,
    },
}

impl DrawnLoop {
    /// `None` if the picture does not tell the loop from the rest.
    pub(super) fn of(cells: &Grid<SymbolId>, symbols: &[Symbol], solution: &Solution) -> Option<Self> {
        let tiles = solution.tiles();
        let size = solution.size();
        let mut uses = vec![[0; 2]; usize::from(*cells.cells().iter().max()?) + 1];
        for at in size.points().filter(|&at| at != solution.start()) {
            uses[usize::from(cells[at])][usize::from(tiles[at].is_on_loop())] += 1;
        }
        let on_loop = solution.loop_length();
        let off_loop = size.area() - solution.loop_length();
        let laps = solution.laps().map(|lap| lap.map(|step| step.at).collect::<Vec<_>>());
        let counted_on = counted_on(&laps[0], cells, symbols);
        let is_drawn = |at: Point| {
            let [off, on] = uses[usize::from(cells[at])];
            at == solution.start()
                || counted_on[at]
                || on > 0 && (30 * off <= off_loop || on * off_loop > 4 * off * on_loop)
        };
        let is_extra = |&at: &Point| is_drawn(at) && !tiles[at].is_on_loop();

        let walked = |lap: &&Vec<Point>| lap.iter().take_while(|&&at| is_drawn(at)).count();
        let lap = laps.iter().max_by_key(walked)?;
        let (walk, rest) = lap.split_at(walked(&lap));
        let gaps =
            rest.chunk_by(|&one, &next| is_drawn(one) == is_drawn(next)).filter(|run| !is_drawn(run[0]));
        // A walk that goes wrong leaves few gaps. Many mean that a symbol of the loop also stands elsewhere.
        if walk.is_empty() || gaps.count() > 2 {
            return None;
        }

        let last = walk[walk.len() - 1];
        let first_extra = match rest.first() {
            Some(_) => size.neighbours(last).find(is_extra),
            None => walk.iter().flat_map(|&at| size.neighbours(at)).chain(size.points()).find(is_extra),
        };
        Some(match (first_extra, rest.first()) {
            (Some(to), _) => Self::Leaves { to },
            (None, Some(&next)) => Self::Stops { last, next },
            (None, None) => Self::Right,
        })
    }

    /// The tile at which it goes astray.
    pub fn fault(self) -> Option<Point> {
        match self {
            Self::Right => None,
            Self::Stops { last: tile, .. } | Self::Leaves { to: tile } => Some(tile),
        }
    }

    pub fn headline(self, numbering: Numbering) -> String {
        match self.fault() {
            None => "Your loop is right.".to_owned(),
            Some(tile) => format!("Your loop goes astray at {}.", numbering.position(tile)),
        }
    }

    /// What that means for the user's program.
    pub fn account(self, solution: &Solution, numbering: Numbering) -> String {
        let pipe = |at: Point| solution.tiles()[at].tile();
        match self {
            Self::Right => "The picture marks no inside, which is part 2. A hole in the loop need not be enclosed: the outside also runs between pipes that only touch.".to_owned(),
            Self::Stops { last, next } => format!(
                "It stops on “{}”, though that joins the “{}” at {}. Check the step between those two.",
                pipe(last),
                pipe(next),
                numbering.position(next)
            ),
            Self::Leaves { .. } => "That tile is not on the loop. Two pipes join only if each opens toward the other.".to_owned(),
        }
    }
}

/// The tiles of a lap on which a count of steps goes on. Its 7 or its 0 looks like a tile that was left as it is.
fn counted_on(lap: &[Point], cells: &Grid<SymbolId>, symbols: &[Symbol]) -> Grid<bool> {
    let mut counted_on = Grid::filled(cells.size(), false);
    for steps in lap.windows(3) {
        let [before, here, after] = [0, 1, 2].map(|index| cells[steps[index]]);
        let are_numbers = [before, here, after].iter().all(|&id| symbols[usize::from(id)].is_number());
        counted_on[steps[1]] = are_numbers && before != here && here != after && before != after;
    }
    counted_on
}

impl MapLocator {
    /// Finds a picture that shows too little of the loop to be told by its symbols: it has the placement at
    /// which marks follow the loop farthest from `S`, and stand next to nowhere else.
    pub fn locate_walk(&self, sheet: &Sheet, solution: &Solution) -> Option<Placement> {
        let off_loop: Vec<&Witness> = self.witnesses.iter().filter(|witness| !witness.is_on_loop()).collect();
        let ground: Vec<Point> =
            off_loop.iter().step_by(off_loop.len() / GROUND_TILES + 1).map(|witness| witness.place).collect();
        let is_marked = |placement: &Placement, place: Point| {
            let symbol = placement.symbol_at(sheet, place);
            ground.iter().filter(|&&other| placement.symbol_at(sheet, other) == symbol).nth(1).is_none()
        };
        let walked = |placement: &Placement| {
            let lengths = solution.laps().map(|lap| {
                lap.take_while(|step| step.at != solution.start() && is_marked(placement, step.at)).count()
            });
            lengths[0] + lengths[1]
        };
        let (length, placement) = self
            .placements(sheet)
            .map(|placement| (walked(&placement), placement))
            .max_by_key(|&(length, _)| length)?;
        let marked = |witnesses: &mut dyn Iterator<Item = &Witness>| {
            witnesses.filter(|witness| is_marked(&placement, witness.place)).count()
        };
        let is_walk = length >= MIN_WALK
            && ground.len() >= 4
            && 4 * marked(&mut off_loop.iter().copied()) <= length.min(off_loop.len())
            && marked(&mut self.witnesses.iter()) <= 3 * length
            && self.stands_apart(sheet, &placement);
        is_walk.then_some(placement)
    }
}
