//! What a failure can depend on, how to take each such thing from a map, and how to say it.

use crate::check::pipes::{MapRecipe, StartKind, TestMap};
use crate::check::program::form::Rewrite;
use crate::solver::pipes::Tile;
use crate::solver::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    StartShape {
        failing: Tile,
        harmless: Tile,
    },
    Direction,
    StrayPipes,
    Squeeze,
    LoopOnEdge,
    StartOnEdge,
    Decoy,
    NotSquare,
    /// The failure comes at this size, and not with a row and a column less.
    Size(Size),
    /// The failure goes when the file is written so.
    Writing(Rewrite),
}

impl Clue {
    /// The clue's name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::StartShape { .. } => "start-shape",
            Self::Direction => "direction",
            Self::StrayPipes => "stray-pipes",
            Self::Squeeze => "squeeze",
            Self::LoopOnEdge => "loop-on-edge",
            Self::StartOnEdge => "start-on-edge",
            Self::Decoy => "decoy",
            Self::NotSquare => "not-square",
            Self::Size(_) => "size",
            Self::Writing(Rewrite::ToPlain) => "file-form",
            Self::Writing(_) => "line-ends",
        }
    }

    /// Whether this clue leaves `other` nothing to add.
    pub fn covers(self, other: Self) -> bool {
        matches!(
            (self, other),
            (Self::StartOnEdge, Self::LoopOnEdge)
                | (Self::Decoy, Self::StrayPipes)
                | (Self::Writing(_), Self::Writing(_))
        )
    }

    /// Tiles and characters stand between backticks.
    pub fn account(self) -> String {
        let (what, without) = match self {
            Self::StartShape { failing, harmless } => {
                ("The pipe under S matters", &*format!("when S is on `{harmless}` and not on `{failing}`"))
            }
            // No map can tell a walk that goes the other way from a fill that starts on the other side.
            Self::Direction => (
                "It matters which side of S is inside",
                "when that is the other side, so that the loop runs the other way round from S",
            ),
            Self::StrayPipes => ("Stray pipes matter", "when they are cleared away"),
            Self::Squeeze => ("Touching pipes matter", "when there is a gap between them"),
            Self::LoopOnEdge => ("The edge matters", "with ground all around the loop"),
            Self::StartOnEdge => ("S is on the edge", "when S has a neighbour on every side"),
            Self::Decoy => ("A stray pipe points at S", "without that one"),
            Self::NotSquare => ("The map is not square", "when it is"),
            Self::Size(size) => {
                ("The map's size matters", &*format!("when the same loop is on {} tiles", one_less(size)))
            }
            Self::Writing(Rewrite::ToCrLf) => {
                ("The line ends matter", r"with `\r\n` in place of your file's")
            }
            Self::Writing(Rewrite::ToLf) => {
                ("The line ends matter", r"with `\n` alone in place of your file's")
            }
            Self::Writing(Rewrite::AddFinalLineEnd) => {
                ("The last line end matters", "when the file ends in one, which yours does not")
            }
            Self::Writing(Rewrite::DropFinalLineEnd) => {
                ("The last line end matters", "when the file ends right after its last row")
            }
            Self::Writing(Rewrite::ToPlain) => {
                ("How your file is written matters", "when it holds the map alone, as the puzzle gives it")
            }
        };
        format!("{what}: the failure goes {without}.")
    }

    /// `map` without what the clue is about, in each way that the clue promises to be harmless.
    /// `None` if the map has no such form.
    pub fn taken_from(self, map: &TestMap) -> Option<Vec<TestMap>> {
        let recipe = map.recipe();
        let changed = match self {
            Self::StartShape { harmless: shape, .. } => {
                let kinds = StartKind::all().filter(|kind| kind.shape == shape);
                return kinds.map(|kind| start_moved(map, kind)).collect();
            }
            Self::Direction => start_moved(map, map.start_kind().reversed()),
            Self::StrayPipes => recipe.without_strays().build(),
            Self::Squeeze => stretched(&recipe).build(),
            Self::LoopOnEdge => {
                recipe.centred_in(Size::new(recipe.size().width + 2, recipe.size().height + 2)).build()
            }
            Self::StartOnEdge => start_moved_inward(map),
            Self::Decoy => MapRecipe { keeps_decoys: false, ..recipe }.build(),
            Self::NotSquare => recipe.squared().build(),
            Self::Size(size) => in_less_room(map, one_less(size)),
            Self::Writing(_) => Some(map.clone()),
        };
        Some(vec![changed?])
    }
}

/// A stray pipe that would point at the new `S` is cleared. Among few of them, that is a second change.
pub fn start_moved(map: &TestMap, kind: StartKind) -> Option<TestMap> {
    let moved = map.recipe().with_start(kind).build()?;
    (moved.stray_count() >= map.stray_count() - map.stray_count() / 10).then_some(moved)
}

/// The loop stays on the edge, so that only `S` can make the difference.
fn start_moved_inward(map: &TestMap) -> Option<TestMap> {
    let Size { width, height } = map.map.size();
    let moved = MapRecipe { start: Point::new(width / 2, height / 2), ..map.recipe() }.build()?;
    (!moved.has_start_on_edge()).then_some(moved)
}

fn one_less(size: Size) -> Size {
    Size::new(size.width - 1, size.height - 1)
}

/// The same loop and stray pipes, with the same margin. `None` if they do not fit.
fn in_less_room(map: &TestMap, size: Size) -> Option<TestMap> {
    let is_same = |smaller: &TestMap| {
        smaller.solution.loop_length() == map.solution.loop_length()
            && smaller.solution.enclosed_count() == map.solution.enclosed_count()
            && smaller.stray_count() == map.stray_count()
            && smaller.has_margin() == map.has_margin()
    };
    let recipe = map.recipe();
    let cut = |from: Point| recipe.rearranged(size, [&|x| Some(x + from.x), &|y| Some(y + from.y)]).build();
    Size::square(2).points().filter_map(cut).find(is_same)
}

/// At twice the size, no two pipes touch.
fn stretched(recipe: &MapRecipe) -> MapRecipe {
    let size = Size::new(2 * recipe.size().width, 2 * recipe.size().height);
    let half = |new: usize| Some(new / 2);
    recipe.rearranged(size, [&half, &half])
}
