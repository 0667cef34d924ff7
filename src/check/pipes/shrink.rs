//! Making a map smaller while something stays true of it.
//!
//! Small passes are repeated until none helps. Each candidate is built from a [`MapRecipe`], so it is a
//! valid map with the same kind of `S`. It keeps its margin, its squareness and its lack of decoys,
//! so that one failure cannot turn into another that no real input would meet.

use std::collections::HashMap;

use super::test_map::{MapRecipe, TestMap};
use crate::solver::pipes::{Tile, plots};
use crate::solver::{Point, Size};

/// Single lines and plots are too small a step for a map with a longer side than this.
const FINE_SIDE: usize = 24;
/// Squares of plots are too large a step for a map up to this side.
const COARSE_SIDE: usize = 12;

/// The edits of one kind, the boldest first.
type Pass = fn(&MapRecipe) -> Vec<Edit>;
const PASSES: [Pass; 7] = [clear_all_strays, cut, shave, flatten, clear_some_strays, drop_line, flip_plot];

#[derive(Clone, Debug)]
enum Edit {
    Nothing,
    ClearStrays(Vec<Point>),
    /// Keeps what lies between two places along an axis, where 0 is across and 1 is down.
    Keep {
        axis: usize,
        from: usize,
        to: usize,
    },
    DropLine {
        axis: usize,
        at: usize,
    },
    /// Drops some columns and as many rows, from the near or the far end of each.
    Shave {
        lines: usize,
        from_start: [bool; 2],
    },
    /// Puts a square of plots inside the loop or outside, so that the loop goes straight round it.
    Flatten {
        corner: Point,
        side: usize,
        is_inside: bool,
    },
    Flip(Point),
}

/// What a map must stay for its failure to stay the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    off_edge: OffEdge,
    is_square: bool,
    keeps_decoys: bool,
}

/// What has a neighbour on every side. Each asks for more than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
enum OffEdge {
    Nothing,
    Start,
    Loop,
}

impl OffEdge {
    fn of(test_map: &TestMap) -> Self {
        if test_map.has_margin() {
            Self::Loop
        } else if test_map.has_start_on_edge() {
            Self::Nothing
        } else {
            Self::Start
        }
    }
}

impl Rules {
    pub const REALISTIC: Self = Self { off_edge: OffEdge::Loop, is_square: true, keeps_decoys: false };

    /// The strictest that a map keeps.
    pub fn kept_by(test_map: &TestMap) -> Self {
        let size = test_map.map.size();
        Self {
            off_edge: OffEdge::of(test_map),
            is_square: size.width == size.height,
            keeps_decoys: test_map.has_decoy(),
        }
    }

    /// A map that is built by them is square and has no decoy already, if it has to.
    fn allow(self, test_map: &TestMap) -> bool {
        OffEdge::of(test_map) >= self.off_edge
    }

    fn recipe_of(self, test_map: &TestMap) -> MapRecipe {
        MapRecipe { keeps_decoys: self.keeps_decoys, ..test_map.recipe() }
    }

    fn build(self, recipe: &MapRecipe) -> Option<TestMap> {
        if self.is_square { recipe.squared().build() } else { recipe.build() }
    }
}

/// Tries maps for a shrinker.
pub trait Judge {
    /// The first of `candidates` that still fails, or `None` if none does or no more may be tried.
    fn first_failing(&mut self, candidates: &mut dyn Iterator<Item = TestMap>) -> Option<TestMap>;
}

impl<F: FnMut(&TestMap) -> bool> Judge for F {
    fn first_failing(&mut self, mut candidates: &mut dyn Iterator<Item = TestMap>) -> Option<TestMap> {
        Iterator::find(&mut candidates, self)
    }
}

pub fn shrink(map: TestMap, rules: Rules, judge: &mut impl Judge) -> TestMap {
    let mut shrinker = Shrinker { smallest: map, rules, judge, tried: HashMap::new() };
    let mut is_stuck = false;
    loop {
        let before = weight(&shrinker.smallest);
        let size = shrinker.smallest.map.size();
        let is_tight = cropped(&shrinker.smallest, rules).is_some_and(|tight| tight.map.size() == size);
        // A failure may need empty room. Then the edits must leave it there.
        let crops =
            if is_tight { !is_stuck } else { shrinker.apply_one(|_| vec![Edit::Nothing], 0, true).is_some() };
        for pass in PASSES {
            // An edit that has just been in vain would mostly be so again, and waits for the next round.
            // A large map changes so much with each edit that its pass starts again.
            let mut next = 0;
            while let Some(applied) = shrinker.apply_one(pass, next, crops) {
                next = if shrinker.smallest.map.size().longer_side() > FINE_SIDE { 0 } else { applied };
            }
        }
        // A large map that cannot be made smaller may only need its size, and not the loop that spans it.
        is_stuck = weight(&shrinker.smallest) == before;
        if is_stuck && (!crops || size.longer_side() <= COARSE_SIDE) {
            return shrinker.smallest;
        }
    }
}

struct Shrinker<'a, J> {
    smallest: TestMap,
    rules: Rules,
    judge: &'a mut J,
    /// The text of each candidate so far, with the place of its edit in its pass.
    tried: HashMap<String, usize>,
}

impl<J: Judge> Shrinker<'_, J> {
    /// Makes the first edit of a pass that keeps the failure, from the place `first` on. Returns its place.
    fn apply_one(&mut self, pass: Pass, first: usize, crops: bool) -> Option<usize> {
        let Self { smallest, rules, judge, tried } = self;
        let recipe = rules.recipe_of(smallest);
        let bar = weight(smallest);
        let mut candidates = pass(&recipe).into_iter().enumerate().skip(first).filter_map(|(place, edit)| {
            let edited = edit.applied(&recipe)?.build()?;
            let candidate =
                if crops { cropped(&edited, *rules) } else { rules.build(&rules.recipe_of(&edited)) }?;
            let is_better = weight(&candidate) < bar && rules.allow(&candidate);
            (is_better && tried.insert(candidate.map.to_string(), place).is_none()).then_some(candidate)
        });
        *smallest = judge.first_failing(&mut candidates)?;
        Some(tried[&smallest.map.to_string()])
    }
}

/// What a smaller map has less of, in order of importance.
fn weight(test_map: &TestMap) -> [usize; 4] {
    let solution = &test_map.solution;
    [solution.size().area(), solution.loop_length(), test_map.stray_count(), solution.enclosed_count()]
}

fn clear_all_strays(recipe: &MapRecipe) -> Vec<Edit> {
    vec![Edit::ClearStrays(strays(recipe))]
}

/// Halves, then quarters, and so on down to single pipes.
fn clear_some_strays(recipe: &MapRecipe) -> Vec<Edit> {
    let strays = strays(recipe);
    let least = if recipe.size().longer_side() > FINE_SIDE { strays.len() / 16 } else { 0 };
    let lengths = halvings(strays.len()).take_while(|&length| length > least);
    lengths.flat_map(|length| strays.chunks(length).map(|chunk| Edit::ClearStrays(chunk.to_vec()))).collect()
}

fn cut(recipe: &MapRecipe) -> Vec<Edit> {
    let sides = [recipe.size().width, recipe.size().height];
    let of_depth = |depth: usize| {
        let axes = (0..2).filter(move |&axis| depth < sides[axis]);
        axes.flat_map(move |axis| {
            [
                Edit::Keep { axis, from: depth, to: sides[axis] },
                Edit::Keep { axis, from: 0, to: sides[axis] - depth },
            ]
        })
    };
    halvings(recipe.size().longer_side()).flat_map(of_depth).collect()
}

fn shave(recipe: &MapRecipe) -> Vec<Edit> {
    let corners = [[false, false], [true, true], [true, false], [false, true]];
    halvings(recipe.size().longer_side())
        .flat_map(|lines| corners.map(|from_start| Edit::Shave { lines, from_start }))
        .collect()
}

/// This removes much of a large loop that cannot be cut, as when a failure needs both of its ends.
fn flatten(recipe: &MapRecipe) -> Vec<Edit> {
    let size = recipe.size();
    let longer = recipe.size().longer_side();
    let sides = halvings(longer).take_while(|&side| longer > COARSE_SIDE && side >= (longer / 8).max(3));
    let squares = sides.flat_map(|side| {
        let corners = size.points().filter(move |at| at.x % side == 0 && at.y % side == 0);
        corners
            .flat_map(move |corner| [false, true].map(|is_inside| Edit::Flatten { corner, side, is_inside }))
    });
    squares.collect()
}

fn drop_line(recipe: &MapRecipe) -> Vec<Edit> {
    let sides = [recipe.size().width, recipe.size().height];
    let step = recipe.size().longer_side().div_ceil(FINE_SIDE);
    (0..2)
        .flat_map(|axis| (0..sides[axis]).step_by(step).map(move |at| Edit::DropLine { axis, at }))
        .collect()
}

fn flip_plot(recipe: &MapRecipe) -> Vec<Edit> {
    let size = recipe.plots.size();
    let is_fine = recipe.size().longer_side() <= FINE_SIDE;
    size.points()
        .filter(|&plot| is_fine && !size.is_on_border(plot) && plots::can_flip(&recipe.plots, plot))
        .map(Edit::Flip)
        .collect()
}

fn strays(recipe: &MapRecipe) -> Vec<Point> {
    recipe.size().points().filter(|&at| recipe.strays[at] != Tile::Ground).collect()
}

/// Half of `whole`, a quarter, and so on down to 1.
fn halvings(whole: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(whole), |&last| (last > 1).then(|| last.div_ceil(2))).skip(1)
}

impl Edit {
    fn applied(self, recipe: &MapRecipe) -> Option<MapRecipe> {
        let mut edited = recipe.clone();
        let Size { width, height } = recipe.size();
        match self {
            Self::Nothing => {}
            Self::ClearStrays(tiles) => {
                for tile in tiles {
                    edited.strays[tile] = Tile::Ground;
                }
            }
            Self::Flip(plot) => edited.plots[plot] ^= true,
            Self::Flatten { corner, side, is_inside } => {
                // The plots next to the outermost stay as they are, which keeps a margin.
                for y in corner.y.max(2)..(corner.y + side).min(height - 1) {
                    for x in corner.x.max(2)..(corner.x + side).min(width - 1) {
                        edited.plots[Point::new(x, y)] = is_inside;
                    }
                }
            }
            Self::Keep { axis, from, to } => {
                let along = |at: Point| [at.x, at.y][axis];
                for tile in recipe.size().points().filter(|&tile| !(from..to).contains(&along(tile))) {
                    edited.strays[tile] = Tile::Ground;
                }
                for plot in recipe.plots.size().points() {
                    edited.plots[plot] &= (from + 1..to).contains(&along(plot));
                }
            }
            Self::DropLine { axis, at } => {
                let size =
                    if axis == 0 { Size::new(width - 1, height) } else { Size::new(width, height - 1) };
                let skipping =
                    |here: usize| move |new: usize| Some(new + usize::from(here == axis && new >= at));
                edited = recipe.rearranged(size, [&skipping(0), &skipping(1)]);
            }
            Self::Shave { lines, from_start } => {
                let size = Size::new(width.checked_sub(lines)?, height.checked_sub(lines)?);
                let [across, down] = from_start
                    .map(|from_start| move |new: usize| Some(new + if from_start { lines } else { 0 }));
                edited = recipe.rearranged(size, [&across, &down]);
            }
        }
        Some(edited).filter(|edited| edited.size().width.min(edited.size().height) >= 2)
    }
}

/// The map without the empty rows and columns around it.
fn cropped(test_map: &TestMap, rules: Rules) -> Option<TestMap> {
    let tiles = test_map.solution.tiles();
    let mut first = [isize::MAX; 2];
    let mut last = [0; 2];
    for at in tiles.size().points().filter(|&at| tiles[at].tile() != Tile::Ground) {
        let reach = isize::from(match rules.off_edge {
            OffEdge::Nothing => false,
            OffEdge::Start => at == test_map.solution.start(),
            OffEdge::Loop => tiles[at].is_on_loop(),
        });
        for (axis, place) in [at.x, at.y].into_iter().enumerate() {
            first[axis] = first[axis].min(place as isize - reach);
            last[axis] = last[axis].max(place as isize + reach);
        }
    }
    let size = Size::new((last[0] - first[0] + 1) as usize, (last[1] - first[1] + 1) as usize);
    let [across, down] = first.map(|first| move |new: usize| new.checked_add_signed(first));
    rules.build(&rules.recipe_of(test_map).rearranged(size, [&across, &down]))
}
