//! Making a map smaller while something stays true of it.
//!
//! Small passes are repeated until none helps. Each candidate is built from a [`MapRecipe`], so it is a
//! valid map with the same kind of `S`. It keeps its margin, its squareness and its lack of decoys,
//! so that one failure cannot turn into another that no real input would meet.

use std::collections::HashSet;

use super::test_map::{MapRecipe, TestMap};
use crate::solver::pipes::{Tile, plots};
use crate::solver::{Point, Size};

/// Single lines and plots are too small a step for a map with a longer side than this.
const FINE_SIDE: usize = 24;

/// The edits of one kind, the boldest first.
type Pass = fn(&MapRecipe) -> Vec<Edit>;
const PASSES: [Pass; 6] = [clear_all_strays, cut, shave, clear_some_strays, drop_line, flip_plot];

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
    Flip(Point),
}

/// What a map must stay for its failure to stay the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub has_margin: bool,
    pub is_square: bool,
    pub keeps_decoys: bool,
}

impl Rules {
    pub const REALISTIC: Self = Self { has_margin: true, is_square: true, keeps_decoys: false };

    /// The strictest that a map keeps.
    pub fn kept_by(test_map: &TestMap) -> Self {
        let size = test_map.map.size();
        Self {
            has_margin: test_map.has_margin(),
            is_square: size.width == size.height,
            keeps_decoys: test_map.has_decoy(),
        }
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

pub fn shrink(mut smallest: TestMap, rules: Rules, judge: &mut impl Judge) -> TestMap {
    let mut tried = HashSet::new();
    let mut apply = |smallest: &mut TestMap, pass: Pass, crops: bool| {
        let (recipe, bar) = (
            MapRecipe { keeps_decoys: rules.keeps_decoys, ..MapRecipe::of(&smallest.solution) },
            weight(smallest),
        );
        let built = pass(&recipe).into_iter().filter_map(|edit| {
            let test_map = edit.applied(&recipe)?.build()?;
            if crops {
                cropped(&test_map, rules)
            } else {
                squared(
                    &MapRecipe { keeps_decoys: rules.keeps_decoys, ..MapRecipe::of(&test_map.solution) },
                    rules,
                )
                .build()
            }
        });
        let mut fresh = built.filter(|test_map| {
            weight(test_map) < bar
                && (test_map.has_margin() || !rules.has_margin)
                && tried.insert(test_map.map.to_string())
        });
        judge.first_failing(&mut fresh).map(|smaller| *smallest = smaller).is_some()
    };
    loop {
        let before = weight(&smallest);
        // A failure may need empty room. Then the edits must leave it there.
        let is_tight = cropped(&smallest, rules).is_some_and(|tight| tight.map.size() == smallest.map.size());
        let crops = is_tight || apply(&mut smallest, |_| vec![Edit::Nothing], true);
        for pass in PASSES {
            while apply(&mut smallest, pass, crops) {}
        }
        if weight(&smallest) == before {
            return smallest;
        }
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

fn drop_line(recipe: &MapRecipe) -> Vec<Edit> {
    let sides = [recipe.size().width, recipe.size().height];
    let step = recipe.size().longer_side().div_ceil(FINE_SIDE);
    (0..2)
        .flat_map(|axis| (0..sides[axis]).step_by(step).map(move |at| Edit::DropLine { axis, at }))
        .collect()
}

fn flip_plot(recipe: &MapRecipe) -> Vec<Edit> {
    let (size, is_fine) = (recipe.plots.size(), recipe.size().longer_side() <= FINE_SIDE);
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
        let (mut edited, Size { width, height }) = (recipe.clone(), recipe.size());
        match self {
            Self::Nothing => {}
            Self::ClearStrays(tiles) => tiles.into_iter().for_each(|tile| edited.strays[tile] = Tile::Ground),
            Self::Flip(plot) => edited.plots[plot] ^= true,
            Self::Keep { axis, from, to } => {
                let along = |at: Point| [at.x, at.y][axis];
                recipe
                    .size()
                    .points()
                    .filter(|&tile| !(from..to).contains(&along(tile)))
                    .for_each(|tile| edited.strays[tile] = Tile::Ground);
                recipe
                    .plots
                    .size()
                    .points()
                    .filter(|&plot| !(from + 1..to).contains(&along(plot)))
                    .for_each(|plot| edited.plots[plot] = false);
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

/// Without the empty rows and columns around it.
fn cropped(test_map: &TestMap, rules: Rules) -> Option<TestMap> {
    let (tiles, margin) = (test_map.solution.tiles(), isize::from(rules.has_margin));
    let (mut first, mut last) = ([isize::MAX; 2], [0; 2]);
    for at in tiles.size().points().filter(|&at| tiles[at].tile() != Tile::Ground) {
        let reach = if tiles[at].is_on_loop() { margin } else { 0 };
        for (axis, place) in [at.x, at.y].into_iter().enumerate() {
            (first[axis], last[axis]) =
                (first[axis].min(place as isize - reach), last[axis].max(place as isize + reach));
        }
    }
    let size = Size::new((last[0] - first[0] + 1) as usize, (last[1] - first[1] + 1) as usize);
    let [across, down] = first.map(|first| move |new: usize| new.checked_add_signed(first));
    let recipe = MapRecipe { keeps_decoys: rules.keeps_decoys, ..MapRecipe::of(&test_map.solution) };
    squared(&recipe.rearranged(size, [&across, &down]), rules).build()
}

/// With ground added on the right or below, if it has to be square.
fn squared(recipe: &MapRecipe, rules: Rules) -> MapRecipe {
    if rules.is_square {
        recipe.rearranged(Size::square(recipe.size().longer_side()), [&Some, &Some])
    } else {
        recipe.clone()
    }
}
